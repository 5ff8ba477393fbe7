//! Where the ships that are left can still lie. The search and the techniques both ask it.

use super::cells::{Axis, Cells, Line, Stretch, lowest_bits, neighbouring_bits, set_bits};
use super::clues::{LineTotals, Puzzle};
use crate::game::Coord;

#[derive(Clone)]
pub struct Room<'a> {
    pub puzzle: &'a Puzzle,
    /// The cells that may hold one of the ships that are left.
    pub open: Cells,
    /// The cells that are known to hold a ship, and that count towards `totals`.
    pub ship: Cells,
    pub totals: LineTotals,
    /// The cells that are given as the middle of a ship.
    pub middles: &'a Cells,
}

impl Room<'_> {
    /// Rows come before columns.
    pub fn places(&self, length: usize) -> impl Iterator<Item = Stretch> {
        let lines = self.lines_for(length);
        lines.flat_map(move |line| self.places_in(line, length, u32::MAX))
    }

    pub fn lines_with_places(&self, length: usize) -> impl Iterator<Item = Line> {
        let lines = self.lines_for(length);
        lines.filter(move |&line| self.places_in(line, length, u32::MAX).next().is_some())
    }

    /// A ship of one cell is taken to lie along its row.
    fn lines_for(&self, length: usize) -> impl Iterator<Item = Line> {
        let lines = self.puzzle.lines();
        lines.filter(move |line| length > 1 || line.axis == Axis::Row)
    }

    pub fn places_over(&self, at: Coord, length: usize) -> impl Iterator<Item = Stretch> {
        let axes = &Axis::BOTH[..length.min(2)];
        axes.iter().flat_map(move |axis| {
            let along = axis.along(at);
            let starts = lowest_bits(along + 1) & !lowest_bits((along + 1).saturating_sub(length));
            self.places_in(axis.line_through(at), length, starts)
        })
    }

    fn places_in(
        &self,
        line: Line,
        length: usize,
        mut starts: u32,
    ) -> impl Iterator<Item = Stretch> + use<> {
        let total = self.totals[line].map_or(usize::MAX, usize::from);
        let ship = self.ship.in_line(line);
        if length > total {
            starts = 0;
        } else {
            let beside = self.ship.beside(line);
            let open = self.open.in_line(line) & !(beside | neighbouring_bits(beside));
            let middles = self.middles.in_line(line);
            starts &= !(ship << 1 | ship >> length | middles | middles >> (length - 1));
            starts = (0..length).fold(starts, |starts, cell| starts & open >> cell);
        }
        let places = set_bits(starts).map(move |start| Stretch {
            line,
            start,
            length,
        });
        places.filter(move |place| (ship | place.bits()).count_ones() as usize <= total)
    }
}
