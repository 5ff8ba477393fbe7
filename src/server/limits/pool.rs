//! The threads that do every visitor's slow work. Each length of job has its own queue and its own
//! threads, and the longer the jobs, the lower their priority.

use crate::app::JobLength;
use crate::runtime::detach;
use crate::server::database::AccountId;
use crate::server::system::{Priority, set_priority};
use anyhow::Result;
use parking_lot::{Condvar, Mutex};
use std::collections::{HashMap, VecDeque};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::{Duration, Instant};

const MAX_WAITING_PER_VISITOR: usize = 16;
/// A job has a core to itself for this long, and only then may others start beside it. One that is
/// put aside may hold a lock that a screen needs, such as the allocator's, and with many jobs running
/// it is long before its turn comes again.
const HEAD_START: Duration = Duration::from_millis(250);

type QueuedJob = Box<dyn FnOnce() + Send>;

pub struct Pool {
    instant: Arc<WorkQueue>,
    short: Arc<WorkQueue>,
    long: Arc<WorkQueue>,
}

impl Pool {
    /// Starts `threads` threads for each length of job.
    pub fn start(threads: usize, cores: usize) -> Result<Self> {
        Ok(Self {
            instant: WorkQueue::start(threads, cores, Priority::High)?,
            short: WorkQueue::start(threads, cores, Priority::Middle)?,
            long: WorkQueue::start(threads, cores, Priority::Low)?,
        })
    }

    pub fn add(&self, owner: AccountId, length: JobLength, task: impl FnOnce() + Send + 'static) {
        let queue = match length {
            JobLength::Instant => &self.instant,
            JobLength::Short => &self.short,
            JobLength::Long => &self.long,
        };
        queue.add(owner, Box::new(task));
    }

    /// For a pool with no threads: does the waiting jobs here. Gives whether there were any.
    #[cfg(test)]
    pub fn run_waiting_jobs(&self) -> bool {
        let queues = [&self.instant, &self.short, &self.long];
        let waiting = queues.map(|queue| std::mem::take(&mut queue.state.lock().waiting));
        waiting.into_iter().flatten().map(|(_, job)| job()).count() > 0
    }

    /// Drops the visitor's jobs that have not begun.
    pub fn forget(&self, owner: AccountId) {
        for queue in [&self.instant, &self.short, &self.long] {
            queue
                .state
                .lock()
                .waiting
                .retain(|(other, _)| *other != owner);
        }
    }
}

/// The jobs of one length. No visitor has more than one of the queue's threads at a time.
struct WorkQueue {
    cores: usize,
    state: Mutex<Backlog>,
    changed: Condvar,
}

#[derive(Default)]
struct Backlog {
    waiting: VecDeque<(AccountId, QueuedJob)>,
    /// With when each one's job began.
    being_served: HashMap<AccountId, Instant>,
}

impl Backlog {
    /// When a core is next free of a job with its head start, unless one is free now.
    fn busy_until(&self, cores: usize, now: Instant) -> Option<Instant> {
        let ends = self.being_served.values().map(|&began| began + HEAD_START);
        let to_come = ends.filter(|&end| end > now);
        to_come.clone().min().filter(|_| to_come.count() >= cores)
    }
}

impl WorkQueue {
    fn start(threads: usize, cores: usize, priority: Priority) -> Result<Arc<Self>> {
        let queue = Arc::new(Self {
            cores,
            state: Mutex::default(),
            changed: Condvar::new(),
        });
        for _ in 0..threads {
            let queue = queue.clone();
            detach(move || {
                set_priority(priority);
                // A pool of one keeps the engine's parallel loops on this thread.
                let _rayon = rayon::ThreadPoolBuilder::new()
                    .num_threads(1)
                    .use_current_thread()
                    .build();
                queue.work();
            })?;
        }
        Ok(queue)
    }

    /// A visitor who has asked for too much loses their oldest job, whose screen they have left.
    fn add(&self, owner: AccountId, task: QueuedJob) {
        let mut state = self.state.lock();
        let is_theirs = |(other, _): &(AccountId, QueuedJob)| *other == owner;
        if state.waiting.iter().filter(|job| is_theirs(job)).count() >= MAX_WAITING_PER_VISITOR
            && let Some(oldest) = state.waiting.iter().position(is_theirs)
        {
            state.waiting.remove(oldest);
        }
        state.waiting.push_back((owner, task));
        self.changed.notify_one();
    }

    fn work(&self) {
        loop {
            let (owner, task) = self.next_task();
            if catch_unwind(AssertUnwindSafe(task)).is_err() {
                tracing::error!(account = owner, "a job panicked");
            }
            self.state.lock().being_served.remove(&owner);
            self.changed.notify_one();
        }
    }

    fn next_task(&self) -> (AccountId, QueuedJob) {
        let mut state = self.state.lock();
        loop {
            let now = Instant::now();
            if let Some(time) = state.busy_until(self.cores, now)
                && !state.waiting.is_empty()
            {
                self.changed.wait_until(&mut state, time);
                continue;
            }
            let first_free = state
                .waiting
                .iter()
                .position(|(owner, _)| !state.being_served.contains_key(owner));
            if let Some((owner, task)) = first_free.and_then(|index| state.waiting.remove(index)) {
                state.being_served.insert(owner, now);
                // Another thread must take over the watch on whatever else is waiting.
                self.changed.notify_one();
                return (owner, task);
            }
            self.changed.wait(&mut state);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use JobLength::{Instant, Long, Short};
    use std::sync::mpsc::{Sender, channel};

    /// Holds a thread until the sender is dropped.
    fn block(pool: &Pool, owner: AccountId, length: JobLength) -> Sender<()> {
        let (release, released) = channel();
        let (begin, begun) = channel();
        pool.add(owner, length, move || {
            begin.send(()).unwrap();
            assert!(released.recv().is_err());
        });
        begun.recv().unwrap();
        release
    }

    #[test]
    fn one_visitors_endless_or_panicking_work_holds_up_nobody_else() {
        let pool = Pool::start(2, 1).unwrap();
        let _endless = block(&pool, 1, Long);
        pool.add(1, Long, || {
            loop {
                std::thread::park()
            }
        });
        let (done, finished) = channel();
        pool.add(2, Long, || panic!("on purpose"));
        pool.add(2, Long, move || done.send(2).unwrap());
        assert_eq!(finished.recv(), Ok(2));
    }

    #[test]
    fn a_core_is_busy_only_during_a_jobs_head_start() {
        let began = std::time::Instant::now();
        let mut backlog = Backlog::default();
        backlog.being_served.insert(1, began);
        let end = began + HEAD_START;
        assert_eq!(backlog.busy_until(1, began), Some(end));
        assert_eq!(backlog.busy_until(2, began), None);
        assert_eq!(backlog.busy_until(1, end), None);
    }

    #[test]
    fn a_move_waits_behind_no_longer_work_even_the_visitors_own() {
        let pool = Pool::start(1, 1).unwrap();
        let _every_other_thread = [block(&pool, 1, Long), block(&pool, 1, Short)];
        let (done, finished) = channel();
        pool.add(1, Instant, move || done.send(1).unwrap());
        assert_eq!(finished.recv(), Ok(1));
    }

    #[test]
    fn a_visitor_who_asks_for_too_much_gets_the_latest() {
        let pool = Pool::start(1, 1).unwrap();
        let first = block(&pool, 1, Short);
        let (done, finished) = channel();
        for number in 0..20 {
            let done = done.clone();
            pool.add(1, Short, move || done.send(number).unwrap());
        }
        drop((first, done));
        assert!(finished.iter().eq(4..20));
    }
}
