//! What each visitor is told of their own account, offers and games.

use super::Hall;
use crate::app::Event;
use crate::model::Visitor;
use crate::server::database::{Account, AccountId};
use anyhow::{Context, Result};

impl Hall {
    /// What a visitor is told of their account before they have entered.
    pub fn newcomer(&self, account: &Account) -> Result<Visitor> {
        Ok(Visitor {
            name: account.name.clone(),
            is_guest: account.is_guest(),
            ratings: self.database.ratings(account.id)?,
            keys: self.database.keys(account.id)?,
            recovery_code_id: self.database.recovery_code_id(account.id)?,
            shared_address: self.shared_address(),
            club: self.policy.club.clone(),
            post_games: self.listed_post_games(account.id),
            blocked: self.database.blocked_names(account.id)?,
            offers: self
                .offers_to(&account.name)
                .map(|(_, offer)| offer)
                .collect(),
            hunts: self.database.challenge_results(account.id)?,
            has_game: self.unfinished_game_of(account.id).is_some(),
            ..Visitor::default()
        })
    }

    pub(super) fn visitor(&self, id: AccountId) -> Result<Visitor> {
        let member = self.members.get(&id).context("the visit is over")?;
        Ok(Visitor {
            key_in_use: member.key.clone(),
            post_results: member.post_results.clone(),
            seek: member.seek.clone().map(|(seek, _)| seek),
            room_link: member
                .seek
                .as_ref()
                .and_then(|(seek, _)| self.link_to_room(seek)),

            ..self.newcomer(&member.account)?
        })
    }

    pub fn send_visitor_state(&mut self, id: AccountId) {
        self.attendance_edition += 1;
        if let Ok(visitor) = self.visitor(id) {
            self.post(id, Event::Visitor(Box::new(visitor)));
        }
    }
}
