//! Reads the input of `solve` and `print`: IDs or links, one a line, or one typed grid.

use crate::puzzle::{Puzzle, is_id_or_link};
use crate::store::{read_text, read_text_from};
use crate::text::excerpt;
use anyhow::{Context, Result, ensure};
use std::io;
use std::path::Path;

const MAX_LIST_BYTES: usize = 4 * 1024 * 1024;

/// No file, or `-`, is standard input.
pub fn read_input(file: Option<&Path>) -> Result<String> {
    match file.filter(|&path| path != "-") {
        Some(path) => read_text(path, MAX_LIST_BYTES),
        None => read_text_from(io::stdin(), MAX_LIST_BYTES).context("standard input"),
    }
}

/// The lines that are no comments, each with its number. `None` if the text is no list, but a grid.
pub fn listed_lines(text: &str) -> Option<Vec<(usize, &str)>> {
    let is_said = |(_, line): &(usize, &str)| {
        line.contains(char::is_alphanumeric) && !line.trim_start().starts_with('#')
    };
    let is_a_list = text.lines().any(is_id_or_link);
    is_a_list.then(|| (1..).zip(text.lines()).filter(is_said).collect())
}

pub fn read_line(line: &str) -> Result<Puzzle> {
    ensure!(
        is_id_or_link(line),
        "\"{}\" is no Boats ID and no puzz.link address",
        excerpt(line)
    );
    Ok(Puzzle::read(line)?)
}
