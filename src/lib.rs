//! Battleship.
pub mod game;
