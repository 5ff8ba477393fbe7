//! How strong the computer is.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

/// Displayed as a name, such as `Captain`.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    Display,
    VariantArray,
    clap::ValueEnum,
)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Cadet,
    Officer,
    #[default]
    Captain,
    Admiral,
}

impl Level {
    /// As flags and files spell it.
    pub fn key(self) -> String {
        self.to_string().to_lowercase()
    }

    pub fn description(self) -> &'static str {
        match self {
            Self::Cadet => "New to the sea: searches in clumps and feels round each hit.",
            Self::Officer => "Searches at random, then follows a line of hits.",
            Self::Captain => "Searches on a checkerboard, then follows a line of hits.",
            Self::Admiral => "Counts every layout, plans the ending, and learns how you play.",
        }
    }
}
