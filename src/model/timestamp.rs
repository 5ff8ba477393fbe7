//! A moment in time, as plain data.

use serde::{Deserialize, Serialize};
use std::fmt;
use std::time::{Duration, UNIX_EPOCH};
/// A moment, as the time since 1970 began; written in RFC 3339.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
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

impl TryFrom<String> for Timestamp {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        const ADVICE: &str = "write a time in UTC, such as \"2026-01-31T18:00:00Z\"";
        let time = humantime::parse_rfc3339_weak(&text).map_err(|_| ADVICE)?;
        time.duration_since(UNIX_EPOCH)
            .map(Self)
            .map_err(|_| ADVICE)
    }
}
