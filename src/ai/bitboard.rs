//! A bitboard kept both by row and by column, so that testing a ship's place is one AND on a
//! board of any size.

use crate::game::{Coord, Orientation, Size, Span};

/// The offset of the columns' lines. Rows are lines 1 to 26 and columns lines 33 to 58. Bits count
/// from 1 as well, which leaves room on every side for a ship's margin.
const COLUMNS: usize = 32;

#[derive(Clone, Copy)]
pub struct Bitboard([u32; 2 * COLUMNS]);

/// A [`Span`] as bits in one line of a [`Bitboard`].
#[derive(Clone, Copy, Debug)]
pub struct Place {
    pub span: Span,
    line: u8,
    bits: u32,
}

impl Place {
    pub fn new(span: Span) -> Self {
        let row = span.start().row() + 1;
        let column = span.start().column() + 1;
        let (lane, start) = match span.orientation() {
            Orientation::Across => (row, column),
            Orientation::Down => (column, row),
        };
        Self {
            span,
            line: line(span.orientation(), lane) as u8,
            bits: run(start, span.length()),
        }
    }

    /// The indices of the place's cells in a grid of this size.
    #[inline]
    pub fn indices(self, size: Size) -> impl Iterator<Item = usize> {
        let first = size.index(self.span.start());
        let step = if usize::from(self.line) < COLUMNS {
            1
        } else {
            size.width()
        };
        (0..self.span.length()).map(move |along| first + along * step)
    }
}

/// The line that holds row or column `lane`, counted from 1.
#[inline(always)]
pub fn line(orientation: Orientation, lane: usize) -> usize {
    lane + if orientation == Orientation::Down {
        COLUMNS
    } else {
        0
    }
}

#[inline(always)]
pub fn run(start: usize, length: usize) -> u32 {
    ((1 << length) - 1) << start
}

/// The positions of the set bits, lowest first.
#[inline(always)]
pub fn ones(bits: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut bits: u64 = bits.into();
    std::iter::from_fn(move || {
        if bits == 0 {
            return None;
        }
        let lowest = bits.trailing_zeros() as usize;
        bits &= bits - 1;
        Some(lowest)
    })
}

impl Bitboard {
    pub const EMPTY: Self = Self([0; 2 * COLUMNS]);

    /// A bitboard in which every cell off a board of this size is set.
    pub fn off_board(size: Size) -> Self {
        let mut lines = [u32::MAX; 2 * COLUMNS];
        lines[1..=size.height()].fill(!run(1, size.width()));
        lines[COLUMNS + 1..=COLUMNS + size.width()].fill(!run(1, size.height()));
        Self(lines)
    }

    #[inline(always)]
    pub fn line(&self, line: usize) -> u32 {
        self.0[line % (2 * COLUMNS)]
    }

    #[inline(always)]
    pub fn has(&self, at: Coord) -> bool {
        self.line(at.row() + 1) & (2 << at.column()) != 0
    }

    pub fn set(&mut self, at: Coord) {
        self.fill(at.row() + 1, 2 << at.column());
    }

    /// Sets `bits` in one line, and the same cells in the lines that cross it.
    #[inline(always)]
    pub fn fill(&mut self, line: usize, bits: u32) {
        self.0[line % (2 * COLUMNS)] |= bits;
        let crossing = !line & COLUMNS;
        for lane in ones(bits) {
            self.0[(crossing + lane) % (2 * COLUMNS)] |= 1 << (line % COLUMNS);
        }
    }

    #[inline(always)]
    pub fn add(&mut self, place: Place) {
        self.fill(place.line.into(), place.bits);
    }

    #[inline(always)]
    pub fn add_with_margin(&mut self, place: Place) {
        let line = usize::from(place.line);
        let wide = widened(place.bits);
        for bits in &mut self.0[line - 1..=line + 1] {
            *bits |= wide;
        }
        let crossing = !line & COLUMNS;
        for lane in ones(wide) {
            self.0[(crossing + lane) % (2 * COLUMNS)] |= run(line % COLUMNS - 1, 3);
        }
    }

    #[inline(always)]
    pub fn meets(&self, place: Place) -> bool {
        self.line(place.line.into()) & place.bits != 0
    }

    /// How many of the place's cells are set.
    #[inline(always)]
    pub fn count_on(&self, place: Place) -> usize {
        (self.line(place.line.into()) & place.bits).count_ones() as usize
    }

    /// Whether any cell round the place is set.
    #[inline(always)]
    pub fn borders(&self, place: Place) -> bool {
        let line = usize::from(place.line);
        let around = self.line(line - 1) | self.line(line + 1) | (self.line(line) & !place.bits);
        around & widened(place.bits) != 0
    }

    /// The bits of a line at which `length` clear cells begin.
    #[inline(always)]
    pub fn starts(&self, line: usize, length: usize) -> u32 {
        let clear = !self.line(line);
        (1..length).fold(clear, |starts, along| starts & (clear >> along))
    }

    /// How many places a ship of `length` has among the clear cells.
    pub fn room(&self, length: usize) -> u32 {
        count_starts(self, length)
    }
}

#[inline(always)]
fn widened(bits: u32) -> u32 {
    bits | bits << 1 | bits >> 1
}

#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt", "x86_64+popcnt"))]
fn count_starts(bitboard: &Bitboard, length: usize) -> u32 {
    let lines = COLUMNS * Span::orientations(length).len();
    let mut starts = bitboard.0.map(|line| !line);
    for _ in 1..length {
        for bits in &mut starts {
            *bits &= *bits >> 1;
        }
    }
    starts[..lines].iter().map(|bits| bits.count_ones()).sum()
}
