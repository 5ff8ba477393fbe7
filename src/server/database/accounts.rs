//! Accounts, and their names. A guest has one that lasts for the visit.

use super::Database;
use crate::server::names::{GUEST, checked_account_name, names_like};
use crate::text::excerpt;
use anyhow::{Context, Result, bail, ensure};
use rusqlite::{Connection, OptionalExtension, Row};

pub type AccountId = i64;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Account {
    pub id: AccountId,
    pub name: String,
    pub is_guest: bool,
    pub is_banned: bool,
}

impl Account {
    pub(super) fn in_row(row: &Row) -> rusqlite::Result<Self> {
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

pub(super) fn with_key(connection: &Connection, fingerprint: &str) -> Result<Option<Account>> {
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

    pub fn is_name_taken(&self, name: &str) -> Result<bool> {
        Ok(named(&self.lock(), name)?.is_some_and(|account| !account.is_guest))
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
}
