//! Making a tournament, joining and leaving it, and passing on what its organiser asks for.

use super::Tournament;
use crate::app::Event;
use crate::club::{Subject, TournamentChange, TournamentPhase, TournamentPlan};
use crate::language::say;
use crate::model::TimeControl;
use crate::server::database::{Account, AccountId, Entry};
use crate::server::hall::Hall;
use crate::server::names::checked_tournament_name;
use anyhow::{Result, ensure};
use jiff::SignedDuration;
use std::time::Instant;

const MAX_UNFINISHED: usize = 50;
const MAX_FOR_AN_ORGANISER: usize = 3;
const MAX_IN_A_LEAGUE: usize = 64;
const MAX_IN_A_ROLLING_ONE: usize = 1000;
/// A tournament that has not been started in this time lapses.
const TIME_TO_START: SignedDuration = SignedDuration::from_hours(60 * 24);

impl Hall {
    /// Gives what to tell the organiser.
    pub fn create_tournament(
        &mut self,
        organiser: &Account,
        mut plan: TournamentPlan,
    ) -> Result<String> {
        plan.name = checked_tournament_name(&plan.name)?;
        self.check_plan(organiser, &plan)?;
        let id = self
            .database
            .create_tournament(&plan, organiser.id, self.time + TIME_TO_START)?;
        tracing::info!(
            tournament = plan.name,
            organiser = organiser.name,
            "tournament made"
        );
        self.reread_tournament(id)?;
        self.forget_the_oldest_if_too_many();
        Ok(format!(
            "The tournament {} is made. Start it when people have joined.",
            plan.name
        ))
    }

    /// The organiser is then shown it.
    pub(in crate::server::hall) fn create_from_lobby(
        &mut self,
        id: AccountId,
        plan: TournamentPlan,
    ) -> Result<()> {
        let organiser = self.member(id)?.account.clone();
        let subject = Subject::Tournament(plan.name.clone());
        let news = self.create_tournament(&organiser, plan)?;
        self.post(id, Event::Info(news));
        self.look(id, subject)
    }

    /// Someone who joins a rolling tournament from its screen is there to play.
    pub(in crate::server::hall) fn change_from_lobby(
        &mut self,
        id: AccountId,
        name: &str,
        change: TournamentChange,
        now: Instant,
    ) -> Result<()> {
        let asker = self.member(id)?.account.clone();
        let waits_at_once =
            change == TournamentChange::Join && !self.tournament_named(name)?.is_league();
        let news = self.change_tournament(&asker, name, change, now)?;
        if waits_at_once {
            return self.play_in_tournament(id, name, now);
        }
        self.post(id, Event::Info(news));
        Ok(())
    }

    fn check_plan(&self, organiser: &Account, plan: &TournamentPlan) -> Result<()> {
        ensure!(
            !organiser.is_guest(),
            say!("tournament-tournaments-need-an-account")
        );
        ensure!(
            plan.conditions.rules.is_preset(),
            "a tournament is played under one of the presets"
        );
        ensure!(
            plan.conditions.clock != TimeControl::Untimed,
            "a tournament needs a clock, so that each game comes to an end"
        );
        if plan.conditions.is_rated {
            self.check_rated(&plan.conditions.rules, organiser)?;
        }
        ensure!(
            self.tournament_named(&plan.name)
                .ok()
                .is_none_or(Tournament::is_over),
            "there is a tournament called {} already",
            plan.name
        );
        let unfinished = self.tournaments.values().filter(|it| !it.is_over());
        let own = unfinished
            .clone()
            .filter(|it| it.is_organised_by(organiser.id));
        ensure!(
            own.count() < MAX_FOR_AN_ORGANISER,
            "you have {MAX_FOR_AN_ORGANISER} tournaments already; end one of them first"
        );
        ensure!(
            unfinished.count() < MAX_UNFINISHED,
            "this server has no room for another tournament until one is over"
        );
        Ok(())
    }

    /// Gives what to tell the one who asked for it.
    pub fn change_tournament(
        &mut self,
        asker: &Account,
        name: &str,
        change: TournamentChange,
        now: Instant,
    ) -> Result<String> {
        let tournament = self.tournament_named(name)?;
        let id = tournament.id();
        let name = tournament.name().to_owned();
        ensure!(
            matches!(change, TournamentChange::Join | TournamentChange::Leave)
                || tournament.is_organised_by(asker.id),
            "only the organiser of {name} can do that"
        );
        tracing::info!(
            tournament = name,
            by = asker.name,
            ?change,
            "tournament change asked for"
        );
        let news = match change {
            TournamentChange::Join => {
                self.join(tournament, asker)?;
                format!("You are in {name}.")
            }
            TournamentChange::Leave => {
                tournament.check_open()?;
                tournament.check_player(asker.id)?;
                self.database.set_entry(id, asker.id, Entry::Left)?;
                format!("You have left {name}. Your points stand, and you can join again.")
            }
            TournamentChange::Start => {
                tournament.check_open()?;
                ensure!(
                    tournament.phase() == TournamentPhase::Gathering,
                    "the tournament {name} has started already"
                );
                let length = SignedDuration::from_mins(tournament.stored.plan.minutes.into());
                self.database.start_tournament(id, self.time + length)?;
                format!("The tournament {name} has started.")
            }
            TournamentChange::End => {
                tournament.check_open()?;
                self.database
                    .set_tournament_phase(id, TournamentPhase::Finishing)?;
                format!("No more games begin in {name}. Those under way still count.")
            }
            TournamentChange::Remove(player) => self.remove_entrant(id, asker, &player, now)?,
            TournamentChange::SetVoid { number, is_void } => {
                self.set_void(id, asker, number, is_void)?
            }
        };
        self.reread_tournament(id)?;
        self.note_new_scores();
        self.release_those_with_no_game_to_come();
        Ok(news)
    }

    fn join(&self, tournament: &Tournament, joiner: &Account) -> Result<()> {
        let name = tournament.name();
        tournament.check_open()?;
        if let Some(Entry::In | Entry::Removed) = tournament.entry_of(joiner.id) {
            return tournament.check_player(joiner.id);
        }
        ensure!(
            !joiner.is_guest(),
            say!("tournament-tournaments-need-an-account")
        );
        ensure!(
            !joiner.is_bot() || tournament.stored.plan.allows_bots,
            "the tournament {name} is not open to bots"
        );
        let room = if tournament.is_league() {
            MAX_IN_A_LEAGUE
        } else {
            MAX_IN_A_ROLLING_ONE
        };
        ensure!(
            tournament.players().count() < room,
            "the tournament {name} is full, with {room} players"
        );
        self.database
            .set_entry(tournament.id(), joiner.id, Entry::In)
    }
}
