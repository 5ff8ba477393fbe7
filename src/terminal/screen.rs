//! A terminal as a screen: it is fed bytes or input, and writes each frame's changes.

use super::decoder::Decoder;
use super::frames::Frames;
use super::frontend::{Frontend, Reaction, Screen, Stop};
use super::painter::TerminalPainter;
use crate::app::{Action, App, Event};
use crate::runtime::Driver;
use crate::ui::{self, Capabilities, Input, Intent, Pointer, ScreenSize};
use std::io::{self, Write};
use std::time::Instant;

/// It is no message, as such a terminal shows only English.
const ASCII_NOTICE: &str =
    "This terminal seems to have only ASCII. To override: --unicode, or Settings.";

/// What the owner of the terminal sends in.
pub enum TerminalEvent {
    #[cfg_attr(windows, allow(dead_code, reason = "a Windows console gives events"))]
    Bytes(Vec<u8>),
    #[cfg_attr(not(windows), allow(dead_code, reason = "other terminals give bytes"))]
    Input(Input),
    Resize(ScreenSize),
    /// Words a notice, on the thread that has the player's language.
    #[cfg_attr(
        not(feature = "server"),
        allow(dead_code, reason = "only a server has a notice to give")
    )]
    Notice(fn() -> String),
    /// Makes [`Frontend::run`] return this.
    Stop(Stop),
}

pub struct TerminalScreen<W> {
    frames: Frames,
    painter: TerminalPainter<W>,
    decoder: Decoder,
    /// When the decoder stops waiting for the rest of a sequence.
    decoder_deadline: Option<Instant>,
    pointer: Pointer,
    opened: Instant,
}

impl<W: Write> Frontend<TerminalScreen<W>> {
    pub fn on_terminal(
        mut driver: Driver<TerminalEvent>,
        writer: W,
        size: ScreenSize,
        capabilities: Capabilities,
    ) -> Self {
        if !capabilities.has_unicode {
            driver.dispatch(Event::AsciiTerminal);
        }
        let app = driver.app();
        let is_ascii_a_guess =
            !capabilities.has_unicode && app.preferences().settings.ascii.is_none();
        if is_ascii_a_guess && app.notice().is_none() {
            driver.dispatch(Event::Info(ASCII_NOTICE.into()));
        }
        let screen = TerminalScreen {
            frames: Frames::new(size, capabilities),
            painter: TerminalPainter::new(writer, capabilities),
            decoder: Decoder::default(),
            decoder_deadline: None,
            pointer: Pointer::default(),
            opened: Instant::now(),
        };
        Self::new(driver, screen)
    }

    /// Call it before the terminal is lent out.
    #[cfg_attr(windows, expect(dead_code, reason = "only Unix has job control"))]
    pub fn suspend(&mut self) {
        self.dispatch(Event::Visibility { is_shown: false });
    }

    /// Call it after the terminal has been lent out and taken back, before running again.
    #[cfg_attr(windows, expect(dead_code, reason = "only Unix has job control"))]
    pub fn resume(&mut self, size: ScreenSize) {
        self.screen.frames.resize(size);
        self.screen.painter.forget_modes();
        self.dispatch(Event::Visibility { is_shown: true });
        self.dispatch(Event::Resumed);
    }
}

impl<W> TerminalScreen<W> {
    fn follow(&mut self, inputs: &[Input], driver: &mut Driver<TerminalEvent>) -> Reaction {
        let mut reaction = Reaction::Nothing;
        for input in inputs {
            let now = self.opened.elapsed();
            let frame = self.frames.frame();
            for intent in ui::intents(input, driver.app(), frame, &mut self.pointer, now) {
                match intent {
                    Intent::Interrupt => driver.dispatch(Event::Input(Action::Exit)),
                    Intent::Suspend => return Reaction::Stop(Stop::Suspend),
                    Intent::Redraw => self.frames.forget(),
                    // In a window too small to show the game, a key would act unseen.
                    Intent::Act(_) if !self.frames.fits() => continue,
                    Intent::Act(action) => driver.dispatch(Event::Input(action)),
                }
                reaction = Reaction::Draw;
            }
        }
        reaction
    }
}

impl<W: Write> Screen for TerminalScreen<W> {
    type Input = TerminalEvent;

    fn take(&mut self, event: TerminalEvent, driver: &mut Driver<TerminalEvent>) -> Reaction {
        match event {
            TerminalEvent::Bytes(bytes) => {
                let inputs = self.decoder.feed(&bytes);
                let wait = self.decoder.time_to_wait();
                self.decoder_deadline = wait.map(|wait| Instant::now() + wait);
                self.follow(&inputs, driver)
            }
            TerminalEvent::Input(input) => self.follow(&[input], driver),
            TerminalEvent::Resize(size) => {
                self.frames.resize(size);
                Reaction::Draw
            }
            TerminalEvent::Notice(word) => {
                driver.dispatch(Event::Info(word()));
                Reaction::Draw
            }
            TerminalEvent::Stop(stop) => Reaction::Stop(stop),
        }
    }

    fn deadline(&self) -> Option<Instant> {
        self.decoder_deadline
    }

    fn pass_deadline(&mut self, driver: &mut Driver<TerminalEvent>) -> Reaction {
        self.decoder_deadline = None;
        let inputs = self.decoder.give_up();
        self.follow(&inputs, driver)
    }

    fn ring(&mut self) -> io::Result<()> {
        self.painter.ring()
    }

    fn copy(&mut self, text: &str) -> io::Result<()> {
        self.painter.copy(text)
    }

    fn draw(&mut self, app: &App) -> io::Result<()> {
        self.frames
            .draw(app, |change| self.painter.paint(change, app))
    }
}
