//! Games by post.

use super::server::count_and_unit;
use crate::club::{OpenOffer, PostGame, PostState, shown_player_name};
use crate::game::{BattleKind, Side};
use crate::language::say;
use crate::model::{Meeting, Next, PeerState, View};
use jiff::Timestamp;

pub fn post_timing(days: u8) -> String {
    say!("post-timing", days)
}

/// This follows the other player's name in a list.
pub fn post_state(state: PostState) -> &'static str {
    match state {
        PostState::YourPart => say!("post-row-your-turn"),
        PostState::OfferedToYou => say!("post-row-offered-to-you"),
        PostState::OfferedToThem => say!("post-row-not-answered"),
        PostState::TheirPart => say!("post-row-their-turn"),
        PostState::ToPlaceForAnyone => say!("post-row-to-place"),
        PostState::OfferedToAnyone => say!("post-row-not-come-yet"),
    }
}

pub fn post_game(game: &PostGame, time: Timestamp) -> String {
    let name = shown_player_name(&game.offer.opponent);
    let rules = game.offer.rules.shown_name();
    let left = time
        .duration_until(game.deadline)
        .try_into()
        .unwrap_or_default();
    let (count, unit) = count_and_unit(left);
    match game.state {
        PostState::YourPart => say!("post-your-turn", name, count, unit),
        PostState::OfferedToYou => {
            say!(
                "post-offered-to-you",
                name,
                rated = game.offer.is_rated,
                rules
            )
        }
        PostState::OfferedToThem => say!("post-offered-to-them", name, count, unit),
        PostState::TheirPart => say!("post-their-turn", name, count, unit),
        PostState::ToPlaceForAnyone => {
            say!("post-to-place-for-anyone", rules)
        }
        PostState::OfferedToAnyone => {
            say!("post-offered-to-anyone", rules, count, unit)
        }
    }
}

pub fn open_offer(offer: &OpenOffer) -> String {
    say!(
        "post-open-offer",
        rules = offer.rules.shown_name(),
        name = offer.maker
    )
}

/// What is going on at the table of a game by post, where a live game would not show it.
pub fn post_part(view: &View, peer: &PeerState) -> Option<String> {
    let (count, unit) = count_and_unit(peer.time_for_part.filter(|_| view.is_unfinished)?);
    let name = shown_player_name(view.name(Side::Two));
    match view.next {
        Next::Peer(..) if peer.meeting == Some(Meeting::OfferToAnyone) => {
            Some(say!("post-waits-for-anyone", count, unit))
        }
        Next::Peer(..) => Some(say!("post-part-done", name, count, unit)),
        Next::Aim(_) if view.battle.shot_count() == 0 => match view.battle.kind() {
            BattleKind::Hunt => Some(say!("post-sink-the-fleet", name)),
            BattleKind::TwoSided => None,
        },
        _ => None,
    }
}
