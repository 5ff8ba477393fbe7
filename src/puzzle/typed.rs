//! Reads a puzzle's lines, cells and clues as a player names them.

use super::{Axis, Cells, Draft, Line, Puzzle, Stretch, given_of_symbol, is_blank_symbol};
use crate::game::{Coord, parse_cells};
use crate::language::{english_command, say};
use crate::text::{excerpt, first_word, plain_forms, sentence};

impl Puzzle {
    /// The line that is named by `B`, `4`, `row B` or `column 4`.
    pub fn named_line(&self, text: &str) -> Result<Line, String> {
        let label = text.split_whitespace().last().unwrap_or_default();
        let found = self
            .lines()
            .find(|line| line.label().eq_ignore_ascii_case(label));
        found.ok_or_else(|| say!("grid-no-such-line", text = excerpt(text)))
    }

    /// The cells that some text names, such as `B4 C1-C3`.
    pub fn named_cells(&self, text: &str) -> Result<Cells, String> {
        let mut cells = Cells::default();
        let mut range_start: Option<Coord> = None;
        // Each dash joins the cell before it to the cell after it.
        for part in text.split(['-', '–']) {
            let named = parse_cells(part).map_err(sentence)?;
            if let Some(outside) = named.iter().find(|&&at| !self.contains(at)) {
                return Err(say!("grid-cell-is-outside", at = outside));
            }
            if let Some((start, &end)) = range_start.zip(named.first()) {
                let between = Stretch::between(start, end)
                    .ok_or_else(|| say!("grid-not-in-one-line", start, end))?;
                cells = cells | between.cells();
            }
            range_start = named.last().copied();
            cells = cells | named.into_iter().collect();
        }
        Ok(cells)
    }
}

impl Draft {
    /// Takes a line such as `rows 2 1 3`, `column 4 2` or `B4 C1 ~`.
    pub fn type_clues(&mut self, text: &str) -> Result<(), String> {
        let text = plain_forms(text);
        let (word, rest) = first_word(&text);
        let (subject, value) = text.trim().rsplit_once(' ').unwrap_or((&text, ""));
        match english_command(word.trim_end_matches(':'))
            .to_lowercase()
            .as_str()
        {
            "rows" => self.type_totals(Axis::Row, rest)?,
            "columns" | "cols" => self.type_totals(Axis::Column, rest)?,
            _ if value.is_empty() => {
                return Err(say!("grid-clue-is-incomplete").into());
            }
            "row" | "column" | "col" => {
                let line = self.puzzle().named_line(subject)?;
                self.set_totals([(line, typed_total(value)?)]);
            }
            _ => {
                let cells = self.puzzle().named_cells(subject)?;
                let given = match value.parse::<char>() {
                    Ok(symbol) if is_blank_symbol(symbol) => None,
                    symbol => Some(
                        symbol
                            .ok()
                            .and_then(given_of_symbol)
                            .ok_or_else(|| say!("grid-no-such-piece", text = excerpt(value)))?,
                    ),
                };
                self.give(cells.iter(), given);
            }
        }
        Ok(())
    }

    /// The totals need nothing between them if each has one digit.
    fn type_totals(&mut self, axis: Axis, text: &str) -> Result<(), String> {
        let mut words: Vec<&str> = text.split([' ', ',', ';']).collect();
        words.retain(|word| !word.is_empty());
        if let [run_together] = words[..] {
            words = run_together.split_inclusive(|_| true).collect();
        }
        let totals = words.into_iter().map(typed_total);
        let totals: Vec<Option<u8>> = totals.collect::<Result<_, _>>()?;
        let lines = self.puzzle().line_count(axis);
        if totals.len() != lines {
            return Err(say!(
                "grid-wrong-count-of-totals",
                axis,
                lines,
                totals = totals.len()
            ));
        }
        self.set_totals(self.puzzle().lines_of(axis).zip(totals));
        Ok(())
    }
}

/// `None` is a hidden total.
fn typed_total(word: &str) -> Result<Option<u8>, String> {
    if word.parse().is_ok_and(is_blank_symbol) {
        return Ok(None);
    }
    let refusal = |_| say!("grid-not-a-total", text = excerpt(word));
    word.parse().map(Some).map_err(refusal)
}
