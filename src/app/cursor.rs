//! A place on a board that keys and the mouse move.

use super::{Action, Target};
use crate::game::{Coord, Side, Size};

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

    /// Moves with an arrow key or the wheel, stopping at the edge, or with the pointer on the
    /// waters of `owner`.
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

/// The neighbour of `current` among `all`, going round at the ends.
pub(super) fn cycled<T: Clone + PartialEq>(all: &[T], current: &T, step: isize) -> T {
    let index = match all.iter().position(|one| one == current) {
        Some(index) => (index as isize + step).rem_euclid(all.len() as isize) as usize,
        None => 0,
    };
    all[index].clone()
}
