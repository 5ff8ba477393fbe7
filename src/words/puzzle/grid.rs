//! A puzzle's lines in words.

use super::steps::cell_is;
use crate::language::say;
use crate::puzzle::{Axis, Cells, Line, Position, Puzzle};
use crate::text::{joined, sentence, with_commas};

pub fn line_in_words(line: Line, position: &Position) -> String {
    let cells = position.puzzle.cells_of(line);
    let total = position.puzzle.total(line);
    let list = |marked: Cells| match cells & marked {
        cells if cells.is_empty() => say!("grid-no-cells").into(),
        cells => with_commas(cells.iter()),
    };
    say!(
        "grid-line-in-words",
        axis = line.axis,
        label = line.label(),
        total = total.map_or("-".into(), |total| total.to_string()),
        ship = list(position.marks.ship),
        unmarked = list(position.unknown())
    )
}

/// How far the totals have got towards the cells of the fleet. They must not be beyond it.
pub fn sums(puzzle: &Puzzle) -> String {
    let fleet = puzzle.fleet.cell_count();
    match Axis::BOTH.map(|axis| puzzle.sum_of_shown(axis)) {
        [rows, columns] if rows == fleet && columns == fleet => say!("grid-totals-add-up").into(),
        [rows, columns] => {
            say!("grid-totals-so-far", rows, columns, fleet)
        }
    }
}

pub fn lengths_of_ships(puzzle: &Puzzle) -> String {
    say!(
        "grid-lengths-of-ships",
        lengths = with_commas(puzzle.fleet.ships())
    )
}

/// A line for the totals of each axis, and one for each given cell.
pub fn clues(puzzle: &Puzzle) -> Vec<String> {
    let total = |line: Line| puzzle.total(line).map_or("-".into(), |it| it.to_string());
    let totals = Axis::BOTH.map(|axis| {
        let totals = joined(puzzle.lines_of(axis).map(total), " ");
        say!("grid-totals", axis, totals)
    });
    let count = say!("grid-count-of-givens", count = puzzle.givens.len());
    totals
        .into_iter()
        .chain([count])
        .chain(givens(puzzle))
        .collect()
}

/// A sentence for each given cell.
pub fn givens(puzzle: &Puzzle) -> impl Iterator<Item = String> {
    let givens = puzzle.givens.iter();
    givens.map(|(&at, &given)| sentence(cell_is(at, given)))
}
