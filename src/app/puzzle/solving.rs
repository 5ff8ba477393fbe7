//! A puzzle that is being solved, from its first mark to its result.

use super::hint::{Highlight, Hint};
use super::pencil::Pencil;
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::event::{Action, Event, Target};
use crate::app::job::{Job, JobId, JobOutput};
use crate::app::medium::Medium;
use crate::app::popup::{ChoiceOption, Popup};
use crate::app::puzzle_work::{OpenedPuzzle, PuzzleChoice, PuzzleJob, PuzzleOutput};
use crate::game::Coord;
use crate::preferences::Command;
use crate::puzzle::{Attempt, Cells, Difficulty, Recipe, Step, Stroke, lesson};
use crate::words::puzzle as words;
use std::ops::Range;
use std::time::Duration;

/// A longer pause counts as this much, as the player has probably gone away.
const LONGEST_THOUGHT: Duration = Duration::from_secs(5 * 60);
const SAILING_MILLISECONDS: u64 = 2400;
/// For this long after a puzzle is solved, Enter may be a second press that was meant for the last
/// cell.
const TIME_TO_SEE_THE_RESULT: Duration = Duration::from_millis(800);

pub struct Solving {
    pub attempt: Attempt,
    pub pencil: Pencil,
    /// When the fleet sails away. It is empty unless the puzzle was solved on this screen.
    pub sailing: Range<Duration>,
    pub is_lesson: bool,
    /// The step that the lesson asks the player to take.
    pub guide: Option<Step>,
    /// A cell that the lesson wants as ship, and that has had the first of its two taps.
    halfway_to_ship: Option<Coord>,
    /// The cells that were marked last, or the cursor if the keys have moved it since.
    working_at: Cells,
    hint: Option<Hint>,
    pub(super) hint_job: Option<JobId>,
    after_lesson: Option<PuzzleChoice>,
    /// The attempt's time has been counted up to this much of the time that the screen was shown.
    counted_until: Duration,
}

impl Solving {
    pub(super) fn open(opened: OpenedPuzzle, context: &mut Context) -> Self {
        context.puzzles = opened.book;
        let mut solving = Self {
            is_lesson: opened.attempt.puzzle == lesson(),
            working_at: Cells::default(),
            attempt: opened.attempt,
            pencil: Pencil::default(),
            sailing: Range::default(),
            guide: None,
            halfway_to_ship: None,
            hint: None,
            hint_job: None,
            after_lesson: opened.after_lesson,
            counted_until: context.time_shown(),
        };
        if solving.is_lesson && solving.attempt.is_untouched() {
            let options = vec![
                ChoiceOption::nothing("Show me"),
                ChoiceOption::new("I know how", Action::Proceed),
            ];
            context.popup = Some(Popup::choice("Your first puzzle", words::RULES, options));
        }
        if !solving.attempt.is_solved() {
            solving.note_change(context);
        }
        solving
    }

    /// The hint that is being shown, or else what the lesson asks for.
    pub fn highlight(&self) -> Option<Highlight> {
        if let Some(hint) = &self.hint {
            return Some(hint.shown.clone());
        }
        let halfway = self.halfway_to_ship.map(Cells::from).unwrap_or_default();
        let mistakes = self.attempt.mistakes() - halfway;
        if self.is_lesson && !mistakes.is_empty() {
            return Some(Highlight::of(
                "That mark is wrong. Undo it, or rub it out.".into(),
                mistakes,
            ));
        }
        let step = self.guide.as_ref()?;
        let to_mark = step.decided.cells() & (self.attempt.position().unknown() | halfway);
        Some(Highlight::of(
            words::reason(step, &self.attempt.puzzle),
            to_mark,
        ))
    }

    /// How many more things the hint on show has to say before it fills its cells in.
    pub fn hint_left_to_tell(&self) -> Option<usize> {
        self.hint.as_ref().map(Hint::left_to_tell)
    }

    pub fn awaits_hint(&self) -> bool {
        self.hint_job.is_some()
    }

