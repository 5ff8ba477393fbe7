//! Finding the best shot: in a run of positions, or again in one from a review.

use super::page::{Arrangement, BoardPicture, Button, Mood, Page, Picture, Sunset, Text, Tone};
use super::{
    Action, Context, Cursor, Effect, Event, Exercise, Job, JobId, JobOutput, Question, Target,
};
use crate::ai::Drill;
use crate::game::{Chart, Coord, Mark, Side, parse_cells};
use crate::language::say;
use crate::model::Game;
use crate::preferences::Command;
use crate::words;
use std::ops::Range;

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
    /// The run is over, and its score is shown.
    Finished,
}

pub struct Training {
    pub phase: Phase,
    /// How many positions of this run have been answered.
    pub answered: usize,
    pub right: usize,
    /// Whether the run ends after its one position.
    is_retry: bool,
    /// Where the cursor is to start, in place of the middle.
    first_aim: Option<Coord>,
}

impl Training {
    pub(super) const RUN_LENGTH: usize = 10;

    pub(super) fn open(context: &mut Context) -> Box<Self> {
        Self::with(prepare(0, context), false)
    }

    /// Opens a second try at the position before the shot numbered `shot`.
    pub(super) fn retry(
        game: Box<Game>,
        shot: usize,
        aim: Option<Coord>,
        context: &mut Context,
    ) -> Box<Self> {
        let job = context.start_job(Job::Retry { game, shot });
        let mut training = Self::with(Phase::Preparing(job), true);
        training.first_aim = aim;
        training
    }

    fn with(phase: Phase, is_retry: bool) -> Box<Self> {
        Box::new(Self {
            phase,
            answered: 0,
            right: 0,
            is_retry,
            first_aim: None,
        })
    }

    pub(super) fn awaits(&self, job: JobId) -> bool {
        matches!(self.phase, Phase::Preparing(awaited) if awaited == job)
    }

    pub(super) fn update(&mut self, event: Event, context: &mut Context) {
        match event {
            Event::Input(Action::Command(Command::Back)) => context.go_back(),
            Event::Input(action) => self.act(action, context),
            Event::Job(job, JobOutput::Exercise(Some(exercise))) if self.awaits(job) => {
                let middle = open_cell_near_the_middle(&exercise.drill.chart);
                let cursor = Cursor::at(self.first_aim.unwrap_or(middle));
                self.phase = Phase::Asking { exercise, cursor };
            }
            Event::Job(job, JobOutput::Exercise(None)) if self.awaits(job) => {
                context.refuse(say!("training-no-layout"));
                context.go_back();
            }
            _ => {}
        }
    }

    pub(super) fn page(&self) -> Page<'_> {
        match &self.phase {
            Phase::Preparing(_) => Page::new(
                Arrangement::Placeholder,
                say!("training-title"),
                say!("training-help"),
            )
            .with(Text::dim(say!("training-preparing"))),
            Phase::Asking { exercise, cursor } => self
                .drill_page(&exercise.drill, *cursor, self.answered + 1)
                .with(Text::accent(words::task(exercise.drill.kind)))
                .with_buttons([
                    Button::aim(),
                    Button::at_cursor(Command::Confirm, say!("training-button-answer")),
                    Button::new(Command::Type, say!("training-button-type")),
                ]),
            Phase::Answered { exercise, answer } => {
                let drill = &exercise.drill;
                let tone = if drill.answers.contains(&answer.at) {
                    Tone::Good
                } else {
                    Tone::Bad
                };
                let onward = if self.is_retry {
                    say!("training-button-done")
                } else {
                    say!("training-button-next")
                };
                self.drill_page(drill, *answer, self.answered)
                    .with(Text::new(tone, words::verdict_on(drill, answer.at)))
                    .with(Text::normal(words::reason(drill, answer.at)))
                    .with_buttons([Button::new(Command::Confirm, onward)])
            }
            Phase::Finished => self.score_page(),
        }
    }

    /// `number` is the position's place in the run.
    fn drill_page<'a>(&self, drill: &'a Drill, cursor: Cursor, number: usize) -> Page<'a> {
        let rules = drill.chart.rules();
        let is_answered = matches!(self.phase, Phase::Answered { .. });
        let board = BoardPicture {
            marks_latest_shot: false,
            odds: is_answered.then_some((&drill.odds.cells, &drill.answers)),
            ..BoardPicture::aimed_at(&drill.chart, cursor)
        };
        let status = if self.is_retry {
            say!("training-second-try").into()
        } else {
            say!("training-position-of", number, total = Self::RUN_LENGTH)
        };
        Page::new(
            Arrangement::Boards,
            format!("{} · {}", say!("training-title"), rules.shown_name()),
            say!("training-help"),
        )
        .under_rules(rules)
        .with_status(Text::normal(status))
        .with(Picture::Board(Box::new(board)))
        .with(Picture::ShipsAfloat(&drill.chart))
    }

    fn score_page(&self) -> Page<'_> {
        let sunset = Sunset {
            words: vec![say!(
                "training-score-lettered",
                right = self.right,
                asked = self.answered
            )],
            mood: Mood::Calm,
            playing: Range::default(),
            panel_rows: 6,
        };
        Page::new(
            Arrangement::Sunset,
            say!("training-title"),
            say!("training-help"),
        )
        .with(Picture::Sunset(sunset))
        .with(Text::good(words::run_score(self.right, self.answered)))
        .with_buttons([Button::new(
            Command::Confirm,
            say!("training-button-ten-more"),
        )])
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        let goes_on = matches!(action, Action::Command(Command::Confirm | Command::Select));
        match &mut self.phase {
            Phase::Asking { exercise, cursor } => {
                if !chooses(exercise, cursor, action, context) {
                    return;
                }
                self.answered += 1;
                if exercise.drill.answers.contains(&cursor.at) {
                    self.right += 1;
                    context.emit(Effect::AddToTraining(exercise.credit.clone()));
                }
                self.phase = Phase::Answered {
                    exercise: exercise.clone(),
                    answer: *cursor,
                };
            }
            Phase::Answered { .. } if goes_on && self.is_retry => context.go_back(),
            Phase::Answered { .. } if goes_on && self.answered == Self::RUN_LENGTH => {
                self.phase = Phase::Finished
            }
            Phase::Answered { .. } if goes_on => self.phase = prepare(self.answered, context),
            Phase::Finished if goes_on => *self = *Self::open(context),
            Phase::Answered { .. } | Phase::Preparing(_) | Phase::Finished => {}
        }
    }
}

fn open_cell_near_the_middle(chart: &Chart) -> Coord {
    let middle = chart.rules().size().centre();
    let distance =
        |at: &Coord| at.row().abs_diff(middle.row()) + at.column().abs_diff(middle.column());
    chart
        .cells_marked(Mark::Unknown)
        .min_by_key(distance)
        .unwrap_or(middle)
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
    let chart = &exercise.drill.chart;
    let size = chart.rules().size();
    cursor.follow(&action, size, Side::Two);
    let chosen: Result<Coord, String> = match action {
        Action::Command(Command::Confirm | Command::Select) | Action::Click(Target::Cell(..)) => {
            Ok(cursor.at)
        }
        Action::Reply(_, text) => match parse_cells(&text).as_deref() {
            Ok(&[at]) => Ok(at),
            Ok(_) => Err(say!("training-give-one-cell").into()),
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
