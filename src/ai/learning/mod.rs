//! What the admiral learns of an opponent from finished games.
//!
//! A *theory* is one habit of each kind: where ships go, how they are spaced, and how often a
//! fleet is used again. After each game every theory is reweighted by the chance that it gave the
//! revealed fleet, so a habit is trusted only as far as it has predicted.

mod habits;
mod hiding;

pub use habits::Prior;

use super::bitboard::Place;
use super::odds::{Weights, Work, sample};
use super::position::Position;
use crate::game::{Chart, Fleet, Grid, Rng, Rules, seeded_rng};
use crate::model::{Belief, Leaning};
use habits::{Memory, REGIONS, REUSES, SPACINGS};

/// The chance that the opponent starts afresh between two games. It keeps every theory within
/// reach, so a false habit fed to the admiral is soon dropped.
const FRESH_START: f64 = 0.04;
/// The leanings that go into a belief, and the least trust that earns one a place.
const MAX_LEANINGS: usize = 3;
const MIN_TRUST: f64 = 0.04;
const MEASURING: Work = 300_000;

/// What the admiral saw of one game.
pub struct Lesson<'a> {
    /// The opponent's fleet, if it was shown.
    pub fleet: Option<&'a Fleet>,
    pub own_shots: &'a Chart,
    pub their_shots: &'a Chart,
}

struct Theory {
    region: usize,
    spacing: usize,
    reuse: usize,
    prior: f64,
    trust: f64,
}

/// A leaning, and what turns its weights into chances relative to a neutral layout's.
struct Measured {
    leaning: Leaning,
    scale: f64,
}

pub struct Learner {
    prior: Prior,
    memory: Memory,
    /// For recent games, when the opponent's search reached each cell.
    searches: Vec<Grid<f64>>,
    exposure: hiding::Exposure,
    theories: Vec<Theory>,
    /// By region, then spacing; measured when first needed.
    leanings: Vec<Vec<Measured>>,
    empty: Position,
    /// How many layouts the rules have, once measured.
    layouts: f64,
}

impl Learner {
    /// Older games than this change too little to be worth reading.
    pub const GAMES_READ: usize = 40;

    pub fn new(rules: &Rules, prior: Prior) -> Self {
        let spacings = if rules.touching() { SPACINGS.len() } else { 1 };
        let mut theories: Vec<Theory> = Vec::new();
        for (region, spacing) in (0..REGIONS.len())
            .flat_map(|region| (0..spacings).map(move |spacing| (region, spacing)))
        {
            theories.extend((0..REUSES.len()).map(|reuse| {
                let prior =
                    REGIONS[region].prior(prior) * SPACINGS[spacing].prior * REUSES[reuse].prior;
                Theory {
                    region,
                    spacing,
                    reuse,
                    prior,
                    trust: 0.0,
                }
            }));
        }
        let total: f64 = theories.iter().map(|theory| theory.prior).sum();
        for theory in &mut theories {
            (theory.prior, theory.trust) = (theory.prior / total, theory.prior / total);
        }
        let empty = Position::new(&Chart::new(rules));
        Self {
            prior,
            memory: Memory::new(rules),
            searches: Vec::new(),
            exposure: hiding::Exposure::default(),
            theories,
            leanings: Vec::new(),
            empty,
            layouts: 0.0,
        }
    }

    pub fn rules(&self) -> &Rules {
        &self.memory.rules
    }

    pub fn learn(&mut self, lesson: &Lesson) {
        if !lesson.their_shots.shots().is_empty() {
            keep_recent(&mut self.searches, hiding::search_order(lesson.their_shots));
            self.exposure.add(lesson.their_shots);
        }
        let Some(fleet) = lesson.fleet else { return };
        self.reweigh(fleet);
        keep_recent(&mut self.memory.fleets, fleet.clone());
        self.memory.own_search = Some(hiding::search_order(lesson.own_shots));
        self.measure(true);
    }

    /// What to expect of the next fleet.
    pub fn belief(&mut self) -> Belief {
        if self.prior == Prior::Neutral && self.memory.fleets.is_empty() {
            return Belief::default();
        }
        self.measure(false);
        let mut fleets: Vec<(f64, Fleet)> = Vec::new();
        let mut trusted: Vec<((usize, usize), f64)> = Vec::new();
        for alike in self
            .theories
            .chunk_by(|one, other| (one.region, one.spacing) == (other.region, other.spacing))
        {
            let fresh = alike
                .iter()
                .map(|theory| theory.trust * REUSES[theory.reuse].fresh(&self.memory))
                .sum();
            trusted.push(((alike[0].region, alike[0].spacing), fresh));
        }
        for (index, reuse) in REUSES.iter().enumerate() {
            let trust = self.trust_in(|theory| theory.reuse == index);
            for (chance, fleet) in reuse.repeats(&self.memory) {
                match fleets.iter_mut().find(|(_, known)| known == fleet) {
                    Some((weight, _)) => *weight += trust * chance * self.layouts,
                    None => fleets.push((trust * chance * self.layouts, fleet.clone())),
                }
            }
        }
        fleets.retain(|(weight, _)| *weight > 0.002 * self.layouts);

        // The first theory leans nowhere; those left out are counted with it.
        let mut neutral = trusted.remove(0).1;
        trusted.sort_by(|one, other| other.1.total_cmp(&one.1));
        let kept = trusted
            .iter()
            .take(MAX_LEANINGS)
            .filter(|(_, trust)| *trust >= MIN_TRUST)
            .count();
        let (kept, dropped) = trusted.split_at_mut(kept);
        for &mut ((_, spacing), trust) in dropped {
            let heir = kept
                .iter_mut()
                .find(|((_, kept), _)| spacing != 0 && *kept == spacing);
            *heir.map_or(&mut neutral, |(_, trust)| trust) += trust;
        }
        let weighed = |&((region, spacing), trust): &((usize, usize), f64)| {
            let measured = &self.leanings[region][spacing];
            (trust * measured.scale, measured.leaning.clone())
        };
        Belief {
            neutral,
            leanings: kept.iter().map(weighed).collect(),
            fleets,
        }
    }

