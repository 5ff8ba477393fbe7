//! A browser's visit as its sockets see it. They come and go, and it stays.

use super::address::Address;
use super::messages::Hello;
use super::sender::Sender;
use super::transport::BrowserTransport;
use crate::arguments::Audience;
use crate::language::Language;
use crate::server::Server;
use crate::server::accounts::Login;
use crate::server::browser_screen::{BrowserInput, BrowserScreen};
use crate::server::hall::Mailbox;
use crate::server::limits::Pass;
use crate::server::request::Request;
use crate::server::site::path_of;
use crate::server::visit::{Attachment, Front, Keyboard, Output, Visit};
use parking_lot::Mutex;
use std::sync::Arc;

pub struct PageVisit {
    pub is_plain: bool,
    /// Such a visit has nothing to keep, and so ends with its socket.
    pub is_onlooker: bool,
    pub keyboard: Mutex<Keyboard>,
    pub mailbox: Arc<Mailbox>,
    pub transport: Arc<BrowserTransport>,
    attachment: Arc<Attachment>,
}

impl PageVisit {
    /// With the two halves that the visit's thread runs.
    pub fn new(
        server: &Arc<Server>,
        login: Login,
        request: &Request,
        hello: &Hello,
        accepted_language: Language,
        pass: Arc<Pass>,
    ) -> (Self, Visit, Front) {
        let transport = Arc::new(BrowserTransport::new(Address::parse(&hello.address)));
        let is_plain = request.options.plain;
        let (keyboard, front) = if is_plain {
            Keyboard::for_lines(false)
        } else {
            let watched = request.watched_tournament().filter(|_| request.is_onlooker);
            let joining_path = watched.map(|name| path_of(&["tournament", name]) + "?join");
            let transport = transport.clone();
            let send = move |frame: Vec<u8>| transport.send_and_wait(frame);
            Keyboard::for_page(BrowserScreen::new(send, hello.surroundings, joining_path))
        };
        let mailbox = keyboard.mailbox.clone();
        let attachment = Arc::new(Attachment::to(pass));
        let visit = Visit {
            server: server.clone(),
            login,
            attachment: attachment.clone(),
            mailbox: mailbox.clone(),
            output: Output::new(transport.clone(), false),
            audience: Audience::Browser(accepted_language),
            time_zone: hello.time_zone(),
            device: (!is_plain).then_some(hello.surroundings.device),
        };
        let page_visit = Self {
            is_plain,
            is_onlooker: request.is_onlooker,
            keyboard: Mutex::new(keyboard),
            mailbox,
            transport,
            attachment,
        };
        (page_visit, visit, front)
    }

    /// Any earlier socket is told that it has been replaced.
    pub fn attach(&self, sender: Sender, hello: &Hello, pass: Arc<Pass>) {
        self.transport.attach(sender, hello.heard, hello.language());
        let mut keyboard = self.keyboard.lock();
        keyboard.send_input(BrowserInput::Surroundings(hello.surroundings));
        keyboard.send_input(BrowserInput::Attached);
        self.attachment.set_pass(Some(pass));
        keyboard.set_shown(true);
    }

    pub fn detach(&self) {
        self.transport.detach();
        self.attachment.set_pass(None);
        self.keyboard.lock().set_shown(false);
    }
}
