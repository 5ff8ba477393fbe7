//! A puzzle's rules, its name, and how a player has done.

use crate::puzzle::{Attempt, BestTime, Book, Difficulty, Position, Recipe, Score};
use crate::scenario::Dailies;
use crate::text::{counted, joined};
use jiff::civil::Date;

/// `10x10 hard`
pub fn size_and_grade(width: usize, height: usize, difficulty: Difficulty) -> String {
    format!("{width}x{height} {difficulty}")
}

pub fn kind(attempt: &Attempt) -> String {
    size_and_grade(
        attempt.puzzle.width(),
        attempt.puzzle.height(),
        attempt.difficulty,
    )
}

pub fn grade(difficulty: Difficulty) -> &'static str {
    match difficulty {
        Difficulty::Easy => "The totals and the given cells are all that you need.",
        Difficulty::Medium => "You also need to think about which ships are left.",
        Difficulty::Hard => "You need to compare the places where a ship could lie.",
        Difficulty::Expert => "You need to try something out, and see it fail.",
    }
}

/// `4:05, no hints`
pub fn score(score: Score) -> String {
    let (minutes, seconds) = (score.seconds / 60, score.seconds % 60);
    let hints = match score.hints {
        0 => "no hints".into(),
        hints => counted(hints, "hint"),
    };
    format!("{minutes}:{seconds:02}, {hints}")
}

/// The label of its row, and the value.
pub fn best_time(time: &BestTime) -> (String, String) {
    let kind = size_and_grade(time.width, time.height, time.grade);
    (format!("{kind} ({})", time.solved), score(time.best))
}

/// What follows "Solved", a sentence a line. `book` has the attempt in it.
pub fn ending(attempt: &Attempt, book: &Book) -> Vec<String> {
    let mut lines = vec![format!("Your time: {}.", score(attempt.score()))];
    match book.best_time_for(attempt) {
        Some(time) if time.best < attempt.score() => lines.push(format!(
            "Your best at {} is {}.",
            kind(attempt),
            score(time.best)
        )),
        Some(time) if time.solved > 1 => {
            lines.push(format!("That is your best at {}!", kind(attempt)))
        }
        _ => {}
    }
    lines.extend(
        attempt
            .day
            .map(|day| format!("Streak: {}.", counted(book.streak(day), "day"))),
    );
    lines
}

/// What the menu says beside the daily puzzle.
pub fn state_of_day(book: &Book, today: Date) -> &'static str {
    match book.attempt_of_day(today) {
        _ if book.solved_days.contains(&today) => "solved",
        Some(attempt) if !attempt.is_untouched() || attempt.score().hints > 0 => "begun",
        _ => "new",
    }
}

pub fn puzzle_of_day(book: &Book, today: Date) -> String {
    let recipe = Recipe::of_day(today);
    let task = format!(
        "Logic, and no luck. Today: {}.",
        size_and_grade(recipe.side(), recipe.side(), recipe.difficulty())
    );
    match book.streak(today) {
        0 => task,
        streak => format!("{task} Streak: {}.", counted(streak, "day")),
    }
}

/// `Left: 4 3 3 2`
pub fn ships_left(position: &Position) -> String {
    let left = position
        .fleet_state()
        .into_iter()
        .filter(|&(_, is_found)| !is_found);
    match joined(left.map(|(length, _)| length), " ") {
        lengths if lengths.is_empty() => "No ship is left.".into(),
        lengths => format!("Left: {lengths}"),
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
    let number = attempt
        .day
        .and_then(Dailies::number)
        .map_or(String::new(), |number| format!(" #{number}"));
    let mut parts = vec![format!(
        "Battleship puzzle{number} ({}): {}",
        kind(attempt),
        score(attempt.score())
    )];
    let streak = attempt.day.map_or(0, |day| book.streak(day));
    parts.extend((streak > 1).then(|| format!("{} in a row", counted(streak, "day"))));
    format!("{}\n{way_in}", joined(parts, ", "))
}
