//! The admiral on a chart that needs the general engine.

use super::expectation::Expectation;
use super::{HUNT_SMALLEST, OPENING_SHOTS, OPENING_SPREAD, Plan};
use crate::ai::bitboard::Place;
use crate::ai::deduction::{Clues, Guess};
use crate::ai::hunters::build_volley;
use crate::ai::odds::{Effort, NoLayout, Odds, Weights};
use crate::game::{Chart, Coord, Grid, Rng};
use crate::model::Belief;
use rand::RngExt;

/// Below this many ships hit and not sunk, the admiral is hunting.
const FINISHING_FROM: f64 = 0.5;
/// How likely the places through a salvo's earlier shot stay, when its next is chosen.
const COVERED_SHARE: f64 = 0.15;
/// The bonus of the checkerboard's colour that has the fewer open cells.
const PARITY_BONUS: f64 = 0.2;

pub struct Study {
    clues: Clues,
    guess: Guess,
    /// With every layout equally likely.
    pub odds: Odds,
    pub expected: Expectation,
}

impl Study {
    pub fn of(
        chart: &Chart,
        belief: &Belief,
        effort: Effort,
        rng: &mut Rng,
    ) -> Result<Self, NoLayout> {
        let clues = Clues::new(chart);
        let guess = Guess::of(&clues);
        let odds = clues.odds(effort, rng)?;
        let mut parts = vec![(belief.neutral, odds.clone())];
        if !belief.leanings.is_empty() {
            let weigh = |ships: &[Place]| -> f64 {
                let leanings = belief.leanings.iter();
                let weights =
                    leanings.map(|(weight, it)| weight * Weights(it).of_ships(ships, &[]));
                weights.sum()
            };
            let leaning = clues.sampled_odds(&guess, effort, weigh, rng);
            parts.extend(leaning.map(|odds| (1.0, odds)));
        }
        Ok(Self {
            expected: Expectation::mixing(&parts, belief, chart),
            clues,
            guess,
            odds,
        })
    }

    /// Each shot of a salvo makes the places that it covers less worth covering again.
    pub fn aim(
        &self,
        chart: &Chart,
        shots: usize,
        mut rng: Option<&mut Rng>,
    ) -> (Vec<Coord>, Plan) {
        let clues = &self.clues;
        let chances = &self.expected.cells;
        let first_density = self.guess.density(clues, |_| 1.0);
        let mut guess = self.guess.clone();
        let mut last: Option<Coord> = None;
        let is_opening = chart.findings().len() < OPENING_SHOTS && chart.hits() == 0;
        let spread = if is_opening { OPENING_SPREAD } else { 1e-9 };
        let cells = build_volley(chart, shots, |open| {
            if let Some(at) = last.filter(|&at| chances[at] < 0.5) {
                guess = guess.doubting(clues, at, COVERED_SHARE);
            }
            let density = guess.density(clues, |_| 1.0);
            let chance = |at: Coord| chances[at] * density[at] / first_density[at].max(1e-12);
            let mut scores = scores(clues, &guess, Grid::from_fn(clues.size, chance));
            if let Some(rng) = &mut rng {
                for score in scores.values_mut() {
                    *score *= 1.0 + spread * rng.random::<f64>();
                }
            }
            let open = open.iter().copied();
            last = open.max_by(|&one, &other| scores[one].total_cmp(&scores[other]));
            last
        });
        (cells, Plan::Hunt)
    }
}

/// While hunting, the smallest ship counts for more, and so does the colour that its places can be
/// covered from in the fewest shots.
fn scores(clues: &Clues, guess: &Guess, chances: Grid<f64>) -> Grid<f64> {
    if guess.unfinished(clues) >= FINISHING_FROM {
        return chances;
    }
    let smallest = clues.smallest_unfound();
    let small = guess.density(clues, |it| {
        f64::from(Some(it.kind) == smallest && it.hits == 0)
    });
    let colour = |at: Coord| (at.row() + at.column()) % 2;
    let mut useful = [0, 0];
    for at in clues.size.coords().filter(|&at| small[at] > 0.0) {
        useful[colour(at)] += 1;
    }
    Grid::from_fn(clues.size, |at| {
        let is_on_parity = useful[colour(at)] < useful[1 - colour(at)];
        (chances[at] + HUNT_SMALLEST * small[at]) * (1.0 + PARITY_BONUS * f64::from(is_on_parity))
    })
}
