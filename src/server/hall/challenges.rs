//! Seeks that name a person, and that person's ways to refuse them. A challenge lasts for as long
//! as its maker waits, whether its receiver is here, away or in a game.

use super::{Hall, Member};
use crate::club::{Conditions, NewsKind, Notice, Partner, Refusal, Seek};
use crate::model::TimeControl;
use crate::server::database::{Account, AccountId};
use crate::server::names::well_formed_name;
use crate::text::same_name;
use anyhow::{Context, Result, ensure};
use std::time::Instant;

const MAX_OFFERS: usize = 4;

impl Hall {
    /// Each challenger of the person with this name, with the seek that would accept. The oldest is first.
    pub(super) fn offers_to(&self, name: &str) -> impl Iterator<Item = (AccountId, Seek)> + use<> {
        let mut offers: Vec<(Instant, AccountId, Seek)> = Vec::new();
        for challenger in self.members.values() {
            if let Some((seek, since)) = &challenger.seek
                && let Some(wanted) = seek.person()
                && same_name(wanted, name)
            {
                let acceptance = Seek {
                    conditions: seek.conditions.clone(),
                    partner: Partner::Person(challenger.account.name.clone()),
                };
                offers.push((*since, challenger.account.id, acceptance));
            }
        }
        offers.sort_by_key(|&(since, id, _)| (since, id));
        offers
            .into_iter()
            .map(|(_, id, acceptance)| (id, acceptance))
    }

    /// Checks a challenge, and gives the receiver's name as it is stored. The name need not have an
    /// account yet.
    pub(super) fn checked_challenge(
        &self,
        challenger: &Account,
        name: &str,
        conditions: &Conditions,
    ) -> Result<String> {
        let receiver = self.database.find_account(name)?;
        let mut offers = self.offers_to(&challenger.name);
        let theirs = offers.find(|(id, _)| receiver.as_ref().is_some_and(|it| it.id == *id));
        let conditions = theirs
            .as_ref()
            .map_or(conditions, |(_, offer)| &offer.conditions);
        if conditions.is_rated {
            self.check_rated(&conditions.rules, challenger)?;
        }
        if conditions.clock == TimeControl::Untimed {
            self.check_room_for_a_game(challenger)?;
        }
        let name = match receiver {
            Some(receiver) if theirs.is_some() => return Ok(receiver.name),
            Some(receiver) => {
                self.check_receiver(challenger, &receiver, conditions)?;
                receiver.name
            }
            None => well_formed_name(name)?,
        };
        let others = self.offers_to(&name).filter(|(id, _)| *id != challenger.id);
        ensure!(
            others.count() < MAX_OFFERS,
            Refusal::TooManyChallenges { name: name.clone() }
        );
        Ok(name)
    }

    pub(super) fn check_receiver(
        &self,
        challenger: &Account,
        receiver: &Account,
        conditions: &Conditions,
    ) -> Result<()> {
        ensure!(receiver.id != challenger.id, Refusal::ThatIsYou);
        ensure!(
            !receiver.is_banned && !self.database.has_blocked(receiver.id, challenger.id)?,
            Refusal::NotTakingChallenges {
                name: receiver.name.clone()
            }
        );
        if conditions.is_rated {
            self.check_rated(&conditions.rules, receiver)?;
        }
        Ok(())
    }

    pub(super) fn tell_if_unavailable(&self, challenger: AccountId, name: &str) -> Result<()> {
        let receiver = self.database.find_account(name)?;
        let name = name.to_owned();
        let notice = match receiver {
            None => Notice::ChallengedIsUnknown { name },
            Some(receiver) if !self.has_visit(receiver.id) => Notice::ChallengedIsAway { name },
            Some(receiver) if self.clocked_game_of(receiver.id).is_some() => {
                Notice::ChallengedIsPlaying { name }
            }
            Some(_) => return Ok(()),
        };
        self.notify(challenger, notice);
        Ok(())
    }

    pub(super) fn accept(&mut self, id: AccountId, offer: Seek, now: Instant) -> Result<()> {
        let name = self.member(id)?.account.name.clone();
        ensure!(
            self.offers_to(&name).any(|(_, standing)| standing == offer),
            Refusal::ChallengeWithdrawn
        );
        self.seek(id, offer, now)
    }

    /// Turns down the other's challenge, and any game by post between the two that is only an offer.
    pub fn decline(&mut self, id: AccountId, others_name: &str, now: Instant) -> Result<()> {
        let other = self.database.account_named(others_name)?;
        ensure!(
            self.refuse_all_from(id, other.id, now)? > 0,
            Refusal::NoOffer { name: other.name }
        );
        Ok(())
    }

    /// Refuses the other's challenge and offers by post, and gives how many there were.
    fn refuse_all_from(&mut self, id: AccountId, other: AccountId, now: Instant) -> Result<usize> {
        let account = self
            .database
            .account(id)?
            .context(Refusal::AccountHasGone)?;
        let is_challenged = self
            .offers_to(&account.name)
            .any(|(challenger, _)| challenger == other);
        if is_challenged {
            self.file_news(other, NewsKind::Declined, Some(id), None);
            self.stop_seeking(other);
        }
        Ok(usize::from(is_challenged) + self.call_off_post_offers(&account, other, now)?)
    }

    /// Keeps challenges right for an account that may have been renamed while it had no visit.
    pub(super) fn redirect_offers_to(&mut self, account: &Account) {
        let former_name = |challenger: &Member| {
            let (seek, _) = challenger.seek.as_ref()?;
            let name = seek.person()?;
            let is_outdated = challenger.challenged == Some(account.id) && name != account.name;
            is_outdated.then(|| name.to_owned())
        };
        if let Some(former_name) = self.members.values().find_map(former_name) {
            self.redirect_offers(&former_name, Some(&account.name));
        }
    }

    /// The challenges to someone follow them to their new name, or end with their account.
    pub(super) fn redirect_offers(&mut self, former_name: &str, new_name: Option<&str>) {
        let is_to_them = |seek: &Seek| seek.person().is_some_and(|it| same_name(it, former_name));
        let from_before_restart = self.earlier_seeks.extract_if(|_, seek| is_to_them(seek));
        for (challenger, _) in Vec::from_iter(from_before_restart) {
            self.store_seek(challenger, None);
        }
        for (challenger, _) in self.offers_to(former_name) {
            match (self.members[&challenger].seek.clone(), new_name) {
                (Some((mut seek, since)), Some(name)) => {
                    seek.partner = Partner::Person(name.into());
                    self.replace_seek(challenger, Some((seek, since)));
                }
                _ => {
                    self.file_news(challenger, NewsKind::ChallengedHasGone, None, None);
                    self.stop_seeking(challenger);
                }
            }
        }
    }

    pub fn block(&mut self, id: AccountId, name: &str, now: Instant) -> Result<Notice> {
        let blocked = self.database.account_named(name)?;
        ensure!(blocked.id != id, Refusal::ThatIsYou);
        self.database.block(id, blocked.id)?;
        self.refuse_all_from(id, blocked.id, now)?;
        self.send_visitor_state(id);
        self.send_visitor_state(blocked.id);
        Ok(Notice::Blocked { name: blocked.name })
    }

    pub fn unblock(&mut self, id: AccountId, name: &str) -> Result<Notice> {
        let blocked = self.database.account_named(name)?;
        self.database.unblock(id, blocked.id)?;
        self.send_visitor_state(id);
        Ok(Notice::Unblocked { name: blocked.name })
    }
}
