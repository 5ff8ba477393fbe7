//! The events that wait for one visitor. Posting never waits, and the list cannot grow for ever.

use crate::app::{Action, Event};
use crate::club::{Notice, Refusal};
use crate::language::say;
use parking_lot::Mutex;
use std::mem::discriminant;
use std::time::Instant;

/// Past this many events, messages are dropped.
const MAX_EVENTS: usize = 64;

/// Why the server has ended a visit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Dismissal {
    /// Its front end has ended by itself, and may have an error of its own to tell.
    #[error("{}", say!("refusal-visit-finished"))]
    Finished,
    #[error("{}", say!("refusal-visit-disconnected"))]
    Disconnected,
    #[error("{}", say!("refusal-visit-replaced"))]
    Replaced,
    #[error("{}", say!("refusal-visit-idle"))]
    Idle,
    #[error("{}", say!("refusal-visit-flooding"))]
    Flooding,
    #[error("{}", say!("refusal-visit-stopping"))]
    Stopping,
    #[error("{}", say!("refusal-visit-banned"))]
    Banned,
    #[error("{}", say!("refusal-visit-key-removed"))]
    KeyRemoved,
    #[error("{}", say!("refusal-visit-deleted"))]
    Deleted,
}

/// The hall runs on anyone's thread, so what it tells a visitor is worded only when they take it.
pub(super) enum Letter {
    Event(Event),
    Notice(Notice),
    /// Something that the visitor asked for earlier cannot be done.
    Refusal(Refusal),
}

impl Letter {
    fn into_event(self) -> Event {
        match self {
            Self::Event(event) => event,
            Self::Notice(notice) => Event::Info(notice.to_string()),
            Self::Refusal(refusal) => Event::Failed(refusal.to_string()),
        }
    }
}

pub struct Mailbox {
    contents: Mutex<Undelivered>,
    /// Wakes the visitor's thread. It must not block.
    wake: Box<dyn Fn() + Send + Sync>,
}

struct Undelivered {
    letters: Vec<Letter>,
    dismissal: Option<Dismissal>,
    last_input: Instant,
}

impl Mailbox {
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        let contents = Undelivered {
            letters: Vec::new(),
            dismissal: None,
            last_input: Instant::now(),
        };
        Self {
            contents: Mutex::new(contents),
            wake: Box::new(wake),
        }
    }

    pub fn post(&self, event: Event) {
        self.deliver(Letter::Event(event));
    }

    /// Nothing is delivered after a dismissal.
    pub(super) fn deliver(&self, letter: Letter) {
        let mut contents = self.contents.lock();
        if contents.dismissal.is_some() {
            return;
        }
        let letters = &mut contents.letters;
        match &letter {
            // Each of these tells the whole state, so only the latest matters.
            Letter::Event(
                event @ (Event::Peer(..)
                | Event::Visitor(_)
                | Event::Bulletin(_)
                | Event::Visibility { .. }),
            ) => {
                let kind = discriminant(event);
                letters.retain(|it| !matches!(it, Letter::Event(old) if discriminant(old) == kind));
            }
            Letter::Event(Event::Info(_)) | Letter::Notice(_) if letters.len() >= MAX_EVENTS => {
                return;
            }
            _ => {}
        }
        letters.push(letter);
        let is_first = letters.len() == 1;
        // A job's thread has a low priority, and may be put aside for long once it has woken the visit.
        drop(contents);
        if is_first {
            (self.wake)();
        }
    }

    pub fn is_empty(&self) -> bool {
        self.contents.lock().letters.is_empty()
    }

    /// Notices and refusals come in the language of the thread that takes them.
    pub fn take(&self) -> Vec<Event> {
        let letters = std::mem::take(&mut self.contents.lock().letters);
        letters.into_iter().map(Letter::into_event).collect()
    }

    /// Drops the waiting news of a game, so that it cannot bring the visitor back to a table that they
    /// have left.
    pub fn drop_news_of(&self, game_id: &str) {
        self.contents
            .lock()
            .letters
            .retain(|it| !matches!(it, Letter::Event(Event::Peer(game, _)) if game.id == game_id));
    }

    /// Ends the visit. If it is dismissed twice, the first reason stands.
    pub fn dismiss(&self, reason: Dismissal) {
        let mut contents = self.contents.lock();
        contents.dismissal.get_or_insert(reason);
        contents.letters = vec![Letter::Event(Event::Input(Action::Exit))];
        drop(contents);
        (self.wake)();
    }

    pub fn dismissal(&self) -> Option<Dismissal> {
        self.contents.lock().dismissal
    }

    pub fn note_input(&self, now: Instant) {
        self.contents.lock().last_input = now;
    }

    pub fn last_input(&self) -> Instant {
        self.contents.lock().last_input
    }
}
