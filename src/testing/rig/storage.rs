//! The rig as a player's storage, in memory.

use super::Rig;
use crate::game::Rules;
use crate::history::{Archive, Summary, TrainingRecord};
use crate::model::Game;
use crate::preferences::{Catalogue, RulesChoice};
use crate::puzzle::Book;
use crate::runtime::Storage;
use anyhow::{anyhow, bail};
use jiff::Timestamp;
use std::path::PathBuf;

impl Storage for Rig {
    fn archive(&self) -> Archive {
        let gradings = self.gradings.lock().unwrap();
        let summary = |game: &Game| Summary {
            grading: gradings.get(&game.id).cloned(),
            ..Summary::of(game, game.started, 0)
        };
        Archive {
            games: self.saves.iter().map(summary).collect(),
            read_at: Timestamp::MAX,
            ..Archive::default()
        }
    }

    fn cache_archive(&self, archive: &Archive) {
        let graded = |game: &Summary| Some((game.id.clone(), game.grading.clone()?));
        *self.gradings.lock().unwrap() = archive.games.iter().filter_map(graded).collect();
    }

    fn training(&self) -> anyhow::Result<TrainingRecord> {
        Ok(self.training.clone())
    }

    fn puzzles(&self) -> anyhow::Result<Book> {
        Ok(self.puzzles.clone())
    }

    fn has_game(&self, id: &str) -> bool {
        self.game(id).is_ok()
    }

    fn game(&self, id: &str) -> anyhow::Result<Game> {
        let game = self.saves.iter().find(|game| game.id == id);
        game.cloned()
            .ok_or_else(|| anyhow!("no game is called {id}"))
    }

    fn rules(&self, source: &str) -> anyhow::Result<RulesChoice> {
        bail!("{source}: cannot be opened")
    }

    fn save_printout(&self, name: &str, _: &str) -> anyhow::Result<PathBuf> {
        Ok(format!("{name}.html").into())
    }

    fn save_rules(&self, rules: &Rules, _: &Rules) -> anyhow::Result<RulesChoice> {
        Ok(RulesChoice {
            source: "own.toml".into(),
            rules: rules.clone(),
        })
    }

    fn catalogue(&self) -> Catalogue {
        Catalogue::default()
    }
}
