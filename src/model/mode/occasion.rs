//! What a game is played for.

use jiff::civil::Date;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Occasion {
    Casual,
    /// The campaign's mission with this id.
    Mission(String),
    Daily(Date),
    /// With who set it, where that is known.
    Challenge(Option<String>),
    /// With its name.
    Tournament(String),
}
