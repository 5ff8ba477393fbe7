//! What a mission that teaches has to explain next. It follows from the board alone.

use crate::game::{Board, Chart, Mark};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    Place,
    Rotate,
    Fire,
    SpreadOut,
    TryBeside,
    FollowTheLine,
    FindTheNext,
}

impl Lesson {
    /// The lesson during placing, or `None` once every ship is placed.
    pub fn while_placing(board: &Board) -> Option<Self> {
        board.unplaced().next()?;
        Some(match board.placed().next() {
            None => Self::Place,
            Some(_) => Self::Rotate,
        })
    }

    pub fn while_aiming(chart: &Chart) -> Self {
        match (chart.shots().last(), chart.cells_marked(Mark::Hit).count()) {
            (None, _) => Self::Fire,
            (Some(last), 0) if last.is_hit() => Self::FindTheNext,
            (Some(_), 0) => Self::SpreadOut,
            (Some(_), 1) => Self::TryBeside,
            (Some(_), _) => Self::FollowTheLine,
        }
    }
}
