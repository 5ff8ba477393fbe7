//! A quick guess at where each ship lies, with no layout built.
//!
//! Each ship chooses a place regardless of the others. Each demand's suppliers are then made more
//! or less attractive, round by round, until it gets about what it needs.

use super::{Candidate, Clues};
use crate::ai::odds::{Method, Odds};
use crate::ai::position::add_on;
use crate::game::{Coord, Grid};

const ROUNDS: usize = 20;
/// This cap keeps the product over a long ship's hits within range.
const MAX_APPEAL: f64 = 1e6;
/// Only a count may call a cell certain.
const MAX_CHANCE: f64 = 0.99;

#[derive(Clone)]
pub struct Guess {
    /// For each candidate, the chance that some ship lies there.
    pub chances: Vec<f64>,
}

impl Guess {
    pub fn of(clues: &Clues) -> Self {
        let candidates = &clues.candidates;
        let mut suppliers: Vec<usize> = Vec::new();
        let mut others: Vec<f64> = vec![0.0; clues.kinds.len()];
        for (index, candidate) in candidates.iter().enumerate() {
            if candidate.supplies.is_empty() {
                others[candidate.kind] += 1.0;
            } else {
                suppliers.push(index);
            }
        }
        let mut appeals: Vec<f64> = vec![1.0; clues.demands.len()];
        let mut weights: Vec<f64> = vec![1.0; candidates.len()];
        for _ in 0..ROUNDS {
            let mut totals = others.clone();
            for &index in &suppliers {
                weights[index] = weight(&candidates[index], &appeals);
                totals[candidates[index].kind] += weights[index];
            }
            let mut supplied: Vec<f64> = vec![0.0; appeals.len()];
            for &index in &suppliers {
                let kind = candidates[index].kind;
                let ships = f64::from(clues.kinds[kind].count) * weights[index] / totals[kind];
                for supply in &candidates[index].supplies {
                    supplied[supply.demand] += ships * f64::from(supply.amount);
                }
            }
            for ((appeal, demand), supplied) in appeals.iter_mut().zip(&clues.demands).zip(supplied)
            {
                // The step is small, because a long ship feels the change in every one of its hits.
                let step = libm::cbrt(f64::from(demand.needed) / supplied).clamp(0.6, 2.5);
                let least = if demand.allows_more {
                    1.0
                } else {
                    1.0 / MAX_APPEAL
                };
                *appeal = (*appeal * step).clamp(least, MAX_APPEAL);
            }
        }
        Self::from_weights(clues, weights)
    }

    fn from_weights(clues: &Clues, mut weights: Vec<f64>) -> Self {
        let mut totals: Vec<f64> = vec![f64::MIN_POSITIVE; clues.kinds.len()];
        for (candidate, weight) in clues.candidates.iter().zip(&weights) {
            totals[candidate.kind] += weight;
        }
        for (candidate, weight) in clues.candidates.iter().zip(&mut weights) {
            *weight *= f64::from(clues.kinds[candidate.kind].count) / totals[candidate.kind];
        }
        Self { chances: weights }
    }

    /// The guess if the places through `at` were only `share` times as likely.
    pub fn doubting(&self, clues: &Clues, at: Coord, share: f64) -> Self {
        let doubted = |(candidate, chance): (&Candidate, f64)| {
            if candidate.footprint.contains(at) {
                chance * share
            } else {
                chance
            }
        };
        Self::from_weights(clues, self.places(clues).map(doubted).collect())
    }

    pub fn places<'a>(&'a self, clues: &'a Clues) -> impl Iterator<Item = (&'a Candidate, f64)> {
        clues.candidates.iter().zip(self.chances.iter().copied())
    }

    /// For each cell, the ships that may be expected on it, each counted as `weigh` says.
    pub fn density(&self, clues: &Clues, weigh: impl Fn(&Candidate) -> f64) -> Grid<f64> {
        let mut density = Grid::from_fn(clues.size, |_| 0.0);
        for (candidate, chance) in self.places(clues) {
            let amount = chance * weigh(candidate);
            for &run in candidate.runs.iter().filter(|_| amount > 0.0) {
                add_on(&mut density, run, amount);
            }
        }
        density
    }

    /// How many ships of a kind no shot has met.
    pub fn unfound(&self, clues: &Clues, kind: usize) -> f64 {
        let places = clues.kinds[kind].unfound.iter();
        places.map(|&candidate| self.chances[candidate]).sum()
    }

    /// How many ships have been hit and still have a cell to fire at.
    pub fn unfinished(&self, clues: &Clues) -> f64 {
        let damaged = self.places(clues).filter(|(it, _)| it.is_unfinished());
        damaged.map(|(_, chance)| chance).sum()
    }

    pub(super) fn rough_odds(&self, clues: &Clues) -> Odds {
        let density = self.density(clues, |_| 1.0);
        let mut layouts = 1.0;
        for (index, kind) in clues.kinds.iter().enumerate() {
            let places = clues.candidates.iter().filter(|it| it.kind == index);
            layouts *= (places.count() as f64).powi(kind.count.into());
        }
        Odds {
            cells: Grid::from_fn(clues.size, |at| density[at].min(MAX_CHANCE)),
            layouts,
            method: Method::Rough,
            samples: 0.0,
        }
    }
}

impl Candidate {
    pub fn is_unfinished(&self) -> bool {
        (1..self.footprint.cell_count()).contains(&self.hits)
    }
}

fn weight(candidate: &Candidate, appeals: &[f64]) -> f64 {
    let supplies = candidate.supplies.iter();
    let units = supplies.flat_map(|it| std::iter::repeat_n(appeals[it.demand], it.amount.into()));
    units.product()
}
