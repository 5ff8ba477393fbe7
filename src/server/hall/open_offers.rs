//! The queue by post, for a server where players seldom meet. An open offer is a rated game by post
//! whose maker has placed, and whose second seat is free for whoever comes next.

use super::Hall;
use super::live_game::LiveGame;
use crate::club::{NEXT_PLAYER, NewsKind, Notice, OpenOffer, Partner, PostOffer, Refusal};
use crate::game::{BySide, Rules, Side};
use crate::model::{Referee, check_rules_for_post};
use crate::server::database::{Account, AccountId, AccountKind, NOBODY, Pairing, Sitting};
use anyhow::{Result, ensure};
use std::time::{Duration, Instant};

/// After this long in the live queue, a player is offered the one by post.
const SHORT_WAIT: Duration = Duration::from_secs(15);
/// Telling a member costs a frame. In a crowd the rest are told at later ticks.
const MAX_TOLD_A_TICK: usize = 25;

/// Stands in the free seat.
pub fn next_player() -> Account {
    Account {
        id: NOBODY,
        name: NEXT_PLAYER.into(),
        kind: AccountKind::Person,
        is_banned: false,
    }
}

impl LiveGame {
    /// Whether the game was left in the queue, and its second fleet is not placed. Whoever sits in the
    /// second seat until then can give it back.
    pub fn is_in_queue(&self) -> bool {
        self.terms.sitting.is_from_queue
            && !self.referee.is_over()
            && !self.referee.game().has_placed(Side::Two)
    }

    fn is_open_offer(&self) -> bool {
        self.is_in_queue()
            && (self.terms.account_at(Side::Two) == NOBODY || self.is_taker_overdue)
            && self.referee.game().has_placed(Side::One)
    }
}

impl Hall {
    pub(super) fn check_match_by_post(&self, account: &Account, rules: &Rules) -> Result<()> {
        self.check_rated(rules, account)?;
        Ok(check_rules_for_post(rules)?)
    }

    pub(super) fn take_open_offer(
        &mut self,
        id: AccountId,
        rules: &Rules,
        now: Instant,
    ) -> Result<()> {
        let account = self.member(id)?.account.clone();
        ensure!(
            self.oldest_offer_for(&account, Some(rules)).is_some(),
            Refusal::OfferGone
        );
        self.match_by_post(id, rules, now)
    }

    /// A player has one offer under each set of rules, so nobody can fill the queue.
    pub(super) fn match_by_post(
        &mut self,
        id: AccountId,
        rules: &Rules,
        now: Instant,
    ) -> Result<()> {
        if self.clocked_game_of(id).is_some() {
            return self.resume(id, now);
        }
        let account = self.member(id)?.account.clone();
        self.check_match_by_post(&account, rules)?;
        let taken = self.queued_game_of(id, Side::Two, rules);
        let offer = self.oldest_offer_for(&account, Some(rules));
        let own = self.queued_game_of(id, Side::One, rules);
        let mut is_waiting_already = false;
        let game_id = match (taken, offer.map(|(game_id, _)| game_id.clone()), own) {
            (Some(game_id), ..) => game_id,
            (None, None, Some(game_id)) => {
                is_waiting_already = self.game(&game_id)?.referee.game().has_placed(Side::One);
                game_id
            }
            (None, Some(game_id), _) => {
                self.check_room_for_a_game(&account)?;
                self.rate_limit_chat(id, now)?;
                self.take_from_overdue_taker(&game_id, now)?;
                self.change_receiver(&game_id, &account, now)?;
                game_id
            }
            (None, None, None) => self.leave_offer(&account, rules, now)?,
        };
        self.sit_down(id, &game_id, now)?;
        if self
            .seek_of(id)
            .is_some_and(|it| it.partner == Partner::Anyone)
        {
            self.stop_seeking(id);
        }
        if is_waiting_already {
            self.notify(id, Notice::OfferLeftAlready);
        }
        Ok(())
    }

    fn take_from_overdue_taker(&mut self, game_id: &str, now: Instant) -> Result<()> {
        let [maker, taker] = self.game(game_id)?.terms.seats;
        if taker != NOBODY {
            self.reopen_offer(game_id, now)?;
            self.file_news(taker, NewsKind::OfferPassedOn, Some(maker), None);
        }
        Ok(())
    }

