//! What the admiral expects of an opponent's fleet. A saved game keeps it, so it is plain data.

use crate::game::{Fleet, Grid};

/// A mixture over layouts. A layout's weight is `neutral`, plus what each leaning gives it, plus
/// its weight in `fleets`.
#[derive(Clone, Debug, PartialEq)]
pub struct Belief {
    pub neutral: f64,
    pub leanings: Vec<(f64, Leaning)>,
    /// Fleets that the opponent may use again, each with its weight.
    pub fleets: Vec<(f64, Fleet)>,
}

impl Default for Belief {
    fn default() -> Self {
        Self {
            neutral: 1.0,
            leanings: Vec::new(),
            fleets: Vec::new(),
        }
    }
}

impl Belief {
    /// Whether the belief comes from earlier games, and not only from how people tend to play.
    pub fn has_memory(&self) -> bool {
        !self.fleets.is_empty()
    }

    pub fn is_neutral(&self) -> bool {
        self.leanings.is_empty() && self.fleets.is_empty()
    }
}

/// A way of placing ships, as factors on a layout's weight.
#[derive(Clone, Debug, PartialEq)]
pub struct Leaning {
    /// How much each cell draws ships, from `-MAX_PULL` to `MAX_PULL`.
    pub pull: Grid<i8>,
    /// The factor for each ship that lies across.
    pub across: f64,
    /// The factor for each two ships that lie side by side.
    pub side: f64,
    /// The factor for each two ships that meet only at a corner.
    pub corner: f64,
}

impl Leaning {
    /// Small enough that a saved game can write a pull as one letter.
    pub const MAX_PULL: i8 = 12;
}
