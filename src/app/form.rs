//! A list of rows to choose from or to adjust. The menu, the lobby and the editor are forms.

use super::cursor::{chooses_selection, move_selection};
use super::{Action, Target};
use crate::preferences::Command;

/// A form, ready to draw. It has at least one row.
pub struct Form {
    pub rows: Vec<Row>,
    pub selected: usize,
}

#[derive(Default)]
pub struct Row {
    /// The heading of the group of rows that this one is in.
    pub group: Option<&'static str>,
    pub label: String,
    pub value: String,
    pub arrows: Arrows,
}

/// What left and right do to a row.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Arrows {
    #[default]
    Nothing,
    ChangeValue,
    /// Right opens a page on which the value is changed.
    OpenPage,
}

impl Arrows {
    pub fn changing_if(is_adjustable: bool) -> Self {
        if is_adjustable {
            Self::ChangeValue
        } else {
            Self::Nothing
        }
    }
}

impl Form {
    pub fn selected_row(&self) -> &Row {
        &self.rows[self.selected]
    }
}

/// What an action asks of the selected row.
pub(super) enum RowAction {
    Choose,
    /// A step of -1 or 1 through the row's values.
    Adjust(isize),
}

/// Holds the selected entry and not its index, as entries can come and go above it. If the entry
/// itself goes, the first is selected.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Selection<Entry>(pub Entry);

impl<Entry: PartialEq> Selection<Entry> {
    pub fn index_in(&self, entries: &[Entry]) -> usize {
        entries.iter().position(|it| *it == self.0).unwrap_or(0)
    }

    pub fn form(&self, entries: &[Entry], row: impl Fn(&Entry) -> Row) -> Form {
        Form {
            rows: entries.iter().map(row).collect(),
            selected: self.index_in(entries),
        }
    }

    /// Moves with the keys and the mouse.
    pub fn follow(&mut self, action: &Action, mut entries: Vec<Entry>) -> Option<RowAction> {
        let mut index = self.index_in(&entries);
        move_selection(&mut index, entries.len(), action);
        self.0 = entries.swap_remove(index);
        match action {
            Action::Command(Command::Left) => Some(RowAction::Adjust(-1)),
            Action::Command(Command::Right) => Some(RowAction::Adjust(1)),
            Action::Click(Target::Arrow { step, .. }) => Some(RowAction::Adjust(*step)),
            _ => chooses_selection(action).then_some(RowAction::Choose),
        }
    }
}
