//! Why some text is no puzzle, and the checks that all three forms share.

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

/// `what` is what the number is for, such as "the width".
pub fn number(text: &str, what: &str) -> Result<usize, ReadError> {
    let is_digits = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    if !is_digits {
        return Err(ReadError::new(format!(
            "{what} should be a number, and is \"{}\"",
            excerpt(text)
        )));
    }
    // One with too many digits is refused by whoever knows its limit.
    Ok(text.parse().unwrap_or(usize::MAX))
}

pub fn blank_puzzle(width: usize, height: usize) -> Result<Puzzle, ReadError> {
    Puzzle::blank(width, height).ok_or_else(|| {
        let cause = if width.min(height) == 0 {
            "has no cells"
        } else {
            "is too large"
        };
        ReadError::new(format!(
            "this grid {cause}; the limit is {MAX_SIDE}x{MAX_SIDE}"
        ))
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
            .map(|word| number(word, "a ship's length"))
            .collect::<Result<Vec<usize>, _>>()?,
    )
}

pub fn bad_fleet() -> ReadError {
    ReadError::new(format!(
        "a fleet has ships of 1 to {MAX_SIDE} cells, at least one and at most {} of a length",
        ShipCounts::MAX_OF_A_LENGTH
    ))
}

pub fn set_total(puzzle: &mut Puzzle, line: Line, total: usize) -> Result<(), ReadError> {
    let too_large = || ReadError::new(format!("the total of {line} is more cells than it has"));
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

/// `index` counts the cells row by row.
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
    ReadError::new(format!(
        "it has more cells than a grid of {}x{}",
        puzzle.width(),
        puzzle.height()
    ))
}

/// For a puzzle that names no fleet: the usual one with as many cells as the totals add up to.
pub fn usual_fleet(puzzle: &Puzzle, advice: &str) -> Result<ShipCounts, ReadError> {
    let sum = match Axis::BOTH.map(|axis| puzzle.sum_of(axis)) {
        [Some(rows), Some(columns)] if rows != columns => {
            return Err(ReadError::new(
                BadTotals::Unequal { rows, columns }.to_string(),
            ));
        }
        [Some(sum), _] | [_, Some(sum)] => sum,
        [None, None] => {
            return Err(ReadError::new(format!(
                "with hidden totals the fleet is not known; {advice}"
            )));
        }
    };
    ShipCounts::usual_with_cells(sum).ok_or_else(|| {
        ReadError::new(format!("the totals add up to {sum}, and a usual fleet has 10, 20 or 35 cells; check them, or {advice}"))
    })
}
