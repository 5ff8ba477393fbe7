//! One refereed game, with its seats, its clock and its spectators.

use super::clock::{Clock, Expiry};
use crate::app::Event;
use crate::game::{BySide, Side};
use crate::model::{LinkState, PeerState, Referee, Stoppage};
use crate::server::database::{Account, AccountId, AccountKind, Pairing, Timing};
use crate::server::limits::Limits;
use jiff::Timestamp;
use std::collections::HashSet;
use std::time::{Duration, Instant};

/// It is kept after its end for as long as a player stays, for chat and a rematch.
pub struct LiveGame {
    pub referee: Referee,
    pub terms: Pairing,
    /// In a game by post it only knows who is at the table.
    pub clock: Clock,
    pub wants_rematch: BySide<bool>,
    pub spectators: HashSet<AccountId>,
    /// For each seat's random fleets.
    seeds: BySide<u64>,
}

impl LiveGame {
    pub fn new(referee: Referee, terms: Pairing, clock: Clock) -> Self {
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

    /// Whether it is under way, and not by post.
    pub fn is_being_played(&self) -> bool {
        matches!(self.terms.timing, Timing::Live(_)) && !self.referee.is_over()
    }

    pub fn is_open_by_post(&self) -> bool {
        self.referee.game().is_by_post() && !self.referee.is_over()
    }

    /// An offer by post reaches its receiver only when its maker has placed.
    pub fn is_known_to(&self, side: Side) -> bool {
        side == Side::One || self.referee.game().has_placed(Side::One)
    }

    pub fn allows_rematch(&self) -> bool {
        matches!(self.terms.timing, Timing::Live(_)) && self.terms.tournament.is_none()
    }

    /// What has to be done, if some time has run out. The server could last take a move at `able_at`.
    pub fn expiry(&self, limits: &Limits, now: Instant, able_at: Timestamp) -> Option<Expiry> {
        let control = match self.terms.timing {
            Timing::Live(control) => control,
            Timing::Post { deadline, .. } => {
                let is_due = able_at >= deadline && self.clock.paused_by().is_none();
                let late = Side::BOTH
                    .into_iter()
                    .find(|&side| is_due && self.referee.awaits(side))?;
                return Some(Expiry::Forfeit(late, Stoppage::OutOfTime));
            }
        };
        let expiry = self.clock.expiry(&self.referee, control, limits, now)?;
        match expiry {
            Expiry::Forfeit(loser, cause)
                if self.has_also_failed_to_start(loser.other(), cause) =>
            {
                Some(Expiry::CallOff)
            }
            _ => Some(expiry),
        }
    }

    /// In a tournament, nobody wins a game that neither has turned up to.
    fn has_also_failed_to_start(&self, side: Side, cause: Stoppage) -> bool {
        let is_as_late = cause == Stoppage::OutOfTime || self.clock.is_away(side);
        is_as_late && !self.referee.game().has_placed(side)
    }

    /// The game as it stands, for one of its players or for a spectator.
    pub fn news_for(
        &self,
        viewer: &Account,
        limits: &Limits,
        now: Instant,
        time: Timestamp,
    ) -> Event {
        let seat = self.side_of(viewer.id);
        let own = seat.unwrap_or(Side::One);
        let mut peer = PeerState {
            link: LinkState::Connected,
            paused_by: self.clock.paused_by().cloned(),
            ..PeerState::default()
        };
        match self.terms.timing {
            Timing::Live(control) => {
                let time_left = |side: Side| {
                    let (deadline, _) =
                        self.clock.deadline(side, &self.referee, control, limits)?;
                    Some(deadline.saturating_duration_since(now))
                };
                peer.time_left = BySide::new(time_left(own), time_left(own.other()));
            }
            Timing::Post { deadline, .. } => {
                peer.time_for_part = Duration::try_from(time.duration_until(deadline)).ok()
            }
        }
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
