//! The first puzzle, which tells the player each step to take.

use super::hint::Highlight;
use crate::app::puzzle_work::PuzzleChoice;
use crate::game::Coord;
use crate::language::say;
use crate::puzzle::{Attempt, Cells, Difficulty, Ground, Reason, Step};
use crate::words::puzzle as words;

#[derive(Default)]
pub struct Lesson {
    /// The step that the player is asked to take.
    pub step: Option<Step>,
    /// A cell that the step wants as ship, and that has had the first of its two taps.
    halfway_to_ship: Option<Coord>,
    /// The puzzle that was asked for, if the lesson was opened in its place.
    pub(super) next: Option<PuzzleChoice>,
}

impl Lesson {
    pub(super) fn before(next: Option<PuzzleChoice>) -> Self {
        Self {
            next,
            ..Self::default()
        }
    }

    /// Follows a change to the marks. `tapped` is the cell that a tap has just marked as water.
    pub(super) fn follow(&mut self, attempt: &Attempt, tapped: Option<Coord>) {
        let is_wanted_as_ship =
            |&at: &Coord| self.step.iter().any(|step| step.decided.ship.contains(at));
        // A tap marks water on its way to ship, so the lesson waits for the second before it judges.
        self.halfway_to_ship = tapped.filter(is_wanted_as_ship);
        if self.halfway_to_ship.is_none() {
            self.step = self.step_to_teach(attempt);
        }
    }

    /// A step stays until all of its cells are marked.
    fn step_to_teach(&self, attempt: &Attempt) -> Option<Step> {
        let position = attempt.position();
        let is_begun = |step: &Step| {
            let to_mark = step.decided.cells() & position.unknown();
            !to_mark.is_empty() && to_mark != step.decided.cells()
        };
        let begun = self.step.clone().filter(is_begun);
        let step = begun.or(position.easiest_step(Difficulty::Easy).ok()?);
        step.filter(|_| !attempt.is_solved())
    }

    pub(super) fn awaits_second_tap(&self) -> bool {
        self.halfway_to_ship.is_some()
    }

    fn halfway_cells(&self) -> Cells {
        self.halfway_to_ship.map(Cells::from).unwrap_or_default()
    }

    pub(super) fn highlight(&self, attempt: &Attempt) -> Option<Highlight> {
        let mistakes = attempt.mistakes() - self.halfway_cells();
        if !mistakes.is_empty() {
            let text = say!("puzzle-lesson-wrong-mark");
            return Some(Highlight::of(text.into(), mistakes));
        }
        let step = self.step.as_ref()?;
        let unmarked = attempt.position().unknown() | self.halfway_cells();
        Some(Highlight::of(
            words::reason(step, &attempt.puzzle),
            step.decided.cells() & unmarked,
        ))
    }

    /// How to take the step with the pointer. `None` while there is a mistake to mend first.
    pub(super) fn how_to_mark(&self, attempt: &Attempt, is_touched: bool) -> Option<&'static str> {
        if !(attempt.mistakes() - self.halfway_cells()).is_empty() {
            return None;
        }
        Some(match self.step.as_ref()?.ground {
            Ground::Technique(Reason::LineIsFull(_)) if is_touched => {
                say!("puzzle-lesson-tap-total")
            }
            Ground::Technique(Reason::LineIsFull(_)) => say!("puzzle-lesson-choose-total"),
            _ if is_touched => say!("puzzle-lesson-tap-cells"),
            _ => say!("puzzle-lesson-click-cells"),
        })
    }
}
