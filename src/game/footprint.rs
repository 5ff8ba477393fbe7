//! The cells that a ship of any shape lies on.

use super::shape::corner_of;
use super::{Coord, Shape, Size, Span, Transpose};
use crate::text::joined;
use std::fmt;

/// A ship's cells: written `B4-B6` if they are in a line, and otherwise `B4+B5+C4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Footprint {
    /// The top left of the bounding box.
    corner: Coord,
    shape: Shape,
}

impl Footprint {
    /// The cells, row by row.
    pub fn cells(self) -> impl Iterator<Item = Coord> + Clone {
        let offsets = self.shape.offsets();
        offsets.filter_map(move |(row, column)| self.corner.offset(row as isize, column as isize))
    }

    /// The footprint as a span, if its cells are in a line.
    pub(crate) fn span(self) -> Option<Span> {
        let span = Span::between(self.corner, self.far_corner()).ok();
        span.filter(|_| self.shape.is_straight())
    }

    /// The footprint of `cells`, which must all be different.
    pub(crate) fn of(cells: &[Coord]) -> Option<Self> {
        Some(Self {
            corner: corner_of(cells)?,
            shape: Shape::of(cells)?,
        })
    }

    /// The shape with its top left at `corner`, or `None` if it would leave the board.
    pub(crate) fn at(corner: Coord, shape: Shape, size: Size) -> Option<Self> {
        let fits = corner.row() + shape.height() <= size.height()
            && corner.column() + shape.width() <= size.width();
        fits.then_some(Self { corner, shape })
    }

    /// Every place for the shape on an empty board, turned and mirrored too.
    pub(crate) fn all(shape: Shape, size: Size) -> impl Iterator<Item = Self> {
        shape.variants().into_iter().flat_map(move |variant| {
            let corners = size.coords();
            corners.filter_map(move |corner| Self::at(corner, variant, size))
        })
    }

    /// The footprints among [`Self::all`] that include `cell`.
    pub(crate) fn through(cell: Coord, shape: Shape, size: Size) -> impl Iterator<Item = Self> {
        shape.variants().into_iter().flat_map(move |variant| {
            variant.offsets().filter_map(move |(row, column)| {
                let corner = cell.offset(-(row as isize), -(column as isize))?;
                Self::at(corner, variant, size)
            })
        })
    }

    pub(crate) fn corner(self) -> Coord {
        self.corner
    }

    /// The bottom right of the bounding box.
    pub(crate) fn far_corner(self) -> Coord {
        let rows = self.shape.height() as isize - 1;
        let columns = self.shape.width() as isize - 1;
        self.corner.offset(rows, columns).unwrap_or(self.corner)
    }

    pub(crate) fn shape(self) -> Shape {
        self.shape
    }

    pub(crate) fn cell_count(self) -> usize {
        self.shape.cell_count()
    }

    pub(crate) fn contains(self, at: Coord) -> bool {
        let row = at.row().checked_sub(self.corner.row());
        let column = at.column().checked_sub(self.corner.column());
        row.zip(column)
            .is_some_and(|(row, column)| self.shape.has(row, column))
    }

    /// Whether some cells of the two are at most `moves` king's moves apart: 0 if they overlap, and
    /// 1 if they touch at a side or a corner.
    pub(crate) fn is_within(self, moves: usize, other: Self) -> bool {
        let is_clear_of = |one: Self, other: Self| {
            one.corner.row() >= other.corner.row() + other.shape.height() + moves
                || one.corner.column() >= other.corner.column() + other.shape.width() + moves
        };
        if is_clear_of(self, other) || is_clear_of(other, self) {
            return false;
        }
        let is_near = |at: Coord| other.cells().any(|cell| at.distance(cell) <= moves);
        (self.shape.is_straight() && other.shape.is_straight()) || self.cells().any(is_near)
    }

    /// The cells round the footprint, corners included.
    pub(crate) fn margin(self, size: Size) -> impl Iterator<Item = Coord> {
        (-1..=self.shape.height() as isize).flat_map(move |row| {
            let bits = self.shape.margin_bits(row);
            (-1..=self.shape.width() as isize)
                .filter(move |column| bits >> (column + 1) & 1 == 1)
                .filter_map(move |column| size.step(self.corner, row, column))
        })
    }

    /// The footprint's cells as straight runs that do not overlap.
    pub(crate) fn runs(self) -> Vec<Span> {
        if let Some(span) = self.span() {
            return vec![span];
        }
        Span::runs_across(&self.cells().collect::<Vec<Coord>>())
    }
}

impl From<Span> for Footprint {
    fn from(span: Span) -> Self {
        let across = Shape::straight(span.length());
        let is_across = span.start().row() == span.end().row();
        Self {
            corner: span.start(),
            shape: if is_across { across } else { across.turned() },
        }
    }
}

impl Transpose for Footprint {
    fn transposed(&self) -> Self {
        let cells: Vec<Coord> = self.cells().map(|at| at.transposed()).collect();
        Self::of(&cells).expect("a footprint has cells")
    }
}

impl fmt::Display for Footprint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.span() {
            Some(span) => span.fmt(f),
            None => f.write_str(&joined(self.cells(), "+")),
        }
    }
}
