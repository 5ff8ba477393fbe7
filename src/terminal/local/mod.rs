//! This process's own terminal: raw mode, its input, and signals.

#[cfg(any(test, not(unix)))]
mod console;
mod guard;
mod input;

use super::capabilities;
use super::frontend::{Frontend, Stop};
use super::screen::TerminalScreen;
use crate::app::{App, Event};
use crate::runtime::{Driver, signals};
use crate::store::Store;
use anyhow::{Result, bail, ensure};
use guard::Guard;
use std::io::{self, IsTerminal, Write};

pub fn run(app: App, store: Store) -> Result<()> {
    ensure!(
        io::stdin().is_terminal() && io::stdout().is_terminal(),
        "the full-screen game needs a terminal for its input and output; \
         run it in one, or use --plain"
    );
    let mut driver = Driver::new(app, store);
    driver.dispatch(Event::Tick);
    if let Some(failure) = driver.app().failure() {
        bail!("{failure}");
    }
    guard::wait_for_foreground();
    let signal_watch = input::SignalWatch::begin()?;
    let guard = Guard::enter()?;
    let send = driver.input_sender();
    let capabilities = capabilities::detect(|name| std::env::var(name).unwrap_or_default());
    let mut frontend =
        Frontend::on_terminal(driver, io::stdout(), input::window_size(), capabilities);
    // The first frame is drawn before the threads start, as that takes a tenth of a launch.
    frontend.draw()?;
    signal_watch.forward(send.clone())?;
    input::read_terminal(send)?;
    let ending_signal = play(&mut frontend, &guard)?;
    let parting_lines = frontend.app().parting_lines().to_vec();
    drop(frontend);
    drop(guard);
    for line in parting_lines {
        writeln!(io::stdout(), "{line}")?;
    }
    // Whoever sent a signal should see that it worked.
    if let Some(signal) = ending_signal {
        signals::die_of(signal)?;
    }
    Ok(())
}

/// Gives the signal that ended the game, if one did.
#[cfg(unix)]
fn play(
    frontend: &mut Frontend<TerminalScreen<io::Stdout>>,
    guard: &Guard,
) -> io::Result<Option<i32>> {
    use rustix::process::{Signal, getpid, kill_current_process_group, kill_process};
    use signal_hook::consts::{SIGCONT, SIGTSTP};
    loop {
        let stop = frontend.run()?;
        // Whatever has stopped the loop, the screen is about to go.
        frontend.suspend();
        match stop {
            Stop::Quit => return Ok(None),
            // Ctrl-Z stops the whole group, as the terminal would: a script may have run the game.
            Stop::Suspend => guard.step_aside(|| kill_current_process_group(Signal::TSTP))?,
            Stop::Signal(SIGTSTP) => guard.step_aside(|| kill_process(getpid(), Signal::TSTP))?,
            // After a stop that could not be caught, the shell may have changed the terminal.
            Stop::Signal(SIGCONT) => guard.step_aside(|| Ok(()))?,
            Stop::Signal(signal) => return Ok(Some(signal)),
        }
        frontend.resume(input::window_size());
    }
}

#[cfg(not(unix))]
fn play(frontend: &mut Frontend<TerminalScreen<io::Stdout>>, _: &Guard) -> io::Result<Option<i32>> {
    while frontend.run()? == Stop::Suspend {}
    Ok(None)
}
