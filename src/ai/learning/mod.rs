//! What the admiral learns of an opponent from finished games.
//!
//! A *theory* is one habit of each kind: where ships go, how they are spaced, and how often a
//! fleet is used again. After each game every theory is reweighted by the chance that it gave the
//! revealed fleet, so a habit is trusted only as far as it has predicted.

mod habits;
mod hiding;

use crate::game::Span;
pub use habits::Prior;

use super::bitboard::Place;
use super::odds::{Cost, Effort, Odds, Weights, sample};
use super::position::Position;
use crate::game::{Chart, Fleet, Grid, Rng, Rules, seeded_rng};
use crate::model::{Belief, Habit, Leaning};
use habits::{PastGames, REGIONS, REUSES, Region, SPACINGS, Spacing};

/// The chance that the opponent starts afresh between two games. It keeps every theory within
/// reach, so a false habit fed to the admiral is soon dropped.
const FRESH_START: f64 = 0.04;
/// The most leanings in a belief. A leaning needs `MIN_TRUST` to be one of them.
const MAX_LEANINGS: usize = 3;
const MIN_TRUST: f64 = 0.04;
const MEASURING: Cost = 300_000;
/// When a whole history is read at once, the habits that follow past games are judged on this many.
const GAMES_FOLLOWED: usize = 6;

/// What the admiral saw of one game.
pub struct ObservedGame<'a> {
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

/// The theories that differ only in how often a fleet is used again, taken together.
struct Placing {
    region: usize,
    spacing: usize,
    trust: f64,
}

/// A leaning, and what turns its weights into chances relative to a neutral layout's.
struct Measured {
    leaning: Leaning,
    scale: f64,
}

pub struct Learner {
    prior: Prior,
    memory: PastGames,
    /// For recent games, when the opponent's search reached each cell.
    searches: Vec<Grid<f64>>,
    exposure: hiding::Exposure,
    theories: Vec<Theory>,
    /// The leanings, indexed by region and then by spacing. They are measured when first needed.
    leanings: Vec<Vec<Measured>>,
    empty: Position,
    /// How many layouts the rules have, once measured.
    layouts: f64,
}

impl Learner {
    /// How many of the latest games are read. Older ones change too little to be worth it.
    pub const GAMES_READ: usize = 40;

