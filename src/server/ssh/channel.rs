//! An SSH channel as the transport of a visit's output.

use crate::server::hall::{Dismissal, Mailbox};
use crate::server::limits::MAX_WRITE_TIME;
use crate::server::visit::{Transport, visitor_has_gone};
use russh::ChannelWriteHalf;
use russh::server::Msg;
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

const STANDARD_ERROR: u32 = 1;

pub struct SshChannel {
    channel: ChannelWriteHalf<Msg>,
    runtime: tokio::runtime::Handle,
    has_failed: AtomicBool,
    mailbox: Arc<Mailbox>,
}

impl SshChannel {
    /// Call this on the async runtime, and use the result only on other threads.
    pub fn new(channel: ChannelWriteHalf<Msg>, mailbox: Arc<Mailbox>) -> Self {
        Self {
            channel,
            runtime: tokio::runtime::Handle::current(),
            has_failed: AtomicBool::new(false),
            mailbox,
        }
    }

    fn wait_for(&self, sending: impl Future<Output = Result<(), russh::Error>>) -> io::Result<()> {
        let in_time = async {
            matches!(
                tokio::time::timeout(MAX_WRITE_TIME, sending).await,
                Ok(Ok(()))
            )
        };
        if self.has_failed.load(Ordering::Relaxed) || !self.runtime.block_on(in_time) {
            self.has_failed.store(true, Ordering::Relaxed);
            self.mailbox.dismiss(Dismissal::Disconnected);
            return Err(visitor_has_gone());
        }
        Ok(())
    }
}

impl Transport for SshChannel {
    fn send(&self, bytes: Vec<u8>) -> io::Result<()> {
        self.wait_for(self.channel.data_bytes(bytes))
    }

    fn send_error(&self, bytes: Vec<u8>) -> io::Result<()> {
        self.wait_for(self.channel.extended_data_bytes(STANDARD_ERROR, bytes))
    }

    fn close(&self, status: u32, _: Option<Dismissal>) -> io::Result<()> {
        self.wait_for(self.channel.exit_status(status))?;
        self.wait_for(self.channel.eof())?;
        self.wait_for(self.channel.close())
    }
}
