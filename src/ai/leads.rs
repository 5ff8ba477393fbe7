//! What can be read off a chart without the odds: where a ship fits, and which hits to follow up.

use super::deduction::{Clues, Guess};
use super::position::Position;
use crate::game::{Chart, Coord, Footprint, Grid, Mark};
use std::cmp::Reverse;

/// How much more the density counts a place for each hit on it.
const HIT_WEIGHT: f64 = 50.0;
/// Under rules that hide results, a place guessed to be less likely than this is not followed up.
const MIN_CHANCE: f64 = 0.004;

pub struct Leads {
    /// The leads, in the order of the board's cells.
    pub shots: Vec<Lead>,
    /// A score for each cell. It grows with the places that cover the cell, most of all with those
    /// on hits, and is zero where no place does.
    pub density: Grid<f64>,
}

/// A shot that may be on a ship afloat.
pub struct Lead {
    pub at: Coord,
    /// The places through `at` that a ship afloat could have, each with its number of hits.
    pub places: Vec<(Footprint, usize)>,
}

impl Leads {
    pub fn of(chart: &Chart) -> Self {
        match Position::of(chart) {
            Some(position) => Self::of_position(&position),
            None => Self::of_clues(chart, &Clues::new(chart)),
        }
    }

    pub fn of_position(position: &Position) -> Self {
        let mut shots: Vec<Lead> = Vec::new();
        for hit in &position.hits {
            let places = hit.places.iter();
            let places = places.map(|&(_, it)| (it.span.into(), position.struck.count_on(it)));
            shots.push(Lead {
                at: hit.at,
                places: places.collect(),
            });
        }
        let density = position.density(|group, place| {
            (0..position.struck.count_on(place))
                .fold(f64::from(group.count), |weight, _| weight * HIT_WEIGHT)
        });
        Self { shots, density }
    }

    fn of_clues(chart: &Chart, clues: &Clues) -> Self {
        let guess = Guess::of(clues);
        let mut through: Grid<Vec<(Footprint, usize)>> = Grid::from_fn(clues.size, |_| Vec::new());
        for (candidate, chance) in guess.places(clues) {
            if candidate.is_unfinished() && chance >= MIN_CHANCE {
                let cells = candidate.footprint.cells();
                for at in cells.filter(|&at| chart.marks()[at].is_fired()) {
                    through[at].push((candidate.footprint, candidate.hits));
                }
            }
        }
        let lead = |at: Coord| Lead {
            at,
            places: std::mem::take(&mut through[at]),
        };
        let shots = clues.size.coords().map(lead);
        Self {
            shots: shots.filter(|lead| !lead.places.is_empty()).collect(),
            density: guess.density(clues, |_| 1.0),
        }
    }

    /// The nearest hit that one ship could share with `cell`. Of several, the one in line with most hits.
    pub fn nearest_hit_with(&self, chart: &Chart, cell: Coord) -> Option<Coord> {
        let places = self.shots.iter().flat_map(|lead| &lead.places);
        let through_cell = places.filter(|(place, _)| place.contains(cell));
        let candidates =
            through_cell.flat_map(|&(place, hits)| place.cells().map(move |at| (at, hits)));
        let rank = |&(at, hits): &(Coord, usize)| (steps_between(at, cell), Reverse(hits));
        let hits = candidates.filter(|&(at, _)| chart.marks()[at] == Mark::Hit);
        hits.min_by_key(rank).map(|(hit, _)| hit)
    }

    /// As [`Self::nearest_hit_with`], if that hit is beside the cell.
    pub fn hit_beside(&self, chart: &Chart, cell: Coord) -> Option<Coord> {
        self.nearest_hit_with(chart, cell)
            .filter(|&hit| steps_between(hit, cell) == 1)
    }
}

fn steps_between(one: Coord, other: Coord) -> usize {
    one.row().abs_diff(other.row()) + one.column().abs_diff(other.column())
}

/// The shots that may be on a ship afloat.
pub fn open_hits(chart: &Chart) -> Vec<Coord> {
    Leads::of(chart).shots.iter().map(|lead| lead.at).collect()
}
