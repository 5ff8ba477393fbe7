//! What the server does as time passes, on threads of its own.

use super::Server;
use super::hall::DueList;
use super::system::{Priority, set_priority};
use super::visit::catching_panics;
use crate::ai::par;
use crate::game::Side;
use anyhow::{Context, Result};
use jiff::Timestamp;
use parking_lot::MutexGuard;
use std::time::{Duration, Instant};

/// How often clocks are checked, tournaments are paired and the lobby is brought up to date. The odd one out
/// of a pairing waits for the next, and should still have a game within a second.
const TICK: Duration = Duration::from_millis(250);
/// A key must be missing at two checks running, so this is also the time that an editor has to rewrite the file.
const KEY_CHECK_TIME: Duration = Duration::from_millis(500);
/// How often dailies without a par are looked for.
const PAR_TIME: Duration = Duration::from_secs(5);
/// How often an open leaderboard or list of results may be read again.
const LIST_TIME: Duration = Duration::from_secs(1);
const PAUSE_AFTER_FAILURE: Duration = Duration::from_secs(5);

impl Server {
    pub(super) fn keep_time(&self) {
        let mut keys_checked = Instant::now();
        let mut rate_adjusted = Instant::now();
        while self.database.check_disk().is_ok() {
            std::thread::sleep(TICK);
            self.frame_rate.adjust(rate_adjusted.elapsed());
            rate_adjusted = Instant::now();
            if self.hall.lock().is_closed() {
                return;
            }
            log_failure(catching_panics(|| {
                self.hall.lock().tick(Instant::now(), Timestamp::now())
            }));
            log_failure(catching_panics(|| self.begin_tournament_games()));
            self.follow_network();
            if let Some(keys) = &self.authorized_keys
                && keys_checked.elapsed() >= KEY_CHECK_TIME
            {
                keys.end_visits_of_removed_keys();
                keys_checked = Instant::now();
            }
        }
        self.disk_failed.notify_one();
    }

    /// So that a command straight after the operator's finds it done.
    pub(super) fn notice_changes(&self) {
        let mut hall = self.hall.lock();
        if !hall.is_closed() {
            log_failure(hall.notice_changes(Instant::now()));
        }
    }

    /// A laptop's address changes with its Wi-Fi, and a service may start before it has one.
    pub(super) fn follow_network(&self) {
        let known = self.hall.lock().site().and_then(|site| site.lan.clone());
        if let Some(lan) = known.map(|lan| lan.as_it_is_now())
            && self.hall.lock().move_to(lan)
        {
            self.address_changed.notify_one();
        }
    }

    fn begin_tournament_games(&self) -> Result<()> {
        let mut hall = self.hall.lock();
        for pair in hall.due_pairs(Instant::now()) {
            // Anyone who is waiting for the hall has it first.
            MutexGuard::bump(&mut hall);
            hall.begin_due_game(&pair, Instant::now())?;
        }
        Ok(())
    }

    /// Does a chore again and again, until the server stops.
    fn repeat(&self, pause: Duration, chore: impl Fn() -> Result<()>) {
        while !self.hall.lock().is_closed() {
            let has_failed = log_failure(catching_panics(&chore));
            std::thread::sleep(if has_failed {
                PAUSE_AFTER_FAILURE
            } else {
                pause
            });
        }
    }

    pub(super) fn keep_files(&self) {
        self.repeat(TICK, || {
            let kept = self.database.keep_house();
            kept.context("the database's files cannot be tidied")
        });
    }

    /// Brings the open leaderboards and results up to date.
    pub(super) fn keep_lists(&self) {
        set_priority(Priority::High);
        self.repeat(LIST_TIME, || {
            let due = self.hall.lock().due_lists();
            due.iter().try_for_each(|list| self.send_list(list))
        });
    }

    /// The list is read with the hall unlocked, as it can be long.
    pub(super) fn send_list(&self, list: &DueList) -> Result<()> {
        let bulletin = list.read(&self.database)?;
        self.hall.lock().deliver_list(list, &bulletin);
        Ok(())
    }

    /// Works out the pars that players did not stay for, as a daily needs its par to join the
    /// leaderboard.
    pub(super) fn keep_pars(&self) {
        set_priority(Priority::Low);
        self.repeat(PAR_TIME, || self.add_missing_pars());
    }

    fn add_missing_pars(&self) -> Result<()> {
        for (account, id) in self.database.dailies_without_par()? {
            let game = self.database.game(account, &id)?;
            if let Some(par) = game.and_then(|game| par(&game.fleet(Side::Two)?)) {
                self.database.set_daily_par(account, &id, par)?;
                self.hall.lock().note_new_scores();
            }
        }
        Ok(())
    }
}

/// Gives whether it was one.
fn log_failure(outcome: Result<()>) -> bool {
    if let Err(error) = &outcome {
        tracing::error!("{error:#}");
    }
    outcome.is_err()
}
