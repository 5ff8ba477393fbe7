//! Tournaments. The hall's copy of each follows from what is stored, so a restart finds nothing
//! different.

mod changes;
mod featured;
mod games;
mod organising;
mod pairs;
mod sheet;
mod tournament;

pub use tournament::Tournament;

use super::Hall;
use crate::club::{Refusal, TournamentPhase};
use crate::language::Language;
use crate::server::database::{Account, AccountId, TournamentId, TournamentResult};
use crate::text::{excerpt, joined, same_name};
use anyhow::{Context, Result};
use std::time::Instant;

/// The most tournaments that the hall keeps. An older one that is over is found only among the results.
const MAX_KEPT: u32 = 200;

impl Hall {
    pub(super) fn read_tournaments(&mut self) -> Result<()> {
        for id in self.database.recent_tournaments(MAX_KEPT)? {
            self.reread_tournament(id)?;
        }
        Ok(())
    }

    /// Call it after any change to a tournament or its entrants. Its results, which can be very many,
    /// are read only the first time.
    pub(super) fn reread_tournament(&mut self, id: TournamentId) -> Result<()> {
        let stored = self.database.tournament(id)?;
        if let Some(known) = self.tournaments.get_mut(&id) {
            known.replace_stored(stored);
        } else {
            let mut tournament = Tournament::new(stored);
            tournament.add_results(self.database.tournament_results(id)?);
            self.tournaments.insert(id, tournament);
        }
        self.attendance_edition += 1;
        self.advance_phase(id);
        Ok(())
    }

    /// Call this after a tournament's game has been settled. One that was called off has no result.
    pub(super) fn note_end_of_tournament_game(
        &mut self,
        id: TournamentId,
        result: Option<TournamentResult>,
    ) {
        if let Some(tournament) = self.tournaments.get_mut(&id) {
            tournament.add_results(result);
            self.advance_phase(id);
        }
    }

    /// Ends it, or makes it final, if that is due. A failure is tried again at the next tick.
    fn advance_phase(&mut self, id: TournamentId) {
        let tournament = &self.tournaments[&id];
        let is_finishing = tournament.phase() == TournamentPhase::Finishing;
        if !is_finishing && !tournament.must_end(self.time) {
            return;
        }
        let phase = match self.games_in(id).next() {
            Some(_) if is_finishing => return,
            Some(_) => TournamentPhase::Finishing,
            None => TournamentPhase::Over,
        };
        let stored = self.database.set_tournament_phase(id, phase);
        if let Err(error) = stored.and_then(|()| self.reread_tournament(id)) {
            Language::ENGLISH
                .during(|| tracing::error!(tournament = id, "cannot be ended: {error:#}"));
        }
    }

    /// Call this after the account may have been changed or deleted.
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
        for tournament_id in out_of_date {
            match self.tournaments.get_mut(&tournament_id) {
                // There can be hundreds of these, which would take too long to read.
                Some(finished) if finished.is_over() => finished.replace_account(id, account),
                _ => self.reread_tournament(tournament_id)?,
            }
        }
        Ok(())
    }

    /// The latest tournament with this name.
    pub(super) fn tournament_named(&self, name: &str) -> Result<&Tournament> {
        let wanted = joined(name.split_whitespace(), " ");
        let has_the_name = |it: &&Tournament| same_name(it.name(), &wanted);
        self.tournaments
            .values()
            .rfind(has_the_name)
            .with_context(|| Refusal::NoSuchTournament {
                tournament: excerpt(name),
            })
    }

    /// Call this after a change that the tournament's sheet shows, but that is not stored with it.
    pub(super) fn note_tournament_news(&mut self, id: TournamentId) {
        if let Some(tournament) = self.tournaments.get_mut(&id) {
            tournament.edition += 1;
        }
    }

    pub(super) fn tend_tournaments(&mut self, now: Instant) {
        for id in Vec::from_iter(self.tournaments.keys().copied()) {
            self.advance_phase(id);
            self.follow_featured_game(id, now);
        }
        self.release_those_with_no_game_to_come();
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
