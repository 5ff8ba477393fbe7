//! The shooters that play by rule of thumb: the three lower levels and the two baselines.

use super::position::Position;
use super::{SeedStream, Shooter};
use crate::game::{Chart, Coord, Grid, Mark, Rng};
use crate::model::Level;
use rand::RngExt;
use rand::seq::IndexedRandom;

/// How much more the cadet likes a cell for each shot already beside it.
const CLUMPING: f64 = 3.0;
/// How much more `density` counts a place for each hit on it.
const HIT_WEIGHT: f64 = 50.0;

pub fn aim(shooter: Shooter, chart: &Chart, shots: usize, seed: u64, rng: &mut Rng) -> Vec<Coord> {
    let position = Position::new(chart);
    let colour = SeedStream::Checkerboard.rng(seed).random_range(0..2);
    let ranks = match shooter {
        Shooter::Random => Grid::from_fn(position.size, |_| 0.0),
        Shooter::Density => density(&position),
        Shooter::Level(level) => ranks(level, &position, colour),
    };
    let liking = |&at: &Coord| {
        let beside = position
            .size
            .beside(at)
            .filter(|&cell| chart.marks()[cell].is_fired());
        if shooter == Shooter::Level(Level::Cadet) {
            beside.map(|_| CLUMPING).product()
        } else {
            1.0
        }
    };
    build_volley(chart, shots, |open| {
        let top = open.iter().map(|&at| ranks[at]).fold(f64::MIN, f64::max);
        let best: Vec<Coord> = open
            .iter()
            .copied()
            .filter(|&at| ranks[at] == top)
            .collect();
        best.choose_weighted(rng, liking).ok().copied()
    })
}

/// Calls `choose` for each shot, with the cells still open. Water known to be clear is taken only
/// when a salvo has nothing else left.
pub fn build_volley(
    chart: &Chart,
    shots: usize,
    mut choose: impl FnMut(&[Coord]) -> Option<Coord>,
) -> Vec<Coord> {
    let mut open: Vec<Coord> = chart.cells_marked(Mark::Unknown).collect();
    let mut chosen: Vec<Coord> = Vec::new();
    while chosen.len() < shots && !open.is_empty() {
        let at = choose(&open).unwrap_or(open[0]);
        open.retain(|&other| other != at);
        chosen.push(at);
    }
    chosen.extend(chart.cells_marked(Mark::Clear).take(shots - chosen.len()));
    chosen
}

pub fn density(position: &Position) -> Grid<f64> {
    position.density(|group, place| {
        (0..position.struck.count_on(place))
            .fold(f64::from(group.count), |weight, _| weight * HIT_WEIGHT)
    })
}

/// Cells beside an unfinished hit come first, and for all but the cadet those that lengthen the
/// longest line. Then come the captain's checkerboard cells, then the rest.
fn ranks(level: Level, position: &Position, colour: usize) -> Grid<f64> {
    let mut ranks = Grid::from_fn(position.size, |at| {
        f64::from(level == Level::Captain && (at.row() + at.column()) % 2 == colour)
    });
    for hit in &position.hits {
        for &(_, place) in &hit.places {
            let line = if level == Level::Cadet {
                1
            } else {
                position.struck.count_on(place)
            };
            for at in position
                .size
                .beside(hit.at)
                .filter(|&at| place.span.contains(at))
            {
                ranks[at] = ranks[at].max(1.0 + line as f64);
            }
        }
    }
    ranks
}
