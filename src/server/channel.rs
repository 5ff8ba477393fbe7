//! An SSH channel as the blocking writer and reader that a front end runs on.

use crate::text::strip_controls;
use russh::ChannelWriteHalf;
use russh::server::Msg;
use std::io::{self, Cursor, Read, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Receiver;
use std::time::Duration;

/// A visitor who takes in nothing for this long has stopped reading.
pub const MAX_WRITE_TIME: Duration = Duration::from_secs(30);
const STANDARD_ERROR: u32 = 1;

/// A flush waits for the visitor. So nothing piles up, and a slow link gets fewer frames.
#[derive(Clone)]
pub struct Output {
    channel: Arc<ChannelWriteHalf<Msg>>,
    runtime: tokio::runtime::Handle,
    has_failed: Arc<AtomicBool>,
    /// A terminal is in raw mode, and needs both halves of a line's end.
    line_end: &'static str,
    pending: Vec<u8>,
}

impl Output {
    /// Must be called on the async runtime, and used off it.
    pub fn new(channel: ChannelWriteHalf<Msg>, is_terminal: bool) -> Self {
        Self {
            channel: Arc::new(channel),
            runtime: tokio::runtime::Handle::current(),
            has_failed: Arc::default(),
            line_end: if is_terminal { "\r\n" } else { "\n" },
            pending: Vec::new(),
        }
    }

    pub fn say(&self, text: &str) -> io::Result<()> {
        self.send(self.channel.data_bytes(self.as_lines(text)))
    }

    pub fn complain(&self, text: &str) -> io::Result<()> {
        self.send(
            self.channel
                .extended_data_bytes(STANDARD_ERROR, self.as_lines(text)),
        )
    }

    pub fn close(&self, status: u32) -> io::Result<()> {
        self.send(self.channel.exit_status(status))?;
        self.send(self.channel.eof())?;
        self.send(self.channel.close())
    }

    fn as_lines(&self, text: &str) -> String {
        text.lines()
            .map(|line| strip_controls(line) + self.line_end)
            .collect()
    }

    fn send(&self, sending: impl Future<Output = Result<(), russh::Error>>) -> io::Result<()> {
        let in_time = async {
            matches!(
                tokio::time::timeout(MAX_WRITE_TIME, sending).await,
                Ok(Ok(()))
            )
        };
        if self.has_failed.load(Ordering::Relaxed) || !self.runtime.block_on(in_time) {
            self.has_failed.store(true, Ordering::Relaxed);
            return Err(io::Error::new(
                io::ErrorKind::BrokenPipe,
                "the visitor has gone, or stopped reading",
            ));
        }
        Ok(())
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.pending.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        if self.pending.is_empty() {
            return Ok(());
        }
        let bytes = std::mem::take(&mut self.pending);
        self.send(self.channel.data_bytes(bytes))
    }
}

/// It ends when the sender of the chunks is dropped.
pub struct ChunkReader {
    chunks: Receiver<Vec<u8>>,
    current: Cursor<Vec<u8>>,
}

impl ChunkReader {
    pub fn new(chunks: Receiver<Vec<u8>>) -> Self {
        Self {
            chunks,
            current: Cursor::default(),
        }
    }
}

impl Read for ChunkReader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let count = self.current.read(buffer)?;
            if count > 0 || buffer.is_empty() {
                return Ok(count);
            }
            match self.chunks.recv() {
                Ok(chunk) => self.current = Cursor::new(chunk),
                Err(_) => return Ok(0),
            }
        }
    }
}
