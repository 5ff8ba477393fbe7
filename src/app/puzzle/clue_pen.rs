//! The cursor with which clues are put down, and where it goes after each.

use super::keypad::{ClueKey, PIECES};
use super::spot::{GridCursor, Spot};
use crate::app::cursor::cycled;
use crate::app::event::{Action, Target};
use crate::game::Coord;
use crate::language::say;
use crate::preferences::Command;
use crate::puzzle::{Axis, Draft, Line, Puzzle};

/// The totals come first, as they are most of a puzzle.
const FIRST_SPOT: Spot = Spot::Total(Line {
    axis: Axis::Row,
    index: 0,
});

/// Why a key has no use where the cursor is.
type Refusal = &'static str;

#[derive(Default)]
pub(super) struct CluePen {
    pub cursor: GridCursor,
    /// Whether whole rows are being typed, so that a row's total is followed by the next row's cells.
    is_typing_rows: bool,
    /// The tens of the total that is being typed.
    tens: u8,
}

impl CluePen {
    pub fn at_start(puzzle: &Puzzle) -> Self {
        Self::at(FIRST_SPOT, puzzle)
    }

    fn at(spot: Spot, puzzle: &Puzzle) -> Self {
        let mut pen = Self::default();
        pen.cursor.go_to(spot, puzzle);
        pen
    }

    pub fn follow(&mut self, action: &Action, draft: &mut Draft) -> Result<(), Refusal> {
        match *action {
            Action::Character(typed) => match ClueKey::of_character(typed) {
                Some(key) => self.type_key(key, draft)?,
                None => return Err(say!("puzzle-no-such-key")),
            },
            Action::Tap(target) | Action::Click(target) => self.click(target, draft)?,
            Action::Command(Command::Discard) => self.put(ClueKey::Blank, draft)?,
            Action::Command(Command::Undo) => self.undo(draft)?,
            _ => {
                if let Some(step) = action.step() {
                    self.cursor.step(step, draft.puzzle());
                    self.stop_typing();
                }
            }
        }
        Ok(())
    }

    fn stop_typing(&mut self) {
        self.is_typing_rows = false;
        self.tens = 0;
    }

    fn click(&mut self, target: Target, draft: &mut Draft) -> Result<(), Refusal> {
        let selected = self.cursor.spot(draft.puzzle());
        if let Some(key) = ClueKey::of_target(target) {
            return match selected {
                // The cursor stays on its cell, so that one more tap mends a slip.
                Spot::Cell(_) => self.put(key, draft),
                Spot::Total(_) => self.type_key(key, draft),
            };
        }
        self.stop_typing();
        match Spot::of(target, draft.puzzle()) {
            Some(Spot::Cell(at)) if selected == Spot::Cell(at) => {
                let piece = draft.puzzle().givens.get(&at).copied();
                draft.give([at], cycled(&PIECES, &piece, 1));
            }
            Some(spot) => self.cursor.point_at(spot, draft.puzzle()),
            None => {}
        }
        Ok(())
    }

    /// Puts the clue down and moves on, so that the totals or whole rows can be typed straight off.
    fn type_key(&mut self, key: ClueKey, draft: &mut Draft) -> Result<(), Refusal> {
        self.put(key, draft)?;
        let puzzle = draft.puzzle();
        match self.cursor.spot(puzzle) {
            Spot::Cell(_) => {
                self.cursor.step((0, 1), puzzle);
                self.is_typing_rows = true;
            }
            Spot::Total(_) if key == ClueKey::Ten => {}
            Spot::Total(line) => {
                self.cursor.go_to(self.spot_after(line, puzzle), puzzle);
                self.is_typing_rows = false;
            }
        }
        Ok(())
    }

    fn spot_after(&self, line: Line, puzzle: &Puzzle) -> Spot {
        match puzzle.lines().skip_while(|&it| it != line).nth(1) {
            Some(next) if next.axis == Axis::Row && self.is_typing_rows => Spot::Cell(next.cell(0)),
            Some(next) => Spot::Total(next),
            None => Spot::Cell(Coord::default()),
        }
    }

    fn put(&mut self, key: ClueKey, draft: &mut Draft) -> Result<(), Refusal> {
        let tens = std::mem::take(&mut self.tens);
        match (key, self.cursor.spot(draft.puzzle())) {
            (ClueKey::Piece(given), Spot::Cell(at)) => draft.give([at], Some(given)),
            (ClueKey::Blank, Spot::Cell(at)) => draft.give([at], None),
            (ClueKey::Blank, Spot::Total(line)) => draft.set_totals([(line, None)]),
            (ClueKey::Digit(digit), Spot::Total(line)) => {
                draft.set_totals([(line, Some(tens + digit))])
            }
            (ClueKey::Ten, Spot::Total(line)) => {
                self.tens = if tens == 10 { 20 } else { 10 };
                draft.set_totals([(line, Some(self.tens))]);
            }
            (ClueKey::Piece(_), Spot::Total(_)) => {
                return Err(say!("puzzle-piece-needs-a-cell"));
            }
            (ClueKey::Digit(_) | ClueKey::Ten, Spot::Cell(_)) => {
                return Err(say!("puzzle-total-needs-an-edge"));
            }
        }
        Ok(())
    }

    /// The cursor goes to the clue that is taken back, as it does with Backspace in a line of text.
    fn undo(&mut self, draft: &mut Draft) -> Result<(), Refusal> {
        if !draft.can_undo() {
            return Err(say!("puzzle-nothing-to-undo"));
        }
        let before = draft.puzzle().clone();
        draft.undo();
        let puzzle = draft.puzzle();
        let mut lines = puzzle.lines();
        let total = lines.find(|&line| puzzle.total(line) != before.total(line));
        let mut cells = puzzle.all_cells().iter();
        let cell = cells.find(|at| puzzle.givens.get(at) != before.givens.get(at));
        let changed = total.map(Spot::Total).or(cell.map(Spot::Cell));
        *self = Self::at(changed.unwrap_or(FIRST_SPOT), puzzle);
        Ok(())
    }
}
