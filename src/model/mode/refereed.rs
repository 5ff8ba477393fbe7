//! What a game on a server has beyond its shots.

use crate::game::BySide;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Refereed {
    /// Before the game and after it. An unrated game has neither.
    pub ratings: Option<BySide<f64>>,
    pub new_ratings: Option<BySide<f64>>,
    pub has_placed: BySide<bool>,
    pub has_used_odds: BySide<bool>,
    pub stoppage: Option<Stoppage>,
    /// What a bot did to forfeit the game, such as "made an illegal move".
    pub fault: Option<String>,
    /// Whether the two hunts are played one after the other.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_by_post: bool,
    /// The name of the tournament that it counts in.
    pub tournament: Option<String>,
    /// Whether this copy of the game is a spectator's.
    #[serde(skip)]
    pub is_spectated: bool,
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
