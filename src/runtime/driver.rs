//! The part of the loop that every front end shares: one queue that all threads feed, and the state
//! machine behind it.

use super::{BackgroundEvent, Profile, Runtime, ServerLink};
use crate::app::{App, Event, State};
use crate::store::Store;
use jiff::tz::TimeZone;
use jiff::{Timestamp, ZonedDateTime};
use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::time::{Duration, Instant};

/// The queue's capacity. A sender waits while it is full, so no flood can grow it.
const QUEUE: usize = 256;

/// What ends a wait; `I` is the front end's own kind of input.
pub enum Wake<I> {
    Input(I),
    BackgroundEvent(BackgroundEvent),
}

/// A driver's queue, which can be made and fed before the driver is.
pub struct Queue<I> {
    pub sender: SyncSender<Wake<I>>,
    receiver: Receiver<Wake<I>>,
}

impl<I> Default for Queue<I> {
    fn default() -> Self {
        let (sender, receiver) = mpsc::sync_channel(QUEUE);
        Self { sender, receiver }
    }
}

impl<I> Queue<I> {
    /// Sleeps until something comes to a queue that has no driver, or for at most `limit`.
    pub fn wait(&self, limit: Duration) {
        let _ = self.receiver.recv_timeout(limit);
    }
}

/// The time now, in this zone or else in the system's.
pub fn time_in(zone: Option<&TimeZone>) -> ZonedDateTime {
    match zone {
        Some(zone) => Timestamp::now().to_zoned_datetime(zone.clone()),
        None => ZonedDateTime::now(),
    }
}

pub struct Driver<I> {
    app: App,
    runtime: Runtime,
    launched: Instant,
    /// The player's time zone, or `None` for the system's.
    time_zone: Option<TimeZone>,
    queue: Queue<I>,
}

impl<I: Send + 'static> Driver<I> {
    pub fn new(app: App, store: Store) -> Self {
        Self::with(app, Arc::new(store), None, Queue::default())
    }

    pub fn with(
        app: App,
        profile: Arc<dyn Profile>,
        server: Option<Box<dyn ServerLink>>,
        queue: Queue<I>,
    ) -> Self {
        let arrivals = queue.sender.clone();
        let runtime = Runtime::new(
            profile,
            server,
            Arc::new(move |arrival| drop(arrivals.send(Wake::BackgroundEvent(arrival)))),
        );
        Self {
            app,
            runtime,
            launched: Instant::now(),
            time_zone: None,
            queue,
        }
    }

    /// A function by which a thread sends input. It says whether anyone is still listening.
    pub fn input_sender(&self) -> impl Fn(I) -> bool + Clone + Send + use<I> {
        let sender = self.queue.sender.clone();
        move |input| sender.send(Wake::Input(input)).is_ok()
    }

    /// The player's date, and so their dailies, follow this zone from the next event on.
    pub fn set_time_zone(&mut self, zone: Option<TimeZone>) {
        self.time_zone = zone;
    }

    pub fn app(&self) -> &App {
        &self.app
    }

    pub fn is_closed(&self) -> bool {
        matches!(self.app.state(), State::Closed)
    }

    /// False while a visit has no connection. Nothing is drawn then, and no job starts.
    pub fn is_connected(&self) -> bool {
        self.runtime.is_connected()
    }

    /// Whether a job is running or is about to. Once this is false, all their outputs are queued.
    pub fn has_jobs(&self) -> bool {
        !self.runtime.jobs.is_empty() || Arc::strong_count(&self.runtime.job_token) > 1
    }

    /// Whether a hit has asked for the bell since the last call.
    pub fn take_bell(&mut self) -> bool {
        std::mem::take(&mut self.runtime.is_bell_due)
    }

    /// What the player has asked to copy since the last call.
    pub fn take_copied(&mut self) -> Option<String> {
        self.runtime.copied.take()
    }

    /// Starts the slow work, then sleeps until something happens, or for at most `limit`.
    pub fn wait(&mut self, limit: Option<Duration>) -> Option<Wake<I>> {
        if let Err(error) = self.runtime.start_jobs() {
            return Some(Wake::BackgroundEvent(BackgroundEvent::Event(
                Event::Failed(error.to_string()),
            )));
        }
        if let Some(server) = &mut self.runtime.server {
            server.observe(&self.app);
            // The server's wake-up is dropped if the queue is full, so look for its events here.
            if server.has_events() {
                return Some(Wake::BackgroundEvent(BackgroundEvent::Mail));
            }
        }
        let unsaved = self.runtime.unsaved.as_ref();
        let until_retry = unsaved.map(|it| it.retry_at.saturating_duration_since(Instant::now()));
        match (limit, until_retry) {
            (_, Some(until_retry)) if limit.is_none_or(|limit| until_retry <= limit) => {
                let woken = self.queue.receiver.recv_timeout(until_retry);
                Some(woken.unwrap_or(Wake::BackgroundEvent(BackgroundEvent::RetrySaves)))
            }
            (Some(limit), _) => self.queue.receiver.recv_timeout(limit).ok(),
            (None, _) => self.queue.receiver.recv().ok(),
        }
    }

    /// Runs an event and all that follows from it at once, so a save comes before the next frame.
    pub fn dispatch(&mut self, event: Event) {
        self.run(VecDeque::from([event]));
    }

    pub fn receive(&mut self, arrival: BackgroundEvent) {
        let events = self.runtime.receive(arrival);
        self.run(events.into());
    }

    fn run(&mut self, mut events: VecDeque<Event>) {
        while let Some(event) = events.pop_front() {
            let since_launch = self.launched.elapsed();
            let local_time = time_in(self.time_zone.as_ref());
            for effect in self.app.update(event, since_launch, local_time) {
                match self.runtime.perform(effect) {
                    Ok(following) => events.extend(following),
                    Err(error) => events.push_back(Event::Failed(format!("{error:#}"))),
                }
            }
        }
    }
}

impl<I> Drop for Driver<I> {
    fn drop(&mut self) {
        self.runtime.close();
        self.runtime.has_ended.store(true, Ordering::Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::{Action, Destination};
    use crate::arguments::Options;
    use crate::model::Occasion;
    use crate::preferences::Command;
    use jiff::tz::offset;

    #[test]
    fn the_daily_is_that_of_the_date_in_the_players_time_zone() {
        // These are more than a day apart, so at least one has another date than the system.
        for zone in [14, -12].map(|hours| TimeZone::fixed(offset(hours))) {
            let home = tempfile::tempdir().unwrap();
            let store = Store::at(home.path());
            let launch = Options::default().launch(&store).unwrap();
            let mut driver: Driver<()> = Driver::new(App::new(launch, Destination::Menu), store);
            driver.set_time_zone(Some(zone.clone()));
            let today = || Timestamp::now().to_zoned_datetime(zone.clone()).date();
            let before = today();
            for command in [Command::Down, Command::Confirm] {
                driver.dispatch(Event::Input(Action::Command(command)));
            }
            let occasion = &driver.app().state().table().unwrap().view.occasion;
            assert!([before, today()].map(Occasion::Daily).contains(occasion));
        }
    }
}
