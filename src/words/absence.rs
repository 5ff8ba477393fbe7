//! What a player on a server is told while their opponent is not at the table.

use crate::game::Side;
use crate::model::{LinkState, Next, PeerState, Schedule, View};

pub(super) fn absence(view: &View, peer: &PeerState) -> Option<String> {
    let name = view.name(Side::Two);
    let has_left = match (view.schedule, &peer.link) {
        (Schedule::ByPost, _) | (Schedule::Live, LinkState::Connected) => return None,
        (Schedule::Live, LinkState::Seeking) => false,
        (Schedule::Live, LinkState::Left | LinkState::Ended(_)) => true,
    };
    if !view.is_unfinished {
        let state = if has_left { "has left" } else { "is away" };
        return Some(format!("{name} {state}."));
    }
    let task = match view.next {
        Next::Place(_) => " You can place your fleet meanwhile.",
        Next::Aim(_) => " It is your turn to fire.",
        _ => "",
    };
    Some(if peer.may_claim_win {
        format!("{name} is still away. You can wait, leave the game for later, or claim the win.")
    } else if !peer.waits_for_players {
        format!("{name} is away, and only their time is running.{task}")
    } else if has_left {
        format!("{name} has left the game for later.{task}")
    } else {
        format!("{name} is away, and the game waits for them.{task}")
    })
}

/// How plain mode does what [`absence`] offers.
pub fn absence_commands(peer: &PeerState) -> Option<&'static str> {
    peer.may_claim_win
        .then_some("Type quit to leave it for later, or claim to win.")
}
