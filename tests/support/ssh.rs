//! Runs the real server on loopback, and visits it with russh's client.
#![allow(dead_code, reason = "the tests and the benchmark each use a part")]

use crate::support::{Home, Output, Piped};
use russh::client::{self, Handle, KeyboardInteractiveAuthResponse, Msg};
use russh::keys::ssh_key::private::Ed25519Keypair;
use russh::keys::{PrivateKey, PrivateKeyWithHashAlg, PublicKeyOrCertificate};
use russh::{Channel, ChannelMsg, ChannelWriteHalf};
use sha2::{Digest, Sha256};
use std::io::Write;
use std::sync::{Arc, LazyLock, OnceLock};
use tokio::runtime::Runtime;

pub static RUNTIME: LazyLock<Runtime> = LazyLock::new(|| Runtime::new().unwrap());

pub struct Server {
    pub process: Piped,
    pub port: u16,
    pub home: Home,
}

fn serve(home: &Home, flags: &str) -> (Piped, u16) {
    let process = home.spawn(&format!("serve --bind 127.0.0.1 --port 0 {flags}"));
    let port = port_of(&process);
    (process, port)
}

pub fn port_of(process: &Piped) -> u16 {
    let text = process.expect(" 127.0.0.1\n");
    let port = text
        .split_once("ssh -p ")
        .unwrap()
        .1
        .split(' ')
        .next()
        .unwrap();
    port.parse().unwrap()
}

impl Server {
    pub fn start(flags: &str) -> Self {
        Self::in_home(Home::new(), flags)
    }

    pub fn in_home(home: Home, flags: &str) -> Self {
        let (process, port) = serve(&home, flags);
        Self {
            process,
            port,
            home,
        }
    }

    pub fn kill_and_restart(&mut self) {
        self.process.kill();
        (self.process, self.port) = serve(&self.home, "");
    }

    /// Stops the server with a signal, and gives its exit status.
    #[cfg(unix)]
    pub fn stop_with(&mut self, signal: rustix::process::Signal) -> Option<i32> {
        let process = rustix::process::Pid::from_child(&self.process.child);
        rustix::process::kill_process(process, signal).unwrap();
        self.process.finish().0
    }

    /// Visits with the key of that name, and with no terminal.
    pub fn visit(&self, name: &str, command: &str) -> Visitor {
        self.visit_as(name, Some(name), command, None)
    }

    pub fn visit_as(
        &self,
        user: &str,
        key: Option<&str>,
        command: &str,
        window: Option<(u32, u32)>,
    ) -> Visitor {
        RUNTIME.block_on(async {
            let connection = log_in(self.port, user, key).await.unwrap();
            let channel = begin(&connection, command, window).await;
            Visitor::on(connection, channel)
        })
    }

    /// Runs a command to its end. Gives the status, and the output with the errors among it.
    pub fn run(&self, name: &str, command: &str, input: &str) -> (u32, String) {
        self.visit(name, command).send(input).end_input().finish()
    }

    pub fn leaders(&self, flags: &str) -> Vec<serde_json::Value> {
        let (_, json) = self.run("nobody", &format!("leaderboard --json {flags}"), "");
        let board: serde_json::Value = serde_json::from_str(&json).unwrap();
        board["players"].as_array().unwrap().clone()
    }
}

pub fn key_named(name: &str) -> PrivateKey {
    Ed25519Keypair::from_seed(&Sha256::digest(name).into()).into()
}

pub struct AnyHost;

impl client::Handler for AnyHost {
    type Error = russh::Error;

    async fn check_server_key(&mut self, _: &PublicKeyOrCertificate) -> Result<bool, russh::Error> {
        Ok(true)
    }
}

pub async fn connect(port: u16) -> Option<Handle<AnyHost>> {
    let mut config = client::Config::default();
    config.nodelay = true;
    client::connect(Arc::new(config), ("127.0.0.1", port), AnyHost)
        .await
        .ok()
}

/// Tries each key named in `keys`, which has spaces between them, and then no key, as people's
/// clients do. `None` if it is refused.
pub async fn log_in(port: u16, user: &str, keys: Option<&str>) -> Option<Handle<AnyHost>> {
    let mut connection = connect(port).await?;
    for name in keys.unwrap_or_default().split_whitespace() {
        let key = PrivateKeyWithHashAlg::new(Arc::new(key_named(name)), None);
        if connection
            .authenticate_publickey(user, key)
            .await
            .ok()?
            .success()
        {
            return Some(connection);
        }
    }
    let answer = connection
        .authenticate_keyboard_interactive_start(user, None)
        .await
        .ok()?;
    matches!(answer, KeyboardInteractiveAuthResponse::Success).then_some(connection)
}

pub async fn begin(
    connection: &Handle<AnyHost>,
    command: &str,
    window: Option<(u32, u32)>,
) -> Channel<Msg> {
    let channel = connection.channel_open_session().await.unwrap();
    if let Some((columns, rows)) = window {
        channel
            .request_pty(false, "xterm-256color", columns, rows, 0, 0, &[])
            .await
            .unwrap();
    }
    channel.exec(false, command).await.unwrap();
    channel
}

/// A visit over SSH. Dropping it drops the connection.
pub struct Visitor {
    pub connection: Handle<AnyHost>,
    pub channel: ChannelWriteHalf<Msg>,
    pub output: Output,
    status: Arc<OnceLock<u32>>,
}

impl Visitor {
    pub fn on(connection: Handle<AnyHost>, channel: Channel<Msg>) -> Self {
        let (mut incoming, channel) = channel.split();
        let (reader, mut writer) = std::io::pipe().unwrap();
        let status = Arc::new(OnceLock::new());
        let reported = status.clone();
        std::thread::spawn(move || {
            while let Some(message) = RUNTIME.block_on(incoming.wait()) {
                match message {
                    ChannelMsg::Data { data } | ChannelMsg::ExtendedData { data, .. } => {
                        writer.write_all(&data).unwrap()
                    }
                    ChannelMsg::ExitStatus { exit_status } => reported.set(exit_status).unwrap(),
                    _ => {}
                }
            }
        });
        Self {
            connection,
            channel,
            output: Output::of(reader, (24, 80)),
            status,
        }
    }

    pub fn send(&self, text: &str) -> &Self {
        let _ = RUNTIME.block_on(self.channel.data_bytes(text.to_owned()));
        self
    }

    pub fn end_input(&self) -> &Self {
        let _ = RUNTIME.block_on(self.channel.eof());
        self
    }

    /// Waits for the text among the lines, or on the screen.
    pub fn expect(&self, text: &str) -> &Self {
        self.output.until(|seen| {
            (seen.text().contains(text) || seen.screen().contents().contains(text)).then_some(())
        });
        self
    }

    /// Waits for the visit to end, and gives its status and output. The status is 255 if none was
    /// sent, as in OpenSSH.
    pub fn finish(&self) -> (u32, String) {
        let text = self.output.whole();
        (self.status.get().copied().unwrap_or(255), text)
    }
}

impl Drop for Visitor {
    fn drop(&mut self) {
        let _ = RUNTIME.block_on(self.connection.disconnect(
            russh::Disconnect::ByApplication,
            "",
            "",
        ));
    }
}
