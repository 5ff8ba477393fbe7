//! A limit on work. It counts steps and not time, so a puzzle gets the same answer on any machine.

use super::clues::Puzzle;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this puzzle needs more searching than the limit allows; it may have too few clues")]
pub struct TooHard;

pub struct Budget {
    steps_left: usize,
}

impl Budget {
    /// A step on a large grid costs more, so there are fewer of them.
    pub fn new(steps_on_ten_by_ten: usize, puzzle: &Puzzle) -> Self {
        let sides = (puzzle.width() + puzzle.height()).max(20);
        Self {
            steps_left: steps_on_ten_by_ten / (sides * sides) * 400,
        }
    }

    pub fn spend_a_step(&mut self) -> Result<(), TooHard> {
        self.steps_left = self.steps_left.checked_sub(1).ok_or(TooHard)?;
        Ok(())
    }
}
