//! Someone who has dialled the host, and has not yet been let in.

use super::encryption::{Handshake, KeyExchange};
use super::lines::{LineError, LineStream};
use super::proofs::SeatName;
use std::net::IpAddr;

pub struct Caller {
    pub lines: LineStream,
    pub address: IpAddr,
    pub step: Step,
}

pub enum Step {
    AwaitingGreeting(Box<KeyExchange>),
    AwaitingHello(Handshake),
    /// The hello has come, and is still encrypted. Decrypting it tests a code, and the listener
    /// limits how often that is done.
    SaidHello(Handshake, Vec<u8>),
}

/// Why a caller is gone.
pub enum Departure {
    /// The caller hung up without sending anything, as a guest of protocol 1 does.
    Silent,
    OtherVersion(u32),
    Broken,
}

impl Caller {
    pub fn greet(mut lines: LineStream, address: IpAddr, code: &str) -> Self {
        let exchange = KeyExchange::begin(SeatName::Host, code);
        lines.send(exchange.greeting());
        Self {
            lines,
            address,
            step: Step::AwaitingGreeting(Box::new(exchange)),
        }
    }

    pub fn has_said_hello(&self) -> bool {
        matches!(self.step, Step::SaidHello(..))
    }

    /// Reads all that the caller has sent, and takes the handshake as far as that allows.
    pub fn read(mut self) -> Result<Self, Departure> {
        loop {
            let received = match self.lines.receive() {
                Ok(Some(received)) => received,
                Ok(None) => return Ok(self),
                Err(LineError::OtherVersion(version)) => {
                    return Err(Departure::OtherVersion(version));
                }
                Err(_) if !self.lines.has_heard_anything() => return Err(Departure::Silent),
                Err(_) => return Err(Departure::Broken),
            };
            self.step = match self.step {
                Step::AwaitingGreeting(exchange) => {
                    let handshake = exchange.finish(&received);
                    Step::AwaitingHello(handshake.map_err(|_| Departure::Broken)?)
                }
                Step::AwaitingHello(handshake) => Step::SaidHello(handshake, received),
                Step::SaidHello(..) => return Err(Departure::Broken),
            };
        }
    }
}
