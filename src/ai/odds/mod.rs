//! Each cell's chance of holding a ship, over all the layouts that fit a position.

mod lines;
mod rough;
mod sample;
mod walk;
mod weights;

pub use lines::Lines;
pub use sample::sample;
pub use walk::{Halt, each_layout};
pub use weights::Weights;

use super::bitboard::Place;
use super::position::{Position, add_on};
use crate::game::{Coord, Grid, Rng, Rules, Size};
use walk::Walk;

/// An amount of computing. One unit is roughly a nanosecond on a current processor.
pub type Cost = u64;

/// This budget is enough to count every position of a five-ship fleet on 10x10.
pub const THOROUGH: Cost = 200_000_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    pub cells: Grid<f64>,
    /// How many layouts fit, every ship distinct: an estimate if sampled, and a bound if rough.
    pub layouts: f64,
    pub method: Method,
    /// How many independent layouts the odds are as good as: infinite if counted, and none if rough.
    pub samples: f64,
}

/// How some odds were worked out. The most trustworthy method is first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Method {
    Counted,
    Sampled,
    Rough,
}

/// What may be spent on counting, and on sampling if counting would take more.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    pub counting: Cost,
    pub sampling: Cost,
}

impl Effort {
    /// The effort for one of thousands of moves.
    pub const QUICK: Self = Self {
        counting: 4_000_000,
        sampling: 1_000_000,
    };
    /// The effort for a position that a person has asked about.
    pub const CAREFUL: Self = Self {
        counting: THOROUGH,
        sampling: 30_000_000,
    };

    pub fn shared_by(self, parts: usize) -> Self {
        Self {
            counting: self.counting / parts as Cost,
            sampling: self.sampling / parts as Cost,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no layout of the fleet fits these shots")]
pub struct NoLayout;

/// The weight of the layouts seen, in all and by the cells that they cover.
pub struct Tally {
    pub total: f64,
    /// The sum of the squares of the weights.
    squares: f64,
    pub cover: Grid<f64>,
}

impl Tally {
    pub fn new(size: Size) -> Self {
        Self {
            total: 0.0,
            squares: 0.0,
            cover: Grid::from_fn(size, |_| 0.0),
        }
    }

    #[inline]
    pub fn add(&mut self, ships: &[Place], weight: f64) {
        self.total += weight;
        self.squares += weight * weight;
        for &place in ships {
            add_on(&mut self.cover, place, weight);
        }
    }

    /// The odds from a tally of every layout, or `None` if there was no layout.
    pub fn exact_odds(self, position: &Position) -> Option<Odds> {
        let odds = self.estimated_odds(position)?;
        Some(Odds {
            method: Method::Counted,
            samples: f64::INFINITY,
            ..odds
        })
    }

    /// The odds from a tally of samples, with the settled wrecks added. `None` if no layout was
    /// seen.
    pub fn estimated_odds(mut self, position: &Position) -> Option<Odds> {
        for &place in &position.settled {
            add_on(&mut self.cover, place, self.total);
        }
        let mut odds = self.odds(Method::Sampled)?;
        odds.layouts *= position.namings;
        Some(odds)
    }

    /// The odds from a tally whose layouts hold every ship, or `None` if it is empty.
    pub fn odds(self, method: Method) -> Option<Odds> {
        let chance = |at: Coord| (self.cover[at] / self.total).clamp(0.0, 1.0);
        (self.total > 0.0).then(|| Odds {
            cells: Grid::from_fn(self.cover.size(), chance),
            layouts: self.total,
            method,
            samples: match method {
                Method::Counted => f64::INFINITY,
                // Kish's effective sample size, which is small where a few weights are most of the total.
                _ => self.total / (self.squares / self.total),
            },
        })
    }
}

impl Odds {
    pub fn of(position: &Position, effort: Effort, rng: &mut Rng) -> Result<Self, NoLayout> {
        if let Ok(tally) = count(position, effort.counting) {
            return tally.exact_odds(position).ok_or(NoLayout);
        }
        if let Some(odds) = sample(position, None, effort.sampling, rng).estimated_odds(position) {
            return Ok(odds);
        }
        // So few layouts fit that no sample met one: perhaps a search can reach them all.
        let mut tally = Tally::new(position.size);
        let searched = each_layout(position, effort.sampling, |ships, ways| {
            tally.add(ships, ways);
            Ok(())
        });
        match searched {
            Ok(()) => tally.exact_odds(position).ok_or(NoLayout),
            Err(Halt) if position.has_dead_end() => Err(NoLayout),
            Err(Halt) => Ok(rough::odds(position)),
        }
    }

    pub fn is_exact(&self) -> bool {
        self.method == Method::Counted
    }
}

/// Whether [`Effort::CAREFUL`] counts the positions of these rules, and quickly.
pub fn is_always_counted(rules: &Rules) -> bool {
    let is_small = rules.ships().len() <= Lines::MAX_SHIPS && rules.size().area() <= 100;
    is_small && rules.touching() && Position::suits(rules) && rules.weapons().is_empty()
}

/// Whether it is proved that no layout fits the position.
pub fn has_no_layout(position: &Position) -> bool {
    position.has_dead_end() || each_layout(position, THOROUGH, |_, _| Err(Halt)).is_ok()
}

/// Lays out the wrecks and the ships that explain the hits in every way, and counts the rest.
fn count(position: &Position, budget: Cost) -> Result<Tally, Halt> {
    let by_lines = |walk: &Walk| {
        position.touching && (1..=Lines::MAX_SHIPS).contains(&walk.unplaced().count())
    };
    // A first pass adds up the cost, so that little is wasted on a count that cannot finish.
    Walk::new(position, budget).explain(&mut |walk, blocked, _| {
        let cost = if by_lines(walk) {
            Lines::cost(blocked, walk.unplaced().count())
        } else {
            walk.listing_cost(blocked)
        };
        walk.spend(cost)
    })?;

    let mut tally = Tally::new(position.size);
    let mut lines = Lines::new(position.size);
    Walk::new(position, budget).explain(&mut |walk, blocked, ways| {
        if by_lines(walk) {
            let layouts = lines.count(blocked, walk.unplaced(), ways, &mut tally.cover);
            tally.add(walk.laid(), layouts);
            return Ok(());
        }
        walk.list(blocked, ways, &mut |ships, ways| {
            tally.add(ships, ways);
            Ok(())
        })
    })?;
    lines.finish(&mut tally.cover);
    Ok(tally)
}

#[cfg(test)]
pub mod tests;
