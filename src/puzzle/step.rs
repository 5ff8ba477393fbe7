//! One step of reasoning, and the ways in which a position can be impossible.

use super::cells::{Axis, Cells, Line, Stretch};
use super::marks::{Content, Marks};
use crate::game::Coord;
use serde::{Deserialize, Serialize};

/// A puzzle's grade, which is that of the hardest technique that it needs.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::EnumMessage,
    strum::IntoStaticStr,
    strum::Display,
    strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
    Expert,
}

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
    OnlyPlaces {
        length: usize,
        count: usize,
    },
    /// Cells shared by the places of the ships of this length.
    SharedByPlaces(usize),
    /// Cells shared by the places of all the ships of this length or more.
    SharedByLongShips(usize),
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
    /// There is no room for the ships of this length, or for those and the longer ones together.
    NoRoom(usize),
}

#[derive(Clone, Debug)]
pub struct Step {
    pub ground: Ground,
    /// Cells that were not known before it. There is at least one.
    pub decided: Marks,
    /// The cells that the reason is about.
    pub lit: Cells,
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
}

impl Reason {
    pub fn difficulty(self) -> Difficulty {
        match self {
            Self::GivenPiece(_)
            | Self::Corners(_)
            | Self::LineIsFull(_)
            | Self::LineNeedsAll(_)
            | Self::FleetIsFound => Difficulty::Easy,
            Self::MiddleHasNoRoom(..)
            | Self::RunCannotGrow(_)
            | Self::RunMustGrow(_)
            | Self::OnlyPlaces { .. } => Difficulty::Medium,
            Self::SharedByPlaces(_)
            | Self::SharedByLongShips(_)
            | Self::SharedByWays(_)
            | Self::NoShipFits
            | Self::CrowdedLine(_)
            | Self::HiddenTotals(_) => Difficulty::Hard,
        }
    }
}

impl Step {
    pub fn difficulty(&self) -> Difficulty {
        match &self.ground {
            Ground::Technique(reason) => reason.difficulty(),
            Ground::Supposition(_) => Difficulty::Expert,
        }
    }

    /// Itself, and all the steps within it.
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

    pub fn into_step(self) -> Step {
        Step {
            decided: Marks::of(self.at.into(), self.supposed.other()),
            lit: self.at.into(),
            ground: Ground::Supposition(Box::new(self)),
        }
    }
}
