//! The state machine: events in, a new state and effects out. It does no I/O and reads no clock.
//! The front ends read it through the methods of [`App`], and change it only by sending events.

mod advisor;
mod bookmark;
mod campaign;
mod context;
mod cues;
mod cursor;
mod destination;
mod dialogs;
mod editor;
mod effect;
mod english_page;
mod event;
mod job;
mod leaving;
mod lobby;
mod logbook;
mod medium;
mod menu;
pub mod page;
mod play;
mod playback;
mod popup;
mod popup_input;
mod prompt;
mod puzzle;
mod puzzle_work;
mod replay;
mod retrace;
mod row_id;
mod rules_list;
mod selection;
mod shown_clock;
mod stack;
mod state;
mod statistics;
mod training;
mod transposing;
mod typing;
mod visitor_changes;

pub use advisor::Advisor;
pub use bookmark::Bookmark;
pub use campaign::Campaign;
pub use context::{Launch, Notice, NoticeKind};
pub use cues::{Cue, Watched};
pub use cursor::Cursor;
pub use destination::{Destination, MenuPage, MissionChoice, Purpose};
pub use editor::{Editor, Sketch};
pub use effect::Effect;
pub use event::{Action, Edit, Event, Question, Target};
pub use job::{Exercise, Job, JobId, JobLength, JobOutput, LearningScope};
pub use lobby::{Leaderboard, Lobby, Pending, RoomScreen};
pub use logbook::GameList;
pub use medium::{Device, Medium};
pub use menu::Menu;
pub use play::{
    ChallengeSet, Coaching, Connecting, GameOver, Handover, OddsRequest, Placement, Plan,
    PlayerTurn, SeenVolley, Sequel, Table,
};
pub use playback::{Attack, Playback, Sighting};
pub use popup::Popup;
pub use prompt::Prompt;
pub use puzzle::{ClueKey, Light, PuzzlePicture, PuzzleScreen, Solving, Spot};
pub use puzzle_work::{OpenedPuzzle, PreparedPuzzle, PuzzleChoice, PuzzleJob, PuzzleOutput};
pub use replay::Replay;
pub use state::State;
pub use statistics::Statistics;
pub use training::{Phase, Training};

use crate::club::Visitor;
use crate::language::{Language, say};
use crate::model::Next;
use crate::preferences::{Command, KeySet, Preferences, Theme};
use crate::puzzle::{Attempt, Book};
use context::Context;
use destination::Navigation;
use jiff::{Timestamp, ZonedDateTime};
use page::{Page, Text};
use stack::Stack;
use std::time::Duration;

pub struct App {
    screens: Stack,
    context: Context,
    typing: typing::Typing,
    trail: retrace::Trail,
    scrolled: u16,
    /// What the visitor was last asked whether they would do, in place of waiting in the queue.
    offered_by_post: Option<Pending>,
}

impl App {
    /// Starts at `destination`. The effects of starting come with the first [`Self::update`].
    pub fn new(launch: Launch, destination: Destination) -> Self {
        let destination = match destination {
            Destination::Menu if launch.describes_new_game => Destination::MenuAtPlay,
            other => other,
        };
        let mut context = Context::new(launch);
        let screens = Stack::starting_at(destination, &mut context);
        Self {
            screens,
            context,
            typing: typing::Typing::default(),
            trail: retrace::Trail::default(),
            scrolled: 0,
            offered_by_post: None,
        }
    }

    /// Shows a message on the first screen.
    pub fn with_message(mut self, message: String) -> Self {
        self.context.tell(message);
        self
    }

    /// Handles an event, and gives the effects to perform. `now` is the time since launch, which
    /// stands still while the machine sleeps, so the date comes from `local_time` alone.
    pub fn update(
        &mut self,
        event: Event,
        now: Duration,
        local_time: ZonedDateTime,
    ) -> Vec<Effect> {
        self.context.adopt_way_of_reading();
        self.context.now = now;
        self.context.local_time = local_time;
        let departure = self.departure(&event);
        let passed_on = match event {
            Event::Input(Action::Forward) => {
                self.go_forward();
                Some(Event::Tick)
            }
            Event::Input(action) => self.intercept(action).map(Event::Input),
            Event::GoTo(destination) => {
                self.context.popup = None;
                self.context.failure = None;
                self.context.leaving_for = Some(destination);
                Some(Event::Input(Action::AskToLeave))
            }
            event => self.context.take_general_event(event),
        };
        if let Some(event) = passed_on {
            self.screens.update(event, &mut self.context);
        }
        self.note_arrival(departure);
        if let Some(table) = self.screens.front.table_mut() {
            table.warn_of_low_clock(&mut self.context);
        }
        self.offer_queue_by_post();
        self.context.submitted = None;
        if self.context.popup.is_none() {
            self.context.leaving_for = None;
        }
        // The event may have changed it, and whoever draws the next frame words things too.
        self.context.adopt_way_of_reading();
        std::mem::take(&mut self.context.effects)
    }

