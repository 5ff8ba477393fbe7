//! Everyone who is on the server, and the games between them. Time comes with each call. A change
//! is stored before anyone hears of it, and is told through mailboxes, so no screen is waited for.

mod accounts;
mod attendance;
mod beginning;
mod bots;
mod bulletins;
mod challenges;
mod chat;
mod clock;
mod lists;
mod live_game;
mod mailbox;
mod news;
mod open_offers;
mod outages;
mod pairing;
mod post;
mod presence;
mod refereeing;
mod rematches;
mod rooms;
mod seats;
mod tables;
mod timekeeping;
mod tournaments;
mod visitor_state;

pub use beginning::toss_coin;
pub use lists::DueList;
pub use mailbox::{Dismissal, Mailbox};
pub use pairing::preset_rules;
pub use presence::VisitorKind;

use crate::app::{Event, Purpose};
use crate::club::{Club, LobbyOrder, Notice, Refusal, Seek, Subject};
use crate::game::Side;
use crate::model::Referee;
use crate::server::database::{
    Account, AccountId, ChangeNumber, Database, NOBODY, Pairing, StoredInvitation, TournamentId,
};
use crate::server::limits::{Limits, Ration};
use crate::server::site::{Lan, Site};
use crate::text::same_name;
use anyhow::{Context, Result, ensure};
use bulletins::Looking;
use clock::Clock;
use jiff::Timestamp;
use live_game::LiveGame;
use mailbox::Letter;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::Arc;
use std::time::Instant;
use tournaments::Tournament;

/// What the operator has decided.
#[derive(Clone)]
pub struct Policy {
    pub limits: Limits,
    pub club: Club,
    /// `None` if no page is served.
    pub site: Option<Site>,
    /// Decides who fires first.
    pub toss_coin: fn() -> Side,
}

pub struct Hall {
    database: Arc<Database>,
    policy: Policy,
    members: HashMap<AccountId, Member>,
    games: HashMap<String, LiveGame>,
    tournaments: BTreeMap<TournamentId, Tournament>,
    /// The invitations, by their hosts.
    invitations: HashMap<AccountId, StoredInvitation>,
    /// The members who have not heard how the queue by post now stands.
    untold_of_offers: HashSet<AccountId>,
    /// The seeks from before the server started, each until its maker comes back.
    earlier_seeks: HashMap<AccountId, Seek>,
    /// How often each account may still be renamed. One whose ration is full has no entry.
    renames: HashMap<AccountId, Ration>,
    opened: Instant,
    /// How many lines of chat there have been, at all the tables.
    remarks_made: u64,
    /// Each edition grows when a bulletin may have changed.
    attendance_edition: u64,
    scores_edition: u64,
    /// The last of the database's changes that the hall has acted on.
    last_change: ChangeNumber,
    time_noted: Instant,
    /// The date and time at the last tick.
    time: Timestamp,
    /// The time of the last heartbeat, which `outages.rs` explains.
    able_at: Timestamp,
    /// Whether the server has started, or has failed to store something, since that heartbeat.
    has_had_outage: bool,
    is_closed: bool,
}

/// A visitor who is in the hall.
struct Member {
    account: Account,
    /// The fingerprint of the key that the member came with.
    key: Option<String>,
    mailbox: Arc<Mailbox>,
    kind: VisitorKind,
    /// A browser's visit waits for it while this is false.
    is_connected: bool,
    /// Whether this visit has asked to wait for a friend.
    has_entered_own_room: bool,
    /// The member's seek, with when it was made.
    seek: Option<(Seek, Instant)>,
    /// The account that their seek challenges, if anyone had that name when it was made.
    challenged: Option<AccountId>,
    /// Whether their seek has been in the queue for long enough to be offered the one by post.
    has_waited_a_while: bool,
    /// The id of the game that the member is playing or watching on their screen.
    table: Option<String>,
    looking: Option<Looking>,
    remarks: Ration,
    requests: Ration,
}

