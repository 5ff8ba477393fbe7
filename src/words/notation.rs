//! What is wrong with a typed cell or ship.

use crate::game::{ParseError, ShipTextError, Size};
use crate::language::say;
use crate::text::script_of;

/// A letter of another alphabet may look just like a row's, and is never taken for it.
pub fn bad_notation(error: &ParseError, size: Size) -> String {
    if let ParseError::NotACell(text) = error
        && let Some(message) = foreign_letter(text, size)
    {
        return message;
    }
    error.to_string()
}

pub fn bad_ship(error: &ShipTextError, size: Size) -> String {
    if let ShipTextError::NotAShip(text) = error
        && let Some(message) = foreign_letter(text, size)
    {
        return message;
    }
    error.to_string()
}

fn foreign_letter(text: &str, size: Size) -> Option<String> {
    let letter = text.chars().find(|&letter| script_of(letter).is_some())?;
    let script = script_of(letter)?;
    let last = size.last().row_letter();
    Some(say!("notation-foreign-letter", letter, script, last))
}
