//! Reads cells, ships and shots as people write them.

mod results;
mod ships;
mod text_board;
mod writing;

use super::{Coord, Footprint, PlaceError, Shape, Span};
use crate::text::{excerpt, plain_form, plain_forms};
pub(crate) use results::{parse_result_line, parse_weapon_use};
pub(crate) use ships::{ShipTextError, parse_ship, parse_ships};
use std::str::FromStr;
pub(crate) use text_board::{NumberedShot, begins_text_board, parse_text_board};
pub(crate) use writing::result_lines;

/// Why some text is not a cell, a ship or a shot.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseError {
    /// The text is blank.
    #[error("no cell was given; write a row letter and a column number, such as B4")]
    Empty,
    /// The text is not in any notation for cells.
    #[error("\"{0}\" is not a cell; write a row letter and a column number, such as B4")]
    NotACell(String),
    /// A row or column is 0, or past the largest board.
    #[error("\"{0}\" is off the board; rows and columns count from A1 at the top left")]
    OutOfRange(String),
    /// Several cells were given where one was wanted.
    #[error("that is {0} cells; give one")]
    NotOneCell(usize),
    /// The cells of a ship leave a gap or turn a corner.
    #[error("those cells are not one unbroken line; give the two ends, such as B4-B6")]
    Broken,
    /// The ends of a ship are diagonal.
    #[error(transparent)]
    Placement(#[from] PlaceError),
    /// The text has no cell followed by a result.
    #[error("\"{0}\" is not a shot; write B4 miss, B4 hit or B6 sunk Cruiser B4-B6")]
    NotAShot(String),
    /// The rules have no ship of that name.
    #[error("\"{given}\" names no ship; these rules have {known}")]
    UnknownShip {
        /// What was written.
        given: String,
        /// The names in the rules.
        known: String,
    },
    /// The cells of a shaped ship repeat, or lie too far apart.
    #[error(
        "those cells are not a ship; give each once, within {side} rows and {side} columns",
        side = Shape::MAX_SIDE
    )]
    NotAShape,
    /// The weapon with this name is not followed by one cell.
    #[error("aim the {0} at one cell, such as {0} B4")]
    NotAnAim(String),
    /// The torpedo with this name is not followed by a cell on the edge and a heading from there.
    #[error("give the {0} a cell on the edge and a way in from there, such as {0} B1 right")]
    NotARun(String),
    /// The text is not a salvo with its totals.
    #[error(
        "\"{0}\" is not a salvo with its totals; \
         write B4 C7: miss, or B4 C7: Cruiser 1, Destroyer 1; sunk Destroyer"
    )]
    NotTotals(String),
}

#[derive(Clone, Copy)]
enum Token {
    Row(usize),
    Number { value: usize, after_comma: bool },
}

fn tokens(text: &str) -> Option<Vec<Token>> {
    let mut tokens: Vec<Token> = Vec::new();
    let mut after_comma = false;
    let mut previous = ' ';
    for next in text.chars().map(plain_form) {
        match (next, tokens.last_mut()) {
            ('0'..='9', Some(Token::Number { value, .. })) if previous.is_ascii_digit() => {
                *value = value
                    .saturating_mul(10)
                    .saturating_add(next.to_digit(10)? as usize);
            }
            ('0'..='9', _) => tokens.push(Token::Number {
                value: next.to_digit(10)? as usize,
                after_comma,
            }),
            ('a'..='z' | 'A'..='Z', _) if !previous.is_ascii_alphabetic() => {
                tokens.push(Token::Row(
                    next.to_ascii_uppercase() as usize - 'A' as usize,
                ));
            }
            ('-' | '–' | '—', Some(_)) if !after_comma && previous != '[' => {}
            (',' | ';' | '[' | ']' | '(' | ')', _) => {}
            _ if next.is_whitespace() => {}
            _ => return None,
        }
        after_comma = next == ',' || (after_comma && next.is_whitespace());
        previous = next;
    }
    Some(tokens)
}

/// Reads any number of cells, each in any notation.
pub(crate) fn parse_cells(text: &str) -> Result<Vec<Coord>, ParseError> {
    let not_a_cell = || ParseError::NotACell(excerpt(text));
    if text.trim().is_empty() {
        return Err(ParseError::Empty);
    }
    let tokens = tokens(text)
        .filter(|tokens| !tokens.is_empty())
        .ok_or_else(not_a_cell)?;
    let cell = |pair: &[Token]| {
        let (row, column) = match *pair {
            [Token::Row(row), Token::Number { value, .. }]
            | [Token::Number { value, .. }, Token::Row(row)] => (row + 1, value),
            [
                Token::Number { value: x, .. },
                Token::Number {
                    value: y,
                    after_comma: true,
                },
            ] => (y, x),
            _ => return Err(not_a_cell()),
        };
        Coord::new(row.wrapping_sub(1), column.wrapping_sub(1))
            .ok_or_else(|| ParseError::OutOfRange(excerpt(text)))
    };
    tokens.chunks(2).map(cell).collect()
}

impl FromStr for Coord {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        match parse_cells(text)?[..] {
            [cell] => Ok(cell),
            ref cells => Err(ParseError::NotOneCell(cells.len())),
        }
    }
}

impl FromStr for Span {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let mut cells = parse_cells(text)?;
        cells.sort();
        let span = Self::between(cells[0], cells[cells.len() - 1])?;
        if cells.len() > 2 && !span.cells().eq(cells) {
            return Err(ParseError::Broken);
        }
        Ok(span)
    }
}

impl FromStr for Footprint {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let plain = plain_forms(text);
        if !plain.contains('+') {
            return text.parse::<Span>().map(Self::from);
        }
        parse_listed_cells(&plain)
    }
}

/// A ship as all of its cells, in any order.
fn parse_listed_cells(text: &str) -> Result<Footprint, ParseError> {
    let mut cells = parse_cells(&text.replace('+', " "))?;
    let given = cells.len();
    cells.sort();
    cells.dedup();
    let footprint = Footprint::of(&cells).filter(|_| cells.len() == given);
    footprint.ok_or(ParseError::NotAShape)
}
