//! Estimates a position by importance sampling, where counting is too slow or layouts have weights.
//!
//! A sample lays one ship at a time, wrecks and ships on hits first. Its weight is the inverse of
//! the chance of its choices, so that the mean weight estimates the number of layouts.

use super::{Cost, Tally, Weights};
use crate::ai::bitboard::{Bitboard, Place};
use crate::ai::position::Position;
use crate::game::Rng;
use rand::RngExt;
use rand::seq::SliceRandom;

/// How much likelier a place is to be tried for each hit that it explains. Any value gives the
/// right mean; one near the truth gives the least noise.
const HIT_APPEAL: f64 = 8.0;

/// A place that a ship may take.
#[derive(Clone, Copy)]
struct Candidate {
    place: Place,
    /// The place's factor in a layout's weight, given the settled wrecks.
    weight: f64,
    /// A further factor on how often the place is tried.
    appeal: f64,
    group: usize,
}

struct Sampler<'a> {
    position: &'a Position,
    /// The weights, if ships that touch change a layout's weight.
    contacts: Option<Weights<'a>>,
    wrecks: Vec<Vec<Candidate>>,
    hits: Vec<Vec<Candidate>>,
    /// Each group's places for a ship on no hit. They are shuffled, so that any stretch is a fair
    /// sample.
    free: Vec<Vec<Candidate>>,
    /// How many of a free ship's places one sample looks at.
    stretch: usize,
    blocked: Bitboard,
    left: Vec<u8>,
    laid: Vec<Place>,
    /// The running total of the chances of the choices on offer.
    offered: Vec<(f64, Candidate)>,
    spent: Cost,
}

/// Samples layouts until the budget is spent. The tally's total estimates the summed weight of the
/// layouts that fit.
pub fn sample(position: &Position, weights: Option<Weights>, budget: Cost, rng: &mut Rng) -> Tally {
    let mut sampler = Sampler::new(position, weights, rng);
    let mut tally = Tally::new(position.size);
    let mut samples = 0.0;
    while sampler.spent < budget {
        samples += 1.0;
        if let Some(weight) = sampler.draw(rng) {
            tally.add(&sampler.laid, weight);
            sampler.spent += position.size.width() as Cost * sampler.laid.len() as Cost;
        } else if tally.total == 0.0 {
            // On a crowded board a short stretch seldom holds a free place.
            sampler.stretch += 1;
        }
    }
    let scale = weights.map_or(1.0, |weights| weights.of_ships(&position.settled, &[]))
        / f64::max(samples, 1.0);
    tally.total *= scale;
    tally.squares *= scale * scale;
    for cover in tally.cover.values_mut().iter_mut() {
        *cover *= scale;
    }
    tally
}

impl<'a> Sampler<'a> {
    fn new(position: &'a Position, weights: Option<Weights<'a>>, rng: &mut Rng) -> Self {
        let choice = |group: usize, place: Place| {
            let weight =
                weights.map_or(1.0, |weights| weights.of_ships(&[place], &position.settled));
            Candidate {
                place,
                weight,
                appeal: 1.0,
                group,
            }
        };
        let mut free: Vec<Vec<Candidate>> = Vec::new();
        for (index, group) in position.groups.iter().enumerate() {
            let unhit = group
                .places
                .iter()
                .filter(|&&place| !position.struck.meets(place) || !position.wrecks.is_empty());
            free.push(unhit.map(|&place| choice(index, place)).collect());
            free[index].shuffle(rng);
        }
        // A ship with little room elsewhere is the likelier to be the one that was hit.
        let room: Vec<f64> = free
            .iter()
            .map(|choices| 1.0 + choices.iter().map(|choice| choice.weight).sum::<f64>())
            .collect();
        let on_hit = |&(group, place): &(usize, Place)| {
            let appeal = (0..position.struck.count_on(place))
                .fold(1.0 / room[group], |appeal, _| appeal * HIT_APPEAL);
            Candidate {
                appeal,
                ..choice(group, place)
            }
        };
        let ships: usize = position
            .groups
            .iter()
            .map(|group| usize::from(group.count))
            .sum();
        Self {
            position,
            contacts: weights.filter(|weights| weights.minds_contact()),
            wrecks: position
                .wrecks
                .iter()
                .map(|places| places.iter().map(|&place| choice(0, place)).collect())
                .collect(),
            hits: position
                .hits
                .iter()
                .map(|hit| hit.places.iter().map(on_hit).collect())
                .collect(),
            free,
            stretch: (3 * ships).max(10),
            blocked: position.blocked,
            left: Vec::new(),
            laid: Vec::new(),
            offered: Vec::new(),
            spent: 0,
        }
    }

    /// Lays one layout and gives its weight, or `None` at a dead end.
    fn draw(&mut self, rng: &mut Rng) -> Option<f64> {
        let position = self.position;
        self.blocked = position.blocked;
        self.laid.clear();
        self.left.clear();
        self.left
            .extend(position.groups.iter().map(|group| group.count));
        self.spent += 20;
        let mut weight = 1.0;
        for wreck in 0..self.wrecks.len() {
            for index in 0..self.wrecks[wreck].len() {
                self.offer(self.wrecks[wreck][index], 1.0);
            }
            weight *= self.take(rng)?.0;
        }
        for hit in 0..self.hits.len() {
            if self.blocked.has(position.hits[hit].at) {
                continue;
            }
            for index in 0..self.hits[hit].len() {
                let choice = self.hits[hit][index];
                self.offer(choice, self.left[choice.group].into());
            }
            let (factor, group) = self.take(rng)?;
            self.left[group] -= 1;
            weight *= factor;
        }
        for group in 0..self.free.len() {
            for _ in 0..self.left[group] {
                let places = self.free[group].len();
                let first = rng.random_range(0..places.max(1) as u32) as usize;
                let stretch = self.stretch.min(places);
                for index in first..first + stretch {
                    // A comparison is cheaper than a remainder, and this is the hottest loop.
                    let wrapped = if index < places {
                        index
                    } else {
                        index - places
                    };
                    self.offer(self.free[group][wrapped], 1.0);
                }
                weight *= self.take(rng)?.0 * places as f64 / stretch as f64;
            }
        }
        Some(weight)
    }

    #[inline(always)]
    fn offer(&mut self, choice: Candidate, ships: f64) {
        self.spent += 5;
        if ships > 0.0 && !self.blocked.meets(choice.place) {
            let mut contacts = 1.0;
            if let Some(weights) = self.contacts {
                contacts = weights.of_contacts(choice.place.span, &self.laid);
                self.spent += 4 * self.laid.len() as Cost;
            }
            let before = self.offered.last().map_or(0.0, |&(total, _)| total);
            self.offered.push((
                before + ships * choice.weight * contacts * choice.appeal,
                choice,
            ));
        }
    }

    /// Lays one of the choices on offer, and gives the factor on the sample's weight and its group.
    #[inline(always)]
    fn take(&mut self, rng: &mut Rng) -> Option<(f64, usize)> {
        let total = self.offered.last()?.0;
        let mark = total * f64::from(rng.random::<f32>());
        let passed = self
            .offered
            .iter()
            .filter(|&&(running, _)| running <= mark)
            .count();
        let choice = self.offered[passed.min(self.offered.len() - 1)].1;
        self.offered.clear();
        self.position.lay(&mut self.blocked, choice.place);
        self.laid.push(choice.place);
        self.spent += 30;
        Some((total / choice.appeal, choice.group))
    }
}
