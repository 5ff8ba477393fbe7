//! Carries out the state machine's effects for every front end: the disk, the network, and the
//! threads that keep slow work from holding up the keyboard.

mod debrief;
mod driver;
mod hunts;
mod jobs;
mod lines;
mod network;
mod puzzles;
mod saving;
mod server_link;
pub mod signals;
mod storage;
mod study;
mod training;

pub use driver::{Driver, Queue, Wake, time_in};
pub use hunts::next_try;
#[cfg(any(test, feature = "measurements"))]
pub use jobs::run_job;
pub use lines::{InputLine, read_line};
#[cfg(any(test, feature = "measurements"))]
pub use puzzles::open_in_book;
pub use server_link::{JobRunner, ServerLink};
pub use storage::{Profile, Storage};
pub use study::{complete_stats, noticed};

use crate::app::{Effect, Event, Job, JobId, JobOutput, Purpose};
use crate::game::Side;
use crate::language::{Language, say};
use crate::model::{Game, Mode, Order, Seat};
use crate::net::LinkEvent;
use crate::preferences::Change;
use crate::store::Lock;
use anyhow::{Context, Result, anyhow, bail};
use network::Network;
use saving::Unsaved;
use std::collections::HashMap;
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// Starts a thread that nobody joins. `thread::spawn` would panic if the system refused one.
pub fn detach<T>(work: impl FnOnce() -> T + Send + 'static) -> io::Result<()> {
    detach_with(std::thread::Builder::new(), work)
}

/// Does what [`detach`] does, for a thread that is set up already, such as one with a name.
pub fn detach_with<T>(
    thread: std::thread::Builder,
    work: impl FnOnce() -> T + Send + 'static,
) -> io::Result<()> {
    thread
        .spawn(|| drop(work()))
        .map(drop)
        .map_err(|error| io::Error::other(say!("app-no-thread", error = error.to_string())))
}

/// A pool with a thread for each core, unless a number is given. Rayon's own would panic if the system
/// refused one.
pub fn thread_pool(threads: Option<usize>) -> Result<rayon::ThreadPool> {
    let built = rayon::ThreadPoolBuilder::new()
        .num_threads(threads.unwrap_or(0))
        .build();
    built.map_err(|error| anyhow!(say!("app-no-thread", error = error.to_string())))
}

/// What another thread has to report.
pub enum BackgroundEvent {
    Event(Event),
    /// An event from the link with this number; an earlier link's last words are ignored.
    Link(u64, Box<LinkEvent>),
    /// The server has events for this visitor.
    Mail,
    /// It is time to try again to save.
    RetrySaves,
}

type Post = Arc<dyn Fn(BackgroundEvent) + Send + Sync>;

struct Runtime {
    store: Arc<dyn Profile>,
    post: Post,
    /// The jobs that start when the front end next waits, so that none holds up the first frame.
    jobs: Vec<(JobId, Job)>,
    /// The lock on the game being played.
    lock: Option<Lock>,
    /// The lock on the puzzle that is open.
    puzzle_lock: Option<Lock>,
    unsaved: Option<Unsaved>,
    /// The link to the server, if the player is a visitor. A visitor never has a `network`.
    server: Option<Box<dyn ServerLink>>,
    network: Option<Network>,
    links: u64,
    /// Tells each stoppable job that has started to stop.
    stops: HashMap<JobId, Arc<AtomicBool>>,
    /// Each job holds a clone until it ends, so the count of clones is that of the running jobs.
    job_token: Arc<()>,
    /// Tells every job to stop.
    has_ended: Arc<AtomicBool>,
    /// Whether the player has been told that the settings cannot be saved. They are told only once.
    has_warned_of_settings: bool,
    is_bell_due: bool,
    copied: Option<String>,
}

impl Runtime {
    fn new(store: Arc<dyn Profile>, server: Option<Box<dyn ServerLink>>, post: Post) -> Self {
        Self {
            store,
            post,
            jobs: Vec::new(),
            lock: None,
            puzzle_lock: None,
            unsaved: None,
            server,
            network: None,
            links: 0,
            stops: HashMap::new(),
            job_token: Arc::default(),
            has_ended: Arc::default(),
            has_warned_of_settings: false,
            is_bell_due: false,
            copied: None,
        }
    }

