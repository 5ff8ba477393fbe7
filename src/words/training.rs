//! A puzzle's task, and the reason for its answer.

use super::odds::percent;
use super::review::fault;
use crate::ai::{Puzzle, PuzzleKind};
use crate::game::Coord;
use crate::text::{counted, sentence};

pub fn task(kind: PuzzleKind) -> String {
    match kind {
        PuzzleKind::FinishShip => "Finish the ship: which way does it more likely run?".into(),
        PuzzleKind::CertainCell => "One cell is certain to hold a ship. Which?".into(),
        PuzzleKind::NoRoom => "See where nothing fits, and fire where there is most room.".into(),
        PuzzleKind::LastDestroyer => "Only the Destroyer is left. Where is it likeliest?".into(),
        PuzzleKind::Played(at) => {
            format!("In your game the shot here was {at}. Find the best one.")
        }
    }
}

/// Whether `answer` is right, with its chance.
pub fn verdict_on(puzzle: &Puzzle, answer: Coord) -> String {
    let chance = percent(puzzle.odds.cells[answer]);
    let best = puzzle.best;
    let best_chance = percent(puzzle.odds.cells[best]);
    match puzzle.mistake_in(answer) {
        None if answer == best => format!("Right: {answer}, at {chance}."),
        None => format!("Right: {answer}, at {chance}, is as good as {best}, at {best_chance}."),
        Some(mistake) => {
            let fault = sentence(fault(mistake, answer, best));
            format!("No: {answer} is {chance}, and {best} is {best_chance}. {fault}")
        }
    }
}

/// Why the best cell is the best.
pub fn reason(puzzle: &Puzzle) -> String {
    let best = puzzle.best;
    match (puzzle.kind, puzzle.hit_to_finish()) {
        (PuzzleKind::CertainCell, Some(hit)) => {
            format!("Every way that a ship afloat can lie on {hit} runs through {best}.")
        }
        (_, Some(hit)) => format!("A ship on {hit} has the most ways to lie through {best}."),
        (PuzzleKind::NoRoom, None) => {
            let cramped = counted(puzzle.cells_without_room(), "open cell");
            format!(
                "No ship afloat fits on {cramped}. They have the most ways to lie across {best}."
            )
        }
        (PuzzleKind::LastDestroyer, None) => {
            format!("The Destroyer needs two cells, and {best} has the most open neighbours.")
        }
        (_, None) => format!("The ships afloat have the most ways to lie across {best}."),
    }
}
