//! The newspaper puzzle: its steps, its rules and its results.

mod grid;
mod places;
mod results;
mod steps;
mod techniques;

pub use grid::{line_in_words, sums};
pub use places::*;
pub use results::*;
pub use steps::*;
pub use techniques::*;
