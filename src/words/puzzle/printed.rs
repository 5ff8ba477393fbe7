//! The words on a printed page of puzzles.

use crate::puzzle::{Given, Stretch};
use crate::text::joined;

pub fn piece_in_key(piece: Given) -> &'static str {
    match piece {
        Given::Water => "water",
        Given::Single => "a ship of one cell",
        Given::End(_) => "the end of a ship",
        Given::Middle => "a middle",
        Given::AnyPart => "any part",
    }
}

pub fn places_of_ships(ships: &[Stretch]) -> String {
    format!("The ships are on {}.", joined(ships, ", "))
}
