//! The shapes that ship cells take as the cells round them are marked.

use super::cells::{Axis, Stretch};
use super::clues::Given;
use super::marks::{Content, Marks};
use super::position::Position;
use crate::game::{Coord, Direction};

impl Given {
    /// The pieces of a ship that lies across, from left to right.
    pub fn pieces_of_ship(length: usize) -> impl Iterator<Item = Self> {
        (0..length).map(move |index| Self::in_ship(Axis::Row, length, index))
    }

    fn in_ship(axis: Axis, length: usize, index: usize) -> Self {
        let backwards = match axis {
            Axis::Row => Direction::Left,
            Axis::Column => Direction::Up,
        };
        match index {
            _ if length == 1 => Self::Single,
            0 => Self::End(backwards),
            _ if index == length - 1 => Self::End(backwards.reversed()),
            _ => Self::Middle,
        }
    }
}

impl Stretch {
    /// The piece that a ship in this place has on a cell. `None` if it does not cover the cell.
    pub fn shape_at(self, at: Coord) -> Option<Given> {
        let axis = self.line.axis;
        (self.distance_to(at) == 0)
            .then(|| Given::in_ship(axis, self.length, axis.along(at) - self.start))
    }
}

impl Position<'_> {
    /// The piece to show on a cell, or `None` if the cell is not marked.
    pub fn shape_at(&self, at: Coord) -> Option<Given> {
        let given = self
            .puzzle
            .givens
            .get(&at)
            .filter(|&&given| given != Given::AnyPart);
        if given.is_some() || self.marks.at(at)? == Content::Water {
            return Some(given.copied().unwrap_or(Given::Water));
        }
        let has =
            |direction: Direction, content: Content| self.beside(at, direction) == Some(content);
        let onward: Vec<Direction> = Direction::ALL
            .into_iter()
            .filter(|&it| has(it, Content::Ship))
            .collect();
        Some(match onward[..] {
            [] if Direction::ALL.into_iter().all(|it| has(it, Content::Water)) => Given::Single,
            [way] if has(way.reversed(), Content::Water) => Given::End(way.reversed()),
            [one, other] if one == other.reversed() => Given::Middle,
            _ => Given::AnyPart,
        })
    }

    /// The ships that are closed off at both ends, by water or by a given shape.
    pub fn whole_ships(&self) -> Vec<Stretch> {
        let implied_water = self.marks_with_demands().water;
        let closed = self.clone().with(&Marks::of(implied_water, Content::Water));
        let is_whole = |ship: &Stretch| closed.ways_on(*ship).is_empty();
        closed.stretches().filter(is_whole).collect()
    }

    /// The length of each ship of the fleet, the longest first, with whether it has been found.
    pub fn fleet_state(&self) -> Vec<(usize, bool)> {
        let mut whole = self.whole_ships();
        let state = |length: usize| {
            let found = whole.iter().position(|ship| ship.length == length);
            (
                length,
                found.map(|index| whole.swap_remove(index)).is_some(),
            )
        };
        self.puzzle.fleet.ships().map(state).collect()
    }
}
