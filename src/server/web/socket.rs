//! One WebSocket. It begins a visit or attaches to one, passes the page's input on, and never waits
//! for the visit.

use super::address::Address;
use super::door::{Admission, Decision, Door};
use super::messages::{FromPage, Hello, MAX_MESSAGE_BYTES, PageMessage, ToPage};
use super::page;
use super::page_visit::PageVisit;
use super::sender::{HangUp, Sender};
use crate::app::Event;
use crate::language::{Language, say};
use crate::runtime::detach_with;
use crate::server::Server;
use crate::server::browser_screen::BrowserInput;
use crate::server::hall::Dismissal;
use crate::server::limits::{PARTING_TIME, Pass};
use crate::server::log::Reason;
use crate::text::{sentence, strip_controls};
use anyhow::{Context, Result, bail};
use axum::extract::WebSocketUpgrade;
use axum::extract::ws::{Message, WebSocket};
use axum::response::Response;
use futures_util::StreamExt;
use futures_util::stream::SplitStream;
use std::net::IpAddr;
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::Error as SocketError;
use tokio_tungstenite::tungstenite::error::ProtocolError::ResetWithoutClosingHandshake;
use tracing::Instrument;

/// A page that has been silent for this long is sent a heartbeat, and has as long again to answer.
const HEARTBEAT_TIME: Duration = Duration::from_secs(15);
/// Input that takes this much longer than usual on its way was made while the connection was down.
const MAX_DELAY_MILLISECONDS: f64 = 1500.0;
const READ_BUFFER_BYTES: usize = 1024;

/// Why a socket is closed. It is worded once for the visitor, and again for the log.
#[derive(Debug, thiserror::Error)]
enum Fault {
    #[error("{}", say!("door-too-slow"))]
    TooSlow,
    #[error("{}", say!("door-outdated"))]
    Outdated,
    #[error("{}", say!("door-malformed-message"))]
    Malformed,
    #[error("{}", say!("door-message-too-long", count = MAX_MESSAGE_BYTES))]
    TooLong,
}

pub struct Caller {
    pub address: IpAddr,
    /// The fingerprint of the browser's token, if it sent one.
    pub fingerprint: Option<String>,
    pub pass: Arc<Pass>,
    pub accepted_language: Language,
}

struct Socket {
    incoming: SplitStream<WebSocket>,
    sender: Sender,
    /// What it is told is in this language. Its task has no thread of its own to adopt one.
    language: Language,
    opened: Instant,
    /// The least that the server's clock has been ahead of the time on a message, in milliseconds.
    least_lead: f64,
}

/// What comes of a hello.
enum Entry {
    To(Arc<PageVisit>),
    Asked,
    /// The page's visit has just ended. The page connects again, and gets a new one.
    Missed,
}

struct Received {
    message: PageMessage,
    number: u32,
    /// Whether it has come too late to be obeyed.
    is_late: bool,
}

pub fn accept(upgrade: WebSocketUpgrade, server: Arc<Server>, caller: Caller) -> Response {
    let span = tracing::info_span!("visit", from = %caller.address, by = "browser");
    upgrade
        .max_message_size(MAX_MESSAGE_BYTES)
        .max_frame_size(MAX_MESSAGE_BYTES)
        .read_buffer_size(READ_BUFFER_BYTES)
        .on_upgrade(|socket| attend(socket, server, caller).instrument(span))
}

async fn attend(socket: WebSocket, server: Arc<Server>, caller: Caller) {
    let (sink, incoming) = socket.split();
    let mut socket = Socket {
        incoming,
        sender: Sender::new(sink),
        language: caller.accepted_language,
        opened: Instant::now(),
        least_lead: f64::INFINITY,
    };
    if let Err(error) = socket.serve(&server, &caller).await {
        tracing::info!(reason = ?Reason(&error), "connection ended");
        let text = &format!("{}\n", socket.language.during(|| sentence(error)));
        let is_restarting = false;
        socket
            .sender
            .tell(ToPage::Text { text, number: None })
            .await;
        socket.sender.tell(ToPage::End { is_restarting }).await;
    }
    socket.sender.send(Message::Close(None)).await;
    // Hanging up with input unread would make the page's system throw the last words away.
    let _ = timeout(PARTING_TIME, socket.incoming.by_ref().count()).await;
}

