//! Paints frames with escape codes, on any writer. It asks the terminal nothing.

use super::changes::write_changes;
use super::frames::FrameChange;
use crate::app::App;
use crate::ui::{Capabilities, RealCursor};
use crossterm::clipboard::CopyToClipboard;
use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use crossterm::terminal::SetTitle;
use crossterm::terminal::{BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate};
use crossterm::{Command, queue};
use ratatui::layout::Position;
use std::io::{self, Write};

pub struct TerminalPainter<W> {
    writer: W,
    /// Whether to set the window's title. The Linux console and serial terminals, which have no
    /// Unicode, would print it.
    takes_a_title: bool,
    title: &'static str,
    has_mouse: bool,
    is_cursor_shown: bool,
}

impl<W> TerminalPainter<W> {
    pub fn new(writer: W, capabilities: Capabilities) -> Self {
        Self {
            writer,
            takes_a_title: capabilities.has_unicode,
            title: "",
            has_mouse: false,
            is_cursor_shown: false,
        }
    }

    /// Records that [`super::modes::leave`] has let go of the mouse and of the title.
    pub fn forget_modes(&mut self) {
        self.has_mouse = false;
        self.title = "";
    }
}

impl<W: Write> TerminalPainter<W> {
    /// Shows the whole change at once.
    pub fn paint(&mut self, change: FrameChange, app: &App) -> io::Result<()> {
        let mut bytes: Vec<u8> = Vec::new();
        queue!(bytes, BeginSynchronizedUpdate)?;
        match (self.has_mouse, app.wants_mouse()) {
            (false, true) => queue!(bytes, EnableMouseCapture)?,
            (true, false) => queue!(bytes, DisableMouseCapture)?,
            _ => {}
        }
        self.has_mouse = app.wants_mouse();
        if self.takes_a_title && self.title != app.title() {
            self.title = app.title();
            queue!(bytes, SetTitle(self.title))?;
        }
        if change.starts_afresh {
            queue!(bytes, Hide, Clear(ClearType::All))?;
        } else if self.is_cursor_shown {
            queue!(bytes, Hide)?;
        }
        write_changes(&mut bytes, change.shown, change.next)?;
        match change.cursor {
            RealCursor::Hidden(Position { x, y }) => queue!(bytes, MoveTo(x, y))?,
            RealCursor::Shown(Position { x, y }) => queue!(bytes, MoveTo(x, y), Show)?,
        }
        self.is_cursor_shown = matches!(change.cursor, RealCursor::Shown(_));
        queue!(bytes, EndSynchronizedUpdate)?;
        self.writer.write_all(&bytes)?;
        self.writer.flush()
    }

    pub fn ring(&mut self) -> io::Result<()> {
        self.writer.write_all(b"\x07")
    }

    /// Copies by OSC 52, which also crosses SSH.
    pub fn copy(&mut self, text: &str) -> io::Result<()> {
        let mut sequence = String::new();
        let request = CopyToClipboard::to_clipboard_from(text);
        request
            .write_ansi(&mut sequence)
            .map_err(io::Error::other)?;
        self.writer.write_all(sequence.as_bytes())
    }
}
