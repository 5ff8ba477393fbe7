//! The rows of a menu that set a size and a grade.

use crate::app::cursor::cycled;
use crate::app::page::{Control, Row};
use crate::app::puzzle_work::PuzzleKind;
use crate::language::say;
use crate::puzzle::{Difficulty, Recipe};
use crate::text::capitalised;
use crate::words::puzzle as words;
use strum::VariantArray;

impl PuzzleKind {
    pub(super) fn recipe(self, seed: u64) -> Recipe {
        Recipe::new(self.side, self.difficulty, seed)
    }

    pub(super) fn step_size(&mut self, step: isize) {
        self.side = cycled(&Vec::from_iter(Recipe::SIDES), &self.side, step);
    }

    pub(super) fn step_grade(&mut self, step: isize) {
        self.difficulty = cycled(Difficulty::VARIANTS, &self.difficulty, step);
    }

    pub(super) fn size_row(self) -> Row {
        let named = |side: usize| format!("{side}x{side}");
        Row {
            value: named(self.side),
            values: Recipe::SIDES.map(named).collect(),
            control: Control::Steps,
            ..Row::described(say!("puzzle-size"), say!("puzzle-size-explained"))
        }
    }

    pub(super) fn grade_row(self) -> Row {
        let named = |grade: &Difficulty| capitalised(words::name_of_grade(*grade));
        Row {
            value: named(&self.difficulty),
            values: Difficulty::VARIANTS.iter().map(named).collect(),
            control: Control::Steps,
            ..Row::described(say!("puzzle-grade"), words::grade(self.difficulty))
        }
    }
}
