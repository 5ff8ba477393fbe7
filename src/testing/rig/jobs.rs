//! Runs the rig's jobs on the spot, and each slow one only once for all the tests.

use super::{Gradings, Rig};
use crate::app::{Job, JobOutput};
use crate::runtime::run_job;
use std::collections::BTreeMap;
use std::sync::Mutex;

/// What each slow job reported and the gradings that it left, by the job and all that it could read.
/// Many tests play the same games to reach a screen, and this spares them the same work.
static SLOW_JOBS_DONE: Mutex<BTreeMap<String, (Vec<JobOutput>, Gradings)>> =
    Mutex::new(BTreeMap::new());

impl Rig {
    pub(super) fn outputs_of(&self, job: Job) -> Vec<JobOutput> {
        match job {
            // These read nothing from storage but the games, their gradings and the training record.
            Job::Par(_) | Job::Debrief { .. } | Job::Review(_) | Job::Statistics { .. } => {
                self.run_or_recall(job)
            }
            _ => self.run(job),
        }
    }

    fn run(&self, job: Job) -> Vec<JobOutput> {
        let outputs = Mutex::new(Vec::new());
        let report = |output| outputs.lock().unwrap().push(output);
        run_job(job, self, &|| true, &report);
        outputs.into_inner().unwrap()
    }

    fn run_or_recall(&self, job: Job) -> Vec<JobOutput> {
        let stored = (&self.saves, &self.gradings, &self.training);
        let inputs = format!("{job:?} {stored:?}");
        let known = SLOW_JOBS_DONE.lock().unwrap().get(&inputs).cloned();
        if let Some((outputs, gradings)) = known {
            *self.gradings.lock().unwrap() = gradings;
            return outputs;
        }
        let outputs = self.run(job);
        let done = (outputs.clone(), self.gradings.lock().unwrap().clone());
        SLOW_JOBS_DONE.lock().unwrap().insert(inputs, done);
        outputs
    }
}