impl Socket {
    async fn serve(&mut self, server: &Arc<Server>, caller: &Caller) -> Result<()> {
        if let Some(refusal) = caller.pass.refusal {
            bail!(refusal);
        }
        let first = timeout(server.limits.login_time, self.receive_hello()).await;
        let mut hello = first.map_err(|_| Fault::TooSlow)??;
        let visit = loop {
            let Some(greeting) = hello else {
                return Ok(());
            };
            let in_address = Address::parse(&greeting.address).language();
            self.language = greeting.language().or(in_address).unwrap_or(self.language);
            if greeting.version.as_deref() != Some(page::version()) {
                self.sender.tell(ToPage::Outdated).await;
                bail!(Fault::Outdated);
            }
            match self.let_in(server, caller, &greeting).await? {
                Entry::To(visit) => break visit,
                Entry::Missed => return Ok(()),
                // A new socket for the answer would cost two more round trips.
                Entry::Asked => {
                    let next = timeout(server.limits.login_time, self.receive_hello()).await;
                    hello = next.unwrap_or(Ok(None))?;
                }
            }
        };
        let visits = &server.page_visits;
        let sender = self.sender.clone();
        let outcome = tokio::select! {
            reason = sender.hung_up() => match reason {
                HangUp::Replaced => {
                    self.language = visit.transport.language().unwrap_or(self.language);
                    return Err(Dismissal::Replaced.into());
                }
                HangUp::Done => Ok(()),
            },
            outcome = self.pass_input_on(&visit) => outcome,
        };
        visits.detach(&visit, &sender);
        if outcome.is_err() || visit.is_onlooker {
            visit.mailbox.dismiss(Dismissal::Disconnected);
        }
        outcome
    }

    /// `None` when the page has gone.
    async fn receive_hello(&mut self) -> Result<Option<Hello>> {
        // What the page sent before it saw a question was meant for a visit that has not begun.
        while let Some(received) = self.receive().await? {
            if let PageMessage::Hello(hello) = received.message {
                return Ok(Some(hello));
            }
        }
        Ok(None)
    }

    async fn let_in(&self, server: &Arc<Server>, caller: &Caller, hello: &Hello) -> Result<Entry> {
        let door = Door {
            server,
            from: caller.address,
            fingerprint: caller.fingerprint.as_deref(),
            address: &Address::parse(&hello.address),
            hello,
            pass: &caller.pass,
        };
        let decide = || self.language.during(|| door.decide());
        Ok(match tokio::task::block_in_place(decide)? {
            Decision::Ask {
                kind,
                question,
                refusal,
            } => {
                let question = ToPage::Question {
                    kind,
                    text: &question,
                    refusal: refusal.as_deref(),
                };
                self.sender.tell(question).await;
                Entry::Asked
            }
            Decision::Admit(admission) => {
                Entry::To(self.begin_visit(server, caller, *admission, hello)?)
            }
            Decision::Attach(visit) => {
                let (sender, pass) = (self.sender.clone(), caller.pass.clone());
                match server.page_visits.attach(&visit, sender, hello, pass) {
                    true => Entry::To(visit),
                    false => Entry::Missed,
                }
            }
        })
    }

