//! A player in the arena, behind one interface that follows the bot protocol.

use crate::game::{Coord, Fleet, Move, Shot};
use std::fmt::Display;

/// Why a player lost a game without finishing it.
pub type Forfeit = String;

pub trait Contestant {
    fn new_game(&mut self, seed: u64) -> Result<(), Forfeit>;
    fn place(&mut self) -> Result<Fleet, Forfeit>;
    fn shoot(&mut self, shots: usize) -> Result<Move, Forfeit>;
    /// Takes the shots of one result line.
    fn result(&mut self, line: &[Shot]);
    fn incoming(&mut self, at: Coord);
    fn reveal(&mut self, fleet: &Fleet);
}

pub fn illegal_move(error: impl Display) -> Forfeit {
    format!("made an illegal move: {error}")
}
