//! The guest's end: dials the host, proves the code, and dials again when the link drops.

use super::address::resolve;
use super::connection::Connection;
use super::connector::{Attempt, Connector, Introduction, other_version};
use super::encryption::{Handshake, KeyExchange};
use super::lines::{LineError, LineStream};
use super::message::{MAX_TEXT_CHARS, Message};
use super::proofs::SeatName;
use crate::language::say;
use crate::model::{Complaint, Secret};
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
/// How long a first join keeps trying once a host has greeted it, though no handshake has finished.
const PATIENCE_WITH_A_HOST: Duration = Duration::from_secs(60);
/// How many calls in a row must get the same wrong greeting before it is believed. A single one may
/// have been damaged on the way.
const GREETINGS_TO_BELIEVE: usize = 3;

pub struct Dialer {
    address: String,
    code: String,
    token: Secret,
    name: String,
    /// When the first join began. `None` once there is a game, which is worth waiting for.
    joining_since: Option<Instant>,
    has_been_greeted: bool,
    /// The errors of the latest calls, for as long as each is the same as the one before.
    odd_greetings: Vec<LineError>,
    next_dial: Instant,
    redial: Duration,
    call: Option<Call>,
}

struct Call {
    lines: LineStream,
    step: Step,
}

enum Step {
    AwaitingGreeting(Box<KeyExchange>),
    AwaitingWelcome {
        handshake: Handshake,
        /// What the host sends in place of a welcome if the code is wrong.
        refusal: Vec<u8>,
    },
}

impl Dialer {
    /// `token` is the guest's token in a game already begun, or `None` for a first join.
    pub fn new(address: &str, code: &str, token: Option<Secret>, name: &str) -> Self {
        let now = Instant::now();
        Self {
            address: address.to_owned(),
            code: code.to_owned(),
            token: token.unwrap_or_else(|| Secret(rand::random())),
            name: name.to_owned(),
            joining_since: token.is_none().then_some(now),
            has_been_greeted: false,
            odd_greetings: Vec::new(),
            next_dial: now,
            redial: FIRST_REDIAL,
            call: None,
        }
    }

    fn dial(&self, registry: &Registry) -> Result<LineStream, String> {
        let address = &self.address;
        let candidates = resolve(address)
            .map_err(|error| say!("network-host-not-found", address, error = error.to_string()))?;
        let mut failure = io::Error::from(ErrorKind::NotFound);
        for candidate in candidates {
            match connect(candidate, registry) {
                Ok(lines) => return Ok(lines),
                Err(error) => failure = error,
            }
        }
        Err(match failure.kind() {
            ErrorKind::ConnectionRefused => say!("network-connection-refused", address),
            _ => say!(
                "network-host-unreachable",
                address,
                error = failure.to_string()
            ),
        })
    }

    fn greet(&self, mut lines: LineStream) -> Call {
        let exchange = KeyExchange::begin(SeatName::Guest, &self.code);
        lines.send(exchange.greeting());
        let step = Step::AwaitingGreeting(Box::new(exchange));
        Call { lines, step }
    }

    /// Reads the host's lines, and takes the handshake as far as they allow.
    fn converse(&mut self, mut call: Call) -> Result<Option<Attempt>, LineError> {
        while let Some(received) = call.lines.receive()? {
            match call.step {
                Step::AwaitingGreeting(exchange) => {
                    let handshake = exchange.finish(&received)?;
                    self.has_been_greeted = true;
                    self.odd_greetings.clear();
                    call.step = self.say_hello(&mut call.lines, handshake)?;
                }
                Step::AwaitingWelcome { refusal, .. } if received == refusal => {
                    return Ok(Some(self.after_unproved_refusal(self.wrong_code())));
                }
                Step::AwaitingWelcome { mut handshake, .. } => {
                    let welcome = handshake.decrypt(&received)?;
                    let connection = Connection::new(call.lines, handshake.finish()?);
                    return Ok(Some(match self.read_welcome(&welcome) {
                        Ok(introduction) => Attempt::Met(connection, introduction),
                        Err(reason) => Attempt::Failed(reason),
                    }));
                }
            }
        }
        self.call = Some(call);
        Ok(None)
    }

