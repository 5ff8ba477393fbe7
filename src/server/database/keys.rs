//! The keys that open an account: listing, adding and removing them.

use super::accounts::{add_key, with_key};
use super::codes::account_with_code;
use super::{Account, AccountId, Database};
use crate::club::{BROWSER_KEY_PREFIX, Refusal};
use crate::server::names::Code;
use crate::text::excerpt;
use anyhow::{Context, Result, bail, ensure};
use jiff::Timestamp;
use rusqlite::Connection;

const MAX_KEYS: usize = 10;

/// The account that a key opens, and what it would lose with the key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeyOwner {
    pub account: Account,
    pub has_other_keys: bool,
    pub has_played: bool,
}

fn owner_of(connection: &Connection, fingerprint: &str) -> Result<Option<KeyOwner>> {
    let Some(account) = with_key(connection, fingerprint)? else {
        return Ok(None);
    };
    let has_played = "SELECT EXISTS (SELECT 1 FROM games WHERE account = ?1 AND NOT is_unplayed)
        OR EXISTS (SELECT 1 FROM results WHERE winner = ?1 OR loser = ?1)
        OR EXISTS (SELECT 1 FROM ratings WHERE account = ?1)
        OR EXISTS (SELECT 1 FROM live_games WHERE ?1 IN (first_seat, second_seat))";
    Ok(Some(KeyOwner {
        has_other_keys: keys_of(connection, account.id)?.len() > 1,
        has_played: connection.query_row(has_played, [account.id], |row| row.get(0))?,
        account,
    }))
}

/// Lost cookies pile up, and must not shut their owner out. A browser's key goes before an SSH key.
fn remove_least_used_key(connection: &Connection, id: AccountId) -> Result<()> {
    let delete = "DELETE FROM keys WHERE rowid = (SELECT rowid FROM keys WHERE account = ?
        ORDER BY instr(fingerprint, ?) != 1, last_used, rowid LIMIT 1)";
    connection.execute(delete, (id, BROWSER_KEY_PREFIX))?;
    Ok(())
}

fn keys_of(connection: &Connection, id: AccountId) -> Result<Vec<String>> {
    let mut query = connection
        .prepare_cached("SELECT fingerprint FROM keys WHERE account = ? ORDER BY rowid")?;
    Ok(query
        .query_map([id], |row| row.get(0))?
        .collect::<Result<_, _>>()?)
}

impl Database {
    /// The fingerprints of the account's keys, the oldest first.
    pub fn keys(&self, id: AccountId) -> Result<Vec<String>> {
        keys_of(&self.lock(), id)
    }

    /// Removes the key whose fingerprint begins with `typed`, and gives its whole fingerprint.
    pub fn remove_key(&self, id: AccountId, typed: &str) -> Result<String> {
        let connection = self.lock();
        let keys = keys_of(&connection, id)?;
        let without_hash_name = |text: &str| text.rsplit(':').next().unwrap_or(text).to_lowercase();
        let start = without_hash_name(typed.trim());
        let is_meant =
            |key: &&String| !start.is_empty() && without_hash_name(key).starts_with(&start);
        let key = match keys.iter().filter(is_meant).collect::<Vec<_>>()[..] {
            [key] => key.clone(),
            [] => bail!(Refusal::NoSuchKey {
                key: excerpt(typed)
            }),
            _ => bail!(Refusal::AmbiguousKey {
                key: excerpt(typed)
            }),
        };
        ensure!(keys.len() > 1, Refusal::OnlyKey);
        connection.execute("DELETE FROM keys WHERE fingerprint = ?", [&key])?;
        self.note_traces_in_log();
        Ok(key)
    }

    pub fn key_owner(&self, fingerprint: &str) -> Result<Option<KeyOwner>> {
        owner_of(&self.lock(), fingerprint)
    }

    /// Moves the key into the code's account, and uses a link code up. `former` is the key's owner as
    /// the person has agreed to leave it. That account is deleted if this is its only key.
    pub fn link_key(
        &self,
        code: &Code,
        fingerprint: &str,
        former: Option<&KeyOwner>,
        now: Timestamp,
    ) -> Result<()> {
        let mut connection = self.lock();
        let transaction = connection.transaction()?;
        let account = account_with_code(&transaction, code, now)?.context(Refusal::CodeJustUsed)?;
        ensure!(
            owner_of(&transaction, fingerprint)?.as_ref() == former,
            Refusal::ChangedMeanwhile
        );
        transaction.execute("DELETE FROM keys WHERE fingerprint = ?", [fingerprint])?;
        if let Some(former) = former.filter(|it| !it.has_other_keys) {
            transaction.execute("DELETE FROM accounts WHERE id = ?", [former.account.id])?;
        }
        let is_full = keys_of(&transaction, account.id)?.len() >= MAX_KEYS;
        match code {
            Code::Link(_) => {
                ensure!(!is_full, Refusal::TooManyKeys { count: MAX_KEYS });
                transaction.execute("DELETE FROM link_codes WHERE account = ?", [account.id])?;
            }
            Code::Recovery(_) if is_full => remove_least_used_key(&transaction, account.id)?,
            Code::Recovery(_) => {}
        }
        add_key(&transaction, fingerprint, account.id)?;
        transaction.commit()?;
        self.note_traces_in_log();
        Ok(())
    }
}
