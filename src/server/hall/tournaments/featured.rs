//! Chooses the game that a tournament's screen shows, and moves on to another when it is over.

use super::Tournament;
use super::tournament::FeaturedGame;
use crate::game::Side;
use crate::model::View;
use crate::server::database::TournamentId;
use crate::server::hall::Hall;
use crate::server::hall::live_game::LiveGame;
use std::time::{Duration, Instant};

const TIME_TO_SEE_THE_END: Duration = Duration::from_secs(5);

fn spectators_view(live: &LiveGame) -> View {
    View::for_seat(&live.referee.copy_for_spectators(), Side::One)
}

impl Hall {
    /// Updates the game on the tournament's screen. Call it before finished games are dropped.
    pub(super) fn follow_featured_game(&mut self, id: TournamentId, now: Instant) {
        let tournament = &self.tournaments[&id];
        let live = match &tournament.featured {
            None if tournament.is_over() => return,
            Some(FeaturedGame {
                ended: Some(ended), ..
            }) if now < *ended + TIME_TO_SEE_THE_END => return,
            Some(FeaturedGame { view, ended: None }) if view.has_begun => self.games.get(&view.id),
            _ => self.most_interesting_game(tournament),
        };
        let view = live.map(spectators_view);
        let shown = tournament.featured.as_ref().map(|it| &it.view);
        let progress = |view: &View| {
            let names = Side::BOTH.map(|side| view.name(side).to_owned());
            (view.id.clone(), names, view.next, view.battle.shot_count())
        };
        if view.as_ref().map(progress) != shown.map(progress)
            && let Some(tournament) = self.tournaments.get_mut(&id)
        {
            tournament.featured = view.map(|view| FeaturedGame {
                ended: view.result.map(|_| now),
                view,
            });
            tournament.edition += 1;
        }
    }

    /// Prefers a game in which firing has begun, then the one whose players have the most points, and
    /// then the one with the most shots.
    fn most_interesting_game(&self, tournament: &Tournament) -> Option<&LiveGame> {
        let interest = |live: &&LiveGame| {
            let game = live.referee.game();
            let points: u32 = live
                .terms
                .seats
                .iter()
                .map(|&id| tournament.points_of(id))
                .sum();
            (
                game.has_begun(),
                points,
                game.battle.shot_count(),
                live.terms.seats,
            )
        };
        let games = self.games_in(tournament.id()).map(|(_, live)| live);
        games
            .filter(|live| live.is_being_played())
            .max_by_key(interest)
    }
}
