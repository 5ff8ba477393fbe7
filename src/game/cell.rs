//! One square of a board.

use super::{Coord, Mark, Ship};

/// A square that may hold part of a ship.
///
/// Several cells share a ship, so a cell holds the ship's index and borrows the list of ships
/// when it needs one.
///
/// ```
/// use battleship::game::{Cell, Ship};
///
/// let mut ships = [Ship::cruiser()];
/// let mut cell = Cell::new("B4".parse()?);
/// cell.place_ship(0);
/// assert_eq!(cell.render(&ships, true), 'S');
/// cell.fire_upon(&mut ships);
/// assert_eq!((cell.render(&ships, false), ships[0].health()), ('H', 2));
/// # Ok::<(), battleship::game::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    coordinate: Coord,
    ship: Option<usize>,
    fired_upon: bool,
}

impl Cell {
    /// Open water that has not been fired upon.
    pub fn new(coordinate: Coord) -> Self {
        Self {
            coordinate,
            ship: None,
            fired_upon: false,
        }
    }

    /// Where the cell is.
    pub fn coordinate(&self) -> Coord {
        self.coordinate
    }

    /// The index of the ship that lies here.
    pub fn ship(&self) -> Option<usize> {
        self.ship
    }

    /// Whether no ship lies here.
    pub fn is_empty(&self) -> bool {
        self.ship.is_none()
    }

    /// Whether a shot has landed here.
    pub fn is_fired_upon(&self) -> bool {
        self.fired_upon
    }

    /// Puts part of the ship with this index here.
    pub fn place_ship(&mut self, ship: usize) {
        self.ship = Some(ship);
    }

    /// Damages the ship that lies here, if any. A second shot does nothing, and returns `false`.
    pub fn fire_upon(&mut self, ships: &mut [Ship]) -> bool {
        if self.fired_upon {
            return false;
        }
        self.fired_upon = true;
        if let Some(ship) = self.ship.and_then(|ship| ships.get_mut(ship)) {
            ship.hit();
        }
        true
    }

    /// The cell's letter: `.` for nothing known, `M` for a miss, `H` for a hit, `X` for a sunk ship
    /// or, with `reveal`, `S` for a ship.
    pub fn render(&self, ships: &[Ship], reveal: bool) -> char {
        match (self.ship.and_then(|ship| ships.get(ship)), self.fired_upon) {
            (Some(ship), _) if ship.is_sunk() => Mark::Sunk.letter(),
            (Some(_), true) => Mark::Hit.letter(),
            (Some(_), false) if reveal => 'S',
            (None, true) => Mark::Miss.letter(),
            (_, false) => Mark::Unknown.letter(),
        }
    }
}
