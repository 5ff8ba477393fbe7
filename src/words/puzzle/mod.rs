//! The newspaper puzzle: its steps, its rules and its results.

mod grid;
mod places;
mod printed;
mod results;
mod steps;
mod techniques;

pub use grid::*;
pub use places::*;
pub use printed::*;
pub use results::*;
pub use steps::*;
pub use techniques::*;
