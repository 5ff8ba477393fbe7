//! Accepts SSH connections, and bounds the life of each.

use super::connection::{Progress, SshHandler};
use crate::server::accounts::Attempts;
use crate::server::limits::{MAX_WRITE_TIME, Metered, PARTING_TIME, Pass, with_metered_work};
use crate::server::listener::accept_for_ever;
use crate::server::{Server, system};
use anyhow::{Context, Result};
use russh::server::{Config, start_stream};
use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{Semaphore, watch};
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};
use tracing::Instrument;

/// A client's name comes at once. One that waits for the server's first is not OpenSSH.
const CLIENT_NAME_TIME: Duration = Duration::from_secs(1);
/// How many callers past the gate's limits are kept until they have read why.
pub const MAX_TURNED_AWAY: usize = 16;
static TURNED_AWAY: Semaphore = Semaphore::const_new(MAX_TURNED_AWAY);

pub fn accept_clients(
    server: &Arc<Server>,
    listeners: Vec<std::net::TcpListener>,
    config: Config,
    tasks: &mut JoinSet<()>,
) -> Result<()> {
    let config = Arc::new(config);
    for listener in listeners {
        let server = server.clone();
        let config = config.clone();
        let admit = move |socket, address| admit(&server, &config, socket, address);
        tasks.spawn(accept_for_ever(TcpListener::from_std(listener)?, admit));
    }
    Ok(())
}

fn admit(server: &Arc<Server>, config: &Arc<Config>, socket: TcpStream, address: SocketAddr) {
    match server.gate.admit(address.ip()) {
        Ok(pass) => {
            let connection = attend(
                server.clone(),
                config.clone(),
                socket,
                address.ip(),
                Arc::new(pass),
            );
            let logged = async {
                if let Err(error) = connection.await {
                    tracing::info!(reason = ?error.to_string(), "connection ended");
                }
            };
            tokio::spawn(logged.instrument(tracing::info_span!("visit", from = %address)));
        }
        Err(refusal) => turn_away(socket, &refusal.to_string()),
    }
}

/// Gives the reason before any key exchange: as a line of text, which SSH allows before its own first
/// line, and as a message of disconnection, which is what OpenSSH shows.
fn turn_away(mut socket: TcpStream, reason: &str) {
    let mut words = format!("{reason}\r\nSSH-2.0-battleship\r\n").into_bytes();
    words.extend(disconnect_packet(reason));
    let Ok(permit) = TURNED_AWAY.try_acquire() else {
        let _ = socket
            .into_std()
            .map(|mut socket| std::io::Write::write(&mut socket, &words));
        return;
    };
    // Hanging up first would make the client's next write fail, and it would not read on.
    tokio::spawn(timeout(PARTING_TIME, async move {
        let _permit = permit;
        socket.write_all(&words).await?;
        tokio::io::copy(&mut socket, &mut tokio::io::sink()).await
    }));
}

/// RFC 4253, sections 6 and 11.1.
fn disconnect_packet(reason: &str) -> Vec<u8> {
    const DISCONNECT: u8 = 1;
    const TOO_MANY_CONNECTIONS: u32 = 12;
    const EMPTY_LANGUAGE_TAG: [u8; 4] = [0; 4];
    let mut payload = vec![DISCONNECT];
    payload.extend(TOO_MANY_CONNECTIONS.to_be_bytes());
    payload.extend((reason.len() as u32).to_be_bytes());
    payload.extend(reason.bytes());
    payload.extend(EMPTY_LANGUAGE_TAG);
    // With its two lengths and at least four bytes of padding, a packet is a multiple of eight bytes.
    let size = (4 + 1 + payload.len() + 4).next_multiple_of(8);
    let mut packet = (size as u32 - 4).to_be_bytes().to_vec();
    packet.push((size - 4 - 1 - payload.len()) as u8);
    packet.extend(payload);
    packet.resize(size, 0);
    packet
}

async fn attend(
    server: Arc<Server>,
    config: Arc<Config>,
    socket: TcpStream,
    address: IpAddr,
    pass: Arc<Pass>,
) -> Result<()> {
    socket.set_nodelay(true)?;
    system::close_when_unread(&socket, MAX_WRITE_TIME)?;
    let login_time = if pass.refusal.is_some() {
        PARTING_TIME
    } else {
        server.limits.login_time
    };
    let (stage, mut stages) = watch::channel(Progress::LoggingIn);
    let stage_now = stages.clone();
    let session = async {
        let (reader, writer) = socket.into_split();
        let mut reader = BufReader::with_capacity(64, Metered::new(reader));
        let client_id = timeout(CLIENT_NAME_TIME, reader.fill_buf()).await;
        let attempts = Attempts::of_client(client_id.unwrap_or(Ok(&[]))?);
        let connection = SshHandler::new(server, pass, address, stage, attempts);
        let stream = tokio::io::join(reader, writer);
        let (_, session) = start_stream(config, stream, connection).await?;
        with_metered_work(session, || *stage_now.borrow() == Progress::LoggingIn).await?
    };
    let time_limit = async {
        let has_logged_in = stages.wait_for(|stage| *stage != Progress::LoggingIn);
        timeout(login_time, has_logged_in)
            .await
            .context("it took too long to log in")??;
        stages.wait_for(|stage| *stage == Progress::Over).await?;
        sleep(PARTING_TIME).await;
        Ok(())
    };
    tokio::select! {
        biased;
        ended = session => ended,
        ended = time_limit => ended,
    }
}
