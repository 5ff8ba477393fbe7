//! Making a tournament, joining and leaving it, and passing on what its organiser asks for.

use super::Tournament;
use crate::club::{Notice, Refusal, Subject, TournamentChange, TournamentPhase, TournamentPlan};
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
    pub fn create_tournament(
        &mut self,
        organiser: &Account,
        mut plan: TournamentPlan,
    ) -> Result<Notice> {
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
        Ok(Notice::TournamentMade {
            tournament: plan.name,
        })
    }

    /// Creates a tournament, and shows it to its organiser.
    pub(in crate::server::hall) fn create_from_lobby(
        &mut self,
        id: AccountId,
        plan: TournamentPlan,
    ) -> Result<()> {
        let organiser = self.member(id)?.account.clone();
        let subject = Subject::Tournament(plan.name.clone());
        let news = self.create_tournament(&organiser, plan)?;
        self.notify(id, news);
        self.look(id, subject)
    }

    /// Makes a change that a screen asked for. Whoever joins a rolling tournament there also begins to
    /// wait for a game.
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
        self.notify(id, news);
        Ok(())
    }

    fn check_plan(&self, organiser: &Account, plan: &TournamentPlan) -> Result<()> {
        ensure!(!organiser.is_guest(), Refusal::TournamentNeedsAccount);
        ensure!(
            plan.conditions.rules.is_preset(),
            Refusal::TournamentNeedsPreset
        );
        ensure!(
            plan.conditions.clock != TimeControl::Untimed,
            Refusal::TournamentNeedsClock
        );
        if plan.conditions.is_rated {
            self.check_rated(&plan.conditions.rules, organiser)?;
        }
        ensure!(
            self.tournament_named(&plan.name)
                .ok()
                .is_none_or(Tournament::is_over),
            Refusal::TournamentNameTaken {
                tournament: plan.name.clone()
            }
        );
        let unfinished = self.tournaments.values().filter(|it| !it.is_over());
        let own = unfinished
            .clone()
            .filter(|it| it.is_organised_by(organiser.id));
        ensure!(
            own.count() < MAX_FOR_AN_ORGANISER,
            Refusal::TooManyOwnTournaments {
                count: MAX_FOR_AN_ORGANISER
            }
        );
        ensure!(
            unfinished.count() < MAX_UNFINISHED,
            Refusal::TooManyTournaments
        );
        Ok(())
    }

    pub fn change_tournament(
        &mut self,
        asker: &Account,
        name: &str,
        change: TournamentChange,
        now: Instant,
    ) -> Result<Notice> {
        let tournament = self.tournament_named(name)?;
        let id = tournament.id();
        let name = tournament.name().to_owned();
        ensure!(
            matches!(change, TournamentChange::Join | TournamentChange::Leave)
                || tournament.is_organised_by(asker.id),
            Refusal::NotOrganiser { tournament: name }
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
                Notice::Joined { tournament: name }
            }
            TournamentChange::Leave => {
                tournament.check_open()?;
                tournament.check_player(asker.id)?;
                self.database.set_entry(id, asker.id, Entry::Left)?;
                Notice::Left { tournament: name }
            }
            TournamentChange::Start => {
                tournament.check_open()?;
                ensure!(
                    tournament.phase() == TournamentPhase::Gathering,
                    Refusal::TournamentStartedAlready { tournament: name }
                );
                let length = SignedDuration::from_mins(tournament.stored.plan.minutes.into());
                self.database.start_tournament(id, self.time + length)?;
                Notice::TournamentStarted { tournament: name }
            }
            TournamentChange::End => {
                tournament.check_open()?;
                self.database
                    .set_tournament_phase(id, TournamentPhase::Finishing)?;
                Notice::TournamentEnded { tournament: name }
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
        ensure!(!joiner.is_guest(), Refusal::TournamentNeedsAccount);
        ensure!(
            !joiner.is_bot() || tournament.stored.plan.allows_bots,
            Refusal::ClosedToBots {
                tournament: name.into()
            }
        );
        let room = if tournament.is_league() {
            MAX_IN_A_LEAGUE
        } else {
            MAX_IN_A_ROLLING_ONE
        };
        ensure!(
            tournament.players().count() < room,
            Refusal::TournamentFull {
                tournament: name.into(),
                count: room
            }
        );
        self.database
            .set_entry(tournament.id(), joiner.id, Entry::In)
    }
}
