//! What each visitor is told of their own account, offers and games.

use super::Hall;
use super::live_game::LiveGame;
use crate::app::Event;
use crate::club::{KeptGame, KeptState, NewsItem, Refusal, Visitor};
use crate::game::Side;
use crate::model::Meeting;
use crate::server::database::{Account, AccountId};
use anyhow::{Context, Result};

/// `None` for a game that is on the clock or by post, and for a table that has nothing to come.
fn kept_state(live: &LiveGame, side: Side) -> Option<KeptState> {
    let wants_rematch = live.terms.sitting.wants_rematch;
    if live.waits_for_players() {
        let has_friend_come = live.meeting_of(side) == Some(Meeting::YourInvitation)
            && !live.referee.game().has_placed(side);
        Some(match live.referee.awaits(side) {
            true if has_friend_come => KeptState::FriendHasCome,
            true => KeptState::YourTurn,
            false => KeptState::TheirTurn,
        })
    } else if !live.may_have_a_rematch() {
        None
    } else if wants_rematch[side.other()] {
        Some(KeptState::RematchOfferedToYou)
    } else if wants_rematch[side] {
        Some(KeptState::RematchOfferedToThem)
    } else {
        Some(KeptState::Finished)
    }
}

impl Hall {
    /// What a visitor is told of their account before they have entered.
    pub fn newcomer(&self, account: &Account) -> Result<Visitor> {
        let before_restart = self.earlier_seeks.get(&account.id);
        let seek = self.seek_of(account.id).or(before_restart);
        Ok(Visitor {
            seek: seek.cloned(),
            ..self.visitor_at(account, None)?
        })
    }

    /// `table` is the id of the game on their screen, which they need not be told of.
    fn visitor_at(&self, account: &Account, table: Option<&str>) -> Result<Visitor> {
        let mut news = self.database.news(account.id)?;
        news.retain(|item| table.is_none() || item.game_id.as_deref() != table);
        let mut kept_games = self.kept_games(account.id, table);
        // A game has one row.
        for game in &mut kept_games {
            let is_of_game = |item: &mut NewsItem| item.game_id.as_ref() == Some(&game.id);
            game.unseen_end = news.extract_if(.., is_of_game).next().map(|item| item.kind);
        }
        Ok(Visitor {
            name: account.name.clone(),
            is_guest: account.is_guest(),
            ratings: self.database.ratings(account.id)?,
            keys: self.database.keys(account.id)?,
            recovery_code_id: self.database.recovery_code_id(account.id)?,
            shared_address: self.shared_address(),
            local_address: self.site().map(|site| site.local_address()),
            club: self.policy.club.clone(),
            post_games: self.listed_post_games(account.id),
            open_offer: self.open_offer_for(account),
            invitation: self.invitation_of(account),
            kept_games,
            news,
            blocked: self.database.blocked_names(account.id)?,
            offers: self
                .offers_to(&account.name)
                .map(|(_, offer)| offer)
                .collect(),
            hunts: self.database.challenge_results(account.id)?,
            has_game: self.clocked_game_of(account.id).is_some(),
            ..Visitor::default()
        })
    }

    pub(super) fn visitor(&self, id: AccountId) -> Result<Visitor> {
        let member = self.members.get(&id).context(Refusal::VisitFinished)?;
        Ok(Visitor {
            key_in_use: member.key.clone(),
            seek: member.seek.clone().map(|(seek, _)| seek),
            may_leave_offer: self.may_leave_offer(id),
            ..self.visitor_at(&member.account, member.table.as_deref())?
        })
    }

    /// An account's kept games, the most pressing first.
    pub(super) fn kept_games(&self, id: AccountId, except: Option<&str>) -> Vec<KeptGame> {
        let listed = |(game_id, live): (&String, &LiveGame)| {
            let side = live.side_of(id).filter(|_| except != Some(game_id))?;
            let state = kept_state(live, side)?;
            Some(KeptGame {
                id: game_id.clone(),
                opponent: live.referee.game().name(side.other()).into(),
                state,
                unseen_end: None,
                is_awaited: live.waits_for_players() && !live.terms.sitting.has_left[side],
            })
        };
        let mut games: Vec<KeptGame> = self.games.iter().filter_map(listed).collect();
        games.sort_by(|one, other| (one.state, &other.id).cmp(&(other.state, &one.id)));
        games
    }

    pub fn send_visitor_state(&mut self, id: AccountId) {
        self.attendance_edition += 1;
        if let Ok(visitor) = self.visitor(id) {
            self.post(id, Event::Visitor(Box::new(visitor)));
        }
    }
}