    pub fn hide(&self, rng: &mut Rng) -> Fleet {
        hiding::hide(self.rules(), &self.searches, &self.exposure, rng)
    }

    /// The habits that the games have shown, in words.
    pub fn noticed(&self) -> Vec<&'static str> {
        let spacing = self.likeliest(SPACINGS.map(|habit| habit.words), |theory| theory.spacing);
        let region = self.likeliest(REGIONS.map(|habit| habit.words), |theory| theory.region);
        let reuse = self.likeliest(REUSES.map(|habit| habit.words), |theory| theory.reuse);
        [spacing, region, reuse, hiding::noticed(&self.searches)]
            .into_iter()
            .flatten()
            .collect()
    }

    /// The most trusted habit of one kind, once it is likely that there is one worth naming.
    fn likeliest<const N: usize>(
        &self,
        words: [Option<&'static str>; N],
        row: fn(&Theory) -> usize,
    ) -> Option<&'static str> {
        const CONVINCED: f64 = 0.75;
        let trust = |habit: &usize| self.trust_in(|theory| row(theory) == *habit);
        let named = (0..N).filter(|&habit| words[habit].is_some());
        let best = named.max_by(|one, other| trust(one).total_cmp(&trust(other)))?;
        words[best].filter(|_| self.trust_in(|theory| words[row(theory)].is_some()) > CONVINCED)
    }

    fn trust_in(&self, holds: impl Fn(&Theory) -> bool) -> f64 {
        self.theories
            .iter()
            .filter(|theory| holds(theory))
            .map(|theory| theory.trust)
            .sum()
    }

    fn reweigh(&mut self, fleet: &Fleet) {
        self.measure(false);
        let places: Vec<Place> = fleet.spans().iter().copied().map(Place::new).collect();
        for theory in &mut self.theories {
            let Measured { leaning, scale } = &self.leanings[theory.region][theory.spacing];
            let reuse = &REUSES[theory.reuse];
            let repeated: f64 = reuse
                .repeats(&self.memory)
                .filter(|(_, known)| *known == fleet)
                .map(|(chance, _)| chance)
                .sum();
            theory.trust *=
                reuse.fresh(&self.memory) * scale * Weights(leaning).of_ships(&places, &[])
                    + repeated * self.layouts;
        }
        let total = self.trust_in(|_| true);
        for theory in &mut self.theories {
            let earned = if total.is_normal() {
                theory.trust / total
            } else {
                theory.prior
            };
            theory.trust = (1.0 - FRESH_START) * earned + FRESH_START * theory.prior;
        }
    }

    /// Works out each region's leanings if that is still to do, and again those of the regions that
    /// follow the games if `memory_changed`.
    fn measure(&mut self, memory_changed: bool) {
        let rng = &mut seeded_rng(0, 0);
        if self.leanings.is_empty() {
            self.layouts = sample(&self.empty, None, 10 * MEASURING, rng).total;
        }
        let spacings = self.theories.last().map_or(0, |theory| theory.spacing + 1);
        for (index, region) in REGIONS.iter().enumerate() {
            if index < self.leanings.len() && !(memory_changed && region.follows_games) {
                continue;
            }
            let base = region.leaning(&self.memory);
            let measured = SPACINGS[..spacings].iter().map(|spacing| {
                let leaning = Leaning {
                    side: spacing.side,
                    corner: spacing.corner,
                    ..base.clone()
                };
                let scale = self.layouts
                    / sample(&self.empty, Some(Weights(&leaning)), MEASURING, rng).total;
                // On a board too crowded to sample, nothing can be said for the theory.
                Measured {
                    leaning,
                    scale: if scale.is_normal() { scale } else { 0.0 },
                }
            });
            let measured: Vec<Measured> = measured.collect();
            self.leanings
                .splice(index..(index + 1).min(self.leanings.len()), [measured]);
        }
        self.leanings[0][0].scale = 1.0;
    }
}

fn keep_recent<T>(recent: &mut Vec<T>, newest: T) {
    recent.drain(..recent.len().saturating_sub(Learner::GAMES_READ - 1));
    recent.push(newest);
}
