//! The line-by-line front end, for screen readers, scripts and pipes. It drives the same state
//! machine as the full screen, and only ever appends text.

mod browsing;
mod campaign;
mod choosing;
mod commands;
mod console;
mod describe;
mod ending;
mod news;
mod puzzle;
mod reading;
mod reply;

pub use console::{Streams, is_dumb_terminal};

use crate::app::{Action, Event, OddsRequest, Phase, State, Table};
use crate::language::say;
use crate::model::{LinkState, Next, Schedule};
use crate::preferences::Command;
use crate::runtime::{Driver, InputLine, Wake};
use crate::text::{joined, sentence};
use anyhow::{Result, bail, ensure};
use console::Console;
use news::News;
use reading::PageReading;
use std::time::{Duration, Instant};

struct Plain {
    /// The driver's input is a line, or `None` at the end of the input.
    driver: Driver<Option<InputLine>>,
    console: Console,
    news: News,
    reading: PageReading,
    /// Whether the player has acted since the page was read.
    is_reading_due: bool,
    /// The news since the last line was obeyed, which a page's reading need not repeat.
    fresh_news: Vec<String>,
    /// The title of the dialog that has been read out, while it is open.
    dialog_told: Option<String>,
    /// Whether the last line ended a dialog that was read out.
    has_left_dialog: bool,
    /// Whether the player goes from screen to screen. Until they do, plain mode ends with the game
    /// that it was started for.
    is_browsing: bool,
    /// Whether the peer has been reached in this run of the program.
    has_met_peer: bool,
    /// When the game was first seen to be over.
    over_since: Option<Instant>,
}

pub fn run(driver: Driver<Option<InputLine>>, streams: Streams) -> Result<()> {
    let mut plain = Plain {
        console: Console::new(streams, driver.input_sender())?,
        driver,
        news: News::default(),
        reading: PageReading::default(),
        is_reading_due: false,
        fresh_news: Vec::new(),
        dialog_told: None,
        has_left_dialog: false,
        is_browsing: false,
        has_met_peer: false,
        over_since: None,
    };
    plain.driver.dispatch(Event::Tick);
    while !plain.driver.is_closed() {
        if plain.must_wait_for_page() {
            plain.tell()?;
            plain.wait(None);
            continue;
        }
        // In a game a failure is told as news, and the game goes on.
        let app = plain.driver.app();
        let can_go_on = match app.state() {
            _ if plain.is_browsing => true,
            State::AiTurn(_) => false,
            State::Tournament(page) => !page.is_on_the_way,
            state => state.table().is_some(),
        };
        if let Some(failure) = app.failure().filter(|_| !can_go_on) {
            bail!("{failure}");
        }
        plain.tell()?;
        plain.step()?;
    }
    // Whatever is said next, such as a server's reason for ending the visit, begins a line.
    Ok(plain.console.end_line()?)
}

impl Plain {
    fn act(&mut self, action: Action) {
        self.driver.dispatch(Event::Input(action));
    }

    /// A visit with no connection makes the moves that it has been given, but does not end unseen.
    fn must_wait_for_page(&self) -> bool {
        let is_players_move = matches!(
            self.driver.app().state(),
            State::Placement(_) | State::PlayerTurn(_)
        );
        !self.driver.is_connected() && !is_players_move
    }

    fn say_news(&mut self, lines: Vec<String>) -> Result<()> {
        // A spectator may type nothing for hours.
        const MAX_KEPT: usize = 50;
        for line in &lines {
            self.console.say(line)?;
        }
        self.fresh_news.extend(lines);
        self.fresh_news
            .drain(..self.fresh_news.len().saturating_sub(MAX_KEPT));
        Ok(())
    }

    fn tell(&mut self) -> Result<()> {
        let mut news = self.news.since_last_time(self.driver.app());
        // A script relies on the lines that it gets, and has no use for company.
        if self.console.is_shared() {
            news.extend(self.news.remark(self.driver.app()));
        }
        self.say_news(news)?;
        for number in self.news.take_told_items() {
            self.driver.dispatch(Event::NewsTold(number));
        }
        if self.driver.take_bell() {
            self.console.ring()?;
        }
        Ok(())
    }

