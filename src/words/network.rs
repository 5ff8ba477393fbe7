//! The state of a network game and of its link.

use super::absence::absence;
use crate::game::Side;
use crate::language::say;
use crate::model::{Awaited, Connection, LinkState, PeerState, Schedule, Verdict, View};
use crate::text::{sentence, strip_controls};

const KEPT: &str = "The game is kept, to be settled when you both continue it.";

pub fn waiting_for_host(address: &str) -> String {
    format!("Waiting for {} to answer.", strip_controls(address))
}

pub fn waiting_for_peer(view: &View, side: Side, awaited: Awaited) -> String {
    let deed = match (view.schedule, awaited) {
        (Schedule::ByPost, _) => "play",
        (Schedule::Live, Awaited::Fleet) => "place their fleet",
        (Schedule::Live, Awaited::Shot) => "fire",
        (Schedule::Live, Awaited::Answer) => "answer",
    };
    format!("Waiting for {} to {deed}", view.name(side))
}

pub fn rematch(view: &View, asker: Side) -> String {
    let name = view.name(Side::Two);
    match asker {
        Side::One => format!("Waiting for {name} to accept a rematch."),
        Side::Two => format!("{name} offers a rematch."),
    }
}

/// What the check of a network opponent's fleet found, or that it is still awaited.
pub fn verdict(view: &View, link: &LinkState) -> Option<String> {
    let name = view.name(Side::Two);
    if !view.checks_fleets() {
        return None;
    }
    Some(match &view.verdict {
        Some(Verdict::Verified) => say!("network-verified", name),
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
pub fn link_trouble(view: &View, peer: &PeerState) -> Option<String> {
    if let Some(reason) = &peer.paused_by {
        return Some(sentence(format!(
            "the game waits until it can be saved: {reason}"
        )));
    }
    let link = &peer.link;
    let name = view.name(Side::Two);
    let connection = view.connection?;
    if !connection.is_direct() {
        return absence(view, peer);
    }
    let is_host = connection == Connection::Host;
    Some(match link {
        LinkState::Connected => return None,
        LinkState::Ended(reason) => sentence(format!("disconnected: {reason}")),
        LinkState::Left if view.winner().is_some() => format!("{name} has left."),
        LinkState::Left => format!("{name} has left. Waiting for them to continue the game."),
        LinkState::Seeking if is_host => format!("No connection. Waiting for {name} to come back."),
        LinkState::Seeking => format!("No connection. Trying to reach {name} again."),
    })
}
