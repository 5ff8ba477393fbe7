//! Takes over the terminal, and gives all of it back on every way out.

use crate::terminal::modes;
use crossterm::terminal;
use std::io::{self, stdout};
use std::sync::atomic::{AtomicBool, Ordering};

/// Whether the terminal is taken over. It is a static because the panic hook may run on any thread.
static IS_TAKEN: AtomicBool = AtomicBool::new(false);

pub struct Guard(());

impl Guard {
    pub fn enter() -> io::Result<Self> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
            // A worker's panic must not leave the loop drawing on the restored screen.
            std::process::exit(1);
        }));
        let guard = Self(());
        take()?;
        Ok(guard)
    }

    /// Restores the terminal, lets `stop` stop the process, and takes the terminal over afresh in
    /// the foreground. Meanwhile a signal acts as on any program, so `kill %1` works.
    #[cfg(unix)]
    pub fn step_aside(&self, stop: impl FnOnce() -> rustix::io::Result<()>) -> io::Result<()> {
        restore();
        crate::runtime::signals::with_default_actions(|| {
            let stopped = stop();
            wait_for_foreground();
            stopped
        })?;
        terminal::disable_raw_mode()?;
        take()
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        restore();
    }
}

/// Blocks until the process is in the foreground. The system stops a background program that drains
/// its terminal, until `fg`.
pub fn wait_for_foreground() {
    #[cfg(unix)]
    if is_in_background() {
        let _ = rustix::termios::tcdrain(io::stdin());
    }
}

#[cfg(unix)]
fn is_in_background() -> bool {
    rustix::termios::tcgetpgrp(io::stdin()).is_ok_and(|group| group != rustix::process::getpgrp())
}

#[cfg(not(unix))]
fn is_in_background() -> bool {
    false
}

fn take() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    IS_TAKEN.store(true, Ordering::SeqCst);
    modes::enter(&mut stdout())
}

/// Gives the terminal back. Errors are ignored, as the terminal may be gone.
fn restore() {
    if !IS_TAKEN.swap(false, Ordering::SeqCst) {
        return;
    }
    modes::leave(&mut stdout());
    // Leaving raw mode would stop a background process, and the shell has set its own modes.
    if !is_in_background() {
        let _ = terminal::disable_raw_mode();
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;
    use portable_pty::{CommandBuilder, PtySize, native_pty_system};
    use std::io::Read;

    const WAY_OUT: &str = "BATTLESHIP_TEST_WAY_OUT";

    /// The test runs itself again on a pseudo-terminal, where it takes the way out that it is told.
    #[test]
    fn a_panic_on_any_thread_or_an_error_restores_the_terminal() {
        if let Ok(way) = std::env::var(WAY_OUT) {
            let fail = || -> io::Result<()> {
                let _guard = Guard::enter()?;
                crossterm::execute!(stdout(), crossterm::event::EnableMouseCapture)?;
                match way.as_str() {
                    "main" => panic!("on purpose"),
                    "worker" => std::thread::spawn(|| panic!("on purpose")).join().unwrap(),
                    _ => Err(io::Error::other("on purpose")),
                }
            };
            return println!("{}", fail().unwrap_err());
        }
        for way in ["main", "worker", "error"] {
            let pty = native_pty_system().openpty(PtySize::default()).unwrap();
            let cooked = pty.master.get_termios();
            let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
            command.args(["a_panic_on_any_thread", "--nocapture"]);
            command.env(WAY_OUT, way);
            command.env("RUST_BACKTRACE", "0");
            let mut child = pty.slave.spawn_command(command).unwrap();
            drop(pty.slave);
            let mut output = Vec::new();
            let _ = pty
                .master
                .try_clone_reader()
                .unwrap()
                .read_to_end(&mut output);
            assert_eq!(child.wait().unwrap().success(), way == "error");

            let mut parser = vt100::Parser::default();
            parser.process(&output);
            let screen = parser.screen();
            assert!(
                String::from_utf8_lossy(&output).contains("\x1b[?1049h")
                    && screen.contents().contains("on purpose")
            );
            assert!(
                !screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste()
            );
            assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
            assert_eq!(pty.master.get_termios(), cooked);
        }
    }
}
