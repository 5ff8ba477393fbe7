//! What only the passing of time calls for: clocks that run out, and visitors who have gone idle.

use super::live_game::{Expiry, LiveGame};
use super::mailbox::Dismissal;
use super::{Hall, Member};
use crate::model::Referee;
use crate::server::database::{AccountId, Changed};
use anyhow::Result;
use jiff::Timestamp;
use std::time::{Duration, Instant};

/// A longer gap between two looks at the time means that the server stood still.
const MAX_GAP: Duration = Duration::from_secs(3);

impl Hall {
    pub fn tick(&mut self, now: Instant, time: Timestamp) -> Result<()> {
        if self.is_closed {
            return Ok(());
        }
        self.note_time(now);
        self.time = time;
        self.beat_heart();
        // A failure here is no reason to neglect the clocks.
        let noticed = self.notice_changes(now);
        self.dismiss_idle_members(now);
        self.tend_tournaments(now);
        self.clear_deserted_tables(now);
        self.forget_earlier_seeks(now);
        self.close_lapsed_invitations();
        self.reopen_offers_of_absent_takers(now);
        self.note_overdue_takers(now);
        self.tell_of_queue_by_post(now);
        for game_id in Vec::from_iter(self.games.keys().cloned()) {
            self.end_pause_if_storable(&game_id, now);
            self.tell_new_claimant(&game_id, now);
            // A failure has paused that game, and is no reason to neglect the others.
            let _ = self.end_if_expired(&game_id, now);
        }
        self.publish_bulletins().and(noticed)
    }

    /// Gives the games back any time in which the server stood still. Call it before any clock is read.
    pub(super) fn note_time(&mut self, now: Instant) {
        let gap = now.saturating_duration_since(self.time_noted);
        self.time_noted = self.time_noted.max(now);
        if gap > MAX_GAP {
            for live in self.games.values_mut() {
                live.clock.postpone(gap, now);
            }
        }
    }

    /// They are kept for as long as a visit would have been.
    fn forget_earlier_seeks(&mut self, now: Instant) {
        if now >= self.opened + self.policy.limits.idle_time {
            for id in std::mem::take(&mut self.earlier_seeks).into_keys() {
                self.store_seek(id, None);
            }
        }
    }

    /// A bot has reason to sit still, and so has someone at a game on the clock or a tournament. A visit
    /// with no connection is idle from when it lost that.
    fn dismiss_idle_members(&mut self, now: Instant) {
        let is_at_a_game = |member: &Member| {
            let live = member.table.as_ref().and_then(|id| self.games.get(id));
            live.is_some_and(LiveGame::is_on_the_clock)
        };
        let mut idle: Vec<AccountId> = Vec::new();
        for member in self.members.values() {
            let has_reason = is_at_a_game(member)
                || member.account.is_bot()
                || self.is_following_a_tournament(member);
            if has_reason && member.is_connected {
                member.mailbox.note_input(now);
            } else if now >= member.mailbox.last_input() + self.policy.limits.idle_time {
                idle.push(member.account.id);
            }
        }
        for id in idle {
            self.dismiss(id, Dismissal::Idle, now);
        }
    }

    fn end_pause_if_storable(&mut self, game_id: &str, now: Instant) {
        if let Some(live) = self.games.get_mut(game_id)
            && live.clock.paused_by().is_some()
            && self
                .database
                .save_live_game(&live.referee, &live.terms)
                .is_ok()
        {
            live.clock.end_pause(now);
            self.announce(game_id, now);
        }
    }

    fn tell_new_claimant(&mut self, game_id: &str, now: Instant) {
        let Some(live) = self.games.get_mut(game_id) else {
            return;
        };
        let claimant = live.claimant(&self.policy.limits, now);
        if std::mem::replace(&mut live.told_claimant, claimant) != claimant {
            self.announce(game_id, now);
        }
    }

    pub(super) fn end_if_expired(&mut self, game_id: &str, now: Instant) -> Result<()> {
        let live = self.games.get(game_id);
        match live.and_then(|live| live.expiry(&self.policy.limits, now, self.able_at)) {
            Some(Expiry::Forfeit(loser, cause)) => {
                self.change(game_id, now, |referee| referee.forfeit(loser, Some(cause)))
            }
            Some(Expiry::CallOff) => self.change(game_id, now, Referee::call_off),
            None => Ok(()),
        }
    }

    /// The operator may have renamed or banned someone, or ended a tournament.
    pub fn notice_changes(&mut self, now: Instant) -> Result<()> {
        for (number, changed) in self.database.changes_after(self.last_change)? {
            match changed {
                Changed::Account(id) => self.reread_account(id, now)?,
                Changed::Tournament(id) => self.reread_tournament(id)?,
            }
            self.last_change = number;
        }
        Ok(())
    }
}
