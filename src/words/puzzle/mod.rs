//! The newspaper puzzle: its steps, its rules and its results.

mod grid;
mod results;
mod steps;

pub use grid::{grid, line_in_words};
pub use results::*;
pub use steps::*;
