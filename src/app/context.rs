//! The data that outlives any one screen. Only the state machine has access to all of it.

use super::medium::Medium;
use super::popup::ChoiceOption;
use super::puzzle_work::PuzzleOutput;
use super::shown_clock::ShownClock;
use super::visitor_changes::most_pressing_change;
use super::{
    Destination, Effect, Event, Job, JobId, JobOutput, Navigation, Popup, Prompt, Question,
};
use crate::club::{Attendance, Bulletin, LobbyOrder, Visitor};
use crate::game::Rules;
use crate::history::Archive;
use crate::language::{Language, say};
use crate::model::GameFactory;
use crate::preferences::{
    Catalogue, Change, Command, Preferences, RulesChoice, Settings, Speed, Value,
};
use crate::puzzle::{Book, Draft};
use crate::scenario::Dailies;
use crate::text::{same_name, sentence_unless_path, strip_controls};
use crate::words;
use jiff::civil::Date;
use jiff::{Timestamp, ZonedDateTime};
use std::fmt::Display;
use std::sync::Arc;
use std::time::Duration;

/// Everything that the state machine is given to start with.
pub struct Launch {
    pub preferences: Preferences,
    pub factory: GameFactory,
    pub dailies: Dailies,
    /// Whether a flag has described a game, which the first Enter on the menu then starts.
    pub describes_new_game: bool,
    /// The visitor, on a server.
    pub visitor: Option<Visitor>,
    pub local_time: ZonedDateTime,
    pub medium: Medium,
    /// The language of the system, the SSH client or the browser, which a setting overrides.
    pub usual_language: Language,
    /// A problem at launch that was not bad enough to stop the program.
    pub warning: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoticeKind {
    Info,
    /// A warning about something in the background.
    Warning,
    /// The reason why the player's last action was refused.
    Refusal,
}

/// A message that stays until the next key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    /// A serial number, which tells a new notice from an earlier one with the same words.
    pub number: u64,
    pub kind: NoticeKind,
    pub text: String,
}

pub(super) struct Context {
    /// The time since launch.
    pub now: Duration,
    pub shown_clock: ShownClock,
    /// The local date and time of the last event.
    pub local_time: ZonedDateTime,
    pub preferences: Preferences,
    pub catalogue: Catalogue,
    pub visitor: Option<Visitor>,
    /// Who is on the server, as it last told.
    pub attendance: Arc<Attendance>,
    /// The stored games, or `None` until they have been read.
    pub archive: Option<Archive>,
    /// The player's puzzles. The book is empty until it has been read.
    pub puzzles: Book,
    /// The puzzle that is being entered, which stays while the player looks at other screens.
    pub draft: Draft,
    pub notice: Option<Notice>,
    pub popup: Option<Popup>,
    /// This warning stands from a save that fails until one succeeds, or the game is left.
    pub unsaved_warning: Option<Notice>,
    /// Why the last thing asked for could not be done.
    pub failure: Option<String>,
    /// The prompt whose text is being handled.
    pub submitted: Option<Prompt>,
    /// The time at which a typed cell was last cancelled with Esc.
    pub cancelled_at: Option<Duration>,
    /// The challenges that were set, and any new recovery code, to be printed when the screen is gone.
    pub parting_lines: Vec<String>,
    pub effects: Vec<Effect>,
    /// The change of screen that the current event has asked for.
    pub navigation: Option<Navigation>,
    pub factory: GameFactory,
    pub dailies: Dailies,
    pub medium: Medium,
    /// Where the player is to go if they answer that they will leave the screen.
    pub leaving_for: Option<Destination>,
    pub usual_language: Language,
    /// The one of `parting_lines` that has the recovery code.
    recovery_line: Option<String>,
    is_terminal_ascii: bool,
    jobs_started: u64,
    /// The jobs that are to be stopped once no screen awaits them.
    stoppable_jobs: Vec<JobId>,
    notices_given: u64,
}

