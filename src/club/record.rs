//! One line of a server's results.

use jiff::Timestamp;
use serde::Serialize;

/// One game of `results --json`, with the same fields.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct GameRecord {
    pub ended: Timestamp,
    pub winner: String,
    pub loser: String,
    /// The name of the rules, in lower case.
    pub rules: String,
    pub rated: bool,
    pub tournament: Option<String>,
    /// Whether the tournament's organiser has struck the game from the standings.
    pub void: bool,
    pub number: i64,
}
