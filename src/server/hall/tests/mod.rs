//! A hall to test, and the orders that its tests share.

mod clocks;
mod finality;
mod members;
mod open_offers;
mod pairing;
mod post;
mod rematches;
mod rooms;
mod simulation;
mod tournaments;

use super::*;
use crate::club::{Bulletin, Conditions, Contest, NewsKind, Partner, Score, Subject};
use crate::game::{Fleet, Move, Rules, Side};
use crate::model::{Game, Next, Order, PeerState, Stoppage, TimeControl};
use crate::server::{ClubFlags, Folder};
use clap::Parser;
use jiff::SignedDuration;
use std::time::Duration;

#[derive(Parser)]
struct Flags {
    #[command(flatten)]
    limits: Limits,
    #[command(flatten)]
    club: ClubFlags,
}

impl Policy {
    /// The policy as with no flags, and with no page.
    pub fn by_default() -> Self {
        let Flags { limits, club } = Flags::parse_from([""]);
        Self {
            limits,
            club: club.club(),
            site: None,
            toss_coin,
        }
    }
}

/// A hall under a fake clock.
struct Club {
    hall: Hall,
    now: Instant,
    folder: tempfile::TempDir,
}

const HOUR: Duration = Duration::from_secs(3600);

const ANN: AccountId = 1;
const BO: AccountId = 2;
const CY: AccountId = 3;

