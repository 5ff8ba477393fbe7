//! A player's puzzles, in `puzzles.toml`.

use super::Store;
use super::files::{read_own_text, write_atomically};
use crate::game::parse_cells;
use crate::language::say;
use crate::puzzle::{Attempt, BestTime, Book, Cells, Difficulty, Marks, Puzzle, Stroke};
use crate::text::{self, excerpt, joined};
use anyhow::{Context, Result, ensure};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::time::Duration;

pub const PUZZLES_FILE: &str = "puzzles.toml";
const VERSION: u32 = 1;
const MAX_BYTES: usize = 1024 * 1024;

#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

#[derive(Serialize, Deserialize)]
struct BookFile {
    version: u32,
    #[serde(default)]
    solved_days: BTreeSet<Date>,
    last_kind: Option<(usize, Difficulty)>,
    #[serde(default)]
    best_times: Vec<BestTime>,
    #[serde(default)]
    puzzles: Vec<AttemptEntry>,
}

#[derive(Serialize, Deserialize)]
struct AttemptEntry {
    id: String,
    grade: Difficulty,
    day: Option<Date>,
    solution: String,
    /// Each stroke is the cells that it made ship, water and blank, with semicolons between the
    /// three.
    strokes: Vec<String>,
    done: usize,
    guess_from: Option<usize>,
    hints: usize,
    seconds: u32,
}

fn written_cells(cells: Cells) -> String {
    joined(cells.iter(), " ")
}

fn read_cells(text: &str, puzzle: &Puzzle) -> Result<Cells> {
    if text.trim().is_empty() {
        return Ok(Cells::default());
    }
    let cells = parse_cells(text)?;
    ensure!(
        cells.iter().all(|&at| puzzle.contains(at)),
        say!("file-puzzle-cells-off-grid", cells = excerpt(text))
    );
    Ok(cells.into_iter().collect())
}

fn read_stroke(text: &str, puzzle: &Puzzle) -> Result<Stroke> {
    let mut parts = text.split(';');
    let mut next_cells = || read_cells(parts.next().unwrap_or_default(), puzzle);
    let ship = next_cells()?;
    let water = next_cells()? - ship;
    Ok(Stroke {
        marked: Marks { ship, water },
        erased: next_cells()?,
    })
}

impl AttemptEntry {
    fn of(attempt: &Attempt) -> Self {
        let written = |stroke: &Stroke| {
            joined(
                [stroke.marked.ship, stroke.marked.water, stroke.erased].map(written_cells),
                ";",
            )
        };
        Self {
            id: attempt.puzzle.id(),
            grade: attempt.difficulty,
            day: attempt.day,
            solution: written_cells(attempt.solution),
            strokes: attempt.strokes.iter().map(written).collect(),
            done: attempt.done,
            guess_from: attempt.guess_from,
            hints: attempt.hints,
            seconds: attempt.time.as_secs().try_into().unwrap_or(u32::MAX),
        }
    }

    fn attempt(&self) -> Result<Attempt> {
        let puzzle = Puzzle::read(&self.id)?;
        ensure!(
            self.done <= self.strokes.len() && self.guess_from <= Some(self.done),
            say!("file-puzzle-strokes-miscounted")
        );
        Ok(Attempt {
            solution: read_cells(&self.solution, &puzzle)?,
            strokes: self
                .strokes
                .iter()
                .map(|it| read_stroke(it, &puzzle))
                .collect::<Result<_>>()?,
            puzzle,
            difficulty: self.grade,
            day: self.day,
            done: self.done,
            guess_from: self.guess_from,
            hints: self.hints,
            time: Duration::from_secs(self.seconds.into()),
        })
    }
}

pub fn read_puzzles(text: &str) -> Result<Book> {
    ensure!(
        text::from_toml::<Versioned>(text)?.version <= VERSION,
        say!("file-from-newer-version")
    );
    let file: BookFile = text::from_toml(text)?;
    let attempt = |(number, entry): (usize, &AttemptEntry)| {
        entry
            .attempt()
            .with_context(|| say!("file-puzzle-number", number))
    };
    Ok(Book {
        attempts: (1..)
            .zip(&file.puzzles)
            .map(attempt)
            .collect::<Result<_>>()?,
        best_times: file.best_times,
        solved_days: file.solved_days,
        last_kind: file.last_kind,
    })
}

pub fn write_puzzles(book: Book) -> Result<String> {
    let text = toml::to_string(&BookFile {
        version: VERSION,
        puzzles: book.attempts.iter().map(AttemptEntry::of).collect(),
        solved_days: book.solved_days,
        last_kind: book.last_kind,
        best_times: book.best_times,
    })?;
    ensure!(text.len() <= MAX_BYTES, say!("file-puzzles-too-large"));
    Ok(text)
}

impl Store {
    /// Reads the book of puzzles, which is empty for a player who has tried none.
    pub fn puzzles(&self) -> Result<Book> {
        let path = self.data_path(PUZZLES_FILE)?;
        if !path.exists() {
            return Ok(Book::default());
        }
        read_puzzles(&read_own_text(&path, MAX_BYTES)?).with_context(|| path.display().to_string())
    }

    pub fn save_puzzles(&self, book: Book) -> Result<()> {
        write_atomically(&self.data_path(PUZZLES_FILE)?, &write_puzzles(book)?)
    }
}
