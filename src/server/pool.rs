//! The few threads that do every visitor's slow work. Nobody has more than one of them at a time.

use super::database::AccountId;
use super::system::{Priority, set_priority};
use crate::runtime::detach;
use anyhow::{Result, ensure};
use parking_lot::{Condvar, Mutex};
use std::collections::{HashSet, VecDeque};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

const MAX_WAITING_PER_VISITOR: usize = 16;

type Task = Box<dyn FnOnce() + Send>;

#[derive(Default)]
pub struct Pool {
    state: Mutex<State>,
    changed: Condvar,
}

#[derive(Default)]
struct State {
    waiting: VecDeque<(AccountId, Task)>,
    being_served: HashSet<AccountId>,
}

impl Pool {
    pub fn start(threads: usize) -> Result<Arc<Self>> {
        let pool = Arc::new(Self::default());
        for _ in 0..threads {
            let pool = pool.clone();
            detach(move || {
                set_priority(Priority::Middle);
                // The engine's parallel loops then stay on this thread.
                let _rayon = rayon::ThreadPoolBuilder::new()
                    .num_threads(1)
                    .use_current_thread()
                    .build();
                pool.work();
            })?;
        }
        Ok(pool)
    }

    pub fn add(&self, owner: AccountId, task: impl FnOnce() + Send + 'static) -> Result<()> {
        let mut state = self.state.lock();
        let waiting = state
            .waiting
            .iter()
            .filter(|(other, _)| *other == owner)
            .count();
        ensure!(
            waiting < MAX_WAITING_PER_VISITOR,
            "the server is still working on what you asked for; go back, and try again in a moment"
        );
        state.waiting.push_back((owner, Box::new(task)));
        self.changed.notify_one();
        Ok(())
    }

    pub fn forget(&self, owner: AccountId) {
        self.state
            .lock()
            .waiting
            .retain(|(other, _)| *other != owner);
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

    fn next_task(&self) -> (AccountId, Task) {
        let mut state = self.state.lock();
        loop {
            let first_free = state
                .waiting
                .iter()
                .position(|(owner, _)| !state.being_served.contains(owner));
            if let Some((owner, task)) = first_free.and_then(|index| state.waiting.remove(index)) {
                state.being_served.insert(owner);
                return (owner, task);
            }
            self.changed.wait(&mut state);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::sync::mpsc::channel;

    #[test]
    fn one_visitors_endless_or_panicking_work_holds_up_nobody_else() {
        let pool = Pool::start(2).unwrap();
        let (_never, blocked) = channel::<()>();
        pool.add(1, move || assert!(blocked.recv().is_err()))
            .unwrap();
        let refusals = (0..20).filter(|_| pool.add(1, || {}).is_err()).count();
        assert!(refusals >= 20 - MAX_WAITING_PER_VISITOR);

        let (done, finished) = channel();
        pool.add(2, || panic!("on purpose")).unwrap();
        pool.add(2, move || done.send(()).unwrap()).unwrap();
        finished.recv().unwrap();
    }
}
