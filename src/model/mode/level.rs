//! How strong the computer is.

use crate::language::say;
use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

/// Displayed as a saved game names it, such as `Captain`.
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
    /// The name in the player's language.
    pub fn shown_name(self) -> &'static str {
        match self {
            Self::Cadet => say!("name-level-cadet"),
            Self::Officer => say!("name-level-officer"),
            Self::Captain => say!("name-level-captain"),
            Self::Admiral => say!("name-level-admiral"),
        }
    }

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
