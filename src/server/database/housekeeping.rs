//! The slow work on the files: erasing deleted accounts, and moving the write-ahead log into the
//! database. It has a connection of its own, and takes the writers' lock only for moments.

use super::Database;
use anyhow::{Result, ensure};
use rusqlite::Connection;
use std::path::Path;
use std::sync::atomic::Ordering::SeqCst;
use std::thread::sleep;
use std::time::Duration;

/// The log is begun again when it has this many new pages, which is about 4 MB.
const MAX_PAGES_IN_LOG: u32 = 1000;
/// Lets everyone who waits for the writers' lock have it.
const PAUSE_BETWEEN_STEPS: Duration = Duration::from_millis(2);
/// A reader keeps the log from being emptied, and nearly all of them are done within these tries.
const TRIES_TO_EMPTY_LOG: u32 = 50;

#[derive(Clone, Copy, strum::Display)]
#[strum(serialize_all = "UPPERCASE")]
enum Checkpoint {
    /// Only counts the pages.
    Noop,
    /// Copies what it can, while others go on writing.
    Passive,
    /// Has the next writer begin at the start of the log's file.
    Restart,
    /// Cuts the log's file to nothing.
    Truncate,
}

struct LogState {
    was_blocked: bool,
    pages_left: u32,
}

pub fn open_connection(path: &Path) -> Result<Connection> {
    let connection = Connection::open(path)?;
    // It must never wait for a reader while it holds the writers' lock.
    connection.busy_timeout(Duration::ZERO)?;
    Ok(connection)
}

fn checkpoint(connection: &Connection, mode: Checkpoint) -> Result<LogState> {
    let pragma = format!("PRAGMA wal_checkpoint({mode})");
    let (was_blocked, pages, copied): (bool, i64, i64) =
        connection.query_row(&pragma, [], |row| row.try_into())?;
    Ok(LogState {
        was_blocked,
        pages_left: (pages - copied).try_into()?,
    })
}

impl Database {
    /// Does all the work that is waiting. What a long reader prevents is left for the next call.
    pub fn keep_house(&self) -> Result<()> {
        let connection = self.housekeeper.lock();
        loop {
            if checkpoint(&connection, Checkpoint::Noop)?.pages_left > MAX_PAGES_IN_LOG {
                self.reset_log(&connection, Checkpoint::Restart)?;
            }
            if !self.erase_some()? {
                return self.erase_traces_in_log(&connection);
            }
            sleep(PAUSE_BETWEEN_STEPS);
        }
    }

    /// `secure_delete` overwrites a deleted row in the database, but older copies of its page stay in
    /// the log. Call this after the commit.
    pub(super) fn note_traces_in_log(&self) {
        self.has_traces_in_log.store(true, SeqCst);
    }

    pub(super) fn check_log_is_empty(&self) -> Result<()> {
        ensure!(
            !self.has_traces_in_log.load(SeqCst),
            "another program is reading the database"
        );
        Ok(())
    }

    fn erase_traces_in_log(&self, connection: &Connection) -> Result<()> {
        for _ in 0..TRIES_TO_EMPTY_LOG {
            if !self.has_traces_in_log.load(SeqCst) {
                break;
            }
            self.reset_log(connection, Checkpoint::Truncate)?;
            sleep(PAUSE_BETWEEN_STEPS);
        }
        Ok(())
    }

    /// Nearly all is copied with the writers at work. They wait only for the last few pages.
    fn reset_log(&self, connection: &Connection, mode: Checkpoint) -> Result<()> {
        // The second pass copies what was written during the first.
        checkpoint(connection, Checkpoint::Passive)?;
        if checkpoint(connection, Checkpoint::Passive)?.pages_left > 0 {
            return Ok(());
        }
        let _writers = self.lock();
        let was_blocked = checkpoint(connection, mode)?.was_blocked;
        if !was_blocked && matches!(mode, Checkpoint::Truncate) {
            self.has_traces_in_log.store(false, SeqCst);
        }
        Ok(())
    }
}
