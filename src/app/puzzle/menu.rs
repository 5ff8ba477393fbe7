//! The page from which a puzzle is begun or taken up again.

use super::opening::open_text;
use super::page::help;
use super::printing::can_print;
use crate::app::context::Context;
use crate::app::destination::Destination;
use crate::app::event::{Action, Edit, Event};
use crate::app::page::{Page, Row, RowId};
use crate::app::puzzle_work::PuzzleChoice;
use crate::app::puzzle_work::PuzzleKind;
use crate::app::selection::{HasRowId, RowAction, Selection};
use crate::language::say;
use crate::preferences::Command;
use crate::puzzle::{Book, Difficulty, Puzzle, Recipe, lesson};
use crate::words::puzzle as words;

pub struct PuzzleMenu {
    kind: PuzzleKind,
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
    Print,
}

/// The menu's rows. The unfinished puzzle that was played last comes first, and any others last.
fn rows(context: &Context) -> Vec<PuzzleRow> {
    let book = &context.puzzles;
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
    let mut rows = Vec::from_iter(begun.next());
    rows.extend(fixed);
    rows.extend(can_print(context).then_some(PuzzleRow::Print));
    rows.extend(begun);
    rows
}

impl PuzzleMenu {
    pub(in crate::app) fn open(context: &Context) -> Self {
        let (side, difficulty) = context.puzzles.last_kind.unwrap_or((8, Difficulty::Easy));
        Self {
            kind: PuzzleKind {
                side: Recipe::new(side, difficulty, 0).side(),
                difficulty,
            },
            selection: Selection(rows(context).swap_remove(0)),
        }
    }

    pub(in crate::app) fn update(&mut self, event: Event, context: &mut Context) {
        match event {
            Event::Input(Action::Command(Command::Back)) => context.go_back(),
            Event::Input(Action::Edit(Edit::Insert(text))) => open_text(&text, context),
            Event::Input(action) => match self.selection.follow(&action, rows(context)) {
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
                let recipe = self.kind.recipe(context.factory.seed());
                PuzzleChoice::AfterAnyLesson(Box::new(PuzzleChoice::New(recipe)))
            }
            PuzzleRow::Enter => return context.open(Destination::PuzzleSetup),
            PuzzleRow::Print => return context.open(Destination::Printing(self.kind)),
            PuzzleRow::Techniques => return context.open(Destination::Techniques),
            PuzzleRow::Size | PuzzleRow::Grade => return self.adjust(1),
        };
        context.open(Destination::Puzzle(choice));
    }

    fn adjust(&mut self, step: isize) {
        match self.selection.0 {
            PuzzleRow::Size => self.kind.step_size(step),
            PuzzleRow::Grade => self.kind.step_grade(step),
            _ => {}
        }
    }

    pub(in crate::app) fn page(&self, context: &Context) -> Page<'_> {
        let book = &context.puzzles;
        let list = self
            .selection
            .list(&rows(context), |row| self.row(row, book));
        Page::of_list(say!("puzzle-menu-title"), list, help(context))
    }

    fn row(&self, row: &PuzzleRow, book: &Book) -> Row {
        match row {
            PuzzleRow::Continue(puzzle) => Row {
                value: book.attempt_at(puzzle).map(words::kind).unwrap_or_default(),
                ..Row::described(say!("puzzle-continue"), say!("puzzle-continue-explained"))
            },
            PuzzleRow::New => Row {
                is_main: true,
                ..Row::described(say!("puzzle-new"), say!("puzzle-new-explained"))
            },
            PuzzleRow::Size => self.kind.size_row(),
            PuzzleRow::Grade => self.kind.grade_row(),
            PuzzleRow::Enter => {
                Row::described(say!("puzzle-enter"), say!("puzzle-enter-explained"))
            }
            PuzzleRow::Lesson => {
                Row::described(say!("puzzle-lesson"), say!("puzzle-lesson-explained"))
            }
            PuzzleRow::Techniques => Row::described(
                say!("puzzle-techniques"),
                say!("puzzle-techniques-explained"),
            ),
            PuzzleRow::Print => {
                Row::described(say!("puzzle-print"), say!("puzzle-print-explained"))
            }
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
