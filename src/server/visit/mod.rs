//! One visit, on a thread of its own: the same app and front ends as at home.

mod attachment;
mod bot;
mod chunk_reader;
mod entering;
mod keyboard;
mod line_editor;
mod link;
mod opening;
mod output;
mod profile;
mod refusal;

pub use attachment::Attachment;
pub use keyboard::Keyboard;
pub use output::{Output, RecoveryForm, Transport, visitor_has_gone};

use crate::app::{Destination, Device, Event};
use crate::arguments::{Audience, Launching, Options, TournamentCommand};
use crate::game::Fleet;
use crate::language::Language;
use crate::language::say;
use crate::plain::{self, Streams};
use crate::runtime::{Driver, InputLine, Queue, time_in};
use crate::scenario::{challenge_id, challenge_line};
use crate::server::Server;
use crate::server::accounts::Login;
use crate::server::browser_screen::{BrowserInput, BrowserScreen};
use crate::server::commands::{self, Asker, run_tournament_command};
use crate::server::database::Account;
use crate::server::hall::{Dismissal, Mailbox, VisitorKind, preset_rules};
use crate::server::limits::Pass;
use crate::server::log::Reason;
use crate::server::request::{Request, Task};
use crate::server::site::Site;
use crate::terminal::{Frontend, Pace, Screen, Stop, TerminalEvent, modes};
use crate::ui::{Capabilities, ScreenSize};
use crate::words;
use anyhow::{Result, bail, ensure};
use bot::BotVisit;
use chunk_reader::ChunkReader;
use jiff::tz::TimeZone;
use line_editor::{LineEditor, RawLines};
use opening::Opening;
use refusal::Refusal;
use std::io::BufReader;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::Instant;

const WRONG_COMMAND: u32 = 2;

pub enum Front {
    Screen {
        queue: Queue<TerminalEvent>,
        size: ScreenSize,
        capabilities: Capabilities,
    },
    Page {
        queue: Queue<BrowserInput>,
        screen: Box<BrowserScreen>,
    },
    Lines {
        queue: Queue<Option<InputLine>>,
        input: ChunkReader,
        has_terminal: bool,
    },
}

pub struct Visit {
    pub server: Arc<Server>,
    pub login: Login,
    pub attachment: Arc<Attachment>,
    pub mailbox: Arc<Mailbox>,
    pub output: Output,
    pub audience: Audience,
    /// A browser's time zone. SSH does not tell the visitor's, and so has the server's.
    pub time_zone: Option<TimeZone>,
    /// The device that a browser shows the pages on. Plain mode has none.
    pub device: Option<Device>,
}

/// Leaves the visitor's terminal as it was, on every way out.
struct ScreenGuard(Output);

impl Drop for ScreenGuard {
    fn drop(&mut self) {
        modes::leave(&mut self.0);
    }
}

/// Turns a panic in `work` into an error, so that it ends nothing else.
pub fn catching_panics<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| Err(Refusal::Panic.into()))
}

impl Visit {
    /// Runs the visit to its end. A failure to write is not reported, as there is nobody left to tell.
    pub fn run(self, request: Result<Request, clap::Error>, front: Front, pass: Arc<Pass>) {
        let started = Instant::now();
        let status = match request {
            Ok(request) => match catching_panics(|| self.serve(request, front, pass)) {
                Ok(()) => 0,
                Err(error) => {
                    // A reason that is text already is in the visitor's language, and the log is in English.
                    let is_text = error.is::<String>() || error.is::<&str>();
                    let language = Language::current();
                    if is_text && language != Language::ENGLISH {
                        tracing::info!(%language, "turned away");
                    } else {
                        tracing::info!(reason = ?Reason(&error), "turned away");
                    }
                    let _ = self.output.say_error(&format!("battleship: {error:#}"));
                    1
                }
            },
            Err(error) if error.use_stderr() => {
                let _ = self.output.say_error(&error.to_string());
                WRONG_COMMAND
            }
            Err(help) => u32::from(self.output.say(&help.to_string()).is_err()),
        };
        let _ = self.output.close(status, self.mailbox.dismissal());
        tracing::info!(status, seconds = started.elapsed().as_secs(), "left");
    }

