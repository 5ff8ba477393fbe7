//! The host's end: listens, challenges every caller, and lets in the one who knows the code.

use super::connection::{Connection, ReceiveError};
use super::connector::{Attempt, Connector, Introduction};
use super::message::Message;
use super::proofs::{Handshake, SeatName};
use crate::game::RulesSetup;
use crate::model::Secret;
use anyhow::{Result, anyhow};
use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener};
use std::time::{Duration, Instant};

const MAX_CALLERS: usize = 32;
/// After a wrong code, no code is checked for this long. Even behind a full queue of guessers the
/// real guest waits less than the silence that would make it hang up.
const GUESS_DELAY: Duration = Duration::from_millis(300);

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
    pub code: String,
    /// Set by the first guest; from then on nobody else gets in.
    pub token: Option<Secret>,
    name: String,
    rules: RulesSetup,
    odds: bool,
}

impl Listener {
    pub fn open(
        bind: Option<IpAddr>,
        port: u16,
        code: String,
        name: String,
        rules: RulesSetup,
        odds: bool,
    ) -> Result<Self> {
        let sockets = listen(bind, port).map_err(|error| match error.kind() {
            ErrorKind::AddrInUse => anyhow!(
                "port {port} is in use; close what is using it, \
                 or run battleship host --port 0 for a free one"
            ),
            ErrorKind::AddrNotAvailable => anyhow!(
                "this machine does not have that address; \
                 leave out --bind to listen on all that it has"
            ),
            _ => anyhow!("cannot listen on port {port} ({error}); try battleship host --port 0"),
        })?;
        Ok(Self {
            sockets,
            callers: Vec::new(),
            next_check: Instant::now(),
            code,
            token: None,
            name,
            rules,
            odds,
        })
    }

    pub fn port(&self) -> u16 {
        self.sockets[0]
            .local_addr()
            .map_or(0, |address| address.port())
    }

    /// Where a friend might reach this listener, from the list of interfaces; nothing is sent.
    pub fn addresses(&self) -> Vec<String> {
        let bound: Vec<IpAddr> = self
            .sockets
            .iter()
            .filter_map(|socket| Some(socket.local_addr().ok()?.ip()))
            .collect();
        let mut addresses: Vec<IpAddr> = bound
            .iter()
            .copied()
            .filter(|ip| !ip.is_unspecified())
            .collect();
        if addresses.is_empty() {
            let interfaces = if_addrs::get_if_addrs()
                .unwrap_or_default()
                .into_iter()
                .filter(|interface| !interface.is_link_local());
            addresses.extend(
                interfaces
                    .map(|interface| interface.ip())
                    .filter(|ip| ip.is_ipv4() || bound.iter().any(IpAddr::is_ipv6)),
            );
            addresses.retain(|ip| !ip.is_loopback());
            addresses.sort_by_key(IpAddr::is_ipv6);
            addresses.push(Ipv4Addr::LOCALHOST.into());
        }
        addresses
            .into_iter()
            .map(|ip| SocketAddr::new(ip, self.port()).to_string())
            .collect()
    }

    fn accept_callers(&mut self) {
        let arrivals = self
            .sockets
            .iter()
            .flat_map(|socket| std::iter::from_fn(|| socket.accept().ok()).take(MAX_CALLERS / 4));
        for (stream, address) in arrivals {
            let Ok(mut connection) = Connection::new(stream) else {
                continue;
            };
            if self.callers.len() >= MAX_CALLERS {
                // The busiest address loses a caller: its longest silent one, or else its oldest.
                let crowd = |caller: &Caller| {
                    self.callers
                        .iter()
                        .filter(|other| other.address == caller.address)
                        .count()
                };
                let rank = |&index: &usize| {
                    (
                        crowd(&self.callers[index]),
                        self.callers[index].hello.is_none(),
                    )
                };
                let evicted = (0..self.callers.len()).rev().max_by_key(rank).unwrap_or(0);
                self.callers.remove(evicted);
            }
            let nonce = Secret(rand::random());
            connection.send(&Message::Challenge { nonce });
            self.callers.push(Caller {
                connection,
                address: address.ip(),
                nonce,
                hello: None,
            });
        }
    }

    fn read_callers(&mut self) {
        for mut caller in std::mem::take(&mut self.callers) {
            match caller.connection.receive() {
                Ok(None) => self.callers.push(caller),
                Ok(hello @ Some(Message::Hello { .. })) if caller.hello.is_none() => {
                    self.callers.push(Caller { hello, ..caller })
                }
                Ok(Some(_)) => refuse(caller.connection, "a guest must say hello and wait"),
                Err(ReceiveError::Protocol(error)) => refuse(caller.connection, &error.to_string()),
                Err(ReceiveError::Dropped) => {}
            }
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
            "that is the wrong code; copy it again from the host's screen"
        } else if *self.token.get_or_insert(token) != token {
            "this game already has its guest; ask the host to start another"
        } else {
            let proof = handshake.proof(SeatName::Host);
            let rules = self.rules.clone();
            caller.connection.send(&Message::Welcome {
                proof,
                name: self.name.clone(),
                rules,
                odds: self.odds,
            });
            return Some(Attempt::Met(
                caller.connection,
                Introduction {
                    name,
                    token,
                    rules: None,
                    odds: self.odds,
                },
            ));
        };
        self.next_check = Instant::now() + GUESS_DELAY;
        refuse(caller.connection, refusal);
        None
    }
}

impl Connector for Listener {
    /// Stays open during a game: the guest may know that the link is dead before the host does.
    fn advance(&mut self, _: bool) -> Option<Attempt> {
        self.accept_callers();
        self.read_callers();
        let waiting = self
            .callers
            .iter()
            .position(|caller| caller.hello.is_some());
        let caller = self
            .callers
            .remove(waiting.filter(|_| Instant::now() >= self.next_check)?);
        self.check(caller)
    }
}

fn refuse(connection: Connection, reason: &str) {
    connection.close(&Message::Error {
        reason: reason.to_owned(),
    });
}

/// With no address given, listens on IPv6 and IPv4. On some systems the first covers both, and the
/// second then fails harmlessly; on others there is no IPv6.
fn listen(bind: Option<IpAddr>, port: u16) -> io::Result<Vec<TcpListener>> {
    let on = |ip: IpAddr, port: u16| {
        TcpListener::bind((ip, port))
            .and_then(|socket| socket.set_nonblocking(true).map(|()| socket))
    };
    match (bind, on(bind.unwrap_or(Ipv6Addr::UNSPECIFIED.into()), port)) {
        (None, Ok(first)) => {
            let second = on(Ipv4Addr::UNSPECIFIED.into(), first.local_addr()?.port());
            Ok([first].into_iter().chain(second).collect())
        }
        (None, Err(error)) if error.kind() != ErrorKind::AddrInUse => {
            Ok(vec![on(Ipv4Addr::UNSPECIFIED.into(), port)?])
        }
        (_, only) => Ok(vec![only?]),
    }
}
