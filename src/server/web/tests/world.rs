//! A server with Ann's and Bo's browsers, and the ways in which their story can be disturbed.

use super::browser::Browser;
use crate::arguments::TournamentCommand;
use crate::club::TournamentChange;
use crate::game::Side;
use crate::server::database::{Reader, Selection};
use crate::server::hall::Policy;
use crate::server::limits::Pool;
use crate::server::request::{Request, Task};
use crate::server::{Folder, Server, commands};
use jiff::Timestamp;
use parking_lot::Mutex;
use std::sync::Arc;
use std::time::{Duration, Instant};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Who {
    Ann,
    Bo,
}

impl Who {
    pub const BOTH: [Self; 2] = [Self::Ann, Self::Bo];

    pub fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }
}

pub struct World {
    pub server: Arc<Server>,
    browsers: [Browser; 2],
    now: Arc<Mutex<Instant>>,
    folder: tempfile::TempDir,
}

fn start_server(folder: &tempfile::TempDir, now: &Arc<Mutex<Instant>>) -> Arc<Server> {
    let database = Arc::new(Folder(folder.path().into()).database(99).unwrap());
    let policy = Policy {
        toss_coin: || Side::One,
        ..Policy::by_default()
    };
    let now = now.clone();
    let clock = Box::new(move || *now.lock());
    Arc::new(Server::open(database, policy, Pool::start(0, 1).unwrap(), clock).unwrap())
}

impl World {
    pub fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let now = Arc::new(Mutex::new(Instant::now()));
        let server = start_server(&folder, &now);
        for name in ["Ann", "Bo"] {
            server.database.create_account(name, name, 9).unwrap();
        }
        Self {
            server,
            browsers: ["Ann", "Bo"].map(Browser::new),
            now,
            folder,
        }
    }

    pub fn browser(&mut self, who: Who) -> &mut Browser {
        &mut self.browsers[who as usize]
    }

    pub fn screens(&self) -> [String; 2] {
        self.browsers.each_ref().map(Browser::screen)
    }

    /// Runs until no visit and no job has anything left to do.
    pub fn settle(&mut self) {
        let mut is_busy = true;
        while is_busy {
            let now = self.server.now();
            let mut hall = self.server.hall.lock();
            hall.tick(now, Timestamp::now()).unwrap();
            for pair in hall.due_pairs(now) {
                hall.begin_due_game(&pair, now).unwrap();
            }
            drop(hall);
            is_busy = false;
            for browser in &mut self.browsers {
                is_busy |= browser.catch_up(&self.server);
            }
            is_busy |= self.server.pool.run_waiting_jobs();
        }
    }

    /// Waits in steps short enough for the hall not to take them for a server that stood still.
    pub fn wait_six_seconds(&mut self) {
        self.settle();
        for _ in 0..2 {
            *self.now.lock() += Duration::from_secs(3);
            self.settle();
        }
    }

    pub fn open(&mut self, who: Who, link: &str) {
        self.browsers[who as usize].open_in_a_new_tab(&self.server, link);
        self.settle();
    }

    pub fn lose_connection(&mut self, who: Who) {
        self.browsers[who as usize].lose_connection(&self.server);
        self.settle();
    }

    pub fn reconnect(&mut self, who: Who) {
        self.browsers[who as usize].reconnect(&self.server);
        self.settle();
    }

    /// Nothing is told that it is coming, as with a kill. `first` is back before the other.
    pub fn restart(&mut self, first: Who) {
        let order = [first, first.other()];
        let returning: Vec<Who> = order
            .into_iter()
            .filter(|&who| self.browser(who).has_a_visit())
            .collect();
        self.server.hall.lock().close();
        for browser in &mut self.browsers {
            browser.end_visit(&self.server);
        }
        self.server = start_server(&self.folder, &self.now);
        for who in returning {
            self.reconnect(who);
        }
    }

    /// Ann starts one called cup, which both have joined.
    pub fn start_tournament(&mut self) {
        let server = &self.server;
        let account = |name: &str| server.database.account_named(name);
        let request = Request::read(b"tournament create cup --format rolling").unwrap();
        let Some(Task::Tournament(TournamentCommand::Text(create))) = request.task else {
            unreachable!()
        };
        commands::run_tournament_command(create, Some("quick"), server, || account("Ann")).unwrap();
        for (name, change) in [
            ("Ann", TournamentChange::Join),
            ("Bo", TournamentChange::Join),
            ("Ann", TournamentChange::Start),
        ] {
            let asker = account(name).unwrap();
            let mut hall = server.hall.lock();
            hall.change_tournament(&asker, "cup", change, server.now())
                .unwrap();
        }
    }

    /// The results, and each player's ratings and logbook, without any time or id.
    pub fn records(&self) -> Vec<String> {
        let database = &self.server.database;
        let mut records: Vec<String> = Vec::new();
        for result in database
            .results(&Selection::All, Reader::Operator, 99)
            .unwrap()
        {
            let kind = crate::words::kind_of_game(&result);
            records.push(format!("{} beat {}: {kind}", result.winner, result.loser));
        }
        for name in ["Ann", "Bo"] {
            let id = database.account_named(name).unwrap().id;
            for (preset, rating) in database.ratings(id).unwrap() {
                records.push(format!("{name} has {:.0} at {preset}", rating.points));
            }
            let mut logbook: Vec<String> = Vec::new();
            for summary in database.archive(id).unwrap().games {
                let game = database.game(id, &summary.id).unwrap().unwrap();
                let shots = Vec::from_iter(game.battle.log());
                logbook.push(format!("{name} keeps {:?} after {shots:?}", game.result()));
            }
            logbook.sort();
            records.extend(logbook);
        }
        records
    }
}
