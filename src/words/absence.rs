//! What a player on a server is told while their opponent is not at the table.

use crate::club::shown_player_name;
use crate::game::Side;
use crate::language::say;
use crate::model::{LinkState, Next, PeerState, Schedule, View};

pub(super) fn absence(view: &View, peer: &PeerState) -> Option<String> {
    let name = shown_player_name(view.name(Side::Two));
    let has_left = match (view.schedule, &peer.link) {
        (Schedule::ByPost, _) | (Schedule::Live, LinkState::Connected) => return None,
        (Schedule::Live, LinkState::Seeking) => false,
        (Schedule::Live, LinkState::Left | LinkState::Ended(_)) => true,
    };
    if !view.is_unfinished {
        return Some(if has_left {
            say!("absence-has-left", name)
        } else {
            say!("absence-is-away", name)
        });
    }
    if peer.may_claim_win {
        return Some(say!("absence-may-claim", name));
    }
    let state = if !peer.waits_for_players {
        say!("absence-their-time-runs", name)
    } else if has_left {
        say!("absence-left-for-later", name)
    } else {
        say!("absence-game-waits", name)
    };
    let task = match view.next {
        Next::Place(_) => say!("absence-place-meanwhile"),
        Next::Aim(_) => say!("absence-your-turn"),
        _ => return Some(state),
    };
    Some(format!("{state} {task}"))
}

/// How plain mode does what [`absence`] offers.
pub fn absence_commands(peer: &PeerState) -> Option<&'static str> {
    peer.may_claim_win.then_some(say!("absence-commands"))
}
