//! Stands for a page and for the thread of its visit. The door, the visit and the app are the real ones.

use crate::app::{Action, App, Edit, Event, Target};
use crate::language::Language;
use crate::preferences::Command;
use crate::runtime::{Driver, Wake};
use crate::server::Server;
use crate::server::browser_screen::BrowserInput;
use crate::server::hall::VisitorKind;
use crate::server::visit::Front;
use crate::server::web::address::Address;
use crate::server::web::door::{Decision, Door};
use crate::server::web::messages::Hello;
use crate::server::web::page_visit::PageVisit;
use crate::server::web::sender::Sender;
use crate::testing::rows_in_front;
use crate::ui::{self, Capabilities, ColourDepth};
use axum::extract::ws::Message;
use parking_lot::Mutex;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use std::sync::Arc;
use std::time::Duration;

pub struct Browser {
    name: &'static str,
    tab: u32,
    /// The address that the page would come back to.
    place: Arc<Mutex<String>>,
    socket: Option<Sender>,
    visit: Option<RunningVisit>,
}

struct RunningVisit {
    page_visit: Arc<PageVisit>,
    driver: Driver<BrowserInput>,
}

impl Browser {
    pub fn new(name: &'static str) -> Self {
        Self {
            name,
            tab: 0,
            place: Arc::default(),
            socket: None,
            visit: None,
        }
    }

    pub fn has_a_visit(&self) -> bool {
        self.visit.is_some()
    }

    pub fn open_in_a_new_tab(&mut self, server: &Arc<Server>, link: &str) {
        let separator = if link.contains('?') { '&' } else { '?' };
        self.tab += 1;
        *self.place.lock() = format!("{link}{separator}no-animation&name={}", self.name);
        self.connect(server, false);
    }

    pub fn lose_connection(&mut self, server: &Server) {
        if let (Some(socket), Some(visit)) = (self.socket.take(), &self.visit) {
            server.page_visits.detach(&visit.page_visit, &socket);
        }
    }

    pub fn reconnect(&mut self, server: &Arc<Server>) {
        self.connect(server, true);
    }

    fn connect(&mut self, server: &Arc<Server>, is_returning: bool) {
        let hello = Hello {
            address: self.place.lock().clone(),
            tab: Some(format!("{} {}", self.name, self.tab)),
            is_returning,
            ..Hello::default()
        };
        let from = [127, 0, 0, 1].into();
        let pass = Arc::new(server.gate.admit(from).unwrap());
        let door = Door {
            server,
            from,
            fingerprint: Some(self.name),
            address: &Address::parse(&hello.address),
            hello: &hello,
            pass: &pass,
        };
        let socket = self.new_socket();
        match door.decide().unwrap() {
            Decision::Ask { question, .. } => panic!("{} is asked: {question}", self.name),
            Decision::Attach(visit) => {
                assert!(server.page_visits.attach(&visit, socket, &hello, pass))
            }
            Decision::Admit(admission) => {
                let (page_visit, visit, front) = PageVisit::new(
                    server,
                    admission.login,
                    &admission.request,
                    &hello,
                    Language::ENGLISH,
                    pass.clone(),
                );
                let request = admission.request;
                let Front::Page { queue, .. } = front else {
                    unreachable!()
                };
                let page_visit = Arc::new(page_visit);
                let browser = Some(self.name.into());
                server
                    .page_visits
                    .add(page_visit.clone(), browser, socket, &hello);
                let options = &request.options;
                let opening = visit.answer_or_open(request.task, options, &pass).unwrap();
                let driver =
                    visit.driver(opening.unwrap(), options, VisitorKind::Person, pass, queue);
                self.end_visit(server);
                self.visit = Some(RunningVisit {
                    page_visit,
                    driver: driver.unwrap(),
                });
            }
        }
    }

    fn new_socket(&mut self) -> Sender {
        let note_place = |place: Arc<Mutex<String>>, message: Message| async move {
            let message: serde_json::Value = serde_json::from_str(message.to_text()?).unwrap();
            if message["type"] == "place" {
                *place.lock() = message["address"].as_str().unwrap().into();
            }
            Ok(place)
        };
        let sink = futures_util::sink::unfold(self.place.clone(), note_place);
        self.socket.insert(Sender::new(sink)).clone()
    }

    pub fn end_visit(&mut self, server: &Server) {
        if let Some(visit) = self.visit.take() {
            server.page_visits.remove(&visit.page_visit);
        }
    }

    /// Handles all that waits for the visit. Gives whether there was anything.
    pub fn catch_up(&mut self, server: &Server) -> bool {
        let Some(RunningVisit { driver, .. }) = &mut self.visit else {
            return false;
        };
        let mut has_worked = false;
        while let Some(wake) = driver.wait(Some(Duration::ZERO)) {
            has_worked = true;
            if let Wake::BackgroundEvent(arrival) = wake {
                driver.receive(arrival);
            }
        }
        if driver.is_closed() {
            self.end_visit(server);
        }
        has_worked
    }

    pub fn app(&self) -> &App {
        self.visit.as_ref().unwrap().driver.app()
    }

    fn dispatch(&mut self, event: Event) {
        self.visit.as_mut().unwrap().driver.dispatch(event);
    }

    pub fn act(&mut self, action: Action) {
        self.dispatch(Event::Input(action));
    }

    /// Opens a prompt with the command, and answers it.
    pub fn enter(&mut self, command: Command, text: &str) {
        self.act(Action::Command(command));
        self.act(Action::Edit(Edit::Insert(text.into())));
        self.act(Action::Command(Command::Confirm));
    }

    /// Chooses a row of the dialog if there is one, and otherwise of the page.
    pub fn choose(&mut self, label: &str) {
        let row = rows_in_front(self.app())
            .into_iter()
            .find(|row| row.label == label);
        let row = row.unwrap_or_else(|| panic!("{label} is not on\n{}", self.screen()));
        self.act(Action::Click(Target::Row(row.id)));
    }

    /// What a browser shows beside a notice, where a terminal has room for only one of them.
    pub fn message(&self) -> String {
        let page = self.visit.as_ref().and_then(|it| it.driver.app().page());
        let message = page.and_then(|page| page.message);
        message.map(|text| text.full).unwrap_or_default()
    }

    /// The screen, with the minutes and seconds of any clock left out, as a disturbance takes time.
    pub fn screen(&self) -> String {
        let Some(visit) = &self.visit else {
            return String::new();
        };
        let capabilities = Capabilities {
            colours: ColourDepth::Mono,
            has_unicode: true,
        };
        let mut buffer = Buffer::empty(Rect::new(0, 0, 80, 24));
        ui::draw(visit.driver.app(), capabilities, &mut buffer);
        let mut cells: Vec<&str> = buffer.content.iter().map(|cell| cell.symbol()).collect();
        for start in 0..cells.len() - 3 {
            let is_digit = |offset: usize| cells[start + offset].parse::<u8>().is_ok();
            if cells[start + 1] == ":" && [0, 2, 3].into_iter().all(is_digit) {
                cells[start..start + 4].fill("#");
            }
        }
        cells.chunks(80).map(|row| row.concat() + "\n").collect()
    }
}
