//! The strongest shooter: the odds, bent towards a short hunt, and a search of the ending.

mod endgame;
mod expectation;
mod net;

use super::hunters::{density, volley};
use super::odds::{NoLayout, Odds, THOROUGH, Work};
use super::position::Position;
use crate::game::{Chart, Coord, Dice, Grid, Outcome, Shot, dice};
use crate::model::Belief;
use rand::RngExt;

pub fn tune(name: &str, default: f64) -> f64 {
    std::env::var(name).map_or(default, |value| value.parse().unwrap())
}

/// What one shot may spend on counting, and on sampling if counting would take more.
const COUNTING: Work = 4_000_000;
const SAMPLING: Work = 1_000_000;
/// Advice is asked for once, not thousands of times, so it can afford more samples.
const CAREFUL_SAMPLING: Work = 30_000_000;
/// For this many shots, cells within this share of the best score may be chosen instead.
const OPENING_SHOTS: usize = 3;
const OPENING_SPREAD: f64 = 0.1;

/// The neutral odds of a position, and what the admiral would fire at.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub odds: Odds,
    pub best: Vec<Coord>,
}

pub fn advise(chart: &Chart, shots: usize) -> Result<Advice, NoLayout> {
    let dice = &mut dice(0, 0);
    let odds = Odds::of(&Position::new(chart), THOROUGH, CAREFUL_SAMPLING, dice)?;
    let shots = if chart.all_sunk() { 0 } else { shots };
    let best = Turn {
        belief: &Belief::default(),
        known: Some(odds.clone()),
        varies: false,
        dice,
    }
    .aim(chart, shots);
    Ok(Advice { odds, best })
}

pub fn aim(chart: &Chart, shots: usize, belief: &Belief, dice: &mut Dice) -> Vec<Coord> {
    Turn {
        belief,
        known: None,
        varies: true,
        dice,
    }
    .aim(chart, shots)
}

struct Turn<'a> {
    belief: &'a Belief,
    /// The odds before the first shot, if they have been worked out already.
    known: Option<Odds>,
    /// Whether chance decides between cells that are nearly as good.
    varies: bool,
    dice: &'a mut Dice,
}

impl Turn<'_> {
    /// Each shot of a salvo is chosen as if those before it that are likely to miss had missed, so
    /// that the shots do not all look for the same ship in the same place.
    fn aim(mut self, chart: &Chart, shots: usize) -> Vec<Coord> {
        let mut supposed = chart.clone();
        volley(chart, shots, |open, _| {
            let (at, chance) = self.choose(&supposed, open, shots == 1)?;
            if shots > 1 && chance < tune("SUP", 0.5) {
                // Refused only where a miss is impossible, and then there is nothing to suppose.
                let _ = supposed.record(Shot {
                    at,
                    outcome: Outcome::Miss,
                });
            }
            Some(at)
        })
    }

    /// The best of the `open` cells, and its chance of a hit.
    fn choose(
        &mut self,
        chart: &Chart,
        open: &[Coord],
        plans_ending: bool,
    ) -> Option<(Coord, f64)> {
        let position = Position::new(chart);
        let odds = self
            .known
            .take()
            .map_or_else(|| Odds::of(&position, COUNTING, SAMPLING, self.dice), Ok);
        let Ok(odds) = odds else {
            let density = density(&position);
            return open
                .iter()
                .map(|&at| (at, 0.0))
                .max_by(|one, other| density[one.0].total_cmp(&density[other.0]));
        };
        let expected = expectation::expect(self.belief, chart, &position, &odds, self.dice);
        let net = net::smallest(&position);
        let mut scores = scores(&position, &expected.cells, &net);
        if self.varies {
            let spread = if chart.shots().len() < OPENING_SHOTS && position.hits.is_empty() {
                OPENING_SPREAD
            } else {
                1e-9
            };
            scores
                .values_mut()
                .iter_mut()
                .for_each(|score| *score *= 1.0 + spread * self.dice.random::<f64>());
        }
        let mut ranked = open.to_vec();
        ranked.sort_by(|&one, &other| scores[other].total_cmp(&scores[one]));
        let searches = plans_ending && !expected.suspects_reuse;
        let planned = searches
            .then(|| endgame::best(&position, self.belief, odds.layouts, &ranked, &net))
            .flatten();
        let at = planned.or(ranked.first().copied())?;
        if tune("DUMP", 0.0) > 0.0 {
            eprintln!(
                "{} {} {} {} {} {}",
                chart.shots().len(),
                chart.hits(),
                position.hits.len(),
                chart.afloat().count(),
                position.groups.last().unwrap().length,
                expected.cells[at]
            );
        }
        Some((at, expected.cells[at]))
    }
}

/// A game ends on the hunt for its smallest ship, so a cell is worth its chance of a hit now and
/// something more for what it does towards that hunt.
fn scores(position: &Position, chances: &Grid<f64>, net: &Grid<bool>) -> Grid<f64> {
    let smallest = position.groups.last().map_or(0, |group| group.length);
    let small = position
        .density(|group, _| f64::from(group.length == smallest) / group.places.len() as f64);
    let hunting = position.hits.is_empty();
    let bonus = if !hunting {
        if smallest == 2 {
            tune("TB", 0.2)
        } else {
            tune("TB3", 0.2)
        }
    } else if smallest == 2 {
        tune("B2", 0.25)
    } else {
        tune("B3", 0.3)
    };
    let alpha = if hunting { tune("AL", 2.0) } else { 0.0 };
    let (td, f, c) = (tune("TD", 0.0), tune("F", 0.0), tune("C", 0.0));
    let top = small.values().iter().copied().fold(1e-9, f64::max);
    let base = Grid::from_fn(position.size, |at| chances[at] + alpha * small[at]);
    let around = position.density(|group, place| {
        if group.length == smallest {
            place.span.cells().map(|at| base[at]).sum::<f64>()
                / smallest as f64
                / group.places.len() as f64
        } else {
            0.0
        }
    });
    let second = if c != 0.0 && hunting {
        position
            .groups
            .iter()
            .rev()
            .find(|g| g.length == tune("CL", 4.0) as usize && g.length > smallest)
            .map(|g| net::diagonals(position.size, &g.places, g.length))
    } else {
        None
    };
    Grid::from_fn(position.size, |at| {
        let extra = if !hunting {
            1.0 + td * small[at] / top
        } else if small[at] > 0.0 {
            (base[at] * small[at] / around[at]).powf(f)
        } else {
            1.0
        };
        base[at]
            * extra
            * if net[at] { 1.0 + bonus } else { 1.0 }
            * if second.as_ref().is_some_and(|s| s[at]) {
                1.0 + c
            } else {
                1.0
            }
    })
}
