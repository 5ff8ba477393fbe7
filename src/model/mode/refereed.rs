//! What a game on a server has beyond its shots.

use crate::game::BySide;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Refereed {
    /// The players' ratings before the game and after it. An unrated game has neither.
    pub ratings: Option<BySide<f64>>,
    pub new_ratings: Option<BySide<f64>>,
    pub has_placed: BySide<bool>,
    pub has_used_odds: BySide<bool>,
    pub stoppage: Option<Stoppage>,
    /// What a bot did to forfeit the game, such as "made an illegal move".
    pub fault: Option<String>,
    #[serde(
        rename = "is_by_post",
        default,
        skip_serializing_if = "Schedule::is_live"
    )]
    pub schedule: Schedule,
    /// The name of the tournament that the game counts in.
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

/// When the two sides of a game play. A saved game holds it as `true` for a game by post.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "bool", into = "bool")]
pub enum Schedule {
    /// The sides take turns.
    #[default]
    Live,
    /// Each side's whole hunt is played at one sitting, and the second may be days later.
    ByPost,
}

impl Schedule {
    fn is_live(&self) -> bool {
        *self == Self::Live
    }
}

impl From<bool> for Schedule {
    fn from(is_by_post: bool) -> Self {
        if is_by_post { Self::ByPost } else { Self::Live }
    }
}

impl From<Schedule> for bool {
    fn from(schedule: Schedule) -> Self {
        schedule == Schedule::ByPost
    }
}

/// Why the referee ended a game. The loser, if there is one, is stored in `Game::resigned`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stoppage {
    OutOfTime,
    StayedAway,
    CalledOff,
}
