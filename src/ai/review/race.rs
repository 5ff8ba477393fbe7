//! The chance of winning, from the two charts alone, if both sides play well from there.

use crate::ai::outlook::Outlook;
use crate::game::{Battle, BySide, Chart, Side, Turn};
use std::f64::consts::SQRT_2;

/// Doubt that is left even when both sides' misses seem settled, in turns squared.
const MIN_VARIANCE: f64 = 0.05;

/// What the race needs of one side's chart.
#[derive(Clone, Copy)]
struct Progress {
    outlook: Outlook,
    /// The other side's ships.
    afloat: usize,
}

impl Progress {
    fn of(chart: &Chart) -> Self {
        Self {
            outlook: Outlook::of(chart),
            afloat: chart.afloat().count(),
        }
    }
}

/// [`Side::One`]'s chance before any shot, and then after each.
pub fn win_chances(battle: &Battle) -> Vec<f64> {
    let rules = battle.rules();
    let mut progress = BySide::from_fn(|_| Progress::of(&Chart::new(rules)));
    let mut chances: Vec<f64> = Vec::new();
    for volley in battle.volleys() {
        for shot in volley.shots.clone() {
            let in_hand = volley.shots.end - shot;
            chances.push(win_chance(battle, &progress, volley.side, in_hand));
            progress[volley.side] = Progress::of(&battle.chart(volley.side).after(shot + 1));
        }
    }
    chances.push(match battle.turn() {
        Some(side) => win_chance(battle, &progress, side, battle.shots_allowed()),
        None => f64::from(battle.winner() == Some(Side::One)),
    });
    chances
}

/// `mover` has `in_hand` shots to fire before the other side's turn.
fn win_chance(battle: &Battle, progress: &BySide<Progress>, mover: Side, in_hand: usize) -> f64 {
    let turn = battle.rules().turn();
    // A salvo shrinks as its ships sink, to about one shot when a close game ends.
    let shots_a_turn = |side: Side| match turn {
        Turn::Salvo => match battle.rules().salvo() {
            Some(shots) => shots as f64,
            None => (progress[side.other()].afloat + 1) as f64 / 2.0,
        },
        _ => 1.0,
    };
    // Where a hit shoots again, only the misses and the last shot end a turn.
    let shots_left = |side: Side| match turn {
        Turn::Again => progress[side].outlook.misses + 1.0,
        _ => progress[side].outlook.shots_left(),
    };
    let variance = |side: Side| progress[side].outlook.variance / shots_a_turn(side).powi(2);
    let waiter = mover.other();
    let mover_turns = (shots_left(mover) - in_hand as f64) / shots_a_turn(mover);
    let waiter_turns = shots_left(waiter) / shots_a_turn(waiter);
    // The mover must need a whole turn less, so the line falls at half of one.
    let lead = waiter_turns - mover_turns - 0.5;
    let spread = libm::sqrt(variance(mover) + variance(waiter) + MIN_VARIANCE);
    let chance = 0.5 + 0.5 * libm::erf(lead / spread / SQRT_2);
    match mover {
        Side::One => chance,
        Side::Two => 1.0 - chance,
    }
}

/// The index of the shot that did most for the winner's chance.
pub fn turning_point(win_chances: &[f64], winner: Side) -> Option<usize> {
    let gain = |shot: usize| match winner {
        Side::One => win_chances[shot + 1] - win_chances[shot],
        Side::Two => win_chances[shot] - win_chances[shot + 1],
    };
    let shots = 0..win_chances.len().checked_sub(1)?;
    shots
        .filter(|&shot| gain(shot) > 0.0)
        .max_by(|&one, &other| gain(one).total_cmp(&gain(other)))
}
