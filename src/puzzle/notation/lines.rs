//! Takes out of a typed grid what says nothing of the puzzle: comments, labels and spare commas.

use super::symbols::{SEPARATORS, Token, has_a_word, tokens};

/// What is taken out leaves a blank line, so that an error can name a line by its number.
pub fn bare_lines(typed: &[String]) -> Vec<&str> {
    let mut lines = split_at_slashes(typed);
    if let Some(first_row) = lines.iter().position(|line| is_first_labelled_row(line)) {
        remove_labels(&mut lines, first_row);
    }
    remove_closing_separators(&mut lines);
    lines
}

/// What follows `keyword`, if that is the line's first word.
pub fn after_keyword<'a>(line: &'a str, keyword: &str) -> Option<&'a str> {
    let line = line.trim_start_matches(|it: char| !it.is_alphanumeric());
    let (first, rest) = line.split_at_checked(keyword.len())?;
    let is_whole_word = !rest.starts_with(char::is_alphabetic);
    (first.eq_ignore_ascii_case(keyword) && is_whole_word).then_some(rest)
}

/// A slash can stand for the end of a line, so that a grid fits in a prompt or an argument. A comment
/// may have one in a date, and ends only at a slash with spaces round it.
fn split_at_slashes(typed: &[String]) -> Vec<&str> {
    let mut lines: Vec<&str> = Vec::new();
    for part in typed.iter().flat_map(|line| line.split(" / ")) {
        if part.split('/').next().is_some_and(is_a_comment) {
            lines.push("");
        } else {
            lines.extend(before_any_comment(part).split('/'));
        }
    }
    lines
}

/// A row may begin with `#` too. One with a mistake in it is kept, so that the mistake is named.
fn is_a_comment(line: &str) -> bool {
    if !line.trim_start_matches([' ', '"']).starts_with('#') {
        return false;
    }
    let Ok(tokens) = tokens(line, false) else {
        return has_a_word(line) || line.matches(['.', '~', ',']).count() < 2;
    };
    let is_a_cell = |token: &Token| matches!(token, Token::Cell(_));
    match &tokens[..] {
        [cells @ .., Token::Total(_)] => cells.len() < 2 || !cells.iter().all(is_a_cell),
        _ => !tokens.contains(&Token::Cell(None)) || !tokens.iter().all(is_a_cell),
    }
}

/// A comment at the end of a line has a word in it, and has no run of cells.
fn before_any_comment(line: &str) -> &str {
    let begins_a_comment = |&start: &usize| {
        has_a_word(&line[start..]) && line[start..].matches(['.', '~']).count() < 2
    };
    let mut starts = line.rmatch_indices('#').map(|(start, _)| start);
    match starts.find(begins_a_comment) {
        Some(start) => before_any_comment(&line[..start]),
        None => line,
    }
}

fn after_label(line: &str, letter: char) -> Option<&str> {
    let rest = after_keyword(line, letter.encode_utf8(&mut [0; 4]))?;
    Some(rest.strip_prefix(SEPARATORS).unwrap_or(rest))
}

fn is_first_labelled_row(line: &str) -> bool {
    after_label(line, 'A').is_some_and(|rest| !has_a_word(rest))
}

/// A grid with letters beside its rows may have been copied with the sentences round it.
fn remove_labels(lines: &mut [&str], first_row: usize) {
    let mut letters = ('A'..='Z').peekable();
    for (index, line) in lines.iter_mut().enumerate() {
        let row = letters.peek().and_then(|&it| after_label(line, it));
        let has_a_keyword = ["fleet", "given"]
            .iter()
            .any(|keyword| after_keyword(line, keyword).is_some());
        if let Some(row) = row.filter(|row| index >= first_row && !has_a_word(row)) {
            *line = row;
            letters.next();
        } else if has_a_word(line) && !has_a_keyword {
            *line = "";
        }
    }
}

/// A separator that ends every line of the grid closes no field.
fn remove_closing_separators(lines: &mut [&str]) {
    let is_of_the_grid = |line: &str| line.contains(char::is_numeric) && !has_a_word(line);
    let is_closed = |line: &&str| line.trim_end_matches(' ').ends_with(SEPARATORS);
    while lines.iter().any(|line| is_of_the_grid(line))
        && lines.iter().filter(|it| is_of_the_grid(it)).all(is_closed)
    {
        for line in lines.iter_mut() {
            let trimmed = line.trim_end_matches(' ');
            *line = trimmed.strip_suffix(SEPARATORS).unwrap_or(trimmed);
        }
    }
}
