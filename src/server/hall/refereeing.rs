//! Applies the players' orders, and stores each change.

use super::Hall;
use super::live_game::LiveGame;
use crate::club::Refusal;
use crate::game::Side;
use crate::language::Language;
use crate::model::{Order, Referee, Schedule, Stoppage};
use crate::server::database::{Account, AccountId, RoomEnding, Timing, TournamentResult};
use anyhow::{Context, Result, bail, ensure};
use std::time::Instant;

impl Hall {
    pub fn play(&mut self, id: AccountId, order: Order, now: Instant) -> Result<()> {
        let game_id = self
            .member(id)?
            .table
            .clone()
            .context(Refusal::NoSeatAtThisGame)?;
        self.note_time(now);
        self.end_if_expired(&game_id, now)?;
        let live = self
            .games
            .get(&game_id)
            .context(Refusal::NoSeatAtThisGame)?;
        let side = live.side_of(id).context(Refusal::NoSeatAtThisGame)?;
        match order {
            Order::Chat(text) => self.say(id, &game_id, side, &text, now)?,
            Order::Rematch => self.offer_rematch(&game_id, side, now)?,
            Order::Abandon | Order::Resign if live.is_in_queue() && side == Side::Two => {
                self.reopen_offer(&game_id, now)?
            }
            Order::ClaimWin => {
                ensure!(
                    live.claimant(&self.policy.limits, now) == Some(side),
                    Refusal::CannotClaimWin
                );
                let cause = Some(Stoppage::StayedAway);
                self.change(&game_id, now, |referee| {
                    referee.forfeit(side.other(), cause)
                })?
            }
            Order::Abandon
                if !live.referee.is_over() && !live.referee.game().may_be_called_off() =>
            {
                bail!(Refusal::CannotCallOff)
            }
            // A visit checks a move before it sends it, so an illegal one is only out of date.
            order => self.change(&game_id, now, |referee| drop(referee.apply(side, order)))?,
        }
        Ok(())
    }

    /// The account's unfinished games, live and by post, with its side in each.
    pub(super) fn open_games_of(&self, id: AccountId) -> Vec<(String, Side)> {
        let own = |(game_id, live): (&String, &LiveGame)| {
            let side = live.side_of(id).filter(|_| !live.referee.is_over())?;
            Some((game_id.clone(), side))
        };
        self.games.iter().filter_map(own).collect()
    }

    /// Resigns the account's games, and ends its invitation and any offer of a rematch.
    pub(super) fn resign_all_games(&mut self, id: AccountId, now: Instant) -> Result<()> {
        for (game_id, side) in self.open_games_of(id) {
            if side == Side::Two && self.games[&game_id].is_in_queue() {
                self.reopen_offer(&game_id, now)?;
            } else {
                self.change(&game_id, now, |referee| referee.forfeit(side, None))?;
            }
        }
        self.give_up_finished_tables(id, None, now);
        self.close_invitation(id, RoomEnding::Cancelled)
    }

    pub(super) fn rename_player(&mut self, account: &Account, now: Instant) -> Result<()> {
        for (game_id, side) in self.open_games_of(account.id) {
            self.change(&game_id, now, |referee| referee.rename(side, &account.name))?;
            for id in self.games[&game_id].terms.seats {
                self.send_visitor_state(id);
            }
        }
        Ok(())
    }

    /// Changes a game and stores it. A change that cannot be stored is not made, and the clocks stop.
    /// Either way, everyone hears how the game stands.
    pub(super) fn change(
        &mut self,
        game_id: &str,
        now: Instant,
        change: impl FnOnce(&mut Referee),
    ) -> Result<()> {
        let live = self.game_mut(game_id)?;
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
        let live = self.game(game_id)?;
        let awaited = |referee: &Referee| Side::BOTH.map(|side| referee.awaits(side));
        let mut terms = live.terms.clone();
        let begins_a_part = awaited(&next) != awaited(&live.referee);
        if let Timing::Post { days, .. } = terms.timing
            && begins_a_part
        {
            terms.timing = self.new_part(days);
        }
        let stored = if next.is_over() {
            self.database.settle(&mut next, &terms)
        } else {
            self.database.save_live_game(&next, &terms)
        };
        self.has_had_outage |= stored.is_err();
        let live = self.game_mut(game_id)?;
        if let Err(error) = stored {
            // The reason goes to both players, so it is not in the language of either.
            let reason = Language::ENGLISH.during(|| {
                tracing::error!(game = game_id, "not stored: {error:#}");
                error.root_cause().to_string()
            });
            live.clock.pause(reason.clone());
            bail!(Refusal::NotStored { cause: reason });
        }
        let progress = |referee: &Referee| {
            let game = referee.game();
            (game.has_begun(), game.battle.shot_count())
        };
        let has_progressed = progress(&next) != progress(&live.referee);
        let is_listed_anew = !live.is_on_the_clock() && (has_progressed || begins_a_part);
        let schedule = next.game().mode.schedule();
        let was_in_queue = live.is_in_queue();
        if has_progressed {
            live.clock.begin_turn(now);
        }
        live.clock.end_pause(now);
        live.referee = next;
        live.terms = terms;
        if live.referee.is_over() {
            self.note_end(game_id);
        } else if is_listed_anew {
            for id in live.terms.seats {
                let sees_it_listed = match schedule {
                    Schedule::Live => !self.is_at_table(id, game_id),
                    Schedule::ByPost => true,
                };
                if sees_it_listed {
                    self.send_visitor_state(id);
                }
            }
        }
        if was_in_queue {
            self.note_new_offers();
        }
        Ok(())
    }

    fn note_end(&mut self, game_id: &str) {
        let live = &self.games[game_id];
        let game = live.referee.game();
        let winner = game.winner().map(|side| game.name(side));
        let stoppage = game.refereed().and_then(|it| it.stoppage);
        tracing::info!(game = game_id, winner, ?stoppage, "game ended");
        let tournament = live.terms.tournament;
        let result = game.winner().map(|side| TournamentResult {
            winner: Some(live.terms.account_at(side)),
            loser: Some(live.terms.account_at(side.other())),
        });
        for id in live.terms.seats {
            self.send_visitor_state(id);
            self.forget_if_a_guest_has_gone(id);
        }
        self.note_new_scores();
        if let Some(id) = tournament {
            self.note_end_of_tournament_game(id, result);
        }
    }
}
