//! What is wrong with a typed cell or ship.

use crate::game::{Direction, Letters, ParseError, ShipTextError, Size, Transpose};
use crate::language::{english_notation, say};
use crate::text::script_of;

/// Why some text is not a cell. A letter of another alphabet may look just like a row's, and is
/// never taken for it.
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

/// A word with no number in it was not meant for a cell.
fn foreign_letter(text: &str, size: Size) -> Option<String> {
    if !text.contains(char::is_numeric) {
        return None;
    }
    let letter = text.chars().find(|&letter| script_of(letter).is_some())?;
    let script = script_of(letter)?;
    let last = size.last().row_letter();
    Some(say!(
        "notation-foreign-letter",
        letter,
        script,
        last,
        columns = Letters::are_on_columns()
    ))
}

/// What a player has typed, in the words of the notation: in English, and with each direction as it
/// is on the stored board.
pub fn as_notation(typed: &str) -> String {
    let english = english_notation(typed);
    if !Letters::are_on_columns() {
        return english;
    }
    let characters: Vec<char> = english.chars().collect();
    let runs = characters.chunk_by(|one, next| one.is_alphabetic() == next.is_alphabetic());
    let mut runs: Vec<String> = runs.map(String::from_iter).collect();
    // Letters and other runs take turns. A direction follows a cell, and a row's letter has a number after it.
    for index in 2..runs.len() {
        let follows_a_number = runs[index - 1].contains(char::is_numeric);
        let is_numbered = |next: &String| next.trim_start().starts_with(char::is_numeric);
        let is_a_row = runs[index].len() == 1 && runs.get(index + 1).is_some_and(is_numbered);
        if let Ok(direction) = runs[index].parse::<Direction>()
            && follows_a_number
            && !is_a_row
        {
            runs[index] = format!(" {}", direction.transposed());
        }
    }
    runs.concat()
}
