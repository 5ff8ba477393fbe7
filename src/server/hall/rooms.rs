//! Rooms. A host's invitation waits in one for a day, and whoever opens it begins the game, whether
//! the host is there or not.

use super::Hall;
use super::live_game::LiveGame;
use crate::club::{
    Conditions, FORMER_PLAYER, InvitationFate, NewsKind, Notice, Refusal, RoomInvitation,
};
use crate::game::{BySide, Rules, Side};
use crate::model::Secret;
use crate::net::new_code;
use crate::server::database::{
    Account, AccountId, ClosedRoom, Pairing, RoomEnding, Sitting, StoredInvitation, Timing,
};
use crate::server::site::path_of;
use crate::text::{comparable, strip_and_shorten};
use anyhow::{Context, Result, bail, ensure};
use jiff::SignedDuration;
use std::time::Instant;

const MAX_WORD_CHARS: usize = 32;
const INVITATION_TIME: SignedDuration = SignedDuration::from_hours(24);

/// What someone finds in a room.
enum Contents {
    /// The game with this id, at which they have a seat.
    OwnGame(String),
    /// The invitation of this host, who is someone else.
    Invitation(AccountId),
    /// The room holds nothing, or the visitor's own invitation.
    NobodyElse,
}

/// A room's word as it is compared, and without the punctuation that a sentence may have put after a
/// link.
fn checked_word(typed: &str) -> Result<String> {
    const PUNCTUATION: &str = ".,;:!?)]>'\"”»。、";
    let whole = strip_and_shorten(&comparable(typed), 2 * MAX_WORD_CHARS);
    let word = match whole.trim_end_matches(|it| PUNCTUATION.contains(it)) {
        "" => &whole,
        trimmed => trimmed,
    };
    ensure!(
        (1..=MAX_WORD_CHARS).contains(&word.chars().count()),
        Refusal::RoomNameLength {
            count: MAX_WORD_CHARS
        }
    );
    Ok(word.to_owned())
}

impl Hall {
    /// A game of their own that is on the clock comes first.
    pub(super) fn enter_room(
        &mut self,
        id: AccountId,
        word: Option<&str>,
        conditions: Option<Conditions>,
        now: Instant,
    ) -> Result<()> {
        if self.clocked_game_of(id).is_some() {
            return self.resume(id, now);
        }
        let Some(word) = word.map(checked_word).transpose()? else {
            return self.invite(id, None, conditions);
        };
        match self.contents_of_room(&word, Some(id))? {
            Contents::OwnGame(game_id) => self.sit_down(id, &game_id, now),
            Contents::Invitation(host) => self.take_up_invitation(host, id, now),
            Contents::NobodyElse => self.invite(id, Some(word), conditions),
        }
    }

    /// The host and the conditions that someone would find there, or the reason why they would be
    /// turned away. `visitor` is `None` for someone who has no account yet.
    pub fn look_into_room(
        &self,
        word: &str,
        visitor: Option<AccountId>,
    ) -> Result<Option<(String, Conditions)>> {
        let Contents::Invitation(host) = self.contents_of_room(&checked_word(word)?, visitor)?
        else {
            return Ok(None);
        };
        let conditions = self.invitations[&host].conditions.clone();
        Ok(Some((self.name_of(host)?, conditions)))
    }

    /// Whether the game on their screen is the one in that room.
    pub fn is_seated_in_room(&self, id: AccountId, word: &str) -> bool {
        let room = self
            .own_table_of(id)
            .and_then(|live| live.terms.sitting.room.as_ref());
        room.is_some_and(|room| checked_word(word).is_ok_and(|word| word == *room))
    }

