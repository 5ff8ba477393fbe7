//! The clocks of one refereed game. A player's time runs only while their opponent is at the table,
//! and no failure of the server's makes it run out.

use crate::game::{BySide, Side};
use crate::model::{Referee, Stoppage, TimeControl};
use crate::server::limits::Limits;
use std::time::{Duration, Instant};

#[derive(Clone)]
pub struct Clock {
    /// When the placing or the turn began, put off by the time that the opponent has been away since.
    turn_began: BySide<Instant>,
    is_away: BySide<bool>,
    /// When either player last came or went.
    presence_changed: Instant,
    /// From a restart until both players are back.
    is_after_restart: bool,
    /// Why the game cannot be stored. Nobody can move meanwhile, so nobody can lose.
    paused_by: Option<String>,
}

impl Clock {
    /// Nobody is at the table yet.
    pub fn new(now: Instant) -> Self {
        Self {
            turn_began: BySide::from_fn(|_| now),
            is_away: BySide::from_fn(|_| true),
            presence_changed: now,
            is_after_restart: false,
            paused_by: None,
        }
    }

    pub fn after_restart(now: Instant) -> Self {
        Self {
            is_after_restart: true,
            ..Self::new(now)
        }
    }

    pub fn is_after_restart(&self) -> bool {
        self.is_after_restart
    }

    pub fn is_away(&self, side: Side) -> bool {
        self.is_away[side]
    }

    /// A time by which `side` had left the table, if they are away.
    pub fn away_by(&self, side: Side) -> Option<Instant> {
        self.is_away[side].then_some(self.presence_changed)
    }

    pub fn has_both_players(&self) -> bool {
        !self.is_away[Side::One] && !self.is_away[Side::Two]
    }

    pub fn set_away(&mut self, side: Side, is_away: bool, now: Instant) {
        if self.is_away[side] == is_away {
            return;
        }
        for waiter in Side::BOTH {
            if self.is_away[waiter.other()] {
                let stopped = self.presence_changed.max(self.turn_began[waiter]);
                self.turn_began[waiter] += now.saturating_duration_since(stopped);
            }
        }
        self.is_away[side] = is_away;
        self.presence_changed = now;
        if self.is_after_restart && self.has_both_players() {
            self.is_after_restart = false;
            self.begin_turn(now);
        }
    }

    pub fn begin_turn(&mut self, now: Instant) {
        self.turn_began = BySide::from_fn(|_| now);
    }

    pub fn paused_by(&self) -> Option<&String> {
        self.paused_by.as_ref()
    }

    pub fn pause(&mut self, reason: String) {
        self.paused_by = Some(reason);
    }

    /// Ends any pause, and gives both players their whole time again.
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
        self.turn_began = BySide::from_fn(|side| moved(self.turn_began[side]));
        self.presence_changed = moved(self.presence_changed);
    }

    /// Since when neither player has been at the table. `None` also during a pause.
    pub fn deserted_since(&self) -> Option<Instant> {
        let is_deserted = self.is_away[Side::One] && self.is_away[Side::Two];
        (is_deserted && self.paused_by.is_none()).then_some(self.presence_changed)
    }

    /// When the opponent of `side` will have waited long enough for them, if `side` alone is away.
    pub fn deadline_to_return(&self, side: Side, limits: &Limits) -> Option<Instant> {
        let is_awaited = self.is_away[side] && !self.is_away[side.other()];
        let allowed = if self.is_after_restart {
            limits.away_time_after_restart()
        } else {
            limits.away_time
        };
        (is_awaited && self.paused_by.is_none()).then_some(self.presence_changed + allowed)
    }

    /// When `side` loses if nothing changes, and why.
    pub fn deadline(
        &self,
        side: Side,
        referee: &Referee,
        control: TimeControl,
        limits: &Limits,
    ) -> Option<(Instant, Stoppage)> {
        if referee.is_over() || self.paused_by.is_some() || self.is_away[side.other()] {
            return None;
        }
        let (placing_time, turn_time) = limits.times(control)?;
        let allowed = if referee.game().has_begun() {
            turn_time
        } else {
            placing_time
        };
        let must_move = referee.awaits(side) && !self.is_after_restart;
        let to_move = must_move.then_some((self.turn_began[side] + allowed, Stoppage::OutOfTime));
        let to_return = self
            .deadline_to_return(side, limits)
            .map(|time| (time, Stoppage::StayedAway));
        to_move
            .into_iter()
            .chain(to_return)
            .min_by_key(|&(time, _)| time)
    }
}
