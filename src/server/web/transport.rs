//! A visit's output, which goes to whichever socket the visit has now, or to none.

use super::address::Address;
use super::messages::ToPage;
use super::page::messages_of_pages;
use super::sender::{HangUp, Sender};
use super::transcript::Transcript;
use crate::app::{App, Bookmark};
use crate::language::Language;
use crate::server::hall::Dismissal;
use crate::server::names::{id_of_hash, recovery_hash};
use crate::server::visit::{RecoveryForm, Transport};
use crate::text::sentence;
use axum::extract::ws::Message;
use parking_lot::Mutex;
use std::io;

pub struct BrowserTransport {
    /// The link that the visit was opened with.
    address: Address,
    /// It is never held during a send.
    state: Mutex<State>,
}

struct State {
    page: Option<Page>,
    transcript: Transcript,
    /// `None` until the visit has an app.
    observed: Option<Observed>,
}

/// A socket, and what it has been told.
struct Page {
    sender: Sender,
    /// The number of the last text that it has.
    heard: Option<u64>,
    /// It takes input only once it has been told that it has all the text.
    has_caught_up: bool,
    language: Language,
    observed: Option<Observed>,
}

/// What a page needs to know of the app, beside what the front end writes.
#[derive(Clone, PartialEq, Eq)]
struct Observed {
    bookmark: Option<Bookmark>,
    title: &'static str,
    language: Language,
    is_at_first_destination: bool,
    name: String,
    recovery_code_id: Option<u32>,
}

impl BrowserTransport {
    pub fn new(address: Address) -> Self {
        let state = State {
            page: None,
            transcript: Transcript::new(),
            observed: None,
        };
        Self {
            address,
            state: Mutex::new(state),
        }
    }

    /// The visit's thread brings the page up to date when it next wakes.
    pub fn attach(&self, sender: Sender, heard: Option<u64>, language: Option<Language>) {
        let page = Page {
            sender,
            heard,
            has_caught_up: false,
            language: language.unwrap_or(Language::ENGLISH),
            observed: None,
        };
        if let Some(earlier) = self.state.lock().page.replace(page) {
            earlier.sender.hang_up(HangUp::Replaced);
        }
    }

    pub fn attach_first(&self, sender: Sender, language: Option<Language>) {
        let heard = self.state.lock().transcript.last_number();
        self.attach(sender, Some(heard), language);
    }

    pub fn detach(&self) {
        if let Some(page) = self.state.lock().page.take() {
            page.sender.hang_up(HangUp::Done);
        }
    }

    pub fn is_attached_to(&self, sender: &Sender) -> bool {
        self.sender().is_some_and(|it| it.is_same_socket(sender))
    }

    fn sender(&self) -> Option<Sender> {
        Some(self.state.lock().page.as_ref()?.sender.clone())
    }

    /// For the visit's thread. With no socket the message is dropped.
    pub fn send_and_wait(&self, message: impl Into<Message>) {
        if let Some(sender) = self.sender() {
            sender.send_and_wait(message.into());
        }
    }

    pub fn note_typed(&self, line: &str) {
        self.state.lock().transcript.add_typed(line.into());
    }

    /// `None` until the visit has an app.
    pub fn language(&self) -> Option<Language> {
        Some(self.state.lock().observed.as_ref()?.language)
    }

    pub fn has_an_app(&self) -> bool {
        self.state.lock().observed.is_some()
    }

    /// Whether a link leads to nothing but where the visit is already.
    pub fn is_at(&self, link: &Address) -> bool {
        let Some(observed) = self.state.lock().observed.clone() else {
            return false;
        };
        let place = Address::parse(&self.address.leading_to(observed.bookmark.as_ref()));
        let is_first_link = observed.is_at_first_destination && link.has_path_of(&self.address);
        let has_the_path = link.command().is_empty() || link.has_path_of(&place) || is_first_link;
        has_the_path && link.adds_no_flag_to(&self.address)
    }

    /// Sends the page whatever it has not been told.
    fn catch_up(&self) {
        let mut state = self.state.lock();
        let State {
            page: Some(page),
            transcript,
            observed,
        } = &mut *state
        else {
            return;
        };
        let mut messages: Vec<Message> = Vec::new();
        if let Some(observed) = observed
            .as_ref()
            .filter(|it| page.observed.as_ref() != Some(it))
        {
            let language = observed.language;
            if std::mem::replace(&mut page.language, language) != language {
                let change = ToPage::Language {
                    tag: language.tag(),
                    messages: messages_of_pages(language),
                };
                messages.push(change.into());
            }
            let told = page.observed.replace(observed.clone());
            messages.extend(self.changes(told.as_ref(), observed));
        }
        let number = transcript.last_number();
        let text = &transcript.after(page.heard.replace(number));
        if !text.is_empty() || (!transcript.is_empty() && !page.has_caught_up) {
            page.has_caught_up = true;
            messages.push(
                ToPage::Text {
                    text,
                    number: Some(number),
                }
                .into(),
            );
        }
        let sender = page.sender.clone();
        drop(state);
        for message in messages {
            sender.send_and_wait(message);
        }
    }

    fn changes(&self, old: Option<&Observed>, new: &Observed) -> Vec<Message> {
        let mut messages: Vec<Message> = Vec::new();
        let id = new.recovery_code_id;
        if old.is_none_or(|old| old.recovery_code_id != id) {
            messages.push(ToPage::CodeInUse { id }.into());
        }
        if old.is_none_or(|old| old.bookmark != new.bookmark || old.title != new.title) {
            let address = &self.address.leading_to(new.bookmark.as_ref());
            let title = new.title;
            messages.push(ToPage::Place { address, title }.into());
        }
        messages
    }
}

impl Transport for BrowserTransport {
    fn send(&self, bytes: Vec<u8>) -> io::Result<()> {
        let text = String::from_utf8_lossy(&bytes).into_owned();
        self.state.lock().transcript.add_output(text);
        self.catch_up();
        Ok(())
    }

    fn send_error(&self, bytes: Vec<u8>) -> io::Result<()> {
        let error = String::from_utf8_lossy(&bytes);
        let reason = error.trim_start_matches("battleship: ").trim_end();
        let text = &format!("{}\n", sentence(reason));
        self.send_and_wait(ToPage::Text { text, number: None });
        Ok(())
    }

    fn close(&self, _: u32, dismissal: Option<Dismissal>) -> io::Result<()> {
        let is_restarting = dismissal == Some(Dismissal::Stopping);
        self.send_and_wait(ToPage::End { is_restarting });
        Ok(())
    }

    fn recovery_form(&self) -> Option<&dyn RecoveryForm> {
        Some(self)
    }

    fn observe(&self, app: &App) {
        let visitor = app.visitor();
        self.state.lock().observed = Some(Observed {
            bookmark: app.bookmark(),
            title: app.title(),
            language: app.language(),
            is_at_first_destination: app.is_at_first_destination(),
            name: visitor.map(|it| it.name.clone()).unwrap_or_default(),
            recovery_code_id: visitor.and_then(|it| it.recovery_code_id),
        });
        self.catch_up();
    }
}

impl RecoveryForm for BrowserTransport {
    fn show(&self, code: &str, is_asked_for: bool) {
        let observed = self.state.lock().observed.clone();
        self.send_and_wait(ToPage::RecoveryCode {
            name: &observed.map(|it| it.name).unwrap_or_default(),
            code,
            is_asked_for,
            id: id_of_hash(recovery_hash(code)),
        });
    }
}
