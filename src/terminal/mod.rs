//! The full-screen front end: the event loop, and the terminal that it borrows.

mod guard;
mod input;
mod output;

use crate::app::{Action, App, Event};
use crate::runtime::{Driver, Wake};
use crate::store::Store;
use crate::ui::{self, ColourDepth, Hotspots};
use anyhow::{Result, bail, ensure};
use guard::Guard;
use input::Input;
use output::Screen;
use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

const FRAME: Duration = Duration::from_micros(16_667);
/// The most events taken between two frames, so that a flood of them cannot freeze the screen.
const BURST: usize = 64;

pub fn is_available() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

pub fn run(app: App, store: Store) -> Result<()> {
    ensure!(
        is_available(),
        "the full-screen game needs a terminal for its input and output; \
         run it in one, or use --plain"
    );
    let mut driver: Driver<Input> = Driver::new(app, store);
    driver.dispatch(Event::Tick);
    if let Some(failure) = driver.app().failure() {
        bail!("{failure}");
    }

    input::watch_signals(driver.input_sender())?;
    let guard = Guard::enter(driver.app().preferences().settings.mouse)?;
    input::read_terminal(driver.input_sender())?;
    let screen = Screen::new(ColourDepth::detect(|name| std::env::var(name).ok()))?;
    let ending = EventLoop {
        driver,
        guard,
        screen,
        hotspots: Hotspots::default(),
        pointer: None,
    }
    .run()?;
    // The terminal is restored by now, and whoever sent a signal should see that it worked.
    if let Ending::Signal(signal) = ending {
        signal_hook::low_level::emulate_default_handler(signal)?;
    }
    Ok(())
}

enum Ending {
    Quit,
    Signal(i32),
}

struct EventLoop {
    driver: Driver<Input>,
    guard: Guard,
    screen: Screen,
    hotspots: Hotspots,
    /// The last action, if it was only the mouse moving.
    pointer: Option<Action>,
}

impl EventLoop {
    fn run(mut self) -> Result<Ending> {
        let mut is_stale = true;
        let mut drawn = Instant::now();
        loop {
            if is_stale {
                drawn = Instant::now();
                self.draw()?;
            }
            // With nothing moving there is no timeout, so an idle game uses no processor.
            let limit = self
                .driver
                .app()
                .is_animating()
                .then(|| FRAME.saturating_sub(drawn.elapsed()));
            is_stale = false;
            for limit in std::iter::once(limit).chain([Some(Duration::ZERO); BURST]) {
                match self.driver.wait(limit) {
                    Some(Wake::Input(Input::Signal(signal))) => return Ok(Ending::Signal(signal)),
                    Some(Wake::Input(Input::Closed)) => return Ok(Ending::Quit),
                    Some(Wake::Input(input)) => is_stale |= self.handle(input)?,
                    Some(Wake::Arrival(arrival)) => {
                        self.driver.receive(arrival);
                        is_stale = true;
                    }
                    None => break,
                }
                if self.driver.is_closed() {
                    return Ok(Ending::Quit);
                }
            }
            is_stale |= limit.is_some() && drawn.elapsed() >= FRAME;
        }
    }

    fn draw(&mut self) -> io::Result<()> {
        self.driver.dispatch(Event::Tick);
        self.guard
            .capture_mouse(self.driver.app().preferences().settings.mouse)?;
        let rings = self.driver.take_bell();
        self.hotspots = self.screen.draw(self.driver.app(), rings)?;
        Ok(())
    }

    /// Says whether the screen may have changed.
    fn handle(&mut self, input: Input) -> io::Result<bool> {
        let event = match input {
            Input::Interrupt => Event::Input(Action::Exit),
            Input::Suspend | Input::Continued => {
                self.guard.step_aside(matches!(input, Input::Suspend))?;
                self.screen.forget();
                Event::Resumed
            }
            Input::Terminal(crossterm::event::Event::Resize(..)) => Event::Tick,
            // In a window too small to show the game, a key would act unseen.
            Input::Terminal(event) if self.screen.fits() => {
                match ui::action(&event, self.driver.app(), &self.hotspots) {
                    Some(action) if self.pointer.as_ref() != Some(&action) => {
                        self.pointer = matches!(action, Action::Point(_)).then(|| action.clone());
                        Event::Input(action)
                    }
                    _ => return Ok(false),
                }
            }
            Input::Terminal(_) | Input::Signal(_) | Input::Closed => return Ok(false),
        };
        self.driver.dispatch(event);
        Ok(true)
    }
}
