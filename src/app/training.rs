//! Finding the best shot: in one position after another, or again in one from a review.

use super::{
    Action, Context, Cursor, Effect, Event, Exercise, Job, JobId, JobOutput, Question, State,
    Target,
};
use crate::game::{Coord, Side, parse_cells};
use crate::model::Game;
use crate::preferences::Command;
use crate::words;

pub enum Phase {
    Preparing(JobId),
    Asking {
        exercise: Box<Exercise>,
        cursor: Cursor,
    },
    Answered {
        exercise: Box<Exercise>,
        answer: Cursor,
    },
}

pub struct Training {
    pub phase: Phase,
    /// In this sitting.
    pub answered: usize,
    pub right: usize,
    /// Whether it ends after its one position.
    pub is_retry: bool,
    back: State,
}

impl Training {
    pub(super) fn open(back: State, context: &mut Context) -> State {
        let phase = prepare(0, context);
        Self::with(phase, false, back)
    }

    /// `shot` is the shot's number.
    pub(super) fn retry(game: Box<Game>, shot: usize, back: State, context: &mut Context) -> State {
        let job = context.start_job(Job::Retry { game, shot });
        Self::with(Phase::Preparing(job), true, back)
    }

    fn with(phase: Phase, is_retry: bool, back: State) -> State {
        State::Training(Box::new(Self {
            phase,
            answered: 0,
            right: 0,
            is_retry,
            back,
        }))
    }

    pub fn exercise(&self) -> Option<&Exercise> {
        match &self.phase {
            Phase::Preparing(_) => None,
            Phase::Asking { exercise, .. } | Phase::Answered { exercise, .. } => Some(exercise),
        }
    }

    pub(super) fn update(mut self: Box<Self>, event: Event, context: &mut Context) -> State {
        self.phase = match (self.phase, event) {
            (_, Event::Input(Action::Command(Command::Back))) => return self.back,
            (Phase::Preparing(awaited), Event::Job(job, JobOutput::Exercise(exercise)))
                if job == awaited =>
            {
                let Some(exercise) = exercise else {
                    context.refuse("no layout of the fleet fits that position");
                    return self.back;
                };
                let cursor = Cursor::at(exercise.puzzle.chart.rules().size().centre());
                Phase::Asking { exercise, cursor }
            }
            (
                Phase::Asking {
                    exercise,
                    mut cursor,
                },
                Event::Input(action),
            ) => {
                if chooses(&exercise, &mut cursor, action, context) {
                    self.answered += 1;
                    if exercise.puzzle.answers.contains(&cursor.at) {
                        self.right += 1;
                        context.emit(Effect::AddToTraining(exercise.credit.clone()));
                    }
                    Phase::Answered {
                        exercise,
                        answer: cursor,
                    }
                } else {
                    Phase::Asking { exercise, cursor }
                }
            }
            (
                Phase::Answered { .. },
                Event::Input(Action::Command(Command::Confirm | Command::Select)),
            ) => {
                if self.is_retry {
                    return self.back;
                }
                prepare(self.answered, context)
            }
            (phase, event) => {
                self.back = self.back.in_the_background(event, context);
                phase
            }
        };
        State::Training(self)
    }
}

fn prepare(turn: usize, context: &mut Context) -> Phase {
    let seed = context.factory.seed();
    Phase::Preparing(context.start_job(Job::NextExercise { turn, seed }))
}

/// Moves the cursor, and says whether the cell under it is the player's answer.
fn chooses(
    exercise: &Exercise,
    cursor: &mut Cursor,
    action: Action,
    context: &mut Context,
) -> bool {
    let chart = &exercise.puzzle.chart;
    let size = chart.rules().size();
    cursor.follow(&action, size, Side::Two);
    let chosen: Result<Coord, String> = match action {
        Action::Command(Command::Confirm | Command::Select) | Action::Click(Target::Cell(..)) => {
            Ok(cursor.at)
        }
        Action::Reply(_, text) => match parse_cells(&text).as_deref() {
            Ok(&[at]) => Ok(at),
            Ok(_) => Err("give one cell, such as B4".into()),
            Err(error) => Err(words::bad_notation(error, size)),
        },
        Action::Command(Command::Type) => {
            context.ask(Question::Cell);
            return false;
        }
        _ => return false,
    };
    let check = |at: Coord| {
        chart
            .check_target(at)
            .map(|()| at)
            .map_err(|error| error.to_string())
    };
    match chosen.and_then(check) {
        Ok(at) if at != cursor.at => *cursor = Cursor::at(at),
        Ok(_) => {}
        Err(reason) => {
            context.refuse(reason);
            return false;
        }
    }
    true
}
