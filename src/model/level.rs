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
    /// The name that flags and files use.
    pub fn key(self) -> String {
        self.to_string().to_lowercase()
    }
}
