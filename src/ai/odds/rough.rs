//! A rough guide for a board so full that no whole layout can be found in time.
//!
//! Each ship chooses a place regardless of the others. Cells are then made more or less attractive,
//! round by round, until each hit has about one ship on it and no cell has more.

use super::{Method, Odds};
use crate::ai::bitboard::Place;
use crate::ai::position::{Position, add_on};
use crate::game::Grid;

const ROUNDS: usize = 30;
/// Only a count may call a cell certain.
const MAX_CHANCE: f64 = 0.99;

pub fn odds(position: &Position) -> Odds {
    let size = position.size;
    let afloat = position
        .groups
        .iter()
        .map(|group| (group.count, &group.places));
    let wrecks = position.wrecks.iter().map(|places| (1, places));
    let ships: Vec<(u8, &Vec<Place>)> = afloat.chain(wrecks).collect();
    let mut appeal = Grid::from_fn(size, |_| 1.0);
    let mut cover = Grid::from_fn(size, |_| 0.0);
    for _ in 0..ROUNDS {
        cover = Grid::from_fn(size, |_| 0.0);
        for &(count, places) in &ships {
            add_ships(&mut cover, count, places, &appeal);
        }
        appeal = Grid::from_fn(size, |at| {
            // The step is small, because a long ship feels the change in every one of its cells.
            let step = libm::cbrt(1.0 / cover[at]).clamp(0.8, 1.25);
            if position.struck.has(at) {
                appeal[at] * step
            } else {
                (appeal[at] * step).min(1.0)
            }
        });
    }
    let choices = ships
        .iter()
        .flat_map(|&(count, places)| (0..count).map(|_| places.len() as f64));
    Odds {
        cells: Grid::from_fn(size, |at| cover[at].min(MAX_CHANCE)),
        layouts: choices.product(),
        method: Method::Rough,
        samples: 0.0,
    }
}

fn add_ships(cover: &mut Grid<f64>, count: u8, places: &[Place], appeal: &Grid<f64>) {
    let weigh = |place: &Place| -> f64 {
        let cells = place.indices(appeal.size());
        cells.map(|cell| appeal.values()[cell]).product()
    };
    let weights: Vec<f64> = places.iter().map(weigh).collect();
    let total: f64 = weights.iter().sum();
    for (&place, weight) in places.iter().zip(weights) {
        add_on(cover, place, f64::from(count) * weight / total);
    }
}
