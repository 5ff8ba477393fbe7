//! The host's end: listens, greets every caller, and lets in the one who knows the code.

use super::address::reachable;
use super::caller::{Caller, Departure, Step};
use super::connection::Connection;
use super::connector::{Attempt, Connector, Introduction, other_version};
use super::lines::{ANY_SOURCE, LineStream};
use super::message::Message;
use super::sockets::listen;
use crate::language::say;
use crate::model::{Complaint, Invitation, Secret, Terms};
use anyhow::Result;
use mio::net::{TcpListener, TcpStream};
use mio::{Interest, Registry};
use std::io::ErrorKind;
use std::net::{IpAddr, SocketAddr};
use std::time::{Duration, Instant};

const MAX_CALLERS: usize = 32;
/// After a wrong code, no code is checked for this long. Even behind a full queue of guessers the
/// real guest waits less than the silence that would make it hang up.
const GUESS_DELAY: Duration = Duration::from_millis(300);
/// How long to wait after `accept` fails, as it does when the system is out of file descriptors.
const ACCEPT_DELAY: Duration = Duration::from_millis(100);

pub struct Listener {
    sockets: Vec<TcpListener>,
    callers: Vec<Caller>,
    next_check: Instant,
    /// When to accept again, if callers may be waiting for whom no socket will wake the link.
    next_accept: Option<Instant>,
    code: String,
    /// The guest's token, once the guest is known to have had its welcome. From then on nobody else
    /// gets in.
    token: Option<Secret>,
    /// The token of the last caller to be welcomed. If the welcome is lost, that caller has no game
    /// to come back to, and will call again with a new token.
    welcomed: Option<Secret>,
    terms: Terms,
}

impl Listener {
    pub fn open(
        bind: Option<IpAddr>,
        port: u16,
        code: &str,
        token: Option<Secret>,
        terms: &Terms,
        registry: &Registry,
    ) -> Result<Self> {
        let mut sockets: Vec<TcpListener> = Vec::new();
        for socket in listen(bind, port, "host")? {
            let mut socket = TcpListener::from_std(socket);
            registry.register(&mut socket, ANY_SOURCE, Interest::READABLE)?;
            sockets.push(socket);
        }
        Ok(Self {
            sockets,
            callers: Vec::new(),
            next_check: Instant::now(),
            next_accept: None,
            code: code.to_owned(),
            token,
            welcomed: None,
            terms: terms.clone(),
        })
    }

    pub fn port(&self) -> u16 {
        self.sockets[0]
            .local_addr()
            .map_or(0, |address| address.port())
    }

    /// The code, and the addresses at which a friend might reach this host. Finding them sends
    /// nothing.
    pub fn invitation(&self) -> Invitation {
        let bound = self
            .sockets
            .iter()
            .filter_map(|socket| socket.local_addr().ok());
        let bound: Vec<IpAddr> = bound.map(|address| address.ip()).collect();
        let with_port = |ip: IpAddr| SocketAddr::new(ip, self.port()).to_string();
        Invitation {
            addresses: reachable(&bound).into_iter().map(with_port).collect(),
            code: self.code.clone(),
        }
    }

    /// Accepts a few callers at a time, so that a flood cannot push out a caller whose hello has
    /// not been read.
    fn accept_callers(&mut self, registry: &Registry) {
        const AT_A_TIME: usize = MAX_CALLERS / 4;
        self.next_accept = None;
        for socket in 0..self.sockets.len() {
            for count in 1..=AT_A_TIME {
                match self.sockets[socket].accept() {
                    Ok((stream, address)) => self.greet(stream, address.ip(), registry),
                    Err(error) if error.kind() == ErrorKind::WouldBlock => break,
                    Err(_) => {
                        self.next_accept = Some(Instant::now() + ACCEPT_DELAY);
                        break;
                    }
                }
                if count == AT_A_TIME {
                    self.next_accept = Some(Instant::now());
                }
            }
        }
    }

