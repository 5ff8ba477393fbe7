//! Answers one SSH connection. It gets one visit; russh refuses every kind of channel and of
//! forwarding that has no method here.

use super::authorized_keys::Permission;
use super::channel::SshChannel;
use crate::arguments::Audience;
use crate::language::Language;
use crate::runtime::detach;
use crate::server::Server;
use crate::server::accounts::{Answer, Attempts, Login, Offer, Opens};
use crate::server::limits::Pass;
use crate::server::request::Request;
use crate::server::visit::{Attachment, Front, Keyboard, Output, Visit};
use crate::terminal;
use crate::text::{same_name, strip_and_shorten};
use anyhow::{Error, Result};
use russh::keys::{Algorithm, HashAlg, PublicKey};
use russh::server::{
    Auth, ChannelOpenHandle, Handler, Msg, PublicKeyOffer, Response, Session, VerifiedPublicKey,
};
use russh::{Channel, ChannelId, ChannelWriteHalf, Pty};
use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::Arc;
use tokio::sync::watch;

/// The environment variables that say what a terminal can show, and in which language.
const VARIABLES: [&str; 7] = [
    "LANGUAGE",
    "LANG",
    "LC_ALL",
    "LC_CTYPE",
    "LC_MESSAGES",
    "COLORTERM",
    "NO_COLOR",
];
const MAX_VALUE_CHARS: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Progress {
    LoggingIn,
    Visiting,
    Over,
}

pub struct SshHandler {
    server: Arc<Server>,
    pass: Arc<Pass>,
    address: IpAddr,
    stage: watch::Sender<Progress>,
    attempts: Attempts,
    login: Option<Login>,
    allows_terminal: bool,
    /// The session's channel, until the visit takes it.
    channel: Option<ChannelWriteHalf<Msg>>,
    /// The columns and rows of the client's terminal, if it has one.
    window: Option<(u32, u32)>,
    variables: HashMap<&'static str, String>,
    keyboard: Option<Keyboard>,
}

impl From<Answer> for Auth {
    fn from(answer: Answer) -> Self {
        match answer {
            Answer::Accept => Self::Accept,
            Answer::Refuse | Answer::ComeRoundAgain => Self::Reject {
                proceed_with_methods: None,
                partial_success: answer == Answer::ComeRoundAgain,
            },
        }
    }
}

impl SshHandler {
    pub fn new(
        server: Arc<Server>,
        pass: Arc<Pass>,
        address: IpAddr,
        stage: watch::Sender<Progress>,
        attempts: Attempts,
    ) -> Self {
        Self {
            server,
            pass,
            address,
            stage,
            attempts,
            login: None,
            allows_terminal: true,
            channel: None,
            window: None,
            variables: HashMap::new(),
            keyboard: None,
        }
    }

    /// What the key may do, or `None` if the server is restricted to other keys. A guest has no
    /// fingerprint.
    fn permission(&self, fingerprint: Option<&str>) -> Option<Permission> {
        match &self.server.authorized_keys {
            Some(keys) => keys.permission(fingerprint?, self.address),
            None => Some(Permission {
                allows_terminal: true,
            }),
        }
    }

    /// Looks up what an offered key opens. Gives `None` for a key that cannot come in.
    fn offer(&mut self, user: &str, key: &PublicKey, signing: &Algorithm) -> Result<Option<Offer>> {
        if matches!(signing, Algorithm::Rsa { hash: None } | Algorithm::Dsa) {
            self.attempts.note_sha_1();
            return Ok(None);
        }
        let fingerprint = key.fingerprint(HashAlg::Sha256).to_string();
        if self.permission(Some(&fingerprint)).is_none() {
            tracing::info!(key = fingerprint, "not among the authorized keys");
            return Ok(None);
        }
        let database = &self.server.database;
        let opens = match database.account_with_key(&fingerprint)? {
            Some(account) if same_name(&account.name, user) => Opens::NamedAccount,
            Some(_) => Opens::AnotherAccount,
            None => Opens::Nothing,
        };
        Ok(Some(Offer {
            fingerprint,
            opens,
            is_name_taken: database.is_name_taken(user)?,
            may_come_signed: matches!(signing, Algorithm::Rsa { .. } | Algorithm::Ecdsa { .. }),
        }))
    }

