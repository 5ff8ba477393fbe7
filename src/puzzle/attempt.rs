//! A player's work on one puzzle: every stroke of the pencil, so that any can be undone.

use super::cells::Cells;
use super::clues::Puzzle;
use super::marks::{Content, Marks};
use super::position::Position;
use super::technique::Difficulty;
use jiff::civil::Date;
use std::time::Duration;

/// Past this many strokes, the oldest are merged and can no longer be undone one by one.
const MAX_STROKES: usize = 500;

/// A player's work on a puzzle. It holds the whole puzzle, so it does not depend on how that was
/// made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub puzzle: Puzzle,
    /// The cells of the puzzle's ships.
    pub solution: Cells,
    pub difficulty: Difficulty,
    /// The puzzle's date, if it is a daily.
    pub day: Option<Date>,
    pub strokes: Vec<Stroke>,
    /// How many of the strokes stand. The rest have been undone, and can be redone.
    pub done: usize,
    /// How many strokes stood when the player began to try a guess.
    pub guess_from: Option<usize>,
    pub hints: usize,
    pub time: Duration,
}

/// One change by the player, which marks some cells and rubs others out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stroke {
    pub marked: Marks,
    pub erased: Cells,
}

impl Stroke {
    /// A stroke that marks `cells` with `content`, or rubs them out if that is `None`.
    pub fn of(cells: Cells, content: Option<Content>) -> Self {
        match content {
            Some(content) => Self {
                marked: Marks::of(cells, content),
                ..Self::default()
            },
            None => Self {
                erased: cells,
                ..Self::default()
            },
        }
    }

    pub fn apply_to(&self, marks: &mut Marks) {
        marks.set(self.erased | self.marked.cells(), None);
        marks.add(&self.marked);
    }
}

impl Attempt {
    pub fn new(puzzle: Puzzle, solution: Cells, difficulty: Difficulty) -> Self {
        Self {
            puzzle,
            solution,
            difficulty,
            day: None,
            strokes: Vec::new(),
            done: 0,
            guess_from: None,
            hints: 0,
            time: Duration::ZERO,
        }
    }

    /// The same puzzle, with none of the player's work.
    pub fn blank(&self) -> Self {
        Self {
            day: self.day,
            ..Self::new(self.puzzle.clone(), self.solution, self.difficulty)
        }
    }

    fn marks_after(&self, strokes: usize) -> Marks {
        let mut marks = Marks::default();
        self.strokes[..strokes]
            .iter()
            .for_each(|stroke| stroke.apply_to(&mut marks));
        marks
    }

    /// The givens with the player's marks.
    pub fn position(&self) -> Position<'_> {
        Position::start(&self.puzzle).with(&self.marks_after(self.done))
    }

    /// The position as it is shown. Once the puzzle is solved, the rest of the water is filled in.
    pub fn shown_position(&self) -> Position<'_> {
        let position = self.position();
        let rest = if self.is_solved() {
            position.unknown()
        } else {
            Cells::default()
        };
        position.with(&Marks::of(rest, Content::Water))
    }

    /// Whether exactly the ships' cells are marked as ship. The water need not be filled in.
    pub fn is_solved(&self) -> bool {
        self.position().marks.ship == self.solution
    }

    /// Whether the grid has none of the player's marks on it.
    pub fn is_untouched(&self) -> bool {
        self.marks_after(self.done).cells().is_empty()
    }

    /// The cells of the latest stroke that stands.
    pub fn cells_changed_last(&self) -> Cells {
        let last = self.strokes[..self.done].last();
        last.map_or_else(Cells::default, |it| it.marked.cells() | it.erased)
    }

    pub fn mistakes(&self) -> Cells {
        let marks = self.position().marks;
        (marks.ship - self.solution) | (marks.water & self.solution)
    }

    /// The cells that have changed since the guess began.
    pub fn guessed_cells(&self) -> Cells {
        let now = self.marks_after(self.done);
        let before = self
            .guess_from
            .map_or(now, |strokes| self.marks_after(strokes));
        (now.ship - before.ship) | (now.water - before.water)
    }

    /// Adds a stroke, leaving the given cells as they are. Returns whether anything changed.
    pub fn draw(&mut self, stroke: Stroke) -> bool {
        let own_cells = Position::start(&self.puzzle).unknown();
        let marks = self.marks_after(self.done);
        let change = Stroke {
            marked: Marks {
                ship: (stroke.marked.ship & own_cells) - marks.ship,
                water: (stroke.marked.water & own_cells) - marks.water,
            },
            erased: stroke.erased & marks.cells(),
        };
        if change == Stroke::default() {
            return false;
        }
        self.strokes.truncate(self.done);
        self.strokes.push(change);
        self.done += 1;
        if self.strokes.len() > MAX_STROKES {
            self.merge_oldest_strokes();
        }
        true
    }

    /// Merges two of the oldest strokes. It never merges across the start of a guess, so the player
    /// can always go back to that.
    fn merge_oldest_strokes(&mut self) {
        let first = usize::from(self.guess_from == Some(1));
        let before = self.marks_after(first);
        let marked = self.marks_after(first + 2);
        let merged = Stroke {
            marked,
            erased: before.cells() - marked.cells(),
        };
        self.strokes.splice(first..first + 2, [merged]);
        self.done -= 1;
        self.guess_from = self
            .guess_from
            .map(|strokes| strokes - usize::from(strokes > first));
    }

    /// Undoes a stroke, and returns whether there was one. Undoing past the start of a guess ends
    /// the guess.
    pub fn undo(&mut self) -> bool {
        let Some(done) = self.done.checked_sub(1) else {
            return false;
        };
        self.done = done;
        self.guess_from = self.guess_from.filter(|&strokes| strokes <= done);
        true
    }

    /// Redoes a stroke, and returns whether there was one.
    pub fn redo(&mut self) -> bool {
        let has_more = self.done < self.strokes.len();
        self.done += usize::from(has_more);
        has_more
    }

    /// Undoes the guess and all that followed it.
    pub fn give_up_guess(&mut self) {
        self.done = self.guess_from.take().unwrap_or(self.done);
    }
}
