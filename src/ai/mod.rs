//! Odds, shooters, fleet hiding, habits and shot grading.
//!
//! Everything here is a function of a [`Chart`] and a seed. Budgets are counted in work and never
//! in time, so a seed gives the same game on any machine.

mod admiral;
mod bitboard;
mod bot;
mod chart_odds;
mod cost;
mod deduction;
mod drill;
mod hunters;
mod leads;
mod learning;
mod odds;
mod outlook;
mod par;
mod position;
mod review;
mod shares;
mod styles;
mod weapons;
mod weighted_fleet;

pub use admiral::{Advice, Expectation, Plan, advise, advise_on_turn, first_expectation};
pub use bot::Bot;
pub use chart_odds::is_impossible;
pub use cost::{Proceed, is_light, is_quick_to_grade};
pub use drill::{Drill, DrillKind, Merit};
pub use leads::open_hits;
pub use learning::{Learner, ObservedGame, Prior};
pub use odds::{Method, NoLayout, Odds};
pub use par::par;
pub use review::{Course, Grade, Mistake, Review, Standing, luck_of_chart, win_chances};
pub use styles::FleetStyle;

use crate::game::{Allowance, Board, Chart, Coord, Move, Rng, seeded_rng};
use crate::model::{Belief, Level};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shooter {
    /// A baseline: any cell not yet fired at.
    Random,
    /// A baseline: the cell that the most places cover, each ship counted alone.
    Density,
    Level(Level),
}

impl Shooter {
    /// Chooses the turn's move: a weapon, or shots.
    pub fn choose(self, chart: &Chart, allowance: &Allowance, seed: u64, belief: &Belief) -> Move {
        let told = chart.shots().len();
        if self == Self::Level(Level::Admiral) {
            let rng = &mut SeedStream::Aim(told).rng(seed);
            return admiral::choose(chart, allowance, belief, rng);
        }
        let rng = &mut SeedStream::Weapon(told).rng(seed);
        match weapons::random_weapon_use(self, chart, allowance, rng) {
            Some(used) => Move::Use(used),
            None => Move::Fire(self.aim(chart, allowance.shots, seed, belief)),
        }
    }

    /// The cells for a turn of `shots` shots. A shooter keeps no state between turns, which is why
    /// a resumed game goes on exactly as it would have.
    pub fn aim(self, chart: &Chart, shots: usize, seed: u64, belief: &Belief) -> Vec<Coord> {
        let rng = &mut SeedStream::Aim(chart.shots().len()).rng(seed);
        match self {
            Self::Level(Level::Admiral) => admiral::aim(chart, shots, belief, rng),
            _ => hunters::aim(self, chart, shots, seed, rng),
        }
    }

    /// Fires one shot, with no belief, and says whether there was a cell to fire at.
    fn fire_at(self, board: &mut Board, seed: u64) -> bool {
        let cells = self.aim(board.chart(), 1, seed, &Belief::default());
        !cells.is_empty() && board.take(&Move::Fire(cells)).is_ok()
    }
}

/// The independent uses of one game's seed.
#[derive(Clone, Copy)]
pub enum SeedStream {
    /// The computer's own fleet.
    Fleet,
    /// A person's random placements.
    Shuffle,
    /// The seeds of the games that follow.
    Games,
    Checkerboard,
    /// The turn that begins after this many shots.
    Aim(usize),
    /// The choice of a weapon in the turn that begins after this many shots.
    Weapon(usize),
}

impl SeedStream {
    pub fn rng(self, seed: u64) -> Rng {
        let stream = match self {
            Self::Fleet => 1,
            Self::Shuffle => 2,
            Self::Games => 3,
            Self::Checkerboard => 4,
            Self::Aim(shots) => 16 + shots as u64,
            Self::Weapon(shots) => (1 << 32) + shots as u64,
        };
        seeded_rng(seed, stream)
    }
}

#[cfg(test)]
mod tests;
