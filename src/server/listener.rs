//! Accepts connections until the server is asked to stop.

use super::Server;
use super::limits::PARTING_TIME;
use super::site::Site;
use anyhow::Result;
use std::net::SocketAddr;
use std::time::Duration;
use tokio::net::{TcpListener, TcpStream};
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};

const PAUSE: Duration = Duration::from_millis(50);

/// `accepting` has the tasks that accept connections, which `stop_request` ends.
pub async fn serve_until(
    stop_request: impl Future,
    server: &Server,
    mut accepting: JoinSet<()>,
    mut announce: impl FnMut(Option<&Site>) -> Result<()>,
) -> Result<()> {
    let current_site = || server.hall.lock().site().cloned();
    announce(current_site().as_ref())?;
    let announcing_again = async {
        loop {
            server.address_changed.notified().await;
            // Whatever read the first links may have gone, which is no reason to stop serving.
            let _ = announce(current_site().as_ref());
        }
    };
    tokio::select! {
        _ = announcing_again => {}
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

pub async fn accept_for_ever(listener: TcpListener, admit: impl Fn(TcpStream, SocketAddr)) {
    let mut is_failing = false;
    loop {
        match listener.accept().await {
            Ok((socket, address)) => {
                is_failing = false;
                admit(socket, address);
            }
            Err(error) => {
                if !is_failing {
                    tracing::warn!("cannot accept a connection: {error}");
                }
                is_failing = true;
                sleep(PAUSE).await;
            }
        }
    }
}
