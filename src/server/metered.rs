//! A socket that fails when it is sent far more than a game needs, in packets of whatever kind.

use super::limits::Ration;
use std::io;
use std::pin::Pin;
use std::task::{Context, Poll, ready};
use std::time::{Duration, Instant};
use tokio::io::{AsyncRead, ReadBuf};

/// Well above the limit on typing, so that a flood of keys is refused in words first.
const MAX_BYTES: u32 = 1024 * 1024;
const BYTES_TIME: Duration = Duration::from_secs(32);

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
