//! What everyone is told of the tournaments.

use super::Tournament;
use crate::club::{PlayerState, Standing, Tally, TournamentListing, TournamentSheet};
use crate::server::database::{Account, AccountId, Entrant, Entry};
use crate::server::hall::Hall;
use crate::server::site::path_of;
use anyhow::Result;
use std::collections::HashSet;

const MAX_LISTED_WHEN_OVER: usize = 3;

impl Hall {
    pub fn tournament_sheet(&self, name: &str) -> Result<TournamentSheet> {
        let tournament = self.tournament_named(name)?;
        let stored = &tournament.stored;
        let path = path_of(&["tournament", tournament.name()]);
        Ok(TournamentSheet {
            plan: stored.plan.clone(),
            organiser: tournament.organiser().map(|it| it.name.clone()),
            phase: tournament.phase(),
            is_played_out: tournament.is_played_out(),
            ends: stored.ends,
            standings: self.standings(tournament),
            link: self.policy.site.as_ref().map(|site| site.link_to(&path)),
            featured_game: tournament.featured.as_ref().map(|it| it.view.clone()),
        })
    }

    fn standings(&self, tournament: &Tournament) -> Vec<Standing> {
        let in_play = self.pairs_in_play(tournament.id());
        let live_games = self
            .games_in(tournament.id())
            .filter(|(_, live)| live.is_being_played());
        let playing: HashSet<AccountId> =
            live_games.flat_map(|(_, live)| live.terms.seats).collect();
        let is_waiting = |id: AccountId| {
            let member = self
                .members
                .get(&id)
                .filter(|_| tournament.phase().is_open());
            member.is_some_and(|member| member.waiting_in(tournament, self.time_noted).is_some())
        };
        let standing = |(entrant, tally): (&Entrant, Tally)| {
            let id = entrant.id;
            let has_games_to_come = tournament.is_league()
                && tournament.phase().is_open()
                && entrant.entry == Entry::In;
            let opponents = has_games_to_come
                .then(|| tournament.yet_to_meet(id))
                .into_iter()
                .flatten();
            Standing {
                place: tally.place,
                name: entrant.name().into(),
                points: tally.points(),
                wins: tally.wins,
                losses: tally.losses,
                is_bot: entrant.account.as_ref().is_some_and(Account::is_bot),
                state: match entrant.entry {
                    _ if playing.contains(&id) => PlayerState::Playing,
                    Entry::In if is_waiting(id) => PlayerState::Waiting,
                    Entry::In => PlayerState::Resting,
                    Entry::Left | Entry::Removed => PlayerState::Left,
                },
                to_play: opponents
                    .filter(|other| !in_play.contains(&[id, other.id]))
                    .map(|other| other.name.clone())
                    .collect(),
            }
        };
        let mut standings: Vec<Standing> = tournament.standings().map(standing).collect();
        standings.sort_by_key(|standing| standing.place);
        standings
    }

    /// The names of the open ones that would need another organiser without this account.
    pub fn tournaments_organised_by(&self, id: AccountId) -> Vec<String> {
        let open = self.tournaments.values().filter(|it| it.phase().is_open());
        let own = open.filter(|it| it.is_organised_by(id));
        own.map(|it| it.name().into()).collect()
    }

    pub(in crate::server::hall) fn listed_tournaments(&self) -> Vec<TournamentListing> {
        let latest_first = self.tournaments.values().rev();
        let unfinished = latest_first.clone().filter(|it| !it.is_over());
        let is_found_by_name = |it: &&Tournament| {
            self.tournament_named(it.name())
                .is_ok_and(|found| found.id() == it.id())
        };
        let over = latest_first
            .filter(|it| it.is_over() && it.has_results())
            .filter(is_found_by_name);
        let listing = |tournament: &Tournament| TournamentListing {
            name: tournament.name().into(),
            format: tournament.stored.plan.format,
            phase: tournament.phase(),
            player_count: tournament.standings().count(),
        };
        unfinished
            .chain(over.take(MAX_LISTED_WHEN_OVER))
            .map(listing)
            .collect()
    }
}
