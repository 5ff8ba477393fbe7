//! The places that a step compares, kept so that a hint can show them.

use super::cells::{Line, Stretch};

/// A person can keep this many places in mind. No puzzle that is made here needs more.
pub const FEW_PLACES: usize = 4;

/// Some of the ships that are missing, picked by their length.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShipGroup {
    OfLength(usize),
    AtLeast(usize),
}

/// All the places that are left for some ships. The default is that of a step which compares none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Comparison {
    pub ships: usize,
    pub places: Vec<Stretch>,
    pub crowding: Vec<Crowding>,
}

/// A line whose places cannot all be used at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crowding {
    pub line: Line,
    pub usable: usize,
    pub cause: CrowdingCause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CrowdingCause {
    /// The places overlap or touch.
    Touching,
    /// The line's total has too few cells left.
    Total,
}

impl ShipGroup {
    pub fn includes(self, length: usize) -> bool {
        match self {
            Self::OfLength(wanted) => length == wanted,
            Self::AtLeast(shortest) => length >= shortest,
        }
    }
}
