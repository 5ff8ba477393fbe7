//! A puzzle as it is printed: a fleet, the totals, and the cells that are given.

use super::cells::{Axis, Cells, Line, MAX_SIDE, lowest_bits};
use super::fleet::ShipCounts;
use crate::game::{Coord, Direction};
use crate::language::say;

use std::collections::BTreeMap;
use std::ops::{Index, IndexMut};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// How many rows there are, and how many columns.
    line_counts: [usize; 2],
    pub fleet: ShipCounts,
    pub totals: LineTotals,
    pub givens: BTreeMap<Coord, Given>,
}

/// How many cells of each line hold a ship. `None` is a hidden total.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LineTotals([[Option<u8>; MAX_SIDE]; 2]);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Given {
    Water,
    /// A ship of one cell.
    Single,
    /// The end of a ship that points this way.
    End(Direction),
    Middle,
    AnyPart,
}

/// Why a puzzle can have no solution, as far as adding up can tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadTotals {
    #[error("{}", say!("grid-total-is-too-large", axis = line.axis, label = line.label(), total))]
    LongerThanLine { line: Line, total: u8 },
    #[error("{}", say!("grid-totals-are-unequal", rows, columns))]
    Unequal { rows: usize, columns: usize },
    #[error("{}", say!("grid-totals-are-not-the-fleets", axis, sum, fleet))]
    NotTheFleets {
        axis: Axis,
        sum: usize,
        fleet: usize,
    },
}

impl Index<Line> for LineTotals {
    type Output = Option<u8>;

    fn index(&self, line: Line) -> &Option<u8> {
        &self.0[line.axis as usize][line.index]
    }
}

impl IndexMut<Line> for LineTotals {
    fn index_mut(&mut self, line: Line) -> &mut Option<u8> {
        &mut self.0[line.axis as usize][line.index]
    }
}

impl Puzzle {
    /// A puzzle with no clue and no ship yet. `None` unless each side is from 1 to 26.
    pub fn blank(width: usize, height: usize) -> Option<Self> {
        let is_allowed = |side: usize| (1..=MAX_SIDE).contains(&side);
        (is_allowed(width) && is_allowed(height)).then(|| Self {
            line_counts: [height, width],
            fleet: ShipCounts::default(),
            totals: LineTotals::default(),
            givens: BTreeMap::new(),
        })
    }

    pub fn width(&self) -> usize {
        self.line_count(Axis::Column)
    }

    pub fn height(&self) -> usize {
        self.line_count(Axis::Row)
    }

    pub fn line_count(&self, axis: Axis) -> usize {
        self.line_counts[axis as usize]
    }

    pub fn lines_of(&self, axis: Axis) -> impl Iterator<Item = Line> + Clone + use<> {
        (0..self.line_count(axis)).map(move |index| axis.line(index))
    }

    /// The rows, and then the columns.
    pub fn lines(&self) -> impl Iterator<Item = Line> + Clone + use<> {
        self.lines_of(Axis::Row).chain(self.lines_of(Axis::Column))
    }

    pub fn all_cells(&self) -> Cells {
        Cells::crossings(
            Axis::Row,
            lowest_bits(self.height()),
            lowest_bits(self.width()),
        )
    }

    pub fn cells_of(&self, line: Line) -> Cells {
        Cells::of_line(line, lowest_bits(self.line_count(line.axis.other())))
    }

    pub fn contains(&self, at: Coord) -> bool {
        at.row() < self.height() && at.column() < self.width()
    }

    pub fn neighbour(&self, at: Coord, direction: Direction) -> Option<Coord> {
        let (rows, columns) = direction.steps(1);
        at.offset(rows, columns).filter(|&next| self.contains(next))
    }

    pub fn total(&self, line: Line) -> Option<usize> {
        self.totals[line].map(usize::from)
    }

    pub fn given_cells(&self, is_wanted: impl Fn(Given) -> bool) -> Cells {
        let wanted = self.givens.iter().filter(|&(_, &given)| is_wanted(given));
        wanted.map(|(&at, _)| at).collect()
    }

    /// The sum of an axis's totals, or `None` if any of them is hidden.
    pub fn sum_of(&self, axis: Axis) -> Option<usize> {
        self.lines_of(axis).map(|line| self.total(line)).sum()
    }

    pub fn sum_of_shown(&self, axis: Axis) -> usize {
        self.lines_of(axis)
            .filter_map(|line| self.total(line))
            .sum()
    }

    pub fn check_totals(&self) -> Result<(), BadTotals> {
        for line in self.lines() {
            if let Some(total) = self.totals[line]
                && usize::from(total) > self.line_count(line.axis.other())
            {
                return Err(BadTotals::LongerThanLine { line, total });
            }
        }
        if let [Some(rows), Some(columns)] = Axis::BOTH.map(|axis| self.sum_of(axis))
            && rows != columns
        {
            return Err(BadTotals::Unequal { rows, columns });
        }
        let fleet = self.fleet.cell_count();
        for axis in Axis::BOTH {
            let sum = self.sum_of_shown(axis);
            if sum > fleet || self.sum_of(axis).is_some_and(|whole| whole < fleet) {
                return Err(BadTotals::NotTheFleets { axis, sum, fleet });
            }
        }
        Ok(())
    }
}
