//! The grid on which a puzzle's clues are entered, and checked as they come.

use super::clue_pen::CluePen;
use super::keypad::ClueKey;
use super::opening::read_into_draft;
use super::picture::{Lighting, PuzzlePicture};
use crate::app::context::Context;
use crate::app::destination::Destination;
use crate::app::event::{Action, Edit, Event, Question};
use crate::app::job::{Job, JobId, JobOutput};
use crate::app::medium::Medium;
use crate::app::page::{Arrangement, Button, Keys, Page, Picture, Text};
use crate::app::puzzle_work::{PuzzleChoice, PuzzleJob, PuzzleOutput};
use crate::game::Coord;
use crate::language::say;
use crate::preferences::Command;
use crate::puzzle::{Cells, Difficulty, Position, Puzzle, Unplayable, is_puzzle_text};
use crate::text::sentence;
use crate::words::puzzle as words;
use std::ops::Range;

pub struct Entering {
    pen: CluePen,
    check: Check,
    /// Whether the player has asked to play the draft as it now stands.
    is_play_wanted: bool,
}

enum Check {
    Running(JobId),
    Done(Result<Difficulty, Unplayable>),
}

impl Check {
    fn start(context: &mut Context) -> Self {
        let puzzle = Box::new(context.draft.puzzle().clone());
        Self::Running(context.start_job(Job::Puzzle(PuzzleJob::Check(puzzle))))
    }
}

impl Entering {
    /// With `is_play_wanted`, the puzzle is opened as soon as it is found to have one solution.
    pub(in crate::app) fn open(is_play_wanted: bool, context: &mut Context) -> Self {
        Self {
            pen: CluePen::at_start(context.draft.puzzle()),
            check: Check::start(context),
            is_play_wanted,
        }
    }

    pub(in crate::app) fn awaits(&self, job: JobId) -> bool {
        matches!(self.check, Check::Running(awaited) if awaited == job)
    }

    pub(in crate::app) fn update(&mut self, event: Event, context: &mut Context) {
        match event {
            Event::Job(job, JobOutput::Puzzle(PuzzleOutput::Checked(verdict)))
                if self.awaits(job) =>
            {
                self.check = Check::Done(verdict);
                if self.is_play_wanted && context.popup.is_none() {
                    self.play(context);
                }
            }
            Event::Input(Action::Point(_)) => {}
            Event::Input(action) => {
                let before = context.draft.puzzle().clone();
                self.act(action, context);
                if *context.draft.puzzle() != before {
                    self.check = Check::start(context);
                    self.is_play_wanted = false;
                }
            }
            _ => {}
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Command(Command::Back) => context.go_back(),
            Action::Command(Command::Confirm) => self.play(context),
            Action::Command(Command::Type) => context.ask(Question::Clues),
            Action::Reply(_, text) | Action::Edit(Edit::Insert(text)) => {
                self.take_text(&text, context)
            }
            action => {
                if let Err(cause) = self.pen.follow(&action, &mut context.draft) {
                    context.refuse(cause);
                }
            }
        }
    }

    fn play(&mut self, context: &mut Context) {
        self.is_play_wanted = !matches!(self.check, Check::Done(Ok(_)));
        match self.check {
            Check::Running(_) => {}
            Check::Done(Ok(_)) => {
                let puzzle = Box::new(context.draft.play());
                context.open(Destination::Puzzle(PuzzleChoice::Given(puzzle)));
            }
            Check::Done(Err(cause)) => context.refuse(cause),
        }
    }

    fn take_text(&mut self, text: &str, context: &mut Context) {
        if is_puzzle_text(text) {
            if read_into_draft(text, context) {
                self.pen = CluePen::at_start(context.draft.puzzle());
            }
        } else if let Err(cause) = context.draft.type_clues(text) {
            context.refuse(cause);
        }
    }

    pub(in crate::app) fn page<'a>(&self, context: &'a Context) -> Page<'a> {
        let puzzle = context.draft.puzzle();
        let size = format!("{}x{}", puzzle.width(), puzzle.height());
        let buttons = [
            Button::new(Command::Confirm, say!("puzzle-button-play")),
            Button::new(Command::Undo, say!("puzzle-button-undo"))
                .enabled_if(context.draft.can_undo()),
            Button::new(Command::Type, say!("puzzle-button-type")),
            Button::moving(Keys::Arrows, say!("button-move")),
        ];
        let clues_in_words = match context.medium {
            Medium::Lines => words::clues(puzzle),
            Medium::Terminal | Medium::Browser(_) => Vec::new(),
        };
        Page::new(Arrangement::Boards, say!("grid-title"), say!("grid-help"))
            .with_status(Text::accent(size))
            .with(Picture::Puzzle(Box::new(self.picture(puzzle))))
            .with_all(clues_in_words.into_iter().map(Text::normal))
            .with(self.verdict(puzzle))
            .with_buttons(buttons)
            .taking_text_such_as(say!("grid-typing-example"))
    }

    fn picture<'a>(&self, puzzle: &'a Puzzle) -> PuzzlePicture<'a> {
        let position = Position::start(puzzle);
        let spot = self.pen.cursor.spot(puzzle);
        PuzzlePicture {
            faults: position.broken_rules(),
            position,
            tentative: Cells::default(),
            lighting: Lighting::of_reason(self.cell_in_doubt(puzzle).into_iter().collect()),
            cursor: Some(spot),
            focus: self.pen.cursor.focus,
            sailing: Range::default(),
            keypad: ClueKey::all_at(spot, puzzle),
        }
    }

    /// A cell where two solutions differ. While totals are still to come, it would only jump about.
    fn cell_in_doubt(&self, puzzle: &Puzzle) -> Option<Coord> {
        let is_complete =
            self.is_play_wanted || puzzle.lines().all(|it| puzzle.total(it).is_some());
        match self.check {
            Check::Done(Err(Unplayable::SeveralSolutions(at))) if is_complete => Some(at),
            _ => None,
        }
    }

    fn verdict(&self, puzzle: &Puzzle) -> Text {
        if let Err(cause) = puzzle.check_totals() {
            return Text::bad(sentence(cause));
        }
        if let Some(&fault) = Position::start(puzzle).broken_rules().first() {
            return Text::bad(sentence(words::fault(fault, puzzle)));
        }
        let after_sums = |verdict: &str| format!("{} {verdict}", words::sums(puzzle));
        match (&self.check, self.cell_in_doubt(puzzle)) {
            (Check::Running(_), _) => Text::normal(after_sums(say!("grid-looking-for-solutions"))),
            (Check::Done(Ok(grade)), _) => Text::good(after_sums(&say!(
                "grid-one-solution",
                grade = grade.to_string()
            ))),
            (_, Some(at)) => Text::accent(after_sums(&say!("grid-several-solutions", at))),
            (Check::Done(Err(Unplayable::SeveralSolutions(_))), None) => {
                Text::normal(after_sums(say!("grid-several-solutions-so-far")))
            }
            (Check::Done(Err(Unplayable::TooHard(_))), _) => {
                Text::normal(after_sums(say!("grid-too-few-clues")))
            }
            (Check::Done(Err(Unplayable::NoSolution | Unplayable::Totals(_))), _) => {
                Text::bad(after_sums(say!("grid-no-solution")))
            }
        }
    }
}
