//! The sending half of a WebSocket, as the transport of a visit's output.

use super::address::Address;
use super::messages::ToPage;
use crate::app::{App, Bookmark};
use crate::server::hall::{Dismissal, Mailbox};
use crate::server::limits::MAX_WRITE_TIME;
use crate::server::names::{id_of_hash, recovery_hash};
use crate::server::visit::{RecoveryForm, Transport, visitor_has_gone};
use crate::text::sentence;
use axum::extract::ws::{Message, WebSocket};
use futures_util::SinkExt;
use futures_util::stream::SplitSink;
use parking_lot::Mutex;
use std::io;
use std::sync::Arc;
use tokio::time::timeout;

#[derive(Clone)]
pub struct Sender {
    sink: Arc<tokio::sync::Mutex<SplitSink<WebSocket, Message>>>,
    runtime: tokio::runtime::Handle,
}

impl Sender {
    /// Must be called on the async runtime.
    pub fn new(sink: SplitSink<WebSocket, Message>) -> Self {
        Self {
            sink: Arc::new(sink.into()),
            runtime: tokio::runtime::Handle::current(),
        }
    }

    async fn send(&self, message: Message) -> io::Result<()> {
        let sending = async { self.sink.lock().await.send(message).await };
        match timeout(MAX_WRITE_TIME, sending).await {
            Ok(Ok(())) => Ok(()),
            _ => Err(visitor_has_gone()),
        }
    }

    pub async fn tell(&self, message: ToPage<'_>) -> io::Result<()> {
        self.send(Message::text(serde_json::to_string(&message)?))
            .await
    }

    pub async fn close(&self) -> io::Result<()> {
        self.send(Message::Close(None)).await
    }

    /// For a visit's thread.
    pub fn tell_and_wait(&self, message: ToPage) -> io::Result<()> {
        self.runtime.block_on(self.tell(message))
    }

    /// For a visit's thread.
    pub fn send_frame_and_wait(&self, frame: Vec<u8>) -> io::Result<()> {
        self.runtime.block_on(self.send(Message::binary(frame)))
    }
}

pub struct BrowserTransport {
    sender: Sender,
    address: Address,
    mailbox: Arc<Mailbox>,
    /// The bookmark and the title that the page was last told.
    place: Mutex<Option<(Bookmark, &'static str)>>,
    /// The visitor's name and the id of their recovery code, as the app last had them.
    account: Mutex<Option<(String, Option<u32>)>>,
}

impl BrowserTransport {
    pub fn new(sender: Sender, address: Address, mailbox: Arc<Mailbox>) -> Self {
        Self {
            sender,
            address,
            mailbox,
            place: Mutex::default(),
            account: Mutex::default(),
        }
    }
}

impl Transport for BrowserTransport {
    fn send(&self, bytes: Vec<u8>) -> io::Result<()> {
        let text = &String::from_utf8_lossy(&bytes);
        self.sender.tell_and_wait(ToPage::Text { text })
    }

    fn send_error(&self, bytes: Vec<u8>) -> io::Result<()> {
        let error = String::from_utf8_lossy(&bytes);
        let reason = error.trim_start_matches("battleship: ").trim_end();
        self.send(format!("{}\n", sentence(reason)).into_bytes())
    }

    fn close(&self, _: u32) -> io::Result<()> {
        let is_restarting = self.mailbox.dismissal() == Some(Dismissal::Stopping);
        self.sender.tell_and_wait(ToPage::End { is_restarting })?;
        self.sender.runtime.block_on(self.sender.close())
    }

    fn recovery_form(&self) -> Option<&dyn RecoveryForm> {
        Some(self)
    }

    fn observe(&self, app: &App) {
        if let Some(visitor) = app.visitor() {
            let id = visitor.recovery_code_id;
            let known = self.account.lock().replace((visitor.name.clone(), id));
            if known.is_none_or(|(_, known_id)| known_id != id) {
                let _ = self.sender.tell_and_wait(ToPage::CodeInUse { id });
            }
        }
        let place = (app.bookmark(), app.title());
        let mut told = self.place.lock();
        if told.as_ref() != Some(&place) {
            let address = &self.address.leading_to(&place.0);
            let title = place.1;
            // A visitor who has gone is noticed at the next frame or line.
            let _ = self.sender.tell_and_wait(ToPage::Place { address, title });
            *told = Some(place);
        }
    }
}

impl RecoveryForm for BrowserTransport {
    fn show(&self, code: &str, is_asked_for: bool) {
        let (name, _) = &self.account.lock().clone().unwrap_or_default();
        // A visitor who has gone is noticed at the next frame or line.
        let _ = self.sender.tell_and_wait(ToPage::RecoveryCode {
            name,
            code,
            is_asked_for,
            id: id_of_hash(recovery_hash(code)),
        });
    }
}
