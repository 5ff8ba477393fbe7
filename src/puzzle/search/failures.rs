//! What has caused the latest dead ends. The search turns to that first, so that it meets a
//! contradiction once and not again under every choice that has nothing to do with it.

use crate::game::Coord;
use crate::puzzle::cells::{Line, MAX_SIDE};

/// After this many dead ends the counts are halved, as the search has moved on.
const HALF_LIFE: usize = 200;

/// Something that every solution has to provide.
#[derive(Clone, Copy)]
pub enum Need {
    /// A place for each ship of this length.
    Length(usize),
    /// A ship over this cell.
    Cover(Coord),
    /// The line's total. If it is hidden, the one that it shares with the other hidden lines.
    Total(Line),
    /// Enough room for the whole fleet.
    Room,
}

#[derive(Default)]
pub struct Failures {
    of_lengths: [u16; MAX_SIDE + 1],
    of_cells: [[u16; MAX_SIDE]; MAX_SIDE],
    of_lines: [[u16; MAX_SIDE]; 2],
    of_room: u16,
    noted: usize,
}

impl Failures {
    pub fn of(&self, need: Need) -> u16 {
        match need {
            Need::Length(length) => self.of_lengths[length],
            Need::Cover(at) => self.of_cells[at.row()][at.column()],
            Need::Total(line) => self.of_lines[line.axis as usize][line.index],
            Need::Room => self.of_room,
        }
    }

    pub fn note(&mut self, unmet: Need) {
        match unmet {
            Need::Length(length) => self.of_lengths[length] += 1,
            Need::Cover(at) => self.of_cells[at.row()][at.column()] += 1,
            Need::Total(line) => self.of_lines[line.axis as usize][line.index] += 1,
            Need::Room => self.of_room += 1,
        }
        self.noted += 1;
        if self.noted.is_multiple_of(HALF_LIFE) {
            halve(&mut self.of_lengths);
            halve(self.of_cells.as_flattened_mut());
            halve(self.of_lines.as_flattened_mut());
            self.of_room /= 2;
        }
    }
}

fn halve(counts: &mut [u16]) {
    for count in counts {
        *count /= 2;
    }
}
