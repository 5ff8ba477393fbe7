//! Who plays a refereed game, and on what terms.

use super::{AccountId, TournamentId};
use crate::game::{BySide, Side};
use crate::model::{Schedule, TimeControl};
use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

/// Who plays a refereed game, and how.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pairing {
    /// The account on each side.
    pub seats: [AccountId; 2],
    pub is_public: bool,
    pub timing: Timing,
    pub tournament: Option<TournamentId>,
    pub sitting: Sitting,
}

/// What two players share beyond the game itself.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Sitting {
    /// The games that each won earlier in this run of rematches.
    pub earlier_wins: BySide<usize>,
    pub wants_rematch: BySide<bool>,
    /// Whether each has chosen to get up. A player who has only lost their connection keeps their seat.
    pub has_left: BySide<bool>,
    /// The word of the room that they met in. Its host has the first seat.
    pub room: Option<String>,
    /// Whether the game is one by post that was left in the queue.
    pub is_from_queue: bool,
    /// No clock runs until both have been at the table together.
    pub awaits_meeting: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Timing {
    Live(TimeControl),
    /// Each part has so many days, and the one being played must be done by the deadline.
    Post {
        days: u8,
        deadline: Timestamp,
    },
}

impl Timing {
    pub fn schedule(self) -> Schedule {
        match self {
            Self::Live(_) => Schedule::Live,
            Self::Post { .. } => Schedule::ByPost,
        }
    }

    pub fn time_for_a_part(days: u8) -> SignedDuration {
        SignedDuration::from_hours(24 * i64::from(days))
    }
}

impl Pairing {
    pub fn account_at(&self, side: Side) -> AccountId {
        self.seats[side as usize]
    }

    pub fn allows_rematch(&self) -> bool {
        let has_both = Side::BOTH.iter().all(|&side| !self.sitting.has_left[side]);
        has_both && matches!(self.timing, Timing::Live(_)) && self.tournament.is_none()
    }
}
