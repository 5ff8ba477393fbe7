//! One line of a server's results.

use jiff::Timestamp;
use serde::Serialize;

/// Its fields are those of `results --json`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct GameRecord {
    pub ended: Timestamp,
    pub winner: String,
    pub loser: String,
    /// Their name, in lower case.
    pub rules: String,
    pub rated: bool,
    pub tournament: Option<String>,
    /// Whether the tournament's organiser has struck it from the standings.
    pub void: bool,
    pub number: i64,
}
