//! Accounts, and their names. A guest has one that lasts for the visit, or until their game is over.

use super::Database;
use crate::club::Refusal;
use crate::server::names::{GUEST, new_short_code};
use crate::text::{comparable, excerpt};
use anyhow::{Context, Result, ensure};
use jiff::Timestamp;
use rusqlite::types::FromSql;
use rusqlite::{Connection, OptionalExtension, Row};

pub type AccountId = i64;

/// Holds the second seat of a game that waits in the queue by post. No account has this id.
pub const NOBODY: AccountId = 0;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Account {
    pub id: AccountId,
    pub name: String,
    pub kind: AccountKind,
    pub is_banned: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AccountKind {
    Person,
    /// `return_code` takes the guest back to their game after a dropped connection.
    Guest {
        return_code: String,
    },
    Bot,
}

/// What the operator's list says of an account.
pub struct AccountUse {
    pub account: Account,
    pub last_visit: Option<Timestamp>,
    pub games: u32,
}

/// Reads a column that a migration added. A missing column gives `None`, as the operator may be reading
/// an older database.
fn added_column<T: FromSql>(row: &Row, name: &str) -> rusqlite::Result<Option<T>> {
    match row.get(name) {
        Err(rusqlite::Error::InvalidColumnName(_)) => Ok(None),
        value => value,
    }
}

impl Account {
    pub(super) fn in_row(row: &Row) -> rusqlite::Result<Self> {
        let kind = if row.get("is_guest")? {
            let return_code = added_column(row, "return_code")?.unwrap_or_default();
            AccountKind::Guest { return_code }
        } else if added_column(row, "is_bot")? == Some(true) {
            AccountKind::Bot
        } else {
            AccountKind::Person
        };
        Ok(Self {
            id: row.get("id")?,
            name: row.get("name")?,
            kind,
            is_banned: row.get("is_banned")?,
        })
    }

    pub fn is_guest(&self) -> bool {
        matches!(self.kind, AccountKind::Guest { .. })
    }

    pub fn is_bot(&self) -> bool {
        self.kind == AccountKind::Bot
    }
}

pub(super) fn with_key(connection: &Connection, fingerprint: &str) -> Result<Option<Account>> {
    let query = "SELECT accounts.* FROM accounts JOIN keys ON account = id WHERE fingerprint = ?";
    Ok(connection
        .query_row(query, [fingerprint], Account::in_row)
        .optional()?)
}

pub(super) fn add_key(connection: &Connection, fingerprint: &str, id: AccountId) -> Result<()> {
    connection.execute(
        "INSERT INTO keys VALUES (?, ?, unixepoch())",
        (fingerprint, id),
    )?;
    Ok(())
}

impl Database {
    pub fn account(&self, id: AccountId) -> Result<Option<Account>> {
        let connection = self.lock();
        let mut query = connection.prepare_cached("SELECT * FROM accounts WHERE id = ?")?;
        Ok(query.query_row([id], Account::in_row).optional()?)
    }

    /// Finds the account with this name, in any letter case.
    pub fn find_account(&self, name: &str) -> Result<Option<Account>> {
        let connection = self.lock();
        let mut query =
            connection.prepare_cached("SELECT * FROM accounts WHERE lower_case_name = ?")?;
        Ok(query
            .query_row([comparable(name.trim())], Account::in_row)
            .optional()?)
    }

    pub fn account_named(&self, name: &str) -> Result<Account> {
        self.find_account(name)?
            .with_context(|| Refusal::NoSuchAccount {
                name: excerpt(name),
            })
    }

    /// Whether an account other than a guest's has this name, in any letter case.
    pub fn is_name_taken(&self, name: &str) -> Result<bool> {
        Ok(self
            .find_account(name)?
            .is_some_and(|account| !account.is_guest()))
    }

    pub fn account_with_key(&self, fingerprint: &str) -> Result<Option<Account>> {
        with_key(&self.lock(), fingerprint)
    }

    pub fn guest_with_code(&self, return_code: &str) -> Result<Option<Account>> {
        let query = "SELECT * FROM accounts WHERE return_code = ?";
        Ok(self
            .lock()
            .query_row(query, [return_code], Account::in_row)
            .optional()?)
    }

    /// Without the guests. The games are counted by a difference, which needs only the indexes.
    pub fn accounts(&self) -> Result<Vec<AccountUse>> {
        let connection = self.lock();
        let mut query = connection.prepare(
            "SELECT *, (SELECT count(*) FROM games WHERE account = accounts.id)
                    - (SELECT count(*) FROM games WHERE account = accounts.id AND is_unplayed) AS games
                FROM accounts WHERE NOT is_guest ORDER BY lower_case_name",
        )?;
        let read = |row: &Row| {
            let seconds: Option<i64> = added_column(row, "last_visit")?;
            Ok(AccountUse {
                account: Account::in_row(row)?,
                last_visit: seconds.and_then(|it| Timestamp::from_second(it).ok()),
                games: row.get("games")?,
            })
        };
        Ok(query.query_map([], read)?.collect::<Result<_, _>>()?)
    }

    /// `key` is the fingerprint of the one that they came with.
    pub fn note_visit(&self, id: AccountId, key: Option<&str>, time: Timestamp) -> Result<()> {
        let seconds = time.as_second();
        let mut connection = self.lock();
        let transaction = connection.transaction()?;
        transaction.execute(
            "UPDATE accounts SET last_visit = ? WHERE id = ?",
            (seconds, id),
        )?;
        transaction.execute(
            "UPDATE keys SET last_used = ? WHERE fingerprint = ?",
            (seconds, key),
        )?;
        Ok(transaction.commit()?)
    }

    /// Gives the name as it would be stored, or says why a new account cannot have it.
    pub fn available_name(&self, typed: &str) -> Result<String> {
        self.available_name_for(&self.lock(), typed, None)
    }

    fn available_name_for(
        &self,
        connection: &Connection,
        typed: &str,
        asker: Option<AccountId>,
    ) -> Result<String> {
        let mut names = self.names_in_use.lock();
        names.available_name(connection, typed, asker)
    }

    pub fn create_account(
        &self,
        typed_name: &str,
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
        ensure!(count < max_accounts, Refusal::NoRoomForAccounts);
        let name = self.available_name_for(&transaction, typed_name, None)?;
        let insert =
            "INSERT INTO accounts (name, lower_case_name, is_guest) VALUES (?, ?, 0) RETURNING *";
        let account =
            transaction.query_row(insert, [&name, &comparable(&name)], Account::in_row)?;
        add_key(&transaction, fingerprint, account.id)?;
        transaction.commit()?;
        Ok(account)
    }

    /// Makes a guest's account with a numbered name, such as `guest-12`.
    pub fn create_guest(&self) -> Result<Account> {
        let insert = "WITH next (name) AS (SELECT ?1 || (ifnull(max(seq), 0) + 1) FROM sqlite_sequence WHERE name = 'accounts')
            INSERT INTO accounts (name, lower_case_name, is_guest, return_code)
            SELECT name, name, 1, ?2 FROM next RETURNING *";
        let return_code = new_short_code();
        Ok(self
            .lock()
            .query_row(insert, [GUEST, &return_code], Account::in_row)?)
    }

    pub fn rename(&self, id: AccountId, typed_name: &str) -> Result<String> {
        let connection = self.lock();
        let name = self.available_name_for(&connection, typed_name, Some(id))?;
        connection.execute(
            "UPDATE accounts SET name = ?, lower_case_name = ? WHERE id = ?",
            (&name, comparable(&name), id),
        )?;
        Ok(name)
    }

    /// Marks the account as a bot's, and takes it out of any unfinished tournament that is only for
    /// people. Gives false, and changes nothing, if the account has played.
    pub fn mark_as_bot(&self, id: AccountId) -> Result<bool> {
        let mut connection = self.lock();
        let transaction = connection.transaction()?;
        let mark = "UPDATE accounts SET is_bot = 1 WHERE id = ?1
            AND NOT EXISTS (SELECT 1 FROM games WHERE account = ?1 AND NOT is_unplayed)
            AND NOT EXISTS (SELECT 1 FROM results WHERE winner = ?1 OR loser = ?1)";
        if transaction.execute(mark, [id])? == 0 {
            return Ok(false);
        }
        let leave = "DELETE FROM entrants
            WHERE account = ? AND tournament IN (SELECT id FROM tournaments WHERE NOT allows_bots AND phase != 'over')";
        transaction.execute(leave, [id])?;
        transaction.commit()?;
        Ok(true)
    }

    pub fn set_banned(&self, id: AccountId, is_banned: bool) -> Result<()> {
        self.lock().execute(
            "UPDATE accounts SET is_banned = ? WHERE id = ?",
            (is_banned, id),
        )?;
        Ok(())
    }
}
