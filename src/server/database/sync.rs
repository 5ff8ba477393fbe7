//! Waits for the disk once for all the commits that are waiting.
//!
//! SQLite would wait within each commit, with the database locked, and so hold up every screen. Here
//! a commit only writes to the log, and a visitor's own thread waits before it shows anything.

use anyhow::{Context, Result, anyhow};
use parking_lot::Mutex;
use std::fs::File;
use std::path::Path;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering};

pub struct LogSync {
    /// SQLite's write-ahead log, which stays the same file while the database is open.
    log: Mutex<File>,
    /// `written` and `synced` count changed rows, as SQLite's `total_changes` does.
    written: AtomicU64,
    synced: AtomicU64,
    /// Why a sync failed. The system may then have dropped what was written, so no sync is tried again.
    failure: OnceLock<String>,
}

impl LogSync {
    pub fn open(database: &Path) -> Result<Self> {
        let mut path = database.as_os_str().to_owned();
        path.push("-wal");
        let log = File::options().append(true).open(path);
        let log = log.context("its write-ahead log cannot be opened")?;
        log.sync_all()?;
        crate::store::sync_folder(database.parent().unwrap_or(Path::new(".")));
        Ok(Self {
            log: Mutex::new(log),
            written: AtomicU64::new(0),
            synced: AtomicU64::new(0),
            failure: OnceLock::new(),
        })
    }

    pub fn note_written(&self, total_changes: u64) {
        self.written.fetch_max(total_changes, Ordering::SeqCst);
    }

    fn is_up_to_date(&self) -> bool {
        self.synced.load(Ordering::SeqCst) >= self.written.load(Ordering::SeqCst)
    }

    /// Returns once all that was committed before the call will outlast a power cut.
    pub fn wait(&self) -> Result<()> {
        let wanted = self.written.load(Ordering::SeqCst);
        if self.is_up_to_date() {
            return Ok(());
        }
        let log = self.log.lock();
        // Whoever held the lock may have synced this caller's commit too.
        if self.failure.get().is_none() && self.synced.load(Ordering::SeqCst) < wanted {
            let covered = self.written.load(Ordering::SeqCst);
            match log.sync_data() {
                Ok(()) => self.synced.store(covered, Ordering::SeqCst),
                Err(error) => drop(self.failure.set(error.to_string())),
            }
        }
        self.check()
    }

    pub fn check(&self) -> Result<()> {
        match self.failure.get() {
            Some(error) => Err(anyhow!("the server's disk has failed: {error}")),
            None => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::server::Folder;

    #[test]
    fn a_commit_waits_for_no_disk_and_one_sync_covers_all_before_it() {
        let folder = tempfile::tempdir().unwrap();
        let database = Folder(folder.path().into()).database(10).unwrap();
        for _ in 0..3 {
            database.create_guest().unwrap();
        }
        assert!(!database.log.is_up_to_date());
        database.sync().unwrap();
        database.accounts().unwrap();
        assert!(database.log.is_up_to_date());
    }
}
