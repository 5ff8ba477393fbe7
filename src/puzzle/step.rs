//! One step of reasoning, and the ways in which a position can be impossible.

use super::cells::{Axis, Cells, Line, Stretch};
use super::comparison::{Comparison, ShipGroup};
use super::marks::{Content, Marks};
use super::technique::{Difficulty, Technique};
use crate::game::Coord;

/// A technique, with what it is used on. A run is ship cells side by side that are not yet closed
/// off with water.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The shape of the piece that is given there.
    GivenPiece(Coord),
    Corners(Stretch),
    LineIsFull(Line),
    LineNeedsAll(Line),
    FleetIsFound,
    /// The given middle cannot lie along this line, whose total has no room for it.
    MiddleHasNoRoom(Coord, Line),
    RunCannotGrow(Stretch),
    RunMustGrow(Stretch),
    /// The only places for the longest ships that are left, which have this length.
    OnlyPlaces(usize),
    /// Cells shared by the places of these ships.
    SharedByPlaces(ShipGroup),
    /// Cells shared by the ships that this run could be part of.
    SharedByWays(Stretch),
    NoShipFits,
    /// A ship beside this line would leave it too few cells.
    CrowdedLine(Line),
    HiddenTotals(Axis),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    TooMany(Line),
    TooFew(Line),
    /// This cell touches another ship at a corner.
    Touching(Coord),
    /// The piece that is given there cannot have its shape.
    WrongShape(Coord),
    /// This ship is one more than the fleet has of its length.
    ExtraShip(Stretch),
    /// None of the ships that are left can take in this run.
    NoShipForRun(Stretch),
    /// These ships do not all fit in the places that are left.
    NoRoom(ShipGroup),
}

#[derive(Clone, Debug)]
pub struct Step {
    pub ground: Ground,
    /// The cells that the step decides. There is at least one, and none was known before.
    pub decided: Marks,
    /// The cells that the reason is about.
    pub lit: Cells,
    pub comparison: Comparison,
}

#[derive(Clone, Debug)]
pub enum Ground {
    Technique(Reason),
    Supposition(Box<Supposition>),
}

/// Shows that a cell cannot hold something, by what would follow if it did.
#[derive(Clone, Debug)]
pub struct Supposition {
    pub at: Coord,
    pub supposed: Content,
    pub steps: Vec<Step>,
    pub fault: Fault,
    /// The places that are left for the ships, if the fault is that they have no room.
    pub shortage: Comparison,
}

impl Reason {
    pub fn technique(self) -> Technique {
        match self {
            Self::GivenPiece(_) => Technique::GivenPiece,
            Self::Corners(_) => Technique::ShipsNeverTouch,
            Self::LineIsFull(_) => Technique::FullLine,
            Self::LineNeedsAll(_) => Technique::NoCellToSpare,
            Self::FleetIsFound => Technique::FleetFound,
            Self::MiddleHasNoRoom(..) => Technique::MiddlesDirection,
            Self::RunCannotGrow(_) => Technique::LongEnough,
            Self::RunMustGrow(_) => Technique::MustGrow,
            Self::OnlyPlaces(_) => Technique::OnlyPlace,
            Self::SharedByPlaces(_) | Self::SharedByWays(_) => Technique::SharedCells,
            Self::NoShipFits => Technique::Gap,
            Self::CrowdedLine(_) => Technique::CrowdedLine,
            Self::HiddenTotals(_) => Technique::HiddenTotal,
        }
    }

    pub fn difficulty(self) -> Difficulty {
        self.technique().difficulty()
    }
}

impl Step {
    pub fn technique(&self) -> Technique {
        match &self.ground {
            Ground::Technique(reason) => reason.technique(),
            Ground::Supposition(_) => Technique::Supposition,
        }
    }

    pub fn difficulty(&self) -> Difficulty {
        self.technique().difficulty()
    }

    /// The most places that are compared at once, in this step or in any within it.
    pub fn most_places(&self) -> usize {
        match &self.ground {
            Ground::Technique(_) => self.comparison.places.len(),
            Ground::Supposition(supposition) => supposition.most_places(),
        }
    }

    /// The number of steps, counting this one and all those within it.
    pub fn size(&self) -> usize {
        match &self.ground {
            Ground::Technique(_) => 1,
            Ground::Supposition(supposition) => supposition.size(),
        }
    }
}

impl Supposition {
    pub fn size(&self) -> usize {
        1 + self.steps.iter().map(Step::size).sum::<usize>()
    }

    pub fn most_places(&self) -> usize {
        let within = self.steps.iter().map(Step::most_places);
        within.fold(self.shortage.places.len(), usize::max)
    }

    pub fn into_step(self) -> Step {
        Step {
            decided: Marks::of(self.at.into(), self.supposed.other()),
            lit: self.at.into(),
            comparison: Comparison::default(),
            ground: Ground::Supposition(Box::new(self)),
        }
    }
}