    pub fn language(&self) -> Language {
        self.context.language()
    }

    /// Asks once, and only on a screen where the visitor is doing nothing but wait.
    fn offer_queue_by_post(&mut self) {
        let context = &mut self.context;
        let is_free = match &self.screens.front {
            // A question would take a line that was typed for the page. Plain mode tells it as news.
            _ if context.medium == Medium::Lines => false,
            State::Menu(menu) => menu.is_main(),
            state => matches!(state, State::Lobby(_)),
        };
        match context
            .visitor
            .as_ref()
            .and_then(Pending::instead_of_waiting)
        {
            None => self.offered_by_post = None,
            Some(offer) if self.offered_by_post.as_ref() == Some(&offer) => {}
            Some(offer) if is_free && context.popup.is_none() => {
                self.offered_by_post = Some(offer.clone());
                offer.answer(context);
            }
            Some(_) => {}
        }
    }

    /// Lets the popup, and then the help, log and quit keys, take an action. Passes on the rest.
    fn intercept(&mut self, action: Action) -> Option<Action> {
        let context = &mut self.context;
        // Whoever acts can see the screen, even if the word that it is shown again was lost.
        context.shown_clock.set_shown(true, context.now);
        match action {
            Action::Point(_) => {}
            Action::ScrollTo(row) => {
                self.scrolled = row;
                return None;
            }
            _ => {
                context.notice = None;
                context.failure = None;
                self.scrolled = 0;
            }
        }
        let action = self
            .typing
            .interpret(action, &self.screens.front, context)?;
        let action = match context.popup.take() {
            Some(popup) if action != Action::Exit => {
                popup.handle(action, self.screens.front.table(), context)?
            }
            _ => action,
        };
        match action {
            Action::Command(Command::Help) => context.popup = Some(Popup::Help),
            Action::ShowButtons => context.popup = Some(Popup::Buttons),
            Action::Command(Command::Next) => match self.screens.front.table_with_log() {
                Some(table) => context.popup = Some(Popup::log(table)),
                None => return Some(action),
            },
            Action::Command(Command::Quit) => match self.screens.front.loss_on_quitting(context) {
                Some(loss) => {
                    context.popup = Some(Popup::confirm(
                        loss,
                        say!("leaving-stay"),
                        say!("leaving-quit"),
                        Action::Exit,
                    ))
                }
                None => return Some(Action::Exit),
            },
            action => return Some(self.screens.front.as_stored(action, context)),
        }
        None
    }

