//! Takes over the terminal, and gives all of it back on every way out.

use crossterm::cursor::{Hide, Show};
use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::execute;
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{
    self, Clear, ClearType, EndSynchronizedUpdate, EnterAlternateScreen, LeaveAlternateScreen,
};
use std::io::{self, stdout};
use std::sync::atomic::{AtomicBool, Ordering};

/// A static, because the panic hook has to restore the terminal from any thread.
static IS_TAKEN: AtomicBool = AtomicBool::new(false);

pub struct Guard {
    has_mouse: bool,
}

impl Guard {
    pub fn enter(mouse: bool) -> io::Result<Self> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
            // A worker's panic must not leave the loop drawing on the restored screen.
            std::process::exit(1);
        }));
        let mut guard = Self { has_mouse: false };
        take()?;
        guard.capture_mouse(mouse)?;
        Ok(guard)
    }

    pub fn capture_mouse(&mut self, wanted: bool) -> io::Result<()> {
        match (std::mem::replace(&mut self.has_mouse, wanted), wanted) {
            (false, true) => execute!(stdout(), EnableMouseCapture),
            (true, false) => execute!(stdout(), DisableMouseCapture),
            _ => Ok(()),
        }
    }

    /// Restores the terminal, stops until `fg` if `suspends`, and takes it over afresh.
    pub fn step_aside(&mut self, suspends: bool) -> io::Result<()> {
        restore();
        self.has_mouse = false;
        if suspends {
            // The whole group, as the terminal would stop it: a script may have run the game.
            #[cfg(unix)]
            rustix::process::kill_current_process_group(rustix::process::Signal::TSTP)?;
        }
        take()
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        restore();
    }
}

fn take() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    IS_TAKEN.store(true, Ordering::SeqCst);
    execute!(stdout(), EnterAlternateScreen, Clear(ClearType::All), Hide)?;
    // Old Windows consoles have no such mode, and pasting works there as typing.
    let _ = execute!(stdout(), EnableBracketedPaste);
    Ok(())
}

/// Each step is tried whatever became of the last, and none reports: the terminal may be gone.
fn restore() {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        let _ = execute!(stdout(), DisableMouseCapture);
        let _ = execute!(stdout(), DisableBracketedPaste);
        // Cleared first, so that a terminal with no second screen keeps no fleet on show.
        let _ = execute!(
            stdout(),
            EndSynchronizedUpdate,
            SetAttribute(Attribute::Reset),
            Clear(ClearType::All),
            LeaveAlternateScreen,
            Show
        );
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
                let _guard = Guard::enter(true)?;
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
