//! A puzzle that is being typed in, with every change kept so that it can be undone.

use super::cells::{Axis, Line, MAX_SIDE};
use super::clues::{Given, Puzzle};
use super::fleet::ShipCounts;
use super::notation::ReadError;
use crate::game::Coord;
use std::collections::VecDeque;

const FIRST_SIDE: usize = 10;
const MAX_UNDOS: usize = 200;

pub struct Draft {
    entries: Entries,
    earlier: VecDeque<Entries>,
    /// What the entries come to.
    puzzle: Puzzle,
    /// Whether it has been opened as a puzzle since its last change.
    is_played: bool,
}

#[derive(Clone, PartialEq, Eq)]
struct Entries {
    width: usize,
    height: usize,
    /// On the largest grid, so that a smaller size loses no clue. The fleet is empty until it is named.
    clues: Puzzle,
}

impl Entries {
    fn blank(width: usize, height: usize) -> Self {
        Self {
            width,
            height,
            clues: Puzzle::blank(MAX_SIDE, MAX_SIDE).expect("the largest grid is allowed"),
        }
    }

    fn to_puzzle(&self) -> Puzzle {
        let mut puzzle = Puzzle::blank(self.width, self.height).expect("`resize` keeps the limits");
        for line in puzzle.lines() {
            puzzle.totals[line] = self.clues.totals[line];
        }
        let mut givens = self.clues.givens.clone();
        givens.retain(|&at, _| puzzle.contains(at));
        puzzle.givens = givens;
        puzzle.fleet = if self.clues.fleet.is_empty() {
            likeliest_fleet(&puzzle)
        } else {
            self.clues.fleet
        };
        puzzle
    }
}

/// The usual fleet that the totals add up to, or else the usual one for a grid of that size.
fn likeliest_fleet(puzzle: &Puzzle) -> ShipCounts {
    let mut sums = Axis::BOTH.into_iter().filter_map(|it| puzzle.sum_of(it));
    sums.find_map(ShipCounts::usual_with_cells)
        .unwrap_or(ShipCounts::usual_for_side(
            puzzle.width().min(puzzle.height()),
        ))
}

impl Default for Draft {
    fn default() -> Self {
        let entries = Entries::blank(FIRST_SIDE, FIRST_SIDE);
        Self {
            puzzle: entries.to_puzzle(),
            entries,
            earlier: VecDeque::new(),
            is_played: false,
        }
    }
}

impl Draft {
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Whether it has no total, no given cell and no named fleet.
    pub fn is_blank(&self) -> bool {
        self.entries == Entries::blank(self.entries.width, self.entries.height)
    }

    pub fn has_unplayed_clues(&self) -> bool {
        !self.is_blank() && !self.is_played
    }

    /// Gives the puzzle, and notes that it has been played.
    pub fn play(&mut self) -> Puzzle {
        self.is_played = true;
        self.puzzle.clone()
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(entries) = self.earlier.pop_back() {
            self.entries = entries;
            self.note_change();
        }
    }

    fn note_change(&mut self) {
        self.puzzle = self.entries.to_puzzle();
        self.is_played = false;
    }

    fn change(&mut self, change: impl FnOnce(&mut Entries)) {
        let before = self.entries.clone();
        change(&mut self.entries);
        if self.entries != before {
            if self.earlier.len() == MAX_UNDOS {
                self.earlier.pop_front();
            }
            self.earlier.push_back(before);
            self.note_change();
        }
    }

    pub fn resize(&mut self, width: usize, height: usize) {
        self.change(|entries| {
            entries.width = width.clamp(1, MAX_SIDE);
            entries.height = height.clamp(1, MAX_SIDE);
        });
    }

    pub fn clear(&mut self) {
        self.change(|entries| *entries = Entries::blank(entries.width, entries.height));
    }

    pub fn name_fleet(&mut self, fleet: ShipCounts) {
        self.change(|entries| entries.clues.fleet = fleet);
    }

    /// `None` hides a total.
    pub fn set_totals(&mut self, totals: impl IntoIterator<Item = (Line, Option<u8>)>) {
        self.change(|entries| {
            for (line, total) in totals {
                entries.clues.totals[line] = total;
            }
        });
    }

    /// `None` rubs the cells out.
    pub fn give(&mut self, cells: impl IntoIterator<Item = Coord>, given: Option<Given>) {
        self.change(|entries| {
            for at in cells {
                match given {
                    Some(given) => entries.clues.givens.insert(at, given),
                    None => entries.clues.givens.remove(&at),
                };
            }
        });
    }

    /// Takes a whole puzzle in place of the draft, even if its totals do not add up.
    pub fn read(&mut self, text: &str) -> Result<(), ReadError> {
        let read = Puzzle::read_clues(text)?;
        self.change(|entries| {
            *entries = Entries::blank(read.width(), read.height());
            entries.clues.fleet = read.fleet;
            entries.clues.totals = read.totals;
            entries.clues.givens = read.givens;
        });
        Ok(())
    }
}