impl Hall {
    /// Opens the hall, and takes up the games that were under way.
    pub fn open(
        database: Arc<Database>,
        policy: Policy,
        now: Instant,
        time: Timestamp,
    ) -> Result<Self> {
        database.delete_guests()?;
        let mut hall = Self {
            last_change: database.last_change()?,
            able_at: database.last_able_time()?,
            has_had_outage: true,
            invitations: database.invitations()?,
            earlier_seeks: database.seeks()?,
            renames: HashMap::new(),
            opened: now,
            untold_of_offers: HashSet::new(),
            remarks_made: 0,
            database,
            policy,
            members: HashMap::new(),
            games: HashMap::new(),
            tournaments: BTreeMap::new(),
            attendance_edition: 0,
            scores_edition: 0,
            time,
            time_noted: now,
            is_closed: false,
        };
        for (referee, terms) in hall.database.live_games()? {
            hall.take_up(referee, terms, now)?;
        }
        hall.beat_heart();
        hall.read_tournaments()?;
        // The operator may have renamed or banned a player while the server was stopped.
        let seated = hall.games.values().flat_map(|live| live.terms.seats);
        for id in Vec::from_iter(seated.chain(hall.invitations.keys().copied())) {
            hall.reread_account(id, now)?;
        }
        Ok(hall)
    }

    fn take_up(&mut self, mut referee: Referee, terms: Pairing, now: Instant) -> Result<()> {
        // An earlier release gave a guest no way back, and a bot cannot take a game up again.
        for id in terms.seats.into_iter().filter(|&id| id != NOBODY) {
            if !referee.is_over()
                && self
                    .database
                    .account(id)?
                    .is_none_or(|account| account.is_bot())
            {
                referee.call_off();
                return self.database.settle(&mut referee, &terms);
            }
        }
        let game_id = referee.game().id.clone();
        self.games.insert(
            game_id,
            LiveGame::new(referee, terms, Clock::after_restart(now)),
        );
        Ok(())
    }

    /// Checks the order that a visit begins with before the visit enters, so that a mistake ends no
    /// earlier visit.
    pub fn check_first_order(&self, account: &Account, order: &LobbyOrder) -> Result<()> {
        match order {
            LobbyOrder::Watch(name) => self.game_to_watch(name).map(drop),
            LobbyOrder::Seek(seek) if self.clocked_game_of(account.id).is_none() => {
                self.checked_seek(account, seek.clone()).map(drop)
            }
            LobbyOrder::EnterRoom {
                word: Some(word), ..
            } if self.clocked_game_of(account.id).is_none() => {
                self.look_into_room(word, Some(account.id)).map(drop)
            }
            LobbyOrder::MatchByPost(rules) => self.check_match_by_post(account, rules),
            LobbyOrder::Post(offer) => self.check_post(account, offer),
            LobbyOrder::PlayTournament(name) | LobbyOrder::PostInTournament(name, None)
                if self.clocked_game_of(account.id).is_none() =>
            {
                self.check_tournament_play(account.id, name)
            }
            LobbyOrder::Look(Subject::Tournament(name)) | LobbyOrder::PostInTournament(name, _) => {
                self.tournament_named(name).map(drop)
            }
            _ => Ok(()),
        }
    }

