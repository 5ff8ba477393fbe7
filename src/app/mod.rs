//! The state machine: events in, a new state and effects out. It does no I/O and reads no clock,
//! and both front ends are views of it.

mod advisor;
mod context;
mod cursor;
mod event;
mod logbook;
mod menu;
mod play;
mod playback;
mod popup;
mod replay;
mod state;

pub use advisor::Advisor;
pub use context::{Context, Launch, Notice, Tone};
pub use cursor::Cursor;
pub use event::{Action, Answer, Edit, Effect, Event, JobId, LearningScope, Purpose, Target};
pub use logbook::{History, Statistics};
pub use menu::{Item, Menu, Page};
pub use play::{GameOver, Handover, Lobby, Placement, PlayerTurn, Table};
pub use playback::Playback;
pub use popup::{Choice, Popup, Prompt, Question};
pub use replay::{Analysis, Replay};
pub use state::{StartScreen, State};

use crate::preferences::Command;
use std::time::Duration;

pub struct App {
    pub state: State,
    pub context: Context,
}

impl App {
    /// The effects of opening come with the first [`Self::update`].
    pub fn new(launch: Launch, start_screen: StartScreen) -> Self {
        let mut context = Context::new(launch);
        Self {
            state: start_screen.open(&mut context),
            context,
        }
    }

    /// `now` is the time since launch.
    pub fn update(&mut self, event: Event, now: Duration) -> Vec<Effect> {
        self.context.now = now;
        if let Some(event) = self.intercept(event) {
            let typed = self.context.submitted.take();
            let state = std::mem::replace(&mut self.state, State::Closed);
            self.state = state::transition(state, event, &mut self.context);
            // Text that was refused comes back to be corrected.
            if self.context.has_error() && self.context.popup.is_none() {
                self.context.popup = typed.map(Popup::Prompt);
            }
        }
        std::mem::take(&mut self.context.effects)
    }

    /// Whether the screen changes with time alone.
    pub fn is_animating(&self) -> bool {
        self.state.is_animating(self.context.now)
    }

    /// Handles what is the same on every screen, and passes on the rest.
    fn intercept(&mut self, event: Event) -> Option<Event> {
        let context = &mut self.context;
        let Event::Input(action) = event else {
            return context.absorb(event);
        };
        if !matches!(action, Action::Point(_)) {
            context.notice = None;
        }
        let action = match context.popup.take() {
            Some(popup) if action != Action::Exit => popup.handle(action, context)?,
            _ => action,
        };
        match action {
            Action::Command(Command::Help) => context.popup = Some(Popup::Help),
            Action::Command(Command::Quit) => match self.state.at_stake(context) {
                Some(loss) => context.popup = Some(Popup::confirm(loss, "Quit", Action::Exit)),
                None => self.state = State::Closed,
            },
            Action::Exit => self.state = State::Closed,
            action => return Some(Event::Input(action)),
        }
        None
    }
}

#[cfg(test)]
pub mod testing;
#[cfg(test)]
pub mod tests;
