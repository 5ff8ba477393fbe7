//! Goes through the layouts of a position one by one, within a budget.

use super::Cost;
use crate::ai::bitboard::{Bitboard, Place};
use crate::ai::position::Position;

/// The budget is spent, or the visitor has seen enough.
#[derive(Debug)]
pub struct Halt;

type Flow = Result<(), Halt>;

/// What laying one ship costs, with its share of the tallying.
const STEP: Cost = 40;
/// What it costs to pass over a hit, or a place that is taken.
const LOOK: Cost = 2;

pub struct Walk<'a> {
    position: &'a Position,
    /// The ships of each group that are still to lay.
    left: Vec<u8>,
    laid: Vec<Place>,
    budget: Cost,
}

/// Visits each layout, as the ships not yet settled and the number of layouts that it stands for:
/// ships of one length are laid in one order only.
pub fn each_layout(
    position: &Position,
    budget: Cost,
    mut visit: impl FnMut(&[Place], f64) -> Flow,
) -> Flow {
    Walk::new(position, budget)
        .explain(&mut |walk, blocked, ways| walk.list(blocked, ways, &mut visit))
}

impl<'a> Walk<'a> {
    pub fn new(position: &'a Position, budget: Cost) -> Self {
        Self {
            position,
            left: position.groups.iter().map(|group| group.count).collect(),
            laid: Vec::new(),
            budget,
        }
    }

    pub fn laid(&self) -> &[Place] {
        &self.laid
    }

    /// The lengths of the ships still to lay, longest first.
    pub fn unplaced(&self) -> impl Iterator<Item = usize> {
        let groups = self.position.groups.iter().zip(&self.left);
        groups.flat_map(|(group, &left)| std::iter::repeat_n(group.length, left.into()))
    }

    pub fn spend(&mut self, work: Cost) -> Flow {
        self.budget = self.budget.checked_sub(work).ok_or(Halt)?;
        Ok(())
    }

    /// Visits each way to account for every wreck and hit, with the cells that it blocks.
    pub fn explain(&mut self, visit: &mut impl FnMut(&mut Self, &Bitboard, f64) -> Flow) -> Flow {
        self.explain_from(&self.position.blocked, 1.0, visit)
    }

    fn explain_from(
        &mut self,
        blocked: &Bitboard,
        ways: f64,
        visit: &mut impl FnMut(&mut Self, &Bitboard, f64) -> Flow,
    ) -> Flow {
        let position = self.position;
        if let Some(places) = position.wrecks.get(self.laid.len()) {
            for &place in places.iter().filter(|&&place| !blocked.meets(place)) {
                self.with(blocked, place, |walk, blocked| {
                    walk.explain_from(blocked, ways, visit)
                })?;
            }
            return Ok(());
        }
        let Some(hit) = position.hits.iter().find(|hit| !blocked.has(hit.at)) else {
            return visit(self, blocked, ways);
        };
        self.spend(LOOK * (hit.places.len() + position.hits.len()) as Cost)?;
        for &(group, place) in &hit.places {
            let left = self.left[group];
            if left > 0 && !blocked.meets(place) {
                self.left[group] = left - 1;
                self.with(blocked, place, |walk, blocked| {
                    walk.explain_from(blocked, ways * f64::from(left), visit)
                })?;
                self.left[group] = left;
            }
        }
        Ok(())
    }

    /// Visits each way to lay the remaining ships.
    pub fn list(
        &mut self,
        blocked: &Bitboard,
        ways: f64,
        visit: &mut impl FnMut(&[Place], f64) -> Flow,
    ) -> Flow {
        self.list_from(blocked, ways, 0, visit)
    }

    fn list_from(
        &mut self,
        blocked: &Bitboard,
        ways: f64,
        first: usize,
        visit: &mut impl FnMut(&[Place], f64) -> Flow,
    ) -> Flow {
        let Some(group) = self.left.iter().position(|&left| left > 0) else {
            return visit(&self.laid, ways);
        };
        let places = &self.position.groups[group].places;
        let left = self.left[group];
        self.spend((places.len() - first) as Cost)?;
        self.left[group] = left - 1;
        for (index, &place) in places
            .iter()
            .enumerate()
            .skip(first)
            .filter(|&(_, &place)| !blocked.meets(place))
        {
            let next = if left > 1 { index + 1 } else { 0 };
            self.with(blocked, place, |walk, blocked| {
                walk.list_from(blocked, ways * f64::from(left), next, visit)
            })?;
        }
        self.left[group] = left;
        Ok(())
    }

    /// What [`Self::list`] would cost if the ships were never in each other's way.
    pub fn listing_cost(&self, blocked: &Bitboard) -> Cost {
        let mut layouts = 1.0;
        for (group, &left) in self
            .position
            .groups
            .iter()
            .zip(&self.left)
            .filter(|(_, left)| **left > 0)
        {
            let room = f64::from(blocked.room(group.length));
            layouts *= (0..left)
                .map(f64::from)
                .map(|laid| (room - laid).max(0.0) / (laid + 1.0))
                .product::<f64>();
        }
        (layouts * STEP as f64) as Cost
    }

    #[inline(always)]
    fn with(
        &mut self,
        blocked: &Bitboard,
        place: Place,
        then: impl FnOnce(&mut Self, &Bitboard) -> Flow,
    ) -> Flow {
        self.spend(STEP)?;
        let mut blocked = *blocked;
        self.position.lay(&mut blocked, place);
        self.laid.push(place);
        then(self, &blocked)?;
        self.laid.pop();
        Ok(())
    }
}
