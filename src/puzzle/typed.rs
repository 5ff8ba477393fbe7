//! Reads a puzzle's lines and cells as a player names them.

use super::{Cells, Line, Puzzle, Stretch};
use crate::game::{Coord, parse_cells};
use crate::text::{excerpt, sentence};

impl Puzzle {
    /// The line that is named by `B`, `4`, `row B` or `column 4`.
    pub fn named_line(&self, text: &str) -> Result<Line, String> {
        let label = text.split_whitespace().last().unwrap_or_default();
        let found = self
            .lines()
            .find(|line| line.label().eq_ignore_ascii_case(label));
        found.ok_or_else(|| {
            format!(
                "\"{}\" is no row's letter and no column's number.",
                excerpt(text)
            )
        })
    }

    /// The cells that some text names, such as `B4 C1-C3`.
    pub fn named_cells(&self, text: &str) -> Result<Cells, String> {
        let mut cells = Cells::default();
        let mut range_start: Option<Coord> = None;
        // Each dash joins the cell before it to the cell after it.
        for part in text.split(['-', '–']) {
            let named = parse_cells(part).map_err(sentence)?;
            if let Some(outside) = named.iter().find(|&&at| !self.contains(at)) {
                return Err(format!("{outside} is off the grid."));
            }
            if let Some((start, &end)) = range_start.zip(named.first()) {
                let between = Stretch::between(start, end)
                    .ok_or_else(|| format!("{start} and {end} are not in one line."))?;
                cells = cells | between.cells();
            }
            range_start = named.last().copied();
            cells = cells | named.into_iter().collect();
        }
        Ok(cells)
    }
}