    pub fn new(rules: &Rules, prior: Prior) -> Self {
        let theories = all_theories(rules, prior);
        let empty = Position::new(&Chart::new(rules));
        Self {
            prior,
            memory: PastGames::new(rules),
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

    pub fn learn(&mut self, lesson: &ObservedGame) {
        self.take_in(lesson);
        self.measure_again();
    }

    /// Learns from `lessons`, which are in the order played. Measuring the habits that follow past
    /// games is most of the work, so that is done only for the latest.
    pub fn learn_all(&mut self, lessons: &[ObservedGame]) {
        let (older, latest) = lessons.split_at(lessons.len().saturating_sub(GAMES_FOLLOWED));
        for lesson in older {
            self.take_in(lesson);
        }
        for lesson in latest {
            self.learn(lesson);
        }
    }

    fn take_in(&mut self, lesson: &ObservedGame) {
        if !lesson.their_shots.shots().is_empty() {
            keep_recent(&mut self.searches, hiding::search_order(lesson.their_shots));
            self.exposure.add(lesson.their_shots);
        }
        let Some(fleet) = lesson.fleet else { return };
        self.reweigh(fleet);
        keep_recent(&mut self.memory.fleets, fleet.clone());
        self.memory.own_search = Some(hiding::search_order(lesson.own_shots));
    }

    /// What to expect of the next fleet.
    pub fn belief(&mut self) -> Belief {
        if self.prior == Prior::Neutral && self.memory.fleets.is_empty() {
            return Belief::default();
        }
        self.measure_all_once();
        let mut placings = self.trust_by_placing();
        // The first placing leans nowhere.
        let mut neutral = placings.remove(0).trust;
        placings.sort_by(|one, other| other.trust.total_cmp(&one.trust));
        let trusted = placings
            .iter()
            .filter(|placing| placing.trust >= MIN_TRUST)
            .count();
        let (kept, dropped) = placings.split_at_mut(trusted.min(MAX_LEANINGS));
        // The trust of a dropped placing goes to a kept one with the same habit of spacing, or else
        // to no habit.
        for placing in dropped {
            match kept.iter_mut().find(|heir| heir.spacing == placing.spacing) {
                Some(heir) if placing.spacing != 0 => heir.trust += placing.trust,
                _ => neutral += placing.trust,
            }
        }
        let weighted = |placing: &Placing| {
            let measured = &self.leanings[placing.region][placing.spacing];
            (placing.trust * measured.scale, measured.leaning.clone())
        };
        Belief {
            neutral,
            leanings: kept.iter().map(weighted).collect(),
            fleets: self.fleets_to_expect_again(),
        }
    }

    /// The trust that a fleet will be placed afresh in each way.
    fn trust_by_placing(&self) -> Vec<Placing> {
        let same_placing = |one: &Theory, other: &Theory| {
            one.region == other.region && one.spacing == other.spacing
        };
        let fresh_trust = |theory: &Theory| theory.trust * REUSES[theory.reuse].fresh(&self.memory);
        let placing = |alike: &[Theory]| Placing {
            region: alike[0].region,
            spacing: alike[0].spacing,
            trust: alike.iter().map(fresh_trust).sum(),
        };
        self.theories.chunk_by(same_placing).map(placing).collect()
    }

    fn fleets_to_expect_again(&self) -> Vec<(f64, Fleet)> {
        const MIN_CHANCE: f64 = 0.002;
        let mut fleets: Vec<(f64, Fleet)> = Vec::new();
        for (index, reuse) in REUSES.iter().enumerate() {
            let trust = self.trust_in(|theory| theory.reuse == index);
            for (chance, fleet) in reuse.repeats(&self.memory) {
                let weight = trust * chance * self.layouts;
                match fleets.iter_mut().find(|(_, known)| known == fleet) {
                    Some((known_weight, _)) => *known_weight += weight,
                    None => fleets.push((weight, fleet.clone())),
                }
            }
        }
        fleets.retain(|(weight, _)| *weight > MIN_CHANCE * self.layouts);
        fleets
    }

    pub fn hide(&self, rng: &mut Rng) -> Fleet {
        hiding::hide(self.rules(), &self.searches, &self.exposure, rng)
    }

    /// The habits that the games have shown.
    pub fn noticed(&self) -> Vec<Habit> {
        let spacing = self.likeliest(SPACINGS.map(|row| row.habit), |theory| theory.spacing);
        let region = self.likeliest(REGIONS.map(|row| row.habit), |theory| theory.region);
        let reuse = self.likeliest(REUSES.map(|row| row.habit), |theory| theory.reuse);
        [spacing, region, reuse, hiding::noticed(&self.searches)]
            .into_iter()
            .flatten()
            .collect()
    }

    /// The most trusted habit of one kind, once it is likely that there is one worth naming.
    fn likeliest<const N: usize>(
        &self,
        habits: [Option<Habit>; N],
        row: fn(&Theory) -> usize,
    ) -> Option<Habit> {
        const CONVINCED: f64 = 0.75;
        let trust = |habit: &usize| self.trust_in(|theory| row(theory) == *habit);
        let named = (0..N).filter(|&habit| habits[habit].is_some());
        let best = named.max_by(|one, other| trust(one).total_cmp(&trust(other)))?;
        let trust_in_any = self.trust_in(|theory| habits[row(theory)].is_some());
        if trust_in_any > CONVINCED {
            habits[best]
        } else {
            None
        }
    }

    fn trust_in(&self, holds: impl Fn(&Theory) -> bool) -> f64 {
        self.theories
            .iter()
            .filter(|theory| holds(theory))
            .map(|theory| theory.trust)
            .sum()
    }

    fn reweigh(&mut self, fleet: &Fleet) {
        self.measure_all_once();
        // Habits are about straight ships, so a fleet with a shape in it shows none.
        let spans: Option<Vec<Span>> = fleet.footprints().iter().map(|it| it.span()).collect();
        let places: Vec<Place> = spans.into_iter().flatten().map(Place::new).collect();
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

    /// Works out each region's leanings if that is still to do.
    fn measure_all_once(&mut self) {
        if !self.leanings.is_empty() {
            return;
        }
        let rng = &mut seeded_rng(0, 0);
        self.layouts = if self.rules().has_shapes() {
            let odds = Odds::of_chart(&Chart::new(self.rules()), Effort::QUICK, rng);
            odds.map_or(0.0, |odds| odds.layouts)
        } else {
            sample(&self.empty, None, 10 * MEASURING, rng).total
        };
        self.leanings = possible_regions(self.rules())
            .iter()
            .map(|region| self.measure(region, rng))
            .collect();
        // The first leaning is the neutral one, whose scale needs no estimate.
        self.leanings[0][0].scale = 1.0;
    }

    /// Measures again the regions that follow past games, which are the only ones that change.
    fn measure_again(&mut self) {
        if self.memory.fleets.is_empty() {
            return;
        }
        let rng = &mut seeded_rng(0, 0);
        for (index, region) in possible_regions(self.rules()).iter().enumerate() {
            if region.follows_games {
                self.leanings[index] = self.measure(region, rng);
            }
        }
    }

    /// The region's leaning under each spacing.
    fn measure(&self, region: &Region, rng: &mut Rng) -> Vec<Measured> {
        let base = region.leaning(&self.memory);
        let measured = |spacing: &Spacing| {
            let leaning = Leaning {
                side: spacing.side,
                corner: spacing.corner,
                ..base.clone()
            };
            let total = sample(&self.empty, Some(Weights(&leaning)), MEASURING, rng).total;
            let scale = self.layouts / total;
            // On a board too crowded to sample, nothing can be said for the theory.
            let scale = if scale.is_normal() { scale } else { 0.0 };
            Measured { leaning, scale }
        };
        possible_spacings(self.rules())
            .iter()
            .map(measured)
            .collect()
    }
}

fn keep_recent<T>(recent: &mut Vec<T>, newest: T) {
    recent.drain(..recent.len().saturating_sub(Learner::GAMES_READ - 1));
    recent.push(newest);
}

/// The regions that the rules allow. Leanings are for straight ships, so with shapes only whole
/// fleets are remembered.
fn possible_regions(rules: &Rules) -> &'static [Region] {
    if rules.has_shapes() {
        &REGIONS[..1]
    } else {
        &REGIONS
    }
}

/// The spacings that the rules allow. Where ships cannot touch, there is no habit of spacing to
/// learn.
fn possible_spacings(rules: &Rules) -> &'static [Spacing] {
    if rules.touching() && !rules.has_shapes() {
        &SPACINGS
    } else {
        &SPACINGS[..1]
    }
}

/// Every theory, each trusted as far as its prior. The priors sum to 1.
fn all_theories(rules: &Rules, prior: Prior) -> Vec<Theory> {
    let mut theories: Vec<Theory> = Vec::new();
    for (region, region_habit) in possible_regions(rules).iter().enumerate() {
        for (spacing, spacing_habit) in possible_spacings(rules).iter().enumerate() {
            for (reuse, reuse_habit) in REUSES.iter().enumerate() {
                let prior = region_habit.prior(prior) * spacing_habit.prior * reuse_habit.prior;
                theories.push(Theory {
                    region,
                    spacing,
                    reuse,
                    prior,
                    trust: 0.0,
                });
            }
        }
    }
    let total: f64 = theories.iter().map(|theory| theory.prior).sum();
    for theory in &mut theories {
        theory.prior /= total;
        theory.trust = theory.prior;
    }
    theories
}
