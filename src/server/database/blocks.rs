//! Who has blocked whom.

use super::{AccountId, Database};
use crate::club::Refusal;
use anyhow::{Result, ensure};

const MAX_BLOCKED: usize = 200;

impl Database {
    pub fn block(&self, account: AccountId, blocked: AccountId) -> Result<()> {
        ensure!(
            self.blocked_names(account)?.len() < MAX_BLOCKED,
            Refusal::TooManyBlocked { count: MAX_BLOCKED }
        );
        self.lock().execute(
            "INSERT OR IGNORE INTO blocks VALUES (?, ?)",
            (account, blocked),
        )?;
        Ok(())
    }

    pub fn unblock(&self, account: AccountId, blocked: AccountId) -> Result<()> {
        let delete = "DELETE FROM blocks WHERE account = ? AND blocked = ?";
        self.lock().execute(delete, (account, blocked))?;
        Ok(())
    }

    pub fn has_blocked(&self, account: AccountId, other: AccountId) -> Result<bool> {
        let connection = self.lock();
        let mut query =
            connection.prepare_cached("SELECT 1 FROM blocks WHERE account = ? AND blocked = ?")?;
        Ok(query.exists((account, other))?)
    }

    pub fn blocked_names(&self, account: AccountId) -> Result<Vec<String>> {
        let connection = self.lock();
        let mut query = connection.prepare_cached(
            "SELECT name FROM blocks JOIN accounts ON blocked = id WHERE account = ? ORDER BY lower_case_name",
        )?;
        Ok(query
            .query_map([account], |row| row.get(0))?
            .collect::<Result<_, _>>()?)
    }
}
