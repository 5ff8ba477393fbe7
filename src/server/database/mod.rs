//! All that a server keeps, in one SQLite file.

mod accounts;
mod live_games;
mod logbooks;
mod ratings;

pub use accounts::{Account, AccountId};
pub use live_games::Terms;

use crate::model::Secret;
use anyhow::{Context, Result, ensure};
use parking_lot::Mutex;
use rusqlite::{Connection, TransactionBehavior};
use std::path::Path;

/// Each takes the database from the version of its index to the next.
const MIGRATIONS: [&str; 1] = [include_str!("schema_1.sql")];

pub struct Database {
    connection: Mutex<Connection>,
    /// In each logbook.
    max_games: u32,
}

impl Database {
    pub fn open(path: &Path, max_games: u32) -> Result<Self> {
        let connection = connect(path).with_context(|| path.display().to_string())?;
        Ok(Self {
            connection: Mutex::new(connection),
            max_games,
        })
    }

    /// It is made the first time that it is asked for.
    pub fn daily_secret(&self) -> Result<Secret> {
        let connection = self.connection.lock();
        connection.execute(
            "INSERT OR IGNORE INTO secrets VALUES ('daily', ?)",
            [rand::random::<[u8; 32]>()],
        )?;
        let bytes = connection.query_row(
            "SELECT value FROM secrets WHERE name = 'daily'",
            [],
            |row| row.get(0),
        )?;
        Ok(Secret(bytes))
    }

    /// Changes when another process has written.
    pub fn outside_changes(&self) -> Result<i64> {
        Ok(self
            .connection
            .lock()
            .pragma_query_value(None, "data_version", |row| row.get(0))?)
    }

    /// `path` must be an empty file. The server's writes go on meanwhile.
    pub fn copy_to(&self, path: &Path) -> Result<()> {
        let path = std::path::absolute(path)?;
        self.connection.lock().execute(
            "VACUUM INTO ?",
            [path.to_str().context("the path is not UTF-8")?],
        )?;
        Ok(())
    }
}

fn connect(path: &Path) -> Result<Connection> {
    let mut connection = Connection::open(std::path::absolute(path)?)?;
    // A commit outlasts a kill without waiting for the disk, which would hold up every screen.
    connection.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;")?;
    connection.execute_batch("PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;")?;
    connection.set_transaction_behavior(TransactionBehavior::Immediate);
    let transaction = connection.transaction()?;
    let version: u32 = transaction.pragma_query_value(None, "user_version", |row| row.get(0))?;
    ensure!(
        version as usize <= MIGRATIONS.len(),
        "it is from a newer battleship (version {version}); upgrade to use it"
    );
    for (next, migration) in (1_u32..).zip(MIGRATIONS).skip(version as usize) {
        transaction.execute_batch(migration)?;
        transaction.pragma_update(None, "user_version", next)?;
    }
    transaction.commit()?;
    Ok(connection)
}