    pub fn ask(&mut self, id: AccountId, order: LobbyOrder, now: Instant) -> Result<()> {
        let is_within_limit = matches!(
            order,
            LobbyOrder::KeepLooking | LobbyOrder::SeeNews(_) | LobbyOrder::SeeEnd
        ) || self.member(id)?.requests.take(1, now);
        ensure!(is_within_limit, Refusal::TooManyRequests);
        match order {
            LobbyOrder::Look(subject) => self.look(id, subject)?,
            LobbyOrder::KeepLooking => self.keep_looking(id, now)?,
            LobbyOrder::Seek(seek) => self.seek(id, seek, now)?,
            LobbyOrder::Accept(offer) => self.accept(id, offer, now)?,
            LobbyOrder::EnterRoom { word, conditions } => {
                self.enter_room(id, word.as_deref(), conditions, now)?
            }
            LobbyOrder::CancelInvitation => self.cancel_invitation(id)?,
            LobbyOrder::StopSeeking => self.stop_seeking(id),
            LobbyOrder::Post(offer) => self.play_by_post(id, offer, now)?,
            LobbyOrder::MatchByPost(rules) => self.match_by_post(id, &rules, now)?,
            LobbyOrder::TakeOpenOffer(rules) => self.take_open_offer(id, &rules, now)?,
            LobbyOrder::WithdrawOffer(game_id) => self.withdraw_offers(id, Some(&game_id), now)?,
            LobbyOrder::OpenGame(game_id) => self.open_game(id, &game_id, now)?,
            LobbyOrder::SeeEnd => self.see_end(id),
            LobbyOrder::SeeNews(number) => self.see_news(id, number)?,
            LobbyOrder::Decline(name) => self.decline(id, &name, now)?,
            LobbyOrder::CreateTournament(plan) => self.create_from_lobby(id, plan)?,
            LobbyOrder::ChangeTournament(name, change) => {
                self.change_from_lobby(id, &name, change, now)?
            }
            LobbyOrder::PlayTournament(name) => self.play_in_tournament(id, &name, now)?,
            LobbyOrder::PostInTournament(name, opponent) => {
                self.post_in_tournament(id, &name, opponent.as_deref(), now)?
            }
            LobbyOrder::Block(name) => {
                let news = self.block(id, &name, now)?;
                self.notify(id, news);
            }
            LobbyOrder::Unblock(name) => {
                let news = self.unblock(id, &name)?;
                self.notify(id, news);
            }
            LobbyOrder::Watch(name) => self.watch(id, &name, now)?,
            LobbyOrder::Resume => self.resume(id, now)?,
            LobbyOrder::SetChallenge(challenge) => self.database.set_challenge(id, &challenge)?,
            LobbyOrder::ReplayHunt(number) => {
                let game = self.database.open_challenge_result(id, number)?;
                self.send_visitor_state(id);
                self.post(id, Event::Opened(Box::new(game), Purpose::Spectate));
            }
            LobbyOrder::Rename(name) => {
                let news = self.rename_account(id, &name, now)?;
                self.notify(id, news);
            }
            LobbyOrder::MakeLinkCode => {
                self.refuse_guest(id)?;
                let advice = self.database.make_link_code(id, Timestamp::now())?;
                self.notify(id, advice);
            }
            LobbyOrder::MakeRecoveryCode => {
                self.refuse_guest(id)?;
                let code = self.replace_recovery_code(id)?;
                self.post(id, Event::RecoveryCode(code));
            }
            LobbyOrder::RemoveKey(fingerprint) => {
                let news = self.remove_key(id, &fingerprint, now)?;
                self.notify(id, news);
            }
            LobbyOrder::DeleteAccount => self.delete_account(id, now)?,
        }
        Ok(())
    }

    fn member(&mut self, id: AccountId) -> Result<&mut Member> {
        self.members.get_mut(&id).context(Refusal::VisitFinished)
    }

    fn game(&self, game_id: &str) -> Result<&LiveGame> {
        self.games.get(game_id).context(Refusal::GameOver)
    }

    fn game_mut(&mut self, game_id: &str) -> Result<&mut LiveGame> {
        self.games.get_mut(game_id).context(Refusal::GameOver)
    }

    fn member_named(&self, name: &str) -> Option<&Member> {
        self.members
            .values()
            .find(|it| same_name(&it.account.name, name.trim()))
    }

    fn refuse_guest(&mut self, id: AccountId) -> Result<()> {
        ensure!(
            !self.member(id)?.account.is_guest(),
            Refusal::GuestHasNoAccount
        );
        Ok(())
    }

    fn rate_limit_chat(&mut self, id: AccountId, now: Instant) -> Result<()> {
        ensure!(self.member(id)?.remarks.take(1, now), Refusal::ChatTooFast);
        Ok(())
    }

    fn post(&self, id: AccountId, event: Event) {
        self.send(id, Letter::Event(event));
    }

    fn notify(&self, id: AccountId, notice: Notice) {
        self.send(id, Letter::Notice(notice));
    }

    fn send(&self, id: AccountId, letter: Letter) {
        if let Some(member) = self.members.get(&id) {
            member.mailbox.deliver(letter);
        }
    }

    /// The server's address for people at other machines, if it has one.
    pub fn shared_address(&self) -> Option<String> {
        self.policy.site.as_ref()?.shared_address()
    }

    pub fn site(&self) -> Option<&Site> {
        self.policy.site.as_ref()
    }

    /// Brings every link that is on a screen up to date. Gives whether the addresses are new.
    pub fn move_to(&mut self, lan: Lan) -> bool {
        let site = self.policy.site.as_mut();
        let Some(site) = site.filter(|site| site.lan.as_ref() != Some(&lan)) else {
            return false;
        };
        site.lan = Some(lan);
        for tournament in self.tournaments.values_mut() {
            tournament.edition += 1;
        }
        for id in Vec::from_iter(self.members.keys().copied()) {
            self.send_visitor_state(id);
        }
        true
    }

    pub fn club(&self) -> &Club {
        &self.policy.club
    }
}

#[cfg(test)]
mod tests;
