//! A puzzle's rules, its name, and how a player has done.

use crate::language::say;
use crate::puzzle::{Attempt, BestTime, Book, Difficulty, Position, Recipe, Score};
use crate::scenario::Dailies;
use crate::text::{joined, with_commas};
use jiff::civil::Date;

/// `10x10 hard`
pub fn size_and_grade(width: usize, height: usize, difficulty: Difficulty) -> String {
    say!("puzzle-kind", width, height, grade = difficulty.to_string())
}

pub fn kind(attempt: &Attempt) -> String {
    size_and_grade(
        attempt.puzzle.width(),
        attempt.puzzle.height(),
        attempt.difficulty,
    )
}

pub fn name_of_grade(difficulty: Difficulty) -> &'static str {
    match difficulty {
        Difficulty::Easy => say!("puzzle-grade-easy"),
        Difficulty::Medium => say!("puzzle-grade-medium"),
        Difficulty::Hard => say!("puzzle-grade-hard"),
        Difficulty::Expert => say!("puzzle-grade-expert"),
    }
}

pub fn grade(difficulty: Difficulty) -> &'static str {
    match difficulty {
        Difficulty::Easy => say!("puzzle-grade-easy-explained"),
        Difficulty::Medium => say!("puzzle-grade-medium-explained"),
        Difficulty::Hard => say!("puzzle-grade-hard-explained"),
        Difficulty::Expert => say!("puzzle-grade-expert-explained"),
    }
}

/// `4:05, no hints`
pub fn score(score: Score) -> String {
    let (minutes, seconds) = (score.seconds / 60, score.seconds % 60);
    say!(
        "puzzle-score",
        time = format!("{minutes}:{seconds:02}"),
        hints = score.hints
    )
}

/// A best time as a row's label and value.
pub fn best_time(time: &BestTime) -> (String, String) {
    let kind = size_and_grade(time.width, time.height, time.grade);
    (format!("{kind} ({})", time.solved), score(time.best))
}

/// What follows "Solved", a sentence a line. `book` has the attempt in it.
pub fn ending(attempt: &Attempt, book: &Book) -> Vec<String> {
    let mut lines = vec![say!("puzzle-your-time", score = score(attempt.score()))];
    match book.best_time_for(attempt) {
        Some(time) if time.best < attempt.score() => lines.push(say!(
            "puzzle-your-best",
            kind = kind(attempt),
            score = score(time.best)
        )),
        Some(time) if time.solved > 1 => lines.push(say!("puzzle-new-best", kind = kind(attempt))),
        _ => {}
    }
    lines.extend(
        attempt
            .day
            .map(|day| say!("puzzle-streak", days = book.streak(day))),
    );
    lines
}

/// What the menu says beside the daily puzzle.
pub fn state_of_day(book: &Book, today: Date) -> &'static str {
    match book.attempt_of_day(today) {
        _ if book.solved_days.contains(&today) => say!("puzzle-day-solved"),
        Some(attempt) if !attempt.is_untouched() || attempt.score().hints > 0 => {
            say!("puzzle-day-begun")
        }
        _ => say!("puzzle-day-new"),
    }
}

pub fn puzzle_of_day(book: &Book, today: Date) -> String {
    let recipe = Recipe::of_day(today);
    let task = say!(
        "puzzle-of-the-day",
        kind = size_and_grade(recipe.side(), recipe.side(), recipe.difficulty())
    );
    match book.streak(today) {
        0 => task,
        days => format!("{task} {}", say!("puzzle-streak", days)),
    }
}

/// `Left: 4 3 3 2`
pub fn ships_left(position: &Position) -> String {
    let left = position
        .fleet_state()
        .into_iter()
        .filter(|&(_, is_found)| !is_found);
    match joined(left.map(|(length, _)| length), " ") {
        lengths if lengths.is_empty() => say!("puzzle-no-ship-left").into(),
        lengths => say!("puzzle-ships-left", lengths),
    }
}

/// For a chat: the way to the puzzle, after the result if it is solved. It spoils nothing.
pub fn shared(attempt: &Attempt, book: &Book, server_address: Option<&str>) -> String {
    let id = attempt.puzzle.id();
    let way_in = match (server_address, attempt.day.filter(|_| attempt.is_solved())) {
        (Some(address), Some(_)) => format!("{address}/puzzle?daily"),
        (None, Some(_)) => "battleship puzzle --daily".into(),
        (Some(address), None) => format!("{address}/puzzle/{id}"),
        (None, None) => format!("battleship puzzle {id}"),
    };
    if !attempt.is_solved() {
        return way_in;
    }
    let (kind, score) = (kind(attempt), score(attempt.score()));
    let mut parts = vec![match attempt.day.and_then(Dailies::number) {
        Some(number) => say!("puzzle-shared-daily", number, kind, score),
        None => say!("puzzle-shared", kind, score),
    }];
    let streak = attempt.day.map_or(0, |day| book.streak(day));
    parts.extend((streak > 1).then(|| say!("puzzle-shared-streak", days = streak)));
    format!("{}\n{way_in}", with_commas(parts))
}
