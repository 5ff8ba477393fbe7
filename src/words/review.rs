//! What a review says of a shot.

use super::odds::percent;
use crate::ai::{Grade, Mistake};

/// A graded shot's chance against the best.
pub fn grade(grade: &Grade) -> String {
    let chance = percent(grade.chance());
    let best_chance = percent(grade.best_chance());
    if grade.best == grade.shot.at {
        return format!("Its chance was {chance}: the best shot.");
    }
    // The admiral looks ahead, so its choice is not always the likeliest cell.
    if chance == best_chance || grade.loss() <= 0.0 {
        return format!("Its chance was {chance}: as good as the best.");
    }
    let best = grade.best;
    format!("Its chance was {chance}; the best was {best} at {best_chance}.")
}

/// What was wrong with the shot, if it was a mistake.
pub fn mistake(grade: &Grade) -> Option<String> {
    let at = grade.shot.at;
    let best = grade.best;
    Some(match grade.mistake? {
        Mistake::NoRoom => format!("no ship left could fit at {at}"),
        Mistake::LeftUnfinished { hit } => format!("the hit at {hit} was left unfinished"),
        Mistake::WrongDirection { hit } => {
            format!("the ship hit at {hit} more likely ran through {best}")
        }
        Mistake::LessRoom => format!("there was far more room for a ship at {best} than at {at}"),
    })
}
