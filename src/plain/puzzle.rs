//! The newspaper puzzle, line by line.

use super::reply::Reply;
use crate::app::{Action, App, Solving};
use crate::language::say;
use crate::preferences::Command;
use crate::puzzle::{Attempt, Cells, Content, Position, Stroke};
use crate::text::{sentence, with_commas};
use crate::words::puzzle as words;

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
            lines.extend([
                attempt.shown_position().printed(),
                say!("puzzle-solved").into(),
            ]);
            if solving.practice().is_none() {
                lines.extend(words::ending(attempt, app.puzzles()));
                lines.extend([
                    say!("plain-to-share").into(),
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
        Some(practice) => say!(
            "plain-technique",
            technique = words::technique(practice.technique)
        ),
        None => format!(
            "{} {} {}",
            say!("plain-title-of-puzzle", kind = words::kind(attempt)),
            say!("puzzle-rules"),
            say!("plain-type-help")
        ),
    };
    let mut lines = vec![opening, words::lengths_of_ships(puzzle)];
    lines.extend(words::givens(puzzle));
    lines.extend((!attempt.is_solved()).then(|| attempt.position().printed()));
    lines
}

fn changes(before: &Position, after: &Position) -> Vec<String> {
    let listed = |cells: Cells| (!cells.is_empty()).then(|| with_commas(cells.iter()));
    let lines = [
        listed(after.marks.ship - before.marks.ship).map(|cells| say!("plain-marked-ship", cells)),
        listed(after.marks.water - before.marks.water)
            .map(|cells| say!("plain-marked-water", cells)),
        listed(after.unknown() - before.unknown()).map(|cells| say!("plain-rubbed-out", cells)),
    ];
    lines.into_iter().flatten().collect()
}

fn stroke(cells: Result<Cells, String>, content: Option<Content>, attempt: &Attempt) -> Reply {
    match cells.map(|cells| Stroke::of(cells, content)) {
        Ok(stroke) if attempt.clone().draw(stroke) => Reply::act(Action::Pencil(Box::new(stroke))),
        Ok(_) => Reply::say(say!("plain-marks-are-unchanged")),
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
            Reply::say(say!("plain-nothing-to-learn"))
        }
        ("learn", "") => Reply::command(Command::Review),
        ("undo", "") => Reply::command(Command::Undo),
        ("redo", "") => Reply::command(Command::Redo),
        ("guess", "") if is_guessing => Reply::say(say!("plain-guessing-already")),
        ("keep" | "back", "") if !is_guessing => Reply::say(say!("plain-not-guessing")),
        ("guess" | "keep", "") => Reply::command(Command::Guess),
        ("back", "") => Reply::command(Command::Discard),
        ("board", "") => Reply::Say(position.printed()),
        ("row" | "column" | "col", _) => match puzzle.named_line(rest) {
            Ok(line) => Reply::Say(words::line_in_words(line, &position)),
            Err(reason) => Reply::Say(reason),
        },
        ("fleet", "") => Reply::Say(words::ships_left(&position)),
        ("id", "") => Reply::Say(words::shared(attempt, app.puzzles(), app.shared_address())),
        ("help" | "?", "") => Reply::say(say!("plain-puzzle-help")),
        _ => Reply::say(say!("plain-no-such-puzzle-command")),
    }
}
