//! Reads TOML, and finds the line of an error in it.

use super::located::LocatedError;
use super::sanitize::{strip_and_shorten, strip_controls};
use super::{excerpt, plain_forms};
use crate::language::{Language, say};
use serde::de::DeserializeOwned;
use std::fmt::Display;

const MAX_MESSAGE_CHARS: usize = 300;

pub fn from_toml<T: DeserializeOwned>(text: &str) -> Result<T, LocatedError> {
    toml::from_str(&with_lower_case_switches(text)).map_err(|error| {
        let offset = error.span().map(|span| span.start);
        let message = strip_and_shorten(error.message(), MAX_MESSAGE_CHARS);
        let mut located = LocatedError::at_offset(text, offset, message);
        let line = located.line.and_then(|line| text.lines().nth(line - 1));
        located.message = in_the_writers_terms(&located.message, line.unwrap_or_default());
        located
    })
}

/// Puts values such as `True` and `FALSE` in lower case, as TOML wants them. Every offset stays as
/// it was.
pub fn with_lower_case_switches(text: &str) -> String {
    let mended = |line: &str| {
        let value = line.split_once('=').map_or("", |(_, value)| value);
        let word = value.split('#').next().unwrap_or_default().trim();
        if word.eq_ignore_ascii_case("true") || word.eq_ignore_ascii_case("false") {
            let key = &line[..line.len() - value.len()];
            key.to_owned() + &value.replacen(word, &word.to_lowercase(), 1)
        } else {
            line.to_owned()
        }
    };
    text.split_inclusive('\n').map(mended).collect()
}

/// Rewords an error from the parser or serde, which speak of types and tokens. Where the message
/// and its line show the cause, the new one says what to write instead.
fn in_the_writers_terms(message: &str, line: &str) -> String {
    let (key, value) = line.split_once('=').unwrap_or_default();
    let key = excerpt(key);
    let value = value.trim();
    if value.starts_with(['“', '”', '‘', '’', '„']) {
        return say!("file-curly-quotes", key);
    }
    if message.contains("escape") || message.contains("unicode") {
        return say!("file-backslash", key);
    }
    if message.starts_with("key with no value") {
        return say!("file-not-a-setting", line = excerpt(line));
    }
    if let Some(field) = message.strip_prefix("missing field ") {
        return say!("file-missing-field", field);
    }
    let wanted = match message
        .strip_prefix("invalid type")
        .and_then(|rest| rest.split(", expected ").last())
    {
        Some("a string") => "string",
        Some("a boolean") => "switch",
        Some("a sequence") => "list",
        Some("a map") => "table",
        _ => return translated_expectation(message).to_owned(),
    };
    if key.is_empty() {
        say!("file-wrong-kind-of-line", line = excerpt(line), wanted)
    } else {
        say!(
            "file-wrong-kind-of-value",
            key,
            value = excerpt(value),
            wanted
        )
    }
}

/// serde's `expecting` takes only a literal, so each of ours is known by its English.
fn translated_expectation(message: &str) -> &str {
    let expectations: [fn() -> &'static str; 4] = [
        || say!("file-expected-word"),
        || say!("file-expected-number"),
        || say!("file-expected-list"),
        || say!("file-expected-keys"),
    ];
    let found = expectations
        .iter()
        .find(|it| Language::ENGLISH.during(it) == message);
    found.map_or(message, |expectation| expectation())
}

/// An error in the value that `path` leads to, such as `["ships", "2", "length"]`.
pub fn error_at_key(text: &str, path: &[&str], message: impl Display) -> LocatedError {
    let message = strip_controls(&message.to_string());
    LocatedError::at_offset(text, offset_of_key(text, path), message)
}

/// The offset of the value that `path` leads to. A missing key is blamed on the table that should
/// have it.
fn offset_of_key(text: &str, path: &[&str]) -> Option<usize> {
    let document = toml_edit::Document::parse(with_lower_case_switches(text)).ok()?;
    let mut item = document.as_item();
    for key in path {
        let inner = match key.parse::<usize>() {
            Ok(index) => item.get(index),
            Err(_) => item.get(key),
        };
        item = inner.unwrap_or(item);
    }
    Some(item.span()?.start)
}

/// For `deserialize_with`: reads one of an enum's lower-case names, written in any case.
pub fn any_case<'de, D: serde::Deserializer<'de>, T: DeserializeOwned>(
    deserializer: D,
) -> Result<T, D::Error> {
    #[derive(serde::Deserialize)]
    #[serde(untagged, expecting = "write one word, in quotes")]
    enum Written {
        Word(String),
        Number(i64),
        Switch(bool),
    }
    let name = match serde::Deserialize::deserialize(deserializer)? {
        Written::Word(word) => plain_forms(word.trim()).to_lowercase(),
        Written::Number(number) => number.to_string(),
        Written::Switch(is_on) => is_on.to_string(),
    };
    T::deserialize(serde::de::value::StringDeserializer::new(name))
}

/// A table's key that is one of an enum's lower-case names, written in any case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct AnyCase<T>(pub T);

impl<'de, T: DeserializeOwned> serde::Deserialize<'de> for AnyCase<T> {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        any_case(deserializer).map(Self)
    }
}
