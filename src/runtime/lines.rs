//! Reads lines from a source that may send anything.

use crate::language::say;
use std::io::{BufRead, Read};

const MAX_BYTES: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadLine {
    #[error("{}", say!("error-line-too-long", limit = MAX_BYTES))]
    TooLong,
    #[error("{}", say!("error-line-not-text"))]
    NotText,
}

pub type InputLine = Result<String, BadLine>;

/// The next line, or `None` at the end of the input. An overlong line is skipped, not stored.
pub fn read_line(source: &mut impl BufRead) -> Option<InputLine> {
    let mut bytes: Vec<u8> = Vec::new();
    source
        .take(MAX_BYTES as u64 + 1)
        .read_until(b'\n', &mut bytes)
        .ok()
        .filter(|&read| read > 0)?;
    if bytes.len() > MAX_BYTES && !bytes.ends_with(b"\n") {
        source.skip_until(b'\n').ok()?;
        return Some(Err(BadLine::TooLong));
    }
    let (text, is_malformed) = encoding_rs::UTF_8.decode_with_bom_removal(&bytes);
    if is_malformed {
        return Some(Err(BadLine::NotText));
    }
    Some(Ok(text.trim_end_matches(['\r', '\n']).to_owned()))
}
