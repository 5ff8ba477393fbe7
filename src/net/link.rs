//! The thread that keeps a connection to the peer, across as many drops as it takes.

use super::Introduction;
use super::connection::{Connection, ReceiveError};
use super::connector::{Attempt, Connector};
use super::dialer::Dialer;
use super::lines::ANY_SOURCE;
use super::listener::Listener;
use super::message::{MAX_TEXT_CHARS, Message};
use crate::language::{Language, say};
use crate::model::{Complaint, Invitation, Seat, Secret, Terms};
use crate::text::strip_and_shorten;
use anyhow::Result;
use mio::{Events, Poll, Waker};
use std::io::ErrorKind;
use std::ops::ControlFlow;
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::time::{Duration, Instant};

/// How long closing waits for the thread. Only a guest in the middle of dialling takes longer.
const CLOSING: Duration = Duration::from_millis(300);

#[derive(Debug)]
pub enum LinkEvent {
    /// A connection is up. Its number goes with each message sent, so that a message meant for an
    /// earlier connection cannot overtake the ones being sent again.
    Connected(u64, Introduction),
    Received(Message),
    Dropped,
    /// Why there is no connection yet. The link keeps trying.
    Troubled(String),
    /// The link has stopped for good.
    Failed(String),
}

enum LinkCommand {
    Send(u64, Message),
    Close(Message),
}

pub struct Link {
    commands: Sender<LinkCommand>,
    waker: Waker,
    /// Disconnects when the thread has ended and its port is free.
    ended: Receiver<()>,
    /// This side's seat. A host's has the port that was really bound.
    pub seat: Seat,
    pub invitation: Option<Invitation>,
}

impl Link {
    /// Starts the link's thread, on which `report` is called. `token` is the only one that may take
    /// the guest's seat, if that is settled.
    pub fn open(
        seat: &Seat,
        code: &str,
        token: Option<Secret>,
        terms: &Terms,
        report: impl Fn(LinkEvent) + Send + 'static,
    ) -> Result<Self> {
        let poll = Poll::new()?;
        let waker = Waker::new(poll.registry(), ANY_SOURCE)?;
        let mut seat = seat.clone();
        let mut invitation: Option<Invitation> = None;
        let connector: Box<dyn Connector> = match &mut seat {
            Seat::Host { bind, port } => {
                let listener = Listener::open(*bind, *port, code, token, terms, poll.registry())?;
                *port = listener.port();
                invitation = Some(listener.invitation());
                Box::new(listener)
            }
            Seat::Guest { address } => Box::new(Dialer::new(address, code, token, &terms.name)),
        };
        let (commands, commanded) = mpsc::channel();
        let (running, ended) = mpsc::channel();
        let thread = LinkThread {
            poll,
            connector,
            connection: None,
            connections_made: 0,
            last_trouble: None,
        };
        let language = Language::current();
        std::thread::Builder::new().spawn(move || {
            language.adopt();
            if let Err(reason) = thread.run(&commanded, &report) {
                report(LinkEvent::Failed(reason));
            }
            drop(running);
        })?;
        Ok(Self {
            commands,
            waker,
            ended,
            seat,
            invitation,
        })
    }

    pub fn send(&self, connection: u64, message: Message) {
        self.command(LinkCommand::Send(connection, message));
    }

    /// Sends what is queued and then `farewell`, and frees the port.
    pub fn close(&self, farewell: Message) {
        self.command(LinkCommand::Close(farewell));
        let _ = self.ended.recv_timeout(CLOSING);
    }

    /// Passes a command to the thread. A failure is ignored, as a thread that has ended has already
    /// reported why.
    fn command(&self, command: LinkCommand) {
        let _ = self.commands.send(command);
        let _ = self.waker.wake();
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        self.command(LinkCommand::Close(Message::Leave));
    }
}

struct LinkThread {
    poll: Poll,
    connector: Box<dyn Connector>,
    connection: Option<Connection>,
    connections_made: u64,
    /// The trouble last reported, kept so that it is not reported again at every call.
    last_trouble: Option<String>,
}

impl LinkThread {
    /// Runs the link until it closes or fails. It sleeps until a socket is ready, a command comes,
    /// or a ping or a timeout is due.
    fn run(
        mut self,
        commands: &Receiver<LinkCommand>,
        report: &impl Fn(LinkEvent),
    ) -> Result<(), String> {
        let mut events = Events::with_capacity(64);
        while self.obey(commands).is_continue() {
            self.read(report)?;
            match self
                .connector
                .advance(self.connection.as_ref(), self.poll.registry())
            {
                Some(Attempt::Met(connection, introduction)) => {
                    self.connection = Some(connection);
                    self.connections_made += 1;
                    self.last_trouble = None;
                    report(LinkEvent::Connected(self.connections_made, introduction));
                    // Read again at once, as messages may have come with the end of the handshake.
                    continue;
                }
                Some(Attempt::Troubled(reason)) if self.last_trouble.as_ref() != Some(&reason) => {
                    self.last_trouble = Some(reason.clone());
                    report(LinkEvent::Troubled(reason));
                }
                Some(Attempt::Failed(reason)) => return Err(reason),
                Some(Attempt::Troubled(_)) | None => {}
            }
            let timeout = self
                .deadline()
                .map(|deadline| deadline.saturating_duration_since(Instant::now()));
            if let Err(error) = self.poll.poll(&mut events, timeout)
                && error.kind() != ErrorKind::Interrupted
            {
                return Err(say!("network-cannot-wait", error = error.to_string()));
            }
        }
        Ok(())
    }

    fn deadline(&self) -> Option<Instant> {
        let link = self.connection.as_ref();

        [
            link.map(Connection::deadline),
            self.connector.deadline(link),
        ]
        .into_iter()
        .flatten()
        .min()
    }

    fn obey(&mut self, commands: &Receiver<LinkCommand>) -> ControlFlow<()> {
        loop {
            match commands.try_recv() {
                Ok(LinkCommand::Send(meant_for, message)) => {
                    if let Some(connection) = &mut self.connection
                        && meant_for == self.connections_made
                    {
                        connection.send(&message);
                    }
                }
                Ok(LinkCommand::Close(farewell)) => {
                    if let Some(connection) = self.connection.take() {
                        connection.close(&farewell);
                    }
                    return ControlFlow::Break(());
                }
                Err(TryRecvError::Empty) => return ControlFlow::Continue(()),
                Err(TryRecvError::Disconnected) => return ControlFlow::Break(()),
            }
        }
    }

    /// Reports each message that has come. An error ends the link for good.
    fn read(&mut self, report: &impl Fn(LinkEvent)) -> Result<(), String> {
        let Some(mut connection) = self.connection.take() else {
            return Ok(());
        };
        connection.keep_alive();
        loop {
            match connection.receive() {
                Ok(None) => {
                    self.connection = Some(connection);
                    return Ok(());
                }
                Ok(Some(Message::Error { reason })) => {
                    let reason = strip_and_shorten(&reason, MAX_TEXT_CHARS);
                    return Err(say!(
                        "network-ended-by-peer",
                        reason = Complaint::reworded(&reason)
                    ));
                }
                Ok(Some(message)) => {
                    self.connector.confirm();
                    if message != Message::Ping {
                        report(LinkEvent::Received(message));
                    }
                }
                Err(ReceiveError::Dropped) => {
                    report(LinkEvent::Dropped);
                    return Ok(());
                }
                Err(ReceiveError::Protocol(error)) => {
                    connection.close(&Message::Error {
                        reason: error.to_string(),
                    });
                    return Err(Complaint::reworded(&error.to_string()));
                }
            }
        }
    }
}