    fn contents_of_room(&self, word: &str, visitor: Option<AccountId>) -> Result<Contents> {
        let is_there = |live: &LiveGame| live.terms.sitting.room.as_deref() == Some(word);
        for (game_id, live) in self.games.iter().filter(|(_, live)| is_there(live)) {
            let game = live.referee.game();
            let is_over = live.referee.is_over();
            match visitor.and_then(|id| live.side_of(id)) {
                Some(_) if !is_over || live.terms.sitting.wants_rematch != BySide::default() => {
                    return Ok(Contents::OwnGame(game_id.clone()));
                }
                None if !is_over => bail!(Refusal::RoomInUse {
                    host: game.name(Side::One).into(),
                    friend: game.name(Side::Two).into()
                }),
                _ => {}
            }
        }
        let mut invitations = self.invitations.iter();
        match (invitations.find(|(_, it)| it.word == word), visitor) {
            (Some((&host, _)), Some(id)) if host == id => Ok(Contents::NobodyElse),
            (Some((&host, _)), Some(id)) if self.database.has_blocked(host, id)? => {
                bail!(Refusal::NotTakingChallenges {
                    name: self.name_of(host)?
                })
            }
            (Some((&host, _)), _) => Ok(Contents::Invitation(host)),
            (None, _) => self
                .check_is_free(word, visitor)
                .map(|()| Contents::NobodyElse),
        }
    }

    /// A word that the server chose is only its host's to use again, and the friend's who came by it.
    fn check_is_free(&self, word: &str, visitor: Option<AccountId>) -> Result<()> {
        let Some(room) = self.database.closed_room(word)? else {
            return Ok(());
        };
        let was_theirs =
            |id: AccountId| id == room.host || room.ending == RoomEnding::TakenUpBy(id);
        if visitor.is_some_and(was_theirs) {
            return Ok(());
        }
        ensure!(
            room.is_named,
            Refusal::LinkUsedUp {
                fate: self.fate_of(&room)?
            }
        );
        // They may be following an old link, which must not cost them the one that they have sent.
        let is_a_host = visitor.is_some_and(|id| self.invitations.contains_key(&id));
        ensure!(
            !is_a_host || matches!(room.ending, RoomEnding::TakenUpBy(_)),
            Refusal::OwnInvitationInTheWay {
                fate: self.fate_of(&room)?
            }
        );
        Ok(())
    }

    fn fate_of(&self, room: &ClosedRoom) -> Result<InvitationFate> {
        let Some(Account { name: host, .. }) = self.database.account(room.host)? else {
            return Ok(InvitationFate::HostHasLeft);
        };
        Ok(match room.ending {
            RoomEnding::TakenUpBy(_) => InvitationFate::TakenUp { host },
            RoomEnding::Cancelled => InvitationFate::Cancelled { host },
            RoomEnding::Lapsed => InvitationFate::Lapsed { host },
        })
    }

    fn name_of(&self, id: AccountId) -> Result<String> {
        let account = self.database.account(id)?;
        Ok(account.map_or(FORMER_PLAYER.into(), |it| it.name))
    }

    /// A host has one invitation. It keeps its link unless they name another room, and lasts a day from now.
    fn invite(
        &mut self,
        host: AccountId,
        word: Option<String>,
        conditions: Option<Conditions>,
    ) -> Result<()> {
        let earlier = self.invitations.get(&host).cloned();
        let is_same_room =
            |it: &&StoredInvitation| word.as_ref().is_none_or(|word| *word == it.word);
        let mut invitation = match earlier.as_ref().filter(is_same_room) {
            Some(invitation) => invitation.clone(),
            None => self.new_invitation(word)?,
        };
        if let Some(conditions) = conditions {
            invitation.conditions = Conditions {
                is_rated: false,
                ..conditions
            };
        }
        invitation.lapses = self.time + INVITATION_TIME;
        let remark = self.remark_on_invitation(host, earlier.as_ref(), &invitation)?;
        if earlier.is_some_and(|earlier| earlier.word != invitation.word) {
            self.close_invitation(host, RoomEnding::Cancelled)?;
        }
        self.database.save_invitation(host, &invitation)?;
        self.invitations.insert(host, invitation);
        self.member(host)?.has_entered_own_room = true;
        self.send_visitor_state(host);
        if let Some(remark) = remark {
            self.notify(host, remark);
        }
        Ok(())
    }

