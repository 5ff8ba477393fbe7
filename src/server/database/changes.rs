//! What has been changed, perhaps by the operator in another process. Triggers keep the list.

use super::{AccountId, Database, TournamentId};
use anyhow::Result;
use rusqlite::Row;

/// Each change has a higher one than any before it.
pub type ChangeNumber = i64;

pub enum Changed {
    Account(AccountId),
    Tournament(TournamentId),
}

fn change_in_row(row: &Row) -> rusqlite::Result<(ChangeNumber, Changed)> {
    let changed = match row.get("account")? {
        Some(account) => Changed::Account(account),
        None => Changed::Tournament(row.get("tournament")?),
    };
    Ok((row.get("number")?, changed))
}

impl Database {
    pub fn last_change(&self) -> Result<ChangeNumber> {
        let query = "SELECT ifnull(max(number), 0) FROM changes";
        Ok(self.lock().query_row(query, [], |row| row.get(0))?)
    }

    /// The earliest first.
    pub fn changes_after(&self, known: ChangeNumber) -> Result<Vec<(ChangeNumber, Changed)>> {
        let connection = self.lock();
        let mut query =
            connection.prepare_cached("SELECT * FROM changes WHERE number > ? ORDER BY number")?;
        let changes = query.query_map([known], change_in_row)?;
        Ok(changes.collect::<Result<_, _>>()?)
    }
}
