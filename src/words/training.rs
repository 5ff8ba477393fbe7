//! A drill's task, and the reason for its answer.

use super::odds::percent;
use super::review::fault;
use crate::ai::{Drill, DrillKind, Merit};
use crate::game::Coord;
use crate::language::say;
use crate::text::sentence;

pub fn task(kind: DrillKind) -> String {
    match kind {
        DrillKind::FinishShip => say!("training-task-finish-ship").into(),
        DrillKind::CertainCell => say!("training-task-certain-cell").into(),
        DrillKind::NoRoom => say!("training-task-no-room").into(),
        DrillKind::LastDestroyer => say!("training-task-last-destroyer").into(),
        DrillKind::Played(at) => say!("training-task-played", at),
    }
}

/// Whether `answer` is right, with its chance.
pub fn verdict_on(drill: &Drill, answer: Coord) -> String {
    let chance = percent(drill.odds.cells[answer]);
    let best = drill.best;
    let best_chance = percent(drill.odds.cells[best]);
    match drill.merit_of(answer) {
        Merit::Wrong(_) => {
            say!("training-wrong", best, best_chance, chance)
        }
        _ => say!("training-right", answer, chance),
    }
}

/// Why `answer` is as good or as bad as it is.
pub fn reason(drill: &Drill, answer: Coord) -> String {
    let best = drill.best;
    match (drill.merit_of(answer), drill.hit_beside(answer)) {
        (Merit::Wrong(mistake), _) => sentence(fault(mistake, answer, best)),
        (Merit::Certain, _) => say!("training-reason-certain", answer),
        (Merit::Likeliest, Some(hit)) => {
            say!("training-reason-likeliest-beside-hit", hit, answer)
        }
        (Merit::Tied, Some(hit)) => {
            say!("training-reason-tied-beside-hit", hit, answer)
        }
        (Merit::Likeliest, None) => most_room(drill.kind, answer),
        (Merit::Tied, None) => say!("training-reason-tied", answer),
        (Merit::NearEnough, _) => say!("training-reason-near-enough", answer, best),
        (Merit::Farsighted, _) => {
            say!("training-reason-farsighted", best, answer)
        }
    }
}

fn most_room(kind: DrillKind, at: Coord) -> String {
    match kind {
        DrillKind::NoRoom => {
            say!("training-reason-long-ship", at)
        }
        DrillKind::LastDestroyer => say!("training-reason-destroyer", at),
        _ => say!("training-reason-most-room", at),
    }
}

/// `You got 7 of 10 right. Well done!`
pub fn run_score(right: usize, asked: usize) -> String {
    let praise = match asked - right {
        0 => say!("training-praise-perfect"),
        1..=3 => say!("training-praise-good"),
        _ => say!("training-praise-keep-going"),
    };
    format!("{} {praise}", say!("training-score", right, asked))
}
