//! Why some text is no puzzle, and the checks that all three forms share.

use crate::language::say;
use crate::puzzle::cells::{Axis, Line, MAX_SIDE};
use crate::puzzle::clues::{BadTotals, Given, Puzzle};
use crate::puzzle::fleet::ShipCounts;
use crate::text::excerpt;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ReadError(String);

impl ReadError {
    pub(super) fn new(message: impl Into<String>) -> Self {
        Self(message.into())
    }
}

/// What a number is for.
#[derive(Clone, Copy)]
pub enum Quantity {
    Width,
    Height,
    LongestShip,
    ShipsOfALength,
    Ships,
    Length,
    Total,
    TotalOf(Line),
}

impl Quantity {
    fn is_no_number(self, text: &str) -> ReadError {
        let text = excerpt(text);
        ReadError::new(match self {
            Self::Width => say!("grid-bad-width", text),
            Self::Height => say!("grid-bad-height", text),
            Self::LongestShip => say!("grid-bad-longest-ship", text),
            Self::ShipsOfALength => say!("grid-bad-ships-of-a-length", text),
            Self::Ships => say!("grid-bad-count-of-ships", text),
            Self::Length => say!("grid-bad-length", text),
            Self::Total => say!("grid-bad-total", text),
            Self::TotalOf(line) => say!(
                "grid-bad-total-of-line",
                axis = line.axis,
                label = line.label(),
                text
            ),
        })
    }
}

pub fn number(text: &str, quantity: Quantity) -> Result<usize, ReadError> {
    let is_digits = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    if !is_digits {
        return Err(quantity.is_no_number(text));
    }
    // A number that overflows is refused later, by the caller that knows its limit.
    Ok(text.parse().unwrap_or(usize::MAX))
}

pub fn blank_puzzle(width: usize, height: usize) -> Result<Puzzle, ReadError> {
    Puzzle::blank(width, height).ok_or_else(|| {
        ReadError::new(match width.min(height) {
            0 => say!("grid-has-no-cells", limit = MAX_SIDE),
            _ => say!("grid-is-too-large", limit = MAX_SIDE),
        })
    })
}

pub fn fleet_of(lengths: impl IntoIterator<Item = usize>) -> Result<ShipCounts, ReadError> {
    ShipCounts::of_lengths(lengths).ok_or_else(bad_fleet)
}

/// The lengths of the ships, with anything but a letter between them. The word "fleet" is passed over.
pub fn read_fleet(line: &str) -> Result<ShipCounts, ReadError> {
    let words = line.split(|it: char| !it.is_alphanumeric());
    let lengths = words.filter(|word| !word.is_empty() && !word.eq_ignore_ascii_case("fleet"));
    fleet_of(
        lengths
            .map(|word| number(word, Quantity::Length))
            .collect::<Result<Vec<usize>, _>>()?,
    )
}

pub fn bad_fleet() -> ReadError {
    ReadError::new(say!(
        "grid-bad-fleet",
        longest = MAX_SIDE,
        most = ShipCounts::MAX_OF_A_LENGTH
    ))
}

pub fn set_total(puzzle: &mut Puzzle, line: Line, total: usize) -> Result<(), ReadError> {
    let too_large = || {
        ReadError::new(say!(
            "grid-total-is-far-too-large",
            axis = line.axis,
            label = line.label()
        ))
    };
    puzzle.totals[line] = Some(total.try_into().map_err(|_| too_large())?);
    Ok(())
}

/// The columns and then the rows, which is their order in an ID and in a link.
pub fn lines_as_written(puzzle: &Puzzle) -> Vec<Line> {
    puzzle
        .lines_of(Axis::Column)
        .chain(puzzle.lines_of(Axis::Row))
        .collect()
}

/// Sets a given. `index` counts the cells row by row.
pub fn give(puzzle: &mut Puzzle, index: usize, given: Given) -> Result<(), ReadError> {
    if index >= puzzle.width() * puzzle.height() {
        return Err(too_many_cells(puzzle));
    }
    let at = Axis::Row
        .line(index / puzzle.width())
        .cell(index % puzzle.width());
    puzzle.givens.insert(at, given);
    Ok(())
}

pub fn too_many_cells(puzzle: &Puzzle) -> ReadError {
    ReadError::new(say!(
        "grid-too-many-cells",
        width = puzzle.width(),
        height = puzzle.height()
    ))
}

/// The usual fleet with as many cells as the totals add up to, for a puzzle that names no fleet.
/// `is_address` chooses the advice in an error.
pub fn usual_fleet(puzzle: &Puzzle, is_address: bool) -> Result<ShipCounts, ReadError> {
    let sum = match Axis::BOTH.map(|axis| puzzle.sum_of(axis)) {
        [Some(rows), Some(columns)] if rows != columns => {
            return Err(ReadError::new(
                BadTotals::Unequal { rows, columns }.to_string(),
            ));
        }
        [Some(sum), _] | [_, Some(sum)] => sum,
        [None, None] => {
            return Err(ReadError::new(say!("grid-fleet-is-unknown", is_address)));
        }
    };
    ShipCounts::usual_with_cells(sum)
        .ok_or_else(|| ReadError::new(say!("grid-fleet-is-unusual", sum, is_address)))
}
