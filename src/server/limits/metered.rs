//! Ends a connection that takes far more than a game needs: in bytes of whatever kind, or in work.

use super::Ration;
use crate::server::system::processor_time;
use std::io;
use std::pin::{Pin, pin};
use std::task::{Context, Poll, ready};
use std::time::{Duration, Instant};
use tokio::io::{AsyncRead, ReadBuf};

/// The bytes that a connection may send at once. This is well above the limit on typing, so that a
/// flood of keys is refused in words first.
const MAX_BYTES: u32 = 1024 * 1024;
const BYTES_TIME: Duration = Duration::from_secs(32);

/// Only a key exchange in a large group takes this long, and a client can ask for one at any time.
const LONG_STEP: Duration = Duration::from_millis(20);
/// Long steps may take this many milliseconds at once, and as many again in each `WORK_TIME`.
const MAX_WORK: u32 = 3000;
const WORK_TIME: Duration = Duration::from_secs(1800);

/// Runs an SSH session. While it `may_block`, the runtime's other tasks move to another thread.
pub async fn with_metered_work<T>(
    session: impl Future<Output = T>,
    may_block: impl Fn() -> bool,
) -> io::Result<T> {
    let mut session = pin!(session);
    let mut ration = Ration::new(MAX_WORK, WORK_TIME, Instant::now());
    std::future::poll_fn(|context| {
        let before = processor_time();
        let step = if may_block() {
            tokio::task::block_in_place(|| session.as_mut().poll(context))
        } else {
            session.as_mut().poll(context)
        };
        let work = processor_time().saturating_sub(before);
        if work >= LONG_STEP && !ration.take(work.as_millis() as usize, Instant::now()) {
            return Poll::Ready(Err(io::Error::other("too many key exchanges")));
        }
        step.map(Ok)
    })
    .await
}

pub struct Metered<R> {
    reader: R,
    ration: Ration,
}

impl<R> Metered<R> {
    pub fn new(reader: R) -> Self {
        Self {
            reader,
            ration: Ration::new(MAX_BYTES, BYTES_TIME, Instant::now()),
        }
    }
}

impl<R: AsyncRead + Unpin> AsyncRead for Metered<R> {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        let before = buffer.filled().len();
        ready!(Pin::new(&mut self.reader).poll_read(context, buffer))?;
        if self
            .ration
            .take(buffer.filled().len() - before, Instant::now())
        {
            return Poll::Ready(Ok(()));
        }
        buffer.set_filled(before);
        Poll::Ready(Err(io::Error::other("too much input")))
    }
}
