//! Decides whether ships fit on a board, by a search with a budget.
//!
//! The first undecided cell either starts a ship or stays empty. Ships that must keep apart are
//! packed as boxes one cell longer and wider, on a board one cell larger each way.

use super::{Coord, Orientation, Rng, Size, Span};
use rand::RngExt;
use rand::seq::SliceRandom;
use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

pub(super) enum Packing {
    /// A place for each ship, in the order given.
    Found(Vec<Span>),
    Impossible,
    /// The budget ran out first.
    Unsettled,
}

/// A bit for each decided cell, a word a row.
type Rows = [u32; Size::MAX_SIDE + 1];
/// How many ships of each length are still to place.
type Wanted = [u8; Size::MAX_SIDE + 1];

/// Packs `ships`, each a length and perhaps a fixed place, in at most `budget` steps. With `rng`
/// the choices are tried in random order; without, the longest ship first.
pub(super) fn pack(
    size: Size,
    touching: bool,
    ships: &[(usize, Option<Span>)],
    budget: usize,
    rng: Option<&mut Rng>,
) -> Packing {
    let mut packer = Packer {
        size,
        pad: usize::from(!touching),
        budget,
        rng,
        dead: HashSet::new(),
        laid: Vec::new(),
    };
    let mut rows: Rows = [u32::MAX; Size::MAX_SIDE + 1];
    rows[..size.height() + packer.pad].fill(u32::MAX << (size.width() + packer.pad));
    let mut wanted: Wanted = [0; Size::MAX_SIDE + 1];
    for &(length, fixed) in ships {
        match fixed {
            Some(span) => rows = packer.with(&rows, span).unwrap_or(rows),
            None => wanted[length] += 1,
        }
    }
    let area: usize = ships
        .iter()
        .map(|(length, _)| (length + packer.pad) * (1 + packer.pad))
        .sum();
    let Some(spare) =
        ((size.width() + packer.pad) * (size.height() + packer.pad)).checked_sub(area)
    else {
        return Packing::Impossible;
    };
    if !packer.colours_suffice(ships) {
        return Packing::Impossible;
    }
    if !packer.fill(&rows, &mut wanted, spare) {
        return if packer.budget == 0 {
            Packing::Unsettled
        } else {
            Packing::Impossible
        };
    }
    let mut take = |length: usize| {
        let index = packer
            .laid
            .iter()
            .position(|span| span.length() == length)?;
        Some(packer.laid.swap_remove(index))
    };
    Packing::Found(
        ships
            .iter()
            .filter_map(|&(length, fixed)| fixed.or_else(|| take(length)))
            .collect(),
    )
}

struct Packer<'a> {
    size: Size,
    pad: usize,
    budget: usize,
    rng: Option<&'a mut Rng>,
    /// Hashes of the states that led nowhere.
    dead: HashSet<u64>,
    laid: Vec<Span>,
}

impl Packer<'_> {
    /// Colour the diagonals with `k` colours in turn: any `k` cells in a line take one of each, so
    /// the scarcest colour limits the fleet. This settles many cases that would exhaust the search.
    fn colours_suffice(&self, ships: &[(usize, Option<Span>)]) -> bool {
        let width = self.size.width() + self.pad;
        let height = self.size.height() + self.pad;
        let mut cells_by_diagonal: Vec<usize> = vec![0; width + height];
        for row in 0..height {
            for column in 0..width {
                cells_by_diagonal[row + column] += 1;
            }
        }
        let by_diagonals = (2..=Size::MAX_SIDE).all(|k| {
            let needed: usize = ships
                .iter()
                .map(|(length, _)| (length + self.pad) / k * (1 + self.pad))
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
        // Likewise every 2x2 box takes one cell whose row and column are both odd.
        let boxes: usize = ships.iter().map(|(length, _)| length.div_ceil(2)).sum();
        by_diagonals && (self.pad == 0 || boxes <= (width / 2) * (height / 2))
    }

    /// `rows` with the ship's box filled in, if it was free.
    fn with(&self, rows: &Rows, span: Span) -> Option<Rows> {
        let start = span.start();
        let end = span.end();
        let columns = ((2 << (end.column() + self.pad - start.column())) - 1) << start.column();
        let covered = start.row()..=end.row() + self.pad;
        if rows[covered.clone()].iter().any(|row| row & columns != 0) {
            return None;
        }
        let mut rows = *rows;
        for row in &mut rows[covered] {
            *row |= columns;
        }
        Some(rows)
    }

    fn fill(&mut self, rows: &Rows, wanted: &mut Wanted, spare: usize) -> bool {
        let lengths: Vec<usize> = (1..wanted.len())
            .rev()
            .filter(|&length| wanted[length] > 0)
            .collect();
        if lengths.is_empty() {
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
        for choice in self.choices(Coord::new(row, column), &lengths, spare) {
            let Some(span) = choice else {
                let mut skipped = *rows;
                skipped[row] |= 1 << column;
                if self.fill(&skipped, wanted, spare - 1) {
                    return true;
                }
                continue;
            };
            let Some(rows) = self.with(rows, span) else {
                continue;
            };
            wanted[span.length()] -= 1;
            if self.fill(&rows, wanted, spare) {
                self.laid.push(span);
                return true;
            }
            wanted[span.length()] += 1;
        }
        false
    }

    /// The ships that could start at a cell, and `None` for leaving it empty.
    fn choices(
        &mut self,
        start: Option<Coord>,
        lengths: &[usize],
        spare: usize,
    ) -> Vec<Option<Span>> {
        let size = self.size;
        let starting = |length: usize, way: Orientation| Span::starting(start?, way, length, size);
        let spans = lengths.iter().flat_map(|&length| {
            Span::orientations(length)
                .iter()
                .filter_map(move |&way| starting(length, way))
        });
        let mut choices: Vec<Option<Span>> = spans.map(Some).collect();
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
