//! A puzzle that is being solved, from its first mark to its result.

use super::hint::{Highlight, Hint};
use super::lesson::Lesson;
use super::pencil::Pencil;
use super::picture::PuzzlePicture;
use crate::app::context::Context;
use crate::app::destination::Destination;
use crate::app::effect::Effect;
use crate::app::event::{Action, Event, Target};
use crate::app::job::{Job, JobId, JobOutput};
use crate::app::medium::Medium;
use crate::app::popup::{ChoiceOption, Popup};
use crate::app::puzzle_work::{OpenedPuzzle, PuzzleChoice, PuzzleJob, PuzzleOutput};
use crate::game::Coord;
use crate::language::say;
use crate::preferences::Command;
use crate::puzzle::{
    Attempt, Cells, Position, Practice, Recipe, Stroke, Technique, TooHard, lesson,
};
use crate::words::puzzle as words;
use std::ops::Range;
use std::time::Duration;

/// A longer pause counts as this much, as the player has probably gone away.
const LONGEST_THOUGHT: Duration = Duration::from_secs(5 * 60);
const SIDE_AFTER_LESSON: usize = 8;
const SAILING_MILLISECONDS: u64 = 2400;
/// For this long after a puzzle is solved, Enter may be a second press that was meant for the last
/// cell.
const TIME_TO_SEE_THE_RESULT: Duration = Duration::from_millis(800);

pub struct Solving {
    pub attempt: Attempt,
    pub teaching: Option<Teaching>,
    pub(super) pencil: Pencil,
    /// The time during which the fleet sails away. It is empty unless the puzzle was solved on this
    /// screen.
    pub sailing: Range<Duration>,
    /// The cells that were marked last, or the cursor if the keys have moved it since.
    working_at: Cells,
    hint: Option<Hint>,
    pub(super) hint_job: Option<JobId>,
    /// The attempt's time has been counted up to this much of the time that the screen was shown.
    counted_until: Duration,
}

/// What a puzzle is there to teach.
pub enum Teaching {
    Lesson(Lesson),
    /// One technique. The puzzle is not saved.
    Practice(Practice),
}

impl Solving {
    fn new(attempt: Attempt, teaching: Option<Teaching>, context: &Context) -> Self {
        Self {
            attempt,
            teaching,
            pencil: Pencil::default(),
            sailing: Range::default(),
            working_at: Cells::default(),
            hint: None,
            hint_job: None,
            counted_until: context.time_shown(),
        }
    }

    pub(super) fn open(opened: OpenedPuzzle, context: &mut Context) -> Self {
        context.puzzles = opened.book;
        let is_lesson = opened.attempt.puzzle == lesson();
        if is_lesson && opened.attempt.is_untouched() {
            let options = vec![
                ChoiceOption::nothing(say!("puzzle-lesson-accept")),
                ChoiceOption::new(say!("puzzle-lesson-decline"), Action::Proceed),
            ];
            context.popup = Some(Popup::choice(
                say!("puzzle-lesson-offer"),
                say!("puzzle-rules"),
                options,
            ));
        }
        let teaching = is_lesson.then(|| Teaching::Lesson(Lesson::before(opened.after_lesson)));
        let mut solving = Self::new(opened.attempt, teaching, context);
        if !solving.attempt.is_solved() {
            solving.note_change(None, context);
        }
        solving
    }

    pub(super) fn practise(technique: Technique, context: &Context) -> Self {
        let (practice, attempt) = Practice::of(technique);
        let mut solving = Self::new(attempt, None, context);
        solving.working_at = practice.step.decided.cells();
        solving.teaching = Some(Teaching::Practice(practice));
        solving
    }

    pub fn lesson(&self) -> Option<&Lesson> {
        match &self.teaching {
            Some(Teaching::Lesson(lesson)) => Some(lesson),
            _ => None,
        }
    }

    pub fn practice(&self) -> Option<&Practice> {
        match &self.teaching {
            Some(Teaching::Practice(practice)) => Some(practice),
            _ => None,
        }
    }

    /// The hint that is being shown, or else what is being taught.
    pub fn highlight(&self) -> Option<Highlight> {
        if let Some(hint) = &self.hint {
            return Some(hint.shown.clone());
        }
        match self.teaching.as_ref()? {
            Teaching::Lesson(lesson) => lesson.highlight(&self.attempt),
            Teaching::Practice(_) if self.attempt.is_solved() => None,
            Teaching::Practice(practice) if practice.is_step_taken(&self.attempt) => Some(
                Highlight::of(say!("puzzle-step-taken").into(), Cells::default()),
            ),
            Teaching::Practice(practice) => Some(Highlight::of(
                words::teaching(practice.technique).into(),
                practice.step.lit,
            )),
        }
    }

