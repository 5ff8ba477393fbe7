//! What the search knows of each cell.

use super::place::Place;
use crate::puzzle::cells::{Cells, Line, neighbouring_bits};

#[derive(Clone)]
pub struct Known {
    /// The cells that may hold one of the ships that are left.
    pub open: Cells,
    /// The cells that hold a ship, whether or not it has been placed.
    pub ship: Cells,
    /// The cells of the ships that have been placed.
    placed: Cells,
}

impl Known {
    pub fn new(open: Cells, ship: Cells) -> Self {
        Self {
            open,
            ship,
            placed: Cells::default(),
        }
    }

    pub fn unknown_in(&self, line: Line) -> u32 {
        self.open.in_line(line) & !self.ship.in_line(line)
    }

    /// The cells that one of the ships that are left has to cover.
    pub fn uncovered(&self) -> Cells {
        self.ship - self.placed
    }

    pub fn mark_water(&mut self, line: Line, bits: u32) {
        self.open.remove_crossings(line.axis, 1 << line.index, bits);
    }

    /// The cells at their corners become water.
    pub fn mark_ship(&mut self, line: Line, bits: u32) {
        self.ship.add(line, bits);
        let lines_beside = neighbouring_bits(1 << line.index);
        self.open
            .remove_crossings(line.axis, lines_beside, neighbouring_bits(bits));
    }

    pub fn place_ship(&mut self, place: Place) {
        let line = place.line();
        self.ship.add(line, place.bits);
        self.placed.add(line, place.bits);
        let own_line = 1 << line.index;
        let lines = own_line | neighbouring_bits(own_line);
        self.open
            .remove_crossings(line.axis, lines, place.bits_with_ends());
    }

    /// Whether a ship there would lie on open cells and touch no other.
    pub fn allows(&self, place: Place) -> bool {
        let line = place.line();
        let other_ships = self.ship.beside(line) | (self.ship.in_line(line) & !place.bits);
        place.bits & !self.open.in_line(line) == 0 && other_ships & place.bits_with_ends() == 0
    }
}
