//! The level that a player's recent games are most like, with luck taken out.

use super::Summary;
use crate::game::{Gameplay, Rules};
use crate::model::Level;
use serde::Serialize;
use strum::VariantArray;

/// The mean `shots_to_win` of each level, the weakest first, in games against the captain. The weaker
/// ones come out under their true means, as a lost game ends before its last and longest hunt.
/// Under the other presets the levels are too close to tell apart, or the shots depend on the
/// opponent's.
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
    /// With luck taken out.
    pub shots_to_win: f64,
    pub games: usize,
}

impl Rank {
    /// `games` count for the record, have the same gameplay, and are in the order played.
    pub fn of(games: &[&Summary]) -> Option<Self> {
        let scale = scale_for(&games.last()?.gameplay)?;
        let graded = games
            .iter()
            .rev()
            .filter_map(|game| Some((game.shots, game.grading.as_ref()?)));
        let mut count = 0;
        let mut shots = 0.0;
        let mut wasted = 0.0;
        let mut par = 0.0;
        for (fired, grading) in graded.filter(|&(fired, _)| fired > 0).take(MAX_GAMES) {
            count += 1;
            shots += fired as f64;
            wasted += grading.wasted;
            par = grading.par;
        }
        // A lost game is cut short, so the waste is taken as a share of the shots fired.
        let shots_to_win = par / (1.0 - (wasted / shots).min(MAX_WASTED_SHARE));
        let distance = |needed: f64| (needed - shots_to_win).abs();
        let levels = Level::VARIANTS.iter().copied().zip(scale);
        let (level, _) =
            levels.min_by(|one, other| distance(one.1).total_cmp(&distance(other.1)))?;
        (count >= MIN_GAMES).then_some(Self {
            level,
            shots_to_win,
            games: count,
        })
    }
}

fn scale_for(gameplay: &Gameplay) -> Option<[f64; 4]> {
    let plays_alike =
        |name: &str| Rules::preset(name).is_some_and(|rules| Gameplay::of(&rules) == *gameplay);
    let (_, scale) = SCALES.into_iter().find(|(name, _)| plays_alike(name))?;
    Some(scale)
}
