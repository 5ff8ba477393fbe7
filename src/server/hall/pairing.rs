//! The queue, rooms and challenges. Each is a seek, and two seeks that suit each other are a game.

use super::{Hall, Member};
use crate::app::Event;
use crate::game::Rules;
use crate::model::{Partner, Secret, Seek, WebLink};
use crate::net::new_code;
use crate::server::database::{Account, AccountId, Pairing};
use crate::server::site::path_of;
use crate::store::UnknownName;
use crate::text::{comparable, excerpt, strip_and_shorten};
use crate::words;
use anyhow::{Context, Result, ensure};
use std::time::Instant;

const MAX_ROOM_CHARS: usize = 32;
const MAX_OFFERS: usize = 4;

impl Hall {
    /// A game of their own that is under way comes first.
    pub(super) fn seek(&mut self, id: AccountId, seek: Seek, now: Instant) -> Result<()> {
        if self.unfinished_game_of(id).is_some() {
            return self.resume(id, now);
        }
        let account = self.member(id)?.account.clone();
        let seek = self.checked_seek(&account, seek)?;
        let name = account.name;
        let others = self.members.values().filter(|other| other.account.id != id);
        let suited = others.filter_map(|other| {
            let (theirs, since) = other.seek.as_ref()?;
            suit(&seek, &name, theirs, &other.account.name).then_some((
                *since,
                other.account.id,
                theirs,
            ))
        });
        // Whoever was there first has chosen the rules.
        if let Some((_, other, theirs)) = suited.min_by_key(|&(since, ..)| since) {
            let terms = Pairing {
                seats: [other, id],
                preset: theirs.preset.clone(),
                is_public: !matches!(seek.partner, Partner::Room(_)),
            };
            let is_rated = seek.partner == Partner::Anyone;
            // A coin decides who fires first in a rated game, as waiting could be timed.
            let seats = if is_rated && rand::random() {
                [id, other]
            } else {
                terms.seats
            };
            return self.begin_game(Pairing { seats, ..terms }, is_rated, now);
        }
        if let Partner::Person(other) = &seek.partner {
            let offers = self
                .member_named(other)
                .map_or(0, |it| self.offers_to(it).count());
            ensure!(
                offers < MAX_OFFERS,
                "{other} has other challenges to answer first"
            );
            self.rate_limit_chat(id, now)?;
        }
        self.replace_seek(id, Some((seek, now)));
        Ok(())
    }

    pub(super) fn open_room(&mut self, id: AccountId, preset: String, now: Instant) -> Result<()> {
        let partner = Partner::Room(new_code(Secret(rand::random())));
        self.seek(id, Seek { preset, partner }, now)
    }

    /// It names the rules, as the friend may be there first when a phone has dropped its connection.
    pub(super) fn link_to_room(&self, seek: &Seek) -> Option<WebLink> {
        let Partner::Room(word) = &seek.partner else {
            return None;
        };
        let mut path = path_of(&["room", word]);
        if seek.preset != "classic" {
            path += &format!("?rules={}", seek.preset);
        }
        Some(self.site.as_ref()?.link_to(&path))
    }

    /// With its words as they are compared.
    pub(super) fn checked_seek(&self, seeker: &Account, seek: Seek) -> Result<Seek> {
        let preset = checked_preset(&seek.preset)?;
        let partner = match seek.partner {
            Partner::Anyone => {
                ensure!(!seeker.is_guest(), words::NEEDS_A_KEY);
                Partner::Anyone
            }
            Partner::Room(word) => {
                let word = strip_and_shorten(&comparable(&word), MAX_ROOM_CHARS + 1);
                ensure!(
                    (1..=MAX_ROOM_CHARS).contains(&word.chars().count()),
                    "a room's name has 1 to {MAX_ROOM_CHARS} characters"
                );
                Partner::Room(word)
            }
            Partner::Person(name) => {
                let other = self
                    .member_named(&name)
                    .with_context(|| format!("nobody called \"{}\" is here", excerpt(&name)))?;
                ensure!(
                    other.account.id != seeker.id,
                    "that is you; choose someone else"
                );
                ensure!(
                    self.unfinished_game_of(other.account.id).is_none(),
                    "{} is in a game",
                    other.account.name
                );
                Partner::Person(other.account.name.clone())
            }
        };
        Ok(Seek { preset, partner })
    }

    pub(super) fn stop_seeking(&mut self, id: AccountId) {
        self.replace_seek(id, None);
    }

    fn replace_seek(&mut self, id: AccountId, new: Option<(Seek, Instant)>) {
        let Ok(member) = self.member(id) else {
            return;
        };
        let old = std::mem::replace(&mut member.seek, new.clone());
        self.tell_how_they_stand(id);
        for (seek, _) in old.into_iter().chain(new) {
            if let Partner::Person(name) = seek.partner
                && let Some(challenged) = self.member_named(&name)
            {
                self.tell_how_they_stand(challenged.account.id);
            }
        }
    }

    /// Each challenger, with the seek that would accept.
    pub(super) fn offers_to<'a>(
        &'a self,
        member: &'a Member,
    ) -> impl Iterator<Item = (AccountId, Seek)> + 'a {
        self.members.values().filter_map(|other| match &other.seek {
            Some((
                Seek {
                    preset,
                    partner: Partner::Person(name),
                },
                _,
            )) if *name == member.account.name => {
                let partner = Partner::Person(other.account.name.clone());
                Some((
                    other.account.id,
                    Seek {
                        preset: preset.clone(),
                        partner,
                    },
                ))
            }
            _ => None,
        })
    }

    pub(super) fn decline(&mut self, id: AccountId, name: &str) -> Result<()> {
        let challenger = self
            .member_named(name)
            .context("they have left")?
            .account
            .id;
        self.refuse_offers(id, |other| other == challenger);
        Ok(())
    }

    pub(super) fn refuse_offers_to(&mut self, id: AccountId) {
        self.refuse_offers(id, |_| true);
    }

    fn refuse_offers(&mut self, id: AccountId, is_refused: impl Fn(AccountId) -> bool) {
        let Some(member) = self.members.get(&id) else {
            return;
        };
        let news = format!("your challenge to {} was not taken up", member.account.name);
        let challengers: Vec<AccountId> = self
            .offers_to(member)
            .map(|(other, _)| other)
            .filter(|&it| is_refused(it))
            .collect();
        for challenger in challengers {
            self.post(challenger, Event::Info(news.clone()));
            self.stop_seeking(challenger);
        }
    }
}

/// Games between visitors have only the presets.
pub fn checked_preset(name: &str) -> Result<String> {
    ensure!(
        Rules::preset(name).is_some(),
        UnknownName::new(name, "rules", Rules::preset_names())
    );
    Ok(name.to_lowercase())
}

/// Each seek is followed by its maker's name.
fn suit(one: &Seek, ones_name: &str, other: &Seek, others_name: &str) -> bool {
    match (&one.partner, &other.partner) {
        (Partner::Anyone, Partner::Anyone) => one.preset == other.preset,
        (Partner::Room(word), Partner::Room(other_word)) => word == other_word,
        (Partner::Person(wanted), Partner::Person(wanted_back)) => {
            wanted == others_name && wanted_back == ones_name && one.preset == other.preset
        }
        _ => false,
    }
}
