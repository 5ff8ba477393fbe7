//! Accepts connections until it is asked to stop, and bounds the life of each.

use super::connection::{Connection, Stage};
use super::gate::Pass;
use super::metered::Metered;
use super::{Server, system};
use anyhow::{Context, Result};
use russh::keys::PrivateKey;
use russh::server::{Config, start_stream};
use russh::{MethodKind, MethodSet};
use std::io::Write;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};
use tracing::Instrument;

/// For a client to read the last words and hang up.
const PARTING_TIME: Duration = Duration::from_secs(5);
const PAUSE: Duration = Duration::from_millis(50);

fn ssh_config(host_key: PrivateKey) -> Config {
    let mut config = Config::default();
    config.keys = vec![host_key];
    config.methods = MethodSet::from(&[MethodKind::PublicKey, MethodKind::KeyboardInteractive][..]);
    // There is no password to guess.
    config.auth_rejection_time = Duration::ZERO;
    config.max_channels = 1;
    config.window_size = 128 * 1024;
    config.inactivity_timeout = None;
    config.keepalive_interval = Some(Duration::from_secs(30));
    config
}

/// `announce` is called once the stop signals are being listened for.
pub async fn listen(
    server: Arc<Server>,
    listeners: Vec<std::net::TcpListener>,
    host_key: PrivateKey,
    announce: impl FnOnce() -> Result<()>,
) -> Result<()> {
    let config = Arc::new(ssh_config(host_key));
    let stop_request = system::stop_request()?;
    let mut accepting = JoinSet::new();
    for listener in listeners {
        accepting.spawn(accept_for_ever(
            server.clone(),
            config.clone(),
            TcpListener::from_std(listener)?,
        ));
    }
    announce()?;
    tokio::select! {
    _ = stop_request => {}
    () = server.disk_failed.notified() => {}
    }
    accepting.shutdown().await;
    tracing::info!("stopping");
    server.hall.lock().close();
    let all_gone = async {
        while !server.gate.is_empty() {
            sleep(PAUSE).await;
        }
    };
    let _ = timeout(PARTING_TIME, all_gone).await;
    Ok(())
}

async fn accept_for_ever(server: Arc<Server>, config: Arc<Config>, listener: TcpListener) {
    loop {
        match listener.accept().await {
            Ok((socket, address)) => admit(&server, &config, socket, address),
            Err(error) => {
                tracing::warn!("cannot accept a connection: {error}");
                sleep(PAUSE).await;
            }
        }
    }
}

fn admit(server: &Arc<Server>, config: &Arc<Config>, socket: TcpStream, address: SocketAddr) {
    match server.gate.admit(address.ip()) {
        Ok(pass) => {
            let connection = attend(server.clone(), config.clone(), socket, Arc::new(pass));
            let logged = async {
                if let Err(error) = connection.await {
                    tracing::info!(reason = ?error.to_string(), "connection ended");
                }
            };
            tokio::spawn(logged.instrument(tracing::info_span!("visit", from = %address)));
        }
        // SSH allows lines of text before its own first line.
        Err(refusal) => drop(
            socket
                .into_std()
                .map(|mut socket| write!(socket, "{refusal}\r\n")),
        ),
    }
}

async fn attend(
    server: Arc<Server>,
    config: Arc<Config>,
    socket: TcpStream,
    pass: Arc<Pass>,
) -> Result<()> {
    socket.set_nodelay(true)?;
    let login_time = if pass.refusal.is_some() {
        PARTING_TIME
    } else {
        server.limits.login_time
    };
    let (stage, mut stages) = watch::channel(Stage::LoggingIn);
    let (reader, writer) = socket.into_split();
    let stream = tokio::io::join(Metered::new(reader), writer);
    let connection = Connection::new(server, pass, stage);
    let session = async { start_stream(config, stream, connection).await?.1.await };
    let time_limit = async {
        let has_logged_in = stages.wait_for(|stage| *stage != Stage::LoggingIn);
        timeout(login_time, has_logged_in)
            .await
            .context("it took too long to log in")??;
        stages.wait_for(|stage| *stage == Stage::Over).await?;
        sleep(PARTING_TIME).await;
        Ok(())
    };
    tokio::select! {
        biased;
        ended = session => ended,
        ended = time_limit => ended,
    }
}
