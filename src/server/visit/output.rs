//! What a visit writes, by whichever transport the visitor came.

use crate::app::App;
use crate::server::hall::Dismissal;
use crate::text::strip_controls;
use std::io::{self, Write};
use std::sync::Arc;

/// Carries a visit's output. Each call waits for the visitor, so nothing piles up and a slow link gets
/// fewer frames.
pub trait Transport: Send + Sync {
    fn send(&self, bytes: Vec<u8>) -> io::Result<()>;
    fn send_error(&self, bytes: Vec<u8>) -> io::Result<()>;
    /// With the exit status of the visit, and the server's reason for ending it.
    fn close(&self, status: u32, dismissal: Option<Dismissal>) -> io::Result<()>;
    /// Shows the app to a transport that sends more about it than the front end writes.
    fn observe(&self, _app: &App) {}
    /// `None` unless it leads to a page.
    fn recovery_form(&self) -> Option<&dyn RecoveryForm> {
        None
    }
}

/// Where a page shows a recovery code, for a password manager to save.
pub trait RecoveryForm {
    /// A code that the visitor has not asked for waits behind a line that offers it.
    fn show(&self, code: &str, is_asked_for: bool);
}

pub fn visitor_has_gone() -> io::Error {
    io::Error::new(
        io::ErrorKind::BrokenPipe,
        "the visitor has gone, or stopped reading",
    )
}

/// A writer to the visitor, which sends what it has when it is flushed.
#[derive(Clone)]
pub struct Output {
    transport: Arc<dyn Transport>,
    /// What ends a line. A terminal is in raw mode, and needs a carriage return too.
    line_end: &'static str,
    pending: Vec<u8>,
}

impl Output {
    pub fn new(transport: Arc<dyn Transport>, is_terminal: bool) -> Self {
        Self {
            transport,
            line_end: if is_terminal { "\r\n" } else { "\n" },
            pending: Vec::new(),
        }
    }

    pub fn say(&self, text: &str) -> io::Result<()> {
        self.transport.send(self.as_lines(text))
    }

    pub fn say_error(&self, text: &str) -> io::Result<()> {
        self.transport.send_error(self.as_lines(text))
    }

    pub fn close(&self, status: u32, dismissal: Option<Dismissal>) -> io::Result<()> {
        self.transport.close(status, dismissal)
    }

    pub fn observe(&self, app: &App) {
        self.transport.observe(app);
    }

    pub fn recovery_form(&self) -> Option<&dyn RecoveryForm> {
        self.transport.recovery_form()
    }

    fn as_lines(&self, text: &str) -> Vec<u8> {
        let lines = text
            .lines()
            .map(|line| strip_controls(line) + self.line_end);
        lines.collect::<String>().into_bytes()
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
        self.transport.send(std::mem::take(&mut self.pending))
    }
}
