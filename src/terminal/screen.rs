//! Sends frames to the terminal, each in one piece.

use crate::app::App;
use crate::ui::{self, ColourDepth, Hotspots};
use crossterm::queue;
use crossterm::terminal::{BeginSynchronizedUpdate, EndSynchronizedUpdate};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use ratatui::layout::Rect;
use std::cell::RefCell;
use std::io::{self, Write};
use std::rc::Rc;

/// Collects what ratatui writes for a frame. As it cannot fail, neither can ratatui's clean-up,
/// which would otherwise print to a terminal that may be gone.
#[derive(Clone, Default)]
struct Collector(Rc<RefCell<Vec<u8>>>);

impl Write for Collector {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub struct Screen {
    terminal: Terminal<CrosstermBackend<Collector>>,
    frame: Collector,
    depth: ColourDepth,
    area: Rect,
}

impl Screen {
    pub fn new(depth: ColourDepth) -> io::Result<Self> {
        let frame = Collector::default();
        Ok(Self {
            terminal: Terminal::new(CrosstermBackend::new(frame.clone()))?,
            frame,
            depth,
            area: Rect::ZERO,
        })
    }

    pub fn fits(&self) -> bool {
        ui::fits(self.area)
    }

    /// Makes the next frame a whole one, after something else has used the terminal.
    pub fn forget(&mut self) {
        self.terminal.swap_buffers();
    }

    pub fn draw(&mut self, app: &App, rings: bool) -> io::Result<Hotspots> {
        let mut hotspots = Hotspots::default();
        queue!(self.frame, BeginSynchronizedUpdate)?;
        self.area = self
            .terminal
            .draw(|frame| hotspots = ui::draw(app, self.depth, frame.buffer_mut()))?
            .area;
        queue!(self.frame, EndSynchronizedUpdate)?;
        let mut bytes = self.frame.0.take();
        if self.depth == ColourDepth::Basic {
            bytes = with_basic_colours(&String::from_utf8_lossy(&bytes)).into_bytes();
        }
        bytes.extend(rings.then_some(b'\x07'));
        let mut stdout = io::stdout().lock();
        stdout.write_all(&bytes).and_then(|()| stdout.flush())?;
        Ok(hotspots)
    }
}

/// crossterm writes even the first 16 colours in the 256-colour form, which a terminal with only 16
/// does not know.
fn with_basic_colours(frame: &str) -> String {
    let rewritten = |sequence: &str| {
        let (codes, text) =
            sequence.split_at(sequence.find(|c: char| !c.is_ascii_digit() && c != ';')?);
        let mut codes: &[&str] = &codes.split(';').collect::<Vec<&str>>();
        let mut basic: Vec<String> = Vec::new();
        while let Some(first) = codes.first().filter(|_| text.starts_with('m')) {
            let (code, used) = match codes {
                [layer @ ("38" | "48"), "5", index, ..] => {
                    let index = index.parse::<u8>().ok()?;
                    let base = if *layer == "38" { 30 } else { 40 };
                    (
                        (base + index % 8 + if index < 8 { 0 } else { 60 }).to_string(),
                        3,
                    )
                }
                _ => (first.to_string(), 1),
            };
            basic.push(code);
            codes = &codes[used..];
        }
        (!basic.is_empty()).then(|| basic.join(";") + text)
    };
    frame
        .split("\x1b[")
        .map(|sequence| rewritten(sequence).unwrap_or_else(|| sequence.to_owned()))
        .collect::<Vec<String>>()
        .join("\x1b[")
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
