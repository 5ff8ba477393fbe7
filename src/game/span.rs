//! The straight run of cells that a ship lies on.

use super::{Coord, PlaceError, Size};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Orientation {
    Across,
    Down,
}

impl Orientation {
    pub const BOTH: [Self; 2] = [Self::Across, Self::Down];

    pub fn turned(self) -> Self {
        match self {
            Self::Across => Self::Down,
            Self::Down => Self::Across,
        }
    }

    /// The change in row and column after moving `cells` cells in this direction.
    pub fn steps(self, cells: isize) -> (isize, isize) {
        match self {
            Self::Across => (0, cells),
            Self::Down => (cells, 0),
        }
    }
}

/// Consecutive cells along one row or one column, written `B4-B6`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Span {
    start: Coord,
    end: Coord,
}

impl Span {
    /// The cells from one end to the other, given in either order.
    pub fn between(from: Coord, to: Coord) -> Result<Self, PlaceError> {
        if from.row() != to.row() && from.column() != to.column() {
            return Err(PlaceError::Diagonal(from, to));
        }
        Ok(Self {
            start: from.min(to),
            end: from.max(to),
        })
    }

    pub fn length(self) -> usize {
        self.end.row() - self.start.row() + self.end.column() - self.start.column() + 1
    }

    /// The cells, from the top or left end.
    pub fn cells(self) -> impl Iterator<Item = Coord> + Clone {
        (0..self.length() as isize).filter_map(move |along| {
            let (rows, columns) = self.orientation().steps(along);
            self.start.offset(rows, columns)
        })
    }

    /// The span of `length` cells that begins at `start`, if it stays on the board.
    pub fn starting(
        start: Coord,
        orientation: Orientation,
        length: usize,
        size: Size,
    ) -> Option<Self> {
        let (rows, columns) = orientation.steps(length.checked_sub(1)? as isize);
        size.step(start, rows, columns)
            .map(|end| Self { start, end })
    }

    /// Every place for a ship of `length` on an empty board.
    pub fn all(length: usize, size: Size) -> impl Iterator<Item = Self> {
        Self::orientations(length)
            .iter()
            .flat_map(move |&orientation| {
                size.coords()
                    .filter_map(move |start| Self::starting(start, orientation, length, size))
            })
    }

    /// Every place for a ship of `length` that includes `at`.
    pub fn through(at: Coord, length: usize, size: Size) -> impl Iterator<Item = Self> {
        Self::orientations(length)
            .iter()
            .flat_map(move |&orientation| {
                (0..length as isize).filter_map(move |back| {
                    let (rows, columns) = orientation.steps(-back);
                    Self::starting(size.step(at, rows, columns)?, orientation, length, size)
                })
            })
    }

    /// The ways that a ship of `length` can lie. A single cell counts as lying across.
    pub fn orientations(length: usize) -> &'static [Orientation] {
        &Orientation::BOTH[..length.min(2)]
    }

    pub fn start(self) -> Coord {
        self.start
    }

    pub fn end(self) -> Coord {
        self.end
    }

    pub fn orientation(self) -> Orientation {
        if self.start.row() == self.end.row() {
            Orientation::Across
        } else {
            Orientation::Down
        }
    }

    pub fn contains(self, at: Coord) -> bool {
        self.gap(Self { start: at, end: at }) == (0, 0)
    }

    /// Joins cells that are in the order of [`Size::coords`] into the longest runs along their rows.
    pub fn runs_across(cells: &[Coord]) -> Vec<Self> {
        let runs = cells.chunk_by(|one, next| one.offset(0, 1) == Some(*next));
        runs.map(|run| Self {
            start: run[0],
            end: run[run.len() - 1],
        })
        .collect()
    }

    /// The rows and the columns from one span to the other at their nearest.
    pub fn gap(self, other: Self) -> (usize, usize) {
        let along = |axis: fn(Coord) -> usize| {
            axis(self.start)
                .saturating_sub(axis(other.end))
                .max(axis(other.start).saturating_sub(axis(self.end)))
        };
        (along(Coord::row), along(Coord::column))
    }
}

impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.start == self.end {
            write!(f, "{}", self.start)
        } else {
            write!(f, "{}-{}", self.start, self.end)
        }
    }
}