    fn serve(&self, request: Request, front: Front, pass: Arc<Pass>) -> Result<()> {
        request.language_for(self.audience).adopt();
        if let Some(refusal) = pass.refusal {
            bail!(refusal);
        }
        ensure!(
            self.server.admits_guests || self.login.fingerprint.is_some(),
            Refusal::NoGuests
        );
        self.server.follow_network();
        self.server.notice_changes();
        let mut options = request.options;
        if matches!(request.task, Some(Task::Bot)) {
            return self.serve_bot(options.rules.as_deref(), front, &pass);
        }
        let Some(opening) = self.answer_or_open(request.task, &options, &pass)? else {
            return Ok(());
        };
        let is_a_script = self.audience == Audience::Script;
        let kind = if is_a_script {
            VisitorKind::Program
        } else if request.is_onlooker {
            VisitorKind::Onlooker
        } else {
            VisitorKind::Person
        };
        let played = match front {
            Front::Screen {
                queue,
                size,
                capabilities,
            } => self.on_terminal(
                self.driver(opening, &options, kind, pass, queue)?,
                size,
                capabilities,
            ),
            Front::Page { queue, screen } => {
                self.on_page(self.driver(opening, &options, kind, pass, queue)?, *screen)
            }
            Front::Lines {
                queue,
                input,
                has_terminal,
            } => {
                options.plain = true;
                let streams = self.streams(input, has_terminal, request.typed);
                let mut driver = self.driver(opening, &options, kind, pass, queue)?;
                if matches!(
                    self.audience,
                    Audience::Terminal {
                        has_unicode: false,
                        ..
                    }
                ) {
                    driver.dispatch(Event::AsciiTerminal);
                }
                plain::run(driver, streams)
            }
        };
        self.ending(played)?;
        if is_a_script {
            return Ok(());
        }
        self.print_first_recovery_code()
    }

    /// `None` if the task only prints an answer, which is then done.
    pub fn answer_or_open(
        &self,
        task: Option<Task>,
        options: &Options,
        pass: &Pass,
    ) -> Result<Option<Opening>> {
        let preset = options.rules.as_deref();
        let open = |destination: Destination| Ok(Some(Opening::At(destination)));
        let answer = match task {
            None | Some(Task::Bot) => return Ok(Some(Opening::Default)),
            Some(Task::Online(command)) => return Ok(Some(Opening::Online(command))),
            Some(Task::Puzzle(flags)) => {
                return open(Destination::Puzzle(flags.choice(options.seed)?));
            }
            Some(Task::Tournament(TournamentCommand::Screen(command))) => {
                let (name, order) = command.into_order();
                return open(Destination::Tournament(name, order));
            }
            Some(Task::Play(command)) => match command.launching(|| preset_rules(preset))? {
                Launching::Open(destination) => return open(destination),
                Launching::PrintChallenge(fleet) => self.set_challenge(&fleet, pass)?,
            },
            Some(Task::Text(command)) => {
                let asker = Asker {
                    login: &self.login,
                    pass,
                    today: time_in(self.time_zone.as_ref()).date(),
                };
                commands::run(command, preset, &self.server, asker)?
            }
            Some(Task::Tournament(TournamentCommand::Text(command))) => {
                let asker =
                    || self.account_for(say!("tournament-tournaments-need-an-account"), pass);
                run_tournament_command(command, preset, &self.server, asker)?
            }
        };
        self.server.database.sync()?;
        self.output.say(&answer)?;
        Ok(None)
    }

    /// The code is printed only for someone who has quit by themselves, and so is there to read it.
    fn print_first_recovery_code(&self) -> Result<()> {
        let database = &self.server.database;
        let has_quit = self.mailbox.dismissal() == Some(Dismissal::Finished);
        if has_quit
            && self.output.recovery_form().is_none()
            && let Some(account) = self.login.known_account(database)?
            && database.has_finished_a_game(account.id)?
            && let Some(code) = self.server.first_recovery_code(account.id)?
        {
            self.output.say(&words::recovery_code(&code))?;
        }
        Ok(())
    }

    fn serve_bot(&self, preset: Option<&str>, front: Front, pass: &Pass) -> Result<()> {
        let Front::Lines {
            queue,
            input,
            has_terminal: false,
        } = front
        else {
            bail!("a bot speaks without a terminal; leave out -t, or give ssh -T");
        };
        let rules = preset.map(|name| preset_rules(Some(name))).transpose()?;
        let account =
            self.account_for("a bot needs an account, and so an SSH key of its own", pass)?;
        let account = self
            .server
            .hall
            .lock()
            .mark_as_bot(account, Instant::now())?;
        tracing::info!(
            name = account.name,
            key = self.login.fingerprint,
            "bot arrived"
        );
        let greeting = format!("battleship: {} is waiting for challenges", account.name);
        let visit = BotVisit {
            server: &self.server,
            account: account.id,
            mailbox: &self.mailbox,
            output: &self.output,
            rules,
        };
        self.enter(account, VisitorKind::Program)?;
        self.output.say_error(&greeting)?;
        self.ending(visit.run(&queue, input))
    }

