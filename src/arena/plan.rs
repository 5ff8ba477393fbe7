//! What the arena is to play.

use crate::ai::FleetStyle;
use crate::game::Rules;
use std::time::Duration;

pub struct Schedule {
    pub rules: Rules,
    /// The preset or rules file that bots are told to play by.
    pub rules_source: String,
    pub format: Format,
    /// How many games each player plays.
    pub games: usize,
    /// A player may learn within a match, and starts afresh in the next.
    pub games_per_match: usize,
    pub seed: u64,
    /// Whether to work out each game's luck, which takes as long as the admiral's play.
    pub measures_luck: bool,
    /// How long a bot has for each answer.
    pub timeout: Duration,
    /// How many threads to use, or `None` for one on each core.
    pub threads: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    /// Each player shoots alone, at the same fleets in this style.
    Solo(FleetStyle),
    /// Two players place their own fleets and shoot at each other's.
    Versus,
}
