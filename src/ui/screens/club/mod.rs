//! The layouts of a server's screens.

pub mod featured_game;
pub mod lobby;
pub mod results;
pub mod room;
pub mod tournament;
