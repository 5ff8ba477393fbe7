//! An error that says which line of a file it is about.

use crate::language::say;
use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct LocatedError {
    /// The line's number from 1, or `None` if the error is about the whole file.
    pub line: Option<usize>,
    pub message: String,
}

impl LocatedError {
    /// An error in the line that holds `offset`, which is in bytes from the start of `text`.
    pub(super) fn at_offset(text: &str, offset: Option<usize>, message: String) -> Self {
        let line_of = |offset: usize| {
            1 + text
                .bytes()
                .take(offset)
                .filter(|&byte| byte == b'\n')
                .count()
        };
        Self {
            line: offset.map(line_of),
            message,
        }
    }
}

impl fmt::Display for LocatedError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => f.write_str(&say!("file-at-line", line, message = self.message)),
            None => f.write_str(&self.message),
        }
    }
}
