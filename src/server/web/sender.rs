//! The sending half of one WebSocket.

use super::messages::ToPage;
use crate::server::limits::MAX_WRITE_TIME;
use axum::extract::ws::Message;
use futures_util::{Sink, SinkExt};
use std::pin::Pin;
use std::sync::Arc;
use tokio::sync::{Mutex, watch};
use tokio::time::timeout;

/// Why a visit has no more use for a socket.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HangUp {
    /// Another socket has the visit now.
    Replaced,
    /// The visit is over, or the socket has failed.
    Done,
}

type MessageSink = Pin<Box<dyn Sink<Message, Error = axum::Error> + Send>>;

/// No send gives an error. One that fails hangs up, and the page then connects again.
#[derive(Clone)]
pub struct Sender {
    sink: Arc<Mutex<MessageSink>>,
    hang_up: watch::Sender<Option<HangUp>>,
    runtime: tokio::runtime::Handle,
}

impl Sender {
    /// Must be called on the async runtime.
    pub fn new(sink: impl Sink<Message, Error = axum::Error> + Send + 'static) -> Self {
        Self {
            sink: Arc::new(Mutex::new(Box::pin(sink))),
            hang_up: watch::Sender::new(None),
            runtime: tokio::runtime::Handle::current(),
        }
    }

    pub fn is_same_socket(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.sink, &other.sink)
    }

    pub async fn send(&self, message: Message) {
        let sending = async { self.sink.lock().await.send(message).await };
        if !matches!(timeout(MAX_WRITE_TIME, sending).await, Ok(Ok(()))) {
            self.hang_up(HangUp::Done);
        }
    }

    pub async fn tell(&self, message: ToPage<'_>) {
        self.send(message.into()).await;
    }

    /// For a visit's thread. Hanging up ends the wait, so a dead socket cannot keep it from the next.
    pub fn send_and_wait(&self, message: Message) {
        self.runtime.block_on(async {
            tokio::select! {
                biased;
                _ = self.hung_up() => {}
                () = self.send(message) => {}
            }
        });
    }

    /// The first reason stands.
    pub fn hang_up(&self, reason: HangUp) {
        self.hang_up
            .send_modify(|first| *first = first.or(Some(reason)));
    }

    pub async fn hung_up(&self) -> HangUp {
        let mut changes = self.hang_up.subscribe();
        let reason = changes.wait_for(Option::is_some).await;
        reason.ok().and_then(|it| *it).unwrap_or(HangUp::Done)
    }
}
