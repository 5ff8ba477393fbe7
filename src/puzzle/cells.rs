//! Lines, and sets of cells that can be read along either axis, so that no rule is written twice.

use crate::game::{Coord, Size};
use crate::language::is_written_alike;
use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

pub const MAX_SIDE: usize = Size::MAX_SIDE;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Row,
    Column,
}

/// A row or a column. A set of its cells is a `u32`, with the top or left one as the lowest bit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    pub axis: Axis,
    pub index: usize,
}

/// Cells side by side in a line, as a ship lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stretch {
    pub line: Line,
    pub start: usize,
    pub length: usize,
}

/// A set of cells. Every cell is held twice, once in its row and once in its column. There is an
/// empty line before the first and after the last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cells([[u32; MAX_SIDE + 2]; 2]);

/// The places of the bits that are set, the lowest first.
pub fn set_bits(mut bits: u32) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(lowest)
    })
}

pub fn lowest_bits(count: usize) -> u32 {
    (1 << count) - 1
}

/// The bits next to those that are set.
pub fn neighbouring_bits(bits: u32) -> u32 {
    (bits << 1 | bits >> 1) & lowest_bits(MAX_SIDE)
}

impl Axis {
    pub const BOTH: [Self; 2] = [Self::Row, Self::Column];

    pub fn other(self) -> Self {
        match self {
            Self::Row => Self::Column,
            Self::Column => Self::Row,
        }
    }

    pub fn line(self, index: usize) -> Line {
        Line { axis: self, index }
    }

    pub fn line_through(self, at: Coord) -> Line {
        self.line(self.other().along(at))
    }

    /// How far along a line of this axis the cell is.
    pub fn along(self, at: Coord) -> usize {
        match self {
            Self::Row => at.column(),
            Self::Column => at.row(),
        }
    }
}

impl Line {
    pub fn cell(self, along: usize) -> Coord {
        let at = match self.axis {
            Axis::Row => Coord::new(self.index, along),
            Axis::Column => Coord::new(along, self.index),
        };
        at.expect("no puzzle is larger than a board can be")
    }

    /// The row's letter, or the column's number.
    pub fn label(self) -> String {
        match self.axis {
            Axis::Row => self.cell(0).row_letter().into(),
            Axis::Column => (self.index + 1).to_string(),
        }
    }
}

// A message chooses by `[row]` and `[column]`.
is_written_alike!(Axis, Stretch);

impl fmt::Display for Axis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Row => "row",
            Self::Column => "column",
        })
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.axis, self.label())
    }
}

impl Stretch {
    /// The stretch from one cell to the other, or `None` unless they are in one line.
    pub fn between(one: Coord, other: Coord) -> Option<Self> {
        let axis = Axis::BOTH
            .into_iter()
            .find(|axis| axis.line_through(one) == axis.line_through(other))?;
        Some(Self {
            line: axis.line_through(one),
            start: axis.along(one).min(axis.along(other)),
            length: axis.along(one).abs_diff(axis.along(other)) + 1,
        })
    }

    pub fn bits(self) -> u32 {
        lowest_bits(self.length) << self.start
    }

    pub fn first(self) -> Coord {
        self.line.cell(self.start)
    }

    pub fn last(self) -> Coord {
        self.line.cell(self.start + self.length - 1)
    }

    pub fn cells(self) -> Cells {
        Cells::of_line(self.line, self.bits())
    }

    /// The distance to a cell: 0 for one of the stretch's own, and 1 for a cell that touches it.
    pub fn distance_to(self, at: Coord) -> usize {
        let along = self.line.axis.along(at);
        let nearest = along.clamp(self.start, self.start + self.length - 1);
        along
            .abs_diff(nearest)
            .max(self.line.axis.other().along(at).abs_diff(self.line.index))
    }

    /// The stretch's cells with all that touch them. Some may be off the grid.
    pub fn surroundings(self) -> Cells {
        let own_line = 1 << self.line.index;
        let lines = own_line | neighbouring_bits(own_line);
        Cells::crossings(
            self.line.axis,
            lines,
            self.bits() | neighbouring_bits(self.bits()),
        )
    }
}

impl fmt::Display for Stretch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.length {
            1 => write!(f, "{}", self.first()),
            _ => write!(f, "{}-{}", self.first(), self.last()),
        }
    }
}