impl Context {
    pub fn new(launch: Launch) -> Self {
        let mut context = Self {
            now: Duration::ZERO,
            shown_clock: ShownClock::default(),
            preferences: launch.preferences,
            catalogue: Catalogue::default(),
            visitor: launch.visitor,
            attendance: Arc::default(),
            archive: None,
            puzzles: Book::default(),
            draft: Draft::default(),
            notice: None,
            popup: None,
            unsaved_warning: None,
            failure: None,
            submitted: None,
            cancelled_at: None,
            parting_lines: Vec::new(),
            effects: Vec::new(),
            navigation: None,
            factory: launch.factory,
            dailies: launch.dailies,
            local_time: launch.local_time,
            recovery_line: None,
            is_terminal_ascii: false,
            medium: launch.medium,
            usual_language: launch.usual_language,
            leaving_for: None,
            jobs_started: 0,
            stoppable_jobs: Vec::new(),
            notices_given: 0,
        };
        context.adopt_way_of_reading();
        if let Some(warning) = launch.warning {
            context.warn(warning);
        }
        context
    }

    pub fn time(&self) -> Timestamp {
        self.local_time.timestamp()
    }

    /// The time since launch, without that for which the screen was hidden.
    pub fn time_shown(&self) -> Duration {
        self.shown_clock.time_shown(self.now)
    }

    pub fn today(&self) -> Date {
        self.local_time.date()
    }

    pub fn settings(&self) -> &Settings {
        &self.preferences.settings
    }

    pub fn animation(&self) -> Speed {
        if self.medium.may_move() {
            self.settings().animation
        } else {
            Speed::Off
        }
    }

    /// The first key of a command, for a sentence that tells the player to press it.
    pub fn key_name(&self, command: Command) -> String {
        self.settings().keys.key_name(command)
    }

    /// How long it is until the next daily.
    pub fn time_until_tomorrow(&self) -> Duration {
        let now = &self.local_time;
        let midnight = now.tomorrow().and_then(|tomorrow| tomorrow.start_of_day());
        midnight.map_or(Duration::ZERO, |midnight| {
            now.duration_until(&midnight).unsigned_abs()
        })
    }

    pub fn is_ascii(&self) -> bool {
        !self.medium.is_browser() && self.settings().ascii.unwrap_or(self.is_terminal_ascii)
    }

    /// Has this thread word things and show boards as the player has chosen.
    pub fn adopt_way_of_reading(&self) {
        self.language().adopt();
        self.settings().letters.adopt();
    }

    /// A terminal without Unicode can show only English.
    pub fn language(&self) -> Language {
        if self.is_ascii() {
            return Language::ENGLISH;
        }
        self.settings().language.unwrap_or(self.usual_language)
    }

    pub fn rules(&self) -> &Rules {
        &self.preferences.rules.rules
    }

    /// The server's address for the links that a player hands on. Someone in a browser has no use
    /// for a shell's command, so they get an address even if it works only on the server's machine.
    pub fn shared_address(&self) -> Option<&str> {
        let visitor = self.visitor.as_ref()?;
        let local = visitor.local_address.as_deref();
        let shared = visitor.shared_address.as_deref();
        shared.or(local.filter(|_| self.medium.is_browser()))
    }

    pub fn is_unsaved(&self) -> bool {
        self.unsaved_warning.is_some()
    }

    pub fn has_recovery_code(&self) -> bool {
        self.visitor
            .as_ref()
            .is_some_and(|it| it.recovery_code_id.is_some())
    }

