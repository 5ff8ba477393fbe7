//! Who is at which game, as a player or as a spectator.

use super::live_game::LiveGame;
use super::{Hall, Member, Player};
use crate::game::{BySide, Side};
use crate::server::database::{AccountId, Sitting};
use crate::text::{excerpt, same_name};
use anyhow::{Context, Result, ensure};
use std::time::Instant;

/// Each costs a copy of the game at every move.
const MAX_SPECTATORS: usize = 200;

impl Hall {
    /// They have at most one game on the clock, and it comes before any other.
    pub(super) fn clocked_game_of(&self, id: AccountId) -> Option<(&String, Side)> {
        self.games.iter().find_map(|(game_id, live)| {
            Some((
                game_id,
                live.side_of(id).filter(|_| live.is_on_the_clock())?,
            ))
        })
    }

    pub(super) fn resume(&mut self, id: AccountId, now: Instant) -> Result<()> {
        let game_id = self
            .clocked_game_of(id)
            .context("you have no unfinished game")?
            .0
            .clone();
        self.sit_down(id, &game_id, now)
    }

    pub(super) fn watch(&mut self, id: AccountId, name: &str, now: Instant) -> Result<()> {
        let game_id = self.game_to_watch(name)?.clone();
        self.sit_down(id, &game_id, now)
    }

    pub(super) fn game_to_watch(&self, name: &str) -> Result<&String> {
        let has_player = |live: &LiveGame| {
            Side::BOTH
                .iter()
                .any(|&side| same_name(live.referee.game().name(side), name))
        };
        let found = self
            .games
            .iter()
            .find(|(_, live)| live.terms.is_public && live.is_being_played() && has_player(live));
        let (game_id, live) = found
            .with_context(|| format!("nobody called \"{}\" is in a public game", excerpt(name)))?;
        ensure!(
            live.spectators.len() < MAX_SPECTATORS,
            "that game has all the spectators that it has room for"
        );
        Ok(game_id)
    }

    /// Their game with a clock comes first, as that cannot wait.
    pub(super) fn open_game(&mut self, id: AccountId, game_id: &str, now: Instant) -> Result<()> {
        if self.clocked_game_of(id).is_some() {
            return self.resume(id, now);
        }
        let live = self.game(game_id)?;
        let side = live.side_of(id).context("you have no seat at that game")?;
        let has_given_up_seat = live.referee.is_over() && live.terms.sitting.has_left[side];
        ensure!(!has_given_up_seat, "that game is over");
        self.sit_down(id, game_id, now)
    }

    /// In their seat if they have one, and otherwise as a spectator.
    pub(super) fn sit_down(&mut self, id: AccountId, game_id: &str, now: Instant) -> Result<()> {
        let has_a_seat = self.game(game_id)?.side_of(id).is_some();
        if has_a_seat {
            self.take_seat(id, game_id, now)?;
            self.announce(game_id, now);
            self.send_visitor_state(id);
            return Ok(());
        }
        self.move_to_table(id, game_id, now)?;
        self.game_mut(game_id)?.spectators.insert(id);
        let spectator = &self.members[&id];
        let limits = &self.policy.limits;
        let news = self.games[game_id].news_for(&spectator.account, limits, now, self.time);
        spectator.mailbox.post(news);
        Ok(())
    }

    /// Brings these players of a new live game to it. Any other finds it waiting.
    pub(super) fn seat_players(
        &mut self,
        game_id: &str,
        players: &[AccountId],
        now: Instant,
    ) -> Result<()> {
        for &id in players {
            self.take_seat(id, game_id, now)?;
        }
        self.announce(game_id, now);
        for id in self.game(game_id)?.terms.seats {
            if players.contains(&id) {
                self.stop_seeking(id);
            } else {
                self.send_visitor_state(id);
            }
        }
        Ok(())
    }

    /// Whether a game that they asked for some time ago may take the place of what is on their screen.
    pub(super) fn may_be_interrupted(&self, id: AccountId) -> bool {
        let is_a_person = |member: &Member| member.player == Player::Person;
        self.members.get(&id).is_some_and(is_a_person) && self.is_free(id)
    }

    /// Whether they have no game on the clock, and no seat at the game on their screen.
    pub(super) fn is_free(&self, id: AccountId) -> bool {
        self.clocked_game_of(id).is_none() && self.own_table_of(id).is_none()
    }

    /// The game on their screen, if they have a seat at it.
    pub(super) fn own_table_of(&self, id: AccountId) -> Option<&LiveGame> {
        let live = self.games.get(self.members.get(&id)?.table.as_ref()?)?;
        live.side_of(id).map(|_| live)
    }

    pub(super) fn is_at_table(&self, id: AccountId, game_id: &str) -> bool {
        let table = self.members.get(&id).and_then(|it| it.table.as_deref());
        table == Some(game_id)
    }

    fn move_to_table(&mut self, id: AccountId, game_id: &str, now: Instant) -> Result<()> {
        if self.member(id)?.table.as_deref() != Some(game_id) {
            self.get_up(id, now);
        }
        self.member(id)?.table = Some(game_id.to_owned());
        Ok(())
    }

    /// Nobody is told yet.
    fn take_seat(&mut self, id: AccountId, game_id: &str, now: Instant) -> Result<()> {
        self.move_to_table(id, game_id, now)?;
        self.give_up_finished_tables(id, Some(game_id), now);
        let side = self
            .game(game_id)?
            .side_of(id)
            .context("you have no seat")?;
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

    pub(super) fn announce(&self, game_id: &str, now: Instant) {
        let Some(live) = self.games.get(game_id) else {
            return;
        };
        for id in live.terms.seats.iter().chain(&live.spectators) {
            if let Some(member) = self
                .members
                .get(id)
                .filter(|it| it.table.as_deref() == Some(game_id))
            {
                member.mailbox.post(live.news_for(
                    &member.account,
                    &self.policy.limits,
                    now,
                    self.time,
                ));
            }
        }
    }
}
