//! A grid whose cells are switched on and off.

use super::entry::Entry;
use crate::app::context::Context;
use crate::app::event::Question;
use crate::app::{Action, Cursor, Target};
use crate::game::{Coord, Grid, Side, Size, Texts, parse_cells, picture_rows};
use crate::language::say;
use crate::preferences::Command;
use crate::text::with_commas;
use crate::words;

pub struct Sketch {
    pub(super) entry: Entry,
    pub cells: Grid<bool>,
    pub cursor: Cursor,
}

impl Sketch {
    pub(super) fn new(entry: Entry, size: Size, filled: &[Coord]) -> Self {
        Self {
            entry,
            cells: Grid::from_fn(size, |at| filled.contains(&at)),
            cursor: Cursor::at(size.centre()),
        }
    }

    pub fn is_land(&self) -> bool {
        self.entry == Entry::Land
    }

    /// The cell that the weapon is aimed with, if the sketch is of a weapon's pattern.
    pub fn aim(&self) -> Option<Coord> {
        matches!(self.entry, Entry::Pattern(_)).then(|| self.cells.size().centre())
    }

    /// Handles an action, and gives whether it switched a cell.
    pub(super) fn follow(&mut self, action: &Action, context: &mut Context) -> bool {
        match action {
            Action::Command(Command::Type) => context.ask(Question::Sketch),
            Action::Reply(_, text) => return self.switch_typed(text, context),
            _ => {}
        }
        self.cursor.follow(action, self.cells.size(), Side::One);
        let switches = matches!(
            action,
            Action::Command(Command::Select)
                | Action::Tap(Target::Cell(..))
                | Action::Click(Target::Cell(..))
        );
        self.cells[self.cursor.at] ^= switches;
        switches
    }

    fn switch_typed(&mut self, text: &str, context: &mut Context) -> bool {
        let size = self.cells.size();
        let checked = parse_cells(text)
            .map_err(|error| words::bad_notation(&error, size))
            .and_then(|cells| match cells.iter().find(|&&at| !size.contains(at)) {
                Some(outside) => Err(say!(
                    "editor-off-the-grid",
                    at = outside,
                    last = size.last()
                )),
                None => Ok(cells),
            });
        let Ok(cells) = checked.map_err(|reason| context.refuse(reason)) else {
            return false;
        };
        for at in cells {
            self.cells[at] = !self.cells[at];
            self.cursor = Cursor::at(at);
        }
        true
    }

    pub fn in_words(&self) -> String {
        match &self.filled()[..] {
            [] => say!("editor-nothing-filled").into(),
            filled => say!("editor-filled", cells = with_commas(filled)),
        }
    }

    pub(super) fn filled(&self) -> Vec<Coord> {
        let cells = self.cells.size().coords();
        cells.filter(|&at| self.cells[at]).collect()
    }

    /// The whole grid, as a rules file draws it.
    pub(super) fn rows(&self) -> Texts {
        let size = self.cells.size();
        let has =
            |row: usize, column: usize| Coord::new(row, column).is_some_and(|at| self.cells[at]);
        Texts::List(picture_rows(size.height(), size.width(), has))
    }
}