    /// What the host may not have meant to do.
    fn remark_on_invitation(
        &self,
        host: AccountId,
        earlier: Option<&StoredInvitation>,
        new: &StoredInvitation,
    ) -> Result<Option<Notice>> {
        let was_left_unused = |room: &ClosedRoom| {
            room.host != host && !matches!(room.ending, RoomEnding::TakenUpBy(_))
        };
        Ok(match earlier {
            Some(earlier) if earlier.word != new.word => Some(Notice::EarlierInvitationCancelled {
                room: earlier.word.clone(),
            }),
            Some(earlier) if earlier.conditions.rules != new.conditions.rules => {
                Some(Notice::LinkHasNewRules {
                    rules: new.conditions.rules.name().into(),
                })
            }
            Some(_) => None,
            None => match self
                .database
                .closed_room(&new.word)?
                .filter(was_left_unused)
            {
                Some(room) => Some(Notice::TakenOver {
                    fate: self.fate_of(&room)?,
                }),
                None => None,
            },
        })
    }

    fn new_invitation(&self, word: Option<String>) -> Result<StoredInvitation> {
        let is_named = match &word {
            Some(word) => self
                .database
                .closed_room(word)?
                .is_none_or(|it| it.is_named),
            None => false,
        };
        Ok(StoredInvitation {
            word: word.unwrap_or_else(|| comparable(&new_code(Secret(rand::random())))),
            is_named,
            conditions: Conditions::of_a_room(Rules::classic()),
            lapses: self.time,
        })
    }

    fn take_up_invitation(
        &mut self,
        host: AccountId,
        friend: AccountId,
        now: Instant,
    ) -> Result<()> {
        let hosts_account = self
            .database
            .account(host)?
            .context(Refusal::PlayerHasGone)?;
        let friends_account = self.member(friend)?.account.clone();
        for player in [&hosts_account, &friends_account] {
            self.check_room_for_a_game(player)?;
        }
        let StoredInvitation {
            word, conditions, ..
        } = self.invitations[&host].clone();
        let terms = Pairing {
            seats: [host, friend],
            is_public: false,
            timing: Timing::Live(conditions.clock),
            tournament: None,
            sitting: Sitting {
                room: Some(word),
                ..Sitting::default()
            },
        };
        let is_waiting = self
            .members
            .get(&host)
            .is_some_and(|it| it.has_entered_own_room);
        let mut players = vec![friend];
        if self.may_be_interrupted(host) || (is_waiting && self.is_free(host)) {
            players.push(host);
        }
        let game_id = self.make_game(terms, &conditions.rules, false, Side::One, now)?;
        let closed = self.close_invitation(host, RoomEnding::TakenUpBy(friend));
        self.seat_players(&game_id, &players, now)?;
        closed
    }

    pub fn cancel_invitation(&mut self, host: AccountId) -> Result<()> {
        ensure!(self.invitations.contains_key(&host), Refusal::NoInvitation);
        self.close_invitation(host, RoomEnding::Cancelled)?;
        self.send_visitor_state(host);
        Ok(())
    }

    /// Does nothing if the host has none.
    pub(super) fn close_invitation(&mut self, host: AccountId, ending: RoomEnding) -> Result<()> {
        if let Some(invitation) = self.invitations.get(&host) {
            self.database.close_invitation(host, invitation, ending)?;
            self.invitations.remove(&host);
        }
        Ok(())
    }

    /// An invitation that cannot be stored as closed is tried again at the next tick.
    pub(super) fn close_lapsed_invitations(&mut self) {
        let lapsed = self
            .invitations
            .iter()
            .filter(|(_, it)| it.lapses <= self.time);
        for host in Vec::from_iter(lapsed.map(|(&host, _)| host)) {
            if self.close_invitation(host, RoomEnding::Lapsed).is_ok() {
                self.file_news(host, NewsKind::InvitationLapsed, None, None);
            }
        }
    }

    pub(super) fn invitation_of(&self, host: &Account) -> Option<RoomInvitation> {
        let invitation = self.invitations.get(&host.id)?;
        let path = path_of(&["room", &invitation.word]);
        Some(RoomInvitation {
            word: invitation.word.clone(),
            conditions: invitation.conditions.clone(),
            lapses: (!host.is_guest()).then_some(invitation.lapses),
            link: self.policy.site.as_ref().map(|site| site.link_to(&path)),
        })
    }
}
