//! A ship and its damage.

use super::Shape;
use crate::text::strip_controls;

/// A ship, which sinks when it has been hit once for each cell of its length.
///
/// ```
/// let mut cruiser = battleship::game::Ship::cruiser();
/// cruiser.hit();
/// assert_eq!(cruiser.health(), 2);
/// cruiser.hit();
/// cruiser.hit();
/// assert!(cruiser.is_sunk());
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ship {
    name: String,
    letter: char,
    length: usize,
    health: usize,
    /// The ship's shape, or `None` if it is straight.
    bent: Option<Shape>,
}

impl Ship {
    /// An undamaged ship. Control characters are dropped from its name.
    pub fn new(name: &str, length: usize) -> Self {
        let name = strip_controls(name);
        let letter = name
            .chars()
            .flat_map(char::to_lowercase)
            .next()
            .unwrap_or('s');
        Self {
            name,
            letter,
            length,
            health: length,
            bent: None,
        }
    }

    pub(super) fn renamed(&self, name: &str) -> Self {
        Self {
            name: name.into(),
            ..self.clone()
        }
    }

    /// The Carrier, of length 5.
    pub fn carrier() -> Self {
        Self::new("Carrier", 5).lettered('a')
    }

    /// The Aircraft carrier, of length 5.
    pub fn aircraft_carrier() -> Self {
        Self::new("Aircraft carrier", 5)
    }

    /// The Battleship, of length 4.
    pub fn battleship() -> Self {
        Self::new("Battleship", 4)
    }

    /// The Cruiser, of length 3.
    pub fn cruiser() -> Self {
        Self::new("Cruiser", 3)
    }

    /// The Submarine, of length 3.
    pub fn submarine() -> Self {
        Self::new("Submarine", 3)
    }

    /// The Destroyer, of length 2.
    pub fn destroyer() -> Self {
        Self::new("Destroyer", 2)
    }

    /// The Patrol boat, of length 2.
    pub fn patrol_boat() -> Self {
        Self::new("Patrol boat", 2)
    }

    /// What the ship is called.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The number of cells that the ship covers.
    pub fn length(&self) -> usize {
        self.length
    }

    /// The number of hits that the ship can still take.
    pub fn health(&self) -> usize {
        self.health
    }

    /// Takes one from the ship's health, which stops at 0.
    pub fn hit(&mut self) {
        self.health = self.health.saturating_sub(1);
    }

    /// Whether the ship has no health left.
    pub fn is_sunk(&self) -> bool {
        self.health == 0
    }

    /// The letter that marks the ship on its owner's board.
    pub(crate) fn letter(&self) -> char {
        self.letter
    }

    pub(crate) fn lettered(self, letter: char) -> Self {
        Self { letter, ..self }
    }

    /// Gives the ship a shape, which must have as many cells as the ship.
    pub(crate) fn shaped(self, shape: Shape) -> Self {
        let bent = (!shape.is_straight()).then_some(shape);
        Self { bent, ..self }
    }

    pub(crate) fn is_straight(&self) -> bool {
        self.bent.is_none()
    }

    pub(crate) fn shape(&self) -> Shape {
        self.bent.unwrap_or(Shape::straight(self.length))
    }
}