impl Club {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let policy = Policy::by_default();
        let database = Arc::new(Folder(folder.path().into()).database(10).unwrap());
        let now = Instant::now();
        let mut club = Self {
            hall: Hall::open(database, policy, now, Timestamp::now()).unwrap(),
            now,
            folder,
        };
        for name in ["Ann", "Bo", "Cy"] {
            let account = club.hall.database.create_account(name, name, 10).unwrap();
            club.enter(account.id);
        }
        club
    }

    fn enter(&mut self, id: AccountId) {
        self.enter_as(id, VisitorKind::Person);
    }

    fn enter_as(&mut self, id: AccountId, kind: VisitorKind) {
        let account = self.hall.database.account(id).unwrap().unwrap();
        let mailbox = Arc::new(Mailbox::new(|| {}));
        mailbox.note_input(self.now);
        self.hall
            .enter(account, None, mailbox, kind, self.now)
            .unwrap();
    }

    fn restart(&mut self) {
        self.hall = Hall::open(
            self.hall.database.clone(),
            self.hall.policy.clone(),
            self.now,
            self.hall.time,
        )
        .unwrap();
    }

    fn wait(&mut self, seconds: u64) {
        for _ in 0..seconds {
            self.now += Duration::from_secs(1);
            self.hall
                .tick(self.now, self.hall.time + Duration::from_secs(1))
                .unwrap();
            for pair in self.hall.due_pairs(self.now) {
                self.hall.begin_due_game(&pair, self.now).unwrap();
            }
            for list in self.hall.due_lists() {
                self.send_list(&list);
            }
        }
    }

    /// Passes the time in one step, as if the server had run all the while and everyone connected had
    /// been typing.
    fn pass(&mut self, time: Duration) {
        self.now += time;
        self.hall.time_noted = self.now;
        for member in self.hall.members.values().filter(|it| it.is_connected) {
            member.mailbox.note_input(self.now);
        }
        let time = self.hall.time + time;
        self.hall.able_at = time - outages::HEARTBEAT;
        self.hall.tick(self.now, time).unwrap();
    }

    /// Moves the date on but not `now`, so that nobody goes idle.
    fn skip_days(&mut self, days: i64) {
        self.skip_hours(24 * days);
    }

    /// Passes the hours as if the server had run, and stored its heartbeats, all the while.
    fn skip_hours(&mut self, hours: i64) {
        let time = self.hall.time + SignedDuration::from_hours(hours);
        self.hall.able_at = time - outages::HEARTBEAT;
        self.hall.tick(self.now, time).unwrap();
    }

    /// Moves the clock as when the machine has slept, or its clock has been set.
    fn jump_hours(&mut self, hours: i64) {
        let time = self.hall.time + SignedDuration::from_hours(hours);
        self.hall.tick(self.now, time).unwrap();
    }

    fn ask(&mut self, id: AccountId, order: LobbyOrder) -> Result<()> {
        self.hall.ask(id, order, self.now)?;
        if let Some(list) = self.hall.unsent_list(id) {
            self.send_list(&list);
        }
        Ok(())
    }

    fn send_list(&mut self, list: &DueList) {
        let bulletin = list.read(&self.hall.database).unwrap();
        self.hall.deliver_list(list, &bulletin);
    }

    fn seek(&mut self, id: AccountId, preset: &str, partner: Partner) -> Result<()> {
        self.ask(
            id,
            LobbyOrder::Seek(Seek {
                conditions: Conditions::casual(Rules::preset(preset).unwrap()),
                partner,
            }),
        )
    }

    fn play(&mut self, id: AccountId, order: Order) {
        self.hall.play(id, order, self.now).unwrap();
    }

    fn mail(&self, id: AccountId) -> Vec<Event> {
        self.hall.members[&id].mailbox.take()
    }

    fn news(&self, id: AccountId) -> Option<(Game, PeerState)> {
        self.mail(id).into_iter().find_map(|event| match event {
            Event::Peer(game, peer) => Some((*game, peer)),
            _ => None,
        })
    }

    fn messages(&self, id: AccountId) -> String {
        let text = |event: Event| match event {
            Event::Info(text) => Some(text),
            _ => None,
        };
        self.mail(id).into_iter().filter_map(text).collect()
    }

    fn unseen(&self, id: AccountId) -> Vec<NewsKind> {
        let news = self.hall.database.news(id).unwrap();
        news.iter().map(|item| item.kind).collect()
    }

    fn chat_heard_by(&self, id: AccountId) -> Vec<String> {
        let (_, peer) = self.news(id).unwrap();
        peer.chat.into_iter().map(|remark| remark.text).collect()
    }

    fn set_connected(&mut self, id: AccountId, is_connected: bool) {
        self.hall.set_connected(id, is_connected, self.now).unwrap();
    }

    fn pair(&mut self) {
        for id in [ANN, BO] {
            self.seek(id, "quick", Partner::Anyone).unwrap();
        }
    }

    /// Begins a rated game and fires one shot. Gives who fired it, and who is to answer.
    fn begin(&mut self) -> (AccountId, AccountId) {
        self.pair();
        for id in [ANN, BO] {
            self.play(
                id,
                Order::Place(Fleet::random(&Rules::preset("quick").unwrap(), 1)),
            );
        }
        let ann_begins = self.news(ANN).unwrap().0.next() == Next::Aim(Side::One);
        let (first, second) = if ann_begins { (ANN, BO) } else { (BO, ANN) };
        self.play(first, Order::Play(Move::Fire(vec!["A1".parse().unwrap()])));
        (first, second)
    }

    /// Each rating on the leaderboard, rounded, with its number of games.
    fn board(&self) -> Vec<(u32, u32)> {
        let leaders = self
            .hall
            .database
            .leaders(&Contest::Rating("quick".into()), Timestamp::now());
        let figures = |score: Score| match score {
            Score::Rating { rating, games } => (rating.points.round() as u32, games),
            Score::Daily { .. } => panic!("not a rating"),
        };
        leaders
            .unwrap()
            .iter()
            .map(|it| figures(it.score))
            .collect()
    }

    fn ending_for(&self, id: AccountId) -> (Option<Side>, Option<Stoppage>) {
        let (game, _) = self.news(id).unwrap();
        (game.winner(), game.refereed().unwrap().stoppage)
    }
}

/// A fleet under `quick`.
fn fleet() -> Order {
    Order::Place(Fleet::parse("A1-A3 C1-C2", &Rules::preset("quick").unwrap()).unwrap())
}

fn fire(cell: &str) -> Order {
    Order::Play(Move::Fire(vec![cell.parse().unwrap()]))
}

const EVERY_HIT: [&str; 5] = ["A1", "A2", "A3", "C1", "C2"];

/// The leaderboard that Glicko-2 gives after one game between two new players.
const ONE_GAME: [(u32, u32); 2] = [(1662, 1), (1338, 1)];
