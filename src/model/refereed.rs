//! What a game on a server has beyond its shots.

use serde::{Deserialize, Serialize};

/// Each pair is by side.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Refereed {
    /// Before the game and after it. An unrated game has neither.
    pub ratings: Option<[f64; 2]>,
    pub new_ratings: Option<[f64; 2]>,
    pub has_placed: [bool; 2],
    pub has_used_odds: [bool; 2],
    pub stoppage: Option<Stoppage>,
    #[serde(skip)]
    pub standpoint: Standpoint,
}

impl Refereed {
    pub fn is_rated(&self) -> bool {
        self.ratings.is_some()
    }
}

/// Why the referee ended a game. Where there is a loser, they are the game's `resigned`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stoppage {
    OutOfTime,
    StayedAway,
    CalledOff,
}

/// Whose view of the game this is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Standpoint {
    #[default]
    Player,
    /// A player whose move has gone to the referee.
    AwaitingAnswer,
    Spectator,
}
