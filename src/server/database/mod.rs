//! All that a server keeps, in one SQLite file.

mod accounts;
mod backups;
mod blocks;
mod challenges;
mod erasure;
mod keys;
mod leaderboards;
mod live_games;
mod logbooks;
mod ratings;
mod results;
mod sync;
mod tournaments;

pub use accounts::{Account, AccountId, AccountKind};
pub use backups::{copy_database, take_host_key};
pub use live_games::{Pairing, Timing};
pub use results::Reader;
pub use tournaments::{Entrant, Entry, StoredTournament, TournamentId};

use anyhow::{Context, Result, ensure};
use parking_lot::{Mutex, MutexGuard};
use rusqlite::{Connection, OptionalExtension, TransactionBehavior};
use std::collections::HashMap;
use std::ops::{Deref, DerefMut};
use std::path::Path;
use std::time::Instant;
use sync::LogSync;

use super::names::Appearance;

/// Each takes the database from the version of its index to the next.
const MIGRATIONS: [&str; 3] = [
    include_str!("schema_1.sql"),
    include_str!("schema_2.sql"),
    include_str!("schema_3.sql"),
];

pub struct Database {
    connection: Mutex<Connection>,
    log: LogSync,
    next_erasure: Mutex<Instant>,
    /// Of the names in use when one was last checked, as it is slow to work out for them all.
    appearances: Mutex<HashMap<String, Appearance>>,
    /// In each logbook.
    max_games: u32,
}

/// The connection, held by one caller. Letting go of it tells the log how much has been written.
struct Locked<'a> {
    connection: MutexGuard<'a, Connection>,
    log: &'a LogSync,
}

impl Deref for Locked<'_> {
    type Target = Connection;

    fn deref(&self) -> &Connection {
        &self.connection
    }
}

impl DerefMut for Locked<'_> {
    fn deref_mut(&mut self) -> &mut Connection {
        &mut self.connection
    }
}

impl Drop for Locked<'_> {
    fn drop(&mut self) {
        self.log.note_written(self.connection.total_changes());
    }
}

impl Database {
    /// For the server, which alone may bring it up to the current version.
    pub fn open(path: &Path, max_games: u32) -> Result<Self> {
        Self::open_with(path, max_games, migrate)
    }

    /// For the operator, as an older server may be running on it. Every version has the accounts.
    pub fn open_as_it_is(path: &Path) -> Result<Self> {
        Self::open_with(path, 0, |connection| version_of(connection).map(drop))
    }

    fn open_with(
        path: &Path,
        max_games: u32,
        prepare: fn(&mut Connection) -> Result<()>,
    ) -> Result<Self> {
        let open = || -> Result<Self> {
            let path = path.canonicalize()?;
            let mut connection = Connection::open(&path)?;
            connection.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;")?;
            connection.execute_batch("PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;")?;
            connection.set_transaction_behavior(TransactionBehavior::Immediate);
            prepare(&mut connection)?;
            Ok(Self {
                connection: Mutex::new(connection),
                log: LogSync::open(&path)?,
                next_erasure: Mutex::new(Instant::now()),
                appearances: Mutex::default(),
                max_games,
            })
        };
        open().with_context(|| path.display().to_string())
    }

    /// Makes every write fail, as a full disk does.
    #[cfg(test)]
    pub fn set_read_only(&self, is_read_only: bool) {
        self.lock()
            .pragma_update(None, "query_only", is_read_only)
            .unwrap();
    }

    fn lock(&self) -> Locked<'_> {
        Locked {
            connection: self.connection.lock(),
            log: &self.log,
        }
    }

    /// Returns once all that has been stored will outlast a power cut. Call it with no lock held.
    pub fn sync(&self) -> Result<()> {
        self.log.wait()
    }

    /// An error if a sync has failed, after which the server must stop.
    pub fn check_disk(&self) -> Result<()> {
        self.log.check()
    }

    /// Moves all that is in the log into the database's own file. Nothing can be stored afterwards.
    pub fn close(&self) -> Result<()> {
        let erased = self.delete_guests().and_then(|()| self.erase_traces());
        let mut connection = self.lock();
        let emptied = empty_log(&connection);
        *connection = Connection::open_in_memory()?;
        emptied.and(erased)
    }

    /// `make` is called only the first time that this name is asked for.
    pub fn secret(&self, name: &str, make: impl FnOnce() -> Result<Vec<u8>>) -> Result<Vec<u8>> {
        let connection = self.lock();
        let query = "SELECT value FROM secrets WHERE name = ?";
        let stored = connection.query_row(query, [name], |row| row.get(0));
        if let Some(value) = stored.optional()? {
            return Ok(value);
        }
        let value = make()?;
        connection.execute("INSERT INTO secrets VALUES (?, ?)", (name, &value))?;
        Ok(value)
    }

    /// Changes when another process has written.
    pub fn outside_changes(&self) -> Result<i64> {
        Ok(self
            .lock()
            .pragma_query_value(None, "data_version", |row| row.get(0))?)
    }
}

fn version_of(connection: &Connection) -> Result<usize> {
    let version: u32 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
    ensure!(
        version as usize <= MIGRATIONS.len(),
        "it is from a newer battleship (version {version}); upgrade to use it"
    );
    Ok(version as usize)
}

fn migrate(connection: &mut Connection) -> Result<()> {
    let transaction = connection.transaction()?;
    for (next, migration) in (1_u32..).zip(MIGRATIONS).skip(version_of(&transaction)?) {
        transaction.execute_batch(migration)?;
        transaction.pragma_update(None, "user_version", next)?;
    }
    Ok(transaction.commit()?)
}

fn empty_log(connection: &Connection) -> Result<()> {
    let is_busy: bool =
        connection.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0))?;
    ensure!(!is_busy, "another program is reading the database");
    Ok(())
}
