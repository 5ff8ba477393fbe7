//! Begins, plays and ends the games, and seats people at them.

use super::Hall;
use super::live_game::LiveGame;
use crate::app::{Event, Table};
use crate::game::{BySide, Side};
use crate::model::{Conditions, Game, GameFactory, Mode, Order, Referee};
use crate::server::database::{Account, AccountId, Pairing, Timing};
use crate::text::{excerpt, same_name, strip_and_shorten};
use anyhow::{Context, Result, bail, ensure};
use jiff::Timestamp;
use std::time::Instant;

/// Each costs a copy of the game at every move.
const MAX_SPECTATORS: usize = 200;

fn factory() -> GameFactory {
    GameFactory::new(None, rand::random())
}

impl Hall {
    /// A coin decides who fires first in a rated game, as waiting could be timed. In any other, the
    /// first seat does.
    pub(super) fn begin_game(
        &mut self,
        seats: [AccountId; 2],
        conditions: &Conditions,
        is_public: bool,
        now: Instant,
    ) -> Result<()> {
        let terms = Pairing {
            seats,
            is_public,
            timing: Timing::Live(conditions.clock),
            tournament: None,
        };
        let is_second_first = conditions.is_rated && rand::random();
        let first = if is_second_first {
            Side::Two
        } else {
            Side::One
        };
        let mode = Mode::Refereed(Box::default());
        let game = factory().new_game(
            &conditions.rules,
            mode,
            BySide::default(),
            first,
            Timestamp::now(),
        );
        self.seat_players(game, terms, conditions.is_rated, now)
    }

    /// Gives a new game its players' names and ratings as they now are, stores it, and seats them.
    fn seat_players(
        &mut self,
        mut game: Game,
        terms: Pairing,
        is_rated: bool,
        now: Instant,
    ) -> Result<()> {
        let [first, second] = terms.seats;
        let preset = game.rules().lower_case_name();
        for side in Side::BOTH {
            game.rename(side, &self.member(terms.account_at(side))?.account.name);
        }
        if let Some(refereed) = game.refereed_mut().filter(|_| is_rated) {
            let rating = |id: AccountId| self.database.rating(id, &preset);
            refereed.ratings = Some(BySide::new(rating(first)?, rating(second)?));
        }
        let game_id = game.id.clone();
        let referee = Referee::new(game);
        self.database.save_live_game(&referee, &terms)?;
        tracing::info!(
            game = game_id,
            first = referee.game().name(Side::One),
            second = referee.game().name(Side::Two),
            rules = preset,
            is_rated,
            "game begun"
        );

        self.games
            .insert(game_id.clone(), LiveGame::begun(referee, terms, now));
        for id in [first, second] {
            self.stop_seeking(id);
        }
        for id in [first, second] {
            self.sit_down(id, &game_id, now)?;
        }
        Ok(())
    }