    /// Gives the puzzle to go on to, if the player has asked for one.
    pub(super) fn update(&mut self, event: Event, context: &mut Context) -> Option<PuzzleChoice> {
        match event {
            Event::Job(job, JobOutput::Puzzle(PuzzleOutput::Hint(step)))
                if self.hint_job == Some(job) =>
            {
                self.hint_job = None;
                match step {
                    Ok(step) => self.show(Hint::of_step(&step, &self.attempt.position()), context),
                    Err(_) => context
                        .refuse("no hint was found within the limit on searching; try a guess"),
                }
            }
            Event::Visibility { is_shown: false } => self.save_time(context),
            Event::Input(Action::Proceed) => return Some(self.next_choice(context)),
            Event::Input(Action::Command(Command::Copy)) => {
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
        let side = if self.is_lesson {
            8
        } else {
            self.attempt.puzzle.width()
        };
        let like_this = PuzzleChoice::New(Recipe::new(
            side,
            self.attempt.difficulty,
            context.factory.seed(),
        ));
        self.after_lesson.take().unwrap_or(like_this)
    }

    fn act_when_solved(&mut self, action: &Action, context: &mut Context) -> Option<PuzzleChoice> {
        match action {
            Action::Command(Command::Back) => context.go_back(),
            Action::Command(Command::Confirm)
                if context.medium == Medium::Lines
                    || context.time_shown() >= self.counted_until + TIME_TO_SEE_THE_RESULT =>
            {
                return Some(self.next_choice(context));
            }
            _ => {}
        }
        None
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
            Action::Command(Command::Last) => self.hint.iter_mut().for_each(Hint::skip_to_the_end),
            Action::Command(Command::Undo) => match self.attempt.undo() {
                true => self.note_change(context),
                false => context.refuse("there is nothing to undo"),
            },
            Action::Command(Command::Redo) => match self.attempt.redo() {
                true => self.note_change(context),
                false => context.refuse("there is nothing to redo"),
            },
            Action::Command(Command::Guess) => self.begin_or_keep_guess(context),
            Action::Command(Command::Discard) if self.attempt.guess_from.is_some() => {
                self.attempt.give_up_guess();
                self.note_change(context);
                context.tell("you are back where you began to guess");
            }
            Action::Command(Command::Discard) => {
                self.draw(Stroke::of(self.attempt.puzzle.all_cells(), None), context);
                context.tell("your marks are cleared; undo brings them back");
            }
            Action::Pencil(stroke) => self.draw(*stroke, context),
            action => {
                if let Some(stroke) = self.pencil.follow(&action, &self.attempt) {
                    self.draw_with_pencil(stroke, &action, context);
                } else if action.step().is_some() {
                    self.working_at = self.pencil.focus.into();
                }
            }
        }
    }

    fn begin_or_keep_guess(&mut self, context: &mut Context) {
        if self.attempt.guess_from.take().is_some() {
            context.tell("your guess is kept");
        } else {
            self.attempt.guess_from = Some(self.attempt.done);
            context.tell("try a guess; you can come back to this point");
        }
        self.save(context);
    }

    fn draw(&mut self, stroke: Stroke, context: &mut Context) {
        if self.attempt.draw(stroke) {
            self.note_change(context);
        }
    }

    /// A tap marks water on its way to ship, so the lesson waits for the second before it judges.
    fn draw_with_pencil(&mut self, stroke: Stroke, action: &Action, context: &mut Context) {
        let guide = self.guide.clone();
        self.draw(stroke, context);
        if let (Some(Target::Cell(_, at)), Some(step)) = (action.target(), guide)
            && step.decided.ship.contains(at)
            && stroke.marked.water.contains(at)
        {
            self.halfway_to_ship = Some(at);
            self.guide = Some(step);
        }
    }

    /// Whether the lesson is waiting for the second tap on a cell.
    pub fn awaits_second_tap(&self) -> bool {
        self.halfway_to_ship.is_some()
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
        let lit = self.hint.iter().flat_map(|hint| hint.shown.lit.iter());
        self.pencil.focus = lit
            .clone()
            .nth(lit.count() / 2)
            .unwrap_or(self.pencil.focus);
    }

    /// Call it after any change to the marks.
    fn note_change(&mut self, context: &mut Context) {
        self.hint = None;
        self.hint_job = None;
        self.halfway_to_ship = None;
        self.working_at = self.attempt.cells_changed_last();
        if self.attempt.is_solved() {
            self.attempt.guess_from = None;
            self.sailing =
                context.now..context.now + context.animation().scale(SAILING_MILLISECONDS);
        }
        self.guide = self.is_lesson.then(|| self.step_to_teach()).flatten();
        self.save(context);
    }

    /// A step stays until all of its cells are marked.
    fn step_to_teach(&self) -> Option<Step> {
        let position = self.attempt.position();
        let is_begun = |step: &Step| {
            let to_mark = step.decided.cells() & position.unknown();
            !to_mark.is_empty() && to_mark != step.decided.cells()
        };
        let step = self
            .guide
            .clone()
            .filter(is_begun)
            .or(position.easiest_step(Difficulty::Easy).ok()?);
        step.filter(|_| !self.attempt.is_solved())
    }

    fn save(&self, context: &mut Context) {
        context.puzzles.keep(&self.attempt);
        context.emit(Effect::SavePuzzle(Box::new(self.attempt.clone())));
    }
}
