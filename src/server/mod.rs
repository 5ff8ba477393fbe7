//! The game over SSH, with accounts, pairing, ratings and spectators.
//!
//! Connections are async tasks. Each visit is a thread that runs the ordinary front end, and meets
//! the others in the [`Hall`].

mod authorized_keys;
mod channel;
mod command;
mod connection;
mod database;
mod errands;
mod folder;
mod gate;
mod hall;
mod home;
mod keyboard;
mod limits;
mod link;
mod listener;
mod mailbox;
mod metered;
mod names;
mod pool;
mod system;
mod upkeep;
mod visit;

pub use folder::Folder;
pub use limits::Limits;

use crate::model::Secret;
use crate::runtime::detach;
use crate::scenario::Dailies;
use anyhow::Result;
use database::Database;
use gate::Gate;
use hall::Hall;
use parking_lot::Mutex;
use pool::Pool;
use russh::keys::{HashAlg, PublicKey};
use std::net::TcpListener;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;
use tokio::sync::Notify;

#[cfg(panic = "abort")]
compile_error!("the server needs panics to unwind, or one visitor could end every game");

/// Enough that a few long reviews leave a thread for everyone else.
const MIN_ENGINE_THREADS: usize = 8;

struct Server {
    limits: Limits,
    authorized_keys: Option<PathBuf>,
    database: Arc<Database>,
    dailies: Dailies,
    gate: Arc<Gate>,
    pool: Arc<Pool>,
    hall: Mutex<Hall>,
    /// Stops the server from within.
    disk_failed: Notify,
}

/// Runs until it is asked to stop. `announce` is called once it is ready.
pub fn serve(
    listeners: Vec<TcpListener>,
    folder: &Folder,
    authorized_keys: Option<PathBuf>,
    limits: Limits,
    announce: impl FnOnce() -> Result<()>,
) -> Result<()> {
    if let Some(path) = &authorized_keys {
        authorized_keys::read(path)?;
    }
    let _claim = folder.claim()?;
    let database = Arc::new(folder.database(limits.max_games)?);
    let host_key = folder.host_key()?;
    let daily_secret = database.secret("daily", || Ok(rand::random::<[u8; 32]>().into()))?;
    system::allow_many_sockets();
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let server = Arc::new(Server {
        authorized_keys,
        dailies: Dailies {
            secret: Some(Secret(daily_secret.as_slice().try_into()?)),
        },
        gate: Gate::new(&limits),
        pool: Pool::start(cores.max(MIN_ENGINE_THREADS))?,
        hall: Mutex::new(Hall::open(database.clone(), &limits, Instant::now())?),
        disk_failed: Notify::new(),
        database,
        limits,
    });
    let ticking = server.clone();
    detach(move || ticking.keep_time())?;
    let ranking = server.clone();
    detach(move || ranking.keep_pars())?;
    tracing::info!( data = ?folder.0, host_key = %host_key.fingerprint(HashAlg::Sha256), "listening");
    let runtime = tokio::runtime::Builder::new_multi_thread()
        .enable_all()
        .build()?;
    let served = runtime.block_on(listener::listen(
        server.clone(),
        listeners,
        host_key,
        announce,
    ));
    let closed = server.database.close();
    served.and(server.database.check_disk()).and(closed)
}

impl Server {
    /// The file is read at each login, so a change needs no restart. A damaged one admits nobody.
    fn admits(&self, key: Option<&PublicKey>) -> bool {
        let Some(path) = &self.authorized_keys else {
            return true;
        };
        let listed = authorized_keys::read(path)
            .inspect_err(|error| tracing::error!("{error:#}"))
            .unwrap_or_default();
        key.is_some_and(|key| listed.iter().any(|it| it.key_data() == key.key_data()))
    }
}
