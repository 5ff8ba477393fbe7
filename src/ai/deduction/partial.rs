//! A layout that is being built, one ship at a time.
//!
//! The first demand that is not met takes its next supplier. That is always the earliest in the
//! list of candidates among those that the layout will have, so each layout is built in one way.

use super::Clues;
use crate::ai::bitboard::{Bitboard, Place};

pub struct Partial<'a> {
    clues: &'a Clues,
    /// The ships of each kind that are still to lay.
    pub(super) left: Vec<u8>,
    /// How much each demand has been supplied. `earliest` has the first candidate that may still
    /// supply it.
    supplied: Vec<u8>,
    pub(super) earliest: Vec<usize>,
    pub(super) laid: Vec<usize>,
    runs: Vec<Place>,
}

impl<'a> Partial<'a> {
    pub(super) fn new(clues: &'a Clues) -> Self {
        Self {
            clues,
            left: clues.kinds.iter().map(|kind| kind.count).collect(),
            supplied: vec![0; clues.demands.len()],
            earliest: vec![0; clues.demands.len()],
            laid: Vec::new(),
            runs: Vec::new(),
        }
    }

    /// The cells of the ships so far.
    pub fn runs(&self) -> &[Place] {
        &self.runs
    }

    /// The first demand from `first` on that is not met.
    pub(super) fn unmet(&self, first: usize) -> Option<usize> {
        let demands = &self.clues.demands;
        (first..demands.len()).find(|&demand| self.supplied[demand] < demands[demand].needed)
    }

    #[inline]
    pub(super) fn allows(&self, index: usize, blocked: &Bitboard) -> bool {
        let candidate = &self.clues.candidates[index];
        self.left[candidate.kind] > 0
            && !candidate.runs.iter().any(|&run| blocked.meets(run))
            && candidate.supplies.iter().all(|supply| {
                let demand = &self.clues.demands[supply.demand];
                let total = self.supplied[supply.demand] + supply.amount;
                index >= self.earliest[supply.demand]
                    && (demand.allows_more || total <= demand.needed)
            })
    }

    /// Lays a candidate, and returns how many ships of its kind were left to choose from.
    pub(super) fn lay(&mut self, index: usize, blocked: &mut Bitboard) -> f64 {
        let candidate = &self.clues.candidates[index];
        for &run in &candidate.runs {
            if self.clues.touching {
                blocked.add(run);
            } else {
                blocked.add_with_margin(run);
            }
        }
        for supply in &candidate.supplies {
            self.supplied[supply.demand] += supply.amount;
        }
        self.runs.extend(&candidate.runs);
        self.laid.push(index);
        self.left[candidate.kind] -= 1;
        f64::from(self.left[candidate.kind] + 1)
    }

    /// Takes back the last ship, and says whether there was one.
    pub(super) fn lift(&mut self) -> bool {
        let Some(index) = self.laid.pop() else {
            return false;
        };
        let candidate = &self.clues.candidates[index];
        for supply in &candidate.supplies {
            self.supplied[supply.demand] -= supply.amount;
        }
        self.runs.truncate(self.runs.len() - candidate.runs.len());
        self.left[candidate.kind] += 1;
        true
    }
}
