//! The clocks of one refereed game. No failure of the server's makes one run out.

use crate::game::{BySide, Side};
use crate::model::{Referee, Stoppage, TimeControl};
use crate::server::limits::Limits;
use std::time::{Duration, Instant};

/// After a restart, a game that neither player waits at is called off after this long.
const WAIT_FOR_EITHER: Duration = Duration::from_secs(7 * 24 * 3600);

pub struct Clock {
    phase: ClockState,
    away_since: BySide<Option<Instant>>,
    /// Why the game cannot be stored. Nobody can move meanwhile, so nobody can lose.
    paused_by: Option<String>,
}

#[derive(Clone, Copy)]
enum ClockState {
    /// Since the placing or the turn began.
    Running(Instant),
    /// After a restart, until both are back. The time is that of the restart, or of the last return.
    AwaitingReturn(Instant),
}

#[derive(Debug, PartialEq, Eq)]
pub enum Expiry {
    Forfeit(Side, Stoppage),
    CallOff,
}

impl Clock {
    pub fn started(now: Instant) -> Self {
        Self {
            phase: ClockState::Running(now),
            away_since: BySide::default(),
            paused_by: None,
        }
    }

    /// Nobody is at the table, as after a restart.
    pub fn unattended(now: Instant) -> Self {
        Self {
            phase: ClockState::AwaitingReturn(now),
            away_since: BySide::from_fn(|_| Some(now)),
            paused_by: None,
        }
    }

    pub fn is_away(&self, side: Side) -> bool {
        self.away_since[side].is_some()
    }

    pub fn note_leaving(&mut self, side: Side, now: Instant) {
        self.away_since[side].get_or_insert(now);
    }

    pub fn note_return(&mut self, side: Side, now: Instant) {
        let was_away = self.away_since[side].take().is_some();
        if was_away && matches!(self.phase, ClockState::AwaitingReturn(_)) {
            self.phase = if self.is_away(side.other()) {
                ClockState::AwaitingReturn(now)
            } else {
                ClockState::Running(now)
            };
        }
    }

    pub fn begin_turn(&mut self, now: Instant) {
        if let ClockState::Running(since) = &mut self.phase {
            *since = now;
        }
    }

    pub fn paused_by(&self) -> Option<&String> {
        self.paused_by.as_ref()
    }

    pub fn pause(&mut self, reason: String) {
        self.paused_by = Some(reason);
    }

    /// Everyone has their whole time again.
    pub fn end_pause(&mut self, now: Instant) {
        if self.paused_by.take().is_some() {
            self.move_starts(|_| now);
        }
    }

    /// Gives back time in which the server itself stood still.
    pub fn postpone(&mut self, lost: Duration, now: Instant) {
        self.move_starts(|start| (start + lost).min(now));
    }

    fn move_starts(&mut self, moved: impl Fn(Instant) -> Instant) {
        let (ClockState::Running(since) | ClockState::AwaitingReturn(since)) = &mut self.phase;
        *since = moved(*since);
        self.away_since = BySide::from_fn(|side| self.away_since[side].map(&moved));
    }

    /// When `side` loses if nothing changes, and why.
    pub fn deadline(
        &self,
        side: Side,
        referee: &Referee,
        control: TimeControl,
        limits: &Limits,
    ) -> Option<(Instant, Stoppage)> {
        if referee.is_over() || self.paused_by.is_some() {
            return None;
        }
        let since = match self.phase {
            ClockState::Running(since) => since,
            ClockState::AwaitingReturn(since) => {
                let is_awaited = self.is_away(side) && !self.is_away(side.other());
                let deadline = since + limits.away_time_after_restart();
                return is_awaited.then_some((deadline, Stoppage::StayedAway));
            }
        };
        let (placing_time, turn_time) = limits.times(control);
        let allowed = if referee.game().has_begun() {
            turn_time
        } else {
            placing_time
        };
        let to_move = referee
            .awaits(side)
            .then_some((since + allowed, Stoppage::OutOfTime));
        let to_return =
            self.away_since[side].map(|left| (left + limits.away_time, Stoppage::StayedAway));
        to_move
            .into_iter()
            .chain(to_return)
            .min_by_key(|&(time, _)| time)
    }

    pub fn expiry(
        &self,
        referee: &Referee,
        control: TimeControl,
        limits: &Limits,
        now: Instant,
    ) -> Option<Expiry> {
        let deadlines = Side::BOTH
            .into_iter()
            .filter_map(|side| Some((side, self.deadline(side, referee, control, limits)?)));
        match (deadlines.min_by_key(|&(_, (time, _))| time), self.phase) {
            (Some((loser, (time, cause))), _) => {
                (now >= time).then_some(Expiry::Forfeit(loser, cause))
            }
            (None, ClockState::AwaitingReturn(since)) => {
                let is_waiting = !referee.is_over() && self.paused_by.is_none();
                (is_waiting && now >= since + WAIT_FOR_EITHER).then_some(Expiry::CallOff)
            }
            (None, ClockState::Running(_)) => None,
        }
    }
}
