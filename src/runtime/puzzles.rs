//! Opens puzzles, finds their hints, and saves them.

use super::storage::{Profile, Storage};
use crate::ai::Proceed;
use crate::app::{OpenedPuzzle, PuzzleChoice, PuzzleJob, PuzzleOutput};
use crate::puzzle::{
    Attempt, Book, Puzzle, Recipe, difficulty_of, lesson, next_step, only_solution,
};
use anyhow::{Result, ensure};
use jiff::civil::Date;

pub fn run_job(job: PuzzleJob, storage: &dyn Storage, proceed: Proceed) -> PuzzleOutput {
    // A book that cannot be read is reported when there is something to add to it.
    let book = || storage.puzzles().unwrap_or_default();
    match job {
        PuzzleJob::ReadBook => PuzzleOutput::Book(book()),
        PuzzleJob::Open { choice, today } => PuzzleOutput::Opened(
            open(choice, today, book(), proceed)
                .map(Box::new)
                .map_err(|error| error.to_string()),
        ),
        PuzzleJob::Hint(attempt) => PuzzleOutput::Hint(
            next_step(&attempt.position(), &attempt.solution, proceed).map(Box::new),
        ),
    }
}

/// The book is read again first, as another copy of the program may have added to it. One that
/// cannot be read is left as it is.
pub fn save(attempt: &Attempt, profile: &dyn Profile) -> Result<()> {
    let mut book = profile.puzzles()?;
    book.keep(attempt);
    profile.save_puzzles(book)
}

fn open(choice: PuzzleChoice, today: Date, book: Book, proceed: Proceed) -> Result<OpenedPuzzle> {
    let mut after_lesson: Option<PuzzleChoice> = None;
    let attempt = match choice {
        PuzzleChoice::AfterAnyLesson(wanted) if !book.is_empty() => {
            return open(*wanted, today, book, proceed);
        }
        PuzzleChoice::AfterAnyLesson(wanted) => {
            after_lesson = Some(*wanted);
            given(lesson(), proceed)?
        }
        PuzzleChoice::Daily => match book.attempt_of_day(today) {
            Some(attempt) => attempt.clone(),
            None => Attempt {
                day: Some(today),
                ..made(Recipe::of_day(today), proceed)?
            },
        },
        PuzzleChoice::New(recipe) => {
            let new = made(recipe, proceed)?;
            book.attempt_at(&new.puzzle).cloned().unwrap_or(new)
        }
        PuzzleChoice::Given(puzzle) => match book.attempt_at(&puzzle) {
            Some(attempt) => attempt.clone(),
            None => given(*puzzle, proceed)?,
        },
    };
    ensure!(
        !attempt.is_untouched()
            || book.unfinished().filter(|it| !it.is_untouched()).count() < Book::MAX_UNFINISHED,
        "you have {} puzzles under way; finish one, or clear its marks",
        Book::MAX_UNFINISHED
    );
    Ok(OpenedPuzzle {
        attempt,
        book,
        after_lesson,
    })
}

fn made(recipe: Recipe, proceed: Proceed) -> Result<Attempt> {
    let (puzzle, solution) = recipe.make(proceed)?;
    Ok(Attempt::new(puzzle, solution, recipe.difficulty()))
}

fn given(puzzle: Puzzle, proceed: Proceed) -> Result<Attempt> {
    let solution = only_solution(&puzzle, proceed)?;
    let difficulty = difficulty_of(&puzzle);
    Ok(Attempt::new(puzzle, solution, difficulty))
}
