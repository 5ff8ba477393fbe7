//! The threads that wait for keys and signals. They are never joined: on a closed terminal
//! crossterm's read does not return.

use crate::runtime::detach;
use crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};
use std::io;

#[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has signals"))]
pub enum Input {
    Terminal(Event),
    /// Ctrl-C and Ctrl-Z, which in raw mode are keys like any other.
    Interrupt,
    Suspend,
    /// The process was stopped and has been continued; the shell may have changed the terminal.
    Continued,
    /// One that asks the program to end.
    Signal(i32),
    Closed,
}

pub fn read_terminal(send: impl Fn(Input) -> bool + Send + 'static) -> io::Result<()> {
    detach(move || {
        while let Ok(event) = event::read()
            && send(classify(event))
        {}
        send(Input::Closed);
    })
}

fn classify(event: Event) -> Input {
    match event
        .as_key_event()
        .filter(|key| key.kind == KeyEventKind::Press && key.modifiers == KeyModifiers::CONTROL)
        .map(|key| key.code)
    {
        Some(KeyCode::Char('c')) => Input::Interrupt,
        Some(KeyCode::Char('z')) if cfg!(unix) => Input::Suspend,
        // Ctrl-L redraws, as it does everywhere.
        Some(KeyCode::Char('l')) => Input::Continued,
        _ => Input::Terminal(event),
    }
}

#[cfg(unix)]
pub fn watch_signals(send: impl Fn(Input) -> bool + Clone + Send + 'static) -> io::Result<()> {
    use rustix::event::{PollFd, PollFlags, poll};
    use signal_hook::consts::SIGCONT;

    let mut signals = signal_hook::iterator::Signals::new(
        crate::runtime::ENDING_SIGNALS.iter().chain(&[SIGCONT]),
    )?;
    let on_signal = send.clone();
    detach(move || {
        signals.forever().all(|signal| {
            on_signal(if signal == SIGCONT {
                Input::Continued
            } else {
                Input::Signal(signal)
            })
        })
    })?;
    // Only the terminal's own processes get SIGHUP. Asking for no events waits for a hang-up alone.
    detach(move || {
        let stdin = io::stdin();
        let mut terminal = [PollFd::new(&stdin, PollFlags::empty())];
        while poll(&mut terminal, None) == Err(rustix::io::Errno::INTR) {}
        terminal[0].revents().contains(PollFlags::HUP) && send(Input::Closed)
    })
}

/// Windows ends a program whose console closes, and the console's modes go with it.
#[cfg(not(unix))]
pub fn watch_signals(_: impl Fn(Input) -> bool) -> io::Result<()> {
    Ok(())
}
