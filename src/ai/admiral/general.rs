//! The admiral on a chart that needs the general engine.

use super::expectation::Expectation;
use super::scores::{Scoring, finishing_first, vary};
use super::{Plan, hitting_set, totals};
use crate::ai::bitboard::Place;
use crate::ai::deduction::{Candidate, Clues, Guess};
use crate::ai::hunters::build_volley;
use crate::ai::odds::{Effort, NoLayout, Odds, Weights};
use crate::ai::weapons::Prospects;
use crate::game::{Allowance, Chart, Coord, Grid, Move, Reporting, Rng};
use crate::model::Belief;

/// Below this many ships hit and not sunk, the admiral is hunting.
const FINISHING_FROM: f64 = 0.5;
/// The factor on the chance of each place that an earlier shot of the same salvo covers.
const COVERED_SHARE: f64 = 0.15;

pub struct Study {
    clues: Clues,
    guess: Guess,
    /// The odds with every layout equally likely.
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
        let odds = clues.odds(effort, rng)?;
        Ok(Self::with_odds(chart, clues, odds, belief, effort, rng))
    }

    /// Builds a study from `odds`, which must be those of `clues` with every layout equally likely.
    pub fn with_odds(
        chart: &Chart,
        clues: Clues,
        odds: Odds,
        belief: &Belief,
        effort: Effort,
        rng: &mut Rng,
    ) -> Self {
        let guess = Guess::of(&clues);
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
        Self {
            expected: Expectation::mixing(&parts, belief, chart),
            clues,
            guess,
            odds,
        }
    }

    pub fn choose(&self, chart: &Chart, allowance: &Allowance, rng: &mut Rng) -> Move {
        let prospects = Prospects::new(chart, &self.expected.cells, &self.clues, &self.guess);
        if let Some(used) = prospects.worth_using(allowance) {
            return Move::Use(used);
        }
        let (cells, _) = self.aim(chart, allowance.shots, Some(rng));
        Move::Fire(cells)
    }

    /// Chooses a turn's cells. Each shot of a salvo makes the places that it covers less worth
    /// covering again.
    pub fn aim(
        &self,
        chart: &Chart,
        shots: usize,
        mut rng: Option<&mut Rng>,
    ) -> (Vec<Coord>, Plan) {
        let clues = &self.clues;
        let chances = &self.expected.cells;
        if chart.rules().reporting() == Reporting::Totals {
            let mut variation = Grid::from_fn(clues.size, |_| 1.0);
            if let Some(rng) = rng {
                vary(&mut variation, chart, rng);
            }
            let cells = totals::aim(chart, clues, &self.guess, chances, &variation, shots);
            return (cells, Plan::Totals);
        }
        let first_density = self.guess.density(clues, |_| 1.0);
        let mut guess = self.guess.clone();
        let mut last: Option<Coord> = None;
        let mut hitting_sets = hitting_set::smallest_of_clues(clues);
        if chart.shots().is_empty() {
            hitting_sets.clear();
        }
        let smallest = clues.smallest_unfound();
        let is_smallest = |it: &Candidate| f64::from(Some(it.kind) == smallest && it.hits == 0);
        let cells = build_volley(chart, shots, |open| {
            if let Some(at) = last.filter(|&at| chances[at] < 0.5) {
                guess = guess.doubting(clues, at, COVERED_SHARE);
            }
            let density = guess.density(clues, |_| 1.0);
            let chance = |at: Coord| chances[at] * density[at] / first_density[at].max(1e-12);
            let scoring = Scoring {
                is_hunting: guess.unfinished(clues) < FINISHING_FROM,
                smallest: guess.density(clues, is_smallest),
                hitting_sets: &hitting_sets,
            };
            let mut scores = scoring.scores(&Grid::from_fn(clues.size, chance));
            if let Some(rng) = &mut rng {
                vary(&mut scores, chart, rng);
            }
            last = open
                .iter()
                .copied()
                .max_by(|&one, &other| scores[one].total_cmp(&scores[other]));
            // Advice has no `rng` and skips this step, because stored games were graded without it.
            if rng.is_some() && shots == 1 {
                last = last.map(|chosen| finishing_first(chosen, open, chart, chances));
            }
            last
        });
        (cells, Plan::Hunt)
    }
}
