//! The events that wait for one visitor. Posting never waits, and the list cannot grow for ever.

use crate::app::{Action, Event};
use parking_lot::Mutex;
use std::mem::discriminant;
use std::time::Instant;

/// Past this many events, messages are dropped.
const MAX_EVENTS: usize = 64;

/// Why the server has ended a visit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Dismissal {
    /// Its front end has ended by itself, and may have an error of its own to tell.
    #[error("the visit is over")]
    Finished,
    #[error("the connection has closed")]
    Disconnected,
    #[error("you have come in from somewhere else, and the game goes on there")]
    Replaced,
    #[error("nothing was typed for a long time, so the visit is over; your games are kept")]
    Idle,
    #[error("that is more input than anyone can type, so the visit is over; your games are kept")]
    Flooding,
    #[error("the server is stopping; your games are kept, and no clock runs until you are back")]
    Stopping,
    #[error("this account is banned from this server")]
    Banned,
    #[error("the key that you came with has been removed")]
    KeyRemoved,
    #[error("your account is deleted")]
    Deleted,
}

pub struct Mailbox {
    contents: Mutex<Undelivered>,
    /// Must not wait.
    wake: Box<dyn Fn() + Send + Sync>,
}

struct Undelivered {
    events: Vec<Event>,
    dismissal: Option<Dismissal>,
    last_input: Instant,
}

impl Mailbox {
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        let contents = Undelivered {
            events: Vec::new(),
            dismissal: None,
            last_input: Instant::now(),
        };
        Self {
            contents: Mutex::new(contents),
            wake: Box::new(wake),
        }
    }

    /// Nothing is delivered after a dismissal.
    pub fn post(&self, event: Event) {
        let mut contents = self.contents.lock();
        if contents.dismissal.is_some() {
            return;
        }
        let events = &mut contents.events;
        match event {
            // Each of these tells the whole state, so only the latest matters.
            Event::Peer(..) | Event::Visitor(_) | Event::Bulletin(_) | Event::Visibility { .. } => {
                events.retain(|earlier| discriminant(earlier) != discriminant(&event));
            }
            Event::Info(_) if events.len() >= MAX_EVENTS => return,
            _ => {}
        }
        events.push(event);
        let is_first = events.len() == 1;
        // A job's thread has a low priority, and may be put aside for long once it has woken the visit.
        drop(contents);
        if is_first {
            (self.wake)();
        }
    }

    pub fn is_empty(&self) -> bool {
        self.contents.lock().events.is_empty()
    }

    pub fn take(&self) -> Vec<Event> {
        std::mem::take(&mut self.contents.lock().events)
    }

    /// So that it does not bring the visitor back to a table that they have left.
    pub fn drop_news_of(&self, game_id: &str) {
        self.contents
            .lock()
            .events
            .retain(|event| !matches!(event, Event::Peer(game, _) if game.id == game_id));
    }

    /// The first reason stands.
    pub fn dismiss(&self, reason: Dismissal) {
        let mut contents = self.contents.lock();
        contents.dismissal.get_or_insert(reason);
        contents.events = vec![Event::Input(Action::Exit)];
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
