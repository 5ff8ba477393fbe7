//! How many shots each result saved or cost, against what its shooter could expect.

use crate::ai::admiral::{expectation, fits};
use crate::ai::deduction::{Clues, sampled_fleets};
use crate::ai::odds::Effort;
use crate::ai::outlook::Outlook;
use crate::ai::position::Position;
use crate::game::{Board, Chart, Coord, Fleet, Outcome, Rng, Shot, by_line, seeded_rng};
use crate::model::Belief;

/// The luck of all the shots on a chart, with every layout equally likely.
pub fn luck_of_chart(chart: &Chart) -> f64 {
    let belief = Belief::default();
    let luck = |index: usize| luck_at(chart, index, &belief);
    (0..chart.shots().len()).map(luck).sum()
}

/// The luck of one shot: the mean shots left over all the results that it could have had, less
/// those left after its real result. However the cell was chosen, this averages zero where `belief`
/// is true. Under totals a salvo's luck is all in its last shot.
pub fn luck_at(chart: &Chart, index: usize, belief: &Belief) -> f64 {
    let line = by_line(&chart.shots()[..=index]).last().unwrap_or_default();
    let before = chart.after(index + 1 - line.len());
    // No shooter uses this stream. Otherwise the error in the odds would follow the shooter's
    // choice of cell.
    let rng = &mut seeded_rng(before.shots().len() as u64, u64::MAX);
    let results = match line {
        [.., last] if last.outcome == Outcome::Untold => return 0.0,
        [shot] if shot.is_fired() && Position::suits(chart.rules()) => {
            possible_results(&before, shot.at, belief, rng)
        }
        _ => sampled_results(&before, line, belief, rng),
    };
    let shots_left = |chart: &Chart| Outlook::of(chart).shots_left();
    let actual = chart.after(index + 1);
    let left = shots_left(&actual);
    let others = results.iter().filter(|(_, chart)| *chart != actual);
    others
        .map(|(chance, chart)| chance * (shots_left(chart) - left))
        .sum()
}

fn after(chart: &Chart, at: Coord, outcome: Outcome) -> Option<Chart> {
    let mut next = chart.clone();
    next.record(Shot { at, outcome }).ok()?;
    Some(next)
}

/// Each chart that a shot at `at` could lead to, with its chance.
fn possible_results(chart: &Chart, at: Coord, belief: &Belief, rng: &mut Rng) -> Vec<(f64, Chart)> {
    /// Each kind of hit gets one part in this many of the effort, as telling a hit from a sinking
    /// matters less than telling a hit from a miss.
    const SINKINGS_SHARE: usize = 5;
    let Ok(expected) = expectation(chart, belief, Effort::QUICK, rng) else {
        return Vec::new();
    };
    let hit_chance = expected.cells[at];
    let hits: Vec<Chart> = chart
        .possible_results(at)
        .into_iter()
        .filter(|outcome| *outcome != Outcome::Miss)
        .filter_map(|outcome| after(chart, at, outcome))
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
    results.extend(after(chart, at, Outcome::Miss).map(|miss| (1.0 - hit_chance, miss)));
    results.retain(|(chance, _)| *chance > 0.0);
    results
}

/// The results that a line's move could have had, from making it against fleets that fit the chart.
fn sampled_results(
    chart: &Chart,
    line: &[Shot],
    belief: &Belief,
    rng: &mut Rng,
) -> Vec<(f64, Chart)> {
    /// A salvo gets few fleets, because nearly each gives other totals and each result has to be
    /// judged.
    const FLEETS_FOR_A_SALVO: usize = 16;
    const FLEETS_FOR_A_SHOT: usize = 48;
    let count = match line.len() {
        1 => FLEETS_FOR_A_SHOT,
        _ => FLEETS_FOR_A_SALVO,
    };
    let clues = Clues::new(chart);
    let fresh = sampled_fleets(
        &clues,
        chart.rules(),
        count,
        Effort::QUICK.sampling / 2,
        rng,
    );
    let mut fleets: Vec<(f64, &Fleet)> = Vec::new();
    if belief.has_memory()
        && let Ok(expected) = expectation(chart, belief, Effort::QUICK, rng)
    {
        let remembered = belief.fleets.iter().filter(|(_, fleet)| fits(fleet, chart));
        fleets.extend(remembered.map(|(weight, fleet)| (weight / expected.weight, fleet)));
    }
    let fresh_share = 1.0 - fleets.iter().map(|(chance, _)| chance).sum::<f64>();
    fleets.extend(
        fresh
            .iter()
            .map(|it| (fresh_share / fresh.len() as f64, it)),
    );

    let mut results: Vec<(f64, Chart)> = Vec::new();
    for (chance, fleet) in fleets {
        let mut board = Board::behind(chart, fleet);
        if board.retake(line).is_err() {
            continue;
        }
        let newest = board.chart().shots().last();
        match results
            .iter_mut()
            .find(|(_, it)| it.shots().last() == newest)
        {
            Some((known, _)) => *known += chance,
            None => results.push((chance, board.chart().clone())),
        }
    }
    results
}
