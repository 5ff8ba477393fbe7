//! One refereed game, with its seats, its clock and its spectators.

use super::chat::Chat;
use super::clock::Clock;
use crate::app::Event;
use crate::game::{BySide, Side};
use crate::model::{LinkState, Meeting, PeerState, Referee, Schedule, Stoppage, TimeControl};
use crate::server::database::{Account, AccountId, AccountKind, NOBODY, Pairing, Timing};
use crate::server::limits::Limits;
use jiff::Timestamp;
use std::collections::HashSet;
use std::time::{Duration, Instant};

const DAY: Duration = Duration::from_secs(24 * 3600);
const WEEK: Duration = DAY.saturating_mul(7);

#[derive(Debug, PartialEq, Eq)]
pub enum Expiry {
    Forfeit(Side, Stoppage),
    CallOff,
}

/// A game is kept after its end while a player is at it, or both keep their seats for a rematch.
pub struct LiveGame {
    pub referee: Referee,
    pub terms: Pairing,
    /// In a game by post, the clock only knows who is at the table.
    pub clock: Clock,
    pub chat: Chat,
    pub spectators: HashSet<AccountId>,
    /// Who was last told that they may claim the win.
    pub told_claimant: Option<Side>,
    /// Whether the taker of a game from the queue by post has stayed away, so that another may have it.
    pub is_taker_overdue: bool,
    /// Nothing limits how many guests there are, so their games are not kept for long.
    pub has_only_guests: bool,
    /// The seeds for each seat's random fleets.
    seeds: BySide<u64>,
}

impl LiveGame {
    pub fn new(referee: Referee, terms: Pairing, clock: Clock) -> Self {
        Self {
            referee,
            terms,
            clock,
            chat: Chat::default(),
            spectators: HashSet::new(),
            told_claimant: None,
            is_taker_overdue: false,
            has_only_guests: false,
            seeds: BySide::from_fn(|_| rand::random()),
        }
    }

    pub fn side_of(&self, account: AccountId) -> Option<Side> {
        Side::BOTH
            .into_iter()
            .find(|&side| self.terms.account_at(side) == account)
    }

    /// The clock that applies now. `None` for a game by post, and for one that is over.
    fn control(&self) -> Option<TimeControl> {
        match self.terms.timing {
            _ if self.referee.is_over() => None,
            Timing::Live(_) if self.terms.sitting.awaits_meeting => Some(TimeControl::Untimed),
            Timing::Live(control) => Some(control),
            Timing::Post { .. } => None,
        }
    }

    pub fn is_on_the_clock(&self) -> bool {
        self.control().is_some_and(|it| it != TimeControl::Untimed)
    }

    /// Whether the game is under way with no clock, and not by post.
    pub fn waits_for_players(&self) -> bool {
        self.control() == Some(TimeControl::Untimed)
    }

    /// Whether the game is on the clock, or else under way with a player at its table.
    pub fn is_being_played(&self) -> bool {
        let has_a_player = Side::BOTH.iter().any(|&side| !self.clock.is_away(side));
        self.is_on_the_clock() || (self.waits_for_players() && has_a_player)
    }

    /// The player who has waited at a game with no clock for long enough to claim the win.
    pub fn claimant(&self, limits: &Limits, now: Instant) -> Option<Side> {
        if !self.waits_for_players() || self.referee.game().may_be_called_off() {
            return None;
        }
        Side::BOTH.into_iter().find(|side| {
            let deadline = self.clock.deadline_to_return(side.other(), limits);
            deadline.is_some_and(|deadline| now >= deadline)
        })
    }

    /// With no clock running, the game's clocks start once both players are at the table.
    pub fn is_meeting_due(&self) -> bool {
        self.terms.sitting.awaits_meeting && self.clock.has_both_players()
    }

    pub fn is_open_by_post(&self) -> bool {
        match self.referee.game().mode.schedule() {
            Schedule::Live => false,
            Schedule::ByPost => !self.referee.is_over(),
        }
    }

    /// Whether the game is over, and neither player has given up their seat.
    pub fn may_have_a_rematch(&self) -> bool {
        self.referee.is_over() && self.terms.allows_rematch()
    }

    /// Whether a finished table is worth keeping with nobody at it.
    pub fn waits_for_a_rematch(&self, now: Instant) -> bool {
        let deserted_since = self.clock.deserted_since();
        self.may_have_a_rematch() && deserted_since.is_none_or(|since| now < since + DAY)
    }

