//! Games by post.

use super::server::time_span;
use crate::club::{OpenOffer, PostGame, PostState};
use crate::game::{BattleKind, Side};
use crate::model::{Meeting, Next, PeerState, View};
use crate::text::counted;
use jiff::Timestamp;

pub fn post_timing(days: u8) -> String {
    format!(
        "Each of you plays when you like, within {}.",
        counted(days.into(), "day")
    )
}

/// This follows the other player's name in a list.
pub fn post_state(state: PostState) -> &'static str {
    match state {
        PostState::YourPart => "your turn, by post",
        PostState::OfferedToYou => "offers by post",
        PostState::OfferedToThem => "not answered",
        PostState::TheirPart => "their turn",
        PostState::ToPlaceForAnyone => "to place",
        PostState::OfferedToAnyone => "not come yet",
    }
}

pub fn post_game(game: &PostGame, time: Timestamp) -> String {
    let name = &game.offer.opponent;
    let rules = game.offer.rules.name();
    let rated = if game.offer.is_rated { "rated " } else { "" };
    let left = time_span(
        time.duration_until(game.deadline)
            .try_into()
            .unwrap_or_default(),
    );
    match game.state {
        PostState::YourPart => format!("It is your turn by post against {name}. You have {left}."),
        PostState::OfferedToYou => {
            format!("There is an offer from {name}: a {rated}game of {rules} by post.")
        }
        PostState::OfferedToThem => format!("Your offer waits for {name}, for {left} more."),
        PostState::TheirPart => format!("It is {name}'s turn by post, for {left} more."),
        PostState::ToPlaceForAnyone => {
            format!("Place your fleet, to leave a game of {rules} for whoever comes next.")
        }
        PostState::OfferedToAnyone => {
            format!("Your game of {rules} waits for whoever comes next, for {left} more.")
        }
    }
}

pub fn open_offer(offer: &OpenOffer) -> String {
    format!(
        "A rated game of {} is waiting, left by {}. You can place your fleet and hunt theirs now, by post.",
        offer.rules.name(),
        offer.maker
    )
}

/// What is going on at the table of a game by post, where a live game would not show it.
pub fn post_part(view: &View, peer: &PeerState) -> Option<String> {
    let left = time_span(peer.time_for_part.filter(|_| view.is_unfinished)?);
    let name = view.name(Side::Two);
    match view.next {
        Next::Peer(..) if peer.meeting == Some(Meeting::OfferToAnyone) => Some(format!(
            "You can leave now. The game waits {left} for whoever comes next."
        )),
        Next::Peer(..) => Some(format!(
            "Your part is done for now, and you can leave. {name} has {left} to play."
        )),
        Next::Aim(_) if view.battle.shot_count() == 0 => match view.battle.kind() {
            BattleKind::Hunt => Some(format!(
                "Sink the whole fleet. {name} hunts yours afterwards, and whoever is quicker wins."
            )),
            BattleKind::TwoSided => None,
        },
        _ => None,
    }
}
