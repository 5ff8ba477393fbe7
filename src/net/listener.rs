//! The host's end: listens, challenges every caller, and lets in the one who knows the code.

use super::address::{own_addresses, reachable};
use super::connection::{ANY_SOURCE, Connection, ReceiveError};
use super::connector::{Attempt, Connector, Introduction};
use super::message::Message;
use super::proofs::{Handshake, SeatName};
use super::sockets::listen;
use crate::model::{Invitation, Secret, Terms};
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
/// The wait before accepting again, after the system has run out of something.
const ACCEPT_DELAY: Duration = Duration::from_millis(100);

struct Caller {
    connection: Connection,
    address: IpAddr,
    nonce: Secret,
    /// Its first message, while that waits to be checked.
    hello: Option<Message>,
}

pub struct Listener {
    sockets: Vec<TcpListener>,
    callers: Vec<Caller>,
    next_check: Instant,
    /// Set while callers may be waiting whom no socket will announce again.
    next_accept: Option<Instant>,
    code: String,
    /// The guest's, once it is known to have been welcomed. From then on nobody else gets in.
    token: Option<Secret>,
    /// That of the last caller to be welcomed. If the welcome is lost, that caller has no game to
    /// come back to, and will call again with a new token.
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

    /// Where a friend might reach this host, from the list of interfaces; nothing is sent.
    pub fn invitation(&self) -> Invitation {
        let bound = self
            .sockets
            .iter()
            .filter_map(|socket| socket.local_addr().ok());
        let bound: Vec<IpAddr> = bound.map(|address| address.ip()).collect();
        let with_port = |ip: IpAddr| SocketAddr::new(ip, self.port()).to_string();
        Invitation {
            addresses: reachable(&bound, &own_addresses())
                .into_iter()
                .map(with_port)
                .collect(),
            code: self.code.clone(),
        }
    }

    /// A few at a time, so that a flood cannot push out a caller whose hello has not been read.
    fn accept_callers(&mut self, registry: &Registry) {
        const AT_A_TIME: usize = MAX_CALLERS / 4;
        self.next_accept = None;
        for socket in 0..self.sockets.len() {
            for count in 1..=AT_A_TIME {
                match self.sockets[socket].accept() {
                    Ok((stream, address)) => self.challenge(stream, address.ip(), registry),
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

    fn challenge(&mut self, stream: TcpStream, address: IpAddr, registry: &Registry) {
        let Ok(mut connection) = Connection::new(stream, registry) else {
            return;
        };
        if self.callers.len() >= MAX_CALLERS {
            self.evict_a_caller();
        }
        let nonce = Secret(rand::random());
        connection.send(&Message::Challenge { nonce });
        self.callers.push(Caller {
            connection,
            address,
            nonce,
            hello: None,
        });
    }

    /// The busiest address loses its longest silent caller, or else its oldest.
    fn evict_a_caller(&mut self) {
        let rank = |&index: &usize| {
            let caller = &self.callers[index];
            let alike = self
                .callers
                .iter()
                .filter(|other| other.address == caller.address);
            (alike.count(), caller.hello.is_none())
        };
        if let Some(evicted) = (0..self.callers.len()).rev().max_by_key(rank) {
            self.callers.remove(evicted);
        }
    }

    fn check(&mut self, mut caller: Caller) -> Option<Attempt> {
        let Some(Message::Hello {
            nonce,
            proof,
            token,
            name,
        }) = caller.hello
        else {
            return None;
        };
        let handshake = Handshake {
            code: &self.code,
            host_nonce: caller.nonce,
            guest_nonce: nonce,
            token,
        };
        let refusal = if !handshake.accepts(SeatName::Guest, proof) {
            Some("that is the wrong code; copy it again from the host's screen")
        } else if self.token.is_some_and(|own| own != token) {
            Some("this game already has its guest; ask the host to start another")
        } else {
            None
        };
        if let Some(reason) = refusal {
            self.next_check = Instant::now() + GUESS_DELAY;
            refuse(caller.connection, reason);
            return None;
        }
        caller.connection.send(&Message::Welcome {
            proof: handshake.proof(SeatName::Host),
            name: self.terms.name.clone(),
            rules: (&self.terms.rules).into(),
            odds: self.terms.odds_allowed,
        });
        self.welcomed = Some(token);
        let introduction = Introduction {
            name,
            token,
            rules: None,
            odds_allowed: self.terms.odds_allowed,
        };
        Some(Attempt::Met(caller.connection, introduction))
    }
}

impl Caller {
    /// Reads all that it has sent. `None` if it has gone, or has been sent away.
    fn read(mut self) -> Option<Self> {
        let reason = loop {
            match self.connection.receive() {
                Ok(None) => return Some(self),
                Ok(hello @ Some(Message::Hello { .. })) if self.hello.is_none() => {
                    self.hello = hello
                }
                Ok(Some(_)) => break "a guest must say hello and wait".to_owned(),
                Err(ReceiveError::Protocol(error)) => break error.to_string(),
                Err(ReceiveError::Dropped) => return None,
            }
        };
        refuse(self.connection, &reason);
        None
    }
}

impl Connector for Listener {
    /// Stays open during a game: the guest may know that the link is dead before the host does.
    fn advance(&mut self, _: Option<&Connection>, registry: &Registry) -> Option<Attempt> {
        self.accept_callers(registry);
        let callers = std::mem::take(&mut self.callers);
        self.callers = callers.into_iter().filter_map(Caller::read).collect();
        let waiting = self
            .callers
            .iter()
            .position(|caller| caller.hello.is_some())?;
        if Instant::now() < self.next_check {
            return None;
        }
        let caller = self.callers.remove(waiting);
        self.check(caller)
    }

    fn deadline(&self, _: Option<&Connection>) -> Option<Instant> {
        let for_caller = |caller: &Caller| match caller.hello {
            Some(_) => self.next_check,
            None => caller.connection.expiry(),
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

fn refuse(connection: Connection, reason: &str) {
    connection.close(&Message::Error {
        reason: reason.to_owned(),
    });
}
