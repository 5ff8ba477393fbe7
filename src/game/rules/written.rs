//! The values that a rules file is written in, and what can be wrong with one.

use super::Rules;
use crate::game::Coord;
use crate::language::say;
use crate::text::{self, LocatedError, plain_form, strip_and_shorten};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// A mistake in a rules file, with the keys that lead to it.
#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub(crate) struct SetupError {
    path: Vec<String>,
    message: String,
}

impl SetupError {
    pub(super) fn at(key: &str, message: impl Into<String>) -> Self {
        Self {
            path: vec![key.to_owned()],
            message: message.into(),
        }
    }

    /// Places the error in an entry of the array `key`.
    pub(super) fn in_entry(mut self, key: &str, index: usize) -> Self {
        self.path.splice(..0, [key.to_owned(), index.to_string()]);
        self
    }

    pub(super) fn located_in(self, file: &str) -> LocatedError {
        let path: Vec<&str> = self.path.iter().map(String::as_str).collect();
        text::error_at_key(file, &path, self.message)
    }
}

/// An integer whose type error tells the writer what to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged, expecting = "write a whole number without quotes, such as 4")]
pub(crate) enum WholeNumber {
    Number(i64),
}

impl WholeNumber {
    pub fn of(number: usize) -> Self {
        Self::Number(number as i64)
    }

    /// The number, or 0 if it is negative.
    pub fn get(self) -> usize {
        let Self::Number(number) = self;
        number.try_into().unwrap_or(0)
    }

    pub(super) fn within(
        self,
        key: &str,
        range: RangeInclusive<usize>,
    ) -> Result<usize, SetupError> {
        let Self::Number(number) = self;
        let message = || {
            say!(
                "rulefile-out-of-range",
                key,
                number = number.to_string(),
                least = range.start(),
                most = range.end()
            )
        };
        usize::try_from(number)
            .ok()
            .filter(|number| range.contains(number))
            .ok_or_else(|| SetupError::at(key, message()))
    }
}

/// Several short texts. One string will do as well, with a line or a word for each.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged, expecting = "write a list, with each entry in quotes")]
pub(crate) enum Texts {
    List(Vec<String>),
    One(String),
}

/// A picture that was written as rows of `#` and `.`.
pub(crate) struct TextGrid {
    pub height: usize,
    pub width: usize,
    /// The filled cells, row by row.
    pub cells: Vec<Coord>,
}

impl Texts {
    pub fn entries(&self) -> Vec<&str> {
        match self {
            Self::List(entries) => entries.iter().map(String::as_str).collect(),
            Self::One(text) => text.split_whitespace().collect(),
        }
    }

    /// Reads the entries as the rows of a picture. A short row is empty from its end on.
    pub fn picture(&self, key: &str, max_side: usize) -> Result<TextGrid, SetupError> {
        let rows = self.entries();
        let height = rows.len();
        let width = rows.iter().map(|row| row.chars().count()).max();
        let width = width.unwrap_or(0);
        if height.max(width) > max_side {
            let message = say!("rulefile-drawing-too-large", key, width, height, max_side);
            return Err(SetupError::at(key, message));
        }
        let mut cells: Vec<Coord> = Vec::new();
        for (row, text) in rows.iter().enumerate() {
            for (column, symbol) in text.chars().map(plain_form).enumerate() {
                match symbol {
                    '#' | 'x' | 'X' => cells.extend(Coord::new(row, column)),
                    '.' | ' ' => {}
                    _ => {
                        let message = say!("rulefile-drawing-has-other-symbols", key);
                        return Err(SetupError::at(key, message));
                    }
                }
            }
        }
        if cells.is_empty() {
            let message = say!("rulefile-drawing-is-empty", key);
            return Err(SetupError::at(key, message));
        }
        Ok(TextGrid {
            height,
            width,
            cells,
        })
    }
}

pub(super) fn checked_name(name: &str) -> Result<String, SetupError> {
    let name = strip_and_shorten(name, usize::MAX);
    match name.chars().count() {
        1..=Rules::MAX_NAME_CHARS => Ok(name),
        length => Err(SetupError::at(
            "name",
            say!("rulefile-name-length", length, most = Rules::MAX_NAME_CHARS),
        )),
    }
}

/// Checks a name that will appear in result lines, where `#` would begin a comment.
pub(super) fn checked_told_name(name: &str, owner: &str) -> Result<String, SetupError> {
    let name = checked_name(name)?;
    if name.contains('#') {
        let message = say!("rulefile-name-has-hash", owner);
        return Err(SetupError::at("name", message));
    }
    Ok(name)
}
