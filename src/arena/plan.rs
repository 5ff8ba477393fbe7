//! What the arena is to play.

use crate::ai::FleetStyle;
use crate::game::Rules;
use std::time::Duration;

pub struct Schedule {
    pub rules: Rules,
    /// The preset or file that bots are told.
    pub rules_source: String,
    pub format: Format,
    /// For each player.
    pub games: usize,
    /// A player may learn within a match, and starts afresh in the next.
    pub games_per_match: usize,
    pub seed: u64,
    /// Whether to work out each game's luck, which takes as long as the admiral's play.
    pub measures_luck: bool,
    /// For each answer of a bot.
    pub timeout: Duration,
    /// `None` for one a core.
    pub threads: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    /// Each player shoots alone, at the same fleets in this style.
    Solo(FleetStyle),
    /// Two players place their own fleets and shoot at each other's.
    Versus,
}
