//! Accounts, with their names and keys. A guest has one that lasts for the visit.

use super::Database;
use crate::model::{Secret, timestamp};
use crate::net::{checked_code, new_code};
use crate::server::names::{GUEST, checked_account_name, names_like};
use crate::text::excerpt;
use anyhow::{Context, Result, bail, ensure};
use jiff::Timestamp;
use rusqlite::{Connection, OptionalExtension, Row};
use std::time::Duration;

const LINK_CODE_LIFE: Duration = Duration::from_secs(600);
const MAX_KEYS: u32 = 10;

pub type AccountId = i64;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Account {
    pub id: AccountId,
    pub name: String,
    pub is_guest: bool,
    pub is_banned: bool,
}

impl Account {
    fn in_row(row: &Row) -> rusqlite::Result<Self> {
        Ok(Self {
            id: row.get("id")?,
            name: row.get("name")?,
            is_guest: row.get("is_guest")?,
            is_banned: row.get("is_banned")?,
        })
    }
}

fn named(connection: &Connection, name: &str) -> Result<Option<Account>> {
    let mut query =
        connection.prepare_cached("SELECT * FROM accounts WHERE lower_case_name = ?")?;
    Ok(query
        .query_row([name.to_lowercase()], Account::in_row)
        .optional()?)
}

fn with_key(connection: &Connection, fingerprint: &str) -> Result<Option<Account>> {
    let query = "SELECT accounts.* FROM accounts JOIN keys ON account = id WHERE fingerprint = ?";
    Ok(connection
        .query_row(query, [fingerprint], Account::in_row)
        .optional()?)
}

impl Database {
    pub fn account(&self, id: AccountId) -> Result<Option<Account>> {
        let connection = self.lock();
        let mut query = connection.prepare_cached("SELECT * FROM accounts WHERE id = ?")?;
        Ok(query.query_row([id], Account::in_row).optional()?)
    }

    pub fn account_named(&self, name: &str) -> Result<Account> {
        named(&self.lock(), name)?
            .with_context(|| format!("no account is called \"{}\"", excerpt(name)))
    }

    pub fn account_with_key(&self, fingerprint: &str) -> Result<Option<Account>> {
        with_key(&self.lock(), fingerprint)
    }

    /// Without the guests.
    pub fn accounts(&self) -> Result<Vec<Account>> {
        let connection = self.lock();
        let mut query = connection
            .prepare("SELECT * FROM accounts WHERE NOT is_guest ORDER BY lower_case_name")?;
        Ok(query
            .query_map([], Account::in_row)?
            .collect::<Result<_, _>>()?)
    }

    /// With the first free name that is like the one offered.
    pub fn create_account(
        &self,
        offered_name: &str,
        fingerprint: &str,
        max_accounts: u32,
    ) -> Result<Account> {
        let mut connection = self.lock();
        let transaction = connection.transaction()?;
        if let Some(account) = with_key(&transaction, fingerprint)? {
            return Ok(account);
        }
        let count: u32 = transaction.query_row(
            "SELECT count(*) FROM accounts WHERE NOT is_guest",
            [],
            |row| row.get(0),
        )?;
        ensure!(
            count < max_accounts,
            "this server has no room for more accounts; you are welcome as a guest, with ssh -o PubkeyAuthentication=no"
        );
        for name in names_like(offered_name) {
            if named(&transaction, &name)?.is_none() {
                let insert = "INSERT INTO accounts (name, lower_case_name, is_guest) VALUES (?, ?, 0) RETURNING *";
                let account = transaction.query_row(
                    insert,
                    [&name, &name.to_lowercase()],
                    Account::in_row,
                )?;
                transaction.execute("INSERT INTO keys VALUES (?, ?)", (fingerprint, account.id))?;
                transaction.commit()?;
                return Ok(account);
            }
        }
        bail!("that name is taken; come back with another")
    }

    pub fn create_guest(&self) -> Result<Account> {
        let insert = "WITH next (name) AS (SELECT ?1 || (ifnull(max(seq), 0) + 1) FROM sqlite_sequence)
            INSERT INTO accounts (name, lower_case_name, is_guest) SELECT name, name, 1 FROM next RETURNING *";
        Ok(self.lock().query_row(insert, [GUEST], Account::in_row)?)
    }

    pub fn rename(&self, id: AccountId, name: &str) -> Result<String> {
        let name = checked_account_name(name)?;
        let connection = self.lock();
        ensure!(
            named(&connection, &name)?.is_none_or(|owner| owner.id == id),
            "the name {name} is taken"
        );
        connection.execute(
            "UPDATE accounts SET name = ?, lower_case_name = ? WHERE id = ?",
            (&name, name.to_lowercase(), id),
        )?;
        Ok(name)
    }

    pub fn set_banned(&self, id: AccountId, is_banned: bool) -> Result<()> {
        self.lock().execute(
            "UPDATE accounts SET is_banned = ? WHERE id = ?",
            (is_banned, id),
        )?;
        Ok(())
    }

    /// Gives what to tell the owner. It takes the place of any earlier code.
    pub fn offer_link(&self, id: AccountId, now: Timestamp) -> Result<String> {
        let code = new_code(Secret(rand::random()));
        let expires = timestamp::written(now + LINK_CODE_LIFE);
        self.lock().execute(
            "INSERT OR REPLACE INTO link_codes VALUES (?, ?, ?)",
            (id, &code, expires),
        )?;
        let minutes = LINK_CODE_LIFE.as_secs() / 60;
        Ok(format!(
            "Within {minutes} minutes, end the other machine's ssh command with: link {code}"
        ))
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
        let keys: u32 = transaction.query_row(
            "SELECT count(*) FROM keys WHERE account = ?",
            [account.id],
            |row| row.get(0),
        )?;
        ensure!(keys < MAX_KEYS, "an account may have {MAX_KEYS} keys");
        transaction.execute("INSERT INTO keys VALUES (?, ?)", (fingerprint, account.id))?;
        transaction.execute("DELETE FROM link_codes WHERE account = ?", [account.id])?;
        transaction.commit()?;
        Ok(account)
    }
}
