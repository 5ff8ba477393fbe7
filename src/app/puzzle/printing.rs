//! The menu for printing puzzles. At home their page is saved as a file, and a server gives a link to it.

use crate::app::context::Context;
use crate::app::cursor::cycled;
use crate::app::event::{Action, Event};
use crate::app::job::{Job, JobId};
use crate::app::page::{Button, Control, Page, Row, RowId, Text};
use crate::app::puzzle_work::PuzzleJob;
use crate::app::puzzle_work::PuzzleKind;
use crate::app::selection::{HasRowId, RowAction, Selection};
use crate::language::{Language, say};
use crate::preferences::Command;
use crate::puzzle::Batch;

const COUNTS: [usize; 10] = [1, 2, 4, 8, 12, 20, 30, 40, 60, 100];
const FIRST_COUNT: usize = 12;

pub struct Printing {
    pub(in crate::app) kind: PuzzleKind,
    count: usize,
    selection: Selection<PrintingRow>,
    saving: Option<JobId>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum PrintingRow {
    Size,
    Grade,
    Count,
    Save,
    CopyLink,
}

/// A server that has no web page has nowhere to show the puzzles.
pub(super) fn can_print(context: &Context) -> bool {
    context.visitor.is_none() || context.medium.is_browser() || server_address(context).is_some()
}

fn server_address(context: &Context) -> Option<&str> {
    let visitor = context.visitor.as_ref()?;
    let shared = visitor.shared_address.as_deref();
    shared.or(visitor.local_address.as_deref())
}

fn rows(context: &Context) -> Vec<PrintingRow> {
    let mut rows = vec![PrintingRow::Size, PrintingRow::Grade, PrintingRow::Count];
    match context.visitor {
        _ if context.medium.is_browser() => {}
        Some(_) => rows.push(PrintingRow::CopyLink),
        None => rows.push(PrintingRow::Save),
    }
    rows
}

impl Printing {
    pub(in crate::app) fn open(kind: PuzzleKind) -> Self {
        Self {
            kind,
            count: FIRST_COUNT,
            selection: Selection(PrintingRow::Size),
            saving: None,
        }
    }

    pub(in crate::app) fn update(&mut self, event: Event, context: &mut Context) {
        match event {
            Event::Job(job, _) if self.saving == Some(job) => self.saving = None,
            Event::Input(Action::Command(Command::Back)) => context.go_back(),
            Event::Input(Action::Command(Command::Copy)) if context.visitor.is_some() => {
                self.copy_link(context)
            }
            Event::Input(action) => match self.selection.follow(&action, rows(context)) {
                Some(RowAction::Choose) => self.choose(context),
                Some(RowAction::Adjust(step)) => self.adjust(step),
                None => {}
            },
            _ => {}
        }
    }

    fn choose(&mut self, context: &mut Context) {
        match self.selection.0 {
            PrintingRow::Size | PrintingRow::Grade | PrintingRow::Count => self.adjust(1),
            PrintingRow::CopyLink => self.copy_link(context),
            PrintingRow::Save if self.saving.is_some() => {}
            PrintingRow::Save => {
                let batch = Batch {
                    first: self.kind.recipe(context.factory.seed()),
                    count: self.count,
                };
                self.saving = Some(context.start_job(Job::Puzzle(PuzzleJob::Print(batch))));
            }
        }
    }

    fn adjust(&mut self, step: isize) {
        match self.selection.0 {
            PrintingRow::Size => self.kind.step_size(step),
            PrintingRow::Grade => self.kind.step_grade(step),
            PrintingRow::Count => self.count = cycled(&COUNTS, &self.count, step),
            PrintingRow::Save | PrintingRow::CopyLink => {}
        }
    }

    fn path(&self) -> String {
        let PuzzleKind { side, difficulty } = self.kind;
        let mut path = format!(
            "/puzzle/print?size={side}&grade={difficulty}&count={}",
            self.count
        );
        let language = Language::current();
        if language != Language::ENGLISH {
            path += &format!("&language={language}");
        }
        path
    }

    fn copy_link(&self, context: &mut Context) {
        let address = server_address(context).unwrap_or_default();
        context.copy(format!("{address}{}", self.path()));
    }

    pub(in crate::app) fn page(&self, context: &Context) -> Page<'_> {
        let list = self.selection.list(&rows(context), |&row| self.row(row));
        let page = Page::of_list(say!("puzzle-print"), list, say!("print-help"));
        if context.medium.is_browser() {
            return page.linking_to(
                self.path(),
                Button::new(Command::Copy, say!("puzzle-button-open-page")),
            );
        }
        page.saying(self.saving.map(|_| Text::dim(say!("print-making"))))
    }

    fn row(&self, row: PrintingRow) -> Row {
        match row {
            PrintingRow::Size => self.kind.size_row(),
            PrintingRow::Grade => self.kind.grade_row(),
            PrintingRow::Count => Row {
                value: self.count.to_string(),
                values: COUNTS.map(|count| count.to_string()).into(),
                control: Control::Steps,
                ..Row::described(say!("print-count"), say!("print-count-explained"))
            },
            PrintingRow::Save => Row {
                is_main: true,
                ..Row::described(say!("print-save"), say!("print-save-explained"))
            },
            PrintingRow::CopyLink => Row {
                is_main: true,
                ..Row::described(say!("print-copy-link"), say!("print-copy-link-explained"))
            },
        }
    }
}

impl HasRowId for PrintingRow {
    fn row_id(&self) -> RowId {
        RowId::of_variant(self, ())
    }
}
