//! The data folder: the database, the host key, and a lock against a second server.

use super::database::{Database, Reader, copy_database, take_host_key};
use super::request::ResultsRequest;
use crate::store::{create_private, read_text, sync_folder, write_atomically};
use anyhow::{Context, Result, ensure};
use russh::keys::PrivateKey;
use russh::keys::ssh_key::LineEnding;
use russh::keys::ssh_key::private::Ed25519Keypair;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

const DATABASE: &str = "server.db";
/// The database with SQLite's files beside it.
const DATABASE_FILES: [&str; 3] = [DATABASE, "server.db-wal", "server.db-shm"];
const HOST_KEY: &str = "host_key";
const LOCK: &str = "lock";
const MAX_KEY_BYTES: usize = 64 * 1024;

pub struct Folder(pub PathBuf);

impl Folder {
    /// Locks the folder against other servers until the returned file is dropped.
    pub fn claim(&self) -> Result<File> {
        let name = self.0.display();
        fs::create_dir_all(&self.0).with_context(|| format!("cannot make the folder {name}"))?;
        let lock =
            File::create(self.0.join(LOCK)).with_context(|| format!("cannot write in {name}"))?;
        lock.try_lock()
            .ok()
            .with_context(|| format!("another server is using {name}"))?;
        Ok(lock)
    }

    /// Opens the database. It holds hidden fleets, so only its owner can read a new one.
    pub fn database(&self, max_games: u32) -> Result<Database> {
        let path = self.0.join(DATABASE);
        if !path.exists() {
            create_private(&path).with_context(|| format!("cannot write {}", path.display()))?;
        }
        let database = Database::open(&path, max_games)?;
        // A backup may have been copied here by hand.
        self.use_host_key_of_backup()?;
        Ok(database)
    }

    pub fn existing_database(&self) -> Result<Database> {
        Database::open_as_it_is(&self.existing_database_path()?)
    }

    /// The results for the operator, which include private games.
    pub fn results(&self, request: &ResultsRequest) -> Result<String> {
        request.answer(&self.existing_database()?, Reader::Operator)
    }

    fn existing_database_path(&self) -> Result<PathBuf> {
        let path = self.0.join(DATABASE);
        ensure!(
            path.exists(),
            "there is no {}; give the server's folder with --data",
            path.display()
        );
        Ok(path)
    }

    pub fn back_up(&self, copy: &Path) -> Result<()> {
        let database = self.existing_database_path()?;
        let key_path = self.0.join(HOST_KEY);
        let host_key = key_path
            .exists()
            .then(|| read_text(&key_path, MAX_KEY_BYTES));
        let host_key = host_key.transpose()?;
        create_private(copy).with_context(|| format!("cannot make {}", copy.display()))?;
        copy_database(&database, copy, host_key.as_deref())
            .inspect_err(|_| drop(fs::remove_file(copy)))
            .with_context(|| format!("cannot back up {}", database.display()))
    }

    /// Restores a backup. Gives the folder in which the replaced files are kept, if there were any.
    pub fn restore(&self, backup: &Path) -> Result<Option<PathBuf>> {
        let _claim = self.claim().context("stop the server before a restore")?;
        ensure!(backup.is_file(), "there is no file {}", backup.display());
        let copy = tempfile::NamedTempFile::new_in(&self.0)?.into_temp_path();
        copy_database(backup, &copy, None)
            .with_context(|| format!("cannot restore {}", backup.display()))?;
        let replaced = self.set_files_aside()?;
        copy.persist(self.0.join(DATABASE))?;
        sync_folder(&self.0);
        self.use_host_key_of_backup()?;
        #[cfg(unix)]
        self.give_files_to_folders_owner()?;
        Ok(replaced)
    }

    /// After a restore by root, gives the files to the folder's owner, as the service could not open
    /// root's private files.
    #[cfg(unix)]
    fn give_files_to_folders_owner(&self) -> Result<()> {
        use std::os::unix::fs::{MetadataExt, lchown};
        if !rustix::process::geteuid().is_root() {
            return Ok(());
        }
        let folder = fs::metadata(&self.0)?;
        let paths = [DATABASE, HOST_KEY, LOCK].map(|name| self.0.join(name));
        for path in paths.iter().filter(|path| path.exists()) {
            lchown(path, Some(folder.uid()), Some(folder.gid()))
                .with_context(|| format!("cannot change the owner of {}", path.display()))?;
        }
        Ok(())
    }

    fn set_files_aside(&self) -> Result<Option<PathBuf>> {
        let exists = |name: &&str| self.0.join(name).exists();
        if !DATABASE_FILES.iter().chain([&HOST_KEY]).any(exists) {
            return Ok(None);
        }
        let time = jiff::Timestamp::now().strftime("%Y-%m-%d-%H%M%S");
        let aside = tempfile::TempDir::with_prefix_in(format!("replaced-{time}-"), &self.0)?.keep();
        // The key is copied and not moved, as the backups of an earlier release have none.
        if exists(&HOST_KEY) {
            fs::copy(self.0.join(HOST_KEY), aside.join(HOST_KEY))?;
        }
        for name in DATABASE_FILES.into_iter().filter(exists) {
            fs::rename(self.0.join(name), aside.join(name))?;
        }
        sync_folder(&aside);
        Ok(Some(aside))
    }

    fn use_host_key_of_backup(&self) -> Result<()> {
        take_host_key(&self.0.join(DATABASE), |key| {
            write_atomically(&self.0.join(HOST_KEY), key)
        })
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
