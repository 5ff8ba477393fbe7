//! Turns arrows and taps on a transposed board into those on the board as it is stored.

use super::medium::Medium;
use super::{Action, Context, State, Target};
use crate::game::{Letters, Transpose};
use crate::preferences::Command;

impl State {
    /// Plain mode names its cells, and a puzzle is never transposed.
    pub(super) fn as_stored(&self, action: Action, context: &Context) -> Action {
        let is_puzzle = matches!(self, Self::Puzzle(_) | Self::Entering(_));
        if !Letters::are_on_columns() || context.medium == Medium::Lines || is_puzzle {
            return action;
        }
        match action {
            Action::Point(target) => Action::Point(transposed(target)),
            Action::Tap(target) => Action::Tap(transposed(target)),
            Action::Click(target) => Action::Click(transposed(target)),
            Action::Grab(target) => Action::Grab(transposed(target)),
            Action::Drop(target) => Action::Drop(target.map(transposed)),
            _ if !self.moves_on_a_board() => action,
            Action::Scroll(direction) => Action::Scroll(direction.transposed()),
            Action::Command(Command::Up) => Action::Command(Command::Left),
            Action::Command(Command::Left) => Action::Command(Command::Up),
            Action::Command(Command::Down) => Action::Command(Command::Right),
            Action::Command(Command::Right) => Action::Command(Command::Down),
            _ => action,
        }
    }

    /// Whether the arrows move something on a board, and not in a list, a calendar or a replay.
    fn moves_on_a_board(&self) -> bool {
        match self {
            Self::Training(_) | Self::Advisor(_) => true,
            Self::Editor(editor) => editor.is_sketching(),
            Self::GameOver(over) => over.calendar_days().is_empty(),
            _ => self.table().is_some(),
        }
    }
}

fn transposed(target: Target) -> Target {
    match target {
        Target::Cell(owner, at) => Target::Cell(owner, at.transposed()),
        _ => target,
    }
}
