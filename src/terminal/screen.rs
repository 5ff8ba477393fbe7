//! Sends frames to any writer, each in one piece. It asks the terminal nothing.

use crate::app::App;
use crate::text::joined;
use crate::ui::{self, Capabilities, ColourDepth, Frame, RealCursor, ScreenSize};
use crossterm::clipboard::CopyToClipboard;
use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use crossterm::terminal::{BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate};
use crossterm::{Command, queue};
use ratatui::backend::{Backend, CrosstermBackend};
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
}

impl<W: Write> Screen<W> {
    pub fn new(writer: W, size: ScreenSize, capabilities: Capabilities) -> Self {
        // crossterm would obey this process's `NO_COLOR`, but colour is each screen's own.
        crossterm::style::force_color_output(true);
        let mut screen = Self {
            writer,
            capabilities,
            shown: Buffer::default(),
            next: Buffer::default(),
            frame: None,
            has_mouse: false,
        };
        screen.resize(size);
        screen
    }

    /// A serial line or a new pseudo-terminal says 0, which is taken for the usual 80 or 24.
    pub fn resize(&mut self, size: ScreenSize) {
        let side = |told: u16, usual: u16, max: u16| if told == 0 { usual } else { told.min(max) };
        let width = side(size.width, ui::MIN_WINDOW.width, MAX_SIZE.width);
        let height = side(size.height, ui::MIN_WINDOW.height, MAX_SIZE.height);
        self.next = Buffer::empty(Rect::new(0, 0, width, height));
        self.forget();
    }

    /// Makes the next frame a whole one, after something else has used the terminal.
    pub fn forget(&mut self) {
        self.shown = Buffer::empty(self.next.area);
        self.frame = None;
    }

    /// After [`super::modes::leave`], which lets go of the mouse.
    pub fn forget_mouse(&mut self) {
        self.has_mouse = false;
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

    /// By OSC 52, which also crosses SSH.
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
        match &self.frame {
            None => queue!(bytes, Hide, Clear(ClearType::All))?,
            Some(Frame {
                cursor: RealCursor::Shown(_),
                ..
            }) => queue!(bytes, Hide)?,
            Some(_) => {}
        }
        CrosstermBackend::new(&mut bytes).draw(self.shown.diff(&self.next).into_iter())?;
        match frame.cursor {
            RealCursor::Hidden(Position { x, y }) => queue!(bytes, MoveTo(x, y))?,
            RealCursor::Shown(Position { x, y }) => queue!(bytes, MoveTo(x, y), Show)?,
        }
        queue!(bytes, EndSynchronizedUpdate)?;
        if capabilities.colours == ColourDepth::Basic {
            bytes = with_basic_colours(&String::from_utf8_lossy(&bytes)).into_bytes();
        }
        std::mem::swap(&mut self.shown, &mut self.next);
        self.frame = Some(frame);
        self.writer.write_all(&bytes)?;
        self.writer.flush()
    }
}

/// crossterm writes even the first 16 colours in the 256-colour form, which a terminal with only 16
/// does not know.
fn with_basic_colours(frame: &str) -> String {
    let rewritten = |piece: &str| {
        let end = piece.find(|next: char| !next.is_ascii_digit() && next != ';');
        match piece.split_at(end.unwrap_or(piece.len())) {
            (codes, text) if text.starts_with('m') => basic_codes(codes) + text,
            _ => piece.to_owned(),
        }
    };
    joined(frame.split("\x1b[").map(rewritten), "\x1b[")
}

/// `91;44` for `38;5;9;48;5;4`.
fn basic_codes(codes: &str) -> String {
    let numbers: Vec<u16> = codes
        .split(';')
        .filter_map(|code| code.parse::<u16>().ok())
        .collect();
    let mut basic: Vec<u16> = Vec::new();
    let mut rest = &numbers[..];
    loop {
        rest = match rest {
            [layer @ (38 | 48), 5, index, after @ ..] => {
                let brightness = if *index < 8 { 0 } else { 60 };
                basic.push(layer - 8 + index % 8 + brightness);
                after
            }
            [code, after @ ..] => {
                basic.push(*code);
                after
            }
            [] => return joined(basic, ";"),
        };
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_first_sixteen_colours_get_their_basic_codes() {
        let frame = "\x1b[38;5H\x1b[38;5;9;48;5;4m38;5;1m\x1b[39;49m\x1b[?25l";
        assert_eq!(
            super::with_basic_colours(frame),
            "\x1b[38;5H\x1b[91;44m38;5;1m\x1b[39;49m\x1b[?25l"
        );
    }
}
