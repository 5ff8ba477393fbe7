//! Prepares, opens and prints puzzles, and finds their hints.

use super::Runtime;
use super::storage::Storage;
use crate::ai::Proceed;
use crate::app::{OpenedPuzzle, PreparedPuzzle, PuzzleChoice, PuzzleJob, PuzzleOutput};
use crate::language::say;
use crate::print;
use crate::puzzle::{Attempt, Batch, Book, Explainer, Puzzle, Recipe, blank_attempt_at, lesson};
use anyhow::Result;
use jiff::civil::Date;
use sha2::{Digest, Sha256};

/// A book that cannot be read is reported when there is something to add to it.
fn book_in(storage: &dyn Storage) -> Book {
    storage.puzzles().unwrap_or_default()
}

pub fn run_job(job: PuzzleJob, storage: &dyn Storage, proceed: Proceed) -> PuzzleOutput {
    match job {
        PuzzleJob::ReadBook => PuzzleOutput::Book(book_in(storage)),
        PuzzleJob::Prepare { choice, today } => PuzzleOutput::Prepared(
            prepare(choice, today, &book_in(storage), proceed)
                .map(Box::new)
                .map_err(|error| error.to_string()),
        ),
        PuzzleJob::Check(puzzle) => {
            PuzzleOutput::Checked(blank_attempt_at(*puzzle, proceed).map(|it| it.difficulty))
        }
        PuzzleJob::Print(batch) => {
            let saved = save_printout(batch, storage, proceed);
            PuzzleOutput::Printed(saved.map_err(|error| format!("{error:#}")))
        }
        PuzzleJob::Hint { attempt, near } => {
            let mut explainer = Explainer::new(
                &attempt.puzzle,
                attempt.solution,
                attempt.difficulty,
                proceed,
            );
            let step = explainer.next_step(&attempt.position(), &near);
            PuzzleOutput::Hint(step.map(Box::new))
        }
    }
}

/// Gives the path of the file.
fn save_printout(batch: Batch, storage: &dyn Storage, proceed: Proceed) -> Result<String> {
    let page = print::page_of_batch(batch, proceed)?;
    let (side, grade) = (batch.first.side(), batch.first.difficulty());
    let path = storage.save_printout(&format!("puzzles-{side}x{side}-{grade}"), &page)?;
    Ok(path.display().to_string())
}

impl Runtime {
    /// Locks before reading, so that the marks read are those that the last holder left.
    pub(super) fn open_puzzle(
        &mut self,
        prepared: PreparedPuzzle,
    ) -> Result<Box<OpenedPuzzle>, String> {
        self.close_puzzle();
        let lock = self.store.lock(&lock_id(&prepared.blank.puzzle));
        self.puzzle_lock = Some(lock.map_err(|_| say!("file-puzzle-open-elsewhere"))?);
        let mut book = book_in(&*self.store);
        for attempt in self.unsaved_puzzles() {
            book.keep(attempt);
        }
        open_in_book(prepared, book)
    }

    pub(super) fn close_puzzle(&mut self) {
        self.puzzle_lock = None;
    }

    /// Tidies away the lock of a puzzle that is solved, as nothing more is written to it.
    pub(super) fn retire_lock_of(&mut self, solved: &Puzzle) {
        if let Some(lock) = self.puzzle_lock.take_if(|lock| lock.id == lock_id(solved)) {
            lock.retire();
        }
    }
}

/// A puzzle's own ID may be too long for the name of a file.
fn lock_id(puzzle: &Puzzle) -> String {
    format!("puzzle-{}", hex::encode(&Sha256::digest(puzzle.id())[..8]))
}

/// Adds the player's work so far to a prepared puzzle.
pub fn open_in_book(prepared: PreparedPuzzle, book: Book) -> Result<Box<OpenedPuzzle>, String> {
    let attempt = book.take_up(prepared.blank);
    let under_way = book.unfinished().filter(|it| !it.is_untouched()).count();
    if attempt.is_untouched() && under_way >= Book::MAX_UNFINISHED {
        return Err(say!("file-too-many-puzzles", count = Book::MAX_UNFINISHED));
    }
    Ok(Box::new(OpenedPuzzle {
        attempt,
        book,
        after_lesson: prepared.after_lesson,
    }))
}

fn prepare(
    choice: PuzzleChoice,
    today: Date,
    book: &Book,
    proceed: Proceed,
) -> Result<PreparedPuzzle> {
    let mut after_lesson: Option<PuzzleChoice> = None;
    let mut blank = match choice {
        PuzzleChoice::AfterAnyLesson(wanted) if !book.is_empty() => {
            return prepare(*wanted, today, book, proceed);
        }
        PuzzleChoice::AfterAnyLesson(wanted) => {
            after_lesson = Some(*wanted);
            blank_attempt_at(lesson(), proceed)?
        }
        PuzzleChoice::Daily => daily(today, book, proceed)?,
        PuzzleChoice::New(recipe) => recipe.blank_attempt(proceed)?,
        PuzzleChoice::Given(puzzle) => match book.attempt_at(&puzzle) {
            Some(attempt) => attempt.blank(),
            None => blank_attempt_at(*puzzle, proceed)?,
        },
    };
    if blank.day.is_none() && is_the_daily(&blank, today, book, proceed)? {
        blank.day = Some(today);
    }
    Ok(PreparedPuzzle {
        blank,
        after_lesson,
    })
}

fn daily(today: Date, book: &Book, proceed: Proceed) -> Result<Attempt> {
    Ok(match book.attempt_of_day(today) {
        Some(attempt) => attempt.blank(),
        None => Attempt {
            day: Some(today),
            ..Recipe::of_day(today).blank_attempt(proceed)?
        },
    })
}

/// The day's puzzle is the daily however it is opened, or its hints could be taken unseen.
fn is_the_daily(attempt: &Attempt, today: Date, book: &Book, proceed: Proceed) -> Result<bool> {
    let recipe = Recipe::of_day(today);
    let is_of_its_kind =
        attempt.puzzle.width() == recipe.side() && attempt.difficulty == recipe.difficulty();
    Ok(is_of_its_kind && daily(today, book, proceed)?.puzzle == attempt.puzzle)
}