    fn log_in(&mut self, login: Login) -> Auth {
        let Some(permission) = self.permission(login.fingerprint.as_deref()) else {
            return Auth::reject();
        };
        self.allows_terminal = permission.allows_terminal;
        self.login = Some(login);
        Auth::Accept
    }

    /// It is empty if the client has not sent it.
    fn variable(&self, name: &str) -> String {
        self.variables.get(name).cloned().unwrap_or_default()
    }

    fn audience(&self, is_typed: bool) -> Audience {
        if self.window.is_none() && !is_typed {
            return Audience::Script;
        }
        let locales = ["LC_ALL", "LC_MESSAGES", "LANG"].map(|name| self.variable(name));
        let locale = locales.iter().map(String::as_str).find(|it| !it.is_empty());
        Audience::Terminal {
            language: Language::best_for(self.variable("LANGUAGE").split(':').chain(locale)),
            has_unicode: terminal::detect(|name| self.variable(name)).has_unicode,
        }
    }

    fn keyboard_and_front(&self, asks_for_plain: bool) -> (Keyboard, Front) {
        let variable = |name: &str| self.variable(name);
        match self.window {
            Some((columns, rows)) if !asks_for_plain && variable("TERM") != "dumb" => {
                let capabilities = terminal::detect(variable);
                Keyboard::for_screen(columns, rows, capabilities)
            }
            window => Keyboard::for_lines(window.is_some()),
        }
    }

    fn begin_visit(&mut self, id: ChannelId, command: &[u8], session: &mut Session) -> Result<()> {
        let (Some(channel), Some(login)) = (self.channel.take(), self.login.take()) else {
            return Ok(session.channel_failure(id)?);
        };
        session.channel_success(id)?;
        let request = Request::read(command);
        let asks_for_plain = request.as_ref().is_ok_and(|it| it.options.plain);
        let (keyboard, front) = self.keyboard_and_front(asks_for_plain);
        if let (Some(keys), Some(fingerprint)) = (&self.server.authorized_keys, &login.fingerprint)
        {
            keys.watch(fingerprint.clone(), self.address, &keyboard.mailbox);
        }
        let transport = SshChannel::new(channel, keyboard.mailbox.clone());
        let visit = Visit {
            audience: self.audience(request.as_ref().is_ok_and(|it| it.typed)),
            time_zone: None,
            device: None,
            server: self.server.clone(),
            login,
            attachment: Arc::new(Attachment::to(self.pass.clone())),
            mailbox: keyboard.mailbox.clone(),
            output: Output::new(Arc::new(transport), self.window.is_some()),
        };
        self.keyboard = Some(keyboard);
        self.stage.send_replace(Progress::Visiting);
        let stage = self.stage.clone();
        let pass = self.pass.clone();
        let span = tracing::Span::current();
        Ok(detach(move || {
            span.in_scope(|| visit.run(request, front, pass));
            stage.send_replace(Progress::Over);
        })?)
    }
}

impl Handler for SshHandler {
    type Error = Error;

    async fn auth_publickey_offered(
        &mut self,
        user: &str,
        key: PublicKeyOffer<'_>,
    ) -> Result<Auth> {
        Ok(match self.offer(user, key.public_key, key.algorithm)? {
            Some(offer) => self.attempts.answer_offer(&offer).into(),
            None => Auth::reject(),
        })
    }

    async fn auth_publickey(&mut self, user: &str, key: VerifiedPublicKey<'_>) -> Result<Auth> {
        let Some(offer) = self.offer(user, key.public_key, key.algorithm)? else {
            return Ok(Auth::reject());
        };
        Ok(match self.attempts.answer_signature(&offer) {
            Answer::Accept => self.log_in(self.attempts.with_key(user, offer.fingerprint)),
            answer => answer.into(),
        })
    }

    /// Lets in a client that has run out of keys. If the `none` method did that, the client would offer
    /// no key.
    async fn auth_keyboard_interactive<'a>(
        &'a mut self,
        user: &str,
        _: &str,
        _: Option<Response<'a>>,
    ) -> Result<Auth> {
        let login = self.attempts.without_more_keys(user, false);
        Ok(self.log_in(login))
    }

    /// Lets in a client that knows no other method. The password is never looked at.
    async fn auth_password(&mut self, user: &str, _: &str) -> Result<Auth> {
        let login = self.attempts.without_more_keys(user, true);
        Ok(self.log_in(login))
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
        if !self.allows_terminal {
            return Ok(session.channel_failure(id)?);
        }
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
