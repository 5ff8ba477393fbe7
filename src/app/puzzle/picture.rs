//! All that is shown on a puzzle's grid, whether it is being solved or entered.

use super::keypad::ClueKey;
use super::spot::Spot;
use crate::game::Coord;
use crate::puzzle::{Cells, Fault, Given, Line, Marks, Position, Stretch};
use std::ops::Range;
use std::time::Duration;

pub struct PuzzlePicture<'a> {
    /// The position, with whatever is being dragged or supposed.
    pub position: Position<'a>,
    /// The cells whose marks are a guess, a supposition or a drag.
    pub tentative: Cells,
    pub lighting: Lighting,
    pub faults: Vec<Fault>,
    /// `None` once the puzzle is solved.
    pub cursor: Option<Spot>,
    /// The cell that a grid too large for its window is centred on.
    pub focus: Coord,
    /// When the fleet sails away. It is empty unless the puzzle was solved on this screen.
    pub sailing: Range<Duration>,
    /// The keys for entering a clue at the cursor. A puzzle that is being solved has none.
    pub keypad: Vec<ClueKey>,
}

/// The cells that some words are about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Lighting {
    pub reason: Cells,
    /// What the cells are about to become.
    pub decided: Marks,
    /// One of the places that a ship could take, which is drawn as that ship.
    pub place: Option<Stretch>,
}

/// Why a cell is lit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Light {
    Reason,
    BecomesShip,
    BecomesWater,
    Place,
}

impl Lighting {
    pub fn of_reason(reason: Cells) -> Self {
        Self {
            reason,
            ..Self::default()
        }
    }

    pub fn at(&self, at: Coord) -> Option<Light> {
        if self.place.is_some_and(|place| place.distance_to(at) == 0) {
            Some(Light::Place)
        } else if self.decided.ship.contains(at) {
            Some(Light::BecomesShip)
        } else if self.decided.water.contains(at) {
            Some(Light::BecomesWater)
        } else {
            self.reason.contains(at).then_some(Light::Reason)
        }
    }

    /// The cell to keep in view: the middle one of those that matter most.
    pub(super) fn centre(&self) -> Option<Coord> {
        let place = self.place.map(Stretch::cells).unwrap_or_default();
        let by_importance = [place, self.decided.cells(), self.reason];
        let cells = by_importance.into_iter().find(|it| !it.is_empty())?;
        cells.iter().nth(cells.count() / 2)
    }
}

impl PuzzlePicture<'_> {
    pub fn is_solved(&self) -> bool {
        self.cursor.is_none()
    }

    pub fn is_given(&self, at: Coord) -> bool {
        self.position.puzzle.givens.contains_key(&at)
    }

    /// What is drawn on a cell, which may be what a hint foresees there. `None` is nothing.
    pub fn shape_at(&self, at: Coord) -> Option<Given> {
        let marked = self.position.shape_at(at);
        match self.lighting.at(at) {
            Some(Light::Place) => self.lighting.place?.shape_at(at),
            Some(Light::BecomesShip) => marked.or(Some(Given::AnyPart)),
            Some(Light::BecomesWater) => Some(Given::Water),
            Some(Light::Reason) | None => marked,
        }
    }

    /// The pieces that break a rule. A line's fault is shown on its total.
    pub fn pieces_at_fault(&self) -> Cells {
        let mut cells = Cells::default();
        for &fault in &self.faults {
            if !matches!(fault, Fault::TooMany(_) | Fault::TooFew(_)) {
                cells = cells | self.position.cells_at_fault(fault);
            }
        }
        cells
    }

    pub fn breaks_total_of(&self, line: Line) -> bool {
        let mut faults = self.faults.iter();
        faults.any(|fault| matches!(*fault, Fault::TooMany(at) | Fault::TooFew(at) if at == line))
    }
}
