//! Why a ship cannot go somewhere.

use super::{Coord, Ship, Size};
use crate::text::counted;

/// Why a ship cannot go somewhere.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlaceError {
    /// The two ends share neither a row nor a column.
    #[error("{0} to {1} is diagonal; a ship lies along one row or one column")]
    Diagonal(Coord, Coord),
    /// An end is not on a board of this size.
    #[error("{0} is off the board, which runs from A1 to {last}", last = .1.last())]
    OutOfBounds(Coord, Size),
    /// The span, of this many cells, is shorter than the ship.
    #[error("that is too short: the {}, not {}", needs(.0), .1)]
    TooShort(Ship, usize),
    /// The span, of this many cells, is longer than the ship.
    #[error("that is too long: the {}, not {}", needs(.0), .1)]
    TooLong(Ship, usize),
    /// Another ship is in the way.
    #[error("that lies on top of the {other} at {at}")]
    Overlap {
        /// The other ship's name.
        other: String,
        /// A cell that both would cover.
        at: Coord,
    },
    /// The rules keep ships apart.
    #[error("that touches the {other}; these rules keep ships apart")]
    Touching {
        /// The other ship's name.
        other: String,
    },
    /// The rules have no ship with this index.
    #[error("the fleet has no ship number {0}")]
    NoSuchShip(usize),
    /// Ships stay where they are once a shot has landed.
    #[error("ships cannot move once the firing has begun")]
    UnderFire,
    /// The cells are not the ship's shape, however it is turned or mirrored.
    #[error("that is not the shape of the {}, which could be {}", .0.name(), example(.0))]
    WrongShape(Ship),
    /// No ship lies on land.
    #[error("{0} is land")]
    Land(Coord),
}

/// The ship's shape in the corner of a board: `A1+A2+B1`.
fn example(ship: &Ship) -> String {
    let cells = ship.shape().offsets();
    let cells = cells.filter_map(|(row, column)| Coord::new(row, column));
    crate::text::joined(cells, "+")
}

/// `Cruiser needs 3 cells`
fn needs(ship: &Ship) -> String {
    format!("{} needs {}", ship.name(), counted(ship.length(), "cell"))
}
