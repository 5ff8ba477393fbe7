//! Reads cells, ships and shots as people write them.

mod ships;
mod text_board;

use super::{Coord, Outcome, PlaceError, Rules, Shot, Sinking, Span};
use crate::text::{excerpt, plain_form, plain_forms};
pub(crate) use ships::{ShipTextError, parse_ship, parse_ships};
use std::str::FromStr;
pub(crate) use text_board::{NumberedShot, begins_text_board, parse_text_board};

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
        cells.sort_unstable();
        let span = Self::between(cells[0], cells[cells.len() - 1])?;
        if cells.len() > 2 && !span.cells().eq(cells) {
            return Err(ParseError::Broken);
        }
        Ok(span)
    }
}

impl Shot {
    /// Reads `B4 miss`, `B4 hit`, `B6 sunk Cruiser B4-B6` or `B6 sunk Cruiser`, in any letter case.
    ///
    /// # Errors
    /// If the text is none of these, or names a ship that `rules` do not have.
    pub fn parse(text: &str, rules: &Rules) -> Result<Self, ParseError> {
        let not_a_shot = || ParseError::NotAShot(excerpt(text));
        let words: Vec<&str> = text.split_whitespace().collect();
        let is = |word: &str, verb: &str| plain_forms(word).eq_ignore_ascii_case(verb);
        let verb = words
            .iter()
            .position(|word| ["miss", "hit", "sunk"].iter().any(|verb| is(word, verb)));
        let verb = verb.filter(|&verb| verb > 0).ok_or_else(not_a_shot)?;
        let at = words[..verb].join(" ").parse()?;
        let outcome = match (words[verb], &words[verb + 1..]) {
            (word, []) if is(word, "miss") => Outcome::Miss,
            (word, []) if is(word, "hit") => Outcome::Hit,
            (word, wreck @ [_, ..]) if is(word, "sunk") => parse_wreck(wreck, rules)?,
            _ => return Err(not_a_shot()),
        };
        Ok(Self { at, outcome })
    }
}

/// A name may have several words and may end in one that looks like a cell, so the longest name
/// that the rules know is taken, leaving a word for the cells where the rules show them.
fn parse_wreck(words: &[&str], rules: &Rules) -> Result<Outcome, ParseError> {
    let most = words.len().min(Rules::MAX_NAME_CHARS);
    let leaving_cells = most - usize::from(rules.sinking() == Sinking::Outline);
    let mut name_lengths = (1..=leaving_cells).rev().chain([most]);
    let found = name_lengths.find_map(|length| {
        let (name, cells) = words.split_at(length);
        Some((rules.ship_named(&name.join(" "))?, cells))
    });
    let (ship, cells) = found.ok_or_else(|| {
        let mut names: Vec<&str> = rules.ships().iter().map(|ship| ship.name()).collect();
        names.dedup();
        ParseError::UnknownShip {
            given: excerpt(&words.join(" ")),
            known: names.join(", "),
        }
    })?;
    let span = if cells.is_empty() {
        None
    } else {
        Some(cells.join(" ").parse()?)
    };
    Ok(Outcome::Sunk {
        name: ship.name().to_owned(),
        span,
    })
}
