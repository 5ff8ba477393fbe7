//! A browser's visit as its sockets see it. They come and go, and it stays.

use super::address::Address;
use super::messages::Hello;
use super::painter::BrowserPainter;
use super::sender::Sender;
use super::transport::BrowserTransport;
use crate::server::Server;
use crate::server::accounts::Login;
use crate::server::hall::Mailbox;
use crate::server::limits::Pass;
use crate::server::visit::{Attachment, Display, Front, Keyboard, Output, Visit};
use parking_lot::Mutex;
use std::sync::Arc;

pub struct PageVisit {
    pub is_plain: bool,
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
        is_plain: bool,
        hello: &Hello,
        pass: Arc<Pass>,
    ) -> (Self, Visit, Front) {
        let transport = Arc::new(BrowserTransport::new(Address::parse(&hello.address)));
        let (keyboard, front) = if is_plain {
            Keyboard::for_lines(false)
        } else {
            let painter = Box::new(BrowserPainter::new(transport.clone()));
            Keyboard::for_screen(hello.columns, hello.rows, Display::Page(painter))
        };
        let mailbox = keyboard.mailbox.clone();
        let attachment = Arc::new(Attachment::to(pass));
        let visit = Visit {
            server: server.clone(),
            login,
            attachment: attachment.clone(),
            mailbox: mailbox.clone(),
            output: Output::new(transport.clone(), false),
            time_zone: hello.time_zone(),
        };
        let page_visit = Self {
            is_plain,
            keyboard: Mutex::new(keyboard),
            mailbox,
            transport,
            attachment,
        };
        (page_visit, visit, front)
    }

    /// Any earlier socket is told that it has been replaced. The resize has the whole screen drawn.
    pub fn attach(&self, sender: Sender, hello: &Hello, pass: Arc<Pass>) {
        self.transport.attach(sender, hello.heard);
        let mut keyboard = self.keyboard.lock();
        keyboard.resize(hello.columns, hello.rows);
        self.attachment.set_pass(Some(pass));
        keyboard.set_shown(true);
    }

    pub fn detach(&self) {
        self.transport.detach();
        self.attachment.set_pass(None);
        self.keyboard.lock().set_shown(false);
    }
}
