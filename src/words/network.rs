//! The state of a network game and of its link.

use super::absence::absence;
use crate::game::Side;
use crate::language::say;
use crate::model::{Awaited, Complaint, Connection, LinkState, PeerState, Schedule, Verdict, View};
use crate::text::{sentence, strip_controls};

pub fn waiting_for_host(address: &str) -> String {
    say!(
        "network-waiting-for-host",
        address = strip_controls(address)
    )
}

pub fn waiting_for_peer(view: &View, side: Side, awaited: Awaited) -> String {
    let name = view.name(side);
    match (view.schedule, awaited) {
        (Schedule::ByPost, _) => say!("network-waiting-for-play", name),
        (Schedule::Live, Awaited::Fleet) => say!("network-waiting-for-fleet", name),
        (Schedule::Live, Awaited::Shot) => say!("network-waiting-for-shot", name),
        (Schedule::Live, Awaited::Answer) => say!("network-waiting-for-answer", name),
    }
}

pub fn rematch(view: &View, asker: Side) -> String {
    let name = view.name(Side::Two);
    match asker {
        Side::One => say!("network-rematch-asked", name),
        Side::Two => say!("network-rematch-offered", name),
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
        Some(Verdict::Lie(lie)) => say!("network-lied", name, lie = Complaint::reworded(lie)),
        None => match link {
            LinkState::Connected => say!("network-waiting-for-reveal", name),
            LinkState::Left => say!("network-left-before-reveal", name),
            LinkState::Seeking | LinkState::Ended(_) => {
                say!("network-broke-before-reveal", name)
            }
        },
        Some(Verdict::Unrevealed) => say!("network-never-revealed", name),
    })
}

/// What is wrong with a network game's link, if anything is.
pub fn link_trouble(view: &View, peer: &PeerState) -> Option<String> {
    if let Some(reason) = &peer.paused_by {
        return Some(sentence(say!("network-paused", reason)));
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
        LinkState::Ended(reason) => sentence(say!("network-disconnected", reason)),
        LinkState::Left if view.winner().is_some() => say!("network-left", name),
        LinkState::Left => say!("network-left-unfinished", name),
        LinkState::Seeking if is_host => say!("network-waiting-for-return", name),
        LinkState::Seeking => say!("network-dialling-again", name),
    })
}
