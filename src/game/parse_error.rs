//! Why some text is not a cell, a ship or a shot.

use super::{Letters, PlaceError, Shape};
use crate::language::{gender_of, say};
use crate::text::excerpt;

/// Why some text is not a cell, a ship or a shot.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseError {
    /// The text is blank.
    #[error("{}", say!("error-no-cell", columns = Letters::are_on_columns()))]
    Empty,
    /// The text is not in any notation for cells.
    #[error("{}", say!("error-not-a-cell", text = .0, columns = Letters::are_on_columns()))]
    NotACell(String),
    /// A row or column is 0, or past the largest board.
    #[error("{}", say!("error-cell-out-of-range", text = .0))]
    OutOfRange(String),
    /// Several cells were given where one was wanted.
    #[error("{}", say!("error-not-one-cell", count = .0))]
    NotOneCell(usize),
    /// The cells of a ship leave a gap or turn a corner.
    #[error("{}", say!("error-broken-line"))]
    Broken,
    /// The ends of a ship are diagonal.
    #[error(transparent)]
    Placement(#[from] PlaceError),
    /// The text has no cell followed by a result.
    #[error("{}", say!("error-not-a-shot", text = .0))]
    NotAShot(String),
    /// The rules have no ship of that name.
    #[error("{}", say!("error-unknown-ship", given, known))]
    UnknownShip {
        /// What was written.
        given: String,
        /// The names in the rules.
        known: String,
    },
    /// The cells of a shaped ship repeat, or lie too far apart.
    #[error("{}", say!("error-not-a-shape", side = Shape::MAX_SIDE))]
    NotAShape,
    /// The weapon with this name is not followed by one cell.
    #[error("{}", say!("error-not-an-aim", weapon = .0, gender = gender_of(.0)))]
    NotAnAim(String),
    /// The torpedo with this name is not followed by a cell on the edge and a heading from there.
    #[error("{}", say!("error-not-a-torpedo-run", weapon = .0, gender = gender_of(.0), at = if Letters::are_on_columns() { "A2" } else { "B1" }))]
    NotARun(String),
    /// The text is not a salvo with its totals.
    #[error("{}", say!("error-not-totals", text = .0))]
    NotTotals(String),
}

impl ParseError {
    /// Quotes the line as it was typed, where it was put into English before it was read.
    pub(crate) fn quoting(self, typed: &str) -> Self {
        match self {
            Self::NotAShot(_) => Self::NotAShot(excerpt(typed)),
            Self::NotTotals(_) => Self::NotTotals(excerpt(typed)),
            other => other,
        }
    }
}
