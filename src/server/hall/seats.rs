//! Taking a seat at a game, being away from it, and giving it up.

use super::Hall;
use super::live_game::LiveGame;
use crate::club::Refusal;
use crate::game::{BySide, Side};
use crate::server::database::{AccountId, Sitting};
use anyhow::{Context, Result};
use std::time::Instant;

impl Hall {
    pub(super) fn move_to_table(
        &mut self,
        id: AccountId,
        game_id: &str,
        now: Instant,
    ) -> Result<()> {
        if self.member(id)?.table.as_deref() != Some(game_id) {
            self.get_up(id, now);
        }
        self.member(id)?.table = Some(game_id.to_owned());
        Ok(())
    }

    /// Nobody is told yet.
    pub(super) fn take_seat(&mut self, id: AccountId, game_id: &str, now: Instant) -> Result<()> {
        self.move_to_table(id, game_id, now)?;
        self.give_up_finished_tables(id, Some(game_id), now);
        let side = self.game(game_id)?.side_of(id).context(Refusal::NoSeat)?;
        self.change_sitting(game_id, |sitting| sitting.has_left[side] = false);
        let is_away = !self.member(id)?.is_connected;
        self.set_away(game_id, side, is_away, now);
        Ok(())
    }

    fn set_away(&mut self, game_id: &str, side: Side, is_away: bool, now: Instant) {
        let Some(live) = self.games.get_mut(game_id) else {
            return;
        };
        live.clock.set_away(side, is_away, now);
        if live.is_meeting_due() {
            live.clock.begin_turn(now);
            self.change_sitting(game_id, |sitting| sitting.awaits_meeting = false);
        }
    }

    /// Does nothing if they have been seated at another game meanwhile.
    pub fn leave_table(&mut self, id: AccountId, game_id: &str, now: Instant) {
        if self.is_at_table(id, game_id) {
            self.get_up(id, now);
            self.send_visitor_state(id);
        }
    }

    /// The member has chosen to leave whatever table they are at.
    pub(super) fn get_up(&mut self, id: AccountId, now: Instant) {
        let Some(game_id) = self.member(id).ok().and_then(|member| member.table.take()) else {
            return;
        };
        let Some(live) = self.games.get_mut(&game_id) else {
            return;
        };
        live.spectators.remove(&id);
        let Some(side) = live.side_of(id) else {
            return;
        };
        if live.referee.is_over() {
            self.note_end_as_seen(id, &game_id);
        }
        self.give_up_seat(&game_id, side, now);
    }

    /// A player waits for one rematch at most.
    pub(super) fn give_up_finished_tables(
        &mut self,
        id: AccountId,
        except: Option<&str>,
        now: Instant,
    ) {
        let held = |(game_id, live): (&String, &LiveGame)| {
            let side = live.side_of(id).filter(|_| live.referee.is_over())?;
            let is_held = !live.terms.sitting.has_left[side] && except != Some(game_id);
            is_held.then(|| (game_id.clone(), side))
        };
        for (game_id, side) in Vec::from_iter(self.games.iter().filter_map(held)) {
            self.give_up_seat(&game_id, side, now);
        }
    }

    fn give_up_seat(&mut self, game_id: &str, side: Side, now: Instant) {
        let Some(live) = self.games.get_mut(game_id) else {
            return;
        };
        live.clock.set_away(side, true, now);
        if live.is_in_queue() {
            // After a failure it stays theirs until its deadline.
            let _ = self.leave_queued_game(game_id, side, now);
            return;
        }
        let opponent = live.terms.account_at(side.other());
        let was_listed_for_opponent = live.may_have_a_rematch();
        self.change_sitting(game_id, |sitting| {
            sitting.has_left[side] = true;
            sitting.wants_rematch = BySide::default();
        });
        self.announce(game_id, now);
        if was_listed_for_opponent {
            self.send_visitor_state(opponent);
        }
    }

    /// The member keeps their seat, though their connection has come or gone.
    pub(super) fn set_away_from_table(&mut self, id: AccountId, is_away: bool, now: Instant) {
        if let Some(game_id) = self.members.get(&id).and_then(|it| it.table.clone())
            && let Some(side) = self.games.get(&game_id).and_then(|live| live.side_of(id))
        {
            self.set_away(&game_id, side, is_away, now);
            self.announce(&game_id, now);
        }
    }

    /// A change that cannot be stored is still made, as no result depends on it.
    pub(super) fn change_sitting(&mut self, game_id: &str, change: impl FnOnce(&mut Sitting)) {
        let Some(live) = self.games.get_mut(game_id) else {
            return;
        };
        let sitting = &mut live.terms.sitting;
        let before = sitting.clone();
        change(sitting);
        if *sitting != before
            && let Err(error) = self.database.save_sitting(game_id, sitting)
        {
            tracing::warn!(game = game_id, "its table is not stored: {error:#}");
        }
    }
}
