//! Reads TOML, and finds the line of an error in it.

use super::located::LocatedError;
use super::sanitize::{strip_and_shorten, strip_controls};
use serde::de::DeserializeOwned;
use std::fmt::Display;

const MAX_MESSAGE_CHARS: usize = 300;

pub fn from_toml<T: DeserializeOwned>(text: &str) -> Result<T, LocatedError> {
    toml::from_str(text).map_err(|error| {
        let mut message = strip_and_shorten(error.message(), MAX_MESSAGE_CHARS);
        if message.starts_with("missing field") {
            message += "; add it";
        }
        LocatedError::at_offset(text, error.span().map(|span| span.start), message)
    })
}

/// An error in the value that `path` leads to, such as `["ships", "2", "length"]`.
pub fn error_at_key(text: &str, path: &[&str], message: impl Display) -> LocatedError {
    let message = strip_controls(&message.to_string());
    LocatedError::at_offset(text, offset_of_key(text, path), message)
}

/// A key that the file leaves out is blamed on the table that should have it.
fn offset_of_key(text: &str, path: &[&str]) -> Option<usize> {
    let document = toml_edit::Document::parse(text).ok()?;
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
        Written::Word(word) => word.trim().to_lowercase(),
        Written::Number(number) => number.to_string(),
        Written::Switch(is_on) => is_on.to_string(),
    };
    T::deserialize(serde::de::value::StringDeserializer::new(name))
}
