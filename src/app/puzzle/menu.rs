//! The page from which a puzzle is begun or taken up again.

use super::opening::open_text;
use super::page::help;
use crate::app::context::Context;
use crate::app::cursor::cycled;
use crate::app::destination::Destination;
use crate::app::event::{Action, Edit, Event};
use crate::app::page::{Control, Page, Row, RowId};
use crate::app::puzzle_work::PuzzleChoice;
use crate::app::selection::{HasRowId, RowAction, Selection};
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
    Techniques,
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
        PuzzleRow::Techniques,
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
            Event::Input(Action::Edit(Edit::Insert(text))) => open_text(&text, context),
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
            PuzzleRow::Enter => return context.open(Destination::PuzzleSetup),
            PuzzleRow::Techniques => return context.open(Destination::Techniques),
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

    pub(in crate::app) fn page(&self, context: &Context) -> Page<'_> {
        let book = &context.puzzles;
        let list = self.selection.list(&rows(book), |row| self.row(row, book));
        Page::of_list("Puzzles", list, help(context))
    }

    fn row(&self, row: &PuzzleRow, book: &Book) -> Row {
        let (label, description) = match row {
            PuzzleRow::Continue(_) => ("Continue", "Your marks are as you left them."),
            PuzzleRow::New => (
                "New puzzle",
                "It has one solution, and you never have to guess.",
            ),
            PuzzleRow::Size => ("Size", "A larger grid has more ships."),
            PuzzleRow::Grade => ("Grade", words::grade(self.difficulty)),
            PuzzleRow::Enter => (
                "Enter a puzzle",
                "One from a newspaper, or that a friend has sent.",
            ),
            PuzzleRow::Lesson => ("Lesson", "A small puzzle that explains each step."),
            PuzzleRow::Techniques => ("Techniques", "A small board to learn each one on."),
        };
        let (value, control) = match row {
            PuzzleRow::Continue(puzzle) => (
                book.attempt_at(puzzle).map(words::kind).unwrap_or_default(),
                Control::Button,
            ),
            PuzzleRow::Size => (format!("{0}x{0}", self.side), Control::Steps),
            PuzzleRow::Grade => (capitalised(&self.difficulty.to_string()), Control::Steps),
            PuzzleRow::New | PuzzleRow::Enter | PuzzleRow::Lesson | PuzzleRow::Techniques => {
                (String::new(), Control::Button)
            }
        };
        Row {
            label: label.into(),
            value,
            values: match row {
                PuzzleRow::Size => Recipe::SIDES.map(|side| format!("{side}x{side}")).collect(),
                PuzzleRow::Grade => Difficulty::VARIANTS
                    .iter()
                    .map(|it| capitalised(&it.to_string()))
                    .collect(),
                _ => Vec::new(),
            },
            description: description.into(),
            control,
            is_main: matches!(row, PuzzleRow::New),
            ..Row::default()
        }
    }
}

impl HasRowId for PuzzleRow {
    fn row_id(&self) -> RowId {
        match self {
            Self::Continue(puzzle) => RowId::of_variant(self, puzzle.id()),
            _ => RowId::of_variant(self, ()),
        }
    }
}