    fn say_hello(
        &self,
        lines: &mut LineStream,
        mut handshake: Handshake,
    ) -> Result<Step, LineError> {
        let hello = Message::Hello {
            token: self.token,
            name: self.name.clone(),
        };
        let encrypted = handshake.encrypt(&hello.encode())?;
        lines.send(&encrypted);
        let refusal = handshake.refusal_of(&encrypted);
        Ok(Step::AwaitingWelcome { handshake, refusal })
    }

    fn read_welcome(&mut self, welcome: &[u8]) -> Result<Introduction, String> {
        match Message::decode(welcome).map_err(|error| Complaint::reworded(&error.to_string()))? {
            Message::Welcome { name, rules, odds } => {
                let rules = rules.check("").map_err(|error| {
                    say!("network-unplayable-rules", reason = error.to_string())
                })?;
                self.joining_since = None;
                self.redial = FIRST_REDIAL;
                Ok(Introduction {
                    name,
                    token: self.token,
                    rules: Some(rules),
                    odds_allowed: odds,
                })
            }
            Message::Error { reason } => {
                let reason = strip_and_shorten(&reason, MAX_TEXT_CHARS);
                Err(say!(
                    "network-host-refused",
                    reason = Complaint::reworded(&reason)
                ))
            }
            _ => Err(say!("network-no-welcome").into()),
        }
    }

    fn wrong_code(&self) -> String {
        match self.joining_since {
            Some(_) => say!("network-wrong-code").into(),
            None => say!("network-other-code", address = self.address),
        }
    }

    /// Anyone on the path could have forged such a refusal, so it ends a first join but never a
    /// game.
    fn after_unproved_refusal(&self, reason: String) -> Attempt {
        match self.joining_since {
            Some(_) => Attempt::Failed(reason),
            None => Attempt::Troubled(reason),
        }
    }

    fn after_failed_call(&mut self, error: LineError) -> Option<Attempt> {
        self.odd_greetings.retain(|earlier| *earlier == error);
        self.odd_greetings.truncate(GREETINGS_TO_BELIEVE - 1);
        self.odd_greetings.push(error);
        let address = &self.address;
        let reason = match self.odd_greetings.get(GREETINGS_TO_BELIEVE - 1) {
            Some(LineError::OtherVersion(version)) => other_version(*version),
            Some(LineError::Foreign(_)) => {
                say!("network-other-protocol", address)
            }
            _ => self.reason_to_give_up()?,
        };
        Some(self.after_unproved_refusal(reason))
    }

    fn reason_to_give_up(&self) -> Option<String> {
        let waited = self.joining_since?.elapsed();
        let address = &self.address;
        if self.has_been_greeted {
            (waited >= PATIENCE_WITH_A_HOST).then(|| say!("network-keeps-breaking", address))
        } else {
            (waited >= PATIENCE).then(|| say!("network-no-answer", address))
        }
    }
}

impl Connector for Dialer {
    fn advance(&mut self, link: Option<&Connection>, registry: &Registry) -> Option<Attempt> {
        if let Some(call) = self.call.take() {
            return self
                .converse(call)
                .unwrap_or_else(|error| self.after_failed_call(error));
        }
        if link.is_none() && Instant::now() >= self.next_dial {
            match self.dial(registry) {
                Ok(lines) => self.call = Some(self.greet(lines)),
                Err(reason) if self.joining_since.is_some() => {
                    return Some(Attempt::Failed(reason));
                }
                Err(_) => {}
            }
            self.next_dial = Instant::now() + self.redial;
            self.redial = (self.redial * 2).min(SLOWEST_REDIAL);
        }
        None
    }

    fn deadline(&self, link: Option<&Connection>) -> Option<Instant> {
        match (&self.call, link) {
            (Some(call), _) => Some(call.lines.expiry()),
            (None, None) => Some(self.next_dial),
            (None, Some(_)) => None,
        }
    }
}

fn connect(address: SocketAddr, registry: &Registry) -> io::Result<LineStream> {
    let stream = TcpStream::connect_timeout(&address, DIAL_TIMEOUT)?;
    stream.set_nonblocking(true)?;
    LineStream::new(mio::net::TcpStream::from_std(stream), registry)
}
