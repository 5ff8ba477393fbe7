//! What is known of a grid's cells, or what a player has pencilled in.

use super::cells::{Cells, Stretch};
use crate::game::Coord;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Ship,
    Water,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    pub ship: Cells,
    pub water: Cells,
}

impl Content {
    pub fn other(self) -> Self {
        match self {
            Self::Ship => Self::Water,
            Self::Water => Self::Ship,
        }
    }
}

impl Marks {
    pub fn of(cells: Cells, content: Content) -> Self {
        let mut marks = Self::default();
        marks.set(cells, Some(content));
        marks
    }

    /// A ship in this place, with the water round it. Some of that may be off the grid.
    pub fn of_ship(place: Stretch) -> Self {
        Self {
            ship: place.cells(),
            water: place.surroundings() - place.cells(),
        }
    }

    pub fn at(&self, at: Coord) -> Option<Content> {
        if self.ship.contains(at) {
            Some(Content::Ship)
        } else {
            self.water.contains(at).then_some(Content::Water)
        }
    }

    pub fn cells(&self) -> Cells {
        self.ship | self.water
    }

    /// Marks `cells` with `content`, or rubs them out if that is `None`.
    pub fn set(&mut self, cells: Cells, content: Option<Content>) {
        self.ship = self.ship - cells;
        self.water = self.water - cells;
        match content {
            Some(Content::Ship) => self.ship = self.ship | cells,
            Some(Content::Water) => self.water = self.water | cells,
            None => {}
        }
    }

    /// Adds the marks of `other`, whose cells must have no mark here.
    pub fn add(&mut self, other: &Self) {
        self.ship = self.ship | other.ship;
        self.water = self.water | other.water;
    }
}
