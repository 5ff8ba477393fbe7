//! The line-by-line front end, for screen readers, scripts and pipes. It drives the same state
//! machine as the full screen, and only ever appends text.

mod boards;
mod campaign;
mod commands;
mod console;
mod describe;
mod news;
mod puzzle;
mod tournament;

pub use console::{Streams, is_dumb_terminal};
pub use describe::transcript;

use crate::app::{Action, Coaching, Event, OddsRequest, Phase, Sequel, State, Table};
use crate::game::Side;
use crate::model::{LinkState, Next, Schedule};
use crate::preferences::Command;
use crate::runtime::{Driver, InputLine, Wake};
use crate::text::sentence;
use crate::words;
use anyhow::{Result, bail};
use console::Console;
use news::News;
use std::time::{Duration, Instant};

/// How long the end of a network game waits for the other side, before leaving the game to be
/// resumed. Word that our fleet came is worth a short wait only, as the result is known by then.
const PEER_WAIT: Duration = Duration::from_secs(15);
const RECEIPT_WAIT: Duration = Duration::from_secs(3);

struct Plain {
    /// Its input is a line, or `None` at the end of the input.
    driver: Driver<Option<InputLine>>,
    console: Console,
    news: News,
    /// Whether the peer has been reached in this run of the program.
    has_met_peer: bool,
    /// Since when the game has been over.
    over_since: Option<Instant>,
}

