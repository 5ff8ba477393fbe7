//! The words on a printed page of puzzles.

use crate::language::say;
use crate::puzzle::{Given, Stretch};
use crate::text::with_commas;

pub fn piece_in_key(piece: Given) -> &'static str {
    match piece {
        Given::Water => say!("print-piece-water"),
        Given::Single => say!("print-piece-single"),
        Given::End(_) => say!("print-piece-end"),
        Given::Middle => say!("print-piece-middle"),
        Given::AnyPart => say!("print-piece-any"),
    }
}

pub fn places_of_ships(ships: &[Stretch]) -> String {
    say!("print-places-of-ships", places = with_commas(ships))
}
