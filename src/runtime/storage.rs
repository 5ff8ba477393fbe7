//! Where a player's things are kept: on the disk, in a server's database, or for tests in memory.

use crate::game::Rules;
use crate::history::{Archive, Solved, TrainingRecord};
use crate::language::say;
use crate::model::Game;
use crate::preferences::{Catalogue, Change, RulesChoice, Settings, Theme};
use crate::puzzle::Book;
use crate::store::{Lock, Store, refuse_special_file, write_new_file};
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};

/// What background work reads and writes.
pub trait Storage: Sync {
    fn archive(&self) -> Archive;
    /// Keeps gradings that have been worked out, for the next call of [`Self::archive`].
    fn cache_archive(&self, archive: &Archive);
    fn has_game(&self, id: &str) -> bool;
    fn game(&self, id: &str) -> Result<Game>;
    fn training(&self) -> Result<TrainingRecord>;
    fn puzzles(&self) -> Result<Book>;
    fn rules(&self, source: &str) -> Result<RulesChoice>;
    fn save_rules(&self, rules: &Rules, replacing: &Rules) -> Result<RulesChoice>;
    fn catalogue(&self) -> Catalogue;
    /// Saves a page of HTML where the player will find it, and over no other file. Gives its path.
    fn save_printout(&self, name: &str, page: &str) -> Result<PathBuf>;
}

/// A player's settings and games.
pub trait Profile: Storage + Send {
    /// Reads the settings, with a warning for each one that has a mistake in it.
    fn settings(&self) -> Result<(Settings, Vec<String>)>;
    fn theme(&self, source: &str) -> Result<Theme>;
    /// Refuses rules or a theme that a setting may not name.
    fn check_setting(&self, source: &str) -> Result<()>;
    /// Words a warning that the setting `key` has a value that could not be used.
    fn blame_setting(&self, key: &str, error: &anyhow::Error) -> String;
    fn change_setting(&self, change: &Change) -> Result<()>;
    fn add_to_training(&self, solved: Solved) -> Result<()>;
    fn save_puzzles(&self, book: Book) -> Result<()>;
    /// The name of whoever set the challenge with this id, which only a server knows.
    fn challenge_setter(&self, id: &str) -> Option<String>;
    fn lock(&self, id: &str) -> Result<Lock>;
    fn save(&self, game: &Game) -> Result<()>;
    fn delete(&self, id: &str) -> Result<()>;
    fn drop_last_game_if_unplayed(&self, next: &str);
}

impl Profile for Store {
    fn settings(&self) -> Result<(Settings, Vec<String>)> {
        Store::settings(self)
    }

    fn theme(&self, source: &str) -> Result<Theme> {
        Store::theme(self, source)
    }

    /// Refuses a pipe or a device, which would hang each launch. A folder passes, as it may share a
    /// preset's name.
    fn check_setting(&self, source: &str) -> Result<()> {
        let path = Path::new(source);
        if path.is_dir() {
            Ok(())
        } else {
            refuse_special_file(path)
        }
    }

    fn blame_setting(&self, key: &str, error: &anyhow::Error) -> String {
        Store::blame_setting(self, key, error)
    }

    fn change_setting(&self, change: &Change) -> Result<()> {
        Store::change_setting(self, change)
    }

    fn add_to_training(&self, solved: Solved) -> Result<()> {
        Store::add_to_training(self, solved)
    }

    fn save_puzzles(&self, book: Book) -> Result<()> {
        Store::save_puzzles(self, book)
    }

    fn challenge_setter(&self, _: &str) -> Option<String> {
        None
    }

    fn lock(&self, id: &str) -> Result<Lock> {
        Store::lock(self, id)
    }

    fn save(&self, game: &Game) -> Result<()> {
        Store::save(self, game)
    }

    fn delete(&self, id: &str) -> Result<()> {
        Store::delete(self, id)
    }

    fn drop_last_game_if_unplayed(&self, next: &str) {
        Store::drop_last_game_if_unplayed(self, next);
    }
}

impl Storage for Store {
    fn archive(&self) -> Archive {
        Store::archive(self)
    }

    fn cache_archive(&self, archive: &Archive) {
        self.write_index(archive);
    }

    fn has_game(&self, id: &str) -> bool {
        Store::has_game(self, id)
    }

    fn game(&self, id: &str) -> Result<Game> {
        Store::game(self, id)
    }

    fn training(&self) -> Result<TrainingRecord> {
        Store::training(self)
    }

    fn puzzles(&self) -> Result<Book> {
        Store::puzzles(self)
    }

    fn rules(&self, source: &str) -> Result<RulesChoice> {
        Store::rules(self, source)
    }

    fn save_rules(&self, rules: &Rules, replacing: &Rules) -> Result<RulesChoice> {
        Store::save_rules(self, rules, replacing)
    }

    fn catalogue(&self) -> Catalogue {
        Store::catalogue(self)
    }

    fn save_printout(&self, name: &str, page: &str) -> Result<PathBuf> {
        let folder = std::env::current_dir().context(say!("file-no-current-folder"))?;
        write_new_file(&folder, name, "html", page)
    }
}