pub fn run(driver: Driver<Option<InputLine>>, streams: Streams) -> Result<()> {
    let mut plain = Plain {
        console: Console::new(streams, driver.input_sender())?,
        driver,
        news: News::default(),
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

    fn tell(&mut self) -> Result<()> {
        for line in self.news.since_last_time(self.driver.app()) {
            self.console.say(&line)?;
        }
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
        let state = self.driver.app().state();
        if let Some(table) = state.table().filter(|table| table.view.winner().is_none())
            && let LinkState::Ended(reason) = &table.peer.link
        {
            bail!("the connection ended: {reason}");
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
                        "Your fleet is placed.\n{}",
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
                    .say(&format!("Over to {}.", table.view.name(viewer)))?;
                self.act(Action::Proceed);
            }
            // The other's part may be days away.
            State::RemoteTurn(table)
                if table.view.schedule == Schedule::ByPost
                    && matches!(table.view.next, Next::Peer(..)) =>
            {
                self.act(Action::Exit)
            }
            // The question of playing by post has been told as news.
            State::Lobby(_) if self.driver.app().popup().is_some() => {
                self.act(Action::Command(Command::Back))
            }
            State::RemoteTurn(_) | State::Connecting(_) => self.wait_for_peer(None)?,
            State::Lobby(_) | State::Room(_) | State::Tournament(_)
                if self.is_awaiting_a_game() =>
            {
                self.wait_for_peer(None)?
            }
            State::Tournament(page) if !page.is_on_the_way => self.ask(tournament::QUESTION)?,
            State::Puzzle(screen) => match screen.solving() {
                // The lesson's opening question has been told with the puzzle.
                _ if self.driver.app().popup().is_some() => {
                    self.act(Action::Command(Command::Confirm))
                }
                Some(solving) if solving.attempt.is_solved() => self.act(Action::Exit),
                Some(solving) if !solving.awaits_hint() => self.ask(puzzle::QUESTION)?,
                _ => self.wait(None),
            },
            State::GameOver(_) => self.finish()?,
            State::AiTurn(_) => self.wait(None),
            State::Campaign(chart) => match &chart.record {
                Some(record) => {
                    self.console.say(&campaign::chart(record))?;
                    self.act(Action::Command(Command::Confirm));
                }
                None => self.wait(None),
            },
            State::ChallengeSet(set) => {
                self.console.say(&format!(
                    "{}\n{}",
                    words::send_challenge(set.is_link),
                    set.line
                ))?;
                self.act(Action::Exit);
            }
            State::Training(training) => match training.phase {
                Phase::Preparing(_) => self.wait(None),
                Phase::Asking { .. } => self.ask("The best shot")?,
                Phase::Answered { .. } => self.act(Action::Command(Command::Confirm)),
                Phase::Finished => {
                    self.console
                        .say(&words::run_score(training.right, training.answered))?;
                    self.act(Action::Exit);
                }
            },
            // Plain mode turns animation off, so a shell lands at the next tick.
            State::Firing(_) => self.driver.dispatch(Event::Tick),
            // With no menus, plain mode ends when the game that it was started for is left.
            State::Menu(_)
            | State::Lobby(_)
            | State::Room(_)
            | State::Tournament(_)
            | State::Closed => self.act(Action::Exit),
            State::Leaderboard(_)
            | State::PuzzleMenu(_)
            | State::NewTournament(_)
            | State::Results(_)
            | State::Advisor(_)
            | State::Editor(_)
            | State::GameList(_)
            | State::Statistics(_)
            | State::Replay(_) => bail!("that screen needs a terminal, and not --plain"),
        }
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

    /// Waits for one thing to happen, for at most `limit`. A line is kept until it is asked for.
    fn wait(&mut self, limit: Option<Duration>) {
        match self.driver.wait(limit) {
            Some(Wake::BackgroundEvent(arrival)) => self.driver.receive(arrival),
            Some(Wake::Input(line)) => self.console.keep(line),
            None => {}
        }
    }

    /// Handles the next line if it has come, and otherwise waits for one thing to happen, as the
    /// peer may change the question.
    fn ask(&mut self, question: &str) -> Result<()> {
        self.console.prompt(question)?;
        self.console.listen();
        self.obey_or_wait(|_| true, None)
    }

    /// Meanwhile a person may give any command that needs no turn. A pipe's lines wait for their
    /// turn, but for those that end a game whose turn might never come.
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

    fn finish(&mut self) -> Result<()> {
        let waited = self.over_since.get_or_insert_with(Instant::now).elapsed();
        let State::GameOver(over) = self.driver.app().state() else {
            return Ok(());
        };
        let table = &over.table;
        if let Some(left) = self.time_to_wait_for_peer(table).checked_sub(waited)
            && !left.is_zero()
        {
            return self.wait_for_peer(Some(left));
        }
        let ending = self.news.ending(table);
        if !ending.is_empty() {
            return Ok(self.console.say(&ending.join("\n"))?);
        }
        if matches!(over.coaching, Coaching::Working(_)) {
            self.wait(None);
            return Ok(());
        }
        for line in self.news.debrief(over, self.driver.app()) {
            self.console.say(&line)?;
        }
        let leads_on = matches!(
            over.sequel(),
            Some(Sequel::OwnChallenge | Sequel::Campaign(_) | Sequel::Tournament)
        );
        if leads_on && self.console.is_interactive() {
            return self.ask(&describe::question(self.driver.app().state()));
        }
        let view = &table.view;
        let awaits_verdict = view.checks_fleets() && view.verdict.is_none();
        let may_go_on = awaits_verdict || (view.connection.is_some() && over.sequel().is_some());
        if table.may_reach_peer() && table.peer.wants_rematch[Side::One] {
            self.wait_for_peer(None)
        } else if may_go_on && self.console.is_interactive() {
            self.ask(&describe::question(self.driver.app().state()))
        } else {
            self.act(Action::Exit);
            Ok(())
        }
    }

    /// How long a game that is over waits for its peer before the result is told.
    fn time_to_wait_for_peer(&self, table: &Table) -> Duration {
        let may_hear_more = matches!(table.peer.link, LinkState::Connected | LinkState::Seeking);
        if !may_hear_more || !table.view.is_unfinished {
            Duration::ZERO
        } else if table.view.verdict.is_some() && self.has_met_peer {
            RECEIPT_WAIT
        } else {
            PEER_WAIT
        }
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
                OddsRequest::Ready(advice) => describe::hint(advice),
                OddsRequest::Failed(error) => sentence(error),
                OddsRequest::NotMade => return None,
            };
            self.act(Action::Command(Command::Odds));
            return Some(hint);
        }
    }
}
