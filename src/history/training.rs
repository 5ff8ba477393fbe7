//! How far a player has come in training, and which of their mistakes are still to put right.

use super::Archive;
use serde::{Deserialize, Serialize};

/// Mistakes from games before these are not brought back.
const RECENT_GAMES: usize = 100;
/// The most corrected mistakes that are remembered. The recent games cannot hold nearly this many.
const MAX_CORRECTED: usize = 2000;

/// A shot of a stored game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StoredShot {
    pub game: String,
    /// The shot's number, from 1 as in the review.
    pub shot: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solved {
    Generated,
    Mistake(StoredShot),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TrainingRecord {
    /// How many generated positions have been solved.
    pub solved: usize,
    /// The mistakes that have been put right, the oldest first.
    pub corrected: Vec<StoredShot>,
}

impl TrainingRecord {
    pub fn add(&mut self, solved: Solved) {
        match solved {
            Solved::Generated => self.solved = self.solved.saturating_add(1),
            Solved::Mistake(shot) => {
                self.corrected.retain(|known| *known != shot);
                self.corrected.push(shot);
                let excess = self.corrected.len().saturating_sub(MAX_CORRECTED);
                self.corrected.drain(..excess);
            }
        }
    }

    /// The worst mistakes of the graded games that are not corrected yet, the newest game's first.
    pub fn open_mistakes(&self, archive: &Archive) -> Vec<StoredShot> {
        let mut open: Vec<StoredShot> = Vec::new();
        for game in archive.games.iter().rev().take(RECENT_GAMES) {
            let mistakes = game
                .grading
                .iter()
                .flat_map(|grading| &grading.worst_mistakes);
            open.extend(mistakes.map(|index| StoredShot {
                game: game.id.clone(),
                shot: index.saturating_add(1),
            }));
        }
        open.retain(|shot| !self.corrected.contains(shot));
        open
    }
}
