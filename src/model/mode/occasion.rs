//! What a game is played for.

use jiff::civil::Date;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Occasion {
    Casual,
    /// The campaign's mission with this id.
    Mission(String),
    Daily(Date),
    /// A challenge, with the name of whoever set it if that is known.
    Challenge(Option<String>),
    /// The tournament with this name.
    Tournament(String),
}
