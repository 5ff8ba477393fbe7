//! The flags and commands that are the same at home and on a server, and what they start.

mod audience;
mod options;
mod play_command;
mod puzzle_flags;
mod tournament;
mod typed;
mod values;

pub use audience::Audience;
pub use options::Options;
pub use play_command::{Launching, PlayCommand};
pub use puzzle_flags::{PuzzleFlags, RecipeFlags};
pub use tournament::{TournamentCommand, TournamentOpening, TournamentText, is_tournament_verb};
