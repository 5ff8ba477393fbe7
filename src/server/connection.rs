//! Answers one SSH connection. It gets one visit; russh refuses every kind of channel and of
//! forwarding that has no method here.

use super::Server;
use super::channel::Output;
use super::gate::Pass;
use super::keyboard::Keyboard;
use super::visit::{Login, Visit};
use crate::runtime::detach;
use crate::terminal;
use crate::text::strip_and_shorten;
use anyhow::{Error, Result};
use russh::keys::{HashAlg, PublicKey};
use russh::server::{
    Auth, ChannelOpenHandle, Handler, Msg, PublicKeyOffer, Response, Session, VerifiedPublicKey,
};
use russh::{Channel, ChannelId, ChannelWriteHalf, Pty};
use std::collections::HashMap;
use std::sync::Arc;
use tokio::sync::watch;

/// Those that say what a terminal can show.
const VARIABLES: [&str; 5] = ["LANG", "LC_ALL", "LC_CTYPE", "COLORTERM", "NO_COLOR"];
const MAX_VALUE_CHARS: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    LoggingIn,
    Visiting,
    Over,
}

pub struct Connection {
    server: Arc<Server>,
    pass: Arc<Pass>,
    stage: watch::Sender<Stage>,
    login: Option<Login>,
    /// Until the visit takes it.
    channel: Option<ChannelWriteHalf<Msg>>,
    /// The columns and rows of its terminal, if it has one.
    window: Option<(u32, u32)>,
    variables: HashMap<&'static str, String>,
    keyboard: Option<Keyboard>,
}

impl Connection {
    pub fn new(server: Arc<Server>, pass: Arc<Pass>, stage: watch::Sender<Stage>) -> Self {
        Self {
            server,
            pass,
            stage,
            login: None,
            channel: None,
            window: None,
            variables: HashMap::new(),
            keyboard: None,
        }
    }

    fn verdict_on(&self, key: Option<&PublicKey>) -> Auth {
        if self.server.admits(key) {
            Auth::Accept
        } else {
            Auth::reject()
        }
    }

    fn log_in(&mut self, user: &str, key: Option<&PublicKey>) -> Auth {
        let verdict = self.verdict_on(key);
        let fingerprint = key.map(|key| key.fingerprint(HashAlg::Sha256).to_string());
        if verdict == Auth::Accept {
            self.login = Some(Login {
                user: strip_and_shorten(user, MAX_VALUE_CHARS),
                fingerprint,
            });
        } else {
            tracing::info!(key = fingerprint, "not among the authorized keys");
        }
        verdict
    }

    fn begin_visit(&mut self, id: ChannelId, command: &[u8], session: &mut Session) -> Result<()> {
        let (Some(channel), Some(login)) = (self.channel.take(), self.login.take()) else {
            return Ok(session.channel_failure(id)?);
        };
        session.channel_success(id)?;
        let capabilities =
            terminal::detect(|name| self.variables.get(name).cloned().unwrap_or_default());
        let (keyboard, front) = match self.window {
            Some((columns, rows)) => Keyboard::for_screen(columns, rows, capabilities),
            None => Keyboard::for_lines(),
        };
        let visit = Visit {
            server: self.server.clone(),
            login,
            pass: self.pass.clone(),
            mailbox: keyboard.mailbox.clone(),
            output: Output::new(channel, self.window.is_some()),
        };
        self.keyboard = Some(keyboard);
        self.stage.send_replace(Stage::Visiting);
        let stage = self.stage.clone();
        let command = command.to_vec();
        let span = tracing::Span::current();
        Ok(detach(move || {
            span.in_scope(|| visit.run(&command, front));
            stage.send_replace(Stage::Over);
        })?)
    }
}

impl Handler for Connection {
    type Error = Error;

    async fn auth_publickey_offered(&mut self, _: &str, offer: PublicKeyOffer<'_>) -> Result<Auth> {
        Ok(self.verdict_on(Some(offer.public_key)))
    }

    async fn auth_publickey(&mut self, user: &str, key: VerifiedPublicKey<'_>) -> Result<Auth> {
        Ok(self.log_in(user, Some(key.public_key)))
    }

    /// A client tries this after its keys. If the `none` method let it in, it would offer no key.
    async fn auth_keyboard_interactive<'a>(
        &'a mut self,
        user: &str,
        _: &str,
        _: Option<Response<'a>>,
    ) -> Result<Auth> {
        Ok(self.log_in(user, None))
    }

    async fn channel_open_session(
        &mut self,
        channel: Channel<Msg>,
        reply: ChannelOpenHandle,
        _: &mut Session,
    ) -> Result<()> {
        if self.channel.is_none() && self.login.is_some() {
            // The reading half would freeze the connection if it were kept and not read.
            self.channel = Some(channel.split().1);
            reply.accept().await;
        }
        Ok(())
    }

    async fn pty_request(
        &mut self,
        id: ChannelId,
        term: &str,
        columns: u32,
        rows: u32,
        _: u32,
        _: u32,
        _: &[(Pty, u32)],
        session: &mut Session,
    ) -> Result<()> {
        self.window = Some((columns, rows));
        self.variables
            .insert("TERM", strip_and_shorten(term, MAX_VALUE_CHARS));
        Ok(session.channel_success(id)?)
    }

    async fn env_request(
        &mut self,
        id: ChannelId,
        name: &str,
        value: &str,
        session: &mut Session,
    ) -> Result<()> {
        let Some(name) = VARIABLES.into_iter().find(|known| *known == name) else {
            return Ok(session.channel_failure(id)?);
        };
        self.variables
            .insert(name, strip_and_shorten(value, MAX_VALUE_CHARS));
        Ok(session.channel_success(id)?)
    }

    async fn shell_request(&mut self, id: ChannelId, session: &mut Session) -> Result<()> {
        self.begin_visit(id, b"", session)
    }

    async fn exec_request(
        &mut self,
        id: ChannelId,
        command: &[u8],
        session: &mut Session,
    ) -> Result<()> {
        self.begin_visit(id, command, session)
    }

    async fn subsystem_request(
        &mut self,
        id: ChannelId,
        _: &str,
        session: &mut Session,
    ) -> Result<()> {
        Ok(session.channel_failure(id)?)
    }

    async fn x11_request(
        &mut self,
        id: ChannelId,
        _: bool,
        _: &str,
        _: &str,
        _: u32,
        session: &mut Session,
    ) -> Result<()> {
        Ok(session.channel_failure(id)?)
    }

    async fn window_change_request(
        &mut self,
        id: ChannelId,
        columns: u32,
        rows: u32,
        _: u32,
        _: u32,
        session: &mut Session,
    ) -> Result<()> {
        self.window = self.window.and(Some((columns, rows)));
        if let Some(keyboard) = &mut self.keyboard {
            keyboard.resize(columns, rows);
        }
        Ok(session.channel_success(id)?)
    }

    async fn data(&mut self, _: ChannelId, bytes: &[u8], _: &mut Session) -> Result<()> {
        if let Some(keyboard) = &mut self.keyboard {
            keyboard.send(bytes);
        }
        Ok(())
    }

    async fn channel_eof(&mut self, _: ChannelId, _: &mut Session) -> Result<()> {
        if let Some(keyboard) = &mut self.keyboard {
            keyboard.end();
        }
        Ok(())
    }

    async fn channel_close(&mut self, _: ChannelId, _: &mut Session) -> Result<()> {
        self.keyboard = None;
        Ok(())
    }
}
