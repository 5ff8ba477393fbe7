//! The threads that wait for this terminal's input and for signals. They are never joined, as a
//! read cannot be interrupted.

use crate::runtime::detach;
use crate::terminal::frontend::Stop;
use crate::terminal::screen::TerminalEvent;
use crate::ui::ScreenSize;
#[cfg(unix)]
use signal_hook::consts::{SIGCONT, SIGWINCH};
use std::io;

pub fn window_size() -> ScreenSize {
    crossterm::terminal::size().unwrap_or_default().into()
}

/// Starts the thread that reads the terminal. A hang-up ends or fails its read on every Unix, with
/// or without SIGHUP.
#[cfg(unix)]
pub fn read_terminal(send: impl Fn(TerminalEvent) -> bool + Send + 'static) -> io::Result<()> {
    use rustix::event::{PollFd, PollFlags, poll};
    use rustix::io::Errno;
    detach(move || {
        let stdin = io::stdin();
        let mut buffer = [0; 4096];
        loop {
            match rustix::io::read(&stdin, &mut buffer) {
                Ok(count @ 1..) if send(TerminalEvent::Bytes(buffer[..count].to_vec())) => {}
                Err(Errno::INTR) => {}
                // Another program has left the terminal non-blocking.
                Err(Errno::AGAIN) => {
                    let _ = poll(&mut [PollFd::new(&stdin, PollFlags::IN)], None);
                }
                _ => return send(TerminalEvent::Stop(Stop::Quit)),
            }
        }
    })
}

#[cfg(not(unix))]
pub fn read_terminal(send: impl Fn(TerminalEvent) -> bool + Send + 'static) -> io::Result<()> {
    use crossterm::event::{self, Event};
    detach(move || {
        while let Ok(event) = event::read() {
            let input = match event {
                Event::Resize(..) => TerminalEvent::Resize(window_size()),
                event => match super::console::input_of(event) {
                    Some(input) => TerminalEvent::Input(input),
                    None => continue,
                },
            };
            if !send(input) {
                break;
            }
        }
        send(TerminalEvent::Stop(Stop::Quit))
    })
}

/// Catches signals from the moment that it is made, and keeps them until it forwards them.
pub struct SignalWatch {
    #[cfg(unix)]
    signals: signal_hook::iterator::Signals,
}

#[cfg(unix)]
impl SignalWatch {
    pub fn begin() -> io::Result<Self> {
        let mut watched = crate::runtime::signals::ending_or_stopping();
        watched.extend([SIGCONT, SIGWINCH]);
        let signals = signal_hook::iterator::Signals::new(watched)?;
        Ok(Self { signals })
    }

    pub fn forward(
        mut self,
        send: impl Fn(TerminalEvent) -> bool + Send + 'static,
    ) -> io::Result<()> {
        detach(move || {
            for signal in &mut self.signals {
                let input = match signal {
                    SIGWINCH => TerminalEvent::Resize(window_size()),
                    signal => TerminalEvent::Stop(Stop::Signal(signal)),
                };
                if !send(input) {
                    break;
                }
            }
        })
    }
}

/// Windows needs no watch: it ends a program whose console closes, and the console's modes go too.
#[cfg(not(unix))]
impl SignalWatch {
    pub fn begin() -> io::Result<Self> {
        Ok(Self {})
    }

    pub fn forward(self, _: impl Fn(TerminalEvent) -> bool) -> io::Result<()> {
        Ok(())
    }
}
