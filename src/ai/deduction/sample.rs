//! Draws layouts that fit the clues, by importance sampling.
//!
//! A sample's weight is the inverse of the chance of its choices, so that the mean weight estimates
//! the number of layouts.

use super::partial::Partial;
use super::{Clues, Guess};
use crate::ai::bitboard::Bitboard;
use crate::ai::odds::Cost;
use crate::game::{Fleet, Footprint, Rng, Rules};
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

/// The cost of looking at a place. `STEP` is the cost of laying a ship.
const LOOK: Cost = 6;
const STEP: Cost = 80;
/// The share of a demand's tries that goes to all its suppliers alike, in case the guess is wrong.
const EVEN_SHARE: f64 = 0.02;

struct Sampler<'a> {
    clues: &'a Clues,
    guess: &'a Guess,
    layout: Partial<'a>,
    blocked: Bitboard,
    /// Each kind's unfound places, shuffled, so that any stretch is a fair sample.
    unfound: Vec<Vec<usize>>,
    /// How many of a kind's unfound places one sample looks at.
    stretch: usize,
    offered: Vec<usize>,
    spent: Cost,
}

/// Visits each layout drawn, with its weight. Gives the number of draws, dead ends included.
pub fn each_sample(
    clues: &Clues,
    guess: &Guess,
    budget: Cost,
    rng: &mut Rng,
    mut visit: impl FnMut(&Partial, f64),
) -> usize {
    let mut sampler = Sampler::new(clues, guess, rng);
    let mut draws = 0;
    let mut has_found_one = false;
    while sampler.spent < budget {
        draws += 1;
        if let Some(weight) = sampler.draw(rng) {
            visit(&sampler.layout, weight);
            has_found_one = true;
        } else if !has_found_one {
            // On a crowded board a short stretch seldom holds a free place.
            sampler.stretch += 1;
        }
    }
    draws
}

/// Draws `count` fleets, each about equally likely. Returns none if no sample fits.
pub fn sampled_fleets(
    clues: &Clues,
    rules: &Rules,
    count: usize,
    budget: Cost,
    rng: &mut Rng,
) -> Vec<Fleet> {
    let mut samples: Vec<(f64, Vec<usize>)> = Vec::new();
    let mut total = 0.0;
    each_sample(clues, &Guess::of(clues), budget, rng, |layout, weight| {
        total += weight;
        samples.push((total, layout.laid.clone()));
    });
    // Evenly spaced picks from a random start have less noise than independent ones.
    let start: f64 = rng.random();
    let pick = |index: usize| {
        let mark = (index as f64 + start) / count as f64 * total;
        let (_, laid) = samples.get(samples.partition_point(|(sum, _)| *sum < mark))?;
        fleet_of(clues, rules, laid.clone())
    };
    (0..count).filter_map(pick).collect()
}

fn fleet_of(clues: &Clues, rules: &Rules, mut laid: Vec<usize>) -> Option<Fleet> {
    let mut places: Vec<Footprint> = Vec::new();
    for ship in rules.ships() {
        let name_of = |candidate: usize| clues.kinds[clues.candidates[candidate].kind].ship.name();
        let index = laid.iter().position(|&it| name_of(it) == ship.name())?;
        places.push(clues.candidates[laid.swap_remove(index)].footprint);
    }
    Some(Fleet::from_legal(rules, places))
}

impl<'a> Sampler<'a> {
    fn new(clues: &'a Clues, guess: &'a Guess, rng: &mut Rng) -> Self {
        let mut unfound: Vec<Vec<usize>> = Vec::new();
        for kind in &clues.kinds {
            let mut places = kind.unfound.clone();
            places.shuffle(rng);
            unfound.push(places);
        }
        let ships: usize = clues.kinds.iter().map(|it| usize::from(it.count)).sum();
        Self {
            clues,
            guess,
            layout: Partial::new(clues),
            blocked: Bitboard::EMPTY,
            unfound,
            stretch: (3 * ships).max(10),
            offered: Vec::new(),
            spent: 0,
        }
    }

    /// Lays one layout and gives its weight, or `None` at a dead end.
    fn draw(&mut self, rng: &mut Rng) -> Option<f64> {
        while self.layout.lift() {}
        self.layout.earliest.fill(0);
        self.blocked = Bitboard::EMPTY;
        self.spent += STEP + self.clues.demands.len() as Cost;
        let mut weight = 1.0;
        let mut first = 0;
        while let Some(demand) = self.layout.unmet(first) {
            weight *= self.supply(demand, rng)?;
            first = demand;
        }
        for kind in 0..self.unfound.len() {
            while self.layout.left[kind] > 0 {
                weight *= self.lay_unfound(kind, rng)?;
            }
        }
        Some(weight)
    }

    /// Lays a supplier, the likelier ones more often. Gives the factor on the weight.
    fn supply(&mut self, demand: usize, rng: &mut Rng) -> Option<f64> {
        let suppliers = &self.clues.demands[demand].suppliers;
        self.offered.clear();
        let allowed = |&&it: &&usize| self.layout.allows(it, &self.blocked);
        self.offered.extend(suppliers.iter().filter(allowed));
        self.spent += STEP + LOOK * suppliers.len() as Cost;

        let chances = &self.guess.chances;
        let guessed: f64 = self.offered.iter().map(|&it| chances[it]).sum();
        let floor = (EVEN_SHARE * guessed / self.offered.len() as f64).max(1e-100);
        let appeal = |candidate: usize| chances[candidate] + floor;
        let total = guessed + floor * self.offered.len() as f64;
        let mut mark = total * rng.random::<f64>();
        let passes_mark = |&&candidate: &&usize| {
            mark -= appeal(candidate);
            mark < 0.0
        };
        let chosen = self.offered.iter().find(passes_mark);
        let chosen = *chosen.or(self.offered.last())?;
        self.layout.earliest[demand] = chosen;
        Some(self.layout.lay(chosen, &mut self.blocked) * total / appeal(chosen))
    }

    fn lay_unfound(&mut self, kind: usize, rng: &mut Rng) -> Option<f64> {
        let places = &self.unfound[kind];
        let stretch = self.stretch.min(places.len());
        let (before, after) =
            places.split_at(rng.random_range(0..places.len().max(1) as u32) as usize);
        self.offered.clear();
        let allowed = |&&it: &&usize| self.layout.allows(it, &self.blocked);
        let looked_at = after.iter().chain(before).take(stretch);
        self.offered.extend(looked_at.filter(allowed));
        self.spent += STEP + LOOK * stretch as Cost;

        self.layout
            .lay(*self.offered.choose(rng)?, &mut self.blocked);
        Some((self.offered.len() * places.len()) as f64 / stretch as f64)
    }
}
