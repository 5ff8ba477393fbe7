//! A salvo under totals: its shots are chosen for their hits, and for what its totals will tell.

use crate::ai::deduction::{Clues, Guess};
use crate::ai::hunters::build_volley;
use crate::ai::position::add_on;
use crate::game::{Chart, Coord, Grid};

/// What one nat of information is worth, in hits. Tuned under `pencil` on the arena's seed 1.
const HITS_A_NAT: f64 = 1.5;
/// Outcomes with this many hits or more on one ship, from one salvo, count as one outcome.
const MAX_HITS: usize = 3;

/// Chooses a salvo's cells. `variation` is a factor on each cell's score.
pub fn aim(
    chart: &Chart,
    clues: &Clues,
    guess: &Guess,
    chances: &Grid<f64>,
    variation: &Grid<f64>,
    shots: usize,
) -> Vec<Coord> {
    // For each candidate, the hits that the shots so far would make on it.
    let mut hits: Vec<usize> = vec![0; clues.candidates.len()];
    build_volley(chart, shots, |open| {
        let mut scores = chances.clone();
        for kind in 0..clues.kinds.len() {
            let outcomes = Outcomes::of(clues, guess, &hits, kind);
            for &at in open {
                scores[at] += HITS_A_NAT * outcomes.entropy_with(at);
            }
        }
        let least = open.iter().map(|&at| scores[at]).fold(f64::MAX, f64::min);
        let score = |at: &&Coord| (scores[**at] - least) * variation[**at];
        let best = *open
            .iter()
            .max_by(|one, other| score(one).total_cmp(&score(other)))?;
        for (hits, candidate) in hits.iter_mut().zip(&clues.candidates) {
            *hits = MAX_HITS.min(*hits + usize::from(candidate.footprint.contains(best)));
        }
        Some(best)
    })
}

/// The chance of each number of hits on one kind of ship. `on_cell` has the part of each chance in
/// which the ship also lies on a given cell.
struct Outcomes {
    chances: [f64; MAX_HITS + 1],
    on_cell: [Grid<f64>; MAX_HITS],
}

impl Outcomes {
    fn of(clues: &Clues, guess: &Guess, hits: &[usize], kind: usize) -> Self {
        let mut outcomes = Self {
            chances: [0.0; MAX_HITS + 1],
            on_cell: std::array::from_fn(|_| Grid::from_fn(clues.size, |_| 0.0)),
        };
        let ships = f64::from(clues.kinds[kind].count);
        let first = clues.candidates.partition_point(|it| it.kind < kind);
        for index in (first..hits.len()).take_while(|&it| clues.candidates[it].kind == kind) {
            let chance = guess.chances[index] / ships;
            outcomes.chances[hits[index]] += chance;
            if let Some(on_cell) = outcomes.on_cell.get_mut(hits[index]) {
                for &run in &clues.candidates[index].runs {
                    add_on(on_cell, run, chance);
                }
            }
        }
        outcomes
    }

    /// The entropy of the number of hits, with one more shot at `at`.
    fn entropy_with(&self, at: Coord) -> f64 {
        let mut chances = self.chances;
        for (hits, on_cell) in self.on_cell.iter().enumerate() {
            chances[hits] -= on_cell[at];
            chances[hits + 1] += on_cell[at];
        }
        let possible = chances.into_iter().filter(|&chance| chance > 1e-12);
        possible.map(|chance| -chance * libm::log(chance)).sum()
    }
}
