//! Games by post, as they are offered and listed.

use crate::game::Rules;
use jiff::Timestamp;

/// Asks for a new game by post, or else for the one that is open between the two.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PostOffer {
    pub opponent: String,
    pub rules: Rules,
    pub is_rated: bool,
    /// The days allowed for each part.
    pub days: u8,
}

impl PostOffer {
    pub const USUAL_DAYS: u8 = 3;
}

/// An open game by post, as one of its players sees it listed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PostGame {
    pub id: String,
    pub offer: PostOffer,
    pub state: PostState,
    pub deadline: Timestamp,
    /// The name of the league that it counts in.
    pub tournament: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PostState {
    YourPart,
    /// The game goes into the queue once the player has placed.
    ToPlaceForAnyone,
    OfferedToYou,
    OfferedToThem,
    TheirPart,
    /// The game waits in the queue for whoever comes next.
    OfferedToAnyone,
}

/// A rated game by post that someone has left in the queue, with their fleet placed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpenOffer {
    pub maker: String,
    pub rules: Rules,
}
