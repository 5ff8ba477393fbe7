//! The keys with which clues are entered. Each can be typed, or pressed in the picture.

use super::spot::Spot;
use crate::app::event::Target;
use crate::game::Direction;
use crate::language::say;
use crate::puzzle::{Given, MAX_SIDE, Puzzle, given_of_symbol, is_blank_symbol, symbol_in_grid};
use crate::text::plain_form;

/// The parts of the picture before this one are totals.
const FIRST_PART: usize = 2 * MAX_SIDE;

/// In the order in which clicks on a cell go through them.
pub(super) const PIECES: [Option<Given>; 9] = [
    Some(Given::Water),
    Some(Given::Single),
    Some(Given::Middle),
    Some(Given::End(Direction::Left)),
    Some(Given::End(Direction::Right)),
    Some(Given::End(Direction::Up)),
    Some(Given::End(Direction::Down)),
    Some(Given::AnyPart),
    None,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClueKey {
    Piece(Given),
    Digit(u8),
    /// Begins a total of two digits.
    Ten,
    /// Rubs out a cell, or hides a total.
    Blank,
}

impl ClueKey {
    /// The keys that have a use at a spot.
    pub(super) fn all_at(spot: Spot, puzzle: &Puzzle) -> Vec<Self> {
        match spot {
            Spot::Cell(_) => PIECES.map(|it| it.map_or(Self::Blank, Self::Piece)).into(),
            Spot::Total(line) => {
                let mut keys: Vec<Self> = (0..10).map(Self::Digit).collect();
                keys.extend((puzzle.line_count(line.axis.other()) >= 10).then_some(Self::Ten));
                keys.push(Self::Blank);
                keys
            }
        }
    }

    pub(in crate::app) fn of_character(typed: char) -> Option<Self> {
        match plain_form(typed) {
            '+' => Some(Self::Ten),
            digit @ '0'..='9' => Some(Self::Digit(digit as u8 - b'0')),
            symbol if is_blank_symbol(symbol) => Some(Self::Blank),
            symbol => given_of_symbol(symbol).map(Self::Piece),
        }
    }

    pub fn character(self) -> char {
        match self {
            Self::Piece(given) => symbol_in_grid(Some(given)),
            Self::Digit(digit) => char::from(b'0' + digit),
            Self::Ten => '+',
            Self::Blank => symbol_in_grid(None),
        }
    }

    /// It is empty for a digit, which needs none.
    pub fn label(self) -> &'static str {
        match self {
            Self::Piece(Given::Water) => say!("grid-key-water"),
            Self::Piece(Given::Single) => say!("grid-key-single"),
            Self::Piece(Given::Middle) => say!("grid-key-middle"),
            Self::Piece(Given::End(Direction::Left)) => say!("grid-key-left"),
            Self::Piece(Given::End(Direction::Right)) => say!("grid-key-right"),
            Self::Piece(Given::End(Direction::Up)) => say!("grid-key-top"),
            Self::Piece(Given::End(Direction::Down)) => say!("grid-key-bottom"),
            Self::Piece(Given::AnyPart) => say!("grid-key-any"),
            Self::Digit(_) => "",
            Self::Ten => say!("grid-key-ten"),
            Self::Blank => say!("grid-key-none"),
        }
    }

    /// The key's number as a part of the picture. It stays the same wherever the cursor is.
    pub fn part(self) -> usize {
        FIRST_PART + self.character() as usize
    }

    pub(super) fn of_target(target: Target) -> Option<Self> {
        let Target::Part(part) = target else {
            return None;
        };
        let character = u8::try_from(part.checked_sub(FIRST_PART)?).ok()?;
        Self::of_character(character.into())
    }
}
