//! A player in the arena, behind one interface that follows the bot protocol.

use crate::game::{Coord, Fleet, Move, Shot};
use std::fmt::Display;

/// Why a player lost a game without finishing it.
pub type ForfeitReason = String;

pub trait Contestant {
    fn new_game(&mut self, seed: u64) -> Result<(), ForfeitReason>;
    fn place(&mut self) -> Result<Fleet, ForfeitReason>;
    fn shoot(&mut self, shots: usize) -> Result<Move, ForfeitReason>;
    /// Tells the player the shots of one result line.
    fn result(&mut self, line: &[Shot]);
    fn incoming(&mut self, at: Coord);
    fn reveal(&mut self, fleet: &Fleet);
}

pub fn illegal_move(error: impl Display) -> ForfeitReason {
    format!("made an illegal move: {error}")
}
