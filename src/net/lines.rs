//! One TCP stream as lines of `BATTLESHIP/2`, a space, and bytes in hexadecimal. It never blocks, and
//! holds a bounded amount whatever the peer does.

use mio::net::TcpStream;
use mio::{Interest, Registry, Token};
use std::io::{self, ErrorKind, Read, Write};
use std::time::{Duration, Instant};

/// The one token for all sockets. The link looks at every socket whenever it wakes, so it need not
/// know which one woke it.
pub const ANY_SOURCE: Token = Token(0);
pub const VERSION: u32 = 2;
const PREFIX: &str = "BATTLESHIP/";
/// The longest line, which has room for the largest rules, encrypted and in hexadecimal.
const MAX_LINE_BYTES: usize = 40_000;
const MAX_UNSENT_BYTES: usize = 1024 * 1024;
const SILENCE: Duration = Duration::from_secs(12);
/// A line is written whole, so one that stops halfway for this long has lost its end.
const SILENCE_WITHIN_A_LINE: Duration = Duration::from_secs(2);

/// Why a stream is of no more use. Anyone on the path can cause each of these, so none ends a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LineError {
    /// The stream closed or went silent.
    Dropped,
    /// The line is not of this protocol. These are its first bytes.
    Foreign(Vec<u8>),
    OtherVersion(u32),
    /// The line was changed on the way, or is too long.
    Damaged,
}

/// The start of every line.
pub fn protocol_name() -> String {
    format!("{PREFIX}{VERSION}")
}

fn encode(bytes: &[u8]) -> String {
    format!("{} {}\n", protocol_name(), hex::encode(bytes))
}

fn decode(line: &[u8]) -> Result<Vec<u8>, LineError> {
    let text = String::from_utf8_lossy(line);
    let foreign = || LineError::Foreign(line.iter().copied().take(PREFIX.len() + 2).collect());
    let rest = text.strip_prefix(PREFIX).ok_or_else(foreign)?;
    let (version, digits) = rest.split_once(' ').ok_or_else(foreign)?;
    let version: u32 = version.parse().map_err(|_| foreign())?;
    if version != VERSION {
        return Err(LineError::OtherVersion(version));
    }
    // Only the exact spelling is accepted, so that no change to a line can pass unnoticed.
    hex::decode(digits.trim_end())
        .ok()
        .filter(|bytes| encode(bytes) == text)
        .ok_or(LineError::Damaged)
}

pub struct LineStream {
    stream: TcpStream,
    received: Vec<u8>,
    unsent: Vec<u8>,
    last_line: Instant,
    last_byte: Option<Instant>,
}

impl LineStream {
    pub fn new(mut stream: TcpStream, registry: &Registry) -> io::Result<Self> {
        registry.register(
            &mut stream,
            ANY_SOURCE,
            Interest::READABLE | Interest::WRITABLE,
        )?;
        stream.set_nodelay(true)?;
        Ok(Self {
            stream,
            received: Vec::new(),
            unsent: Vec::new(),
            last_line: Instant::now(),
            last_byte: None,
        })
    }

    pub fn send(&mut self, bytes: &[u8]) {
        self.unsent.extend(encode(bytes).bytes());
        self.flush();
    }

    /// Reads what is waiting, and then closes. Closing with bytes unread would reset the stream,
    /// and could lose the last line sent.
    pub fn close(self) {
        let mut unread = (&self.stream).take(MAX_UNSENT_BYTES as u64);
        let _ = io::copy(&mut unread, &mut io::sink());
    }

    pub fn has_heard_anything(&self) -> bool {
        self.last_byte.is_some()
    }

    /// When the stream counts as dropped, if nothing is heard before then.
    pub fn expiry(&self) -> Instant {
        let after_silence = self.last_line + SILENCE;
        match self.last_byte {
            Some(last_byte) if !self.received.is_empty() => {
                after_silence.min(last_byte + SILENCE_WITHIN_A_LINE)
            }
            _ => after_silence,
        }
    }

    /// The next line's bytes, if it has arrived whole. Call this until it gives `None`, as only
    /// then can the socket wake the link again.
    pub fn receive(&mut self) -> Result<Option<Vec<u8>>, LineError> {
        self.flush();
        loop {
            if let Some(end) = self.received.iter().position(|&byte| byte == b'\n') {
                let line: Vec<u8> = self.received.drain(..=end).collect();
                self.last_line = Instant::now();
                return decode(&line).map(Some);
            }
            if self.received.len() >= MAX_LINE_BYTES {
                return Err(LineError::Damaged);
            }
            let mut chunk = [0; 2048];
            match self.stream.read(&mut chunk) {
                Ok(read @ 1..) => {
                    self.received.extend(&chunk[..read]);
                    self.last_byte = Some(Instant::now());
                }
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) if error.kind() == ErrorKind::WouldBlock && !self.is_stuck() => {
                    return Ok(None);
                }
                _ => return Err(LineError::Dropped),
            }
        }
    }

    fn is_stuck(&self) -> bool {
        Instant::now() >= self.expiry() || self.unsent.len() > MAX_UNSENT_BYTES
    }

    /// Writes as much as the socket takes. A failed write is not reported, as the next read fails
    /// too.
    fn flush(&mut self) {
        while !self.unsent.is_empty()
            && let Ok(written @ 1..) = self.stream.write(&self.unsent)
        {
            self.unsent.drain(..written);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_of_another_version_says_which() {
        let line = b"BATTLESHIP/1 {\"type\":\"ping\"}\n";
        assert_eq!(decode(line), Err(LineError::OtherVersion(1)));
    }

    #[test]
    fn no_change_to_one_byte_of_a_line_gives_the_same_bytes() {
        let sent = [0xab, 0x09];
        let line = encode(&sent).into_bytes();
        assert_eq!(decode(&line), Ok(sent.to_vec()));
        for at in 0..line.len() {
            for byte in 0..=u8::MAX {
                let mut changed = line.clone();
                changed[at] = byte;
                let mut longer = line.clone();
                longer.insert(at, byte);
                assert!(changed == line || decode(&changed) != Ok(sent.to_vec()));
                assert_ne!(decode(&longer), Ok(sent.to_vec()));
            }
        }
    }
}
