//! Once the layouts can be listed, plays each promising shot to the end in all of them.
//!
//! Every ship cell must be hit whatever the order, so a shot is judged by the misses to come.

use crate::ai::bitboard::{Place, ones};
use crate::ai::odds::{Weights, each_layout};
use crate::ai::position::Position;
use crate::game::{Coord, Grid, Sinking};
use crate::model::Belief;
use std::ops::RangeInclusive;

const MAX_SHIPS: usize = 4;
const MAX_LAYOUTS: f64 = 3000.0;
/// How many layouts are played out in all. They are shared between a number of cells in `TRIES`.
const PLAY_OUTS: usize = 12_000;
const TRIES: RangeInclusive<usize> = 4..=24;
/// The cells in doubt are renumbered to fit one word.
const MAX_CELLS: usize = 64;
/// Layout weights are scaled to whole numbers with about this sum.
const TOTAL_WEIGHT: f64 = (1 << 19) as f64;
/// A cell's usual factor in the play-outs. A cell in the smallest ship's hitting set gets
/// `HITTING_SET_BONUS` more.
const PLAIN: u32 = 32;
const HITTING_SET_BONUS: u32 = 10;

/// The weight of the layouts that cover each cell.
type Cover = [u32; MAX_CELLS];

#[derive(Clone, Copy)]
struct LayoutBits {
    /// The ship cells that are still to hit.
    cells: u64,
    weight: u32,
    /// The layout's index in [`Endgame::ships`].
    index: u16,
    /// The latest shot's result in this layout: 0 for a hit, or [`ShipBits::sinking`].
    told: u16,
}

#[derive(Clone, Copy, Default)]
struct ShipBits {
    cells: u64,
    /// A code that two ships share exactly when their sinkings would look the same.
    sinking: u16,
}

struct Endgame {
    ships: Vec<[ShipBits; MAX_SHIPS]>,
    factors: Cover,
}

/// The best of the `ranked` cells, or `None` if there are too many layouts to try.
pub fn best(
    position: &Position,
    belief: &Belief,
    layouts: f64,
    ranked: &[Coord],
    hitting_set: Option<&Grid<bool>>,
) -> Option<Coord> {
    let afloat: usize = position
        .groups
        .iter()
        .map(|group| usize::from(group.count))
        .sum();
    let orderings: f64 = position
        .groups
        .iter()
        .flat_map(|group| 1..=group.count)
        .map(f64::from)
        .product();
    if afloat > MAX_SHIPS || layouts / position.namings / orderings > MAX_LAYOUTS {
        return None;
    }
    let listed = list(position, belief)?;
    let mut covered = Grid::from_fn(position.size, |_| false);
    for at in listed
        .iter()
        .flat_map(|(ships, _)| ships)
        .flat_map(|place| place.span.cells())
    {
        covered[at] = true;
    }
    let cells: Vec<Coord> = ranked.iter().copied().filter(|&at| covered[at]).collect();
    if cells.len() > MAX_CELLS {
        return None;
    }
    let (mut endgame, mut layouts) = Endgame::new(position, &listed, &cells);
    let cover = cover_of(&layouts, 0);
    let total: u32 = layouts.iter().map(|layout| layout.weight).sum();
    if let Some(certain) = cover.iter().position(|&weight| weight == total) {
        return Some(cells[certain]);
    }
    for (factor, &at) in endgame.factors.iter_mut().zip(&cells) {
        if hitting_set.is_some_and(|hitting_set| hitting_set[at]) {
            *factor += HITTING_SET_BONUS;
        }
    }
    let tries = (PLAY_OUTS / layouts.len()).clamp(*TRIES.start(), *TRIES.end());
    // The tries are not spent on cells with under half the best chance.
    let floor = cover.iter().max()? / 2;
    let promising = (0..cells.len())
        .filter(|&cell| cover[cell] >= floor)
        .take(tries);
    promising
        .min_by_key(|&cell| play_out(&endgame, &mut layouts, 0, cover, Some(cell)))
        .map(|cell| cells[cell])
}

/// Each layout's ships afloat, and its weight under the belief.
fn list(position: &Position, belief: &Belief) -> Option<Vec<(Vec<Place>, f64)>> {
    const LISTING: u64 = 4_000_000;
    let mut leanings: Vec<(f64, Weights)> = Vec::new();
    for (weight, leaning) in &belief.leanings {
        let weights = Weights(leaning);
        leanings.push((weight * weights.of_ships(&position.settled, &[]), weights));
    }
    let mut listed: Vec<(Vec<Place>, f64)> = Vec::new();
    let walked = each_layout(position, LISTING, |ships, ways| {
        let leaning: f64 = leanings
            .iter()
            .map(|(weight, weights)| weight * weights.of_ships(ships, &position.settled))
            .sum();
        listed.push((
            ships[position.wrecks.len()..].to_vec(),
            ways * (belief.neutral + leaning),
        ));
        Ok(())
    });
    if walked.is_err() || listed.is_empty() || listed.len() > u16::MAX.into() {
        return None;
    }
    Some(listed)
}