    fn begin_visit(
        &self,
        server: &Arc<Server>,
        caller: &Caller,
        admission: Admission,
        hello: &Hello,
    ) -> Result<Arc<PageVisit>> {
        let pass = caller.pass.clone();
        let (page_visit, visit, front) = PageVisit::new(
            server,
            admission.login,
            &admission.request,
            hello,
            caller.accepted_language,
            pass.clone(),
        );
        let page_visit = Arc::new(page_visit);
        if let Some(greeting) = admission.greeting {
            page_visit.mailbox.post(Event::Info(greeting));
        }
        if let (Some(keys), Some(key)) = (&server.authorized_keys, admission.member_key) {
            keys.watch(key, caller.address, &page_visit.mailbox);
        }
        let browser = caller.fingerprint.clone();
        server
            .page_visits
            .add(page_visit.clone(), browser, self.sender.clone(), hello);
        let span = tracing::Span::current();
        let ending = page_visit.clone();
        let thread = thread::Builder::new().name("page visit".into());
        let started = detach_with(thread, move || {
            let server = visit.server.clone();
            span.in_scope(|| visit.run(Ok(admission.request), front, pass));
            server.page_visits.remove(&ending);
        });
        started.inspect_err(|_| server.page_visits.remove(&page_visit))?;
        Ok(page_visit)
    }

    /// Passes the page's input to the visit, until the page closes or stops answering heartbeats.
    async fn pass_input_on(&mut self, visit: &PageVisit) -> Result<()> {
        let mut awaits_answer = false;
        loop {
            let Ok(received) = timeout(HEARTBEAT_TIME, self.receive()).await else {
                if std::mem::replace(&mut awaits_answer, true) {
                    return Ok(());
                }
                self.sender.tell(ToPage::Heartbeat).await;
                continue;
            };
            awaits_answer = false;
            let Some(received) = received? else {
                return Ok(());
            };
            if let Some(answer) = obey(received, visit)? {
                self.sender.tell(answer).await;
            }
        }
    }

    /// `None` when the page has gone.
    async fn receive(&mut self) -> Result<Option<Received>> {
        let text = loop {
            match self.incoming.next().await {
                None | Some(Ok(Message::Close(_))) => return Ok(None),
                Some(Ok(Message::Ping(_) | Message::Pong(_))) => {}
                Some(Ok(Message::Text(text))) => break text,
                Some(Ok(Message::Binary(_))) => bail!(Fault::Malformed),
                Some(Err(error)) => match error.into_inner().downcast_ref() {
                    Some(SocketError::Capacity(_)) => bail!(Fault::TooLong),
                    Some(
                        SocketError::Io(_) | SocketError::Protocol(ResetWithoutClosingHandshake),
                    ) => return Ok(None),
                    _ => bail!(Fault::Malformed),
                },
            }
        };
        let FromPage {
            at,
            number,
            message,
        } = serde_json::from_str(&text).ok().context(Fault::Malformed)?;
        let lead = self.opened.elapsed().as_secs_f64() * 1000.0 - at;
        // The page's clock may have been put back, so a `Clock` answer starts the measure again. All
        // the input that was held up has come before it.
        self.least_lead = match message {
            PageMessage::Clock => lead,
            _ => self.least_lead.min(lead),
        };
        Ok(Some(Received {
            message,
            number,
            is_late: lead - self.least_lead > MAX_DELAY_MILLISECONDS,
        }))
    }
}

/// Gives the answer, if the message has one.
fn obey(received: Received, visit: &PageVisit) -> Result<Option<ToPage<'static>>> {
    let mut keyboard = visit.keyboard.lock();
    match received.message {
        PageMessage::Hello(_) => bail!("a connection has only one hello"),
        PageMessage::Alive | PageMessage::Clock => {}
        PageMessage::Ping => return Ok(Some(ToPage::Heartbeat)),
        PageMessage::Surroundings(new) => keyboard.send_input(BrowserInput::Surroundings(new)),
        PageMessage::Rows { first } => keyboard.send_input(BrowserInput::RowsFrom(first)),
        PageMessage::Visibility { is_shown } => keyboard.set_shown(is_shown),
        _ if received.is_late => return Ok(Some(ToPage::TooLate)),
        PageMessage::Player(input) => {
            keyboard.send_input(BrowserInput::Player(received.number, input))
        }
        PageMessage::Line { .. } if !visit.is_plain => {}
        PageMessage::Line { text } => {
            let line = strip_controls(&text);
            visit.transport.note_typed(&line);
            keyboard.send_line(&line);
        }
    }
    Ok(None)
}
