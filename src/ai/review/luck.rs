//! How many shots each result saved or cost, against what its shooter could expect.

use crate::ai::admiral::expectation;
use crate::ai::odds::Effort;
use crate::ai::outlook::Outlook;
use crate::game::{Chart, Coord, Finding, Told, seeded_rng};
use crate::model::Belief;

/// The luck of all the shots on a chart, with every layout equally likely.
pub fn luck_of_chart(chart: &Chart) -> f64 {
    let belief = Belief::default();
    let luck = |(index, shot): (usize, &Finding)| luck_of_shot(&chart.after(index), shot, &belief);
    chart.findings().iter().enumerate().map(luck).sum()
}

/// The shots left over all the results that the shot could have had, less those left after the one
/// that it had. However the cell was chosen, this averages zero where `belief` is true.
pub fn luck_of_shot(before: &Chart, shot: &Finding, belief: &Belief) -> f64 {
    let results = possible_results(before, shot.at, belief);
    let shots_left = |chart: &Chart| Outlook::of(chart).shots_left();
    let Some(actual) = after(before, shot.at, shot.told.clone()) else {
        return 0.0;
    };
    let left = shots_left(&actual);
    let others = results.iter().filter(|(_, chart)| *chart != actual);
    others
        .map(|(chance, chart)| chance * (shots_left(chart) - left))
        .sum()
}

fn after(chart: &Chart, at: Coord, told: Told) -> Option<Chart> {
    let mut next = chart.clone();
    next.record(Finding { at, told }).ok()?;
    Some(next)
}

/// Each chart that a shot at `at` could lead to, with its chance.
fn possible_results(chart: &Chart, at: Coord, belief: &Belief) -> Vec<(f64, Chart)> {
    /// Telling a hit from a sinking matters less than telling a hit from a miss.
    const SINKINGS_SHARE: usize = 5;
    // A stream that no shooter has, or the error in the odds would follow its choice of cell.
    let rng = &mut seeded_rng(chart.findings().len() as u64, u64::MAX);
    let Ok(expected) = expectation(chart, belief, Effort::QUICK, rng) else {
        return Vec::new();
    };
    let hit_chance = expected.cells[at];
    let hits: Vec<Chart> = chart
        .possible_results(at)
        .into_iter()
        .filter(|told| *told != Told::Miss)
        .filter_map(|told| after(chart, at, told))
        .collect();
    let weigh = |hit: &Chart| {
        let effort = Effort::QUICK.shared_by(SINKINGS_SHARE);
        expectation(hit, belief, effort, rng).map_or(0.0, |expected| expected.weight)
    };
    let weights: Vec<f64> = match hits.len() {
        1 => vec![1.0],
        _ => hits.iter().map(weigh).collect(),
    };
    let total: f64 = weights.iter().sum();
    let chances = weights.iter().map(|weight| hit_chance * weight / total);
    let mut results: Vec<(f64, Chart)> = chances.zip(hits).collect();
    results.extend(after(chart, at, Told::Miss).map(|miss| (1.0 - hit_chance, miss)));
    results.retain(|(chance, _)| *chance > 0.0);
    results
}
