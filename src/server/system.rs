//! What the server asks of the operating system. Where that cannot be had, it does without.

use std::io;

/// How far a thread gives way to the visitors' screens. The values are those of `nice`.
#[derive(Clone, Copy)]
pub enum Priority {
    Middle = 10,
    Low = 16,
}

/// For this thread, and those that it starts. Only Linux has a priority for each thread.
pub fn set_priority(priority: Priority) {
    if cfg!(target_os = "linux") {
        #[cfg(unix)]
        let _ = rustix::process::nice(priority as i32);
    }
}

/// The usual limit of 1,024 open files is fewer than the connections.
pub fn allow_many_sockets() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, getrlimit, setrlimit};
        let mut limit = getrlimit(Resource::Nofile);
        limit.current = limit.maximum;
        let _ = setrlimit(Resource::Nofile, limit);
    }
}

/// Listens at once, and is ready when the server is asked to stop.
#[cfg(unix)]
pub fn stop_request() -> io::Result<impl Future> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
pub fn stop_request() -> io::Result<impl Future> {
    Ok(tokio::signal::ctrl_c())
}
