//! Sends frames to any writer, each in one piece. It asks the terminal nothing.

use super::changes::write_changes;
use crate::app::App;
use crate::ui::{self, Capabilities, Frame, RealCursor, ScreenSize};
use crossterm::clipboard::CopyToClipboard;
use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use crossterm::terminal::SetTitle;
use crossterm::terminal::{BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate};
use crossterm::{Command, queue};

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use std::io::{self, Write};

/// A frame's memory grows with the size that a terminal claims.
const MAX_SIZE: ScreenSize = ScreenSize::new(1000, 300);

pub struct Screen<W> {
    writer: W,
    capabilities: Capabilities,
    /// What the terminal shows, and the buffer that the next frame is drawn in.
    shown: Buffer,
    next: Buffer,
    /// `None` when the terminal may show anything.
    frame: Option<Frame>,
    has_mouse: bool,
    title: &'static str,
}

impl<W: Write> Screen<W> {
    pub fn new(writer: W, size: ScreenSize, capabilities: Capabilities) -> Self {
        let mut screen = Self {
            writer,
            capabilities,
            shown: Buffer::default(),
            next: Buffer::default(),
            frame: None,
            has_mouse: false,
            title: "",
        };
        screen.resize(size);
        screen
    }

    /// A serial line or a new pseudo-terminal says 0, which is taken for the usual 80 or 24.
    pub fn resize(&mut self, size: ScreenSize) {
        let side = |told: u16, usual: u16, max: u16| if told == 0 { usual } else { told.min(max) };
        let width = side(size.width, ui::USUAL_WINDOW.width, MAX_SIZE.width);
        let height = side(size.height, ui::USUAL_WINDOW.height, MAX_SIZE.height);
        self.next = Buffer::empty(Rect::new(0, 0, width, height));
        self.forget();
    }

    /// Makes the next frame a whole one, after something else has used the terminal.
    pub fn forget(&mut self) {
        self.shown = Buffer::empty(self.next.area);
        self.frame = None;
    }

    /// After [`super::modes::leave`], which lets go of the mouse and of the title.
    pub fn forget_modes(&mut self) {
        self.has_mouse = false;
        self.title = "";
    }

    pub fn fits(&self) -> bool {
        ui::fits(self.next.area)
    }

    pub fn frame(&self) -> Option<&Frame> {
        self.frame.as_ref()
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

    pub fn draw(&mut self, app: &App) -> io::Result<()> {
        let settings = &app.preferences().settings;
        let capabilities = self.capabilities.overridden_by(settings);

        let frame = ui::draw(app, capabilities, &mut self.next);

        let mut bytes: Vec<u8> = Vec::new();
        queue!(bytes, BeginSynchronizedUpdate)?;
        match (self.has_mouse, app.wants_mouse()) {
            (false, true) => queue!(bytes, EnableMouseCapture)?,
            (true, false) => queue!(bytes, DisableMouseCapture)?,
            _ => {}
        }
        self.has_mouse = app.wants_mouse();
        // The Linux console and serial terminals, which have no Unicode, would print a title.
        if self.title != app.title() && self.capabilities.has_unicode {
            self.title = app.title();
            queue!(bytes, SetTitle(self.title))?;
        }
        match &self.frame {
            None => queue!(bytes, Hide, Clear(ClearType::All))?,
            Some(Frame {
                cursor: RealCursor::Shown(_),
                ..
            }) => queue!(bytes, Hide)?,
            Some(_) => {}
        }
        write_changes(&mut bytes, &self.shown, &self.next)?;
        match frame.cursor {
            RealCursor::Hidden(Position { x, y }) => queue!(bytes, MoveTo(x, y))?,
            RealCursor::Shown(Position { x, y }) => queue!(bytes, MoveTo(x, y), Show)?,
        }
        queue!(bytes, EndSynchronizedUpdate)?;

        std::mem::swap(&mut self.shown, &mut self.next);
        self.frame = Some(frame);
        self.writer.write_all(&bytes)?;
        self.writer.flush()
    }
}
