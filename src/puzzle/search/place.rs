//! A place for a ship, packed smaller than a [`Stretch`] because the search copies thousands of them.

use crate::game::Coord;
use crate::puzzle::cells::{Axis, Line, Stretch, neighbouring_bits};

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Place {
    axis: Axis,
    index: u8,
    length: u8,
    /// Its cells in its line.
    pub bits: u32,
}

impl Place {
    pub fn line(self) -> Line {
        self.axis.line(self.index.into())
    }

    pub fn length(self) -> usize {
        self.length.into()
    }

    /// With the cell before it and the cell after it.
    pub fn bits_with_ends(self) -> u32 {
        self.bits | neighbouring_bits(self.bits)
    }

    pub fn covers(self, at: Coord) -> bool {
        self.line() == self.axis.line_through(at) && self.bits >> self.axis.along(at) & 1 == 1
    }
}

impl From<Stretch> for Place {
    fn from(stretch: Stretch) -> Self {
        Self {
            axis: stretch.line.axis,
            index: stretch.line.index as u8,
            length: stretch.length as u8,
            bits: stretch.bits(),
        }
    }
}
