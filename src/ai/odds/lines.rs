//! Counts the layouts of up to five ships on open water without visiting them.
//!
//! Of five ships, at most two lie the less common way. Those *crossing* ships are tried in every
//! place. The others are *parallel*, so they can only obstruct each other within one run of clear
//! cells, and their count is a product over the runs.
//!
//! A run's factor says in how many ways each subset of the parallel ships fits in it. Taking the
//! factors' logarithms (their *cumulants*) turns the product into a sum, which a crossing ship
//! changes by one table entry for each cell that it blocks. The layouts that cover a cell are all
//! of them less those that remain when the cell is blocked, so the same table gives the odds.

use super::Cost;
use crate::ai::bitboard::{Bitboard, line, ones, run};
use crate::game::{Grid, Orientation, Size, Span};
use std::collections::BTreeMap;

/// A number for each subset of the parallel ships, indexed by bit mask. All are whole numbers,
/// which floats hold exactly and add fastest.
type BySubset<const N: usize> = [f64; N];

/// Some ships' lengths, longest first, padded with zeros.
type Lengths = [u8; Lines::MAX_SHIPS];

/// One way to divide the ships between the two orientations.
struct Split {
    crossing: Lengths,
    /// An index into [`Lines::counters`].
    parallel: usize,
    /// How many divisions this one stands for, as ships of equal length can be swapped.
    ways: f64,
}

pub struct Lines {
    size: Size,
    splits: BTreeMap<Lengths, Vec<Split>>,
    counters: Vec<((Orientation, Lengths), Box<dyn Counter>)>,
}

impl Lines {
    pub const MAX_SHIPS: usize = 5;

    pub fn new(size: Size) -> Self {
        Self {
            size,
            splits: BTreeMap::new(),
            counters: Vec::new(),
        }
    }

    /// What one call of [`Self::count`] costs.
    pub fn cost(blocked: &Bitboard, ships: usize) -> Cost {
        let cells = Cost::from(blocked.room(1));
        match ships {
            0 | 1 => 150 + cells,
            2 => 300 + 20 * cells,
            3 => 600 + 60 * cells,
            4 => 25 * cells * cells,
            _ => 130 * cells * cells,
        }
    }

    /// `ways` times the layouts of these ships on the clear cells. The cells that they cover are
    /// added to `cover` partly now and partly by [`Self::finish`].
    pub fn count(
        &mut self,
        blocked: &Bitboard,
        ships: impl Iterator<Item = usize>,
        ways: f64,
        cover: &mut Grid<f64>,
    ) -> f64 {
        let ships = lengths(ships.map(|length| length as u8));
        if !self.splits.contains_key(&ships) {
            let splits = self.split(listed(&ships));
            self.splits.insert(ships, splits);
        }
        let count = |split: &Split| {
            self.counters[split.parallel].1.count(
                blocked,
                listed(&split.crossing),
                ways * split.ways,
                cover,
            )
        };
        self.splits[&ships].iter().map(count).sum()
    }

    pub fn finish(self, cover: &mut Grid<f64>) {
        for (_, mut counter) in self.counters {
            counter.finish(cover);
        }
    }

    fn split(&mut self, ships: &[u8]) -> Vec<Split> {
        let mut splits: Vec<Split> = Vec::new();
        for subset in 0..1_u32 << ships.len() {
            let chosen = |bits: u32| lengths(ones(bits).map_while(|ship| ships.get(ship).copied()));
            let down = chosen(subset);
            let across = chosen(!subset);
            if listed(&down)
                .iter()
                .any(|&length| !Span::orientations(length.into()).contains(&Orientation::Down))
            {
                continue;
            }
            let (key, crossing) = if listed(&down).len() > listed(&across).len() {
                ((Orientation::Down, down), across)
            } else {
                ((Orientation::Across, across), down)
            };
            let parallel = self
                .counters
                .iter()
                .position(|(known, _)| *known == key)
                .unwrap_or_else(|| {
                    self.counters
                        .push((key, counter(self.size, key.0, listed(&key.1))));
                    self.counters.len() - 1
                });
            match splits
                .iter_mut()
                .find(|split| (split.crossing, split.parallel) == (crossing, parallel))
            {
                Some(split) => split.ways += 1.0,
                None => splits.push(Split {
                    crossing,
                    parallel,
                    ways: 1.0,
                }),
            }
        }
        splits
    }
}

fn lengths(mut ships: impl Iterator<Item = u8>) -> Lengths {
    std::array::from_fn(|_| ships.next().unwrap_or(0))
}

fn listed(lengths: &Lengths) -> &[u8] {
    &lengths[..lengths.iter().take_while(|&&length| length > 0).count()]
}

/// A [`Parallel`] for any number of ships.
trait Counter {
    fn count(
        &mut self,
        blocked: &Bitboard,
        crossing: &[u8],
        ways: f64,
        cover: &mut Grid<f64>,
    ) -> f64;
    fn finish(&mut self, cover: &mut Grid<f64>);
}

