//! The event loop of one full screen, wherever it is shown.

use crate::app::{App, Event};
use crate::runtime::{Driver, Wake};
use std::io;
use std::time::{Duration, Instant};

const FRAME_TIME: Duration = Duration::from_micros(16_667);

/// Shows the app to a person and takes their input: a terminal, or a page in a browser.
pub trait Screen {
    type Input: Send + 'static;

    /// Gives the app the events that the input stands for.
    fn take(&mut self, input: Self::Input, driver: &mut Driver<Self::Input>) -> Reaction;

    /// When the screen stops waiting for the rest of an input, if it has only part of one.
    fn deadline(&self) -> Option<Instant> {
        None
    }

    fn pass_deadline(&mut self, _: &mut Driver<Self::Input>) -> Reaction {
        Reaction::Nothing
    }

    fn ring(&mut self) -> io::Result<()>;
    /// Asks for the text to be put on the clipboard.
    fn copy(&mut self, text: &str) -> io::Result<()>;
    fn draw(&mut self, app: &App) -> io::Result<()>;
}

/// What the loop must do after an input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reaction {
    Nothing,
    Draw,
    Stop(Stop),
}

/// How often a screen is drawn.
pub struct Pace {
    /// Called after each frame to get the least time until the next, unless a key asks for one.
    pub after_frame: Box<dyn Fn() -> Duration>,
    /// The least time between any two frames, however fast the keys come.
    pub min_gap: Duration,
}

/// Why the loop has handed back to the owner of the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// The player has quit, or the terminal is gone.
    Quit,
    /// The player pressed Ctrl-Z.
    Suspend,
    #[cfg_attr(windows, allow(dead_code, reason = "only Unix has signals"))]
    Signal(i32),
}

pub struct Frontend<S: Screen> {
    driver: Driver<S::Input>,
    pub(super) screen: S,
    drawn: Instant,
    /// When a fire or a clock on the screen next changes.
    beat_due: Option<Instant>,
    pub pace: Pace,
    /// What [`Pace::after_frame`] gave at the last frame.
    frame_time: Duration,
    is_stale: bool,
}

impl<S: Screen> Frontend<S> {
    pub fn new(driver: Driver<S::Input>, screen: S) -> Self {
        Self {
            driver,
            screen,
            drawn: Instant::now(),
            beat_due: None,
            frame_time: FRAME_TIME,
            pace: Pace {
                after_frame: Box::new(|| FRAME_TIME),
                min_gap: Duration::ZERO,
            },
            is_stale: true,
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
        let deadline = [next_frame, self.beat_due, self.screen.deadline()]
            .into_iter()
            .flatten()
            .min()?;
        Some(deadline.saturating_duration_since(Instant::now()))
    }

    fn handle_next(&mut self, limit: Option<Duration>) -> Handled {
        let is_past = |deadline: Instant| deadline <= Instant::now();
        let reaction = match self.driver.wait(limit) {
            Some(Wake::Input(input)) => self.screen.take(input, &mut self.driver),
            Some(Wake::BackgroundEvent(arrival)) => {
                self.driver.receive(arrival);
                Reaction::Draw
            }
            // The queue must be empty first, so that a slow save cannot make a sequence
            // look cut off.
            None if self.screen.deadline().is_some_and(is_past) => {
                self.screen.pass_deadline(&mut self.driver)
            }
            None => return Handled::Nothing,
        };
        self.is_stale |= reaction != Reaction::Nothing;
        match reaction {
            Reaction::Stop(stop) => Handled::Stop(stop),
            _ if self.driver.is_closed() => Handled::Stop(Stop::Quit),
            _ => Handled::Input,
        }
    }

    pub(super) fn dispatch(&mut self, event: Event) {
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
            self.screen.ring()?;
        }
        if let Some(text) = self.driver.take_copied() {
            self.screen.copy(&text)?;
        }
        self.screen.draw(self.driver.app())
    }
}

enum Handled {
    Nothing,
    Input,
    Stop(Stop),
}
