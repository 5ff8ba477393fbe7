//! An invitation to a room.

use super::server::{conditions, count_and_unit};
use crate::club::{Conditions, RoomInvitation};
use crate::language::say;
use jiff::Timestamp;

/// `Waiting for an opponent in room reef, for 24 hours more. The game is Classic, no clock.`
pub fn invitation_state(invitation: &RoomInvitation, time: Timestamp) -> String {
    let room = &invitation.word;
    let wait = match invitation.lapses {
        Some(lapses) => {
            let left = time.duration_until(lapses).try_into().unwrap_or_default();
            let (count, unit) = count_and_unit(left);
            say!("room-waiting-for-a-time", room, count, unit)
        }
        None => say!("room-waiting-while-here", room),
    };
    let game = say!("room-game", conditions = conditions(&invitation.conditions));
    format!("{wait} {game}")
}

pub fn invitation_from(host: &str, offered: &Conditions) -> String {
    say!(
        "room-invitation-from",
        name = host,
        conditions = conditions(offered)
    )
}
