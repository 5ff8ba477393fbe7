//! All that a server keeps, in one SQLite file.

mod accounts;
mod backups;
mod blocks;
mod challenges;
mod changes;
mod codes;
mod erasure;
mod housekeeping;
mod invitations;
mod keys;
mod leaderboards;
mod live_games;
mod logbooks;
mod migrations;
mod names_in_use;
mod news;
mod pairing;
mod ratings;
mod readers;
mod results;
mod seeks;
mod sync;
mod tournaments;
mod uptime;

pub use accounts::{Account, AccountId, AccountKind, NOBODY};
pub use backups::{copy_database, take_host_key};
pub use changes::{ChangeNumber, Changed};
pub use invitations::{ClosedRoom, RoomEnding, StoredInvitation};
pub use keys::KeyOwner;
pub use logbooks::SETTINGS_DOCUMENT;
pub use pairing::{Pairing, Sitting, Timing};
pub use results::{Reader, Selection};
pub use tournaments::{Entrant, Entry, StoredTournament, TournamentId, TournamentResult};

use anyhow::{Context, Result};
use migrations::{migrate, version_of};
use names_in_use::NamesInUse;
use parking_lot::{Mutex, MutexGuard};
use readers::Readers;
use rusqlite::{Connection, OptionalExtension, TransactionBehavior};
use std::ops::{Deref, DerefMut};
use std::path::Path;
use std::sync::atomic::AtomicBool;
use sync::LogSync;

/// `LogSync` waits for the disk, and `housekeeping.rs` makes the checkpoints.
const SETTINGS: &str = "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;
    PRAGMA wal_autocheckpoint = 0; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;";
/// More than the number of different statements, so that none is compiled twice.
const CACHED_STATEMENTS: usize = 96;

pub struct Database {
    /// The connection for writes, and for reads of a few rows. Every move waits for it.
    connection: Mutex<Connection>,
    readers: Readers,
    housekeeper: Mutex<Connection>,
    log: LogSync,
    has_traces_in_log: AtomicBool,
    names_in_use: Mutex<NamesInUse>,
    /// The most games in each logbook.
    max_games: u32,
}

/// The connection, held by one caller. Dropping it tells the log how much has been written.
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
    /// Opens the database for the server, which alone may bring it up to the current version.
    pub fn open(path: &Path, max_games: u32) -> Result<Self> {
        let database = Self::open_with(path, max_games, migrate)?;
        database.names_in_use.lock().refresh(&database.lock())?;
        Ok(database)
    }

    /// Opens the database for the operator, as an older server may be running on it. Every version has
    /// the accounts.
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
            connection.execute_batch(SETTINGS)?;
            connection.set_prepared_statement_cache_capacity(CACHED_STATEMENTS);
            connection.set_transaction_behavior(TransactionBehavior::Immediate);
            prepare(&mut connection)?;
            Ok(Self {
                connection: Mutex::new(connection),
                housekeeper: Mutex::new(housekeeping::open_connection(&path)?),
                log: LogSync::open(&path)?,
                readers: Readers::of(path),
                // The last run may have been killed before it emptied the log.
                has_traces_in_log: AtomicBool::new(true),
                names_in_use: Mutex::default(),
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

    /// Fails if a sync has failed, after which the server must stop.
    pub fn check_disk(&self) -> Result<()> {
        self.log.check()
    }

    /// Moves all that is in the log into the database's own file. Nothing can be stored afterwards.
    pub fn close(&self) -> Result<()> {
        let guests_deleted = self.delete_guests();
        self.note_traces_in_log();
        let emptied = self.keep_house().and_then(|()| self.check_log_is_empty());
        self.readers.close();
        *self.housekeeper.lock() = Connection::open_in_memory()?;
        *self.lock() = Connection::open_in_memory()?;
        emptied.and(guests_deleted)
    }

    /// The secret with this name. `make` is called only if none is stored yet.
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
}
