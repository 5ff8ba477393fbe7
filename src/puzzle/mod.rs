//! The newspaper puzzle: a fleet to be found from the totals of the rows and columns, by logic alone.

mod attempt;
mod book;
mod budget;
mod capacity;
mod cells;
mod choice;
mod clues;
mod comparison;
mod deductions;
mod draft;
mod explanation;
mod faults;
mod fleet;
mod generator;
mod marks;
mod notation;
mod position;
mod practice;
mod room;
mod search;
mod shapes;
mod step;
mod supposition;
mod technique;
mod typed;

pub use attempt::{Attempt, Stroke};
pub use book::{BestTime, Book, Score};
pub use budget::TooHard;
pub use cells::{Axis, Cells, Line, MAX_SIDE, Stretch};
pub use clues::{Given, Puzzle};
pub use comparison::{Comparison, Crowding, CrowdingCause, FEW_PLACES, ShipGroup};
pub use draft::Draft;
pub use explanation::{Explainer, Unplayable, blank_attempt_at, difficulty_of, only_solution};
pub use generator::{Batch, Recipe, lesson};
pub use marks::{Content, Marks};
pub use notation::{
    MAX_TEXT_BYTES, ReadError, given_of_symbol, is_blank_symbol, is_id_or_link, is_puzzle_text,
    read_fleet, symbol_in_grid,
};
pub use position::Position;
pub use practice::Practice;
pub use search::search;
pub use step::{Fault, Ground, Reason, Step, Supposition};
pub use technique::{Difficulty, Technique};

#[cfg(test)]
mod tests;
