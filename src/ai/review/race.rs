//! The chance of winning, from the two charts alone, if both sides play well from there.

use crate::ai::Proceed;
use crate::ai::outlook::Outlook;
use crate::game::{Battle, BySide, Chart, Side, Stock, Turn};
use std::f64::consts::SQRT_2;

/// Doubt that is left even when both sides' misses seem settled, in turns squared.
const MIN_VARIANCE: f64 = 0.05;
/// The least variance where salvos shrink, as it then matters which ship sinks first.
const MIN_SHRINKING_VARIANCE: f64 = 0.5;

/// The turns that a weapon in hand is taken to save, as the admiral's do under `arsenal`.
const TURNS_A_WEAPON: f64 = 2.0;

/// What the race needs of one side.
#[derive(Clone, Copy)]
struct Progress {
    outlook: Outlook,
    /// The other side's ships.
    afloat: usize,
    weapons: usize,
}

/// [`Side::One`]'s chance before any shot, and then after each. `None` if it was stopped.
pub fn win_chances(battle: &Battle, proceed: Proceed) -> Option<Vec<f64>> {
    if battle.is_solo() {
        return Some(vec![1.0; battle.shot_count() + 1]);
    }
    let mut charts = BySide::from_fn(|_| Chart::new(battle.rules()));
    let mut outlooks = BySide::from_fn(|side| Outlook::of(&charts[side]));
    let mut chances: Vec<f64> = Vec::new();
    for volley in battle.volleys() {
        if !proceed() {
            return None;
        }
        let side = volley.side;
        for shot in volley.shots.clone() {
            // What is still to come of a weapon's shots is not known beforehand.
            let in_hand = volley
                .weapon
                .as_ref()
                .map_or(volley.shots.end - shot, |_| 1);
            let progress = progress(battle, &charts, &outlooks);
            chances.push(win_chance(battle, &progress, side, in_hand));
            charts[side] = battle.chart(side).after(shot + 1);
            outlooks[side] = Outlook::of(&charts[side]);
        }
    }
    let progress = progress(battle, &charts, &outlooks);
    chances.push(match battle.turn() {
        Some(side) => win_chance(battle, &progress, side, battle.shots_allowed()),
        None => f64::from(battle.winner() == Some(Side::One)),
    });
    Some(chances)
}

fn progress(
    battle: &Battle,
    charts: &BySide<Chart>,
    outlooks: &BySide<Outlook>,
) -> BySide<Progress> {
    BySide::from_fn(|side| {
        let stocks = battle.allowance_from(side, charts).stocks;
        Progress {
            outlook: outlooks[side],
            afloat: charts[side].afloat().count(),
            weapons: stocks.iter().map(Stock::left).sum(),
        }
    })
}

/// `mover` has `in_hand` shots to fire before the other side's turn.
fn win_chance(battle: &Battle, progress: &BySide<Progress>, mover: Side, in_hand: usize) -> f64 {
    let turn = battle.rules().turn();
    let waiter = mover.other();
    // Where a salvo has a shot for each ship afloat, each side's progress slows the other. By
    // Lanchester's square law, a shot then counts once for each enemy ship afloat when it is fired.
    let shrinks = turn == Turn::Salvo && battle.rules().salvo().is_none();
    let weight_now = |side: Side| {
        if shrinks {
            progress[side].afloat as f64
        } else {
            1.0
        }
    };
    let weight_of_a_turn = battle
        .rules()
        .salvo()
        .map_or(weight_now(mover) * weight_now(waiter), |shots| shots as f64);
    let weight_left = |side: Side| {
        let Progress {
            outlook, weapons, ..
        } = progress[side];
        // Most misses come in the hunt for the last ship, while the hits are spread over all of them.
        let misses = outlook.misses - (TURNS_A_WEAPON * weapons as f64).min(outlook.misses / 2.0);
        match turn {
            // Where a hit shoots again, only the misses and the last shot end a turn.
            Turn::Again => misses + 1.0,
            _ => misses + outlook.hits_left * (weight_now(side) + 1.0) / 2.0,
        }
    };
    let gap = weight_left(waiter) - weight_left(mover) + in_hand as f64 * weight_now(mover);
    // The mover must need a whole turn less, so the line falls at half of one.
    let lead = gap / weight_of_a_turn - 0.5;
    let variance = progress[mover].outlook.variance + progress[waiter].outlook.variance;
    let min_variance = if shrinks {
        MIN_SHRINKING_VARIANCE
    } else {
        MIN_VARIANCE
    };
    let spread = libm::sqrt(variance / weight_of_a_turn.powi(2) + min_variance);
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
