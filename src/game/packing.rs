//! Decides whether ships fit on a board, by a search with a budget.
//!
//! The first undecided cell either starts a ship or stays empty. Ships that must keep apart are
//! packed one cell longer and wider, on a board one cell larger each way.

use super::{Coord, Footprint, Rng, Shape, Size};
use rand::RngExt;
use rand::seq::SliceRandom;
use std::cmp::Reverse;
use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

pub(super) enum Packing {
    /// A place for each ship, in the order given.
    Found(Vec<Footprint>),
    Impossible,
    /// The budget ran out first.
    Unsettled,
}

/// A bit for each decided cell, a word a row.
type Rows = [u32; Size::MAX_SIDE + 1];
/// What the ships are packed into.
#[derive(Clone, Copy)]
pub(super) struct Sea<'a> {
    pub size: Size,
    pub touching: bool,
    /// The land cells, sorted.
    pub land: &'a [Coord],
}

/// The ships of one shape.
struct ShapeGroup {
    shape: Shape,
    variants: Vec<Shape>,
}

/// Packs `ships`, each a shape and perhaps a fixed place, in at most `budget` steps. With `rng`
/// the choices are tried in random order; without, the largest ship first.
pub(super) fn pack(
    sea: Sea,
    ships: &[(Shape, Option<Footprint>)],
    budget: usize,
    rng: Option<&mut Rng>,
) -> Packing {
    let mut packer = Packer {
        sea,
        pad: usize::from(!sea.touching),
        kinds: kinds(ships),
        budget,
        rng,
        dead: HashSet::new(),
        laid: Vec::new(),
    };
    let mut rows = packer.empty_rows();
    let free: usize = rows.iter().map(|row| row.count_zeros() as usize).sum();
    let area: usize = ships.iter().map(|&(shape, _)| packer.area_of(shape)).sum();
    let mut wanted: Vec<u8> = vec![0; packer.kinds.len()];
    for &(shape, fixed) in ships {
        match fixed {
            Some(place) => rows = packer.with(&rows, place).unwrap_or(rows),
            None => wanted[packer.kind_of(shape)] += 1,
        }
    }
    if area > free || !packer.colours_suffice(ships) {
        return Packing::Impossible;
    }
    if !packer.fill(&rows, &mut wanted, free - area) {
        return if packer.budget == 0 {
            Packing::Unsettled
        } else {
            Packing::Impossible
        };
    }
    let mut take = |shape: Shape| {
        let kind = packer.kind_of(shape);
        let index = packer.laid.iter().position(|&(laid, _)| laid == kind)?;
        Some(packer.laid.swap_remove(index).1)
    };
    Packing::Found(
        ships
            .iter()
            .filter_map(|&(shape, fixed)| fixed.or_else(|| take(shape)))
            .collect(),
    )
}

/// Groups the ships by shape, the largest first.
fn kinds(ships: &[(Shape, Option<Footprint>)]) -> Vec<ShapeGroup> {
    let mut shapes: Vec<Shape> = ships.iter().map(|&(shape, _)| shape).collect();
    shapes.sort_by_key(|&shape| (Reverse(shape.cell_count()), shape));
    shapes.dedup();
    let kind = |shape: Shape| ShapeGroup {
        shape,
        variants: shape.variants(),
    };
    shapes.into_iter().map(kind).collect()
}

/// A kind of ship, by its index, and a place for it.
type Laying = (usize, Footprint);

struct Packer<'a> {
    sea: Sea<'a>,
    pad: usize,
    kinds: Vec<ShapeGroup>,
    budget: usize,
    rng: Option<&'a mut Rng>,
    /// Hashes of the states that led nowhere.
    dead: HashSet<u64>,
    laid: Vec<Laying>,
}

