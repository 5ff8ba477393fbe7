//! Why a ship cannot go somewhere.

use super::{Coord, Ship, Size};
use crate::language::{gender_of, say};

/// Why a ship cannot go somewhere.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlaceError {
    /// The two ends share neither a row nor a column.
    #[error("{}", say!("error-diagonal", from = .0, to = .1))]
    Diagonal(Coord, Coord),
    /// An end is not on a board of this size.
    #[error("{}", say!("error-off-the-board", at = .0, last = .1.last()))]
    OutOfBounds(Coord, Size),
    /// The span, of this many cells, is shorter than the ship.
    #[error("{}", too_short(.0, *.1))]
    TooShort(Ship, usize),
    /// The span, of this many cells, is longer than the ship.
    #[error("{}", too_long(.0, *.1))]
    TooLong(Ship, usize),
    /// Another ship is in the way.
    #[error("{}", say!("error-overlap", ship = other, gender = gender_of(other), at))]
    Overlap {
        /// The other ship's name.
        other: String,
        /// A cell that both would cover.
        at: Coord,
    },
    /// The rules keep ships apart.
    #[error("{}", say!("error-touching", ship = other, gender = gender_of(other)))]
    Touching {
        /// The other ship's name.
        other: String,
    },
    /// The rules have no ship with this index.
    #[error("{}", say!("error-no-such-ship", number = .0))]
    NoSuchShip(usize),
    /// Ships stay where they are once a shot has landed.
    #[error("{}", say!("error-under-fire"))]
    UnderFire,
    /// The cells are not the ship's shape, however it is turned or mirrored.
    #[error("{}", wrong_shape(.0))]
    WrongShape(Ship),
    /// No ship lies on land.
    #[error("{}", say!("error-land", at = .0))]
    Land(Coord),
}

/// The ship's shape in the corner of a board: `A1+A2+B1`.
fn example(ship: &Ship) -> String {
    let cells = ship.shape().offsets();
    let cells = cells.filter_map(|(row, column)| Coord::new(row, column));
    crate::text::joined(cells, "+")
}

fn too_short(ship: &Ship, given: usize) -> String {
    say!(
        "error-too-short",
        ship = ship.name(),
        gender = gender_of(ship.name()),
        length = ship.length(),
        given
    )
}

fn too_long(ship: &Ship, given: usize) -> String {
    say!(
        "error-too-long",
        ship = ship.name(),
        gender = gender_of(ship.name()),
        length = ship.length(),
        given
    )
}

fn wrong_shape(ship: &Ship) -> String {
    say!(
        "error-wrong-shape",
        ship = ship.name(),
        gender = gender_of(ship.name()),
        example = example(ship)
    )
}
