//! How strong the computer is.

use crate::text::capitalised;
use serde::{Deserialize, Serialize};
use std::fmt;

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
    pub const ALL: [Self; 4] = [Self::Cadet, Self::Officer, Self::Captain, Self::Admiral];

    /// As flags and files spell it.
    pub fn key(self) -> &'static str {
        match self {
            Self::Cadet => "cadet",
            Self::Officer => "officer",
            Self::Captain => "captain",
            Self::Admiral => "admiral",
        }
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

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&capitalised(self.key()))
    }
}