fn counter(size: Size, orientation: Orientation, ships: &[u8]) -> Box<dyn Counter> {
    match ships.len() {
        1 => Box::new(Parallel::<2>::new(size, orientation, ships)),
        2 => Box::new(Parallel::<4>::new(size, orientation, ships)),
        3 => Box::new(Parallel::<8>::new(size, orientation, ships)),
        4 => Box::new(Parallel::<16>::new(size, orientation, ships)),
        _ => Box::new(Parallel::<32>::new(size, orientation, ships)),
    }
}

/// The tables for one set of parallel ships, which has `N` subsets.
struct Parallel<const N: usize> {
    orientation: Orientation,
    /// The number of lines that the ships lie along. `reach` is the number of cells in each.
    lanes: usize,
    reach: usize,
    /// The cumulants of a run, by its length.
    cumulants: Vec<BySubset<N>>,
    /// What blocking a cell adds to the cumulants, by the clear cells before and after it.
    cuts: Vec<BySubset<N>>,
    /// What blocking a cell does to the counts, as factors, indexed as `cuts` is.
    blockings: Vec<BySubset<N>>,
    /// For each run of each lane, the counts of the placings of crossing ships that left that run.
    /// It is empty when there is nothing to finish.
    runs: Vec<BySubset<N>>,
}

/// Numbers the pairs with `low <= high`.
#[inline(always)]
fn pair(low: usize, high: usize) -> usize {
    high * (high + 1) / 2 + low
}

impl<const N: usize> Parallel<N> {
    fn new(size: Size, orientation: Orientation, ships: &[u8]) -> Self {
        let (lanes, reach) = match orientation {
            Orientation::Across => (size.height(), size.width()),
            Orientation::Down => (size.width(), size.height()),
        };
        let fitting = |cells: usize, subset: usize| {
            let needed: usize = ones(subset as u32)
                .map(|ship| usize::from(ships[ship]))
                .sum();
            let orderings = |spare: usize| {
                (1..=subset.count_ones() as usize)
                    .map(|ship| (spare + ship) as f64)
                    .product()
            };
            cells.checked_sub(needed).map_or(0.0, orderings)
        };
        let cumulants: Vec<BySubset<N>> = (0..=reach)
            .map(|cells| logarithm(&std::array::from_fn(|subset| fitting(cells, subset))))
            .collect();
        let cut = |before: usize, others: usize| -> BySubset<N> {
            std::array::from_fn(|set| {
                cumulants[before][set] + cumulants[others - before][set]
                    - cumulants[others + 1][set]
            })
        };
        let cuts: Vec<BySubset<N>> = (0..reach)
            .flat_map(|others| (0..=others).map(move |before| (before, others)))
            .map(|(before, others)| cut(before, others))
            .collect();
        Self {
            orientation,
            lanes,
            reach,
            cumulants,
            blockings: cuts.iter().map(|cut| exponential(cut, 1.0)).collect(),
            cuts,
            runs: Vec::new(),
        }
    }

    /// Where in `runs` the run is that begins at bit `start` of `lane`; it may be empty.
    #[inline(always)]
    fn run_index(&self, lane: usize, start: usize, length: usize) -> usize {
        (lane - 1) * pair(0, self.reach + 1) + pair(start - 1, start - 1 + length)
    }

    #[inline(always)]
    fn cell_index(&self, lane: usize, bit: usize) -> usize {
        match self.orientation {
            Orientation::Across => (lane - 1) * self.reach + bit - 1,
            Orientation::Down => (bit - 1) * self.lanes + lane - 1,
        }
    }

    /// The lane, first bit and length of each run of clear cells.
    #[inline(always)]
    fn clear_runs(&self, blocked: &Bitboard) -> impl Iterator<Item = (usize, usize, usize)> {
        let orientation = self.orientation;
        (1..=self.lanes).flat_map(move |lane| {
            let lane_bits = blocked.line(line(orientation, lane));
            ones(!lane_bits & lane_bits << 1)
                .map(move |start| (lane, start, (lane_bits >> start).trailing_zeros() as usize))
        })
    }
}

impl<const N: usize> Counter for Parallel<N> {
    fn count(
        &mut self,
        blocked: &Bitboard,
        crossing: &[u8],
        ways: f64,
        cover: &mut Grid<f64>,
    ) -> f64 {
        self.runs
            .resize(self.lanes * pair(0, self.reach + 1), [0.0; N]);
        let mut cumulants = [0.0; N];
        for (_, _, length) in self.clear_runs(blocked) {
            add(&mut cumulants, &self.cumulants[length], 1.0);
        }
        let counts = match crossing {
            [] => exponential(&cumulants, ways),
            _ => cross(
                self,
                blocked,
                &cumulants,
                crossing,
                ways,
                cover.values_mut(),
            ),
        };
        let mut runs = std::mem::take(&mut self.runs);
        for (lane, start, length) in self.clear_runs(blocked) {
            add(&mut runs[self.run_index(lane, start, length)], &counts, 1.0);
        }
        self.runs = runs;
        // The largest tables are finished at once. Kept to the end, they would add over half a
        // megabyte on a 10x10 board.
        if N >= 16 {
            self.finish(cover);
        }
        counts[N - 1]
    }

