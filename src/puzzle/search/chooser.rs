//! What the search branches on, and which way it tries first. This affects only its speed.

use super::branch::{Branch, Decision};
use super::failures::{Failures, Need};
use super::place::Place;
use crate::game::{Coord, Rng, seeded_rng};
use crate::puzzle::cells::{Axis, Line, MAX_SIDE, set_bits};
use rand::RngExt;
use std::cmp::Reverse;
use std::ops::Range;

/// The weight of a need that has never failed. Each failure adds one.
const USUAL_WEIGHT: usize = 10;
/// The longest ships narrow the rest most, and are the hardest to fit in late.
const WEIGHT_OF_LONGEST: usize = 200;
/// The failures of totals are spread over many lines, so each counts for more.
const WEIGHT_OF_A_FAILED_TOTAL: usize = 10;

/// Each unknown cell of a place multiplies its promise by this, so that places which settle more
/// cells tend to come first.
const PROMISE_OF_A_CELL: f64 = 100.0;
/// Each promise is multiplied by a number from this range, so that fresh starts go different ways.
const JITTER: Range<f64> = 1.0..1.5;

pub struct Chooser {
    pub failures: Failures,
    /// Whole ships do best on a roomy grid, and single cells on a crowded one. It is hard to tell
    /// which a puzzle is, so the two styles take turns.
    may_decide_cells: bool,
    /// Its seed is fixed, so a puzzle always gets the same answer.
    rng: Rng,
}

/// A need that the search could branch on. The best has the fewest ways for its weight.
struct Candidate {
    need: Need,
    ways: usize,
    weight: usize,
}

impl Candidate {
    fn is_better_than(&self, other: &Self) -> bool {
        // A need with only one way costs no branching, whatever its weight.
        match (self.ways, other.ways) {
            (_, 1) => false,
            (1, _) => true,
            _ => self.ways * other.weight < other.ways * self.weight,
        }
    }
}

impl Chooser {
    pub fn new() -> Self {
        Self {
            failures: Failures::default(),
            may_decide_cells: false,
            rng: seeded_rng(0, 0),
        }
    }

    pub fn change_style(&mut self) {
        self.may_decide_cells = !self.may_decide_cells;
    }

    /// Every solution of the branch agrees with one of these decisions. The most promising is first.
    /// The branch must have been deduced, and have a ship left.
    pub fn ways_on(&mut self, branch: &Branch) -> Vec<Decision> {
        match self.most_pressing_need(branch) {
            Need::Length(length) => {
                let mut ways = self.ranked_places(branch, |place| place.length() == length);
                // With all the others ruled out, the last few places are too few for the ships.
                ways.truncate(ways.len() + 1 - branch.fleet.of(length));
                ways
            }
            Need::Cover(at) => self.ranked_places(branch, |place| place.covers(at)),
            Need::Total(line) => {
                // Deciding a nook tells on the room as well as on the total.
                let cells = match branch.unknown_nooks_in(line) {
                    0 => branch.known.unknown_in(line),
                    nooks => nooks,
                };
                self.ways_of_most_troubled(cells_of(line, cells))
            }
            Need::Room => self.ways_of_most_troubled(unknown_nooks(branch)),
        }
    }

    fn most_pressing_need(&self, branch: &Branch) -> Need {
        let mut best: Option<Candidate> = None;
        let mut consider = |need: Need, ways: usize| {
            let weight = self.weight_of(need, branch);
            let candidate = Candidate { need, ways, weight };
            if best.as_ref().is_none_or(|it| candidate.is_better_than(it)) {
                best = Some(candidate);
            }
        };
        for length in branch.fleet.lengths() {
            let spare = branch.spare_places(length).unwrap_or(0);
            consider(Need::Length(length), spare + 1);
        }
        for (at, places) in places_over_uncovered_cells(branch) {
            consider(Need::Cover(at), places);
        }
        if self.may_decide_cells {
            // One cell does not settle these needs. Their ways are how often they can bear water.
            for line in branch.puzzle.lines() {
                let spare = usize::from(branch.tallies.of(line).spare);
                if spare > 0 && branch.puzzle.total(line).is_some() {
                    consider(Need::Total(line), spare + 1);
                }
            }
            if unknown_nooks(branch).next().is_some() {
                consider(Need::Room, branch.spare_points + 2);
            }
        }
        best.expect("a ship is left").need
    }

    fn weight_of(&self, need: Need, branch: &Branch) -> usize {
        let failures = usize::from(self.failures.of(need));
        match need {
            Need::Length(length) if branch.fleet.longest() == Some(length) => {
                WEIGHT_OF_LONGEST + failures
            }
            Need::Total(_) => USUAL_WEIGHT + WEIGHT_OF_A_FAILED_TOTAL * failures,
            _ => USUAL_WEIGHT + failures,
        }
    }

    /// Long ships come first, as short ones fit more easily into what is left.
    fn ranked_places(
        &mut self,
        branch: &Branch,
        is_wanted: impl Fn(Place) -> bool,
    ) -> Vec<Decision> {
        let mut ranked = Vec::new();
        for &place in branch.places.iter().filter(|&&place| is_wanted(place)) {
            let promise = promise_of(place, branch) * self.rng.random_range(JITTER);
            ranked.push((place, promise));
        }
        ranked.sort_by(|(one, one_promise), (other, other_promise)| {
            let by_length = other.length().cmp(&one.length());
            by_length.then(other_promise.total_cmp(one_promise))
        });
        ranked
            .into_iter()
            .map(|(place, _)| Decision::Use(place))
            .collect()
    }

    /// Takes the cell whose row and column have failed most, or the first of several.
    fn ways_of_most_troubled(&self, cells: impl Iterator<Item = Coord>) -> Vec<Decision> {
        let failures_at = |at: Coord| -> u16 {
            let totals = Axis::BOTH.map(|axis| Need::Total(axis.line_through(at)));
            totals.iter().map(|&total| self.failures.of(total)).sum()
        };
        let at = cells
            .min_by_key(|&at| Reverse(failures_at(at)))
            .expect("the need has an unknown cell");
        vec![Decision::Ship(at), Decision::Water(at)]
    }
}

/// It is high where the lines lack many ship cells for the room that they have.
fn promise_of(place: Place, branch: &Branch) -> f64 {
    let line = place.line();
    let density_of = |line: Line| branch.tallies.of(line).density();
    set_bits(place.bits & branch.known.unknown_in(line))
        .map(|along| line.axis.other().line(along))
        .map(|crossing| PROMISE_OF_A_CELL * density_of(line) * density_of(crossing))
        .product()
}

/// Each cell that a ship has yet to cover, with how many places do.
fn places_over_uncovered_cells(branch: &Branch) -> Vec<(Coord, usize)> {
    let uncovered = branch.known.uncovered();
    if uncovered.is_empty() {
        return Vec::new();
    }
    let mut counts = [[0_u16; MAX_SIDE]; MAX_SIDE];
    for place in &branch.places {
        for at in cells_of(place.line(), place.bits & uncovered.in_line(place.line())) {
            counts[at.row()][at.column()] += 1;
        }
    }
    let with_count = |at: Coord| (at, counts[at.row()][at.column()].into());
    uncovered.iter().map(with_count).collect()
}

fn unknown_nooks(branch: &Branch) -> impl Iterator<Item = Coord> {
    let rows = branch.puzzle.lines_of(Axis::Row);
    rows.flat_map(|row| cells_of(row, branch.unknown_nooks_in(row)))
}

fn cells_of(line: Line, bits: u32) -> impl Iterator<Item = Coord> {
    set_bits(bits).map(move |along| line.cell(along))
}
