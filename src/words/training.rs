//! A drill's task, and the reason for its answer.

use super::odds::percent;
use super::review::fault;
use crate::ai::{Drill, DrillKind, Merit};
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
    match drill.merit_of(answer) {
        Merit::Wrong(_) => {
            format!("No, {best} is best: its chance is {best_chance}, and yours was {chance}.")
        }
        _ => format!("Right! The chance of a hit at {answer} is {chance}."),
    }
}

/// Why `answer` is as good or as bad as it is.
pub fn reason(drill: &Drill, answer: Coord) -> String {
    let best = drill.best;
    match (drill.merit_of(answer), drill.hit_beside(answer)) {
        (Merit::Wrong(mistake), _) => sentence(fault(mistake, answer, best)),
        (Merit::Certain, _) => format!("However the ships lie, one of them covers {answer}."),
        (Merit::Likeliest, Some(hit)) => {
            format!("The ship hit at {hit} is likeliest to go on to {answer}.")
        }
        (Merit::Tied, Some(hit)) => {
            format!("The ship hit at {hit} can go on to {answer}, and no other cell is likelier.")
        }
        (Merit::Likeliest, None) => most_room(drill.kind, answer),
        (Merit::Tied, None) => format!("No cell has more room for a ship than {answer}."),
        (Merit::NearEnough, _) => format!("{answer} is nearly as likely as {best}."),
        (Merit::Farsighted, _) => {
            format!("{best} is likelier, but {answer} does more to shorten the game.")
        }
    }
}

fn most_room(kind: DrillKind, at: Coord) -> String {
    match kind {
        DrillKind::NoRoom => {
            format!("A long ship cannot hide in a small gap. There is most room at {at}.")
        }
        DrillKind::LastDestroyer => format!(
            "The Destroyer needs two cells side by side. {at} has the most free cells next to it."
        ),
        _ => format!("Ships need room. There is most room at {at}."),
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
