//! The event loop of one full screen, wherever it is shown.

use super::decoder::Decoder;
use super::painter::TerminalPainter;
use super::screen::{Painter, Screen};
use crate::app::{Action, App, Event};
use crate::runtime::{Driver, Wake};
use crate::ui::{self, Capabilities, Input, Intent, Pointer, ScreenSize};
use std::io::{self, Write};
use std::time::{Duration, Instant};

const FRAME_TIME: Duration = Duration::from_micros(16_667);

/// How often a screen is drawn.
pub struct Pace {
    /// Called at each frame. It gives the least time to the next one that no key has asked for.
    pub after_frame: Box<dyn Fn() -> Duration>,
    /// Between any two frames, however fast the keys come.
    pub min_gap: Duration,
}
const ASCII_NOTICE: &str =
    "This terminal seems to have only ASCII. To override: --unicode, or Settings.";

/// What the owner of the terminal sends in.
pub enum TerminalEvent {
    #[cfg_attr(windows, allow(dead_code, reason = "a Windows console gives events"))]
    Bytes(Vec<u8>),
    /// From a Windows console or a browser.
    #[cfg_attr(not(windows), allow(dead_code, reason = "other terminals give bytes"))]
    Input(Input),
    Resize(ScreenSize),
    /// Makes [`Frontend::run`] return this.
    Stop(Stop),
}

/// Why the loop has handed back to the owner of the terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// The player has quit, or the terminal is gone.
    Quit,
    /// The player pressed Ctrl-Z.
    Suspend,
    #[cfg_attr(windows, allow(dead_code, reason = "only Unix has signals"))]
    Signal(i32),
}

pub struct Frontend<P> {
    driver: Driver<TerminalEvent>,
    screen: Screen<P>,
    decoder: Decoder,
    /// When the decoder stops waiting for the rest of a sequence.
    decoder_deadline: Option<Instant>,
    drawn: Instant,
    /// When a fire or a clock on the screen next changes.
    beat_due: Option<Instant>,
    pub pace: Pace,
    /// What the pace gave at the last frame.
    frame_time: Duration,
    is_stale: bool,
    pointer: Pointer,
    opened: Instant,
}

impl<W: Write> Frontend<TerminalPainter<W>> {
    /// Call it before the terminal is lent out.
    #[cfg_attr(windows, expect(dead_code, reason = "only Unix has job control"))]
    pub fn suspend(&mut self) {
        self.dispatch(Event::Visibility { is_shown: false });
    }

    /// Call it after the terminal has been lent out and taken back, before running again.
    #[cfg_attr(windows, expect(dead_code, reason = "only Unix has job control"))]
    pub fn resume(&mut self, size: ScreenSize) {
        self.screen.resize(size);
        self.screen.painter.forget_modes();
        self.dispatch(Event::Visibility { is_shown: true });
        self.dispatch(Event::Resumed);
    }
}

impl<P: Painter> Frontend<P> {
    pub fn new(
        mut driver: Driver<TerminalEvent>,
        painter: P,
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
        Self {
            driver,
            screen: Screen::new(painter, size, capabilities),
            decoder: Decoder::default(),
            decoder_deadline: None,
            drawn: Instant::now(),
            beat_due: None,
            frame_time: FRAME_TIME,
            pace: Pace {
                after_frame: Box::new(|| FRAME_TIME),
                min_gap: Duration::ZERO,
            },
            is_stale: true,
            pointer: Pointer::default(),
            opened: Instant::now(),
        }
    }

    pub fn app(&self) -> &App {
        self.driver.app()
    }

