//! Makes each new game, and stores it before anyone hears of it.

use super::Hall;
use super::clock::Clock;
use super::live_game::LiveGame;
use super::open_offers::next_player;
use crate::club::{Conditions, Refusal};
use crate::game::{BySide, Rules, Side};
use crate::model::{Game, GameFactory, Mode, Referee, Refereed, Schedule};
use crate::server::database::{Account, AccountId, NOBODY, Pairing};
use anyhow::{Context, Result, ensure};
use jiff::Timestamp;
use std::time::Instant;

/// The most games that one player may have open, by post and with no clock.
const MAX_OPEN: usize = 30;

pub fn toss_coin() -> Side {
    if rand::random() { Side::One } else { Side::Two }
}

impl Hall {
    /// A coin decides who fires first in a rated game or a tournament, as waiting could be timed. In
    /// any other, the first seat does.
    pub(super) fn begin_live_game(
        &mut self,
        terms: Pairing,
        conditions: &Conditions,
        now: Instant,
    ) -> Result<()> {
        let first = if conditions.is_rated || terms.tournament.is_some() {
            (self.policy.toss_coin)()
        } else {
            Side::One
        };
        let players = terms.seats;
        let game_id = self.make_game(terms, &conditions.rules, conditions.is_rated, first, now)?;
        self.seat_players(&game_id, &players, now)
    }

    pub(super) fn check_room_for_a_game(&self, player: &Account) -> Result<()> {
        ensure!(
            self.open_games_of(player.id).len() < MAX_OPEN,
            Refusal::TooManyOpenGames {
                name: player.name.clone(),
                count: MAX_OPEN
            }
        );
        Ok(())
    }

    /// Gives its id. Nobody is seated at it yet.
    pub(super) fn make_game(
        &mut self,
        mut terms: Pairing,
        rules: &Rules,
        is_rated: bool,
        first: Side,
        now: Instant,
    ) -> Result<String> {
        let seats = terms.seats;
        let schedule = terms.timing.schedule();
        let [one, two] = seats.map(|id| match id {
            NOBODY => Ok(next_player()),
            id => self.database.account(id)?.context(Refusal::PlayerHasGone),
        });
        let (one, two) = (one?, two?);
        let rules_name = rules.lower_case_name();
        let tournament = terms.tournament;
        let has_a_bot = one.is_bot() || two.is_bot();
        terms.sitting.awaits_meeting = match schedule {
            Schedule::Live => !is_rated && tournament.is_none() && !has_a_bot,
            Schedule::ByPost => false,
        };
        let mut record = Refereed {
            schedule,
            tournament: tournament.and_then(|id| Some(self.tournaments.get(&id)?.name().into())),
            ..Refereed::default()
        };
        if is_rated {
            let rating = |id: AccountId| self.database.rating(id, &rules_name);
            record.ratings = Some(BySide::new(rating(one.id)?, rating(two.id)?));
        }
        let mode = Mode::Refereed(Box::new(record));
        let names = BySide::new(one.name.as_str(), two.name.as_str());
        let mut factory = GameFactory::new(None, rand::random());
        let game = self.game_with_unused_id(|| {
            factory.new_game(rules, mode.clone(), names, first, Timestamp::now())
        })?;
        let game_id = game.id.clone();
        let referee = Referee::new(game);
        self.database.save_live_game(&referee, &terms)?;
        tracing::info!(
            game = game_id,
            first = one.name,
            second = two.name,
            rules = rules_name,
            is_rated,
            ?schedule,
            "game begun"
        );

        let mut live = LiveGame::new(referee, terms, Clock::new(now));
        live.has_only_guests = one.is_guest() && two.is_guest();
        self.games.insert(game_id.clone(), live);
        if let Some(id) = tournament {
            self.note_tournament_news(id);
        }
        Ok(game_id)
    }

    /// Calls `new_game` until its id is unused. An id is the time and a short random number, and a
    /// tournament begins hundreds of games in one second, so two may be the same.
    pub(super) fn game_with_unused_id(&self, mut new_game: impl FnMut() -> Game) -> Result<Game> {
        loop {
            let game = new_game();
            if !self.games.contains_key(&game.id)
                && self.database.result_number(&game.id)?.is_none()
            {
                return Ok(game);
            }
        }
    }
}
