//! The newspaper puzzle's screens.

mod hint;
mod menu;
mod opening;
mod page;
mod pencil;
mod solving;

pub use menu::PuzzleMenu;
pub(super) use opening::open_text;
pub use pencil::Spot;
pub use solving::Solving;

use super::context::Context;
use super::effect::Effect;
use super::event::{Action, Edit, Event};
use super::job::{Job, JobId, JobOutput};
use super::puzzle_work::{PuzzleChoice, PuzzleJob, PuzzleOutput};
use crate::preferences::Command;

pub enum PuzzleScreen {
    Opening(JobId),
    Open(Box<Solving>),
}

impl PuzzleScreen {
    pub(super) fn open(choice: PuzzleChoice, context: &mut Context) -> Self {
        let today = context.today();
        Self::Opening(context.start_job(Job::Puzzle(PuzzleJob::Prepare { choice, today })))
    }

    pub fn solving(&self) -> Option<&Solving> {
        match self {
            Self::Opening(_) => None,
            Self::Open(solving) => Some(solving),
        }
    }

    pub(super) fn awaits(&self, job: JobId) -> bool {
        match self {
            Self::Opening(awaited) => *awaited == job,
            Self::Open(solving) => solving.hint_job == Some(job),
        }
    }

    /// Whether Esc would close a hint, and not leave the puzzle.
    pub(super) fn shows_a_hint(&self) -> bool {
        self.solving()
            .is_some_and(|it| it.hint_left_to_tell().is_some())
    }

    pub(super) fn save_time(&mut self, context: &mut Context) {
        if let Self::Open(solving) = self {
            solving.save_time(context);
        }
    }

    pub fn unsolved_id(&self) -> Option<String> {
        let attempt = &self.solving()?.attempt;
        (!attempt.is_solved()).then(|| attempt.puzzle.id())
    }

    pub(super) fn update(&mut self, event: Event, context: &mut Context) {
        match (&mut *self, event) {
            (
                Self::Opening(awaited),
                Event::Job(job, JobOutput::Puzzle(PuzzleOutput::Prepared(prepared))),
            ) if job == *awaited => match prepared {
                Ok(prepared) => context.emit(Effect::OpenPuzzle(prepared)),
                Err(reason) => give_up(&reason, context),
            },
            (Self::Opening(_), Event::PuzzleOpened(opened)) => match opened {
                Ok(opened) => *self = Self::Open(Box::new(Solving::open(*opened, context))),
                Err(reason) => give_up(&reason, context),
            },
            (Self::Opening(_), Event::Input(Action::Command(Command::Back))) => context.go_back(),
            (Self::Opening(_), _) => {}
            (Self::Open(solving), Event::Input(Action::Edit(Edit::Insert(pasted)))) => {
                if let Some(choice) = opening::choice_in(&pasted, context) {
                    solving.save_time(context);
                    *self = Self::open(choice, context);
                }
            }
            (Self::Open(solving), event) => {
                if let Some(next) = solving.update(event, context) {
                    *self = Self::open(next, context);
                }
            }
        }
    }
}

fn give_up(reason: &str, context: &mut Context) {
    context.fail(reason);
    context.go_back();
}
