//! The techniques as a player knows them, and their grades.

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

/// The easiest come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::VariantArray)]
pub enum Technique {
    FullLine,
    NoCellToSpare,
    GivenPiece,
    ShipsNeverTouch,
    FleetFound,
    MiddlesDirection,
    LongEnough,
    MustGrow,
    OnlyPlace,
    SharedCells,
    CrowdedLine,
    Gap,
    HiddenTotal,
    Supposition,
}

impl Technique {
    pub fn difficulty(self) -> Difficulty {
        match self {
            Self::FullLine
            | Self::NoCellToSpare
            | Self::GivenPiece
            | Self::ShipsNeverTouch
            | Self::FleetFound => Difficulty::Easy,
            Self::MiddlesDirection | Self::LongEnough | Self::MustGrow | Self::OnlyPlace => {
                Difficulty::Medium
            }
            Self::SharedCells | Self::CrowdedLine | Self::Gap | Self::HiddenTotal => {
                Difficulty::Hard
            }
            Self::Supposition => Difficulty::Expert,
        }
    }
}
