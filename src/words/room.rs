//! An invitation to a room.

use super::server::{conditions, time_span};
use crate::club::{Conditions, RoomInvitation};
use jiff::Timestamp;

/// `Waiting for an opponent in room reef, for 24 hours more. The game is Classic, no clock.`
pub fn invitation_state(invitation: &RoomInvitation, time: Timestamp) -> String {
    let length = match invitation.lapses {
        Some(lapses) => {
            let left = time.duration_until(lapses).try_into().unwrap_or_default();
            format!("{} more", time_span(left))
        }
        None => "as long as you stay".into(),
    };
    format!(
        "Waiting for an opponent in room {}, for {length}. The game is {}.",
        invitation.word,
        conditions(&invitation.conditions)
    )
}

pub fn invitation_from(host: &str, offered: &Conditions) -> String {
    format!(
        "You are invited by {host} to a game: {}.",
        conditions(offered)
    )
}