    /// Carries out an effect, and gives the events that follow at once. Slow work posts its events
    /// when it is done.
    fn perform(&mut self, effect: Effect) -> Result<Vec<Event>> {
        match effect {
            Effect::Save(game) => return Ok(self.save(&game)),
            Effect::Open {
                id,
                purpose: Purpose::Continue,
            } => return self.reopen(&id, None),
            Effect::Open { id, purpose } => {
                let game = self.store.game(&id)?;
                return Ok(vec![Event::Opened(Box::new(game), purpose)]);
            }
            Effect::OpenHunt(fresh) => return self.open_hunt(*fresh),
            Effect::AddToTraining(solved) => {
                // A result is worth more than the risk of writing at once with a copy that has stopped.
                let _lock = saving::lock_for_one_write(&*self.store, "training").ok();
                if let Err(error) = self.store.add_to_training(solved) {
                    let warning = say!("file-training-not-saved", error = format!("{error:#}"));
                    return Ok(vec![Event::Warning(warning)]);
                }
            }
            Effect::OpenPuzzle(prepared) => {
                return Ok(vec![Event::PuzzleOpened(self.open_puzzle(*prepared))]);
            }
            Effect::SavePuzzle(attempt) => return Ok(vec![self.save_puzzle(attempt)]),
            Effect::ClosePuzzle => self.close_puzzle(),
            Effect::Delete(id) => {
                if let Err(error) = self.store.delete(&id) {
                    return Ok(vec![Event::Warning(format!("{error:#}"))]);
                }
            }
            Effect::Close => self.close(),
            Effect::ChangeSetting(change) => return Ok(self.change_setting(&change)),
            Effect::Connect { .. } if self.server.is_some() => {
                bail!(say!("network-none-from-a-server"))
            }
            Effect::Connect { seat, code, terms } => return self.connect(seat, code, terms),
            Effect::Peer(order) => {
                let Some(server) = &mut self.server else {
                    return Ok(self.order(order));
                };
                // Its answer must not bring back a player who is on their way out.
                let can_answer_wait = order == Order::Abandon;
                server.play(order)?;
                if can_answer_wait {
                    return Ok(Vec::new());
                }
                return Ok(server.take_events());
            }
            Effect::Lobby(order) => {
                let server = self
                    .server
                    .as_mut()
                    .context(say!("network-lobby-needs-a-server"))?;
                server.ask(order)?;
                return Ok(server.take_events());
            }
            Effect::StartJob(id, job) => self.jobs.push((id, job)),
            Effect::StopJob(id) => self.stop_job(id),
            Effect::Bell => self.is_bell_due = !self.is_taking_a_move_back(),
            Effect::Copy(text) => self.copied = Some(text),
        }
        Ok(Vec::new())
    }

    fn change_setting(&mut self, change: &Change) -> Vec<Event> {
        match self.store.change_setting(change) {
            Err(error) if !self.has_warned_of_settings => {
                self.has_warned_of_settings = true;
                vec![Event::Warning(say!(
                    "file-settings-not-saved",
                    error = format!("{error:#}")
                ))]
            }
            _ => Vec::new(),
        }
    }

    fn is_connected(&self) -> bool {
        self.server.as_ref().is_none_or(|it| it.is_connected())
    }

    fn start_jobs(&mut self) -> Result<()> {
        if self.is_taking_a_move_back() || !self.is_connected() {
            return Ok(());
        }
        for (id, job) in self.jobs.drain(..) {
            let store = self.store.clone();
            let length = job.length();
            let mut stops = vec![self.has_ended.clone()];
            if job.is_stoppable() {
                stops.push(self.stops.entry(id).or_default().clone());
            }
            let token = self.job_token.clone();
            let language = Language::current();
            let work: JobRunner = Box::new(move |post, is_within_budget| {
                let is_stopped = || stops.iter().any(|stop| stop.load(Ordering::Relaxed));
                let proceed = || !is_stopped() && is_within_budget();
                let report = |output: JobOutput| post(Event::Job(id, output));
                language.during(|| jobs::run_job(job, &*store, &proceed, &report));
                drop(token);
            });
            let post = self.post.clone();
            match &self.server {
                Some(server) => server.start(length, work),
                None => {
                    detach(move || work(&|event| post(BackgroundEvent::Event(event)), &|| true))?
                }
            }
        }
        Ok(())
    }

    fn stop_job(&mut self, id: JobId) {
        self.jobs.retain(|(waiting, _)| *waiting != id);
        if let Some(stop) = self.stops.remove(&id) {
            stop.store(true, Ordering::Relaxed);
        }
    }

    fn receive(&mut self, arrival: BackgroundEvent) -> Vec<Event> {
        match arrival {
            BackgroundEvent::Event(event) => vec![event],
            BackgroundEvent::Link(link, event) if link == self.links => self.hear(*event),
            BackgroundEvent::Link(..) => Vec::new(),
            BackgroundEvent::RetrySaves => self.retry_saves(),
            BackgroundEvent::Mail => self
                .server
                .as_mut()
                .map_or_else(Vec::new, |it| it.take_events()),
        }
    }

    /// Opens a stored game to go on with it. It locks before reading, so that the game read is the
    /// one that the last holder left. `seat` replaces the stored one, as a guest may come back by
    /// another address.
    fn reopen(&mut self, id: &str, seat: Option<Seat>) -> Result<Vec<Event>> {
        let lock = self.store.lock(id)?;
        let mut game = self.store.game(id)?;
        if let (Mode::Network(remote), Some(seat)) = (&mut game.mode, seat) {
            remote.seat = seat;
        }
        self.reconnect(&game)?;
        self.lock = Some(lock);
        Ok(vec![Event::Opened(Box::new(game), Purpose::Continue)])
    }

    /// Opens the next try at a hunt. A new one is locked before its first save, so that two copies
    /// of the program cannot each have the one try.
    fn open_hunt(&mut self, fresh: Game) -> Result<Vec<Event>> {
        self.close();
        let mut game = next_try(&*self.store, fresh)?;
        if let Some(setter) = self.store.challenge_setter(&game.id) {
            game.rename(Side::Two, &setter);
        }
        if self.store.has_game(&game.id) {
            return self.reopen(&game.id, None);
        }
        self.lock = Some(self.store.lock(&game.id)?);
        Ok(vec![Event::Opened(Box::new(game), Purpose::Continue)])
    }

    /// A game or a puzzle that still cannot be saved is let go: the player has been asked.
    fn close(&mut self) {
        self.retry_saves();
        self.unsaved = None;
        self.hang_up();
        if let Some(server) = &mut self.server {
            server.leave_table();
        }
        self.lock = None;
    }
}
