//! The page from which a puzzle is begun or taken up again.

use super::opening::open_text;
use crate::app::context::Context;
use crate::app::cursor::cycled;
use crate::app::destination::Destination;
use crate::app::event::{Action, Edit, Event, Question};
use crate::app::form::{Arrows, Form, Row, RowAction, Selection};
use crate::app::puzzle_work::PuzzleChoice;
use crate::preferences::Command;
use crate::puzzle::{Book, Difficulty, Puzzle, Recipe, lesson};
use crate::text::capitalised;
use crate::words::puzzle as words;
use strum::VariantArray;

pub struct PuzzleMenu {
    side: usize,
    difficulty: Difficulty,
    selection: Selection<PuzzleRow>,
}

#[derive(Clone, Debug, PartialEq)]
enum PuzzleRow {
    Continue(Box<Puzzle>),
    New,
    Size,
    Grade,
    Enter,
    Lesson,
}

/// The puzzle that was played last stands first, and any others that are under way stand last.
fn rows(book: &Book) -> Vec<PuzzleRow> {
    let begun = book.unfinished().filter(|attempt| !attempt.is_untouched());
    let mut begun = begun.map(|attempt| PuzzleRow::Continue(Box::new(attempt.puzzle.clone())));
    let fixed = [
        PuzzleRow::New,
        PuzzleRow::Size,
        PuzzleRow::Grade,
        PuzzleRow::Enter,
        PuzzleRow::Lesson,
    ];
    begun.next().into_iter().chain(fixed).chain(begun).collect()
}

impl PuzzleMenu {
    pub(in crate::app) fn open(context: &Context) -> Self {
        let (side, difficulty) = context.puzzles.last_kind.unwrap_or((8, Difficulty::Easy));
        Self {
            side: Recipe::new(side, difficulty, 0).side(),
            difficulty,
            selection: Selection(rows(&context.puzzles).swap_remove(0)),
        }
    }

    pub(in crate::app) fn update(&mut self, event: Event, context: &mut Context) {
        match event {
            Event::Input(Action::Command(Command::Back)) => context.go_back(),
            Event::Input(Action::Reply(_, text) | Action::Edit(Edit::Insert(text))) => {
                open_text(&text, context)
            }
            Event::Input(action) => match self.selection.follow(&action, rows(&context.puzzles)) {
                Some(RowAction::Choose) => self.choose(context),
                Some(RowAction::Adjust(step)) => self.adjust(step),
                None => {}
            },
            _ => {}
        }
    }

    fn choose(&mut self, context: &mut Context) {
        let choice = match &self.selection.0 {
            PuzzleRow::Continue(puzzle) => PuzzleChoice::Given(puzzle.clone()),
            PuzzleRow::Lesson => PuzzleChoice::Given(Box::new(lesson())),
            PuzzleRow::New => {
                let recipe = Recipe::new(self.side, self.difficulty, context.factory.seed());
                PuzzleChoice::AfterAnyLesson(Box::new(PuzzleChoice::New(recipe)))
            }
            PuzzleRow::Enter => return context.ask(Question::Puzzle),
            PuzzleRow::Size | PuzzleRow::Grade => return self.adjust(1),
        };
        context.open(Destination::Puzzle(choice));
    }

    fn adjust(&mut self, step: isize) {
        match self.selection.0 {
            PuzzleRow::Size => self.side = cycled(&Vec::from_iter(Recipe::SIDES), &self.side, step),
            PuzzleRow::Grade => {
                self.difficulty = cycled(Difficulty::VARIANTS, &self.difficulty, step)
            }
            _ => {}
        }
    }

    pub fn form(&self, book: &Book) -> Form {
        self.selection.form(&rows(book), |row| {
            let (label, value) = match row {
                PuzzleRow::Continue(puzzle) => (
                    "Continue",
                    book.attempt_at(puzzle).map(words::kind).unwrap_or_default(),
                ),
                PuzzleRow::New => ("New puzzle", String::new()),
                PuzzleRow::Size => ("Size", format!("{0}x{0}", self.side)),
                PuzzleRow::Grade => ("Grade", capitalised(&self.difficulty.to_string())),
                PuzzleRow::Enter => ("Enter a puzzle", String::new()),
                PuzzleRow::Lesson => ("Lesson", String::new()),
            };
            let arrows = Arrows::changing_if(matches!(row, PuzzleRow::Size | PuzzleRow::Grade));
            Row {
                group: None,
                label: label.into(),
                value,
                arrows,
            }
        })
    }

    /// Describes the selected row.
    pub fn description(&self, book: &Book) -> &'static str {
        let rows = rows(book);
        match rows[self.selection.index_in(&rows)] {
            PuzzleRow::Continue(_) => "Your marks are as you left them.",
            PuzzleRow::New => "It has one solution, and you never have to guess.",
            PuzzleRow::Size => "A larger grid has more ships.",
            PuzzleRow::Grade => words::grade(self.difficulty),
            PuzzleRow::Enter => "One from a newspaper, or that a friend has sent.",
            PuzzleRow::Lesson => "A small puzzle that explains each step.",
        }
    }
}
