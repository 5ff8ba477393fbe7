//! The odds as a belief about the opponent sees them.

use crate::ai::bitboard::Place;
use crate::ai::odds::{Cost, Odds, Tally, Weights, sample};
use crate::ai::position::Position;
use crate::game::{Board, Chart, Fleet, Grid, Rng, by_line};
use crate::model::Belief;

/// Above this chance of a fleet seen before, testing it beats planning without it.
const WORTH_TESTING: f64 = 0.1;

#[derive(Clone)]
pub struct Expectation {
    pub cells: Grid<f64>,
    /// The belief's weight on the layouts that fit. `remembered` is the part of it on remembered
    /// fleets.
    pub weight: f64,
    pub remembered: f64,
}

impl Expectation {
    pub fn suspects_reuse(&self) -> bool {
        self.remembered > WORTH_TESTING * self.weight
    }

    /// Mixes odds, each by its weight on a layout, with the remembered fleets that still fit.
    pub fn mixing(parts: &[(f64, Odds)], belief: &Belief, chart: &Chart) -> Self {
        let size = chart.rules().size();
        let mut mixture = Tally::new(size);
        for (weight, odds) in parts {
            let weight = weight * odds.layouts;
            mixture.total += weight;
            let sums = mixture.cover.values_mut().iter_mut();
            for (sum, chance) in sums.zip(odds.cells.values()) {
                *sum += weight * chance;
            }
        }
        let fresh = mixture.total;
        for (weight, fleet) in belief.fleets.iter().filter(|(_, fleet)| fits(fleet, chart)) {
            let runs = fleet.footprints().iter().flat_map(|place| place.runs());
            mixture.add(&runs.map(Place::new).collect::<Vec<Place>>(), *weight);
        }
        Self {
            cells: Grid::from_fn(size, |at| mixture.cover[at] / mixture.total),
            weight: mixture.total,
            remembered: mixture.total - fresh,
        }
    }
}

/// The odds under `belief`. Each part of the belief counts by the weight of its layouts that still
/// fit, so a wrong habit fades within the game. The likeliest leaning, which is the first, gets the
/// budget `sampling`, and each other gets a quarter of it.
pub fn expect(
    belief: &Belief,
    chart: &Chart,
    position: &Position,
    neutral: &Odds,
    sampling: Cost,
    rng: &mut Rng,
) -> Expectation {
    let mut parts = vec![(belief.neutral, neutral.clone())];
    for (rank, (weight, leaning)) in belief.leanings.iter().enumerate() {
        let budget = if rank == 0 { sampling } else { sampling / 4 };
        let tally = sample(position, Some(Weights(leaning)), budget, rng);
        parts.extend(tally.estimated_odds(position).map(|odds| (*weight, odds)));
    }
    Expectation::mixing(&parts, belief, chart)
}

/// Whether the fleet would have given every result on the chart.
pub fn fits(fleet: &Fleet, chart: &Chart) -> bool {
    let mut board = Board::with_fleet(fleet);
    by_line(chart.shots()).all(|line| board.retake(line).is_ok_and(|truth| truth == line))
}