    /// The technique whose page the hint on show leads to.
    pub fn technique_to_learn(&self) -> Option<Technique> {
        let technique = self.hint.as_ref()?.shown.technique;
        technique.filter(|_| self.practice().is_none())
    }

    pub fn picture(&self) -> PuzzlePicture<'_> {
        let attempt = &self.attempt;
        let highlight = self.highlight().unwrap_or_default();
        let mut position = attempt.shown_position().with(&highlight.supposed);
        let mut tentative = attempt.guessed_cells() | highlight.supposed.cells();
        if let Some(stroke) = self.pencil.dragged_stroke(attempt) {
            let mut marks = position.marks;
            stroke.apply_to(&mut marks);
            position = Position::start(&attempt.puzzle).with(&marks);
            tentative = tentative | stroke.marked.cells();
        }
        let faults = match self.lesson() {
            Some(lesson) if lesson.awaits_second_tap() => Vec::new(),
            _ => position.broken_rules(),
        };
        let cursor = &self.pencil.cursor;
        PuzzlePicture {
            position,
            tentative,
            lighting: highlight.lighting,
            faults,
            cursor: (!attempt.is_solved()).then(|| cursor.spot(&attempt.puzzle)),
            focus: cursor.focus,
            sailing: self.sailing.clone(),
            keypad: Vec::new(),
        }
    }

    /// How many more things the hint on show has to say before it fills its cells in.
    pub fn hint_left_to_tell(&self) -> Option<usize> {
        self.hint.as_ref().map(Hint::left_to_tell)
    }

    pub fn awaits_hint(&self) -> bool {
        self.hint_job.is_some()
    }

    /// Handles an event, and gives the puzzle to go on to if the player has asked for one.
    pub(super) fn update(&mut self, event: Event, context: &mut Context) -> Option<PuzzleChoice> {
        match event {
            Event::Job(job, JobOutput::Puzzle(PuzzleOutput::Hint(step)))
                if self.hint_job == Some(job) =>
            {
                self.hint_job = None;
                let hint = match step {
                    Ok(step) => Some(Hint::of_step(
                        &step,
                        &self.attempt.position(),
                        context.medium,
                    )),
                    Err(TooHard) => Hint::without_reasoning(&self.attempt),
                };
                if let Some(hint) = hint {
                    self.show(hint, context);
                }
            }
            Event::Visibility { is_shown: false } => self.save_time(context),
            Event::Input(Action::Proceed) => return Some(self.next_choice(context)),
            Event::Input(Action::Command(Command::Copy)) if self.practice().is_none() => {
                context.copy(words::shared(
                    &self.attempt,
                    &context.puzzles,
                    context.shared_address(),
                ));
            }
            Event::Input(action) if self.attempt.is_solved() => {
                return self.act_when_solved(&action, context);
            }
            Event::Input(action) => self.act(action, context),
            _ => {}
        }
        None
    }

    fn next_choice(&mut self, context: &mut Context) -> PuzzleChoice {
        let (side, asked_for) = match &mut self.teaching {
            Some(Teaching::Lesson(lesson)) => (SIDE_AFTER_LESSON, lesson.next.take()),
            _ => (self.attempt.puzzle.width(), None),
        };
        let like_this = Recipe::new(side, self.attempt.difficulty, context.factory.seed());
        asked_for.unwrap_or(PuzzleChoice::New(like_this))
    }

    fn act_when_solved(&mut self, action: &Action, context: &mut Context) -> Option<PuzzleChoice> {
        let has_seen_result = context.medium == Medium::Lines
            || context.time_shown() >= self.counted_until + TIME_TO_SEE_THE_RESULT;
        match action {
            Action::Command(Command::Back) => context.go_back(),
            Action::Command(Command::Confirm) if has_seen_result => match self.practice() {
                Some(_) => context.go_back(),
                None => return Some(self.next_choice(context)),
            },
            _ => {}
        }
        None
    }

    /// Leaves out the time for which another screen was in front.
    pub(super) fn resume(&mut self, context: &Context) {
        self.counted_until = context.time_shown();
    }

    fn count_time(&mut self, context: &Context) {
        let thought = context.time_shown().saturating_sub(self.counted_until);
        self.attempt.time += thought.min(LONGEST_THOUGHT);
        self.counted_until = context.time_shown();
    }

    /// Saves the time since the last mark, as the player may not come back to make another.
    pub(super) fn save_time(&mut self, context: &mut Context) {
        if !self.attempt.is_solved() {
            self.count_time(context);
            self.save(context);
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        self.count_time(context);
        match action {
            Action::Command(Command::Back) if self.hint.is_some() => self.hint = None,
            Action::Command(Command::Back) => {
                self.save(context);
                context.go_back();
            }
            Action::Command(Command::Hint) => self.go_on_with_hint(context),
            Action::Command(Command::Last) => {
                self.hint.iter_mut().for_each(Hint::skip_to_the_end);
                self.look_at_hint();
            }
            Action::Command(Command::Review) => {
                if let Some(technique) = self.technique_to_learn() {
                    self.save(context);
                    context.open(Destination::Technique(technique));
                }
            }
            Action::Command(Command::Undo) => match self.attempt.undo() {
                true => self.note_change(None, context),
                false => context.refuse(say!("puzzle-nothing-to-undo")),
            },
            Action::Command(Command::Redo) => match self.attempt.redo() {
                true => self.note_change(None, context),
                false => context.refuse(say!("puzzle-nothing-to-redo")),
            },
            Action::Command(Command::Guess) => self.begin_or_keep_guess(context),
            Action::Command(Command::Discard) if self.attempt.guess_from.is_some() => {
                self.attempt.give_up_guess();
                self.note_change(None, context);
                context.tell(say!("puzzle-guess-dropped"));
            }
            Action::Command(Command::Discard) => {
                self.draw(Stroke::of(self.attempt.puzzle.all_cells(), None), context);
                context.tell(say!("puzzle-marks-cleared"));
            }
            Action::Pencil(stroke) => self.draw(*stroke, context),
            action => {
                if let Some(stroke) = self.pencil.follow(&action, &self.attempt) {
                    self.draw_with_pencil(stroke, &action, context);
                } else if action.step().is_some() {
                    self.working_at = self.pencil.cursor.focus.into();
                }
            }
        }
    }

    fn begin_or_keep_guess(&mut self, context: &mut Context) {
        if self.attempt.guess_from.take().is_some() {
            context.tell(say!("puzzle-guess-kept"));
        } else {
            self.attempt.guess_from = Some(self.attempt.done);
            context.tell(say!("puzzle-guess-begun"));
        }
        self.save(context);
    }

    fn draw(&mut self, stroke: Stroke, context: &mut Context) {
        if self.attempt.draw(stroke) {
            self.note_change(None, context);
        }
    }

    fn draw_with_pencil(&mut self, stroke: Stroke, action: &Action, context: &mut Context) {
        let tapped = match action.target() {
            Some(Target::Cell(_, at)) => stroke.marked.water.contains(at).then_some(at),
            _ => None,
        };
        if self.attempt.draw(stroke) {
            self.note_change(tapped, context);
        }
    }

    fn go_on_with_hint(&mut self, context: &mut Context) {
        if let Some(hint) = &mut self.hint {
            if hint.go_on() {
                self.look_at_hint();
            } else {
                let stroke = hint.stroke;
                self.draw(stroke, context);
            }
        } else if let Some(hint) = Hint::of_mistake(&self.attempt) {
            self.show(hint, context);
        } else if self.hint_job.is_none() {
            let job = PuzzleJob::Hint {
                attempt: Box::new(self.attempt.clone()),
                near: Box::new(self.working_at),
            };
            self.hint_job = Some(context.start_job(Job::Puzzle(job)));
        }
    }

    fn show(&mut self, hint: Hint, context: &mut Context) {
        self.hint = Some(hint);
        self.attempt.hints = self.attempt.hints.saturating_add(1);
        self.look_at_hint();
        self.save(context);
    }

    fn look_at_hint(&mut self) {
        let hint = self.hint.as_ref();
        if let Some(centre) = hint.and_then(|hint| hint.shown.lighting.centre()) {
            self.pencil.cursor.focus = centre;
        }
    }

    /// Call it after any change to the marks. `tapped` is the cell that a tap has marked as water.
    fn note_change(&mut self, tapped: Option<Coord>, context: &mut Context) {
        self.hint = None;
        self.hint_job = None;
        self.working_at = self.attempt.cells_changed_last();
        if self.attempt.is_solved() {
            self.attempt.guess_from = None;
            self.sailing =
                context.now..context.now + context.animation().scale(SAILING_MILLISECONDS);
        }
        if let Some(Teaching::Lesson(lesson)) = &mut self.teaching {
            lesson.follow(&self.attempt, tapped);
        }
        self.save(context);
    }

    fn save(&self, context: &mut Context) {
        if self.practice().is_none() {
            context.puzzles.keep(&self.attempt);
            context.emit(Effect::SavePuzzle(Box::new(self.attempt.clone())));
        }
    }
}
