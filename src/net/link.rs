//! The thread that keeps a connection to the peer, across as many drops as it takes.

use super::Introduction;
use super::connection::{Connection, ReceiveError};
use super::connector::{Attempt, Connector};
use super::dialer::Dialer;
use super::listener::Listener;
use super::message::{MAX_TEXT_CHARS, Message};
use crate::game::Rules;
use crate::model::{Invitation, Seat, Secret};
use crate::text::strip_and_shorten;
use anyhow::Result;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

/// The standard library cannot wait on a socket and a channel at once, so the thread looks at the
/// socket between waits: often just after a message, and less often as things go quiet.
const BUSY_POLL: Duration = Duration::from_micros(500);
const QUIET_POLL: Duration = Duration::from_millis(50);
/// How long closing waits for the thread. Only a guest in the middle of dialling takes longer.
const CLOSING: Duration = Duration::from_millis(300);

#[derive(Debug)]
pub enum LinkEvent {
    /// A connection is up. Its number goes with each message sent, so that a message meant for an
    /// earlier connection cannot overtake the ones being sent again.
    Connected(u64, Introduction),
    Received(Message),
    Dropped,
    /// The link has stopped for good.
    Failed(String),
}

enum LinkCommand {
    Send(u64, Message),
    Close(Message),
}

pub struct Link {
    orders: Sender<LinkCommand>,
    /// Disconnects when the thread has ended and its port is free.
    ended: Receiver<()>,
    /// The seat with the port that was really bound.
    pub seat: Seat,
    pub invitation: Option<Invitation>,
}

impl Link {
    /// `token` is that of a game already begun. `report` is called on the link's thread.
    pub fn open(
        seat: &Seat,
        code: &str,
        token: Option<Secret>,
        (name, rules, odds): (&str, &Rules, bool),
        report: impl Fn(LinkEvent) + Send + 'static,
    ) -> Result<Self> {
        let (connector, seat, invitation): (Box<dyn Connector>, Seat, Option<Invitation>) =
            match *seat {
                Seat::Host { bind, port } => {
                    let mut listener =
                        Listener::open(bind, port, code.into(), name.into(), rules.into(), odds)?;
                    listener.token = token;
                    let port = listener.port();
                    let addresses = listener.addresses();
                    (
                        Box::new(listener),
                        Seat::Host { bind, port },
                        Some(Invitation {
                            addresses,
                            code: code.into(),
                        }),
                    )
                }
                Seat::Guest { ref address } => {
                    let own_token = token.unwrap_or_else(|| Secret(rand::random()));
                    (
                        Box::new(Dialer::new(
                            address.clone(),
                            code.into(),
                            own_token,
                            name.into(),
                            token.is_some(),
                        )),
                        seat.clone(),
                        None,
                    )
                }
            };
        let (orders, ordered) = mpsc::channel();
        let (running, ended) = mpsc::channel();
        std::thread::Builder::new().spawn(move || {
            if let Err(reason) = run(connector, &ordered, &report) {
                report(LinkEvent::Failed(reason));
            }
            drop(running);
        })?;
        Ok(Self {
            orders,
            ended,
            seat,
            invitation,
        })
    }

    pub fn send(&self, connection: u64, message: Message) {
        let _ = self.orders.send(LinkCommand::Send(connection, message));
    }

    /// Sends what is queued and then `farewell`, and frees the port.
    pub fn close(&self, farewell: Message) {
        let _ = self.orders.send(LinkCommand::Close(farewell));
        let _ = self.ended.recv_timeout(CLOSING);
    }
}

fn run(
    mut connector: Box<dyn Connector>,
    orders: &Receiver<LinkCommand>,
    report: &impl Fn(LinkEvent),
) -> Result<(), String> {
    let mut connection: Option<Connection> = None;
    let mut number = 0;
    let mut poll = BUSY_POLL;
    loop {
        match orders.recv_timeout(poll) {
            Ok(LinkCommand::Send(meant_for, message)) => {
                for open in connection.iter_mut().filter(|_| meant_for == number) {
                    open.send(&message);
                }
                poll = BUSY_POLL;
            }
            Ok(LinkCommand::Close(farewell)) => {
                if let Some(open) = connection {
                    open.close(&farewell);
                }
                return Ok(());
            }
            Err(RecvTimeoutError::Timeout) => poll = (poll + poll / 4).min(QUIET_POLL),
            Err(RecvTimeoutError::Disconnected) => return Ok(()),
        }
        while let Some(mut open) = connection.take() {
            open.keep_alive();
            match open.receive() {
                Ok(None) => {
                    connection = Some(open);
                    break;
                }
                Ok(Some(Message::Ping)) => connection = Some(open),
                Ok(Some(Message::Error { reason })) => {
                    return Err(format!(
                        "the other side ended the connection: {}",
                        strip_and_shorten(&reason, MAX_TEXT_CHARS)
                    ));
                }
                Ok(Some(message)) => {
                    report(LinkEvent::Received(message));
                    connection = Some(open);
                    poll = BUSY_POLL;
                }
                Err(ReceiveError::Dropped) => report(LinkEvent::Dropped),
                Err(ReceiveError::Protocol(error)) => {
                    open.close(&Message::Error {
                        reason: error.to_string(),
                    });
                    return Err(error.to_string());
                }
            }
        }
        match connector.advance(connection.is_some()) {
            Some(Attempt::Met(open, introduction)) => {
                connection = Some(open);
                number += 1;
                poll = BUSY_POLL;
                report(LinkEvent::Connected(number, introduction));
            }
            Some(Attempt::Failed(reason)) => return Err(reason),
            None => {}
        }
    }
}
