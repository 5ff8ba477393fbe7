//! The level that a player's recent games are most like, with luck taken out.

use super::{Grading, Summary};
use crate::game::{Gameplay, Rules};
use crate::model::Level;
use serde::Serialize;
use strum::VariantArray;

/// For each preset that has ranks, the mean `shots_to_win` of each level against the captain, the
/// weakest first. The weaker levels come out under their true means, as a lost game ends before its
/// last and longest hunt. Under other presets the levels are too close to tell apart, or the shots
/// depend on the opponent's.
const SCALES: [(&str, [f64; 4]); 3] = [
    ("classic", [65.7, 55.7, 50.7, 44.1]),
    ("tabletop", [65.7, 55.7, 50.7, 44.1]),
    ("patrol", [61.3, 51.3, 46.2, 40.8]),
];
const MIN_GAMES: usize = 3;
const MAX_GAMES: usize = 10;
/// Firing at random wastes a little over half of its shots.
const MAX_WASTED_SHARE: f64 = 0.6;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Rank {
    pub level: Level,
    /// The shots that the player needs to win, with luck taken out.
    pub shots_to_win: f64,
    pub games: usize,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Ranking {
    /// These rules have no ranks.
    #[default]
    Unranked,
    GamesToGo(usize),
    Ranked(Rank),
}

impl Ranking {
    /// Ranks a player. `games` must count for the record, have the same gameplay, and be in the
    /// order played. A game that was given up is skipped, as it says too little of its player.
    pub fn of(games: &[&Summary]) -> Self {
        let Some(scale) = games.last().and_then(|game| scale_for(&game.gameplay)) else {
            return Self::Unranked;
        };
        let fought_out = games
            .iter()
            .rev()
            .filter(|game| game.is_fought_out && game.shots > 0);
        let graded: Vec<(usize, &Grading)> = fought_out
            .filter_map(|game| Some((game.shots, game.grading.as_ref()?)))
            .take(MAX_GAMES)
            .collect();
        if graded.len() < MIN_GAMES {
            return Self::GamesToGo(MIN_GAMES - graded.len());
        }
        let shots: usize = graded.iter().map(|(shots, _)| shots).sum();
        let wasted: f64 = graded.iter().map(|(_, grading)| grading.wasted).sum();
        // A lost game is cut short, so the waste is taken as a share of the shots fired.
        let shots_to_win = graded[0].1.par / (1.0 - (wasted / shots as f64).min(MAX_WASTED_SHARE));
        let distance = |needed: f64| (needed - shots_to_win).abs();
        let levels = Level::VARIANTS.iter().copied().zip(scale);
        let nearest = levels.min_by(|one, other| distance(one.1).total_cmp(&distance(other.1)));
        nearest.map_or(Self::Unranked, |(level, _)| {
            Self::Ranked(Rank {
                level,
                shots_to_win,
                games: graded.len(),
            })
        })
    }
}

fn scale_for(gameplay: &Gameplay) -> Option<[f64; 4]> {
    let plays_alike =
        |name: &str| Rules::preset(name).is_some_and(|rules| Gameplay::of(&rules) == *gameplay);
    let (_, scale) = SCALES.into_iter().find(|(name, _)| plays_alike(name))?;
    Some(scale)
}
