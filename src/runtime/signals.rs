//! The signals that end or stop the program.

use signal_hook::consts::signal;
use std::io;

#[cfg(unix)]
const ENDING: [i32; 4] = [
    signal::SIGTERM,
    signal::SIGINT,
    signal::SIGHUP,
    signal::SIGQUIT,
];

/// The signals that ask the program to end, less those that it was started to ignore, as `nohup`
/// ignores a hang-up.
#[cfg(unix)]
pub fn ending() -> Vec<i32> {
    ENDING
        .into_iter()
        .filter(|&signal| !is_ignored(signal))
        .collect()
}

#[cfg(not(unix))]
pub fn ending() -> Vec<i32> {
    vec![signal::SIGTERM, signal::SIGINT]
}

#[cfg(unix)]
pub fn ending_or_stopping() -> Vec<i32> {
    let mut signals = ending();
    if !is_ignored(signal::SIGTSTP) {
        signals.push(signal::SIGTSTP);
    }
    signals
}

/// Ends the process as if the signal had not been caught, which makes a shell's loop stop too.
pub fn die_of(signal: i32) -> io::Result<()> {
    signal_hook::low_level::emulate_default_handler(signal)
}

/// Runs `work` with no handler for the signals that end or stop the program.
#[cfg(unix)]
pub fn with_default_actions<T>(work: impl FnOnce() -> T) -> T {
    let mut handlers: Vec<(i32, libc::sigaction)> = Vec::new();
    for signal in ending_or_stopping() {
        let handler = swap_action(signal, None);
        let mut default = handler;
        default.sa_sigaction = libc::SIG_DFL;
        swap_action(signal, Some(&default));
        handlers.push((signal, handler));
    }
    let result = work();
    for (signal, handler) in &handlers {
        swap_action(*signal, Some(handler));
    }
    result
}

#[cfg(unix)]
fn is_ignored(signal: i32) -> bool {
    swap_action(signal, None).sa_sigaction == libc::SIG_IGN
}

/// Gives the signal's action, and replaces it if there is a `new` one.
#[cfg(unix)]
#[expect(
    unsafe_code,
    reason = "signal-hook can neither read an action nor put the default back"
)]
fn swap_action(signal: i32, new: Option<&libc::sigaction>) -> libc::sigaction {
    let new = new.map_or(std::ptr::null(), std::ptr::from_ref);
    // SAFETY: all zeroes is a valid `sigaction`, both pointers are valid or null, and a new action
    // is only ever the default or one that was read here.
    unsafe {
        let mut old: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, new, &mut old);
        old
    }
}