    fn leave_offer(&mut self, maker: &Account, rules: &Rules, now: Instant) -> Result<String> {
        self.check_room_for_a_game(maker)?;
        self.rate_limit_chat(maker.id, now)?;
        let terms = Pairing {
            seats: [maker.id, NOBODY],
            is_public: true,
            timing: self.new_part(PostOffer::USUAL_DAYS),
            tournament: None,
            sitting: Sitting {
                is_from_queue: true,
                ..Sitting::default()
            },
        };
        self.make_game(terms, rules, true, (self.policy.toss_coin)(), now)
    }

    fn queued_game_of(&self, id: AccountId, side: Side, rules: &Rules) -> Option<String> {
        let (game_id, _) = self.games.iter().find(|(_, live)| {
            live.is_in_queue()
                && live.terms.account_at(side) == id
                && live.referee.game().rules() == rules
        })?;
        Some(game_id.clone())
    }

    /// The oldest offer under any rules that the server rates, unless some are given.
    fn oldest_offer_for(
        &self,
        taker: &Account,
        rules: Option<&Rules>,
    ) -> Option<(&String, &LiveGame)> {
        let is_suited = |live: &LiveGame| {
            let offered = live.referee.game().rules();
            live.is_open_offer()
                && live.side_of(taker.id).is_none()
                && rules.is_none_or(|rules| rules == offered)
                && self.check_rated(offered, taker).is_ok()
        };
        let mut offers = Vec::from_iter(self.games.iter().filter(|(_, live)| is_suited(live)));
        offers.sort_by_key(|(game_id, live)| (live.referee.game().started, *game_id));
        offers.into_iter().find(|(_, live)| {
            let maker = live.terms.account_at(Side::One);
            let is_clear = |one, other| matches!(self.database.has_blocked(one, other), Ok(false));
            is_clear(maker, taker.id) && is_clear(taker.id, maker)
        })
    }

    /// An offer under the rules that the taker is looking for comes first.
    pub(super) fn open_offer_for(&self, taker: &Account) -> Option<OpenOffer> {
        let seek = self.seek_of(taker.id);
        let wanted =
            seek.and_then(|seek| self.oldest_offer_for(taker, Some(&seek.conditions.rules)));
        let (_, live) = wanted.or_else(|| self.oldest_offer_for(taker, None))?;
        let game = live.referee.game();
        Some(OpenOffer {
            maker: game.name(Side::One).into(),
            rules: game.rules().clone(),
        })
    }

    pub(super) fn may_leave_offer(&self, id: AccountId) -> bool {
        let Some(member) = self.members.get(&id).filter(|it| it.has_waited_a_while) else {
            return false;
        };
        member.seek.as_ref().is_some_and(|(seek, _)| {
            let rules = &seek.conditions.rules;
            check_rules_for_post(rules).is_ok()
                && self.queued_game_of(id, Side::One, rules).is_none()
                && self
                    .oldest_offer_for(&member.account, Some(rules))
                    .is_none()
        })
    }

    /// Whoever gets up before placing gives the offer back, and a maker who has not placed makes none.
    pub(super) fn leave_queued_game(
        &mut self,
        game_id: &str,
        side: Side,
        now: Instant,
    ) -> Result<()> {
        let live = self.game(game_id)?;
        match side {
            Side::Two => self.reopen_offer(game_id, now),
            Side::One if live.referee.game().has_placed(side) => Ok(()),
            Side::One => self.change(game_id, now, Referee::call_off),
        }
    }

    /// An offer is held for its taker only while they have a visit, or may be coming back after a restart.
    pub(super) fn reopen_offers_of_absent_takers(&mut self, now: Instant) {
        if now < self.opened + self.policy.limits.away_time {
            return;
        }
        let is_held_for_nobody = |live: &LiveGame| {
            let taker = live.terms.account_at(Side::Two);
            live.is_in_queue() && taker != NOBODY && !self.has_visit(taker)
        };
        let held = self
            .games
            .iter()
            .filter(|(_, live)| is_held_for_nobody(live));
        for game_id in Vec::from_iter(held.map(|(game_id, _)| game_id.clone())) {
            // After a failure it is tried again at the next tick.
            let _ = self.reopen_offer(&game_id, now);
        }
    }

