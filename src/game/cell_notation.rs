//! Reads cells, and ships given by their cells, as people write them.

use super::{Coord, Footprint, ParseError, Span};
use crate::text::{excerpt, plain_form, plain_forms};
use std::str::FromStr;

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
            (',' | '、' | ';' | '[' | ']' | '(' | ')', _) => {}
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
pub(super) fn parse_listed_cells(text: &str) -> Result<Footprint, ParseError> {
    let mut cells = parse_cells(&text.replace('+', " "))?;
    let given = cells.len();
    cells.sort();
    cells.dedup();
    let footprint = Footprint::of(&cells).filter(|_| cells.len() == given);
    footprint.ok_or(ParseError::NotAShape)
}
