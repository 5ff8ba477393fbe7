//! Everything on disk: settings, a player's rules and themes, games, and the index of games.

mod belief;
mod catalogue;
mod config;
mod files;
mod format;
mod games;
mod index;
mod log;
mod puzzles;
mod training;

pub use catalogue::UnknownName;
pub use files::{read_text, read_text_from, refuse_special_file, write_new_file};
pub use games::{Lock, load_game};
// A server keeps the same formats in its database.
pub use catalogue::file_stem_for;
pub use config::with_setting_changed;
pub use files::{create_private, sync_folder, write_atomically};
pub use format::{read as read_game, write as write_game};
pub use puzzles::{PUZZLES_FILE, read_puzzles, write_puzzles};
pub use training::{read_training, write_training};

use crate::language::say;
use anyhow::{Context, Result};
use etcetera::BaseStrategy;
use std::path::{Path, PathBuf};

/// Where files live. Nothing is created until there is something to write.
#[derive(Clone, Debug)]
pub struct Store(Option<Folders>);

#[derive(Clone, Debug)]
struct Folders {
    config: PathBuf,
    data: PathBuf,
}

impl Store {
    /// `BATTLESHIP_HOME`, or else the platform's usual folders.
    pub fn locate() -> Self {
        if let Some(home) = std::env::var_os("BATTLESHIP_HOME").filter(|home| !home.is_empty()) {
            return Self::at(Path::new(&home));
        }
        let usual = etcetera::choose_base_strategy().ok();
        Self(usual.map(|usual| Folders {
            config: usual.config_dir().join("battleship"),
            data: usual.data_dir().join("battleship"),
        }))
    }

    pub fn at(home: &Path) -> Self {
        Self(Some(Folders {
            config: home.into(),
            data: home.into(),
        }))
    }

    fn folders(&self) -> Result<&Folders> {
        self.0.as_ref().context(say!("file-no-home-folder"))
    }

    fn config_path(&self, name: &str) -> Result<PathBuf> {
        Ok(self.folders()?.config.join(name))
    }

    pub fn data_path(&self, name: &str) -> Result<PathBuf> {
        Ok(self.folders()?.data.join(name))
    }
}

#[cfg(test)]
mod tests;
