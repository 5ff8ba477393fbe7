//! The newspaper puzzle, line by line.

use super::reply::Reply;
use crate::app::{Action, App, Solving};
use crate::language::say;
use crate::preferences::Command;
use crate::puzzle::{Attempt, Cells, Content, Position, Stroke};
use crate::text::{joined, sentence};
use crate::words::puzzle as words;

pub const QUESTION: &str = "Your mark, such as ship B4, or hint";

const HELP: &str = "\
A cell is a row letter and a column number, such as B4. B4-B6 is those two and all between them.
ship B4, water B4, erase B4   mark any cells, or rub their marks out
fill B, fill 4   fill the rest of that row or column with water
board    the grid: . not marked, ~ water, o a ship of one cell, ^ v < > ends, = a middle, # any part
row B, column 4   one line, in words
fleet    the lengths of the ships that are left
hint     where to look; again for the reason, and again to fill it in
learn    after a hint's reason, a small board that teaches its technique
undo, redo, clear
guess    mark a point to come back to; then back returns to it, and keep keeps the guess
id       the line that gives a friend this puzzle
menu     the main menu
quit     leave; the puzzle is kept, and its line goes back to it";

/// What has been said of a puzzle, so that each change is told once.
#[derive(Default)]
pub struct PuzzleNews {
    attempt: Option<Attempt>,
    highlight: Option<String>,
}

impl PuzzleNews {
    pub fn since_last_time(&mut self, solving: &Solving, app: &App) -> Vec<String> {
        let attempt = &solving.attempt;
        let position = attempt.position();
        let told = self
            .attempt
            .replace(attempt.clone())
            .filter(|told| told.puzzle == attempt.puzzle);
        let mut lines = match &told {
            None => introduction(solving),
            Some(told) => changes(&told.position(), &position),
        };
        if told.is_some() && !lines.is_empty() {
            let faults = position.broken_rules().into_iter().take(3);
            lines.extend(faults.map(|fault| sentence(words::fault(fault, &attempt.puzzle))));
        }
        if attempt.is_solved() && told.is_none_or(|told| !told.is_solved()) {
            lines.extend([attempt.shown_position().printed(), "Solved!".into()]);
            if solving.practice().is_none() {
                lines.extend(words::ending(attempt, app.puzzles()));
                lines.extend([
                    "To share:".into(),
                    words::shared(attempt, app.puzzles(), app.shared_address()),
                ]);
            }
        }
        let highlight = solving.highlight().map(|it| it.text);
        if highlight != self.highlight {
            lines.extend(highlight.clone());
            self.highlight = highlight;
        }
        lines
    }
}

fn introduction(solving: &Solving) -> Vec<String> {
    let attempt = &solving.attempt;
    let puzzle = &attempt.puzzle;
    let opening = match solving.practice() {
        Some(practice) => format!(
            "Technique: {}. Finish this board, or type back.",
            words::technique(practice.technique)
        ),
        None => format!(
            "Battleship puzzle, {}. {} Type help for the commands.",
            words::kind(attempt),
            say!("puzzle-rules")
        ),
    };
    let mut lines = vec![opening, words::lengths_of_ships(puzzle)];
    lines.extend(
        puzzle
            .givens
            .iter()
            .map(|(at, &given)| format!("{at} is {}.", words::piece(given))),
    );
    lines.extend((!attempt.is_solved()).then(|| attempt.position().printed()));
    lines
}

fn changes(before: &Position, after: &Position) -> Vec<String> {
    let kinds = [
        ("Ship", after.marks.ship - before.marks.ship),
        ("Water", after.marks.water - before.marks.water),
        ("Rubbed out", after.unknown() - before.unknown()),
    ];
    let changed = kinds.into_iter().filter(|(_, cells)| !cells.is_empty());
    changed
        .map(|(kind, cells)| format!("{kind}: {}.", joined(cells.iter(), ", ")))
        .collect()
}

fn stroke(cells: Result<Cells, String>, content: Option<Content>, attempt: &Attempt) -> Reply {
    match cells.map(|cells| Stroke::of(cells, content)) {
        Ok(stroke) if attempt.clone().draw(stroke) => Reply::act(Action::Pencil(Box::new(stroke))),
        Ok(_) => {
            Reply::say("That changes nothing: those cells are given, or are marked so already.")
        }
        Err(reason) => Reply::Say(reason),
    }
}

/// `word` is the line's first word.
pub fn reply(solving: &Solving, word: &str, rest: &str, app: &App) -> Reply {
    let attempt = &solving.attempt;
    let puzzle = &attempt.puzzle;
    let position = attempt.position();
    let is_guessing = attempt.guess_from.is_some();
    match (word, rest) {
        ("ship" | "s", _) => stroke(puzzle.named_cells(rest), Some(Content::Ship), attempt),
        ("water" | "w", _) => stroke(puzzle.named_cells(rest), Some(Content::Water), attempt),
        ("clear", "") => stroke(Ok(puzzle.all_cells()), None, attempt),
        ("erase" | "clear", _) => stroke(puzzle.named_cells(rest), None, attempt),
        ("fill", _) => {
            let unmarked = puzzle
                .named_line(rest)
                .map(|line| puzzle.cells_of(line) & position.unknown());
            stroke(unmarked, Some(Content::Water), attempt)
        }
        ("hint", "") => Reply::command(Command::Hint),
        ("learn", "") if solving.technique_to_learn().is_none() => {
            Reply::say("Type hint until it gives its reason, and then learn.")
        }
        ("learn", "") => Reply::command(Command::Review),
        ("undo", "") => Reply::command(Command::Undo),
        ("redo", "") => Reply::command(Command::Redo),
        ("guess", "") if is_guessing => {
            Reply::say("You are trying a guess already. Type keep or back first.")
        }
        ("keep" | "back", "") if !is_guessing => Reply::say("You are trying no guess."),
        ("guess" | "keep", "") => Reply::command(Command::Guess),
        ("back", "") => Reply::command(Command::Discard),
        ("board", "") => Reply::Say(position.printed()),
        ("row" | "column" | "col", _) => match puzzle.named_line(rest) {
            Ok(line) => Reply::Say(words::line_in_words(line, &position)),
            Err(reason) => Reply::Say(reason),
        },
        ("fleet", "") => Reply::Say(words::ships_left(&position)),
        ("id", "") => Reply::Say(words::shared(attempt, app.puzzles(), app.shared_address())),
        ("help" | "?", "") => Reply::say(HELP),
        _ => Reply::say("That is no command here. Type ship or water and a cell, or help."),
    }
}