impl Cells {
    pub fn of_line(line: Line, bits: u32) -> Self {
        Self::crossings(line.axis, 1 << line.index, bits)
    }

    pub fn of_stretches(stretches: &[Stretch]) -> Self {
        let mut cells = Self::default();
        for stretch in stretches {
            cells.add(stretch.line, stretch.bits());
        }
        cells
    }

    /// The cells at each of `along` in each of `lines`.
    pub fn crossings(axis: Axis, lines: u32, along: u32) -> Self {
        let mut cells = Self::default();
        cells.add_crossings(axis, lines, along);
        cells
    }

    pub fn add_crossings(&mut self, axis: Axis, lines: u32, along: u32) {
        for index in set_bits(lines) {
            self.0[axis as usize][index + 1] |= along;
        }
        for index in set_bits(along) {
            self.0[axis.other() as usize][index + 1] |= lines;
        }
    }

    pub fn remove_crossings(&mut self, axis: Axis, lines: u32, along: u32) {
        for index in set_bits(lines) {
            self.0[axis as usize][index + 1] &= !along;
        }
        for index in set_bits(along) {
            self.0[axis.other() as usize][index + 1] &= !lines;
        }
    }

    pub fn add(&mut self, line: Line, bits: u32) {
        self.add_crossings(line.axis, 1 << line.index, bits);
    }

    pub fn insert(&mut self, at: Coord) {
        self.add(Axis::Row.line_through(at), 1 << at.column());
    }

    pub fn in_line(&self, line: Line) -> u32 {
        self.0[line.axis as usize][line.index + 1]
    }

    pub fn count_in(&self, line: Line) -> usize {
        self.in_line(line).count_ones() as usize
    }

    /// The set's cells in the two lines that run beside `line`, merged into one line's bits.
    pub fn beside(&self, line: Line) -> u32 {
        let lines = &self.0[line.axis as usize];
        lines[line.index] | lines[line.index + 2]
    }

    pub fn contains(&self, at: Coord) -> bool {
        self.in_line(Axis::Row.line_through(at)) >> at.column() & 1 == 1
    }

    pub fn is_empty(&self) -> bool {
        self.0[0].iter().all(|&bits| bits == 0)
    }

    pub fn count(&self) -> usize {
        self.0[0]
            .iter()
            .map(|bits| bits.count_ones() as usize)
            .sum()
    }

    /// The square of the distance between the nearest two cells. It is 0 if either set is empty.
    pub fn remoteness_from(&self, other: &Self) -> usize {
        let between = |one: Coord, other: Coord| {
            one.row().abs_diff(other.row()).pow(2) + one.column().abs_diff(other.column()).pow(2)
        };
        let others: Vec<Coord> = other.iter().collect();
        let to_nearest = |at: Coord| others.iter().map(|&other| between(at, other)).min();
        self.iter().filter_map(to_nearest).min().unwrap_or(0)
    }

    /// The cells, row by row.
    pub fn iter(self) -> impl Iterator<Item = Coord> + Clone {
        let rows = (0..MAX_SIDE).map(|index| Axis::Row.line(index));
        rows.flat_map(move |row| set_bits(self.in_line(row)).map(move |column| row.cell(column)))
    }

    fn combined(mut self, other: Self, combine: impl Fn(u32, u32) -> u32) -> Self {
        for (own, others) in self
            .0
            .as_flattened_mut()
            .iter_mut()
            .zip(other.0.as_flattened())
        {
            *own = combine(*own, *others);
        }
        self
    }
}

impl FromIterator<Coord> for Cells {
    fn from_iter<I: IntoIterator<Item = Coord>>(coords: I) -> Self {
        let mut cells = Self::default();
        coords.into_iter().for_each(|at| cells.insert(at));
        cells
    }
}

impl From<Coord> for Cells {
    fn from(at: Coord) -> Self {
        Self::from_iter([at])
    }
}

impl BitOr for Cells {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.combined(other, |own, others| own | others)
    }
}

impl BitAnd for Cells {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.combined(other, |own, others| own & others)
    }
}

impl Sub for Cells {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.combined(other, |own, others| own & !others)
    }
}
