//! A puzzle's grid as text, and its lines in words.

use crate::puzzle::{Axis, Cells, Line, Position, Puzzle, symbol_in_grid};
use crate::text::{capitalised, joined};

fn total_of(line: Line, puzzle: &Puzzle) -> String {
    puzzle
        .total(line)
        .map_or("-".into(), |total| total.to_string())
}

pub fn grid(position: &Position) -> String {
    let puzzle = position.puzzle;
    let across = |texts: Vec<String>| {
        texts
            .iter()
            .map(|text| format!("{text:>3}"))
            .collect::<String>()
    };
    let columns = puzzle.lines_of(Axis::Column);
    let mut lines = vec![format!(
        " {}",
        across(columns.clone().map(Line::label).collect())
    )];
    for row in puzzle.lines_of(Axis::Row) {
        let symbols = puzzle
            .cells_of(row)
            .iter()
            .map(|at| symbol_in_grid(position.shape_at(at)).to_string());
        lines.push(row.label() + &across(symbols.chain([total_of(row, puzzle)]).collect()));
    }
    lines.push(format!(
        " {}",
        across(columns.map(|column| total_of(column, puzzle)).collect())
    ));
    lines.join("\n")
}

pub fn line_in_words(line: Line, position: &Position) -> String {
    let cells = position.puzzle.cells_of(line);
    let list = |marked: Cells| match cells & marked {
        cells if cells.is_empty() => "none".into(),
        cells => joined(cells.iter(), ", "),
    };
    format!(
        "{}, total {}. Ship: {}. Not marked: {}.",
        capitalised(&line.to_string()),
        total_of(line, position.puzzle),
        list(position.marks.ship),
        list(position.unknown())
    )
}