    pub(super) fn unfinished_game_of(&self, id: AccountId) -> Option<(&String, Side)> {
        self.games.iter().find_map(|(game_id, live)| {
            Some((
                game_id,
                live.side_of(id).filter(|_| !live.referee.is_over())?,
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
            .find(|(_, live)| live.terms.is_public && !live.referee.is_over() && has_player(live));
        let (game_id, live) = found
            .with_context(|| format!("nobody called \"{}\" is in a public game", excerpt(name)))?;
        ensure!(
            live.spectators.len() < MAX_SPECTATORS,
            "that game has all the spectators that it has room for"
        );
        Ok(game_id)
    }

    /// In their seat if they have one, and otherwise as a spectator.
    fn sit_down(&mut self, id: AccountId, game_id: &str, now: Instant) -> Result<()> {
        if self.member(id)?.table.as_deref() != Some(game_id) {
            self.get_up(id, now);
        }
        self.member(id)?.table = Some(game_id.to_owned());
        let live = self.games.get_mut(game_id).context("that game is over")?;
        if let Some(side) = live.side_of(id) {
            live.clock.note_return(side, now);
            self.announce(game_id, now);
        } else {
            live.spectators.insert(id);
            let spectator = &self.members[&id];
            spectator
                .mailbox
                .post(live.news_for(&spectator.account, &self.policy.limits, now));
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
            live.clock.note_leaving(side, now);
            live.wants_rematch = BySide::default();
            self.announce(&game_id, now);
        }
    }

    pub fn play(&mut self, id: AccountId, order: Order, now: Instant) -> Result<()> {
        const NO_SEAT: &str = "you have no seat at this game";
        let game_id = self.member(id)?.table.clone().context(NO_SEAT)?;
        self.note_time(now);
        self.end_if_expired(&game_id, now)?;
        let live = self.games.get_mut(&game_id).context(NO_SEAT)?;
        let side = live.side_of(id).context(NO_SEAT)?;
        let opponent =
            Some(live.terms.account_at(side.other())).filter(|_| !live.clock.is_away(side.other()));
        match order {
            Order::Chat(text) => {
                self.rate_limit_chat(id, now)?;
                let text = strip_and_shorten(&text, Table::MAX_CHAT_CHARS);
                if let Some(opponent) = opponent.filter(|_| !text.is_empty())
                    && !self.database.has_blocked(opponent, id)?
                {
                    self.post(opponent, Event::Chat(text));
                }
            }
            Order::Rematch if live.referee.is_over() && opponent.is_some() => {
                live.wants_rematch[side] = true;
                if live.wants_rematch[side.other()] {
                    let game = factory().rematch(live.referee.game(), Timestamp::now());
                    let terms = live.terms.clone();
                    let is_rated = live.referee.game().is_rated();
                    let spectators = live.spectators.clone();
                    let rematch_id = game.id.clone();
                    self.seat_players(game, terms, is_rated, now)?;
                    return spectators
                        .into_iter()
                        .try_for_each(|spectator| self.sit_down(spectator, &rematch_id, now));
                }
                self.announce(&game_id, now);
            }
            // A visit checks a move before it sends it, so an illegal one is only out of date.
            order => self.change(&game_id, now, |referee| drop(referee.apply(side, order)))?,
        }
        Ok(())
    }

    pub(super) fn resign_any_game(&mut self, id: AccountId, now: Instant) -> Result<()> {
        match self.unfinished_game_of(id) {
            Some((game_id, side)) => {
                self.change(&game_id.clone(), now, |referee| referee.forfeit(side, None))
            }
            None => Ok(()),
        }
    }

    /// In any game of theirs that is under way.
    pub(super) fn rename_player(&mut self, account: &Account, now: Instant) -> Result<()> {
        match self.unfinished_game_of(account.id) {
            Some((game_id, side)) => {
                let game_id = game_id.clone();
                self.attendance_edition += 1;
                self.change(&game_id, now, |referee| referee.rename(side, &account.name))
            }
            None => Ok(()),
        }
    }

    /// A change that cannot be stored is not made, and the clocks stop. Either way, everyone hears how
    /// the game stands.
    pub(super) fn change(
        &mut self,
        game_id: &str,
        now: Instant,
        change: impl FnOnce(&mut Referee),
    ) -> Result<()> {
        let live = self.games.get_mut(game_id).context("that game is over")?;
        let mut next = live.referee.clone();
        change(&mut next);
        let stored = if next == live.referee {
            Ok(())
        } else {
            self.store_change(game_id, next, now)
        };
        self.announce(game_id, now);
        stored
    }

    fn store_change(&mut self, game_id: &str, mut next: Referee, now: Instant) -> Result<()> {
        let live = self.games.get_mut(game_id).context("that game is over")?;
        let stored = if next.is_over() {
            self.database.settle(&mut next, &live.terms)
        } else {
            self.database.save_live_game(&next, &live.terms)
        };
        if let Err(error) = stored {
            tracing::error!(game = game_id, "not stored: {error:#}");
            let reason = error.root_cause().to_string();
            live.clock.pause(reason.clone());
            bail!("that could not be stored, so it was not done; try again: {reason}");
        }
        let progress = |referee: &Referee| {
            let game = referee.game();
            (game.has_begun(), game.battle.shot_count())
        };
        if progress(&next) != progress(&live.referee) {
            live.clock.begin_turn(now);
        }
        live.clock.end_pause(now);
        live.referee = next;
        if live.referee.is_over() {
            let game = live.referee.game();
            let winner = game.winner().map(|side| game.name(side));
            let stoppage = game.refereed().and_then(|it| it.stoppage);
            tracing::info!(game = game_id, winner, ?stoppage, "game ended");
            for id in live.terms.seats {
                self.tell_how_they_stand(id);
                self.forget_if_a_guest_has_gone(id);
            }
            self.note_new_scores();
        }
        Ok(())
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
                member
                    .mailbox
                    .post(live.news_for(&member.account, &self.policy.limits, now));
            }
        }
    }
}
