//! Connections that only read. A long read on one of them holds up no move.

use anyhow::Result;
use parking_lot::Mutex;
use rusqlite::Connection;
use std::path::PathBuf;

/// Any more are closed after their read.
const MAX_IDLE: usize = 4;

pub struct Readers {
    path: PathBuf,
    /// `None` once the database is closed.
    idle: Mutex<Option<Vec<Connection>>>,
}

impl Readers {
    pub fn of(path: PathBuf) -> Self {
        Self {
            path,
            idle: Mutex::new(Some(Vec::new())),
        }
    }

    pub fn read<T>(&self, query: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        let connection = self.take_or_open()?;
        let answer = query(&connection);
        if let Some(idle) = self.idle.lock().as_mut().filter(|it| it.len() < MAX_IDLE) {
            idle.push(connection);
        }
        answer
    }

    fn take_or_open(&self) -> Result<Connection> {
        if let Some(connection) = self.idle.lock().as_mut().and_then(Vec::pop) {
            return Ok(connection);
        }
        let connection = Connection::open(&self.path)?;
        connection.pragma_update(None, "query_only", true)?;
        Ok(connection)
    }

    pub fn close(&self) {
        *self.idle.lock() = None;
    }
}