    /// What the screen in front says and offers. `None` once the program is ending.
    pub fn page(&self) -> Option<Page<'_>> {
        self.context.adopt_way_of_reading();
        let context = &self.context;
        let mut page = self.screens.front.page(context)?;
        let notice = context.notice.as_ref().or(context.unsaved_warning.as_ref());
        page.notice = notice.map(|notice| match (notice.kind, &page.alert) {
            // A browser shows the message beside the notice.
            (NoticeKind::Info, Some(alert)) if !context.medium.is_browser() => {
                Text::good(format!("{} {alert}", notice.text))
            }
            (NoticeKind::Info, _) => Text::good(&notice.text),
            (NoticeKind::Warning | NoticeKind::Refusal, _) => Text::bad(&notice.text),
        });
        let table = self.screens.front.table_with_log();
        page.dialog = self.popup().map(|popup| popup.dialog(table, context));
        Some(page)
    }

    pub fn state(&self) -> &State {
        &self.screens.front
    }

    pub fn popup(&self) -> Option<&Popup> {
        self.context.popup.as_ref()
    }

    pub fn notice(&self) -> Option<&Notice> {
        self.context.notice.as_ref()
    }

    /// Why a game could not be opened, hosted or joined.
    pub fn failure(&self) -> Option<&str> {
        self.context.failure.as_deref()
    }

    /// The lines that a front end prints as it ends.
    pub fn parting_lines(&self) -> &[String] {
        &self.context.parting_lines
    }

    /// The commands that the keys stand for on the screen in front.
    pub fn key_set(&self) -> KeySet {
        self.state().key_set()
    }

    pub fn medium(&self) -> Medium {
        self.context.medium
    }

    pub fn preferences(&self) -> &Preferences {
        &self.context.preferences
    }

    /// The player's theme, or the one that they are looking at in the menu.
    pub fn theme(&self) -> &Theme {
        let previewed = match &self.screens.front {
            State::Menu(menu) => menu.previewed_theme(),
            _ => None,
        };
        previewed.unwrap_or(&self.context.preferences.theme)
    }

    #[cfg(any(test, feature = "measurements"))]
    pub fn preferences_mut(&mut self) -> &mut Preferences {
        &mut self.context.preferences
    }

    pub fn puzzles(&self) -> &Book {
        &self.context.puzzles
    }

    /// The visitor, on a server.
    pub fn visitor(&self) -> Option<&Visitor> {
        self.context.visitor.as_ref()
    }

    /// The window's title, which alerts a player who is looking at another window.
    pub fn title(&self) -> &'static str {
        let online = self.state().table().filter(|table| table.view.may_chat());
        match online {
            Some(table) if table.low_time_left(self.now()).is_some() => say!("app-title-hurry"),
            Some(table) if matches!(table.view.next, Next::Aim(_) | Next::Place(_)) => {
                say!("app-title-your-turn")
            }
            _ if self
                .visitor()
                .is_some_and(|visitor| !visitor.offers.is_empty()) =>
            {
                say!("app-title-challenged")
            }
            _ => say!("app-title"),
        }
    }

    /// Whether the player is still at what the program was started for, and has not finished it.
    pub fn is_at_first_destination(&self) -> bool {
        !self.screens.has_navigated && !matches!(self.state(), State::GameOver(_))
    }

    /// Whether the screen shows the end of a game in which shots were fired, or a solved puzzle.
    pub fn shows_a_finished_game(&self) -> bool {
        match self.state() {
            State::GameOver(over) => {
                over.table.view.may_play() && over.table.view.battle.shot_count() > 0
            }
            State::Puzzle(screen) => screen.saved_attempt().is_some_and(Attempt::is_solved),
            _ => false,
        }
    }

    /// Whether the game or the puzzle on the screen is over, however it ended.
    pub fn has_ended(&self) -> bool {
        matches!(self.state(), State::GameOver(_)) || self.shows_a_finished_game()
    }

    /// Whether the screen follows something that other people are doing now, and that moves without a key.
    pub fn is_live(&self) -> bool {
        let is_live = |table: &Table| table.view.is_unfinished && table.view.has_live_opponent();
        self.state().table().is_some_and(is_live)
            || matches!(self.state(), State::Room(_) | State::Tournament(_))
    }

    /// Whether the key for the one before picks a ship or a mistake, as no other key does.
    pub fn needs_key_for_previous(&self) -> bool {
        matches!(self.state(), State::Placement(_) | State::Replay(_))
    }

    /// Whether the visitor is waiting for someone to come and play.
    pub fn awaits_someone(&self) -> bool {
        let is_seeking = self.visitor().is_some_and(|it| it.seek.is_some());
        match self.state() {
            State::Lobby(_) | State::Tournament(_) => is_seeking,
            state => matches!(state, State::Room(_)),
        }
    }

    /// Whether the game wants the mouse. The terminal keeps it while there is text to select by
    /// hand.
    pub fn wants_mouse(&self) -> bool {
        self.context.settings().mouse && self.time_left_to_select().is_none()
    }

    fn time_left_to_select(&self) -> Option<Duration> {
        self.popup()?.time_left_to_select(self.now())
    }

    /// How many rows a page that is taller than its window has been scrolled by.
    pub fn scrolled(&self) -> u16 {
        self.scrolled
    }

    /// The time since launch, as of the last event.
    pub fn now(&self) -> Duration {
        self.context.now
    }

    /// The date and time, as of the last event.
    pub fn time(&self) -> Timestamp {
        self.context.time()
    }

    pub fn shared_address(&self) -> Option<&str> {
        self.context.shared_address()
    }

    pub fn is_ascii(&self) -> bool {
        self.context.is_ascii()
    }

    /// How long it is until the next daily.
    pub fn time_until_tomorrow(&self) -> Duration {
        self.context.time_until_tomorrow()
    }

    /// How long it is, from the last event, until a screen that is not animating changes by itself.
    pub fn time_to_next_beat(&self) -> Option<Duration> {
        let table = self.screens.front.table();
        let beat = table.and_then(|table| table.time_to_next_beat(self.now()));
        // The wait for the next daily is shown in minutes, and so is a tournament's time.
        let counts_down = match self.state() {
            State::GameOver(over) => !over.calendar_days().is_empty(),
            state => matches!(state, State::Tournament(_)),
        };
        let minute = counts_down.then_some(Duration::from_secs(60));
        [beat, minute, self.time_left_to_select()]
            .into_iter()
            .flatten()
            .min()
    }

    /// Whether the screen moves with time alone.
    pub fn is_animating(&self) -> bool {
        self.screens.front.is_animating(self.context.now)
    }
}

#[cfg(test)]
mod tests;
