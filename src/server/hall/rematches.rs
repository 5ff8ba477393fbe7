//! A table after its game: the offer of a rematch, the score of the series, and clearing it away.

use super::Hall;
use super::live_game::LiveGame;
use crate::game::Side;
use crate::server::database::{Pairing, Sitting};
use anyhow::Result;
use std::time::Instant;

impl Hall {
    /// The offer stands until either player leaves, whoever is away meanwhile.
    pub(super) fn offer_rematch(&mut self, game_id: &str, side: Side, now: Instant) -> Result<()> {
        let live = self.game(game_id)?;
        if !live.may_have_a_rematch() {
            return Ok(());
        }
        let is_agreed = live.terms.sitting.wants_rematch[side.other()];
        let opponent = live.terms.account_at(side.other());
        self.note_end_as_seen(live.terms.account_at(side), game_id);
        if is_agreed {
            return self.begin_rematch(game_id, now);
        }
        self.change_sitting(game_id, |sitting| sitting.wants_rematch[side] = true);
        self.announce(game_id, now);
        self.send_visitor_state(opponent);
        Ok(())
    }

    /// The other side begins, and the chat and the spectators come along.
    fn begin_rematch(&mut self, last_id: &str, now: Instant) -> Result<()> {
        let last = self.game(last_id)?;
        let game = last.referee.game().clone();
        let mut earlier_wins = last.terms.sitting.earlier_wins;
        if let Some(winner) = game.winner() {
            earlier_wins[winner] += 1;
        }
        let terms = Pairing {
            sitting: Sitting {
                earlier_wins,
                room: last.terms.sitting.room.clone(),
                ..Sitting::default()
            },
            ..last.terms.clone()
        };
        let mut players = Vec::from(terms.seats);
        players.retain(|&id| self.is_at_table(id, last_id) || self.may_be_interrupted(id));
        let first = game.battle.first().other();
        let game_id = self.make_game(terms, game.rules(), game.is_rated(), first, now)?;
        let Some(last) = self.clear_table(last_id) else {
            return Ok(());
        };
        self.game_mut(&game_id)?.chat = last.chat.carried_to_a_rematch();
        self.seat_players(&game_id, &players, now)?;
        last.spectators
            .into_iter()
            .try_for_each(|spectator| self.sit_down(spectator, &game_id, now))
    }

    /// Forgets each finished table that no player is at, and that can have no rematch.
    pub(super) fn clear_deserted_tables(&mut self, now: Instant) {
        let has_a_player = |game_id: &String, live: &LiveGame| {
            live.terms
                .seats
                .iter()
                .any(|&id| self.is_at_table(id, game_id))
        };
        let deserted: Vec<String> = self
            .games
            .iter()
            .filter(|(_, live)| live.referee.is_over() && !live.waits_for_a_rematch(now))
            .filter(|(game_id, live)| !has_a_player(game_id, live))
            .map(|(game_id, _)| game_id.clone())
            .collect();
        for game_id in deserted {
            let cleared = self.clear_table(&game_id);
            let listed = cleared.filter(LiveGame::may_have_a_rematch);
            for id in listed.into_iter().flat_map(|live| live.terms.seats) {
                self.send_visitor_state(id);
            }
        }
    }

    fn clear_table(&mut self, game_id: &str) -> Option<LiveGame> {
        if let Err(error) = self.database.delete_finished_table(game_id) {
            tracing::warn!(game = game_id, "its table is still stored: {error:#}");
        }
        self.games.remove(game_id)
    }
}
