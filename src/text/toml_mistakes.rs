//! Reads what can be read of a TOML file that has mistakes in it.

use super::located::LocatedError;
use super::toml_file::from_toml;
use serde::de::IgnoredAny;
use std::ops::Range;

/// This prefix turns a line into a comment that [`restore_skipped_lines`] can find again.
const SKIPPED: &str = "#skipped-mistake#";
/// A file with more mistakes than this is taken to be some other kind of file, and is refused.
const MAX_MISTAKES: usize = 40;
/// A value that has not ended after this many lines lacks its closing bracket or quote.
const MAX_ENTRY_LINES: usize = 20;

pub struct PartlyRead<T> {
    pub value: T,
    /// Why each entry that was skipped could not be read, in the order of the file.
    pub mistakes: Vec<LocatedError>,
}

/// Calls `read` until it succeeds, each time with one more faulty entry made into a comment.
pub fn read_skipping_mistakes<T>(
    text: &str,
    read: impl Fn(&str) -> Result<T, LocatedError>,
) -> Result<PartlyRead<T>, LocatedError> {
    let mut lines: Vec<String> = text.split_inclusive('\n').map(str::to_owned).collect();
    let mut mistakes: Vec<LocatedError> = Vec::new();
    loop {
        let error = match read(&lines.concat()) {
            Ok(value) => {
                mistakes.sort_by_key(|mistake| mistake.line);
                return Ok(PartlyRead { value, mistakes });
            }
            Err(error) => error,
        };
        let (faulty_lines, mistake) = match entries(&lines) {
            Ok(entries) => (
                entry_at(&entries, &lines, &error).ok_or(error.clone())?,
                error,
            ),
            Err((index, mistake)) => (index..index + 1, mistake),
        };
        if mistakes.len() == MAX_MISTAKES {
            return Err(mistakes.swap_remove(0));
        }
        mistakes.push(mistake);
        for line in &mut lines[faulty_lines] {
            // Even a comment may not hold a control character.
            line.retain(|character| !character.is_control() || "\t\n".contains(character));
            line.insert_str(0, SKIPPED);
        }
    }
}

/// Undoes what [`read_skipping_mistakes`] did to a text.
pub fn restore_skipped_lines(text: &str) -> String {
    text.replace(SKIPPED, "")
}

/// Splits a file into entries: a key with its value, a table's header or a comment. The error is
/// for the first line that begins no entry, as a parser may blame a later line for it.
fn entries(lines: &[String]) -> Result<Vec<Range<usize>>, (usize, LocatedError)> {
    let mut entries: Vec<Range<usize>> = Vec::new();
    let mut start = 0;
    while start < lines.len() {
        let parse_up_to = |end: usize| from_toml::<IgnoredAny>(&lines[start..end].concat());
        let mut end = start + 1;
        if let Err(error) = parse_up_to(end) {
            let mut later_ends = start + 2..=lines.len().min(start + MAX_ENTRY_LINES);
            let mistake = LocatedError {
                line: Some(start + 1),
                ..error
            };
            end = later_ends
                .find(|&end| parse_up_to(end).is_ok())
                .ok_or((start, mistake))?;
        }
        entries.push(start..end);
        start = end;
    }
    Ok(entries)
}

/// The lines of the entry that an error is in. A table's header takes its keys with it.
fn entry_at(
    entries: &[Range<usize>],
    lines: &[String],
    error: &LocatedError,
) -> Option<Range<usize>> {
    let index = error.line? - 1;
    let is_header = |entry: &&Range<usize>| lines[entry.start].trim_start().starts_with('[');
    let mut from_there = entries.iter().skip_while(|entry| !entry.contains(&index));
    let entry = from_there.next()?;
    if !is_header(&entry) {
        return Some(entry.clone());
    }
    let end = from_there
        .find(is_header)
        .map_or(lines.len(), |next| next.start);
    Some(entry.start..end)
}
