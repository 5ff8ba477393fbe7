//! The newspaper puzzle: its steps, its rules and its results.

mod results;
mod steps;

pub use results::*;
pub use steps::*;
