//! Past games: a summary of each, and the statistics drawn from them.

mod stats;
mod summary;

pub use stats::{Record, Stats};
pub use summary::{Archive, Opponent, Summary};
