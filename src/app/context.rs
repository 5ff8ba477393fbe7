//! What outlives any one screen.

use super::{Effect, Event, JobId, Popup, Prompt};
use crate::game::Rules;
use crate::history::Archive;
use crate::model::{GameFactory, Timestamp};
use crate::preferences::{Change, RulesChoice, Settings, Theme, Value};
use crate::text::{sentence, strip_controls};
use std::fmt::Display;
use std::time::Duration;

/// Everything that the state machine is given to start with.
pub struct Launch {
    pub settings: Settings,
    pub rules: RulesChoice,
    pub theme: Theme,
    pub factory: GameFactory,
    pub time: Timestamp,
    /// What went wrong on the way in, short of stopping the program.
    pub warning: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Info,
    /// About something in the background.
    Warning,
    /// What the player just did was refused.
    Error,
}

/// A message that stays until the next key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub tone: Tone,
    pub text: String,
}

pub struct Context {
    /// The time since launch.
    pub now: Duration,
    pub settings: Settings,
    pub rules: RulesChoice,
    pub theme: Theme,
    /// The player's own rules and themes, once they have been read.
    pub own_rules: Vec<RulesChoice>,
    pub own_themes: Vec<Theme>,
    pub archive: Option<Archive>,
    pub notice: Option<Notice>,
    pub popup: Option<Popup>,
    /// Whether the last attempt to save failed.
    pub is_unsaved: bool,
    /// Why the last thing asked for could not be done.
    pub failure: Option<String>,
    /// The prompt whose text is being handled.
    pub(super) submitted: Option<Prompt>,
    pub(super) effects: Vec<Effect>,
    pub(super) factory: GameFactory,
    launched: Timestamp,
    tickets: u64,
}

impl Context {
    pub(super) fn new(
        Launch {
            settings,
            rules,
            theme,
            factory,
            time,
            warning,
        }: Launch,
    ) -> Self {
        Self {
            now: Duration::ZERO,
            settings,
            rules,
            theme,
            own_rules: Vec::new(),
            own_themes: Vec::new(),
            archive: None,
            notice: warning.map(|text| Notice {
                tone: Tone::Warning,
                text: strip_controls(&text),
            }),
            popup: None,
            is_unsaved: false,
            failure: None,
            submitted: None,
            effects: Vec::new(),
            factory,
            launched: time,
            tickets: 0,
        }
    }

    pub fn time(&self) -> Timestamp {
        Timestamp(self.launched.0 + self.now)
    }

    pub fn has_error(&self) -> bool {
        self.notice
            .as_ref()
            .is_some_and(|notice| notice.tone == Tone::Error)
    }

    pub(super) fn rules(&self) -> &Rules {
        &self.rules.rules
    }

    pub(super) fn emit(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    /// Starts background work, and gives the ticket that its answer will carry.
    pub(super) fn request(&mut self, effect: impl FnOnce(JobId) -> Effect) -> JobId {
        self.tickets += 1;
        self.emit(effect(JobId(self.tickets)));
        JobId(self.tickets)
    }

    pub(super) fn tell(&mut self, message: impl Display) {
        self.notify(Tone::Info, message);
    }

    pub(super) fn refuse(&mut self, reason: impl Display) {
        self.notify(Tone::Error, reason);
    }

    fn notify(&mut self, tone: Tone, message: impl Display) {
        let message = strip_controls(&message.to_string());
        // A file's name must keep its case.
        let is_path = message
            .split(' ')
            .next()
            .is_some_and(|word| word.contains(['.', '/', '\\']));
        self.notice = Some(Notice {
            tone,
            text: if is_path { message } else { sentence(message) },
        });
    }

    pub(super) fn remember(&mut self, key: &str, value: Value) {
        self.emit(Effect::ChangeSetting(Change {
            table: None,
            key: key.into(),
            value,
        }));
    }

    /// Takes in the events that concern no screen in particular, and hands back the others.
    pub(super) fn absorb(&mut self, event: Event) -> Option<Event> {
        match event {
            Event::Archive(archive) => {
                let known = self.archive.as_ref().map_or(&[][..], |old| &old.problems);
                if let Some(problem) = archive
                    .problems
                    .iter()
                    .find(|problem| !known.contains(problem))
                {
                    self.notify(Tone::Warning, problem);
                }
                self.archive = Some(archive);
            }
            Event::Catalogue(rules, themes) => (self.own_rules, self.own_themes) = (rules, themes),
            Event::Saved(result) => {
                if let (Err(reason), false) = (&result, self.is_unsaved) {
                    self.notify(
                        Tone::Warning,
                        format!("this game is not being saved: {reason}"),
                    );
                }
                self.is_unsaved = result.is_err();
            }
            Event::Warning(warning) => self.notify(Tone::Warning, warning),
            Event::Failed(ref reason) => {
                self.refuse(reason);
                self.failure = Some(strip_controls(reason));
                return Some(event);
            }
            event => return Some(event),
        }
        None
    }
}
