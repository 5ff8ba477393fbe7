//! A limit on work. It counts steps and not time, so a puzzle gets the same answer on any machine.

use super::clues::Puzzle;
use crate::language::say;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", say!("grid-unplayable-too-hard"))]
pub struct TooHard;

/// Long work asks this as it goes, and gives up with [`TooHard`] if it says no.
pub type IsWanted<'a> = &'a dyn Fn() -> bool;

/// Asking can cost more than a step does, so it is done only once in this many steps.
const STEPS_BETWEEN_ASKING: usize = 256;

pub struct Budget<'a> {
    steps_left: usize,
    is_wanted: IsWanted<'a>,
}

impl<'a> Budget<'a> {
    /// A budget for this puzzle. A step on a large grid costs more, so such a grid gets fewer.
    pub fn new(steps_on_ten_by_ten: usize, puzzle: &Puzzle, is_wanted: IsWanted<'a>) -> Self {
        let sides = (puzzle.width() + puzzle.height()).max(20);
        Self {
            steps_left: steps_on_ten_by_ten / (sides * sides) * 400,
            is_wanted,
        }
    }

    pub fn spend_a_step(&mut self) -> Result<(), TooHard> {
        self.steps_left = self.steps_left.checked_sub(1).ok_or(TooHard)?;
        if self.steps_left.is_multiple_of(STEPS_BETWEEN_ASKING) {
            self.check_wanted()?;
        }
        Ok(())
    }

    /// Work that spends no steps calls this, so that it can be stopped too.
    pub fn check_wanted(&self) -> Result<(), TooHard> {
        (self.is_wanted)().then_some(()).ok_or(TooHard)
    }
}