    fn greet(&mut self, stream: TcpStream, address: IpAddr, registry: &Registry) {
        let Ok(lines) = LineStream::new(stream, registry) else {
            return;
        };
        if self.callers.len() >= MAX_CALLERS {
            self.evict_a_caller();
        }
        self.callers.push(Caller::greet(lines, address, &self.code));
    }

    /// Drops a caller from the address that has the most: the oldest that has not said hello, or
    /// else the oldest.
    fn evict_a_caller(&mut self) {
        let rank = |&index: &usize| {
            let caller = &self.callers[index];
            let alike = self
                .callers
                .iter()
                .filter(|other| other.address == caller.address);
            (alike.count(), !caller.has_said_hello())
        };
        if let Some(evicted) = (0..self.callers.len()).rev().max_by_key(rank) {
            self.callers.remove(evicted);
        }
    }

    /// Reads from every caller. If one has gone for a reason that the player should know, gives
    /// that reason.
    fn read_callers(&mut self) -> Option<String> {
        let mut trouble: Option<String> = None;
        for caller in std::mem::take(&mut self.callers) {
            match caller.read() {
                Ok(caller) => self.callers.push(caller),
                Err(Departure::Silent) => trouble = Some(say!("network-silent-caller").into()),
                Err(Departure::OtherVersion(version)) => trouble = Some(other_version(version)),
                Err(Departure::Broken) => {}
            }
        }
        trouble
    }

    fn check_next_caller(&mut self) -> Option<Attempt> {
        if Instant::now() < self.next_check {
            return None;
        }
        let waiting = self.callers.iter().position(Caller::has_said_hello)?;
        let caller = self.callers.remove(waiting);
        let attempt = self.admit(caller);
        if attempt.is_none() {
            self.next_check = Instant::now() + GUESS_DELAY;
        }
        attempt
    }

    fn admit(&mut self, caller: Caller) -> Option<Attempt> {
        let mut lines = caller.lines;
        let Step::SaidHello(mut handshake, encrypted) = caller.step else {
            return None;
        };
        let Ok(hello) = handshake.decrypt(&encrypted) else {
            lines.send(&handshake.refusal_of(&encrypted));
            lines.close();
            return None;
        };
        let introduction = self.read_hello(&hello);
        let answer = match &introduction {
            Ok(_) => Message::Welcome {
                name: self.terms.name.clone(),
                rules: (&self.terms.rules).into(),
                odds: self.terms.odds_allowed,
            },
            Err(reason) => Message::Error {
                reason: reason.clone(),
            },
        };
        lines.send(&handshake.encrypt(&answer.encode()).ok()?);
        let introduction = introduction.ok()?;
        self.welcomed = Some(introduction.token);
        let connection = Connection::new(lines, handshake.finish().ok()?);
        Some(Attempt::Met(connection, introduction))
    }

    fn read_hello(&self, hello: &[u8]) -> Result<Introduction, String> {
        match Message::decode(hello).map_err(|error| error.to_string())? {
            Message::Hello { token, .. } if self.token.is_some_and(|own| own != token) => {
                Err(Complaint::SeatTaken.written())
            }
            Message::Hello { token, name } => Ok(Introduction {
                name,
                token,
                rules: None,
                odds_allowed: self.terms.odds_allowed,
            }),
            _ => Err(Complaint::NoHello.written()),
        }
    }
}

impl Connector for Listener {
    /// The host goes on listening during a game, as the guest may find the link dead and call again
    /// before the host has noticed.
    fn advance(&mut self, link: Option<&Connection>, registry: &Registry) -> Option<Attempt> {
        self.accept_callers(registry);
        let trouble = self.read_callers().filter(|_| link.is_none());
        self.check_next_caller().or(trouble.map(Attempt::Troubled))
    }

    fn deadline(&self, _: Option<&Connection>) -> Option<Instant> {
        let for_caller = |caller: &Caller| {
            if caller.has_said_hello() {
                self.next_check
            } else {
                caller.lines.expiry()
            }
        };
        self.callers
            .iter()
            .map(for_caller)
            .chain(self.next_accept)
            .min()
    }

    fn confirm(&mut self) {
        self.token = self.welcomed;
    }
}