    /// Does the one thing that the state calls for.
    fn step(&mut self) -> Result<()> {
        if self.driver.app().popup().is_some() {
            return self.follow_dialog();
        }
        self.has_left_dialog |= self.dialog_told.take().is_some();
        let state = self.driver.app().state();
        if let Some(table) = state.table().filter(|table| table.view.winner().is_none())
            && let LinkState::Ended(reason) = &table.peer.link
        {
            let failure = say!("plain-connection-ended", reason = reason.to_string());
            ensure!(self.is_browsing, failure);
            self.act(Action::Leave);
            return Ok(self.console.say(&sentence(failure))?);
        }
        if state.table().is_some() && !matches!(state, State::GameOver(_)) {
            self.reading = PageReading::default();
        }
        self.has_met_peer |= state.table().is_some_and(Table::is_connected);
        if !matches!(state, State::GameOver(_)) {
            self.over_since = None;
        }
        match state {
            // Par is told before the first shot is asked for.
            _ if state.table().is_some_and(Table::awaits_par) => self.wait(None),
            State::Placement(placement) if placement.hand.is_none() => {
                if !placement.table.view.shares_keyboard() {
                    self.console.say(&format!(
                        "{}\n{}",
                        say!("plain-fleet-is-placed"),
                        placement.board.render(true).trim_end()
                    ))?;
                } else if placement.table.view.is_seen_by_both() && self.console.is_shared() {
                    self.console.wipe()?;
                }
                self.act(Action::Command(Command::Confirm));
            }
            State::Placement(_) | State::PlayerTurn(_) => self.ask(&describe::question(state))?,
            State::TurnOver(_) if self.console.is_shared() => {
                self.ask(&describe::question(state))?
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
                    .say(&say!("plain-over-to", name = table.view.name(viewer)))?;
                self.act(Action::Proceed);
            }
            State::RemoteTurn(table) => match (table.view.schedule, table.view.next) {
                // The other's part may be days away.
                (Schedule::ByPost, Next::Peer(..)) if self.is_browsing => self.act(Action::Leave),
                (Schedule::ByPost, Next::Peer(..)) => self.act(Action::Exit),
                (Schedule::ByPost | Schedule::Live, _) => self.wait_for_peer(None)?,
            },
            State::GameOver(_) => self.finish()?,
            State::AiTurn(_) => self.wait(None),
            // Nothing is animated in plain mode, so a shell lands at the next tick.
            State::Firing(_) => self.driver.dispatch(Event::Tick),
            State::Connecting(_) => self.wait_for_peer(None)?,
            State::Puzzle(screen) => match screen.solving() {
                Some(solving) if solving.attempt.is_solved() && solving.practice().is_some() => {
                    self.act(Action::Command(Command::Back))
                }
                Some(solving) if solving.attempt.is_solved() => self.browse_or_end()?,
                Some(solving) if !solving.awaits_hint() => {
                    self.ask_afresh(say!("plain-ask-for-mark"))?
                }
                _ => self.wait(None),
            },
            State::Training(training) => match training.phase {
                Phase::Preparing(_) => self.wait(None),
                Phase::Asking { .. } => self.ask_afresh(say!("plain-ask-for-best-shot"))?,
                Phase::Answered { .. } => self.act(Action::Command(Command::Confirm)),
                Phase::Finished if self.is_browsing => self.browse()?,
                Phase::Finished => self.say_texts_and_end()?,
            },
            _ if !self.is_browsing => self.step_towards_the_end()?,
            State::Tournament(_) => self.ask_on_told_page(say!("plain-ask-in-tournament"))?,
            _ => self.browse()?,
        }
        Ok(())
    }

    /// For a player who has come for one game, the other screens are only the way there or back.
    fn step_towards_the_end(&mut self) -> Result<()> {
        match self.driver.app().state() {
            State::Lobby(_) | State::Room(_) | State::Tournament(_)
                if self.is_awaiting_a_game() =>
            {
                self.wait_for_peer(None)?
            }
            State::Tournament(screen) if !screen.is_on_the_way => {
                self.ask_on_told_page(say!("plain-ask-in-tournament"))?
            }
            State::Campaign(chart) => match &chart.record {
                Some(record) => {
                    self.console.say(&campaign::chart(record))?;
                    self.act(Action::Command(Command::Confirm));
                }
                None => self.wait(None),
            },
            State::ChallengeSet(_) => self.say_texts_and_end()?,
            _ => self.act(Action::Exit),
        }
        Ok(())
    }

