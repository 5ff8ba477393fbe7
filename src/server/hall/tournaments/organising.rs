//! What an organiser can do to the players and the results. None of it lets anyone escape a loss.

use crate::club::{Notice, Refusal};
use crate::game::Side;
use crate::server::database::{Account, AccountId, Entry, TournamentId};
use crate::server::hall::Hall;
use anyhow::{Result, ensure};
use std::time::Instant;

impl Hall {
    /// Gives what to tell the organiser, as does [`Self::set_void`].
    pub(super) fn remove_entrant(
        &mut self,
        id: TournamentId,
        organiser: &Account,
        players_name: &str,
        now: Instant,
    ) -> Result<Notice> {
        let tournament = &self.tournaments[&id];
        tournament.check_not_final()?;
        let name = tournament.name().to_owned();
        let player = self.database.account_named(players_name)?;
        ensure!(
            tournament.entry_of(player.id).is_some(),
            Refusal::NoSuchEntrant {
                name: player.name,
                tournament: name
            }
        );
        if player.id == organiser.id {
            tournament.check_player(player.id)?;
            self.database.set_entry(id, player.id, Entry::Left)?;
            for (game_id, side) in self.seats_in(id, player.id) {
                self.change(&game_id, now, |referee| referee.forfeit(side, None))?;
            }
            return Ok(Notice::LeftAndResigned { tournament: name });
        }
        ensure!(
            !tournament.has_beaten(player.id, organiser.id)
                && !self.pairs_in_play(id).contains(&[player.id, organiser.id]),
            Refusal::CannotRemoveRival
        );
        self.database.set_entry(id, player.id, Entry::Removed)?;
        for (game_id, _) in self.seats_in(id, player.id) {
            self.change(&game_id, now, |referee| {
                if referee.game().may_be_called_off() {
                    referee.call_off();
                }
            })?;
        }
        Ok(Notice::EntrantRemoved {
            name: player.name,
            tournament: name,
        })
    }

    /// The player's open games in the tournament, with their side in each.
    fn seats_in(&self, id: TournamentId, player: AccountId) -> Vec<(String, Side)> {
        self.games_in(id)
            .filter_map(|(game_id, live)| Some((game_id.clone(), live.side_of(player)?)))
            .collect()
    }

    pub(super) fn set_void(
        &mut self,
        id: TournamentId,
        organiser: &Account,
        number: i64,
        is_void: bool,
    ) -> Result<Notice> {
        let tournament = &self.tournaments[&id];
        tournament.check_not_final()?;
        let (result, was_void) = self.database.tournament_result(id, number)?;
        if is_void {
            ensure!(
                result.loser != Some(organiser.id),
                Refusal::CannotVoidOwnLoss
            );
            ensure!(
                !result
                    .winner
                    .is_some_and(|winner| tournament.has_beaten(winner, organiser.id)),
                Refusal::CannotVoidRivalsWin
            );
        } else if let Some((winner, loser)) = result.winner.zip(result.loser)
            && was_void
            && tournament.is_league()
        {
            ensure!(
                !tournament.have_met(winner, loser),
                Refusal::PairHasPlayedAgain
            );
            ensure!(
                !self.pairs_in_play(id).contains(&[winner, loser]),
                Refusal::PairIsPlayingAgain
            );
        }
        self.database.set_void(number, is_void)?;
        let results = self.database.tournament_results(id)?;
        if let Some(tournament) = self.tournaments.get_mut(&id) {
            tournament.replace_results(results);
        }
        Ok(Notice::VoidSet { number, is_void })
    }
}
