//! The selection in a list of rows, and what the keys and the pointer ask of it.

use super::page::{List, Row, RowId};
use super::{Action, Target};
use crate::game::Direction;
use crate::preferences::Command;

/// What an action asks of the selected row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum RowAction {
    Choose,
    /// A step of -1 or 1 through the row's values.
    Adjust(isize),
}

/// Moves `selected` among the rows with these ids. Only the keys go round at the ends. The pointer
/// does nothing on a row that has gone since it was shown.
pub(super) fn follow_rows(
    selected: &mut usize,
    ids: &[RowId],
    action: &Action,
) -> Option<RowAction> {
    let last = ids.len().checked_sub(1)?;
    let wanted = match (action, action.target().and_then(Target::row)) {
        (_, Some(id)) => ids.iter().position(|it| *it == id)?,
        (Action::Command(Command::Up | Command::Previous), _) => {
            selected.checked_sub(1).unwrap_or(last)
        }
        (Action::Command(Command::Down | Command::Next), _) => (*selected + 1) % ids.len(),
        (Action::Command(Command::First), _) => 0,
        (Action::Command(Command::Last), _) => last,
        (Action::Scroll(Direction::Up), _) => selected.saturating_sub(1),
        (Action::Scroll(Direction::Down), _) => *selected + 1,
        _ => *selected,
    };
    *selected = wanted.min(last);
    match action {
        Action::Command(Command::Left) => Some(RowAction::Adjust(-1)),
        Action::Command(Command::Right) => Some(RowAction::Adjust(1)),
        Action::Click(Target::Arrow { step, .. }) => Some(RowAction::Adjust(*step)),
        Action::Command(Command::Confirm | Command::Select) | Action::Click(Target::Row(_)) => {
            Some(RowAction::Choose)
        }
        _ => None,
    }
}

/// What a row of a list is about.
pub(super) trait HasRowId {
    fn row_id(&self) -> RowId;
}

fn ids_of(entries: &[impl HasRowId]) -> Vec<RowId> {
    RowId::distinct(entries.iter().map(HasRowId::row_id))
}

/// Holds the selected entry and not its index, as entries can come and go above it. If the entry
/// itself goes, the first is selected.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Selection<Entry>(pub Entry);

impl<Entry: PartialEq + HasRowId> Selection<Entry> {
    pub fn index_in(&self, entries: &[Entry]) -> usize {
        entries.iter().position(|it| *it == self.0).unwrap_or(0)
    }

    /// A list with a row for each entry. `row` need not fill in the id.
    pub fn list(&self, entries: &[Entry], row: impl Fn(&Entry) -> Row) -> List {
        let rows = entries.iter().zip(ids_of(entries));
        List {
            rows: rows.map(|(entry, id)| Row { id, ..row(entry) }).collect(),
            selected: Some(self.index_in(entries)),
            ..List::default()
        }
    }

    /// Moves with the keys and the pointer. There must be at least one entry.
    pub fn follow(&mut self, action: &Action, mut entries: Vec<Entry>) -> Option<RowAction> {
        let mut index = self.index_in(&entries);
        let asked = follow_rows(&mut index, &ids_of(&entries), action);
        self.0 = entries.swap_remove(index);
        asked
    }
}
