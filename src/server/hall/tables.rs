//! Who is at which game, as a player or as a spectator.

use super::live_game::LiveGame;
use super::{Hall, Member, VisitorKind};
use crate::club::Refusal;
use crate::game::Side;
use crate::server::database::AccountId;
use crate::text::{excerpt, same_name};
use anyhow::{Context, Result, ensure};
use std::time::Instant;

/// Each spectator costs a copy of the game at every move.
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
            .context(Refusal::NoUnfinishedGame)?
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
        let (game_id, live) = found.with_context(|| Refusal::NobodyToWatch {
            name: excerpt(name),
        })?;
        ensure!(
            live.spectators.len() < MAX_SPECTATORS,
            Refusal::TooManySpectators
        );
        Ok(game_id)
    }

    /// Their game with a clock comes first, as that cannot wait.
    pub(super) fn open_game(&mut self, id: AccountId, game_id: &str, now: Instant) -> Result<()> {
        if self.clocked_game_of(id).is_some() {
            return self.resume(id, now);
        }
        let live = self.game(game_id)?;
        let side = live.side_of(id).context(Refusal::NoSeatAtThatGame)?;
        let has_given_up_seat = live.referee.is_over() && live.terms.sitting.has_left[side];
        ensure!(!has_given_up_seat, Refusal::GameOver);
        self.sit_down(id, game_id, now)
    }

    /// Brings the member to a game, in their seat if they have one and otherwise as a spectator.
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
        let is_a_person = |member: &Member| member.kind == VisitorKind::Person;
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
