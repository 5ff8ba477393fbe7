//! The line-by-line front end, for screen readers, scripts and pipes. It drives the same state
//! machine as the full screen, and only ever appends text.

mod boards;
mod commands;
mod console;
mod describe;
mod news;

pub use console::is_dumb_terminal;
pub use describe::transcript;

use crate::app::{Action, App, Event, OddsRequest, State};
use crate::model::LinkState;
use crate::preferences::Command;
use crate::runtime::{Driver, InputLine, Wake};
use crate::store::Store;
use crate::text::sentence;
use anyhow::{Result, bail};
use console::Console;
use news::News;
use std::time::{Duration, Instant};

/// How long the end of a network game waits for the other fleet, and then for word that ours came.
const REVEAL_WAIT: Duration = Duration::from_secs(15);
const RECEIPT_WAIT: Duration = Duration::from_secs(3);

struct Plain {
    /// Its input is a line, or `None` at the end of the input.
    driver: Driver<Option<InputLine>>,
    console: Console,
    news: News,
}

pub fn run(app: App, store: Store) -> Result<()> {
    let driver = Driver::new(app, store);
    let mut plain = Plain {
        console: Console::new(driver.input_sender())?,
        driver,
        news: News::default(),
    };
    plain.driver.dispatch(Event::Tick);
    while !plain.driver.is_closed() {
        if let Some(failure) = plain.driver.app().failure() {
            bail!("{failure}");
        }
        plain.tell()?;
        plain.step()?;
    }
    Ok(())
}

impl Plain {
    fn act(&mut self, action: Action) {
        self.driver.dispatch(Event::Input(action));
    }

    fn tell(&mut self) -> Result<()> {
        for line in self.news.since_last_time(self.driver.app()) {
            self.console.say(&line)?;
        }
        if self.driver.take_bell() {
            self.console.ring()?;
        }
        Ok(())
    }

    /// Does the one thing that the state calls for.
    fn step(&mut self) -> Result<()> {
        let state = self.driver.app().state();
        if let Some(table) = state.table().filter(|table| table.game.winner().is_none())
            && let LinkState::Ended(reason) = &table.peer.link
        {
            bail!("the connection ended: {reason}");
        }
        match state {
            State::Placement(placement) if placement.hand.is_none() => {
                if !placement.table.game.is_hot_seat() {
                    self.console.say(&format!(
                        "Your fleet is placed.\n{}",
                        placement.board.render(true).trim_end()
                    ))?;
                }
                self.act(Action::Command(Command::Confirm));
            }
            State::Placement(_) | State::PlayerTurn(_) => {
                self.ask(Some(describe::question(state)))?
            }
            State::TurnOver(_) if self.console.is_shared() => {
                self.ask(Some(describe::question(state)))?
            }
            State::TurnOver(_) => self.act(Action::Proceed),
            State::Handover(handover) => {
                let table = &handover.table;
                let viewer = handover.table.viewer;
                if self.console.is_shared() {
                    self.console.wipe()?;
                    self.news.retell_from(table.seen[viewer]);
                }
                self.console
                    .say(&format!("Over to {}.", table.game.name(viewer)))?;
                self.act(Action::Proceed);
            }
            State::RemoteTurn(_) | State::Lobby(_) => self.ask(None)?,
            State::GameOver(_) => self.finish()?,
            State::AiTurn(_) => self.wait(None),
            _ => self.act(Action::Exit),
        }
        Ok(())
    }

    /// Waits for one thing to happen, for at most `limit`. A line is kept until it is asked for.
    fn wait(&mut self, limit: Option<Duration>) {
        match self.driver.wait(limit) {
            Some(Wake::Arrival(arrival)) => self.driver.receive(arrival),
            Some(Wake::Input(line)) => self.console.keep(line),
            None => {}
        }
    }

    /// Handles the next line if it has come, and otherwise waits for one thing to happen, as the
    /// peer may change the question. With no question, only a person's commands are taken.
    fn ask(&mut self, question: Option<String>) -> Result<()> {
        self.console.prompt(question.as_deref())?;
        let is_wanted = |line: &Option<InputLine>| {
            question.is_some() || line.as_ref().is_none_or(commands::needs_no_turn)
        };
        match self.console.take_line(is_wanted)? {
            Some(Some(line)) => self.obey(line)?,
            Some(None) => self.act(Action::Exit),
            None => self.wait(None),
        }
        Ok(())
    }

    fn finish(&mut self) -> Result<()> {
        let since = Instant::now();
        while let Some(limit) = self.time_to_wait_for_peer()
            && let Some(left) = limit.checked_sub(since.elapsed())
        {
            self.wait(Some(left));
        }
        let State::GameOver(over) = self.driver.app().state() else {
            return Ok(());
        };
        for line in self.news.ending(&over.table) {
            self.console.say(&line)?;
        }
        let is_network = over.table.game.remote().is_some();
        if is_network && over.table.is_connected() && over.table.peer.rematch_asked {
            self.ask(None)
        } else if is_network && over.offers_rematch() && self.console.is_interactive() {
            self.ask(Some(describe::question(self.driver.app().state())))
        } else {
            self.act(Action::Exit);
            Ok(())
        }
    }

    /// `None` unless a finished network game still expects something from a peer who may send it.
    fn time_to_wait_for_peer(&self) -> Option<Duration> {
        let State::GameOver(over) = self.driver.app().state() else {
            return None;
        };
        let remote = over.table.game.remote()?;
        let peer = &over.table.peer;
        if !matches!(peer.link, LinkState::Connected | LinkState::Seeking) {
            None
        } else if remote.verdict.is_none() {
            Some(REVEAL_WAIT)
        } else if !peer.has_our_fleet {
            Some(RECEIPT_WAIT)
        } else {
            None
        }
    }

    /// Waits for the odds, and gives them in words. A refusal comes as news.
    fn hint(&mut self) -> Option<String> {
        self.act(Action::Command(Command::Odds));
        loop {
            let State::PlayerTurn(turn) = self.driver.app().state() else {
                return None;
            };
            let hint = match &turn.odds {
                _ if !turn.table.shows_odds => return None,
                OddsRequest::Working(_) => {
                    self.wait(None);
                    continue;
                }
                OddsRequest::Ready(advice) => describe::hint(advice),
                OddsRequest::Failed(error) => sentence(error),
                OddsRequest::NotMade => return None,
            };
            self.act(Action::Command(Command::Odds));
            return Some(hint);
        }
    }
}