    fn finish(&mut self, cover: &mut Grid<f64>) {
        let runs = std::mem::take(&mut self.runs);
        if runs.is_empty() {
            return;
        }
        for lane in 1..=self.lanes {
            for (start, length) in (1..=self.reach)
                .flat_map(|start| (1..=self.reach + 1 - start).map(move |length| (start, length)))
            {
                let counts = &runs[self.run_index(lane, start, length)];
                if counts[0] == 0.0 {
                    continue;
                }
                for before in 0..length {
                    let blocking = &self.blockings[pair(before, length - 1)];
                    let lost: f64 = (1..N)
                        .map(|subset| blocking[subset] * counts[(N - 1) ^ subset])
                        .sum();
                    cover.values_mut()[self.cell_index(lane, start + before)] -= lost;
                }
            }
        }
    }
}

/// Tries the first crossing ship in every place, and sums the counts of the parallel ships.
#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn cross<const N: usize>(
    parallel: &mut Parallel<N>,
    blocked: &Bitboard,
    cumulants: &BySubset<N>,
    crossing: &[u8],
    ways: f64,
    cover: &mut [f64],
) -> BySubset<N> {
    let length = usize::from(crossing[0]);
    let others = &crossing[1..];
    let orientation = parallel.orientation;
    let mut total = [0.0; N];
    // Running sums down the line, so that a ship's cells add up in one subtraction.
    let mut cuts_above = [[0.0; N]; 32];
    let mut changes = [[0.0; N]; 32];
    for bit in 1..=parallel.reach {
        let crossing_line = line(orientation.turned(), bit);
        let starts = blocked.starts(crossing_line, length);
        let cells = (1..length).fold(starts, |cells, along| cells | starts << along);
        let clear_around = |lane: usize| {
            let lane_bits = blocked.line(line(orientation, lane));
            (
                (lane_bits << (32 - bit)).leading_zeros() as usize,
                (lane_bits >> (bit + 1)).trailing_zeros() as usize,
            )
        };
        let mut sum = [0.0; N];
        for lane in ones(cells) {
            let (before, after) = clear_around(lane);
            cuts_above[lane] = sum;
            add(&mut sum, &parallel.cuts[pair(before, before + after)], 1.0);
            cuts_above[lane + 1] = sum;
        }
        for start in ones(starts) {
            let mut cut = *cumulants;
            add(&mut cut, &cuts_above[start + length], 1.0);
            add(&mut cut, &cuts_above[start], -1.0);
            let counts = if others.is_empty() {
                exponential(&cut, ways)
            } else {
                let mut blocked = *blocked;
                blocked.fill(crossing_line, run(start, length));
                cross(parallel, &blocked, &cut, others, ways, cover)
            };
            add(&mut total, &counts, 1.0);
            add(&mut changes[start], &counts, 1.0);
            add(&mut changes[start + length], &counts, -1.0);
        }
        let mut covering = [0.0; N];
        for lane in ones(cells | cells << 1) {
            add(
                &mut covering,
                &std::mem::replace(&mut changes[lane], [0.0; N]),
                1.0,
            );
            if cells & 1 << lane != 0 {
                let (before, after) = clear_around(lane);
                cover[parallel.cell_index(lane, bit)] += covering[N - 1];
                // The ship leaves two shorter runs where there was one.
                for (start, length, sign) in [
                    (bit - before, before + 1 + after, -1.0),
                    (bit - before, before, 1.0),
                    (bit + 1, after, 1.0),
                ] {
                    let index = parallel.run_index(lane, start, length);
                    add(&mut parallel.runs[index], &covering, sign);
                }
            }
        }
    }
    total
}

#[inline(always)]
fn add<const N: usize>(sum: &mut BySubset<N>, term: &BySubset<N>, sign: f64) {
    for subset in 0..N {
        sum[subset] += sign * term[subset];
    }
}

/// The count for `set` is the sum, over its parts that hold its highest ship, of the part's
/// cumulant times the count of the rest. This is that sum without the part that is all of `set`.
#[inline(always)]
fn proper_parts<const N: usize>(set: usize, cumulants: &BySubset<N>, counts: &BySubset<N>) -> f64 {
    let others = set ^ (1 << set.ilog2());
    let mut sum = 0.0;
    for rest in 1..N / 2 {
        if rest & !others == 0 {
            sum += cumulants[set ^ rest] * counts[rest];
        }
    }
    sum
}

/// Turns cumulants into counts, multiplied by `ways`.
#[inline(always)]
fn exponential<const N: usize>(cumulants: &BySubset<N>, ways: f64) -> BySubset<N> {
    let mut counts = [ways; N];
    for set in 1..N {
        counts[set] = cumulants[set] * ways + proper_parts(set, cumulants, &counts);
    }
    counts
}

/// Turns counts into cumulants.
fn logarithm<const N: usize>(counts: &BySubset<N>) -> BySubset<N> {
    let mut cumulants = [0.0; N];
    for set in 1..N {
        cumulants[set] = counts[set] - proper_parts(set, &cumulants, counts);
    }
    cumulants
}
