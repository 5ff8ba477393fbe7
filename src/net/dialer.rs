//! The guest's end: dials the host, answers its challenge, and dials again when the link drops.

use super::connection::{Connection, ReceiveError};
use super::connector::{Attempt, Connector, Introduction};
use super::message::{MAX_TEXT_CHARS, Message};
use super::proofs::{Handshake, SeatName};
use crate::model::{Seat, Secret};
use crate::text::strip_and_shorten;
use std::io::{self, ErrorKind};
use std::net::{IpAddr, SocketAddr, TcpStream, ToSocketAddrs};
use std::time::{Duration, Instant};

const DIAL_TIMEOUT: Duration = Duration::from_secs(4);
const FIRST_REDIAL: Duration = Duration::from_millis(25);
const SLOWEST_REDIAL: Duration = Duration::from_secs(1);
/// How long a first join keeps trying a host that picks up and then says nothing or hangs up.
const PATIENCE: Duration = Duration::from_secs(10);

/// `ADDRESS:PORT`, from an address that may lack its port.
pub fn with_port(address: &str) -> String {
    match address.trim_matches(['[', ']']).parse::<IpAddr>() {
        Ok(ip) => SocketAddr::new(ip, Seat::DEFAULT_PORT).to_string(),
        Err(_) if address.contains(':') => address.to_owned(),
        Err(_) => format!("{address}:{}", Seat::DEFAULT_PORT),
    }
}

pub struct Dialer {
    address: String,
    code: String,
    token: Secret,
    name: String,
    /// When to give up; `None` once there is a game, which is worth waiting for.
    deadline: Option<Instant>,
    next_dial: Instant,
    redial: Duration,
    /// The call in progress and, once challenged, the host's nonce and ours.
    call: Option<(Connection, Option<[Secret; 2]>)>,
}

impl Dialer {
    pub fn new(
        address: String,
        code: String,
        token: Secret,
        name: String,
        is_returning: bool,
    ) -> Self {
        let now = Instant::now();
        Self {
            address,
            code,
            token,
            name,
            deadline: (!is_returning).then(|| now + PATIENCE),
            next_dial: now,
            redial: FIRST_REDIAL,
            call: None,
        }
    }

    fn dial(&self) -> Result<Connection, String> {
        let address = &self.address;
        let unknown = |error: io::Error| {
            format!("cannot find {address} ({error}); check it against the host's screen")
        };
        let mut failure = io::Error::from(ErrorKind::NotFound);
        for candidate in address.to_socket_addrs().map_err(unknown)? {
            match TcpStream::connect_timeout(&candidate, DIAL_TIMEOUT).and_then(Connection::new) {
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

    fn handshake(&self, [host_nonce, guest_nonce]: [Secret; 2]) -> Handshake<'_> {
        Handshake {
            code: &self.code,
            host_nonce,
            guest_nonce,
            token: self.token,
        }
    }

    /// Takes the call one message further.
    fn converse(
        &mut self,
        mut connection: Connection,
        nonces: Option<[Secret; 2]>,
    ) -> Result<Option<Attempt>, String> {
        match (connection.receive(), nonces) {
            (Ok(None), _) => self.call = Some((connection, nonces)),
            (Ok(Some(Message::Challenge { nonce })), None) => {
                let nonces = [nonce, Secret(rand::random())];
                let proof = self.handshake(nonces).proof(SeatName::Guest);
                connection.send(&Message::Hello {
                    nonce: nonces[1],
                    proof,
                    token: self.token,
                    name: self.name.clone(),
                });
                self.call = Some((connection, Some(nonces)));
            }
            (
                Ok(Some(Message::Welcome {
                    proof,
                    name,
                    rules,
                    odds,
                })),
                Some(nonces),
            ) if self.handshake(nonces).accepts(SeatName::Host, proof) => {
                let rules = rules
                    .check("")
                    .map_err(|fault| format!("the host's rules cannot be played: {fault}"))?;
                self.deadline = None;
                self.redial = FIRST_REDIAL;
                return Ok(Some(Attempt::Met(
                    connection,
                    Introduction {
                        name,
                        token: self.token,
                        rules: Some(rules),
                        odds,
                    },
                )));
            }
            (Ok(Some(Message::Error { reason })), _) => {
                return Err(format!(
                    "the host refused: {}",
                    strip_and_shorten(&reason, MAX_TEXT_CHARS)
                ));
            }
            (Ok(Some(_)), _) => {
                return Err(
                    "the other side did not prove that it knows the code; check the address".into(),
                );
            }
            (Err(ReceiveError::Protocol(error)), _) => return Err(error.to_string()),
            (Err(ReceiveError::Dropped), _)
                if self
                    .deadline
                    .is_some_and(|deadline| Instant::now() >= deadline) =>
            {
                return Err(format!(
                    "{} picks up but does not answer; check the address and port",
                    self.address
                ));
            }
            (Err(ReceiveError::Dropped), _) => {}
        }
        Ok(None)
    }
}

impl Connector for Dialer {
    fn advance(&mut self, is_connected: bool) -> Option<Attempt> {
        if let Some((connection, nonces)) = self.call.take() {
            return self
                .converse(connection, nonces)
                .unwrap_or_else(|reason| Some(Attempt::Failed(reason)));
        }
        if !is_connected && Instant::now() >= self.next_dial {
            match self.dial() {
                Ok(connection) => self.call = Some((connection, None)),
                Err(reason) if self.deadline.is_some() => return Some(Attempt::Failed(reason)),
                Err(_) => {}
            }
            self.next_dial = Instant::now() + self.redial;
            self.redial = (self.redial * 2).min(SLOWEST_REDIAL);
        }
        None
    }
}
