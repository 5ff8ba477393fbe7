//! Encrypted messages to and from a peer who has proved the code.

use super::encryption::Cipher;
use super::lines::{LineError, LineStream};
use super::message::{Message, ProtocolError};
use std::time::{Duration, Instant};

const PING_EVERY: Duration = Duration::from_secs(3);
/// How many messages may arrive at once: enough for the longest game played at full speed.
const BURST: f64 = 2000.0;
const MESSAGES_A_SECOND: f64 = 100.0;

pub enum ReceiveError {
    /// The stream closed, went silent or was tampered with; another may work.
    Dropped,
    /// The peer itself broke the protocol.
    Protocol(ProtocolError),
}

impl From<LineError> for ReceiveError {
    fn from(_: LineError) -> Self {
        Self::Dropped
    }
}

impl From<ProtocolError> for ReceiveError {
    fn from(error: ProtocolError) -> Self {
        Self::Protocol(error)
    }
}

pub struct Connection {
    lines: LineStream,
    cipher: Cipher,
    last_heard: Instant,
    last_sent: Instant,
    /// How many more messages may arrive at once.
    allowance: f64,
}

impl Connection {
    pub fn new(lines: LineStream, cipher: Cipher) -> Self {
        let now = Instant::now();
        Self {
            lines,
            cipher,
            last_heard: now,
            last_sent: now,
            allowance: BURST,
        }
    }

    pub fn send(&mut self, message: &Message) {
        // Only a message of over 64 KB fails to encrypt, and the peer would refuse it anyway.
        if let Ok(encrypted) = self.cipher.encrypt(&message.encode()) {
            self.lines.send(&encrypted);
        }
        self.last_sent = Instant::now();
    }

    pub fn close(mut self, farewell: &Message) {
        self.send(farewell);
        self.lines.close();
    }

    pub fn keep_alive(&mut self) {
        if self.last_sent.elapsed() >= PING_EVERY {
            self.send(&Message::Ping);
        }
    }

    /// When a ping is due, or the connection counts as dropped.
    pub fn deadline(&self) -> Instant {
        self.lines.expiry().min(self.last_sent + PING_EVERY)
    }

    /// The next message, if a whole one has arrived.
    pub fn receive(&mut self) -> Result<Option<Message>, ReceiveError> {
        let Some(encrypted) = self.lines.receive()? else {
            return Ok(None);
        };
        let plain = self.cipher.decrypt(&encrypted)?;
        self.count_message()?;
        Ok(Some(Message::decode(&plain)?))
    }

    fn count_message(&mut self) -> Result<(), ProtocolError> {
        let since = std::mem::replace(&mut self.last_heard, Instant::now()).elapsed();
        self.allowance =
            (self.allowance + since.as_secs_f64() * MESSAGES_A_SECOND).min(BURST) - 1.0;
        if self.allowance < 0.0 {
            Err(ProtocolError::TooFast)
        } else {
            Ok(())
        }
    }
}
