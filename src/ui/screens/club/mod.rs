//! The layouts that a server's pages use.

pub mod invitation;
pub mod lists;
mod live_game;
pub mod table_and_aside;
