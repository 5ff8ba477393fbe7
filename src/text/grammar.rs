//! Plurals, lists and sentences.

use crate::language::say;
use std::fmt::Display;
use unicode_normalization::UnicodeNormalization;

/// An error's message as a sentence of its own.
pub fn sentence(message: impl Display) -> String {
    let message = capitalised(&message.to_string());
    if message.ends_with(['.', '?', '!', '。', '？', '！']) {
        message
    } else {
        say!("common-sentence", text = message)
    }
}

/// Does what [`sentence`] does, but leaves alone a message that begins with a file's name, which
/// must keep its case.
pub fn sentence_unless_path(message: &str) -> String {
    let first_word = message.split(' ').next().unwrap_or_default();
    if first_word.contains(['.', '/', '\\']) {
        message.to_owned()
    } else {
        sentence(message)
    }
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    match letters.next() {
        Some(first) => first.to_uppercase().chain(letters).collect(),
        None => String::new(),
    }
}

/// `1 shot`, `2 shots`, for the commands that are always in English.
pub fn counted(count: usize, noun: &str) -> String {
    let ending = if count == 1 { "" } else { "s" };
    format!("{count} {noun}{ending}")
}

pub fn joined<T: Display>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    items.join(separator)
}

/// `A1, B2, C3`
pub fn with_commas<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    joined(items, say!("common-list-separator"))
}

/// `A1, B2 and C3`
pub fn listed<T: Display>(items: &[T]) -> String {
    match items {
        [others @ .., last] if !others.is_empty() => say!(
            "common-list",
            others = with_commas(others),
            last = last.to_string()
        ),
        _ => joined(items, ""),
    }
}

/// A phone's keyboard curls each apostrophe that is typed.
pub fn with_straight_apostrophes(text: &str) -> String {
    text.replace(['‘', '’'], "'")
}

/// The form in which names are compared: in lower case, and alike however their accents, apostrophes
/// and full-width letters were typed.
pub fn comparable(name: &str) -> String {
    let name = with_straight_apostrophes(name);
    name.nfkc().flat_map(char::to_lowercase).collect()
}

/// Whether two people's names are the same, in the form that [`comparable`] gives.
pub fn same_name(one: &str, other: &str) -> bool {
    if one.is_ascii() && other.is_ascii() {
        return one.eq_ignore_ascii_case(other);
    }
    comparable(one) == comparable(other)
}

/// Whether two names in rules differ only in case. They are not normalised, because stored rules
/// may have both a "Boat2" and a "Boat²", and must still open.
pub fn same_in_any_case(one: &str, other: &str) -> bool {
    let one = one.chars().flat_map(char::to_lowercase);
    let other = other.chars().flat_map(char::to_lowercase);
    one.eq(other)
}

/// A line's first word and the rest, without the spaces round either.
pub fn first_word(line: &str) -> (&str, &str) {
    let line = line.trim();
    match line.split_once(char::is_whitespace) {
        Some((word, rest)) => (word, rest.trim_start()),
        None => (line, ""),
    }
}
