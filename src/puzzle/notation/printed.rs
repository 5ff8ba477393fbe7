//! A position as a grid of text, which reads back as its puzzle.

use super::problem::usual_fleet;
use super::symbols::symbol_in_grid;
use crate::game::Coord;
use crate::puzzle::cells::{Axis, Line};
use crate::puzzle::position::Position;
use crate::text::joined;

fn across(texts: impl Iterator<Item = String>) -> String {
    texts.map(|text| format!("{text:>3}")).collect()
}

impl Position<'_> {
    /// Lines under the grid name the fleet if the totals do not tell it, and the givens if there are
    /// marks beside them. Those lines are notation, and are the same in every language.
    pub fn printed(&self) -> String {
        let puzzle = self.puzzle;
        let total = |line: Line| puzzle.total(line).map_or("-".into(), |it| it.to_string());
        let symbol = |at: Coord| {
            let given = puzzle.givens.get(&at).copied();
            symbol_in_grid(given.or(self.shape_at(at))).to_string()
        };
        let columns = puzzle.lines_of(Axis::Column);
        let mut lines = vec![format!(" {}", across(columns.clone().map(Line::label)))];
        for row in puzzle.lines_of(Axis::Row) {
            let symbols = puzzle.cells_of(row).iter().map(symbol);
            lines.push(row.label() + &across(symbols.chain([total(row)])));
        }
        lines.push(format!(" {}", across(columns.map(total))));
        if usual_fleet(puzzle, false) != Ok(puzzle.fleet) {
            lines.push(format!("Fleet: {}", joined(puzzle.fleet.ships(), " ")));
        }
        if self.marks.cells().count() > puzzle.givens.len() {
            lines.push(match puzzle.givens.len() {
                0 => "Given: none".into(),
                _ => format!("Given: {}", joined(puzzle.givens.keys(), " ")),
            });
        }
        lines.join("\n")
    }
}
