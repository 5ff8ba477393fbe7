//! The clocks of one refereed game.

use crate::game::{BySide, Side};
use crate::model::{Referee, Stoppage};
use crate::server::limits::Limits;
use std::time::{Duration, Instant};

/// After a restart: for either player to come back, and then for the other.
const WAIT_FOR_EITHER: Duration = Duration::from_secs(7 * 24 * 3600);
const WAIT_FOR_BOTH: Duration = Duration::from_secs(600);

pub struct Clock {
    phase: Phase,
    away_since: BySide<Option<Instant>>,
}

enum Phase {
    /// Since the placing or the turn began.
    Running(Instant),
    /// After a restart, until both are back. Nobody can lose meanwhile.
    Stopped { give_up_at: Instant },
}

#[derive(Debug, PartialEq, Eq)]
pub enum Expiry {
    Forfeit(Side, Stoppage),
    CallOff,
}

impl Clock {
    pub fn started(now: Instant) -> Self {
        Self {
            phase: Phase::Running(now),
            away_since: BySide::default(),
        }
    }

    pub fn after_restart(now: Instant) -> Self {
        Self {
            phase: Phase::Stopped {
                give_up_at: now + WAIT_FOR_EITHER,
            },
            away_since: BySide::from_fn(|_| Some(now)),
        }
    }

    pub fn is_away(&self, side: Side) -> bool {
        self.away_since[side].is_some()
    }

    pub fn note_leaving(&mut self, side: Side, now: Instant) {
        self.away_since[side].get_or_insert(now);
    }

    pub fn note_return(&mut self, side: Side, now: Instant) {
        self.away_since[side] = None;
        if let Phase::Stopped { give_up_at } = self.phase {
            self.phase = if self.is_away(side.other()) {
                Phase::Stopped {
                    give_up_at: give_up_at.min(now + WAIT_FOR_BOTH),
                }
            } else {
                Phase::Running(now)
            };
        }
    }

    pub fn begin_turn(&mut self, now: Instant) {
        if let Phase::Running(since) = &mut self.phase {
            *since = now;
        }
    }

    /// When `side` loses if nothing changes, and why.
    pub fn deadline(
        &self,
        side: Side,
        referee: &Referee,
        limits: &Limits,
    ) -> Option<(Instant, Stoppage)> {
        let Phase::Running(since) = self.phase else {
            return None;
        };
        let allowed = if referee.truth().has_begun() {
            limits.turn_time
        } else {
            limits.placing_time
        };
        let to_move = referee
            .awaits(side)
            .then_some((since + allowed, Stoppage::OutOfTime));
        let to_return =
            self.away_since[side].map(|left| (left + limits.away_time, Stoppage::StayedAway));
        to_move
            .into_iter()
            .chain(to_return)
            .filter(|_| !referee.is_over())
            .min_by_key(|&(time, _)| time)
    }

    pub fn expiry(&self, referee: &Referee, limits: &Limits, now: Instant) -> Option<Expiry> {
        if let Phase::Stopped { give_up_at } = self.phase {
            return (now >= give_up_at && !referee.is_over()).then_some(Expiry::CallOff);
        }
        let deadlines = Side::BOTH
            .into_iter()
            .filter_map(|side| Some((side, self.deadline(side, referee, limits)?)));
        let (loser, (time, cause)) = deadlines.min_by_key(|&(_, (time, _))| time)?;
        (now >= time).then_some(Expiry::Forfeit(loser, cause))
    }
}
