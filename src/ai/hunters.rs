//! The shooters that play by rule of thumb: the three lower levels and the two baselines.

use super::leads::Leads;
use super::{SeedStream, Shooter};
use crate::game::{Chart, Coord, Grid, Mark, Reporting, Rng};
use crate::model::Level;
use rand::RngExt;
use rand::seq::IndexedRandom;

/// How much more the cadet likes a cell for each shot already beside it.
const CLUMPING: f64 = 3.0;
/// A sonar's contact comes after any hit, and before the checkerboard.
const CONTACT_RANK: f64 = 1.5;

pub fn aim(shooter: Shooter, chart: &Chart, shots: usize, seed: u64, rng: &mut Rng) -> Vec<Coord> {
    let size = chart.rules().size();
    let colour = SeedStream::Checkerboard.rng(seed).random_range(0..2);
    let ranks = match shooter {
        Shooter::Random => Grid::from_fn(size, |_| 0.0),
        Shooter::Density => Leads::of(chart).density,
        Shooter::Level(level) => ranks(level, chart, colour),
    };
    let liking = |&at: &Coord| {
        let beside = size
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

/// Ranks the cells. Those beside an unfinished hit come first, and every level but the cadet
/// prefers those that lengthen the longest line. Then come a sonar's contacts, the captain's
/// checkerboard cells, and the rest.
fn ranks(level: Level, chart: &Chart, colour: usize) -> Grid<f64> {
    let size = chart.rules().size();
    let leads = Leads::of(chart);
    let mut ranks = Grid::from_fn(size, |at| {
        f64::from(level == Level::Captain && (at.row() + at.column()) % 2 == colour)
    });
    for at in chart.open_contacts().concat() {
        ranks[at] = CONTACT_RANK;
    }
    // Under totals there is no line to follow until the places have been weighed against each other.
    let weighs_places = level == Level::Captain && chart.rules().reporting() == Reporting::Totals;
    for lead in &leads.shots {
        for &(place, hits) in &lead.places {
            for at in size.beside(lead.at).filter(|&at| place.contains(at)) {
                let line = match level {
                    Level::Cadet => 1.0,
                    _ if weighs_places => (10.0 * leads.density[at]).round() - 1.0,
                    _ => hits as f64,
                };
                ranks[at] = ranks[at].max(1.0 + line);
            }
        }
    }
    ranks
}
