//! The page of statistics, which shows one set of rules at a time.

use super::{Action, Context, Event, Job, JobId, JobOutput, LearningScope};
use crate::history::Stats;
use crate::preferences::Command;

pub struct Statistics {
    pub stats: Option<Box<Stats>>,
    /// Shot choice and the admiral's notes come after the rest.
    pub is_partial: bool,
    /// Counted from the rules played most.
    rule_set: usize,
    job: JobId,
}

impl Statistics {
    pub(super) fn open(context: &mut Context) -> Self {
        Self {
            stats: None,
            is_partial: true,
            rule_set: 0,
            job: start_job(0, context),
        }
    }

    pub(super) fn update(&mut self, event: Event, context: &mut Context) {
        match event {
            Event::Job(job, JobOutput::Statistics { stats, is_partial }) if job == self.job => {
                self.stats = Some(stats);
                self.is_partial = is_partial;
            }
            Event::Input(Action::Command(Command::Back)) => context.go_back(),
            Event::Input(Action::Command(Command::Left)) => self.change_rules(-1, context),
            Event::Input(Action::Command(Command::Right)) => self.change_rules(1, context),
            _ => {}
        }
    }

    fn change_rules(&mut self, step: isize, context: &mut Context) {
        let count = self.stats.as_ref().map_or(0, |stats| stats.rule_sets);
        if count > 1 {
            self.rule_set = (self.rule_set as isize + step).rem_euclid(count as isize) as usize;
            self.job = start_job(self.rule_set, context);
        }
    }
}

fn start_job(rule_set: usize, context: &mut Context) -> JobId {
    let scope = LearningScope::of(context.settings());
    context.start_job(Job::Statistics {
        scope,
        rule_set,
        today: context.today(),
    })
}
