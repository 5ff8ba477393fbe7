//! A puzzle's lines in words.

use super::steps::piece;
use crate::puzzle::{Axis, Cells, Line, Position, Puzzle};
use crate::text::{capitalised, counted, joined};

pub fn line_in_words(line: Line, position: &Position) -> String {
    let cells = position.puzzle.cells_of(line);
    let total = position.puzzle.total(line);
    let list = |marked: Cells| match cells & marked {
        cells if cells.is_empty() => "none".into(),
        cells => joined(cells.iter(), ", "),
    };
    format!(
        "{}, total {}. Ship: {}. Not marked: {}.",
        capitalised(&line.to_string()),
        total.map_or("-".into(), |total| total.to_string()),
        list(position.marks.ship),
        list(position.unknown())
    )
}

/// How far the totals have got towards the cells of the fleet. They must not be beyond it.
pub fn sums(puzzle: &Puzzle) -> String {
    let fleet = puzzle.fleet.cell_count();
    match Axis::BOTH.map(|axis| puzzle.sum_of_shown(axis)) {
        [rows, columns] if rows == fleet && columns == fleet => "The totals add up.".into(),
        [rows, columns] => {
            format!("The rows have {rows} of {fleet} cells, and the columns {columns}.")
        }
    }
}

pub fn lengths_of_ships(puzzle: &Puzzle) -> String {
    format!(
        "The ships' lengths are {}.",
        joined(puzzle.fleet.ships(), ", ")
    )
}

/// A line for the totals of each axis, and one for each given cell.
pub fn clues(puzzle: &Puzzle) -> Vec<String> {
    let total = |line: Line| puzzle.total(line).map_or("-".into(), |it| it.to_string());
    let totals = Axis::BOTH.map(|axis| {
        let totals = joined(puzzle.lines_of(axis).map(total), " ");
        format!("The totals of the {axis}s are {totals}.")
    });
    let givens = puzzle.givens.iter();
    let givens = givens.map(|(at, &given)| format!("{at} is {}.", piece(given)));
    let count = format!("It has {}.", counted(givens.len(), "given cell"));
    totals.into_iter().chain([count]).chain(givens).collect()
}
