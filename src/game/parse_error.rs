//! Why some text is not a cell, a ship or a shot.

use super::{PlaceError, Shape};

/// Why some text is not a cell, a ship or a shot.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseError {
    /// The text is blank.
    #[error("no cell was given; write a row letter and a column number, such as B4")]
    Empty,
    /// The text is not in any notation for cells.
    #[error("\"{0}\" is not a cell; write a row letter and a column number, such as B4")]
    NotACell(String),
    /// A row or column is 0, or past the largest board.
    #[error("\"{0}\" is off the board; rows and columns count from A1 at the top left")]
    OutOfRange(String),
    /// Several cells were given where one was wanted.
    #[error("that is {0} cells; give one")]
    NotOneCell(usize),
    /// The cells of a ship leave a gap or turn a corner.
    #[error("those cells are not one unbroken line; give the two ends, such as B4-B6")]
    Broken,
    /// The ends of a ship are diagonal.
    #[error(transparent)]
    Placement(#[from] PlaceError),
    /// The text has no cell followed by a result.
    #[error("\"{0}\" is not a shot; write B4 miss, B4 hit or B6 sunk Cruiser B4-B6")]
    NotAShot(String),
    /// The rules have no ship of that name.
    #[error("\"{given}\" names no ship; these rules have {known}")]
    UnknownShip {
        /// What was written.
        given: String,
        /// The names in the rules.
        known: String,
    },
    /// The cells of a shaped ship repeat, or lie too far apart.
    #[error(
        "those cells are not a ship; give each once, within {side} rows and {side} columns",
        side = Shape::MAX_SIDE
    )]
    NotAShape,
    /// The weapon with this name is not followed by one cell.
    #[error("aim the {0} at one cell, such as {0} B4")]
    NotAnAim(String),
    /// The torpedo with this name is not followed by a cell on the edge and a heading from there.
    #[error("give the {0} a cell on the edge and a way in from there, such as {0} B1 right")]
    NotARun(String),
    /// The text is not a salvo with its totals.
    #[error(
        "\"{0}\" is not a salvo with its totals; \
         write B4 C7: miss, or B4 C7: Cruiser 1, Destroyer 1; sunk Destroyer"
    )]
    NotTotals(String),
}
