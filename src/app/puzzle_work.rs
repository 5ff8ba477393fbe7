//! What the puzzle's screens ask the runtime for, and what they get.

use crate::puzzle::{
    Attempt, Batch, Book, Cells, Difficulty, Puzzle, Recipe, Step, TooHard, Unplayable,
};
use jiff::civil::Date;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PuzzleChoice {
    Daily,
    New(Recipe),
    /// This puzzle, with the player's marks if they have begun it.
    Given(Box<Puzzle>),
    /// This choice, after offering the lesson to someone who has never tried a puzzle.
    AfterAnyLesson(Box<PuzzleChoice>),
}

/// The size and the grade that a menu has been set to.
#[derive(Clone, Copy, Debug)]
pub struct PuzzleKind {
    pub side: usize,
    pub difficulty: Difficulty,
}

#[derive(Debug)]
pub enum PuzzleJob {
    ReadBook,
    Prepare {
        choice: PuzzleChoice,
        today: Date,
    },
    /// Finds whether it has one solution.
    Check(Box<Puzzle>),
    /// Makes the puzzles, and saves their page as a file.
    Print(Batch),
    Hint {
        /// It must have no mistake in it.
        attempt: Box<Attempt>,
        /// Where the player is working.
        near: Box<Cells>,
    },
}

#[derive(Clone, Debug)]
pub enum PuzzleOutput {
    Book(Book),
    Prepared(Result<Box<PreparedPuzzle>, String>),
    Checked(Result<Difficulty, Unplayable>),
    /// The path of the file, or why it could not be saved.
    Printed(Result<String, String>),
    Hint(Result<Box<Step>, TooHard>),
}

/// A puzzle that has been made or solved, and is ready to be opened.
#[derive(Clone, Debug)]
pub struct PreparedPuzzle {
    /// The attempt has none of the player's work, which is read only once the puzzle is locked.
    pub blank: Attempt,
    /// What was asked for, if the lesson has been prepared in its place.
    pub after_lesson: Option<PuzzleChoice>,
}

#[derive(Debug)]
pub struct OpenedPuzzle {
    pub attempt: Attempt,
    pub book: Book,
    /// What was asked for, if the lesson has been opened in its place.
    pub after_lesson: Option<PuzzleChoice>,
}