impl Packer<'_> {
    fn kind_of(&self, shape: Shape) -> usize {
        let mut kinds = self.kinds.iter();
        kinds.position(|kind| kind.shape == shape).unwrap_or(0)
    }

    /// The rows before any ship is laid. Padding may lie on land, so land is filled in only when
    /// ships have no padding.
    fn empty_rows(&self) -> Rows {
        let size = self.sea.size;
        let mut rows: Rows = [u32::MAX; Size::MAX_SIDE + 1];
        rows[..size.height() + self.pad].fill(u32::MAX << (size.width() + self.pad));
        for at in self.sea.land.iter().filter(|_| self.pad == 0) {
            rows[at.row()] |= 1 << at.column();
        }
        rows
    }

    /// The bits of each row of a shape, with its padding.
    fn padded_rows(&self, shape: Shape) -> impl Iterator<Item = u32> {
        let pad = self.pad;
        (0..shape.height() + pad).map(move |row| {
            let above = row.checked_sub(pad).map_or(0, |row| shape.row_bits(row));
            let bits = shape.row_bits(row) | above;
            bits | bits << pad
        })
    }

    fn area_of(&self, shape: Shape) -> usize {
        self.padded_rows(shape).map(u32::count_ones).sum::<u32>() as usize
    }
    /// A quick test that settles many cases which would exhaust the search. With the diagonals
    /// coloured in `k` colours in turn, any `k` cells in a line take one of each, so the scarcest
    /// colour limits the fleet.
    fn colours_suffice(&self, ships: &[(Shape, Option<Footprint>)]) -> bool {
        let straight = ships.iter().filter(|(shape, _)| shape.is_straight());
        let lengths: Vec<usize> = straight.map(|(shape, _)| shape.cell_count()).collect();
        let width = self.sea.size.width() + self.pad;
        let height = self.sea.size.height() + self.pad;
        let mut cells_by_diagonal: Vec<usize> = vec![0; width + height];
        for row in 0..height {
            for column in 0..width {
                cells_by_diagonal[row + column] += 1;
            }
        }
        let by_diagonals = (2..=Size::MAX_SIDE).all(|k| {
            let needed: usize = lengths
                .iter()
                .map(|length| (length + self.pad) / k * (1 + self.pad))
                .sum();
            let cells_of = |colour: usize| {
                cells_by_diagonal
                    .iter()
                    .skip(colour)
                    .step_by(k)
                    .sum::<usize>()
            };
            (0..k).all(|colour| cells_of(colour) >= needed)
        });
        // Every 2x2 box of a padded ship takes one cell whose row and column are both odd.
        let boxes: usize = lengths.iter().map(|length| length.div_ceil(2)).sum();
        by_diagonals && (self.pad == 0 || boxes <= (width / 2) * (height / 2))
    }

    /// `rows` with the padded ship filled in, if its cells were free.
    fn with(&self, rows: &Rows, place: Footprint) -> Option<Rows> {
        let corner = place.corner();
        let mut rows = *rows;
        let padded = self.padded_rows(place.shape());
        for (row, bits) in rows[corner.row()..].iter_mut().zip(padded) {
            if *row & bits << corner.column() != 0 {
                return None;
            }
            *row |= bits << corner.column();
        }
        let is_on_land = self.sea.land.iter().any(|&at| place.contains(at));
        (!is_on_land).then_some(rows)
    }

    fn fill(&mut self, rows: &Rows, wanted: &mut [u8], spare: usize) -> bool {
        if wanted.iter().all(|&count| count == 0) {
            return true;
        }
        let Some(row) = rows.iter().position(|&row| row != u32::MAX) else {
            return false;
        };
        let mut hasher = DefaultHasher::new();
        (rows, &*wanted).hash(&mut hasher);
        if self.budget == 0 || !self.dead.insert(hasher.finish()) {
            return false;
        }
        self.budget -= 1;

        let column = rows[row].trailing_ones() as usize;
        for choice in self.choices(Coord::new(row, column), wanted, spare) {
            let Some((kind, place)) = choice else {
                let mut skipped = *rows;
                skipped[row] |= 1 << column;
                if self.fill(&skipped, wanted, spare - 1) {
                    return true;
                }
                continue;
            };
            let Some(rows) = self.with(rows, place) else {
                continue;
            };
            wanted[kind] -= 1;
            if self.fill(&rows, wanted, spare) {
                self.laid.push((kind, place));
                return true;
            }
            wanted[kind] += 1;
        }
        false
    }

    /// The ships that could start at a cell, and `None` for leaving it empty.
    fn choices(
        &mut self,
        start: Option<Coord>,
        wanted: &[u8],
        spare: usize,
    ) -> Vec<Option<Laying>> {
        let size = self.sea.size;
        let starting = |shape: Shape| {
            let indent = shape.row_bits(0).trailing_zeros() as isize;
            Footprint::at(start?.offset(0, -indent)?, shape, size)
        };
        let mut choices: Vec<Option<Laying>> = Vec::new();
        for kind in (0..wanted.len()).filter(|&kind| wanted[kind] > 0) {
            let variants = self.kinds[kind].variants.iter();
            let places = variants.filter_map(|&shape| starting(shape));
            choices.extend(places.map(|place| Some((kind, place))));
        }
        let mut skip_first = false;
        if let Some(rng) = &mut self.rng {
            choices.shuffle(rng);
            skip_first = rng.random_range(0..size.area()) < spare / 2;
        }
        if spare > 0 {
            choices.insert(if skip_first { 0 } else { choices.len() }, None);
        }
        choices
    }
}
