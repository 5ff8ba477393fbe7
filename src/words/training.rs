//! A drill's task, and the reason for its answer.

use super::odds::percent;
use super::review::fault;
use crate::ai::{Drill, DrillKind};
use crate::game::Coord;
use crate::text::sentence;

pub fn task(kind: DrillKind) -> String {
    match kind {
        DrillKind::FinishShip => "A ship is hit. Where would you fire to hit it again?".into(),
        DrillKind::CertainCell => "One cell must have a ship on it. Which?".into(),
        DrillKind::NoRoom => "Only long ships are left. Where is there most room for one?".into(),
        DrillKind::LastDestroyer => "Only the Destroyer is left. Where would you look?".into(),
        DrillKind::Played(at) => format!("Here you fired at {at}. Can you find a better shot?"),
    }
}

/// Whether `answer` is right, with its chance.
pub fn verdict_on(drill: &Drill, answer: Coord) -> String {
    let chance = percent(drill.odds.cells[answer]);
    let best = drill.best;
    let best_chance = percent(drill.odds.cells[best]);
    match drill.mistake_in(answer) {
        None if answer == best => format!("Right! The chance of a hit at {answer} is {chance}."),
        None => format!("Right! {answer} is as good as {best}."),
        Some(mistake) => {
            let fault = sentence(fault(mistake, answer, best));
            format!(
                "No, {best} is best: its chance is {best_chance}, and yours was {chance}. {fault}"
            )
        }
    }
}

/// Why the best cell is the best.
pub fn reason(drill: &Drill) -> String {
    let best = drill.best;
    match (drill.kind, drill.hit_to_finish()) {
        (DrillKind::CertainCell, Some(hit)) => {
            format!("Try each way that the ship at {hit} could lie. They all cover {best}.")
        }
        (_, Some(hit)) => {
            format!("The ship at {hit} goes on somewhere. It has most room on the side of {best}.")
        }
        (DrillKind::NoRoom, None) => {
            format!("A long ship cannot hide in a small gap. {best} is in a big one.")
        }
        (DrillKind::LastDestroyer, None) => format!(
            "The Destroyer needs two cells side by side. {best} has the most free cells next to it."
        ),
        (_, None) => format!("Ships need room. There is most room round {best}."),
    }
}

/// `You got 7 of 10 right. Well done!`
pub fn run_score(right: usize, asked: usize) -> String {
    let praise = match asked - right {
        0 => "Perfect!",
        1..=3 => "Well done!",
        _ => "Each run makes it easier.",
    };
    format!("You got {right} of {asked} right. {praise}")
}
