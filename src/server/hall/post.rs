//! Games by post: offering them, opening them and listing them. `model/referee/post.rs` has how they go.

use super::Hall;
use super::live_game::LiveGame;
use crate::club::{Conditions, NewsKind, PostGame, PostOffer, PostState, Refusal};
use crate::game::Side;
use crate::model::{Referee, check_rules_for_post};
use crate::server::database::{Account, AccountId, Pairing, Sitting, Timing, TournamentId};
use anyhow::{Result, ensure};
use std::time::Instant;

impl Hall {
    /// Opens or offers a game by post. A member who has a game on the clock resumes that instead.
    pub(super) fn play_by_post(
        &mut self,
        id: AccountId,
        offer: PostOffer,
        now: Instant,
    ) -> Result<()> {
        if self.clocked_game_of(id).is_some() {
            return self.resume(id, now);
        }
        let account = self.member(id)?.account.clone();
        let opponent = self.database.account_named(&offer.opponent)?;
        match self.post_game_meant_by(id, opponent.id, &offer) {
            Some(game_id) => self.open_game(id, &game_id, now),
            None => self.offer_by_post(&account, &offer, None, now),
        }
    }

    /// Seats the player who makes the offer, to place their fleet.
    pub(super) fn offer_by_post(
        &mut self,
        maker: &Account,
        offer: &PostOffer,
        tournament: Option<TournamentId>,
        now: Instant,
    ) -> Result<()> {
        let receiver = self.checked_post_offer(maker, offer)?;
        self.rate_limit_chat(maker.id, now)?;
        let terms = Pairing {
            seats: [maker.id, receiver.id],
            is_public: true,
            timing: self.new_part(offer.days),
            tournament,
            sitting: Sitting::default(),
        };
        let first = (self.policy.toss_coin)();
        let game_id = self.make_game(terms, &offer.rules, offer.is_rated, first, now)?;
        self.open_game(maker.id, &game_id, now)
    }

    /// Passes if the offer stands for a game between the two already, whatever its rules.
    pub(super) fn check_post(&self, account: &Account, offer: &PostOffer) -> Result<()> {
        let opponent = self.database.account_named(&offer.opponent)?;
        if self
            .post_game_meant_by(account.id, opponent.id, offer)
            .is_none()
        {
            self.checked_post_offer(account, offer)?;
        }
        Ok(())
    }

    /// Checks an offer, and gives its receiver.
    fn checked_post_offer(&self, maker: &Account, offer: &PostOffer) -> Result<Account> {
        check_rules_for_post(&offer.rules)?;
        let receiver = self.database.account_named(&offer.opponent)?;
        for player in [maker, &receiver] {
            let name = &player.name;
            ensure!(
                !player.is_guest(),
                Refusal::GuestByPost { name: name.clone() }
            );
            ensure!(!player.is_bot(), Refusal::BotByPost { name: name.clone() });
            self.check_room_for_a_game(player)?;
        }
        if offer.is_rated {
            self.check_rated(&offer.rules, maker)?;
        }
        let conditions = Conditions::casual(offer.rules.clone());
        self.check_receiver(maker, &receiver, &conditions)?;
        Ok(receiver)
    }

    /// The open game between the two that `id` means by this offer, if there is one. They cannot mean
    /// a game that they have not been told of, or an unrated offer when they ask for a rated game.
    /// Of several, it is one that waits for them, and then one that the other knows of.
    fn post_game_meant_by(
        &self,
        id: AccountId,
        other: AccountId,
        offer: &PostOffer,
    ) -> Option<String> {
        let shared = self.post_games_of(id).filter(|(_, live, side)| {
            let game = live.referee.game();
            let is_a_lesser_offer = game.may_be_called_off() && offer.is_rated && !game.is_rated();
            other != id
                && live.side_of(other).is_some()
                && live.referee.is_known_to(*side)
                && !is_a_lesser_offer
        });
        let (game_id, ..) = shared.max_by_key(|(_, live, side)| {
            (
                live.referee.awaits(*side),
                live.referee.is_known_to(side.other()),
            )
        })?;
        Some(game_id.clone())
    }

    pub(super) fn post_games_of(
        &self,
        id: AccountId,
    ) -> impl Iterator<Item = (&String, &LiveGame, Side)> {
        self.games.iter().filter_map(move |(game_id, live)| {
            let side = live.side_of(id)?;
            live.is_open_by_post().then_some((game_id, live, side))
        })
    }

    /// Calls off the games between the two that are still only offers.
    pub(super) fn call_off_post_offers(
        &mut self,
        account: &Account,
        other: AccountId,
        now: Instant,
    ) -> Result<usize> {
        let offers = self.post_games_of(account.id).filter(|(_, live, _)| {
            other != account.id
                && live.side_of(other).is_some()
                && live.referee.game().may_be_called_off()
        });
        let game_ids: Vec<String> = offers.map(|(game_id, ..)| game_id.clone()).collect();
        for game_id in &game_ids {
            let live = self.game(game_id)?;
            if live.is_in_queue() {
                self.reopen_offer(game_id, now)?;
                continue;
            }
            let is_declined =
                live.side_of(account.id) == Some(Side::Two) && live.referee.is_known_to(Side::Two);
            self.change(game_id, now, Referee::call_off)?;
            self.note_end_as_seen(account.id, game_id);
            self.send_visitor_state(account.id);
            if is_declined {
                self.file_news(other, NewsKind::Declined, Some(account.id), Some(game_id));
            }
        }
        Ok(game_ids.len())
    }

    /// An account's games by post, the most pressing first.
    pub(super) fn listed_post_games(&self, id: AccountId) -> Vec<PostGame> {
        let listed = |(game_id, live, side): (&String, &LiveGame, Side)| {
            let Timing::Post { days, deadline } = live.terms.timing else {
                return None;
            };
            let game = live.referee.game();
            let state = match (side, live.referee.awaits(side)) {
                _ if !live.referee.is_known_to(side) => return None,
                (Side::One, true) if live.is_in_queue() => PostState::ToPlaceForAnyone,
                (Side::Two, true) if live.is_in_queue() => PostState::YourPart,
                (_, false) if live.is_in_queue() => PostState::OfferedToAnyone,
                (Side::Two, true) if game.may_be_called_off() => PostState::OfferedToYou,
                (_, true) => PostState::YourPart,
                (_, false) if game.may_be_called_off() => PostState::OfferedToThem,
                (_, false) => PostState::TheirPart,
            };
            let offer = PostOffer {
                opponent: game.name(side.other()).into(),
                rules: game.rules().clone(),
                is_rated: game.is_rated(),
                days,
            };
            Some(PostGame {
                id: game_id.clone(),
                offer,
                state,
                deadline,
                tournament: game.refereed().and_then(|it| it.tournament.clone()),
            })
        };
        let mut games: Vec<PostGame> = self.post_games_of(id).filter_map(listed).collect();
        games.sort_by_key(|game| (game.state, game.deadline));
        games
    }
}
