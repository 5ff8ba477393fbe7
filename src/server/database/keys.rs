//! The keys that open an account: listing, adding and removing them.

use super::accounts::with_key;
use super::{Account, AccountId, Database};
use crate::model::{Secret, timestamp};
use crate::net::{checked_code, new_code};
use crate::text::excerpt;
use anyhow::{Context, Result, bail, ensure};
use jiff::Timestamp;
use rusqlite::{Connection, OptionalExtension};
use std::time::Duration;

const LINK_CODE_LIFE: Duration = Duration::from_secs(600);
/// Longer, as the operator has to get it to its owner.
const OPERATORS_CODE_LIFE: Duration = Duration::from_secs(24 * 3600);
const MAX_KEYS: usize = 10;

fn keys_of(connection: &Connection, id: AccountId) -> Result<Vec<String>> {
    let mut query = connection
        .prepare_cached("SELECT fingerprint FROM keys WHERE account = ? ORDER BY rowid")?;
    Ok(query
        .query_map([id], |row| row.get(0))?
        .collect::<Result<_, _>>()?)
}

impl Database {
    /// Their fingerprints, the oldest first.
    pub fn keys(&self, id: AccountId) -> Result<Vec<String>> {
        keys_of(&self.lock(), id)
    }

    /// `typed` is the key's fingerprint, or enough of its start. Gives the whole of it.
    pub fn remove_key(&self, id: AccountId, typed: &str) -> Result<String> {
        let connection = self.lock();
        let keys = keys_of(&connection, id)?;
        let without_hash_name = |text: &str| text.rsplit(':').next().unwrap_or(text).to_lowercase();
        let start = without_hash_name(typed.trim());
        let is_meant =
            |key: &&String| !start.is_empty() && without_hash_name(key).starts_with(&start);
        let key = match keys.iter().filter(is_meant).collect::<Vec<_>>()[..] {
            [key] => key.clone(),
            [] => bail!(
                "you have no key \"{}\"; list them with: keys",
                excerpt(typed)
            ),
            _ => bail!(
                "several of your keys begin \"{}\"; give more of it",
                excerpt(typed)
            ),
        };
        ensure!(
            keys.len() > 1,
            "that is your only key; link another first, or delete the account"
        );
        connection.execute("DELETE FROM keys WHERE fingerprint = ?", [&key])?;
        self.note_traces_in_log();
        Ok(key)
    }

    /// Gives what to tell the owner.
    pub fn offer_link(&self, id: AccountId, now: Timestamp) -> Result<String> {
        let code = self.new_link_code(id, now + LINK_CODE_LIFE)?;
        let minutes = LINK_CODE_LIFE.as_secs() / 60;
        Ok(format!(
            "Within {minutes} minutes, give this in place of a name in another browser, or after another machine's ssh command: link {code}"
        ))
    }

    /// Gives what the operator tells someone who has lost their key.
    pub fn offer_link_for_lost_key(&self, id: AccountId, now: Timestamp) -> Result<String> {
        let code = self.new_link_code(id, now + OPERATORS_CODE_LIFE)?;
        let hours = OPERATORS_CODE_LIFE.as_secs() / 3600;
        Ok(format!(
            "Within {hours} hours, give this in place of a name in a browser, or after your ssh command: link {code}"
        ))
    }

    /// It takes the place of any earlier code.
    fn new_link_code(&self, id: AccountId, expires: Timestamp) -> Result<String> {
        let code = new_code(Secret(rand::random()));
        self.lock().execute(
            "INSERT OR REPLACE INTO link_codes VALUES (?, ?, ?)",
            (id, &code, timestamp::written(expires)),
        )?;
        Ok(code)
    }

    /// Uses the code up. An account that the key has already gives way if it has no game.
    pub fn link_key(&self, typed_code: &str, fingerprint: &str, now: Timestamp) -> Result<Account> {
        const UNKNOWN: &str = "that code is wrong, used or out of date; get a new one with: link";
        let code = checked_code(typed_code).ok().context(UNKNOWN)?;
        let mut connection = self.lock();
        let transaction = connection.transaction()?;
        let query = "SELECT accounts.* FROM accounts JOIN link_codes ON account = id WHERE code = ? AND expires > ?";
        let account = transaction
            .query_row(query, [code, timestamp::written(now)], Account::in_row)
            .optional()?
            .context(UNKNOWN)?;
        if let Some(old) = with_key(&transaction, fingerprint)? {
            ensure!(
                old.id != account.id,
                "this key is {}'s already; run that on the other machine",
                old.name
            );
            let query = "SELECT EXISTS (SELECT 1 FROM games WHERE account = ?1)
                OR EXISTS (SELECT 1 FROM ratings WHERE account = ?1)
                OR EXISTS (SELECT 1 FROM live_games WHERE ?1 IN (first_seat, second_seat))";
            let has_played: bool = transaction.query_row(query, [old.id], |row| row.get(0))?;
            ensure!(
                !has_played,
                "this key has an account with games of its own; first run: delete-account {}",
                old.name
            );
            transaction.execute("DELETE FROM keys WHERE fingerprint = ?", [fingerprint])?;
            let delete_if_keyless = "DELETE FROM accounts WHERE id = ?1
                AND NOT EXISTS (SELECT 1 FROM keys WHERE account = ?1)";
            transaction.execute(delete_if_keyless, [old.id])?;
        }
        let keys = keys_of(&transaction, account.id)?.len();
        ensure!(keys < MAX_KEYS, "an account may have {MAX_KEYS} keys");
        transaction.execute("INSERT INTO keys VALUES (?, ?)", (fingerprint, account.id))?;
        transaction.execute("DELETE FROM link_codes WHERE account = ?", [account.id])?;
        transaction.commit()?;
        Ok(account)
    }
}
