//! One TCP stream as messages. It never blocks, and holds a bounded amount whatever the peer does.

use super::message::{MAX_BYTES, Message, ProtocolError};
use std::io::{self, ErrorKind, Read, Write};
use std::net::TcpStream;
use std::time::{Duration, Instant};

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
    pub fn new(stream: TcpStream) -> io::Result<Self> {
        stream.set_nonblocking(true)?;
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
        if self.last_sent.elapsed() >= PING_EVERY {
            self.send(&Message::Ping);
        }
    }

    /// The next message, if a whole one has arrived.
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
                return self
                    .count_message()
                    .and_then(|()| Message::decode(&line))
                    .map(Some)
                    .map_err(ReceiveError::Protocol);
            } else if self.received.len() >= MAX_BYTES {
                return Err(ReceiveError::Protocol(ProtocolError::TooLong));
            }
            let mut chunk = [0; 2048];
            match self.stream.read(&mut chunk) {
                Ok(read @ 1..) => self.received.extend(&chunk[..read]),
                Err(error)
                    if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted) =>
                {
                    let is_stuck = self.last_heard.elapsed() >= SILENCE
                        || self.unsent.len() > MAX_UNSENT_BYTES;
                    return if is_stuck {
                        Err(ReceiveError::Dropped)
                    } else {
                        Ok(None)
                    };
                }
                _ => return Err(ReceiveError::Dropped),
            }
        }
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
