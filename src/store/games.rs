//! Saves and opens games, and keeps two copies of the program out of the same one.

use super::files::{read_own_text, read_text, refuse_special_file, write_atomically};
use super::{Store, format};
use crate::language::say;
use crate::model::Game;
use anyhow::{Context, Result, bail};
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

const MAX_BYTES: usize = 1024 * 1024;

const LAST_PLAYED: &str = "last-played";

/// The right to write one game, one puzzle, or the book of puzzles. The system takes it back when
/// the process ends, however it ends.
pub struct Lock {
    pub id: String,
    /// The lock file, or `None` where the disk allows none. It will allow no save either, and that
    /// gets a warning.
    held: Option<(PathBuf, File)>,
}

impl Lock {
    /// A lock that holds nothing, for use where nothing else can be writing.
    pub fn unheld(id: &str) -> Self {
        Self {
            id: id.to_owned(),
            held: None,
        }
    }
    /// Gives up the lock of a game that nobody will play again, and tidies its file away.
    pub fn retire(self) {
        if let Some((path, file)) = self.held {
            drop(file);
            let _ = fs::remove_file(path);
        }
    }
}

pub fn load_game(path: &Path) -> Result<Game> {
    let id = path.file_stem().unwrap_or_default().to_string_lossy();
    format::read(&id, &read_text(path, MAX_BYTES)?).with_context(|| path.display().to_string())
}

impl Store {
    fn game_path(&self, id: &str) -> Result<PathBuf> {
        Ok(self.data_path("games")?.join(format!("{id}.toml")))
    }

    pub fn game(&self, id: &str) -> Result<Game> {
        let path = self.game_path(id)?;
        refuse_special_file(&path)?;
        load_game(&path)
    }

    pub fn has_game(&self, id: &str) -> bool {
        self.game_path(id).is_ok_and(|path| path.exists())
    }

    pub fn save(&self, game: &Game) -> Result<()> {
        write_atomically(&self.game_path(&game.id)?, &format::write(game)?)?;
        // This file is only a hint for `--resume`, so it is not synced and a failure is ignored.
        let path = self.data_path(LAST_PLAYED)?;
        if refuse_special_file(&path).is_ok() {
            let _ = fs::write(path, &game.id);
        }
        Ok(())
    }

    /// Deletes a game, unless it is open in another copy of the program.
    pub fn delete(&self, id: &str) -> Result<()> {
        let lock = self.lock(id)?;
        let path = self.game_path(id)?;
        fs::remove_file(&path)
            .with_context(|| say!("file-cannot-be-deleted", path = path.display().to_string()))?;
        lock.retire();
        Ok(())
    }

    /// Deletes the last game if it was never played, as the game `next` takes its place. A failure
    /// is ignored, as it leaves only an untidy list.
    pub fn drop_last_game_if_unplayed(&self, next: &str) {
        let last_id = self.last_played().filter(|id| id != next);
        let Some(last) = last_id.and_then(|id| self.game(&id).ok()) else {
            return;
        };
        if last.is_unplayed() {
            let _ = self.delete(&last.id);
        }
    }

    /// The id of the game that was saved last. The files' own times may come from a wrong clock.
    pub(super) fn last_played(&self) -> Option<String> {
        read_own_text(&self.data_path(LAST_PLAYED).ok()?, 1024).ok()
    }

    /// Takes the lock with this id. It fails only if another copy of the program holds it.
    pub fn lock(&self, id: &str) -> Result<Lock> {
        let open = || {
            let folder = self.data_path("locks").ok()?;
            fs::create_dir_all(&folder).ok()?;
            let path = folder.join(id);
            refuse_special_file(&path).ok()?;
            File::create(&path).ok().map(|file| (path, file))
        };
        let held = open();
        if let Some((_, file)) = &held
            && matches!(file.try_lock(), Err(TryLockError::WouldBlock))
        {
            bail!(say!("file-game-open-elsewhere"));
        }
        Ok(Lock {
            id: id.to_owned(),
            held,
        })
    }
}
