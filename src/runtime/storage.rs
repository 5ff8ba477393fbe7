//! What background work reads and writes. The program has it on the disk, and tests in memory.

use crate::game::Rules;
use crate::history::{Archive, TrainingRecord};
use crate::model::Game;
use crate::preferences::{Catalogue, RulesChoice};
use crate::store::Store;
use anyhow::Result;

pub trait Storage: Sync {
    fn archive(&self) -> Archive;
    /// Keeps gradings that have been worked out, for the next call of [`Self::archive`].
    fn cache_archive(&self, archive: &Archive);
    fn has_game(&self, id: &str) -> bool;
    fn game(&self, id: &str) -> Result<Game>;
    fn training(&self) -> Result<TrainingRecord>;
    fn rules(&self, source: &str) -> Result<RulesChoice>;
    fn save_rules(&self, rules: &Rules, replacing: &Rules) -> Result<RulesChoice>;
    fn catalogue(&self) -> Catalogue;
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

    fn rules(&self, source: &str) -> Result<RulesChoice> {
        Store::rules(self, source)
    }

    fn save_rules(&self, rules: &Rules, replacing: &Rules) -> Result<RulesChoice> {
        Store::save_rules(self, rules, replacing)
    }

    fn catalogue(&self) -> Catalogue {
        Store::catalogue(self)
    }
}
