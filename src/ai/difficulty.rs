//! How hard a fleet is to find, measured by hunting it.

use super::Shooter;
use super::cost::hunt_cost;
use crate::game::{Board, Fleet};

use rayon::prelude::*;
use std::ops::RangeInclusive;

/// The hunts of each kind, and the work that those of one kind may take.
const HUNTS: RangeInclusive<usize> = 4..=60;
const WORK: usize = 65_000_000;

/// How many more shots a hunter with no expectations needs for this fleet than for a random one.
/// It is zero where the difference is within two standard errors, and `None` where the hunts would
/// take too long.
pub fn harder_to_find_by(fleet: &Fleet) -> Option<f64> {
    let rules = fleet.rules();
    let affordable = WORK / hunt_cost(rules);
    if affordable < *HUNTS.start() {
        return None;
    }
    let hunts = affordable.min(*HUNTS.end()) as u64;
    let (this, this_variance) = mean_shots(hunts, |_| fleet.clone());
    let (random, random_variance) = mean_shots(hunts, |seed| Fleet::random(rules, seed));
    let extra = this - random;
    let is_clear = extra * extra > 4.0 * (this_variance + random_variance);
    Some(if is_clear { extra } else { 0.0 })
}

/// The mean, and its variance.
fn mean_shots(hunts: u64, fleet: impl Fn(u64) -> Fleet + Sync) -> (f64, f64) {
    let shots: Vec<f64> = (0..hunts)
        .into_par_iter()
        .map(|seed| shots_to_sink(&fleet(seed), seed) as f64)
        .collect();
    let count = hunts as f64;
    let mean = shots.iter().sum::<f64>() / count;
    let squares: f64 = shots.iter().map(|shots| (shots - mean).powi(2)).sum();
    (mean, squares / (count - 1.0) / count)
}

fn shots_to_sink(fleet: &Fleet, seed: u64) -> usize {
    let mut board = Board::with_fleet(fleet);
    while !board.all_sunk() && Shooter::Density.fire_at(&mut board, seed) {}
    board.chart().shots().len()
}