    pub fn emit(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn ask_server(&mut self, order: LobbyOrder) {
        self.emit(Effect::Lobby(order));
    }

    pub fn open(&mut self, destination: Destination) {
        self.navigation = Some(Navigation::Open(destination));
    }

    pub fn go_back(&mut self) {
        self.navigation = Some(Navigation::Back);
    }

    /// Closes any game and its connection, and starts again at `destination`.
    pub fn leave_for(&mut self, destination: Destination) {
        self.emit(Effect::Close);
        self.unsaved_warning = None;
        self.navigation = Some(Navigation::Restart(destination));
    }

    /// Starts a job, and gives the id that its output will carry.
    pub fn start_job(&mut self, job: Job) -> JobId {
        self.jobs_started += 1;
        let id = JobId(self.jobs_started);
        self.stoppable_jobs.extend(job.is_stoppable().then_some(id));
        self.emit(Effect::StartJob(id, job));
        id
    }

    pub fn stop_jobs_unless(&mut self, is_awaited: impl Fn(JobId) -> bool) {
        let unwanted = self.stoppable_jobs.extract_if(.., |job| !is_awaited(*job));
        self.effects.extend(unwanted.map(Effect::StopJob));
    }

    pub fn ask(&mut self, question: Question) {
        self.popup = Some(Popup::prompt(question, ""));
    }

    /// Copies text to the clipboard. No terminal says whether that worked, so a popup shows the
    /// text as well. A browser's script handles a failure itself.
    pub fn copy(&mut self, text: String) {
        self.emit(Effect::Copy(text.clone()));
        if !self.medium.is_browser() {
            self.popup = Some(Popup::Copied {
                text,
                selectable_until: Duration::ZERO,
            });
        }
    }

    pub fn tell(&mut self, message: impl Display) {
        self.notify(NoticeKind::Info, message);
    }

    fn warn(&mut self, message: impl Display) {
        self.notify(NoticeKind::Warning, message);
    }

    /// Shows a refusal. Refused text comes back in its prompt, to be corrected.
    pub fn refuse(&mut self, reason: impl Display) {
        self.notify(NoticeKind::Refusal, reason);
        if let Some(mut prompt) = self.submitted.take() {
            // In plain mode the text cannot be edited, so the next line takes its place.
            prompt.is_suggested |= self.medium == Medium::Lines;
            self.popup = Some(Popup::Prompt(prompt));
        }
    }

    /// Shows a refusal and records it as the failure, so that a front end that was started only for
    /// this request can end with the reason.
    pub fn fail(&mut self, reason: impl Display) {
        self.refuse(&reason);
        self.failure = Some(strip_controls(&reason.to_string()));
    }

    /// Refuses typed text that no correction would help.
    pub fn refuse_without_retry(&mut self, reason: impl Display) {
        self.notify(NoticeKind::Refusal, reason);
    }

    fn notify(&mut self, kind: NoticeKind, message: impl Display) {
        self.notices_given += 1;
        self.notice = Some(Notice {
            number: self.notices_given,
            kind,
            text: sentence_unless_path(&strip_controls(&message.to_string())),
        });
    }

    /// Saves a top-level key of `config.toml`.
    pub fn save_setting(&mut self, key: &str, value: Value) {
        self.emit(Effect::ChangeSetting(Change {
            table: None,
            key: key.into(),
            value,
        }));
    }

    pub fn use_rules(&mut self, rules: RulesChoice) {
        self.save_setting("rules", Value::Text(rules.source.clone()));
        self.preferences.rules = rules;
    }

    /// Who is muted is kept in the settings, so that it outlasts a lost connection.
    pub fn set_muted(&mut self, name: &str, is_muted: bool) {
        const MAX_MUTED: usize = 100;
        let muted = &mut self.preferences.settings.muted;
        muted.retain(|known| !same_name(known, name));
        muted.extend(is_muted.then(|| name.to_owned()));
        muted.drain(..muted.len().saturating_sub(MAX_MUTED));
        let names = Value::List(muted.clone());
        self.save_setting("muted", names);
    }

    /// Changes the player's name. On a server the name is the account's, and may be refused.
    pub fn set_name(&mut self, name: String) {
        if self.visitor.is_some() {
            return self.ask_server(LobbyOrder::Rename(name));
        }
        self.save_setting("name", Value::Text(name.clone()));
        self.preferences.settings.given_name = Some(name);
    }

    /// Handles an event that concerns no screen in particular. Gives back any event that a screen
    /// must see.
    pub fn take_general_event(&mut self, event: Event) -> Option<Event> {
        match event {
            Event::Job(_, JobOutput::Archive(archive)) => self.keep_archive(archive),
            Event::Job(_, JobOutput::Catalogue(catalogue)) => {
                if let Some(problem) = catalogue.problems.last() {
                    self.warn(problem);
                }
                self.catalogue = catalogue;
            }
            Event::Job(_, JobOutput::Puzzle(PuzzleOutput::Book(book))) => self.puzzles = book,
            Event::Job(_, JobOutput::Puzzle(PuzzleOutput::Printed(ref saved))) => {
                match saved {
                    Ok(path) => self.tell(say!("app-printout-saved", path)),
                    Err(cause) => self.refuse(cause),
                }
                return Some(event);
            }
            Event::Job(_, JobOutput::Rules(Err(reason))) => self.refuse(reason),
            Event::AsciiTerminal => self.is_terminal_ascii = true,
            Event::Device(device) => self.medium = Medium::Browser(device),
            Event::Visibility { is_shown } => {
                self.shown_clock.set_shown(is_shown, self.now);
                return Some(event);
            }
            Event::Saved(Ok(())) => self.unsaved_warning = None,
            Event::Saved(Err(reason)) => {
                if !self.is_unsaved() {
                    self.warn(say!("app-game-not-saved", reason));
                    self.unsaved_warning = self.notice.clone();
                }
            }
            Event::Visitor(visitor) => self.keep_visitor(*visitor),
            Event::NewsTold(number) => self.ask_server(LobbyOrder::SeeNews(number)),
            Event::Bulletin(Bulletin::Attendance(ref attendance)) => {
                self.attendance = attendance.clone();
                return Some(event);
            }
            Event::RecoveryCode(code) => self.show_recovery_code(&code),
            Event::Info(message) => self.tell(message),
            Event::Warning(warning) => self.warn(warning),
            Event::Failed(ref reason) => {
                self.fail(reason);
                return Some(event);
            }
            event => return Some(event),
        }
        None
    }

    /// The code is printed again when the screen is gone, where it can be copied.
    fn show_recovery_code(&mut self, code: &str) {
        let text = words::recovery_code(code);
        if let Some(outdated) = self.recovery_line.replace(text.clone()) {
            self.parting_lines.retain(|line| *line != outdated);
        }
        self.parting_lines.push(text.clone());
        let options = vec![ChoiceOption::nothing(say!("dialog-recovery-code-saved"))];
        self.popup = Some(Popup::choice(say!("dialog-recovery-code"), text, options));
    }

    /// Tells a server that its news of this game has been seen.
    pub fn see_news_of(&mut self, game_id: &str) {
        let mut news = self.visitor.iter().flat_map(|visitor| &visitor.news);
        if let Some(item) = news.find(|item| item.game_id.as_deref() == Some(game_id)) {
            self.ask_server(LobbyOrder::SeeNews(item.number));
        }
    }

    /// Stores the visitor's new state, and announces its most pressing change on any screen.
    fn keep_visitor(&mut self, visitor: Visitor) {
        let known = self.visitor.take().unwrap_or_default();
        if let Some(change) = most_pressing_change(&known, &visitor, self.time()) {
            self.tell(change.text);
            self.effects.extend(change.rings.then_some(Effect::Bell));
        }
        self.preferences.settings.given_name = Some(visitor.name.clone());
        self.visitor = Some(visitor);
    }

    /// Stores the archive. An unreadable file is mentioned once, not at every return to the menu.
    fn keep_archive(&mut self, archive: Archive) {
        let known = self.archive.take().unwrap_or_default().problems;
        if let Some(problem) = archive
            .problems
            .iter()
            .find(|problem| !known.contains(problem))
        {
            self.warn(problem);
        }
        self.archive = Some(archive);
    }
}
