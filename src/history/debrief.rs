//! What the coach has to say when a game ends.

use super::{DailyRecord, Grading, PairRecord, Rank, Stars};
use crate::game::{Grid, Side};

#[derive(Clone, Debug, PartialEq)]
pub struct Debrief {
    /// For each person at this keyboard.
    pub gradings: Vec<(Side, Grading)>,
    /// [`Side::One`]'s, before any shot and then after each.
    pub win_chances: Vec<f64>,
    /// The shots of the best win so far, if this game has beaten it.
    pub best_beaten: Option<usize>,
    pub rank: Option<Rank>,
    /// In shots, the player's fleet against a random one; zero if they cannot be told apart.
    pub harder_to_find_by: Option<f64>,
    pub admiral: Option<Foreknowledge>,
    /// The record of two people at one keyboard, this game included.
    pub pair: Option<PairRecord>,
    /// After a daily, with its result.
    pub dailies: Option<DailyRecord>,
    /// After a mission, those of this try.
    pub stars: Option<Stars>,
}

/// What the admiral knew before its first shot.
#[derive(Clone, Debug, PartialEq)]
pub struct Foreknowledge {
    pub memory: Memory,
    /// Its chance of a ship on each cell.
    pub expected: Grid<f64>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Memory {
    /// It had no earlier game to go by.
    Nothing,
    /// The habits that it had noticed, which may be none.
    Habits(Vec<&'static str>),
    ThisFleet {
        was_last_game: bool,
        was_tried_first: bool,
    },
}