    pub fn run(&mut self) -> io::Result<Stop> {
        loop {
            if self.is_stale && self.driver.is_connected() {
                self.draw()?;
            }
            let was_animating = self.driver.app().is_animating();
            // Whatever else is waiting goes into the same frame, but a flood cannot hold it up.
            let mut handled = self.handle_next(self.time_to_next_deadline());
            let woke = Instant::now();
            while matches!(handled, Handled::Input) && woke.elapsed() < FRAME_TIME {
                handled =
                    self.handle_next(Some(self.pace.min_gap.saturating_sub(self.drawn.elapsed())));
            }
            if let Handled::Stop(stop) = handled {
                return Ok(stop);
            }
            let is_animating = self.driver.app().is_animating();
            let has_come_to_rest = was_animating && !is_animating;
            let is_frame_due = is_animating && self.drawn.elapsed() >= self.frame_time;
            let is_beat_due = self.beat_due.is_some_and(|due| due <= Instant::now());
            if has_come_to_rest || is_frame_due || is_beat_due {
                self.is_stale = true;
            }
        }
    }

    /// With nothing moving, or nobody to see it, there is none. So an idle game uses no processor.
    fn time_to_next_deadline(&self) -> Option<Duration> {
        if !self.driver.is_connected() {
            return None;
        }
        let next_frame = self
            .driver
            .app()
            .is_animating()
            .then(|| self.drawn + self.frame_time);
        let deadline = [next_frame, self.beat_due, self.decoder_deadline]
            .into_iter()
            .flatten()
            .min()?;
        Some(deadline.saturating_duration_since(Instant::now()))
    }

    fn handle_next(&mut self, limit: Option<Duration>) -> Handled {
        let inputs = match self.driver.wait(limit) {
            Some(Wake::Input(TerminalEvent::Bytes(bytes))) => {
                let inputs = self.decoder.feed(&bytes);
                self.decoder_deadline = self
                    .decoder
                    .time_to_wait()
                    .map(|wait| Instant::now() + wait);
                inputs
            }
            Some(Wake::Input(TerminalEvent::Input(input))) => vec![input],
            Some(Wake::Input(TerminalEvent::Resize(size))) => {
                self.screen.resize(size);
                self.is_stale = true;
                Vec::new()
            }
            Some(Wake::Input(TerminalEvent::Stop(stop))) => return Handled::Stop(stop),
            Some(Wake::BackgroundEvent(arrival)) => {
                self.driver.receive(arrival);
                self.is_stale = true;
                Vec::new()
            }
            // Only with the queue empty, so that a slow save cannot make a sequence look cut off.
            None if self
                .decoder_deadline
                .is_some_and(|deadline| deadline <= Instant::now()) =>
            {
                self.decoder_deadline = None;
                self.decoder.give_up()
            }
            None => return Handled::Nothing,
        };
        for input in &inputs {
            if let Some(stop) = self.handle_input(input) {
                return Handled::Stop(stop);
            }
        }
        if self.driver.is_closed() {
            Handled::Stop(Stop::Quit)
        } else {
            Handled::Input
        }
    }

    fn handle_input(&mut self, input: &Input) -> Option<Stop> {
        let now = self.opened.elapsed();
        let frame = self.screen.frame();
        for intent in ui::intents(input, self.driver.app(), frame, &mut self.pointer, now) {
            match intent {
                Intent::Interrupt => self.dispatch(Event::Input(Action::Exit)),
                Intent::Suspend => return Some(Stop::Suspend),
                Intent::Redraw => {
                    self.screen.forget();
                    self.is_stale = true;
                }
                // In a window too small to show the game, a key would act unseen.
                Intent::Act(_) if !self.screen.fits() => {}
                Intent::Act(action) => self.dispatch(Event::Input(action)),
            }
        }
        None
    }

    fn dispatch(&mut self, event: Event) {
        self.driver.dispatch(event);
        self.is_stale = true;
    }

    pub fn draw(&mut self) -> io::Result<()> {
        self.drawn = Instant::now();
        self.is_stale = false;
        self.frame_time = (self.pace.after_frame)();
        self.driver.dispatch(Event::Tick);
        self.beat_due = self
            .driver
            .app()
            .time_to_next_beat()
            .map(|wait| Instant::now() + wait.max(self.frame_time));
        if self.driver.take_bell() {
            self.screen.painter.ring()?;
        }
        if let Some(text) = self.driver.take_copied() {
            self.screen.painter.copy(&text)?;
        }
        self.screen.draw(self.driver.app())
    }
}

enum Handled {
    Nothing,
    Input,
    Stop(Stop),
}
