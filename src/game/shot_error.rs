//! Why a move is refused.

use super::{Coord, Size};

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
    /// The result line contradicts the rules or earlier results, for the reason given.
    #[error("\"{0}\" is impossible: {1}")]
    Impossible(String, &'static str),
    /// No shot is spent on land.
    #[error("{0} is land")]
    Land(Coord),
    /// The weapon with this name has no use left.
    #[error("there is no {0} left")]
    WeaponSpent(String),
    /// The weapon was tied to a ship that has sunk.
    #[error("the {weapon} went down with the {ship}")]
    WeaponLost {
        /// Its name.
        weapon: String,
        /// The ship's name.
        ship: String,
    },
    /// The weapon with this name is aimed where it has no open cell.
    #[error("the {0} would reach no open cell there")]
    NothingInReach(String),
    /// The results are not those of the move that was made.
    #[error("the results are for other cells than were fired at")]
    OtherCells,
}
