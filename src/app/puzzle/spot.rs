//! The cursor on a puzzle's grid, which can be on a cell or on a total.

use crate::app::event::Target;
use crate::game::Coord;
use crate::puzzle::{Axis, Line, Puzzle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    Cell(Coord),
    Total(Line),
}

#[derive(Default)]
pub(super) struct GridCursor {
    /// The totals are in the row below the last, and in the column after the last.
    row: usize,
    column: usize,
    /// The cell that a grid too large for its window is centred on. The pointer leaves it alone.
    pub focus: Coord,
}

impl Spot {
    /// The totals are numbered as parts of the picture, the rows' before the columns'.
    pub fn target_of_total(line: Line, puzzle: &Puzzle) -> Target {
        Target::Part(puzzle.lines().position(|it| it == line).unwrap_or(0))
    }

    pub(super) fn of(target: Target, puzzle: &Puzzle) -> Option<Self> {
        match target {
            Target::Cell(_, at) => puzzle.contains(at).then_some(Self::Cell(at)),
            Target::Part(index) => puzzle.lines().nth(index).map(Self::Total),
            Target::Row(_) | Target::Arrow { .. } | Target::WayTo(_) => None,
        }
    }
}

impl GridCursor {
    pub fn spot(&self, puzzle: &Puzzle) -> Spot {
        if self.row == puzzle.height() {
            Spot::Total(Axis::Column.line(self.column))
        } else if self.column == puzzle.width() {
            Spot::Total(Axis::Row.line(self.row))
        } else {
            Spot::Cell(Axis::Row.line(self.row).cell(self.column))
        }
    }

    pub fn point_at(&mut self, spot: Spot, puzzle: &Puzzle) {
        (self.row, self.column) = match spot {
            Spot::Cell(at) => (at.row(), at.column()),
            Spot::Total(line) => match line.axis {
                Axis::Row => (line.index, puzzle.width()),
                Axis::Column => (puzzle.height(), line.index),
            },
        };
    }

    /// Goes to the spot, and brings it into view.
    pub fn go_to(&mut self, spot: Spot, puzzle: &Puzzle) {
        self.point_at(spot, puzzle);
        self.step((0, 0), puzzle);
    }

    pub fn step(&mut self, (rows, columns): (isize, isize), puzzle: &Puzzle) {
        let row = self.row.saturating_add_signed(rows).min(puzzle.height());
        let column = self
            .column
            .saturating_add_signed(columns)
            .min(puzzle.width());
        if (row, column) != (puzzle.height(), puzzle.width()) {
            (self.row, self.column) = (row, column);
            self.focus = Axis::Row
                .line(row.min(puzzle.height() - 1))
                .cell(column.min(puzzle.width() - 1));
        }
    }
}
