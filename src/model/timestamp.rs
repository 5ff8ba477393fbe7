//! How a moment in time is written in files. Use it as `#[serde(with = "timestamp")]`.

use crate::language::say;
use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serializer};

/// The time as RFC 3339 in UTC. It always has three decimals, so the text sorts as the times do.
pub fn written(time: Timestamp) -> String {
    format!("{time:.3}")
}

/// Drops what [`written`] would drop, so that a time is equal to what is read back from its file.
pub fn in_whole_milliseconds(time: Timestamp) -> Timestamp {
    Timestamp::from_millisecond(time.as_millisecond()).unwrap_or(time)
}

pub fn serialize<S: Serializer>(time: &Timestamp, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&written(*time))
}

/// Reads a time with or without quotes. A date alone is its midnight, and a time with no offset
/// is in UTC.
pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Timestamp, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged)]
    enum TomlTime {
        Quoted(String),
        Bare(toml::value::Datetime),
    }
    let text = match TomlTime::deserialize(deserializer) {
        Ok(TomlTime::Quoted(text)) => text,
        Ok(TomlTime::Bare(time)) => time.to_string(),
        Err(_) => return Err(D::Error::custom(say!("file-expected-time"))),
    };
    parse(text.trim()).map_err(|_| D::Error::custom(say!("file-expected-time")))
}

fn parse(text: &str) -> Result<Timestamp, jiff::Error> {
    text.parse().or_else(|_| {
        let without_offset: DateTime = text.parse()?;
        TimeZone::UTC.to_timestamp(without_offset)
    })
}
