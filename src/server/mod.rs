//! The game over SSH and in browsers, with accounts, pairing, ratings and spectators.
//!
//! Connections are async tasks. Each visit is a thread that runs the ordinary front end, and meets
//! the others in the [`Hall`].

mod accounts;
mod browser_screen;
mod club;
mod commands;
mod database;
mod folder;
mod hall;
mod limits;
mod listener;
mod log;
mod names;
mod request;
mod site;
mod ssh;
mod system;
mod upkeep;
mod visit;
mod web;

pub use club::ClubFlags;
pub use folder::Folder;
pub use limits::Limits;
pub use log::start_log;
pub use request::ResultsRequest;
pub use site::{Lan, PublicUrl, Site, qr_code};

use crate::model::Secret;
use crate::runtime::detach;
use crate::scenario::Dailies;
use anyhow::Result;
use database::Database;
use hall::{Hall, Policy};
use jiff::Timestamp;
use limits::{FrameRate, Gate, Pool};
use parking_lot::Mutex;
use russh::keys::HashAlg;
use ssh::{AuthorizedKeys, ssh_config};
use std::net::TcpListener;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;
use tokio::sync::Notify;
use tokio::task::JoinSet;
use web::PageVisits;

#[cfg(panic = "abort")]
compile_error!("the server needs panics to unwind, or one visitor could end every game");

/// The fewest threads for each length of job. A dozen busy visitors still leave a thread for everyone
/// else.
const MIN_ENGINE_THREADS: usize = 16;

struct Server {
    limits: Limits,
    admits_guests: bool,
    authorized_keys: Option<AuthorizedKeys>,
    database: Arc<Database>,
    dailies: Dailies,
    gate: Arc<Gate>,
    pool: Pool,
    frame_rate: Arc<FrameRate>,
    hall: Mutex<Hall>,
    page_visits: PageVisits,
    /// The time that visits give the hall.
    clock: TimeSource,
    /// Held while a new name is checked, so that a crowd of newcomers queues here and not for the
    /// database.
    newcomers: Mutex<()>,
    /// Held while a command reads and writes out a long list, so that they take at most one core.
    long_lists: Mutex<()>,
    /// Stops the server when a sync to the disk has failed.
    disk_failed: Notify,
    /// Has the links printed again.
    address_changed: Notify,
}

type TimeSource = Box<dyn Fn() -> Instant + Send + Sync>;

impl Server {
    /// Open to everyone, with the frame rate of one core.
    fn open(
        database: Arc<Database>,
        policy: Policy,
        pool: Pool,
        clock: TimeSource,
    ) -> Result<Self> {
        let daily_secret = database.secret("daily", || Ok(rand::random::<[u8; 32]>().into()))?;
        database.sync()?;
        let limits = policy.limits.clone();
        let hall = Hall::open(database.clone(), policy, clock(), Timestamp::now())?;
        Ok(Self {
            admits_guests: true,
            authorized_keys: None,
            dailies: Dailies {
                secret: Some(Secret(daily_secret.as_slice().try_into()?)),
            },
            gate: Gate::new(limits.max_connections, limits.max_per_address()),
            pool,
            frame_rate: Arc::new(FrameRate::new(1)),
            hall: Mutex::new(hall),
            page_visits: PageVisits::new(limits.max_connections),
            clock,
            newcomers: Mutex::default(),
            long_lists: Mutex::default(),
            disk_failed: Notify::new(),
            address_changed: Notify::new(),
            database,
            limits,
        })
    }

    fn now(&self) -> Instant {
        (self.clock)()
    }
}

pub struct Listeners {
    pub ssh: Vec<TcpListener>,
    /// `None` if the web's port is taken.
    pub web: Option<(Site, Vec<TcpListener>)>,
}

/// Runs until it is asked to stop. `announce` is called once it is ready, and again whenever its
/// address on the network changes.
pub fn serve(
    listeners: Listeners,
    folder: &Folder,
    authorized_keys: Option<PathBuf>,
    mut limits: Limits,
    club: &ClubFlags,
    announce: impl FnMut(Option<&Site>) -> Result<()>,
) -> Result<()> {
    let authorized_keys = authorized_keys.map(AuthorizedKeys::open).transpose()?;
    let _claim = folder.claim()?;
    let database = Arc::new(folder.database(limits.max_games)?);
    let host_key = folder.host_key()?;
    let fingerprint = host_key.fingerprint(HashAlg::Sha256);
    let config = ssh_config(host_key, &database, authorized_keys.is_none())?;
    let spare_files = fit_to_open_files(&mut limits);
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let pool = Pool::start(cores.max(MIN_ENGINE_THREADS), cores)?;
    let policy = Policy {
        limits,
        club: club.club(),
        site: listeners.web.as_ref().map(|(site, _)| site.clone()),
        toss_coin: hall::toss_coin,
    };
    let server = Arc::new(Server {
        admits_guests: !club.no_guests,
        authorized_keys,
        frame_rate: Arc::new(FrameRate::new(cores)),
        ..Server::open(database, policy, pool, Box::new(Instant::now))?
    });
    let chores = [
        Server::keep_time,
        Server::keep_files,
        Server::keep_lists,
        Server::keep_pars,
    ];
    for chore in chores {
        let server = server.clone();
        detach(move || chore(&server))?;
    }
    tracing::info!( data = ?folder.0, host_key = %fingerprint, "listening");
    let runtime = tokio::runtime::Builder::new_multi_thread()
        .enable_all()
        .build()?;
    let served = runtime.block_on(async {
        let stop_request = system::stop_request()?;
        let mut accepting = JoinSet::new();
        if let Some((site, sockets)) = listeners.web {
            web::accept_browsers(&server, &site, sockets, spare_files, &mut accepting)?;
        }
        ssh::accept_clients(&server, listeners.ssh, config, &mut accepting)?;
        listener::serve_until(stop_request, &server, accepting, announce).await
    });
    let closed = server.database.close();
    served.and(server.database.check_disk()).and(closed)
}

/// Lowers the limit on connections to what the limit on open files has room for. Gives how many
/// files are left after those.
fn fit_to_open_files(limits: &mut Limits) -> usize {
    /// The open files that are set aside for the database, the listeners and the like.
    const OWN_FILES: usize = 48;
    let spare = OWN_FILES + limits::OVERFLOW + ssh::MAX_TURNED_AWAY;
    let open_files = system::allow_many_sockets().unwrap_or(usize::MAX);
    if open_files < limits.max_connections.saturating_add(spare) {
        limits.max_connections = open_files.saturating_sub(spare).max(1);
        tracing::warn!(
            "with only {open_files} open files allowed, the server is full at {} connections; raise ulimit -n",
            limits.max_connections
        );
    }
    open_files.saturating_sub(limits.max_connections.saturating_add(spare))
}
