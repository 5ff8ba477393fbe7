//! Puzzles as text: a Boats ID, a puzz.link address, and a grid typed from a newspaper.

mod grid;
mod id;
mod lines;
mod link;
mod printed;
mod problem;
mod symbols;

pub use problem::{ReadError, read_fleet};
pub use symbols::{given_of_symbol, is_blank_symbol, symbol_in_grid};

use super::clues::Puzzle;
use crate::language::say;
use crate::text::plain_forms;

/// The most bytes in a puzzle's text. The largest grid needs about a tenth of this.
pub const MAX_TEXT_BYTES: usize = 16 * 1024;

/// Whether a line holds an ID or a link, among whatever a chat has put round it.
pub fn is_id_or_link(line: &str) -> bool {
    let line = plain_forms(line);
    link::find(&line).is_some() || id::find(&line).is_some()
}

/// Whether some pasted text is meant as a puzzle, even if it has a mistake in it.
pub fn is_puzzle_text(text: &str) -> bool {
    is_id_or_link(text) || grid::looks_like_one(&lines_of(text))
}

/// A terminal pastes a carriage return for each line's end.
fn lines_of(text: &str) -> Vec<String> {
    let lines = text.lines().flat_map(|line| line.split('\r'));
    lines.map(plain_forms).collect()
}

impl Puzzle {
    /// Reads one puzzle in any of the three forms. It may have no solution, or several.
    pub fn read(text: &str) -> Result<Self, ReadError> {
        let mut puzzle = Self::read_clues(text)?;
        if puzzle.fleet.is_empty() {
            puzzle.fleet = problem::usual_fleet(&puzzle, is_id_or_link(text))?;
        }
        Ok(puzzle)
    }

    /// As [`Self::read`], but the fleet is left empty where the text does not name it.
    pub(super) fn read_clues(text: &str) -> Result<Self, ReadError> {
        if text.len() > MAX_TEXT_BYTES {
            return Err(ReadError::new(say!(
                "grid-text-is-too-long",
                most = MAX_TEXT_BYTES
            )));
        }
        let lines = lines_of(text);
        let one_a_line: Vec<&String> = lines.iter().filter(|line| is_id_or_link(line)).collect();
        match one_a_line[..] {
            [] => grid::read(&lines),
            [line] => match link::find(line) {
                Some(address) => link::read(address),
                None => id::read(id::find(line).unwrap_or(line)),
            },
            _ => Err(ReadError::new(say!(
                "grid-several-puzzles",
                count = one_a_line.len()
            ))),
        }
    }

    /// The puzzle's ID, as Boats writes it.
    pub fn id(&self) -> String {
        id::write(self)
    }
}
