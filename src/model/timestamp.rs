//! A moment in time, as plain data.

use serde::{Deserialize, Serialize};
use std::fmt;
use std::time::{Duration, UNIX_EPOCH};
use toml::value::{Datetime, Offset};
/// A moment, as the time since 1970 began; written in RFC 3339.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "WrittenTime", into = "String")]
pub struct Timestamp(pub Duration);

impl Timestamp {
    /// As a file keeps it, so that it is equal to what is read back.
    pub fn to_whole_milliseconds(self) -> Self {
        Self(Duration::from_millis(self.0.as_millis() as u64))
    }
}

impl fmt::Display for Timestamp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const END_OF_9999: Duration = Duration::from_secs(253_402_300_799);
        humantime::format_rfc3339_millis(UNIX_EPOCH + self.0.min(END_OF_9999)).fmt(f)
    }
}

impl From<Timestamp> for String {
    fn from(time: Timestamp) -> Self {
        time.to_string()
    }
}

const ADVICE: &str = "write a date or a time, such as 2026-01-31 or 2026-01-31T18:00:00Z";

#[derive(Deserialize)]
#[serde(
    untagged,
    expecting = "write a date or a time, such as 2026-01-31T18:00:00Z"
)]
enum WrittenTime {
    Quoted(String),
    Bare(Datetime),
}

/// A date alone is its midnight, and a time with no offset is in UTC.
impl TryFrom<WrittenTime> for Timestamp {
    type Error = &'static str;

    fn try_from(written: WrittenTime) -> Result<Self, Self::Error> {
        let written: Datetime = match written {
            WrittenTime::Bare(written) => written,
            WrittenTime::Quoted(text) => with_colon_in_offset(text.trim())
                .parse()
                .map_err(|_| ADVICE)?,
        };
        let date = written.date.ok_or(ADVICE)?;
        if date.year < 1970 {
            return Ok(Self::default());
        }
        let midnight =
            humantime::parse_rfc3339(&format!("{date}T00:00:00Z")).map_err(|_| ADVICE)?;
        let mut since_1970 = midnight.duration_since(UNIX_EPOCH).unwrap_or_default();
        if let Some(time) = written.time {
            let minutes = u64::from(time.hour) * 60 + u64::from(time.minute);
            let seconds = minutes * 60 + u64::from(time.second.unwrap_or(0));
            since_1970 += Duration::new(seconds, time.nanosecond.unwrap_or(0));
        }
        if let Some(Offset::Custom { minutes }) = written.offset {
            let offset = Duration::from_secs(u64::from(minutes.unsigned_abs()) * 60);
            since_1970 = if minutes < 0 {
                since_1970 + offset
            } else {
                since_1970.saturating_sub(offset)
            };
        }
        Ok(Self(since_1970))
    }
}

/// `+01:00` for the `+0100` that `date` and Python write.
fn with_colon_in_offset(text: &str) -> String {
    match text.rsplit_once(['+', '-']) {
        Some((time, digits)) if time.contains(':') && digits.len() == 4 && digits.is_ascii() => {
            format!("{}:{}", &text[..text.len() - 2], &digits[2..])
        }
        _ => text.to_owned(),
    }
}
