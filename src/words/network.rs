//! The state of a network game and of its link.

use crate::game::Side;
use crate::model::{Awaited, Game, LinkState, PeerState, PendingRematch, Verdict};
use crate::text::{sentence, strip_controls};

pub const WAITING_FOR_GUEST: &str = "Waiting for a friend to join.";
pub const FAIR_PLAY: &str = "Fair play verified";

const KEPT: &str = "The game is kept, to be settled when you both continue it.";

pub fn waiting_for_host(address: &str) -> String {
    format!("Waiting for {} to answer.", strip_controls(address))
}

pub fn waiting_for_peer(game: &Game, awaited: Awaited) -> String {
    let side = match game.refereed() {
        Some(refereed) if !refereed.has_placed[0] && game.is_spectated() => Side::One,
        Some(_) if awaited == Awaited::Shot => game.battle.turn().unwrap_or(Side::Two),
        _ => Side::Two,
    };
    let deed = match awaited {
        Awaited::Fleet => "place their fleet",
        Awaited::Shot => "fire",
        Awaited::Answer => "answer",
    };
    format!("Waiting for {} to {deed}", game.name(side))
}

pub fn rematch(game: &Game, rematch: PendingRematch) -> String {
    let name = game.name(Side::Two);
    match rematch {
        PendingRematch::Asked => format!("Waiting for {name} to accept a rematch."),
        PendingRematch::Offered => format!("{name} offers a rematch."),
    }
}

/// What the check of a network opponent's fleet found, or that it is still awaited.
pub fn verdict(game: &Game, link: &LinkState) -> Option<String> {
    let name = game.name(Side::Two);
    Some(match &game.remote()?.verdict {
        Some(Verdict::Verified) => format!("{FAIR_PLAY}: {name}'s answers all match their fleet."),
        Some(Verdict::Lie(lie)) => format!("{name} lied: {lie}."),
        None => match link {
            LinkState::Connected => format!("Waiting for {name} to reveal their fleet."),
            LinkState::Left => format!("{name} left without revealing their fleet. {KEPT}"),
            LinkState::Seeking | LinkState::Ended(_) => {
                format!("The link broke before {name}'s fleet came. {KEPT}")
            }
        },
        Some(Verdict::Unrevealed) => format!("{name} left without revealing their fleet."),
    })
}

/// What is wrong with a network game's link, if anything is.
pub fn link_trouble(game: &Game, peer: &PeerState) -> Option<String> {
    if let Some(reason) = &peer.paused_by {
        return Some(sentence(format!(
            "the game waits until it can be saved: {reason}"
        )));
    }
    let link = &peer.link;
    let name = game.name(Side::Two);
    if game.refereed().is_some() {
        return (*link != LinkState::Connected).then(|| match game.is_unfinished() {
            true => format!("{name} is away. Waiting for them to come back."),
            false => format!("{name} has left."),
        });
    }
    let is_host = game.remote()?.seat.is_host();
    Some(match link {
        LinkState::Connected => return None,
        LinkState::Ended(reason) => sentence(format!("disconnected: {reason}")),
        LinkState::Left if game.winner().is_some() => format!("{name} has left."),
        LinkState::Left => format!("{name} has left. Waiting for them to continue the game."),
        LinkState::Seeking if is_host => format!("No connection. Waiting for {name} to come back."),
        LinkState::Seeking => format!("No connection. Trying to reach {name} again."),
    })
}
