//! A puzzle's lines in words.

use crate::puzzle::{Cells, Line, Position};
use crate::text::{capitalised, joined};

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
