//! What the coach has to say when a game ends.

use super::{DailyRecord, Grading, PairRecord, Ranking, Stars};
use crate::game::{Grid, Side};
use crate::model::Habit;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Debrief {
    /// A grading for each person at this keyboard.
    pub gradings: Vec<(Side, Grading)>,
    /// [`Side::One`]'s chance of winning before any shot, and then after each.
    pub win_chances: Vec<f64>,
    /// The shots of the best win so far, if this game has beaten it.
    pub best_beaten: Option<usize>,
    /// Whether this is the player's first win against the computer's level.
    pub is_first_win: bool,
    pub ranking: Ranking,
    /// What the player could gain most from, in a game with one player at this keyboard.
    pub weakness: Option<Weakness>,
    pub admiral: Option<Foreknowledge>,
    /// The record of two people at one keyboard, this game included.
    pub pair: Option<PairRecord>,
    /// The record of dailies with this result in it, if the game was a daily.
    pub dailies: Option<DailyRecord>,
    /// The stars that this try earned, if the game was a mission.
    pub stars: Option<Stars>,
}

/// A kind of mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weakness {
    FiringWhereNothingFits,
    LeavingShipsUnfinished,
    FollowingHitsTheWrongWay,
    FiringInCrampedWater,
}

/// What the admiral knew before its first shot.
#[derive(Clone, Debug, PartialEq)]
pub struct Foreknowledge {
    pub memory: Memory,
    /// The chance that the admiral gave each cell of holding a ship.
    pub expected: Grid<f64>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Memory {
    /// The admiral had no earlier game to go by.
    Nothing,
    /// The habits that the admiral had noticed, which may be none.
    Habits(Vec<Habit>),
    ThisFleet {
        was_last_game: bool,
        was_tried_first: bool,
    },
}

impl Memory {
    pub fn has_learned(&self) -> bool {
        match self {
            Self::Nothing => false,
            Self::Habits(habits) => !habits.is_empty(),
            Self::ThisFleet { .. } => true,
        }
    }
}
