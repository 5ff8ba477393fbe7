//! The first page of entering a puzzle: its size and its fleet, or the whole of it pasted.

use super::opening::read_into_draft;
use super::page::help;
use crate::app::context::Context;
use crate::app::cursor::cycled;
use crate::app::destination::Destination;
use crate::app::event::{Action, Edit, Event, Question};
use crate::app::page::{Control, Page, Row, RowId};
use crate::app::popup::Popup;
use crate::app::selection::{HasRowId, RowAction, Selection};
use crate::language::say;
use crate::preferences::Command;
use crate::puzzle::{Draft, MAX_SIDE, read_fleet};
use crate::text::joined;

pub struct PuzzleSetup {
    selection: Selection<SetupRow>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum SetupRow {
    Size,
    Rows,
    Fleet,
    Grid,
    Paste,
    Clear,
}

fn rows(draft: &Draft) -> Vec<SetupRow> {
    let mut rows = vec![
        SetupRow::Size,
        SetupRow::Rows,
        SetupRow::Fleet,
        SetupRow::Grid,
        SetupRow::Paste,
    ];
    rows.extend((!draft.is_blank()).then_some(SetupRow::Clear));
    rows
}

impl PuzzleSetup {
    pub(in crate::app) fn open(context: &mut Context) -> Self {
        if !context.draft.has_unplayed_clues() {
            context.draft.clear();
        }
        let first = if context.draft.is_blank() {
            SetupRow::Size
        } else {
            SetupRow::Grid
        };
        Self {
            selection: Selection(first),
        }
    }

    pub(in crate::app) fn update(&mut self, event: Event, context: &mut Context) {
        let Event::Input(action) = event else {
            return;
        };
        match action {
            Action::Command(Command::Back) => context.go_back(),
            Action::Reply(Question::Fleet, text) => match read_fleet(&text) {
                Ok(fleet) => context.draft.name_fleet(fleet),
                Err(cause) => context.refuse(cause),
            },
            Action::Reply(_, text) | Action::Edit(Edit::Insert(text)) => {
                if read_into_draft(&text, context) {
                    context.open(Destination::Entering { plays: true });
                }
            }
            action => match self.selection.follow(&action, rows(&context.draft)) {
                Some(RowAction::Choose) => self.choose(context),
                Some(RowAction::Adjust(step)) => self.adjust(step, &mut context.draft),
                None => {}
            },
        }
    }

    fn choose(&mut self, context: &mut Context) {
        match self.selection.0 {
            SetupRow::Size | SetupRow::Rows => self.adjust(1, &mut context.draft),
            SetupRow::Fleet => {
                let lengths = joined(context.draft.puzzle().fleet.ships(), " ");
                context.popup = Some(Popup::prompt(Question::Fleet, &lengths));
            }
            SetupRow::Grid => context.open(Destination::Entering { plays: false }),
            SetupRow::Paste => context.ask(Question::Puzzle),
            SetupRow::Clear => {
                context.draft.clear();
                context.tell(say!("puzzle-grid-cleared"));
            }
        }
    }

    fn adjust(&self, step: isize, draft: &mut Draft) {
        let sides = Vec::from_iter(1..=MAX_SIDE);
        let stepped = |side: usize| cycled(&sides, &side, step);
        let (width, height) = (draft.puzzle().width(), draft.puzzle().height());
        match self.selection.0 {
            SetupRow::Size => draft.resize(stepped(width), stepped(width)),
            SetupRow::Rows => draft.resize(width, stepped(height)),
            _ => {}
        }
    }

    pub(in crate::app) fn page(&self, context: &Context) -> Page<'_> {
        let draft = &context.draft;
        let list = self.selection.list(&rows(draft), |&it| row(it, draft));
        Page::of_list(say!("puzzle-enter"), list, help(context))
    }
}

fn row(row: SetupRow, draft: &Draft) -> Row {
    let fleet = draft.puzzle().fleet;
    let with_side = |side: usize, row: Row| Row {
        value: side.to_string(),
        values: (1..=MAX_SIDE).map(|it| it.to_string()).collect(),
        control: Control::Steps,
        ..row
    };
    match row {
        SetupRow::Size => with_side(
            draft.puzzle().width(),
            Row::described(say!("puzzle-size"), say!("puzzle-setup-size-explained")),
        ),
        SetupRow::Rows => with_side(
            draft.puzzle().height(),
            Row::described(
                say!("puzzle-setup-rows"),
                say!("puzzle-setup-rows-explained"),
            ),
        ),
        SetupRow::Fleet => Row {
            value: say!(
                "puzzle-setup-fleet-value",
                ships = fleet.ships().count(),
                cells = fleet.cell_count()
            ),
            control: Control::Field,
            ..Row::described(
                say!("puzzle-setup-fleet"),
                say!("puzzle-setup-fleet-explained"),
            )
        },
        SetupRow::Grid => Row {
            is_main: true,
            ..Row::described(
                say!("puzzle-setup-grid"),
                say!("puzzle-setup-grid-explained"),
            )
        },
        SetupRow::Paste => Row {
            control: Control::Field,
            ..Row::described(
                say!("puzzle-setup-paste"),
                say!("puzzle-setup-paste-explained"),
            )
        },
        SetupRow::Clear => Row::described(
            say!("puzzle-setup-clear"),
            say!("puzzle-setup-clear-explained"),
        ),
    }
}

impl HasRowId for SetupRow {
    fn row_id(&self) -> RowId {
        RowId::of_variant(self, ())
    }
}
