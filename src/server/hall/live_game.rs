//! One refereed game, with its seats, its clock and its spectators.

use super::clock::Clock;
use crate::app::Event;
use crate::game::{BySide, Side};
use crate::model::{LinkState, PeerState, Referee};
use crate::server::database::{Account, AccountId, AccountKind, Pairing, Timing};
use crate::server::limits::Limits;
use std::collections::HashSet;
use std::time::Instant;

/// It is kept after its end for as long as a player stays, for chat and a rematch.
pub struct LiveGame {
    pub referee: Referee,
    pub terms: Pairing,
    pub clock: Clock,
    pub wants_rematch: BySide<bool>,
    pub spectators: HashSet<AccountId>,
    /// For each seat's random fleets.
    seeds: BySide<u64>,
}

impl LiveGame {
    pub fn begun(referee: Referee, terms: Pairing, now: Instant) -> Self {
        let Timing::Live(control) = terms.timing;
        Self::new(referee, terms, Clock::started(control, now))
    }

    pub fn after_restart(referee: Referee, terms: Pairing, now: Instant) -> Self {
        let Timing::Live(control) = terms.timing;
        Self::new(referee, terms, Clock::after_restart(control, now))
    }

    fn new(referee: Referee, terms: Pairing, clock: Clock) -> Self {
        Self {
            referee,
            terms,
            clock,
            wants_rematch: BySide::default(),
            spectators: HashSet::new(),
            seeds: BySide::from_fn(|_| rand::random()),
        }
    }

    pub fn side_of(&self, account: AccountId) -> Option<Side> {
        Side::BOTH
            .into_iter()
            .find(|&side| self.terms.account_at(side) == account)
    }

    /// The game as it stands, for one of its players or for a spectator.
    pub fn news_for(&self, viewer: &Account, limits: &Limits, now: Instant) -> Event {
        let seat = self.side_of(viewer.id);
        let own = seat.unwrap_or(Side::One);
        let time_left = |side: Side| {
            Some(
                self.clock
                    .deadline(side, &self.referee, limits)?
                    .0
                    .saturating_duration_since(now),
            )
        };
        let mut peer = PeerState {
            link: LinkState::Connected,
            paused_by: self.clock.paused_by().cloned(),
            time_left: BySide::new(time_left(own), time_left(own.other())),
            ..PeerState::default()
        };
        if seat.is_none() {
            return Event::Peer(Box::new(self.referee.copy_for_spectators()), peer);
        }
        if self.clock.is_away(own.other()) {
            peer.link = LinkState::Left;
        }
        if let AccountKind::Guest { return_code } = &viewer.kind {
            peer.return_code = Some(return_code.clone());
        }
        peer.wants_rematch = BySide::new(self.wants_rematch[own], self.wants_rematch[own.other()]);
        Event::Peer(
            Box::new(self.referee.copy_for_seat(own, self.seeds[own])),
            peer,
        )
    }
}