impl Endgame {
    fn new(
        position: &Position,
        listed: &[(Vec<Place>, f64)],
        cells: &[Coord],
    ) -> (Self, Vec<LayoutBits>) {
        let size = position.size;
        let mut bits = Grid::from_fn(size, |_| 0_u64);
        for (bit, &at) in cells.iter().enumerate() {
            bits[at] = 1 << bit;
        }
        let ship = |place: &Place| {
            let span = place.span;
            // A sinking includes the cell just hit, so its start and length tell where it lay.
            let outline = if position.sinking == Sinking::Outline {
                1 + size.index(span.start()) * 2 + span.orientation() as usize
            } else {
                0
            };
            ShipBits {
                cells: place.indices(size).map(|index| bits.values()[index]).sum(),
                sinking: (outline * 32 + span.length()) as u16,
            }
        };
        let ships: Vec<[ShipBits; MAX_SHIPS]> = listed
            .iter()
            .map(|(places, _)| {
                std::array::from_fn(|index| places.get(index).map(ship).unwrap_or_default())
            })
            .collect();
        let scale = TOTAL_WEIGHT / listed.iter().map(|(_, weight)| weight).sum::<f64>();
        let layouts = (listed.iter().zip(&ships).enumerate())
            .map(|(index, ((_, weight), ships))| LayoutBits {
                cells: ships.iter().map(|ship| ship.cells).sum(),
                weight: ((weight * scale) as u32).max(1),
                index: index as u16,
                told: 0,
            })
            .collect();
        (
            Self {
                ships,
                factors: [PLAIN; MAX_CELLS],
            },
            layouts,
        )
    }

    #[inline(always)]
    fn likeliest(&self, cover: &Cover) -> Option<usize> {
        let keys = (0..MAX_CELLS)
            .map(|cell| (cover[cell] * self.factors[cell]) << 6 | (MAX_CELLS - 1 - cell) as u32);
        keys.max()
            .filter(|key| key >> 6 > 0)
            .map(|key| MAX_CELLS - 1 - (key & 63) as usize)
    }
}

#[inline(always)]
fn cover_of(layouts: &[LayoutBits], fired: u64) -> Cover {
    let mut cover = [0; MAX_CELLS];
    for layout in layouts {
        for cell in ones(layout.cells & !fired) {
            cover[cell % MAX_CELLS] += layout.weight;
        }
    }
    cover
}

/// The misses, summed over `layouts` by weight, of firing at `first` and then always at the
/// likeliest cell. Hits branch off into calls of their own; the loop follows the misses.
#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn play_out(
    endgame: &Endgame,
    mut layouts: &mut [LayoutBits],
    mut fired: u64,
    mut cover: Cover,
    mut first: Option<usize>,
) -> u64 {
    let mut weight: u64 = layouts.iter().map(|layout| u64::from(layout.weight)).sum();
    let mut misses = 0;
    while layouts.len() > 1
        && let Some(cell) = first.take().or_else(|| endgame.likeliest(&cover))
    {
        let bit = 1 << cell;
        fired |= bit;
        weight -= u64::from(std::mem::take(&mut cover[cell]));
        misses += weight;

        let mut struck = 0;
        for index in 0..layouts.len() {
            if layouts[index].cells & bit != 0 {
                layouts.swap(struck, index);
                struck += 1;
            }
        }
        let (hit, missed) = layouts.split_at_mut(struck);
        for layout in hit.iter_mut() {
            let sunk = endgame.ships[usize::from(layout.index)]
                .iter()
                .find(|ship| ship.cells & (bit | !fired) == bit);
            layout.told = sunk.map_or(0, |ship| ship.sinking);
        }
        hit.sort_unstable_by_key(|layout| layout.told);
        for alike in hit.chunk_by_mut(|one, other| one.told == other.told) {
            let theirs = cover_of(alike, fired);
            for cell in 0..MAX_CELLS {
                cover[cell] -= theirs[cell];
            }
            if alike.len() > 1 {
                misses += play_out(endgame, alike, fired, theirs, None);
            }
        }
        layouts = missed;
    }
    misses
}
