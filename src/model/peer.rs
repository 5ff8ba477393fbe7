//! What is known of the other player of a game across a network, beyond the game itself.

use super::TimeControl;
use crate::game::{BySide, Side};
use std::time::Duration;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum LinkState {
    /// Not connected, and expected back.
    #[default]
    Seeking,
    Connected,
    /// The peer said goodbye, and may come back.
    Left,
    /// Over for good, for this reason.
    Ended(String),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PeerState {
    pub link: LinkState,
    /// Why the game cannot be saved. No move is passed on, and no clock runs, until it can.
    pub paused_by: Option<String>,
    pub wants_rematch: BySide<bool>,
    /// In a refereed game, for each side whose clock is running.
    pub time_left: BySide<Option<Duration>>,
    /// In a game by post: what is left for the part that is being played.
    pub time_for_part: Option<Duration>,
    /// For a guest on a server: what brings them back to this game.
    pub return_code: Option<String>,
    /// On a server: the games that each side won earlier in this run of rematches.
    pub earlier_wins: Option<BySide<usize>>,
    /// On a server: the latest chat of this run of rematches, the oldest first.
    pub chat: Vec<Remark>,
    /// On a server, in a game that is not by post: the clock that was agreed.
    pub clock: Option<TimeControl>,
    /// Whether such a game waits for a player who is away. With a clock it does until both have come.
    pub waits_for_players: bool,
    /// Whether the other player of such a game has stayed away for long enough to lose it.
    pub may_claim_win: bool,
    pub meeting: Option<Meeting>,
}

/// How the two have come to play, where that is worth telling.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meeting {
    YourInvitation,
    TheirInvitation,
    /// A game by post that the player leaves in the queue, and that nobody has taken up yet.
    OfferToAnyone,
}

/// A line of chat, as a server keeps it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    /// A later remark has a higher number, at whichever table it is made.
    pub number: u64,
    pub speaker: Side,
    pub text: String,
    /// How many shots of this game had been fired when it was said.
    pub after: usize,
}

impl PeerState {
    /// The side that wants a rematch which the other has not yet accepted.
    pub fn rematch_asker(&self) -> Option<Side> {
        Side::BOTH
            .into_iter()
            .find(|&side| self.wants_rematch[side])
    }
}
