//! Tournaments. Each is read from the database again after any change, so a restart finds nothing
//! different.

mod changes;
mod featured;
mod games;
mod pairs;
mod sheet;
mod tournament;

pub use tournament::Tournament;

use super::Hall;
use crate::server::database::{Account, AccountId, TournamentId};
use crate::text::{excerpt, joined, same_name};
use anyhow::{Context, Result};
use std::time::Instant;

/// Past this many, one that is over is found only among the results.
const MAX_KEPT: u32 = 200;

impl Hall {
    pub(super) fn read_tournaments(&mut self) -> Result<()> {
        for id in self.database.recent_tournaments(MAX_KEPT, self.time)? {
            self.reread_tournament(id)?;
        }
        Ok(())
    }

    /// Call it after any change to a tournament, its entrants or its results.
    pub(super) fn reread_tournament(&mut self, id: TournamentId) -> Result<()> {
        let mut tournament = Tournament::new(self.database.tournament(id)?);
        if let Some(former) = self.tournaments.remove(&id) {
            tournament.edition = former.edition + 1;
            tournament.featured = former.featured;
        }
        tournament.phase = tournament.phase_at(self.time, self.games_in(id).next().is_some());
        self.tournaments.insert(id, tournament);
        self.attendance_edition += 1;
        Ok(())
    }

    /// After the account may have been changed or deleted.
    pub(super) fn reread_tournaments_of(
        &mut self,
        id: AccountId,
        account: Option<&Account>,
    ) -> Result<()> {
        let is_out_of_date =
            |it: &&Tournament| it.knows_of(id).is_some_and(|known| Some(known) != account);
        let out_of_date: Vec<TournamentId> = self
            .tournaments
            .values()
            .filter(is_out_of_date)
            .map(Tournament::id)
            .collect();
        out_of_date
            .into_iter()
            .try_for_each(|id| self.reread_tournament(id))
    }

    /// The latest with this name.
    pub(super) fn tournament_named(&self, name: &str) -> Result<&Tournament> {
        let wanted = joined(name.split_whitespace(), " ");
        let has_the_name = |it: &&Tournament| same_name(it.name(), &wanted);
        self.tournaments
            .values()
            .rfind(has_the_name)
            .with_context(|| format!("no tournament is called \"{}\"", excerpt(name)))
    }

    /// After something that its sheet shows, but that is not stored with it.
    pub(super) fn note_tournament_news(&mut self, id: TournamentId) {
        if let Some(tournament) = self.tournaments.get_mut(&id) {
            tournament.edition += 1;
        }
    }

    pub(super) fn tend_tournaments(&mut self, now: Instant) -> Result<()> {
        for id in Vec::from_iter(self.tournaments.keys().copied()) {
            let tournament = &self.tournaments[&id];
            if tournament.phase.is_open() && self.time >= tournament.stored.ends {
                self.reread_tournament(id)?;
            }
            self.follow_featured_game(id, now);
        }
        self.release_those_with_no_game_to_come();
        Ok(())
    }

    fn forget_the_oldest_if_too_many(&mut self) {
        let oldest = self
            .tournaments
            .values()
            .find(|it| it.is_over())
            .map(Tournament::id);
        if let Some(id) = oldest.filter(|_| self.tournaments.len() > MAX_KEPT as usize) {
            self.tournaments.remove(&id);
        }
    }
}
