//! A place on a board, or in a list, that keys and the mouse move.

use super::{Action, Target};
use crate::game::{Coord, Direction, Side, Size};
use crate::preferences::Command;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cursor {
    pub at: Coord,
    /// The cell that a board too large for its window is centred on. The mouse leaves it alone, or
    /// the board would slide away under the pointer.
    pub focus: Coord,
}

impl Cursor {
    pub(super) fn at(at: Coord) -> Self {
        Self { at, focus: at }
    }

    /// Follows a move, stopping at the edge, or the mouse on the waters of `owner`.
    pub(super) fn follow(&mut self, action: &Action, size: Size, owner: Side) {
        if let Some((rows, columns)) = action.step()
            && let Some(at) = size.step(self.at, rows, columns)
        {
            *self = Self::at(at);
        }
        if let Some(Target::Cell(waters, at)) = action.target()
            && waters == owner
            && size.contains(at)
        {
            self.at = at;
        }
    }
}

/// Follows the keys or the pointer in a list of `length` entries. Only the keys go round at the ends.
pub(super) fn move_selection(selected: &mut usize, length: usize, action: &Action) {
    let last = length.saturating_sub(1);
    let wanted = match *action {
        Action::Command(Command::Up | Command::Previous) => selected.checked_sub(1).unwrap_or(last),
        Action::Command(Command::Down | Command::Next) => (*selected + 1) % length.max(1),
        Action::Command(Command::First) => 0,
        Action::Command(Command::Last) => last,
        Action::Scroll(Direction::Up) => selected.saturating_sub(1),
        Action::Scroll(Direction::Down) => *selected + 1,
        _ => action.target().and_then(Target::row).unwrap_or(*selected),
    };
    *selected = wanted.min(last);
}

pub(super) fn chooses_selection(action: &Action) -> bool {
    matches!(
        action,
        Action::Command(Command::Confirm | Command::Select) | Action::Click(Target::Row(_))
    )
}

/// The neighbour of `current` among `all`, going round at the ends.
pub(super) fn cycled<T: Clone + PartialEq>(all: &[T], current: &T, step: isize) -> T {
    let index = match all.iter().position(|one| one == current) {
        Some(index) => (index as isize + step).rem_euclid(all.len() as isize) as usize,
        None => 0,
    };
    all[index].clone()
}
