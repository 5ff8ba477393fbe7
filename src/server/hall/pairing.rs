//! The queue and challenges. Each is a seek, and two seeks that suit each other are a game.

use super::live_game::LiveGame;
use super::{Hall, Member};
use crate::club::{Conditions, Partner, Refusal, Seek};
use crate::game::Rules;
use crate::model::TimeControl;
use crate::server::database::{Account, AccountId, Pairing, Sitting, Timing};
use crate::store::UnknownName;
use crate::text::same_name;
use anyhow::{Result, bail, ensure};
use std::time::Instant;

impl Hall {
    /// Pairs the member, or has them wait. A member who has a game on the clock resumes that instead.
    pub(super) fn seek(&mut self, id: AccountId, seek: Seek, now: Instant) -> Result<()> {
        if self.clocked_game_of(id).is_some() {
            return self.resume(id, now);
        }
        if let Partner::Person(name) = &seek.partner
            && let Some(game_id) = self.waiting_game_between(id, name)
        {
            return self.sit_down(id, &game_id, now);
        }
        let account = self.member(id)?.account.clone();
        let seek = self.checked_seek(&account, seek)?;
        let earlier = self.member(id)?.seek.as_ref();
        let unchanged = earlier.filter(|(earlier, _)| *earlier == seek);
        let since = unchanged.map_or(now, |&(_, since)| since);
        // Whoever was there first has chosen the conditions, and has the first seat.
        if let Some((their_time, other, conditions)) = self.longest_waiting_partner(&account, &seek)
        {
            let terms = Pairing {
                seats: if their_time <= since {
                    [other, id]
                } else {
                    [id, other]
                },
                is_public: true,
                timing: Timing::Live(conditions.clock),
                tournament: None,
                sitting: Sitting::default(),
            };
            return self.begin_live_game(terms, &conditions, now);
        }
        if let Partner::Person(name) = &seek.partner {
            self.rate_limit_chat(id, now)?;
            self.tell_if_unavailable(id, name)?;
        }
        self.replace_seek(id, Some((seek, since)));
        Ok(())
    }

    /// The challenge between the two that is under way with no clock, unless there is a new one to accept.
    fn waiting_game_between(&self, id: AccountId, others_name: &str) -> Option<String> {
        let name = &self.members.get(&id)?.account.name;
        if self
            .offers_to(name)
            .any(|(_, it)| same_name(it.challenger(), others_name))
        {
            return None;
        }
        let is_theirs = |live: &LiveGame| {
            let opponent = live
                .side_of(id)
                .map(|side| live.referee.game().name(side.other()));
            opponent.is_some_and(|name| same_name(name, others_name.trim()))
        };
        let mut challenges = self.games.iter().filter(|(_, live)| live.terms.is_public);
        let (game_id, _) =
            challenges.find(|(_, live)| live.waits_for_players() && is_theirs(live))?;
        Some(game_id.clone())
    }

    /// The partner, with when they began to wait, and their conditions.
    fn longest_waiting_partner(
        &self,
        seeker: &Account,
        seek: &Seek,
    ) -> Option<(Instant, AccountId, Conditions)> {
        let suited = |other: &Member| {
            let (theirs, since) = other.seek.as_ref()?;
            // A challenge can be accepted while its maker is away, as they may be telling their friend of it.
            let is_ready = other.is_connected || matches!(theirs.partner, Partner::Person(_));
            let suits = other.account.id != seeker.id
                && is_ready
                && suit(seek, &seeker.name, theirs, &other.account.name)
                && self.clocked_game_of(other.account.id).is_none();
            suits.then(|| (*since, other.account.id, theirs.conditions.clone()))
        };
        self.members
            .values()
            .filter_map(suited)
            .min_by_key(|&(since, ..)| since)
    }

    /// The seek, with its words as they are compared.
    pub(super) fn checked_seek(&self, seeker: &Account, seek: Seek) -> Result<Seek> {
        let Seek {
            mut conditions,
            partner,
        } = seek;
        let partner = match partner {
            Partner::Anyone => {
                conditions.is_rated = true;
                self.check_rated(&conditions.rules, seeker)?;
                Partner::Anyone
            }
            Partner::Person(name) => {
                Partner::Person(self.checked_challenge(seeker, &name, &conditions)?)
            }
            Partner::Tournament(name) => {
                self.tournament_named(&name)?
                    .check_game_to_come(seeker.id)?;
                Partner::Tournament(name)
            }
        };
        ensure!(
            !(conditions.is_rated && conditions.clock == TimeControl::Untimed),
            Refusal::RatedWithoutClock
        );
        Ok(Seek {
            conditions,
            partner,
        })
    }

