//! The newspaper puzzle's screens.

mod clue_pen;
mod entering;
mod hint;
mod keypad;
mod kind;
mod lesson;
mod menu;
mod opening;
mod page;
mod pencil;
mod picture;
mod printing;
mod setup;
mod solving;
mod spot;
mod techniques;

pub use entering::Entering;
pub use keypad::ClueKey;
pub use menu::PuzzleMenu;
pub(super) use opening::open_text;
pub use picture::{Light, PuzzlePicture};
pub use printing::Printing;
pub use setup::PuzzleSetup;
pub use solving::Solving;
pub use spot::Spot;
pub use techniques::TechniqueList;

use super::context::Context;
use super::effect::Effect;
use super::event::{Action, Edit, Event};
use super::job::{Job, JobId, JobOutput};
use super::puzzle_work::{PuzzleChoice, PuzzleJob, PuzzleOutput};
use crate::preferences::Command;
use crate::puzzle::{Attempt, Technique};

pub enum PuzzleScreen {
    Opening(JobId),
    Open(Box<Solving>),
}

impl PuzzleScreen {
    pub(super) fn open(choice: PuzzleChoice, context: &mut Context) -> Self {
        let today = context.today();
        Self::Opening(context.start_job(Job::Puzzle(PuzzleJob::Prepare { choice, today })))
    }

    pub(super) fn practise(technique: Technique, context: &Context) -> Self {
        Self::Open(Box::new(Solving::practise(technique, context)))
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

    /// Whether Esc would close a hint or a technique's page, and so lose nothing.
    pub(super) fn has_something_to_close(&self) -> bool {
        self.solving()
            .is_some_and(|it| it.hint_left_to_tell().is_some() || it.practice().is_some())
    }

    pub(super) fn resume(&mut self, context: &Context) {
        if let Self::Open(solving) = self {
            solving.resume(context);
        }
    }

    pub(super) fn save_time(&mut self, context: &mut Context) {
        if let Self::Open(solving) = self {
            solving.save_time(context);
        }
    }

    /// The attempt on the screen, unless it is only a technique's board.
    pub fn saved_attempt(&self) -> Option<&Attempt> {
        let solving = self.solving()?;
        solving.practice().is_none().then_some(&solving.attempt)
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
            (Self::Open(solving), Event::Input(Action::Edit(Edit::Insert(pasted))))
                if solving.practice().is_none() =>
            {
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
