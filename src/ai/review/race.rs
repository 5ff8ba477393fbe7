//! The chance of winning, from the two charts alone, if both sides play well from there.

use crate::ai::Proceed;
use crate::ai::outlook::Outlook;
use crate::game::{Battle, BattleKind, BySide, Chart, Side, Stock, Turn};
use std::f64::consts::SQRT_2;

/// Doubt that is left even when both sides' misses seem settled, in turns squared.
const MIN_VARIANCE: f64 = 0.05;
/// The least variance where salvos shrink, as it then matters which ship sinks first.
const MIN_SHRINKING_VARIANCE: f64 = 0.5;

/// Where salvos shrink, a lead feeds itself, so only this share of the doubt in the shots counts.
/// It was fitted to 2,000 games of `salvo` between two admirals.
const SHRINKING_VARIANCE_SHARE: f64 = 0.5;
/// Where salvos shrink, a hit still to be made costs this much of a shot more for each further enemy
/// ship afloat, as those ships keep firing. It was fitted to 2,000 games of `salvo` between two admirals.
const HIT_COST_A_SHIP: f64 = 0.2;

/// The turns that a weapon in hand is taken to save, as the admiral's do under `arsenal`.
const TURNS_A_WEAPON: f64 = 2.0;

/// What the race needs of one side.
#[derive(Clone, Copy)]
struct Progress {
    outlook: Outlook,
    /// How many of the other side's ships are afloat.
    afloat: usize,
    weapons: usize,
}

/// [`Side::One`]'s chance of winning before any shot, and then after each. `None` if `proceed`
/// stopped the work.
pub fn win_chances(battle: &Battle, proceed: Proceed) -> Option<Vec<f64>> {
    match battle.kind() {
        BattleKind::Hunt => Some(vec![1.0; battle.shot_count() + 1]),
        BattleKind::TwoSided => chances_in_a_race(battle, proceed),
    }
}

fn chances_in_a_race(battle: &Battle, proceed: Proceed) -> Option<Vec<f64>> {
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

/// [`Side::One`]'s chance of winning, when `mover` has `in_hand` shots to fire before the other
/// side's turn.
fn win_chance(battle: &Battle, progress: &BySide<Progress>, mover: Side, in_hand: usize) -> f64 {
    let turn = battle.rules().turn();
    let waiter = mover.other();
    // Where a salvo has a shot for each ship afloat, each side's progress slows the other.
    let shrinks = turn == Turn::Salvo && battle.rules().salvo().is_none();
    let shots_a_turn = if shrinks {
        progress[waiter].afloat as f64
    } else {
        battle.rules().salvo().unwrap_or(1) as f64
    };
    let shots_left = |side: Side| {
        let Progress {
            outlook,
            afloat,
            weapons,
        } = progress[side];
        let misses = outlook.misses - (TURNS_A_WEAPON * weapons as f64).min(outlook.misses / 2.0);
        match turn {
            // Where a hit shoots again, only the misses and the last shot end a turn.
            Turn::Again => misses + 1.0,
            _ if shrinks => {
                misses + outlook.hits_left * (1.0 + HIT_COST_A_SHIP * (afloat as f64 - 1.0))
            }
            _ => misses + outlook.hits_left,
        }
    };
    let gap = shots_left(waiter) - shots_left(mover) + in_hand as f64;
    // The mover must need a whole turn less, so the line falls at half of one.
    let lead = gap / shots_a_turn - 0.5;
    let variance = progress[mover].outlook.variance + progress[waiter].outlook.variance;
    let variance_in_turns = variance / shots_a_turn.powi(2);
    let spread = libm::sqrt(if shrinks {
        SHRINKING_VARIANCE_SHARE * variance_in_turns + MIN_SHRINKING_VARIANCE
    } else {
        variance_in_turns + MIN_VARIANCE
    });
    let chance = 0.5 + 0.5 * libm::erf(lead / spread / SQRT_2);
    match mover {
        Side::One => chance,
        Side::Two => 1.0 - chance,
    }
}