    fn say_texts_and_end(&mut self) -> Result<()> {
        if let Some(page) = self.driver.app().page() {
            self.console
                .say(&joined(page.texts().map(|text| &text.full), "\n"))?;
        }
        self.act(Action::Exit);
        Ok(())
    }

    fn is_awaiting_a_game(&self) -> bool {
        let app = self.driver.app();
        let is_in_a_room = matches!(app.state(), State::Room(_));
        app.visitor().is_some_and(|visitor| {
            visitor.seek.is_some()
                || visitor.has_game
                || (is_in_a_room && visitor.invitation.is_some())
        })
    }

    /// Waits for one thing to happen, for at most `limit`, and gives whether it did. A line is kept
    /// until it is asked for.
    fn wait_for_event(&mut self, limit: Option<Duration>) -> bool {
        match self.driver.wait(limit) {
            Some(Wake::BackgroundEvent(arrival)) => self.driver.receive(arrival),
            Some(Wake::Input(line)) => self.console.keep(line),
            None => return false,
        }
        true
    }

    fn wait(&mut self, limit: Option<Duration>) {
        self.wait_for_event(limit);
    }

    /// Handles the next line if it has come, and otherwise waits for one thing to happen, as the
    /// peer may change the question.
    fn ask(&mut self, question: &str) -> Result<()> {
        self.console.prompt(question)?;
        self.console.listen();
        self.obey_or_wait(|_| true, None)
    }

    /// Waits for the other player, while a person may give any command that needs no turn. A pipe's
    /// lines wait for their turn, except those that end a game whose turn might never come.
    fn wait_for_peer(&mut self, limit: Option<Duration>) -> Result<()> {
        if self.console.is_interactive() {
            self.console.listen();
            return self.obey_or_wait(
                |line| line.as_ref().is_none_or(commands::needs_no_turn),
                limit,
            );
        }
        let table = self.driver.app().state().table();
        let can_abandon = table.is_some_and(Table::can_abandon);
        let can_claim = table.is_some_and(|table| table.peer.may_claim_win);
        let is_stuck = can_claim || table.is_some_and(|table| table.peer.paused_by.is_some());
        if can_abandon || is_stuck {
            self.console.listen();
        }
        if self.is_browsing && table.is_none() {
            self.console.listen();
            let is_leaving =
                |line: &InputLine| commands::is_command(line, &["back", "menu", "quit"]);
            return self.obey_or_wait(|line| line.as_ref().is_none_or(is_leaving), limit);
        }
        let is_due = |line: &InputLine| {
            (can_abandon && commands::is_command(line, &["abandon"]))
                || (can_claim && commands::is_command(line, &["claim"]))
                || (is_stuck && commands::is_command(line, &commands::QUIT_WORDS))
        };
        self.obey_or_wait(|line| line.as_ref().is_some_and(is_due), limit)
    }

    fn obey_or_wait(
        &mut self,
        is_wanted: impl Fn(&Option<InputLine>) -> bool,
        limit: Option<Duration>,
    ) -> Result<()> {
        match self.console.take_line(is_wanted)? {
            Some(Some(line)) => self.obey(line)?,
            Some(None) => self.act(Action::Exit),
            None => self.wait(limit),
        }
        Ok(())
    }

    /// Waits for the odds, and gives them in words. A refusal comes as news.
    fn hint(&mut self) -> Option<String> {
        self.act(Action::ShowOdds);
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
                OddsRequest::Ready(advice) => describe::hint(turn.table.view.rules(), advice),
                OddsRequest::Failed(error) => sentence(error),
                OddsRequest::NotMade => return None,
            };
            self.act(Action::Command(Command::Odds));
            return Some(hint);
        }
    }
}

#[cfg(test)]
mod tests;
