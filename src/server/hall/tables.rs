//! Who is at which game, as a player or as a spectator.

use super::Hall;
use super::live_game::LiveGame;
use crate::game::{BySide, Side};
use crate::server::database::AccountId;
use crate::text::{excerpt, same_name};
use anyhow::{Context, Result, ensure};
use std::time::Instant;

/// Each costs a copy of the game at every move.
const MAX_SPECTATORS: usize = 200;

impl Hall {
    /// Their live game. They can have any number by post as well.
    pub(super) fn unfinished_game_of(&self, id: AccountId) -> Option<(&String, Side)> {
        self.games.iter().find_map(|(game_id, live)| {
            Some((
                game_id,
                live.side_of(id).filter(|_| live.is_being_played())?,
            ))
        })
    }

    pub(super) fn resume(&mut self, id: AccountId, now: Instant) -> Result<()> {
        let game_id = self
            .unfinished_game_of(id)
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

    /// In their seat if they have one, and otherwise as a spectator.
    pub(super) fn sit_down(&mut self, id: AccountId, game_id: &str, now: Instant) -> Result<()> {
        if self.member(id)?.table.as_deref() != Some(game_id) {
            self.get_up(id, now);
        }
        self.member(id)?.table = Some(game_id.to_owned());
        let live = self.games.get_mut(game_id).context("that game is over")?;
        if let Some(side) = live.side_of(id) {
            live.clock.set_away(side, false, now);
            self.announce(game_id, now);
        } else {
            live.spectators.insert(id);
            let spectator = &self.members[&id];
            spectator.mailbox.post(live.news_for(
                &spectator.account,
                &self.policy.limits,
                now,
                self.time,
            ));
        }
        Ok(())
    }

    /// Does nothing if they have been seated at another game meanwhile.
    pub fn leave_table(&mut self, id: AccountId, game_id: &str, now: Instant) {
        if self
            .member(id)
            .is_ok_and(|member| member.table.as_deref() == Some(game_id))
        {
            self.get_up(id, now);
        }
    }

    pub(super) fn get_up(&mut self, id: AccountId, now: Instant) {
        let Some(game_id) = self.member(id).ok().and_then(|member| member.table.take()) else {
            return;
        };
        let Some(live) = self.games.get_mut(&game_id) else {
            return;
        };
        live.spectators.remove(&id);
        if let Some(side) = live.side_of(id) {
            live.clock.set_away(side, true, now);
            live.wants_rematch = BySide::default();
            self.announce(&game_id, now);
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
