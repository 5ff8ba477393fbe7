//! What the server asks of the operating system. Where that cannot be had, it does without.

use std::io;
use std::time::Duration;
use tokio::net::TcpStream;

/// How far a thread gives way to the visitors' screens. The values are those of `nice`.
#[derive(Clone, Copy)]
pub enum Priority {
    High = 2,
    Middle = 10,
    Low = 16,
}

/// Lowers this thread's priority. Only Linux has a priority for each thread, so elsewhere it does
/// nothing.
pub fn set_priority(priority: Priority) {
    if cfg!(target_os = "linux") {
        #[cfg(unix)]
        let _ = rustix::process::nice(priority as i32);
    }
}

/// The processor time that this thread has used.
#[cfg(unix)]
pub fn processor_time() -> Duration {
    let time = rustix::time::clock_gettime(rustix::time::ClockId::ThreadCPUTime);
    time.try_into().unwrap_or_default()
}

#[cfg(not(unix))]
pub fn processor_time() -> Duration {
    Duration::ZERO
}

#[cfg(unix)]
pub fn host_name() -> Option<String> {
    Some(rustix::system::uname().nodename().to_str().ok()?.to_owned())
}

#[cfg(not(unix))]
pub fn host_name() -> Option<String> {
    None
}

/// Raises the limit on open files as far as it goes, and gives it.
#[cfg(unix)]
pub fn allow_many_sockets() -> Option<usize> {
    use rustix::process::{Resource, getrlimit, setrlimit};
    let mut limit = getrlimit(Resource::Nofile);
    limit.current = limit.maximum;
    let _ = setrlimit(Resource::Nofile, limit);
    getrlimit(Resource::Nofile).current?.try_into().ok()
}

#[cfg(not(unix))]
pub fn allow_many_sockets() -> Option<usize> {
    None
}

/// Has the system close the socket when the other end has taken in nothing for this long.
#[cfg(target_os = "linux")]
pub fn close_when_unread(socket: &TcpStream, time: Duration) -> io::Result<()> {
    socket2::SockRef::from(socket).set_tcp_user_timeout(Some(time))
}

#[cfg(not(target_os = "linux"))]
pub fn close_when_unread(_: &TcpStream, _: Duration) -> io::Result<()> {
    Ok(())
}

/// Listens for signals at once, and gives a future that is ready when the server is asked to stop.
#[cfg(unix)]
pub fn stop_request() -> io::Result<impl Future> {
    use tokio::signal::unix::{SignalKind, signal};
    // With SIGXFSZ handled, a limit on the size of files makes a write fail, as a full disk does.
    drop(signal(SignalKind::from_raw(libc::SIGXFSZ))?);
    let mut requests = tokio::task::JoinSet::new();
    let mut numbers = crate::runtime::signals::ending();
    numbers.extend([libc::SIGTERM, libc::SIGINT]);
    for number in numbers {
        let mut signal = signal(SignalKind::from_raw(number))?;
        requests.spawn(async move { signal.recv().await });
    }
    Ok(async move { requests.join_next().await })
}

#[cfg(not(unix))]
pub fn stop_request() -> io::Result<impl Future> {
    Ok(tokio::signal::ctrl_c())
}
