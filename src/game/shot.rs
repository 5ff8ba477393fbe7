//! A shot and what came of it.

use super::{Coord, Size, Span};
use std::fmt;

/// What the shooter is told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Open water.
    Miss,
    /// A ship that is still afloat.
    Hit,
    /// The last whole cell of a ship.
    Sunk {
        /// The ship's name.
        name: String,
        /// Where it lay, if the rules show that.
        span: Option<Span>,
    },
}

/// A shot with its result, written `B4 miss`, `B4 hit` or `B6 sunk Cruiser B4-B6`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shot {
    /// The cell fired at.
    pub at: Coord,
    /// The result.
    pub outcome: Outcome,
}

impl Shot {
    pub(crate) fn is_hit(&self) -> bool {
        self.outcome != Outcome::Miss
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Miss => f.write_str("miss"),
            Self::Hit => f.write_str("hit"),
            Self::Sunk { name, span: None } => write!(f, "sunk {name}"),
            Self::Sunk {
                name,
                span: Some(span),
            } => write!(f, "sunk {name} {span}"),
        }
    }
}

impl fmt::Display for Shot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.at, self.outcome)
    }
}

/// Why a shot was refused. A refused shot changes nothing and costs no turn.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ShotError {
    /// The cell is not on a board of this size.
    #[error("{0} is off the board, which runs from A1 to {last}", last = .1.last())]
    OutOfBounds(Coord, Size),
    /// The cell has been fired at, earlier or in the same salvo.
    #[error("{0} has already been fired at")]
    Repeated(Coord),
    /// The turn has another number of shots.
    #[error("this turn has {}, not {given}", crate::text::counted(*.allowed, "shot"))]
    WrongCount {
        /// The number that the rules give.
        allowed: usize,
        /// The number fired.
        given: usize,
    },
    /// A fleet has already been sunk.
    #[error("the game is over")]
    GameOver,
    /// The result contradicts the rules or earlier results, for the reason given.
    #[error("\"{0}\" is impossible: {1}")]
    Impossible(Shot, &'static str),
}