    /// The visit's outcome. If the server ended the visit, its reason takes the place of the front
    /// end's result.
    fn ending(&self, played: Result<()>) -> Result<()> {
        self.server.database.sync()?;
        match self.mailbox.dismissal() {
            None | Some(Dismissal::Finished) => played,
            Some(Dismissal::Disconnected) => Ok(()),
            Some(Dismissal::Deleted) => Ok(self.output.say(say!("visit-account-deleted"))?),
            Some(dismissal) => Err(dismissal.into()),
        }
    }

    /// The visitor's account, which is made if their key is new. A guest gets the `refusal`.
    fn account_for(&self, refusal: &'static str, pass: &Pass) -> Result<Account> {
        ensure!(self.login.fingerprint.is_some(), refusal);
        Ok(self.server.admit(&self.login, pass, None)?.account)
    }

    /// Gives the line to send to a friend.
    fn set_challenge(&self, fleet: &Fleet, pass: &Pass) -> Result<String> {
        if self.login.fingerprint.is_some() {
            let account = self.server.admit(&self.login, pass, None)?.account;
            self.server
                .database
                .set_challenge(account.id, &challenge_id(fleet))?;
        }
        let hall = self.server.hall.lock();
        let local = hall.site().filter(|_| self.device.is_some());
        let address = hall.shared_address().or(local.map(Site::local_address));
        Ok(challenge_line(fleet, address.as_deref()))
    }

    fn streams(&self, input: ChunkReader, has_terminal: bool, is_typed: bool) -> Streams {
        let input = BufReader::new(input);
        let output = self.output.clone();
        if !has_terminal {
            return Streams {
                input: Box::new(input),
                output: Box::new(output),
                is_interactive: is_typed,
                is_output_a_terminal: false,
                takes_escape_codes: false,
            };
        }
        Streams {
            input: Box::new(BufReader::new(LineEditor::new(input, output.clone()))),
            output: Box::new(RawLines(output)),
            is_interactive: true,
            is_output_a_terminal: true,
            takes_escape_codes: false,
        }
    }

    fn on_terminal(
        &self,
        mut driver: Driver<TerminalEvent>,
        size: ScreenSize,
        capabilities: Capabilities,
    ) -> Result<()> {
        check_opening(&mut driver)?;
        let mut guard = ScreenGuard(self.output.clone());
        modes::enter(&mut guard.0)?;
        let frontend = Frontend::on_terminal(driver, self.output.clone(), size, capabilities);
        let pace = self.server.frame_rate.clone().pace_of_terminal();
        let parting_lines = run_to_the_end(frontend, pace)?;
        drop(guard);
        Ok(self.output.say(&parting_lines)?)
    }

    fn on_page(&self, mut driver: Driver<BrowserInput>, screen: BrowserScreen) -> Result<()> {
        check_opening(&mut driver)?;
        let pace = self.server.frame_rate.clone().pace_of_browser();
        let parting_lines = run_to_the_end(Frontend::new(driver, screen), pace)?;
        Ok(self.output.say(&parting_lines)?)
    }
}

/// Fails if what the visitor came for cannot be opened, so that they are told with no screen.
fn check_opening<I: Send + 'static>(driver: &mut Driver<I>) -> Result<()> {
    driver.dispatch(Event::Tick);
    match driver.app().failure() {
        Some(failure) => bail!("{failure}"),
        None => Ok(()),
    }
}

/// Runs the front end, and gives the lines to print once the screen is gone.
fn run_to_the_end(mut frontend: Frontend<impl Screen>, pace: Pace) -> Result<String> {
    frontend.pace = pace;
    while frontend.run()? == Stop::Suspend {}
    Ok(frontend.app().parting_lines().join("\n"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_an_error_and_leaves_a_shared_lock_usable() {
        let shared = parking_lot::Mutex::new(1);
        let outcome: Result<()> = catching_panics(|| {
            let _held = shared.lock();
            panic!("on purpose")
        });
        assert!(
            outcome
                .unwrap_err()
                .to_string()
                .contains("your games are kept")
        );
        assert!(shared.try_lock().is_some());
    }
}
