//! The guest's end: dials the host, answers its challenge, and dials again when the link drops.

use super::address::resolve;
use super::connection::{Connection, ReceiveError};
use super::connector::{Attempt, Connector, Introduction};
use super::message::{MAX_TEXT_CHARS, Message};
use super::proofs::{Handshake, SeatName};
use crate::model::Secret;
use crate::text::strip_and_shorten;
use mio::Registry;
use std::io::{self, ErrorKind};
use std::net::{SocketAddr, TcpStream};
use std::time::{Duration, Instant};

const DIAL_TIMEOUT: Duration = Duration::from_secs(4);
const FIRST_REDIAL: Duration = Duration::from_millis(25);
const SLOWEST_REDIAL: Duration = Duration::from_secs(1);
/// How long a first join keeps trying a host that picks up and then says nothing or hangs up.
const PATIENCE: Duration = Duration::from_secs(10);

pub struct Dialer {
    address: String,
    code: String,
    token: Secret,
    name: String,
    /// `None` once there is a game, which is worth waiting for.
    give_up_at: Option<Instant>,
    next_dial: Instant,
    redial: Duration,
    call: Option<Call>,
}

struct Call {
    connection: Connection,
    /// Set once the host's challenge has been answered.
    nonces: Option<Nonces>,
}

#[derive(Clone, Copy)]
struct Nonces {
    host: Secret,
    guest: Secret,
}

impl Dialer {
    /// `token` is that of a game already begun.
    pub fn new(address: &str, code: &str, token: Option<Secret>, name: &str) -> Self {
        let now = Instant::now();
        Self {
            address: address.to_owned(),
            code: code.to_owned(),
            token: token.unwrap_or_else(|| Secret(rand::random())),
            name: name.to_owned(),
            give_up_at: token.is_none().then(|| now + PATIENCE),
            next_dial: now,
            redial: FIRST_REDIAL,
            call: None,
        }
    }

    fn dial(&self, registry: &Registry) -> Result<Connection, String> {
        let address = &self.address;
        let candidates = resolve(address).map_err(|error| {
            format!("cannot find {address} ({error}); check it against the host's screen")
        })?;
        let mut failure = io::Error::from(ErrorKind::NotFound);
        for candidate in candidates {
            match connect(candidate, registry) {
                Ok(connection) => return Ok(connection),
                Err(error) => failure = error,
            }
        }
        Err(match failure.kind() {
            ErrorKind::ConnectionRefused => format!(
                "{address} refused the connection; \
                 check that the host is waiting, and the address and port"
            ),
            _ => format!(
                "cannot reach {address} ({failure}); check the address, and the host's firewall"
            ),
        })
    }

    fn handshake(&self, nonces: Nonces) -> Handshake<'_> {
        Handshake {
            code: &self.code,
            host_nonce: nonces.host,
            guest_nonce: nonces.guest,
            token: self.token,
        }
    }

    /// Takes the call as far as the host's messages allow.
    fn converse(&mut self, mut call: Call) -> Result<Option<Attempt>, String> {
        loop {
            let message = match call.connection.receive() {
                Ok(Some(message)) => message,
                Ok(None) => {
                    self.call = Some(call);
                    return Ok(None);
                }
                Err(ReceiveError::Protocol(error)) => return Err(error.to_string()),
                Err(ReceiveError::Dropped) => return self.after_a_drop(),
            };
            match (message, call.nonces) {
                (Message::Challenge { nonce }, None) => self.say_hello(&mut call, nonce),
                (
                    Message::Welcome {
                        proof,
                        name,
                        rules,
                        odds,
                    },
                    Some(nonces),
                ) if self.handshake(nonces).accepts(SeatName::Host, proof) => {
                    let rules = rules
                        .check("")
                        .map_err(|error| format!("the host's rules cannot be played: {error}"))?;
                    self.give_up_at = None;
                    self.redial = FIRST_REDIAL;
                    let introduction = Introduction {
                        name,
                        token: self.token,
                        rules: Some(rules),
                        odds_allowed: odds,
                    };
                    return Ok(Some(Attempt::Met(call.connection, introduction)));
                }
                (Message::Error { reason }, _) => {
                    let reason = strip_and_shorten(&reason, MAX_TEXT_CHARS);
                    return Err(format!("the host refused: {reason}"));
                }
                _ => {
                    return Err("the other side did not prove that it knows the code; \
                                check the address"
                        .into());
                }
            }
        }
    }

    fn say_hello(&self, call: &mut Call, host_nonce: Secret) {
        let nonces = Nonces {
            host: host_nonce,
            guest: Secret(rand::random()),
        };
        call.connection.send(&Message::Hello {
            nonce: nonces.guest,
            proof: self.handshake(nonces).proof(SeatName::Guest),
            token: self.token,
            name: self.name.clone(),
        });
        call.nonces = Some(nonces);
    }

    fn after_a_drop(&self) -> Result<Option<Attempt>, String> {
        if self.give_up_at.is_some_and(|time| Instant::now() >= time) {
            let address = &self.address;
            return Err(format!(
                "{address} picks up but does not answer; check the address and port"
            ));
        }
        Ok(None)
    }
}

impl Connector for Dialer {
    fn advance(&mut self, link: Option<&Connection>, registry: &Registry) -> Option<Attempt> {
        if let Some(call) = self.call.take() {
            return self
                .converse(call)
                .unwrap_or_else(|reason| Some(Attempt::Failed(reason)));
        }
        if link.is_none() && Instant::now() >= self.next_dial {
            match self.dial(registry) {
                Ok(connection) => {
                    self.call = Some(Call {
                        connection,
                        nonces: None,
                    })
                }
                Err(reason) if self.give_up_at.is_some() => return Some(Attempt::Failed(reason)),
                Err(_) => {}
            }
            self.next_dial = Instant::now() + self.redial;
            self.redial = (self.redial * 2).min(SLOWEST_REDIAL);
        }
        None
    }

    fn deadline(&self, link: Option<&Connection>) -> Option<Instant> {
        match (&self.call, link) {
            (Some(call), _) => Some(call.connection.expiry()),
            (None, None) => Some(self.next_dial),
            (None, Some(_)) => None,
        }
    }
}

fn connect(address: SocketAddr, registry: &Registry) -> io::Result<Connection> {
    let stream = TcpStream::connect_timeout(&address, DIAL_TIMEOUT)?;
    stream.set_nonblocking(true)?;
    Connection::new(mio::net::TcpStream::from_std(stream), registry)
}