    /// Checks that this player may have a rated game under these rules.
    pub(super) fn check_rated(&self, rules: &Rules, player: &Account) -> Result<()> {
        ensure!(
            !player.is_guest(),
            Refusal::RatedWithGuest {
                name: player.name.clone()
            }
        );
        ensure!(!player.is_bot(), Refusal::RatedWithBot);
        ensure!(rules.is_preset(), Refusal::RatedWithOwnRules);
        let club = &self.policy.club;
        match &club.rated_presets[..] {
            _ if club.rates(rules) => Ok(()),
            [] => bail!(Refusal::NoRatedGames),
            presets => bail!(Refusal::RatesOnly {
                presets: presets.to_vec()
            }),
        }
    }

    pub(super) fn seek_of(&self, id: AccountId) -> Option<&Seek> {
        let (seek, _) = self.members.get(&id)?.seek.as_ref()?;
        Some(seek)
    }

    pub(super) fn stop_seeking(&mut self, id: AccountId) {
        self.replace_seek(id, None);
    }

    pub(super) fn replace_seek(&mut self, id: AccountId, new: Option<(Seek, Instant)>) {
        let name = new.as_ref().and_then(|(seek, _)| seek.person());
        let challenged = name.and_then(|name| self.database.find_account(name).ok()?);
        let Ok(member) = self.member(id) else {
            return;
        };
        member.challenged = challenged.map(|account| account.id);
        let old = std::mem::replace(&mut member.seek, new.clone());
        if old != new {
            member.has_waited_a_while = false;
            self.store_seek(id, new.as_ref().map(|(seek, _)| seek));
        }
        self.send_visitor_state(id);
        for (seek, _) in old.into_iter().chain(new) {
            self.tell_partner_of(&seek);
        }
    }

    /// If this fails, the only loss is that the seek does not outlast a restart.
    pub(super) fn store_seek(&self, id: AccountId, seek: Option<&Seek>) {
        if let Err(error) = self.database.save_seek(id, seek) {
            tracing::warn!(account = id, "a seek is not stored: {error:#}");
        }
    }

    /// Brings up to date the screens that show the seek.
    pub(super) fn tell_partner_of(&mut self, seek: &Seek) {
        if let Partner::Person(name) = &seek.partner
            && let Some(challenged) = self.member_named(name)
        {
            self.send_visitor_state(challenged.account.id);
        }
        if let Partner::Tournament(name) = &seek.partner
            && let Ok(tournament) = self.tournament_named(name)
        {
            self.note_tournament_news(tournament.id());
        }
    }

    /// Goes on with the seek of a member who has come back, as a partner may have come meanwhile.
    pub(super) fn seek_again(&mut self, id: AccountId, now: Instant) -> Result<()> {
        let member = self.member(id)?;
        let account = member.account.clone();
        let Some((seek, _)) = member.seek.clone() else {
            return Ok(());
        };
        if seek.partner == Partner::Anyone
            && self.longest_waiting_partner(&account, &seek).is_some()
        {
            return self.seek(id, seek, now);
        }
        self.tell_partner_of(&seek);
        Ok(())
    }
}

/// The preset with this name, or else the classic one.
pub fn preset_rules(name: Option<&str>) -> Result<Rules> {
    let name = name.unwrap_or("classic");
    Ok(
        Rules::preset(name)
            .ok_or_else(|| UnknownName::new(name, "rules", Rules::preset_names()))?,
    )
}

/// Whether two seeks can be paired. Each is followed by its maker's name.
fn suit(one: &Seek, ones_name: &str, other: &Seek, others_name: &str) -> bool {
    match (&one.partner, &other.partner) {
        (Partner::Anyone, Partner::Anyone) => one.conditions == other.conditions,
        (Partner::Person(wanted), Partner::Person(wanted_back)) => {
            same_name(wanted, others_name) && same_name(wanted_back, ones_name)
        }
        _ => false,
    }
}
