//! What a review says of a shot, and of a side's play.

use super::odds::percent;
use super::weapons::weapon_use;
use crate::ai::{Course, Grade, Mistake, Plan};
use crate::game::{BattleKind, Coord, Outcome, Rules, Side};
use crate::language::say;
use crate::model::View;

/// A graded shot's chance against the best.
pub fn grade(rules: &Rules, grade: &Grade) -> String {
    if let Some(graded) = &grade.weapon {
        let is_best = graded.best_worth < graded.worth + 0.05;
        let aim = if is_best { &graded.used } else { &graded.best };
        let aim = weapon_use(rules, aim);
        if is_best {
            return say!("review-best-aim", aim);
        }
        return say!("review-better-aim", aim, at = graded.used.at);
    }
    let chance = percent(grade.chance());
    let best_chance = percent(grade.best_chance());
    if grade.best == grade.shot.at {
        return say!("review-best-shot", chance);
    }
    // The admiral looks ahead, so its choice is not always the likeliest cell.
    if chance == best_chance || grade.loss() <= 0.0 {
        return say!("review-as-good-as-the-best", chance);
    }
    say!(
        "review-worse-than-the-best",
        chance,
        best = grade.best,
        best_chance
    )
}

/// What was wrong with the shot, if it was a mistake.
pub fn mistake(grade: &Grade) -> Option<String> {
    Some(fault(grade.mistake?, grade.shot.at, grade.best))
}

/// What is wrong with firing at `at` and not at `best`.
pub fn fault(mistake: Mistake, at: Coord, best: Coord) -> String {
    match mistake {
        Mistake::NoRoom => say!("review-fault-no-room", at),
        Mistake::LeftUnfinished { hit } => say!("review-fault-left-unfinished", at, hit),
        Mistake::OffTheLine { behind, hit } => say!("review-fault-off-the-line", at, behind, hit),
        Mistake::WrongDirection { hit } => say!("review-fault-wrong-direction", at, best, hit),
        Mistake::LessRoom => say!("review-fault-less-room", at, best),
    }
}

/// Whether the shot was a mistake or a lucky hit, and why the best shot was not the likeliest.
pub fn remarks(grade: &Grade) -> Option<String> {
    let judgement = match (mistake(grade), grade.is_lucky_hit()) {
        (Some(fault), true) => Some(say!("review-lucky-mistake", fault)),
        (Some(fault), false) if grade.is_blunder() => Some(say!("review-big-mistake", fault)),
        (Some(fault), false) => Some(say!("review-mistake", fault)),
        (None, true) => Some(say!("review-lucky-hit").into()),
        (None, false) => None,
    };
    let sentences: Vec<String> = judgement.into_iter().chain(plan(grade)).collect();
    (!sentences.is_empty()).then(|| sentences.join(" "))
}

fn plan(grade: &Grade) -> Option<String> {
    let (likelier, plan) = grade.passed_over?;
    let best = grade.best;
    Some(match plan {
        Plan::Hunt => say!("review-plan-hunt", likelier, best),
        Plan::Ending => say!("review-plan-ending", likelier, best),
        Plan::Salvo => say!("review-plan-salvo", likelier, best),
        Plan::Totals => say!("review-plan-totals", likelier, best),
    })
}

/// `shot choice 82 of 100 (good)`
pub fn accuracy(accuracy: f64) -> String {
    let verdict = match accuracy.round() {
        93.0.. => say!("review-verdict-excellent"),
        80.0.. => say!("review-verdict-good"),
        65.0.. => say!("review-verdict-fair"),
        50.0.. => say!("review-verdict-weak"),
        _ => say!("review-verdict-wild"),
    };
    say!(
        "review-shot-choice",
        score = format!("{accuracy:.0}"),
        verdict
    )
}

/// `luck saved about 4 shots`
pub fn luck(shots_saved: f64) -> String {
    let shots = shots_saved.abs().round() as usize;
    match shots_saved.round() {
        1.0.. => say!("review-good-luck", shots),
        ..=-1.0 => say!("review-bad-luck", shots),
        _ => say!("review-no-luck").into(),
    }
}

/// `3 mistakes, 1 of them big`
pub fn mistake_count(mistakes: usize, big_ones: usize) -> String {
    match (mistakes, big_ones) {
        (0, _) => say!("review-no-mistakes").into(),
        (_, 0) => say!("review-small-mistakes", mistakes),
        _ if mistakes == big_ones => say!("review-big-mistakes", mistakes),
        _ => say!("review-mixed-mistakes", mistakes, big_ones),
    }
}

/// The game's turning point, or that it had none.
pub fn course(view: &View, win_chances: &[f64]) -> Option<String> {
    let winner = match view.battle.kind() {
        BattleKind::TwoSided => view.winner()?,
        BattleKind::Hunt => return None,
    };
    let turn = |index: usize| view.battle.turn_numbers()[index];
    let name = view.name(winner);
    let you = view.you() == Some(winner);
    Some(match Course::of(win_chances, winner)? {
        Course::LeadChanged(index) => {
            let shot = deciding_shot(view, index)?;
            let turning_point = say!("review-lead-changed", turn = turn(index), shot);
            format!("{turning_point} {}", swing(view, win_chances, index))
        }
        Course::Swung(index) => {
            let shot = deciding_shot(view, index)?;
            let turning_point = say!("review-game-swung", turn = turn(index), shot);
            format!("{turning_point} {}", swing(view, win_chances, index))
        }
        Course::Gradual { ahead_after } => say!(
            "review-close-game",
            name,
            you,
            turn = ahead_after.map_or(1, turn)
        ),
        Course::OneSided { ahead_after: None } => say!("review-led-from-the-start", name, you),
        Course::OneSided {
            ahead_after: Some(index),
        } => say!("review-led-from-a-turn", name, you, turn = turn(index)),
    })
}

fn deciding_shot(view: &View, index: usize) -> Option<String> {
    let (side, shot) = view.battle.log().nth(index)?;
    let name = view.name(side);
    let you = view.you() == Some(side);
    let at = shot.at;
    Some(match shot.outcome {
        Outcome::Miss if view.winner() == Some(side) => {
            say!("review-deciding-useful-miss", name, you, at)
        }
        Outcome::Miss => say!("review-deciding-miss", name, you, at),
        Outcome::Sonar { .. } => say!("review-deciding-sonar", name, you, at),
        _ if !shot.sunk().is_empty() => say!("review-deciding-sinking", name, you, at),
        Outcome::Untold | Outcome::Totals(_) => say!("review-deciding-shot", name, you, at),
        _ => say!("review-deciding-hit", name, you, at),
    })
}

/// [`Side::One`]'s chance before and after a shot.
fn swing(view: &View, win_chances: &[f64], index: usize) -> String {
    say!(
        "review-swing",
        name = view.name(Side::One),
        you = view.you() == Some(Side::One),
        before = percent(win_chances[index]),
        after = percent(win_chances[index + 1])
    )
}
