//! What has happened on a server while a player was not looking.

/// An item is kept until the player has seen it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NewsItem {
    pub number: i64,
    pub kind: NewsKind,
    /// The name of the other player.
    pub other: String,
    /// The game that it tells of.
    pub game_id: Option<String>,
    pub is_in_logbook: bool,
}

impl NewsItem {
    /// The id of its game, if that can be opened.
    pub fn game_to_open(&self) -> Option<&str> {
        self.game_id.as_deref().filter(|_| self.is_in_logbook)
    }
}

/// A kind is displayed as the database spells it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum NewsKind {
    Won,
    Lost,
    CalledOff,
    /// The other player has turned down a challenge, or an offer by post.
    Declined,
    /// Nobody has opened the player's link in time. There is no other player.
    InvitationLapsed,
    /// Nobody has taken up the game by post that the player left in the queue.
    OfferLapsed,
    /// The player had taken up the other's game from the queue by post, and stayed away without placing.
    OfferPassedOn,
    /// The person whom the player had challenged has deleted their account.
    ChallengedHasGone,
}
