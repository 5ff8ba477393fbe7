//! How many more shots a chart will take a strong player, under any rules.
//!
//! Every ship cell must be hit, so only the misses are in doubt. They are estimated from a few
//! signs, without counting layouts, so that it is cheap to ask what any result would have meant.

mod hunt;

use super::bitboard::Place;
use super::deduction::{Clues, Guess};
use super::position::Position;
use crate::game::{Chart, Mark, Shape, Ship, Size};
use hunt::ShotsNeeded;

// These constants were fitted to the admiral's games by least squares, as docs/engine.md describes.
/// The misses to come for each shot of the hunt.
const PER_HUNTING_SHOT: f64 = 1.029;
/// The share of the hunt that is saved where finishing the ships clears the whole board.
const HUNT_SAVED_BY_FINISHING: f64 = 1.481;
const PER_UNFOUND_BOAT: f64 = 1.288;
const PER_UNFOUND_SHIP: f64 = 0.155;
const PER_DOUBT: f64 = 0.581;
const VARIANCE_PER_HUNT_VARIANCE: f64 = 0.522;
const VARIANCE_PER_MISS: f64 = 0.383;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outlook {
    pub hits_left: f64,
    /// The mean number of misses to come. `variance` is its variance.
    pub misses: f64,
    pub variance: f64,
}

/// Ships that nothing tells apart, as a hunt sees them.
struct Hiding {
    length: usize,
    count: u8,
    /// For each way that the ships can lie, their cells' indices as offsets from the corner's.
    variants: Vec<Vec<usize>>,
    /// The places clear of every hit, each as its corner's index and its variant.
    places: Vec<(usize, usize)>,
    /// The chance, for each of the ships, that no hit so far is on it.
    chance_unfound: f64,
}

impl Hiding {
    fn unfound(&self) -> f64 {
        f64::from(self.count) * self.chance_unfound
    }
}

impl Outlook {
    pub fn of(chart: &Chart) -> Self {
        let rules = chart.rules();
        let open_cells = chart.cells_marked(Mark::Unknown).count().max(1) as f64;
        let (hidings, doubt) = match Position::of(chart) {
            Some(position) => {
                let mut hidings = hidings(&position);
                let doubt = share_out_hits(chart, &position, open_cells, &mut hidings);
                (hidings, doubt)
            }
            None => hidings_and_doubt(&Clues::new(chart)),
        };
        let hunt = ShotsNeeded::of(rules.size(), &hidings);

        // The cells that sinking a ship takes out of the hunt: its own, and a miss or its margin.
        let footprint = |ship: &Ship| match ship.length() {
            length if rules.touching() => length + 1,
            length => 2 * length + 3,
        };
        let footprints = chart.afloat().map(footprint).sum::<usize>() as f64;
        let cleared = footprints / (footprints + open_cells);
        let per_unfound = |hiding: &Hiding| match hiding.length {
            1 => PER_UNFOUND_BOAT * hiding.unfound(),
            _ => PER_UNFOUND_SHIP * hiding.unfound(),
        };
        let hunting = hunt.mean * (PER_HUNTING_SHOT - HUNT_SAVED_BY_FINISHING * cleared);
        let finishing = hidings.iter().map(per_unfound).sum::<f64>() + PER_DOUBT * doubt;
        let misses = (hunting + finishing).max(0.0);
        Self {
            hits_left: chart.rules().fleet_cells().saturating_sub(chart.hits()) as f64,
            misses,
            variance: VARIANCE_PER_HUNT_VARIANCE * hunt.variance + VARIANCE_PER_MISS * misses,
        }
    }

    pub fn shots_left(self) -> f64 {
        self.hits_left + self.misses
    }
}

fn offsets(variants: &[Shape], size: Size) -> Vec<Vec<usize>> {
    let index = |(row, column): (usize, usize)| row * size.width() + column;
    let offsets = |shape: &Shape| shape.offsets().map(index).collect();
    variants.iter().map(offsets).collect()
}

/// Gives what [`hidings`] and [`share_out_hits`] do, from the general engine's guess.
fn hidings_and_doubt(clues: &Clues) -> (Vec<Hiding>, f64) {
    let guess = Guess::of(clues);
    let mut hidings: Vec<Hiding> = Vec::new();
    for (index, kind) in clues.kinds.iter().enumerate() {
        let variants = kind.ship.shape().variants();
        let place = |&candidate: &usize| {
            let footprint = clues.candidates[candidate].footprint;
            let variant = variants.iter().position(|&it| it == footprint.shape())?;
            Some((clues.size.index(footprint.corner()), variant))
        };
        if !kind.unfound.is_empty() {
            hidings.push(Hiding {
                length: kind.ship.length(),
                count: kind.count,
                variants: offsets(&variants, clues.size),
                places: kind.unfound.iter().filter_map(place).collect(),
                chance_unfound: guess.unfound(clues, index) / f64::from(kind.count),
            });
        }
    }
    let unfinished = guess.places(clues).filter(|(it, _)| it.is_unfinished());
    let chances = unfinished.map(|(_, chance)| chance.clamp(f64::MIN_POSITIVE, 1.0));
    let doubt = chances.map(|chance| -chance * libm::log(chance)).sum();
    (hidings, doubt)
}

fn hidings(position: &Position) -> Vec<Hiding> {
    let size = position.size;
    let is_unhit = |place: &&Place| !position.struck.meets(**place);
    let located = |it: &Place| (size.index(it.span.start()), it.span.orientation() as usize);
    let mut hidings: Vec<Hiding> = Vec::new();
    for group in &position.groups {
        let places: Vec<(usize, usize)> =
            group.places.iter().filter(is_unhit).map(located).collect();
        hidings.push(Hiding {
            length: group.length,
            variants: offsets(&Shape::straight(group.length).variants(), size),
            count: group.count,
            chance_unfound: f64::from(!places.is_empty()),
            places,
        });
    }
    hidings
}

/// Lowers each group's chance of being unfound by its share of the open hits. Gives the doubt as to
/// how the ships that have been hit lie, which is the entropy of their places.
fn share_out_hits(
    chart: &Chart,
    position: &Position,
    open_cells: f64,
    hidings: &mut [Hiding],
) -> f64 {
    let afloat_cells: usize = chart.afloat().map(Ship::length).sum();
    let sunk_cells = chart.rules().fleet_cells() - afloat_cells;
    // Where wrecks are not shown, some of the hits are on those.
    let live_share = chart.hits().saturating_sub(sunk_cells) as f64 / position.hits.len() as f64;
    let mut doubt = 0.0;
    for hit in &position.hits {
        let weigh = |&(group, place): &(usize, Place)| {
            let hiding = &hidings[group];
            // Each further hit that the place explains would otherwise need another ship on it.
            let others = (afloat_cells - hiding.length) as f64;
            let appeal = (open_cells / (others + 0.01)).max(2.0);
            let alone = f64::from(hiding.count) / (hiding.places.len() as f64 + 0.1);
            (1..position.struck.count_on(place)).fold(alone, |weight, _| weight * appeal)
        };
        let weights: Vec<f64> = hit.places.iter().map(weigh).collect();
        let total: f64 = weights.iter().sum();
        for (&(group, place), weight) in hit.places.iter().zip(weights) {
            let chance = (weight / total).max(f64::MIN_POSITIVE);
            let ships = live_share * chance / position.struck.count_on(place) as f64;
            let hiding = &mut hidings[group];
            hiding.chance_unfound =
                (hiding.chance_unfound - ships / f64::from(hiding.count)).max(0.0);
            doubt -= ships * libm::log(chance);
        }
    }
    doubt
}
