//! What a review says of a shot, and of a side's play.

use super::game::{possessive, subject};
use super::odds::percent;
use crate::ai::{Course, Grade, Mistake, Plan};
use crate::game::{BattleKind, Coord, Outcome, Side};
use crate::model::View;
use crate::text::counted;

/// A graded shot's chance against the best.
pub fn grade(grade: &Grade) -> String {
    if let Some(weapon) = &grade.weapon {
        if weapon.best_worth < weapon.worth + 0.05 {
            return format!("{} was the best aim.", weapon.used);
        }
        return format!("{} was a better aim than {}.", weapon.best, weapon.used.at);
    }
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
    Some(fault(grade.mistake?, grade.shot.at, grade.best))
}

/// What is wrong with firing at `at` and not at `best`.
pub fn fault(mistake: Mistake, at: Coord, best: Coord) -> String {
    match mistake {
        Mistake::NoRoom => format!("no ship that is left can fit at {at}"),
        Mistake::LeftUnfinished { hit } => {
            format!("{at} is not next to the hit at {hit}, so it leaves that ship unfinished")
        }
        Mistake::OffTheLine { behind, hit } => {
            format!("the hits at {behind} and {hit} are in a line, and {at} is off it")
        }
        Mistake::WrongDirection { hit } => {
            format!("after the hit at {hit}, {best} is likelier than {at}")
        }
        Mistake::LessRoom => format!("there is more room for a ship at {best} than at {at}"),
    }
}

/// Whether the shot was a mistake or a lucky hit, and why the best shot was not the likeliest.
pub fn remarks(grade: &Grade) -> Option<String> {
    let judgement = match (mistake(grade), grade.is_lucky_hit()) {
        (Some(fault), true) => Some(format!("A lucky hit: {fault}.")),
        (Some(fault), false) if grade.is_blunder() => Some(format!("Big mistake: {fault}.")),
        (Some(fault), false) => Some(format!("Mistake: {fault}.")),
        (None, true) => Some("A lucky hit.".into()),
        (None, false) => None,
    };
    let sentences: Vec<String> = judgement.into_iter().chain(plan(grade)).collect();
    (!sentences.is_empty()).then(|| sentences.join(" "))
}

fn plan(grade: &Grade) -> Option<String> {
    let (likelier, plan) = grade.passed_over?;
    let reason = match plan {
        Plan::Hunt => "also helps to find the smallest ship",
        Plan::Ending => "ends the game sooner",
        Plan::Salvo => "keeps the shots apart",
        Plan::Totals => "tells you more",
    };
    let best = grade.best;
    Some(format!("{likelier} was likelier, but {best} {reason}."))
}

/// `shot choice 82 of 100 (good)`
pub fn accuracy(accuracy: f64) -> String {
    let verdict = match accuracy.round() {
        93.0.. => "excellent",
        80.0.. => "good",
        65.0.. => "fair",
        50.0.. => "weak",
        _ => "wild",
    };
    format!("shot choice {accuracy:.0} of 100 ({verdict})")
}

/// `luck saved about 4 shots`
pub fn luck(shots_saved: f64) -> String {
    let shots = counted(shots_saved.abs().round() as usize, "shot");
    match shots_saved.round() {
        1.0.. => format!("luck saved about {shots}"),
        ..=-1.0 => format!("bad luck cost about {shots}"),
        _ => "neither lucky nor unlucky".into(),
    }
}

/// `3 mistakes, 1 of them big`
pub fn mistake_count(mistakes: usize, big_ones: usize) -> String {
    match (mistakes, big_ones) {
        (0, _) => "no mistakes".into(),
        (_, 0) => counted(mistakes, "small mistake"),
        _ if mistakes == big_ones => counted(mistakes, "big mistake"),
        _ => format!("{mistakes} mistakes, {big_ones} of them big"),
    }
}

/// The game's turning point, or that it had none.
pub fn course(view: &View, win_chances: &[f64]) -> Option<String> {
    let winner = match view.battle.kind() {
        BattleKind::TwoSided => view.winner()?,
        BattleKind::Hunt => return None,
    };
    let turn = |index: usize| view.battle.turn_numbers()[index];
    let name = subject(view, winner);
    Some(match Course::of(win_chances, winner)? {
        Course::LeadChanged(index) => {
            let shot = deciding_shot(view, win_chances, index)?;
            format!("The lead changed for good on turn {}: {shot}", turn(index))
        }
        Course::Swung(index) => {
            let shot = deciding_shot(view, win_chances, index)?;
            format!("The game swung on turn {}: {shot}", turn(index))
        }
        Course::Gradual { ahead_after } => format!(
            "No one shot decided this close game: {name} drew ahead from turn {} on.",
            ahead_after.map_or(1, turn)
        ),
        Course::OneSided { ahead_after: None } => {
            format!("The game was one-sided: {name} led from the start.")
        }
        Course::OneSided {
            ahead_after: Some(index),
        } => format!(
            "The game was one-sided: {name} led from turn {} on.",
            turn(index)
        ),
    })
}

/// The shot, with [`Side::One`]'s chance before and after it.
fn deciding_shot(view: &View, win_chances: &[f64], index: usize) -> Option<String> {
    let (side, shot) = view.battle.log().nth(index)?;
    let deed = match shot.outcome {
        Outcome::Miss if view.winner() == Some(side) => "learned where the ships lay from a miss",
        Outcome::Miss => "missed",
        Outcome::Sonar { .. } => "used a sonar",
        _ if !shot.sunk().is_empty() => "sank a ship",
        Outcome::Untold | Outcome::Totals(_) => "fired",
        _ => "hit",
    };
    let shooter = subject(view, side);
    let whose = possessive(view, Side::One);
    let before = percent(win_chances[index]);
    let after = percent(win_chances[index + 1]);
    Some(format!(
        "{shooter} {deed} at {}. {whose} chance of winning went from {before} to {after}.",
        shot.at
    ))
}
