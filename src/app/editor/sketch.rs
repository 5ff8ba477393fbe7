//! A grid whose cells are switched on and off.

use super::field::Field;
use crate::app::{Action, Cursor, Target};
use crate::game::{Coord, Grid, Side, Size, Texts, picture_rows};
use crate::preferences::Command;

pub struct Sketch {
    pub(super) field: Field,
    pub cells: Grid<bool>,
    pub cursor: Cursor,
}

impl Sketch {
    pub(super) fn new(field: Field, size: Size, filled: &[Coord]) -> Self {
        Self {
            field,
            cells: Grid::from_fn(size, |at| filled.contains(&at)),
            cursor: Cursor::at(size.centre()),
        }
    }

    pub fn is_land(&self) -> bool {
        self.field == Field::Land
    }

    /// The cell that a weapon is aimed with.
    pub fn aim(&self) -> Option<Coord> {
        matches!(self.field, Field::Pattern(_)).then(|| self.cells.size().centre())
    }

    /// Says whether a cell was switched.
    pub(super) fn follow(&mut self, action: &Action) -> bool {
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
