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
    Hash,
    Serialize,
    Deserialize,
    Display,
    VariantArray,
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
    /// The name that flags and files use.
    pub fn key(self) -> &'static str {
        match self {
            Self::Cadet => "cadet",
            Self::Officer => "officer",
            Self::Captain => "captain",
            Self::Admiral => "admiral",
        }
    }
}
