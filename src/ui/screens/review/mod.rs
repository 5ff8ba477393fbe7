//! The layouts of the screens that look back on games.

pub mod history;
pub mod replay;
pub mod replay_places;
pub mod statistics;
pub mod summary;
