//! One TCP stream as messages. It never blocks, and holds a bounded amount whatever the peer does.

use super::message::{MAX_BYTES, Message, ProtocolError};
use mio::net::TcpStream;
use mio::{Interest, Registry, Token};
use std::io::{self, ErrorKind, Read, Write};
use std::time::{Duration, Instant};

/// The link looks at all its sockets whenever it wakes, so it need not know which one woke it.
pub const ANY_SOURCE: Token = Token(0);
const PING_EVERY: Duration = Duration::from_secs(3);
const SILENCE: Duration = Duration::from_secs(12);
/// The burst has room for the longest game played at full speed.
const BURST: f64 = 2000.0;
const MESSAGES_A_SECOND: f64 = 100.0;
const MAX_UNSENT_BYTES: usize = 256 * 1024;

pub enum ReceiveError {
    /// The stream closed or went silent; another may work.
    Dropped,
    Protocol(ProtocolError),
}

impl From<ProtocolError> for ReceiveError {
    fn from(error: ProtocolError) -> Self {
        Self::Protocol(error)
    }
}

pub struct Connection {
    stream: TcpStream,
    received: Vec<u8>,
    unsent: Vec<u8>,
    last_heard: Instant,
    last_sent: Instant,
    /// How many more messages may arrive at once.
    allowance: f64,
}

impl Connection {
    pub fn new(mut stream: TcpStream, registry: &Registry) -> io::Result<Self> {
        registry.register(
            &mut stream,
            ANY_SOURCE,
            Interest::READABLE | Interest::WRITABLE,
        )?;
        stream.set_nodelay(true)?;
        let now = Instant::now();
        Ok(Self {
            stream,
            received: Vec::new(),
            unsent: Vec::new(),
            last_heard: now,
            last_sent: now,
            allowance: BURST,
        })
    }

    pub fn send(&mut self, message: &Message) {
        self.unsent.extend(message.encode().bytes());
        self.last_sent = Instant::now();
        self.flush();
    }

    /// Sends a last message. Closing with bytes unread would reset the stream and could lose it.
    pub fn close(mut self, farewell: &Message) {
        self.send(farewell);
        let _ = io::copy(
            &mut (&self.stream).take(MAX_UNSENT_BYTES as u64),
            &mut io::sink(),
        );
    }

    pub fn keep_alive(&mut self) {
        if Instant::now() >= self.next_ping() {
            self.send(&Message::Ping);
        }
    }

    pub fn next_ping(&self) -> Instant {
        self.last_sent + PING_EVERY
    }

    /// When the connection counts as dropped, if nothing is heard before then.
    pub fn expiry(&self) -> Instant {
        self.last_heard + SILENCE
    }

    /// The next message, if a whole one has arrived. A socket wakes the link again only after this
    /// has given `None`.
    pub fn receive(&mut self) -> Result<Option<Message>, ReceiveError> {
        self.flush();
        loop {
            if let Some(end) = self
                .received
                .iter()
                .take(MAX_BYTES)
                .position(|&byte| byte == b'\n')
            {
                let line: Vec<u8> = self.received.drain(..=end).collect();
                self.count_message()?;
                return Ok(Some(Message::decode(&line)?));
            } else if self.received.len() >= MAX_BYTES {
                return Err(ReceiveError::Protocol(ProtocolError::TooLong));
            }
            let mut chunk = [0; 2048];
            match self.stream.read(&mut chunk) {
                Ok(read @ 1..) => self.received.extend(&chunk[..read]),
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) if error.kind() == ErrorKind::WouldBlock && !self.is_stuck() => {
                    return Ok(None);
                }
                _ => return Err(ReceiveError::Dropped),
            }
        }
    }

    fn is_stuck(&self) -> bool {
        Instant::now() >= self.expiry() || self.unsent.len() > MAX_UNSENT_BYTES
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

    /// A failed write shows up as a failed read, so it needs no report of its own.
    fn flush(&mut self) {
        while !self.unsent.is_empty()
            && let Ok(written @ 1..) = self.stream.write(&self.unsent)
        {
            self.unsent.drain(..written);
        }
    }
}
