//! Each cell's chance of holding a ship, over all the layouts that fit a position.

mod lines;
mod sample;
mod walk;
mod weights;

pub use sample::sample;
pub use walk::each_layout;
pub use weights::Weights;

use super::bitboard::Place;
use super::position::{Position, add_on};
use crate::game::{Chart, Grid, Rng, Size};
use lines::Lines;
use walk::{Stop, Walk};

/// An amount of computing. One unit is roughly a nanosecond on a current processor.
pub type Work = u64;

/// Enough to count every position of a five-ship fleet on 10x10.
pub const THOROUGH: Work = 200_000_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    pub cells: Grid<f64>,
    /// How many layouts fit, every ship distinct; an estimate unless `exact`.
    pub layouts: f64,
    pub exact: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoLayout {
    #[error("no layout of the fleet fits these shots")]
    Impossible,
    #[error("the search found no layout that fits these shots, and could not rule one out")]
    Unsettled,
}

/// The weight of the layouts seen, in all and by the cells that they cover.
pub struct Tally {
    pub total: f64,
    pub cover: Grid<f64>,
}

impl Tally {
    pub fn new(size: Size) -> Self {
        Self {
            total: 0.0,
            cover: Grid::from_fn(size, |_| 0.0),
        }
    }

    #[inline]
    pub fn add(&mut self, ships: &[Place], weight: f64) {
        self.total += weight;
        for &place in ships {
            add_on(&mut self.cover, place, weight);
        }
    }

    /// For a tally of every layout. `None` if there was none.
    pub fn exact_odds(self, position: &Position) -> Option<Odds> {
        let odds = self.estimated_odds(position)?;
        Some(Odds {
            exact: true,
            ..odds
        })
    }

    /// `None` if no layout was seen.
    pub fn estimated_odds(mut self, position: &Position) -> Option<Odds> {
        if self.total.is_nan() || self.total <= 0.0 {
            return None;
        }
        for &place in &position.settled {
            add_on(&mut self.cover, place, self.total);
        }
        let cells = Grid::from_fn(position.size, |at| {
            (self.cover[at] / self.total).clamp(0.0, 1.0)
        });
        Some(Odds {
            cells,
            layouts: self.total * position.namings,
            exact: false,
        })
    }
}

impl Odds {
    /// Counted if that takes at most `counting`; otherwise sampled for `sampling`.
    pub fn of(
        position: &Position,
        counting: Work,
        sampling: Work,
        rng: &mut Rng,
    ) -> Result<Self, NoLayout> {
        if let Ok(tally) = count(position, counting) {
            return tally.exact_odds(position).ok_or(NoLayout::Impossible);
        }
        if let Some(odds) = sample(position, None, sampling, rng).estimated_odds(position) {
            return Ok(odds);
        }
        // So few layouts fit that no sample met one: use those that a search reaches.
        let mut tally = Tally::new(position.size);
        let searched = each_layout(position, counting, |ships, ways| {
            tally.add(ships, ways);
            Ok(())
        });
        match searched {
            Ok(()) => tally.exact_odds(position).ok_or(NoLayout::Impossible),
            Err(Stop) => tally.estimated_odds(position).ok_or(NoLayout::Unsettled),
        }
    }
}

/// Whether it is proved that no layout fits the chart.
pub fn is_impossible(chart: &Chart) -> bool {
    each_layout(&Position::new(chart), THOROUGH, |_, _| Err(Stop)).is_ok()
}

/// Lays out the wrecks and the ships that explain the hits in every way, and counts the rest.
fn count(position: &Position, budget: Work) -> Result<Tally, Stop> {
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
mod tests;