    pub(super) fn note_overdue_takers(&mut self, now: Instant) {
        let away_time = self.policy.limits.away_time;
        let mut has_changed = false;
        for live in self.games.values_mut().filter(|live| live.is_in_queue()) {
            let has_taker = live.terms.account_at(Side::Two) != NOBODY;
            let away_by = live.clock.away_by(Side::Two).filter(|_| has_taker);
            let is_overdue = away_by.is_some_and(|time| now >= time + away_time);
            has_changed |= std::mem::replace(&mut live.is_taker_overdue, is_overdue) != is_overdue;
        }
        if has_changed {
            self.note_new_offers();
        }
    }

    /// Puts an offer back in the queue. For whoever had taken it up, the game is called off.
    pub(super) fn reopen_offer(&mut self, game_id: &str, now: Instant) -> Result<()> {
        let live = self.game(game_id)?;
        let taker = live.terms.account_at(Side::Two);
        let mut called_off =
            LiveGame::new(live.referee.clone(), live.terms.clone(), live.clock.clone());
        called_off.referee.call_off();
        self.change_receiver(game_id, &next_player(), now)?;
        if self.is_at_table(taker, game_id) {
            let limits = &self.policy.limits;
            let news = called_off.news_for(&self.members[&taker].account, limits, now, self.time);
            self.post(taker, news);
            self.member(taker)?.table = None;
        }
        self.send_visitor_state(taker);
        Ok(())
    }

    fn change_receiver(&mut self, game_id: &str, receiver: &Account, now: Instant) -> Result<()> {
        let live = self.game(game_id)?;
        let maker = live.terms.account_at(Side::One);
        let preset = live.referee.game().rules().lower_case_name();
        let rating = |id: AccountId| self.database.rating(id, &preset);
        let mut referee = live.referee.clone();
        referee.change_receiver(
            &receiver.name,
            BySide::new(rating(maker)?, rating(receiver.id)?),
        );
        let terms = Pairing {
            seats: [maker, receiver.id],
            timing: self.new_part(PostOffer::USUAL_DAYS),
            ..live.terms.clone()
        };
        self.database.save_live_game(&referee, &terms)?;
        let live = self.game_mut(game_id)?;
        live.referee = referee;
        live.terms = terms;
        live.is_taker_overdue = false;
        live.chat.forget_lines_of(Side::Two);
        live.clock.set_away(Side::Two, true, now);
        self.announce(game_id, now);
        self.send_visitor_state(maker);
        self.note_new_offers();
        Ok(())
    }

    /// All of the maker's, unless the id of one is given.
    pub fn withdraw_offers(
        &mut self,
        maker: AccountId,
        only: Option<&str>,
        now: Instant,
    ) -> Result<()> {
        let mut offers = self.open_games_of(maker);
        offers.retain(|(game_id, side)| {
            *side == Side::One
                && self.games[game_id].is_in_queue()
                && only.is_none_or(|only| only == game_id)
        });
        ensure!(!offers.is_empty(), Refusal::NoOfferInQueue);
        for (game_id, _) in offers {
            self.change(&game_id, now, Referee::call_off)?;
            self.note_end_as_seen(maker, &game_id);
        }
        self.send_visitor_state(maker);
        Ok(())
    }

    /// Call this after an offer may have come into the queue, or left it.
    pub(super) fn note_new_offers(&mut self) {
        self.untold_of_offers.extend(self.members.keys());
    }

    pub(super) fn tell_of_queue_by_post(&mut self, now: Instant) {
        let mut due: Vec<AccountId> = Vec::new();
        for member in self.members.values_mut() {
            let has_waited = member.seek.as_ref().is_some_and(|(seek, since)| {
                seek.partner == Partner::Anyone && now >= *since + SHORT_WAIT
            });
            if has_waited && !std::mem::replace(&mut member.has_waited_a_while, true) {
                due.push(member.account.id);
            }
        }
        let is_not_away = |id: &AccountId| self.members.get(id).is_none_or(|it| it.is_connected);
        let untold = self.untold_of_offers.extract_if(is_not_away);
        due.extend(untold.take(MAX_TOLD_A_TICK));
        for id in due {
            self.send_visitor_state(id);
        }
    }
}
