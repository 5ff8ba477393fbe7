//! Why a move is refused.

use super::{Coord, Size};
use crate::language::{gender_of, say};

/// Why a shot was refused. A refused shot changes nothing and costs no turn.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ShotError {
    /// The cell is not on a board of this size.
    #[error("{}", say!("error-off-the-board", at = .0, last = .1.last()))]
    OutOfBounds(Coord, Size),
    /// The cell has been fired at, earlier or in the same salvo.
    #[error("{}", say!("error-already-fired-at", at = .0))]
    Repeated(Coord),
    /// The move has the wrong number of shots.
    #[error("{}", say!("error-wrong-number-of-shots", allowed, given))]
    WrongCount {
        /// The number that the rules give.
        allowed: usize,
        /// The number fired.
        given: usize,
    },
    /// A fleet has already been sunk.
    #[error("{}", say!("error-game-over"))]
    GameOver,
    /// The result line contradicts the rules or earlier results, for the reason given.
    #[error("{}", say!("error-impossible-result", result = .0, reason = .1))]
    Impossible(String, &'static str),
    /// No shot is spent on land.
    #[error("{}", say!("error-land", at = .0))]
    Land(Coord),
    /// The weapon with this name has no use left.
    #[error("{}", say!("error-weapon-spent", weapon = .0, gender = gender_of(.0)))]
    WeaponSpent(String),
    /// The weapon was tied to a ship that has sunk.
    #[error(
        "{}",
        say!(
            "error-weapon-lost",
            weapon,
            gender = gender_of(weapon),
            ship,
            ship_gender = gender_of(ship)
        )
    )]
    WeaponLost {
        /// The weapon's name.
        weapon: String,
        /// The ship's name.
        ship: String,
    },
    /// The weapon with this name is aimed where it has no open cell.
    #[error("{}", say!("error-nothing-in-reach", weapon = .0, gender = gender_of(.0)))]
    NothingInReach(String),
    /// The results are not those of the move that was made.
    #[error("{}", say!("error-results-for-other-cells"))]
    OtherCells,
}
