//! The data folder: the database, the host key, and a lock against a second server.

use super::database::Database;
use crate::store::{create_private, read_text, write_atomically};
use anyhow::{Context, Result, ensure};
use russh::keys::PrivateKey;
use russh::keys::ssh_key::LineEnding;
use russh::keys::ssh_key::private::Ed25519Keypair;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

const DATABASE: &str = "server.db";
const HOST_KEY: &str = "host_key";
const MAX_KEY_BYTES: usize = 64 * 1024;

pub struct Folder(pub PathBuf);

impl Folder {
    /// The folder is this process's until the file is dropped.
    pub fn claim(&self) -> Result<File> {
        let name = self.0.display();
        fs::create_dir_all(&self.0).with_context(|| format!("cannot make the folder {name}"))?;
        let lock =
            File::create(self.0.join("lock")).with_context(|| format!("cannot write in {name}"))?;
        lock.try_lock()
            .ok()
            .with_context(|| format!("another server is using {name}"))?;
        Ok(lock)
    }

    /// It holds hidden fleets, so a new one is for its owner alone.
    pub fn database(&self, max_games: u32) -> Result<Database> {
        let path = self.0.join(DATABASE);
        if !path.exists() {
            create_private(&path).with_context(|| format!("cannot write {}", path.display()))?;
        }
        Database::open(&path, max_games)
    }

    pub fn existing_database(&self) -> Result<Database> {
        let path = self.0.join(DATABASE);
        ensure!(
            path.exists(),
            "there is no {}; give the server's folder with --data",
            path.display()
        );
        Database::open(&path, 0)
    }

    pub fn back_up(&self, copy: &Path) -> Result<()> {
        let database = self.existing_database()?;
        create_private(copy).with_context(|| format!("cannot make {}", copy.display()))?;
        database
            .copy_to(copy)
            .inspect_err(|_| drop(fs::remove_file(copy)))
    }

    pub fn host_key(&self) -> Result<PrivateKey> {
        let path = self.0.join(HOST_KEY);
        if !path.exists() {
            let key = PrivateKey::from(Ed25519Keypair::from_seed(&rand::random()));
            write_atomically(&path, &key.to_openssh(LineEnding::LF)?)?;
        }
        PrivateKey::from_openssh(read_text(&path, MAX_KEY_BYTES)?)
            .with_context(|| format!("{} is not an OpenSSH private key", path.display()))
    }
}