    /// What has to be done, if some time has run out. The server could last take a move at `able_at`.
    pub fn expiry(&self, limits: &Limits, now: Instant, able_at: Timestamp) -> Option<Expiry> {
        match self.terms.timing {
            _ if self.referee.is_over() => None,
            Timing::Live(_) => self.expiry_of_live_game(self.control()?, limits, now),
            Timing::Post { deadline, .. } => {
                let is_due = able_at >= deadline && self.clock.paused_by().is_none();
                let late = Side::BOTH
                    .into_iter()
                    .find(|&side| is_due && self.referee.awaits(side))?;
                Some(Expiry::Forfeit(late, Stoppage::OutOfTime))
            }
        }
    }

    fn expiry_of_live_game(
        &self,
        control: TimeControl,
        limits: &Limits,
        now: Instant,
    ) -> Option<Expiry> {
        if let Some(since) = self.clock.deserted_since() {
            return (now >= since + self.wait_for_either(limits)).then_some(Expiry::CallOff);
        }
        let deadline_of = |side: Side| {
            let (time, cause) = self.clock.deadline(side, &self.referee, control, limits)?;
            Some((time, side, cause))
        };
        let deadlines = Side::BOTH.into_iter().filter_map(deadline_of);
        let (time, loser, cause) = deadlines.min_by_key(|&(time, ..)| time)?;
        if now < time {
            None
        } else if self.has_also_failed_to_start(loser.other(), cause) {
            Some(Expiry::CallOff)
        } else {
            Some(Expiry::Forfeit(loser, cause))
        }
    }

    /// How long the game is kept with nobody at its table.
    fn wait_for_either(&self, limits: &Limits) -> Duration {
        if self.has_only_guests && !self.clock.is_after_restart() {
            limits.idle_time
        } else if self.waits_for_players() {
            30 * DAY
        } else if self.clock.is_after_restart() {
            WEEK
        } else if self.referee.game().may_be_called_off() {
            limits.away_time
        } else if self.terms.tournament.is_some() {
            limits.away_time_after_restart()
        } else {
            WEEK
        }
    }

    /// Whether `side` has no fleet either when the other's time runs out. Nobody wins a game that
    /// neither has turned up to, as can happen in a tournament.
    fn has_also_failed_to_start(&self, side: Side, cause: Stoppage) -> bool {
        cause == Stoppage::OutOfTime && !self.referee.game().has_placed(side)
    }

    pub fn meeting_of(&self, side: Side) -> Option<Meeting> {
        let sitting = &self.terms.sitting;
        let is_first_game = sitting.earlier_wins == BySide::default();
        match side {
            _ if self.terms.seats.contains(&NOBODY) => Some(Meeting::OfferToAnyone),
            _ if sitting.room.is_none() || !is_first_game => None,
            Side::One => Some(Meeting::YourInvitation),
            Side::Two => Some(Meeting::TheirInvitation),
        }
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
        let sitting = &self.terms.sitting;
        let mut peer = PeerState {
            link: LinkState::Connected,
            paused_by: self.clock.paused_by().cloned(),
            earlier_wins: Some(sitting.earlier_wins.seen_from(own)),
            ..PeerState::default()
        };
        match self.terms.timing {
            Timing::Live(agreed) => {
                peer.clock = Some(agreed);
                peer.waits_for_players = self.waits_for_players();
                let time_left = |side: Side| {
                    let (deadline, _) =
                        self.clock
                            .deadline(side, &self.referee, self.control()?, limits)?;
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
        if sitting.has_left[own.other()] {
            peer.link = LinkState::Left;
        } else if self.clock.is_away(own.other()) {
            peer.link = LinkState::Seeking;
        }
        if let AccountKind::Guest { return_code } = &viewer.kind {
            peer.return_code = Some(return_code.clone());
        }
        peer.wants_rematch = sitting.wants_rematch.seen_from(own);
        peer.may_claim_win = self.claimant(limits, now) == Some(own);
        peer.meeting = self.meeting_of(own);
        peer.chat = self.chat.as_heard_by(own);
        Event::Peer(
            Box::new(self.referee.copy_for_seat(own, self.seeds[own])),
            peer,
        )
    }
}
