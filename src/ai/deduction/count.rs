//! Counts the layouts that fit the clues, within a budget.

use super::Clues;
use super::partial::Partial;
use crate::ai::bitboard::Bitboard;
use crate::ai::odds::{Cost, Halt, Lines, Tally};

type Flow = Result<(), Halt>;

/// The cost of laying one ship, with its share of the tallying. `LOOK` is the cost of passing over
/// a place.
const STEP: Cost = 80;
const LOOK: Cost = 4;

struct Search<'a> {
    clues: &'a Clues,
    layout: Partial<'a>,
    budget: Cost,
}

/// Meets the demands in every way, and counts the places of the ships that are left.
pub(super) fn count(clues: &Clues, budget: Cost) -> Result<Tally, Halt> {
    // A first pass adds up the cost, so that little is wasted on a count that cannot finish.
    Search::new(clues, budget).meet_demands(&mut |search, _, _| {
        let cost = match search.straight_ships_left() {
            Some(lengths) => Lines::cost(&search.closed(), lengths.len()),
            None => search.listing_cost(),
        };
        search.spend(cost)
    })?;

    let mut tally = Tally::new(clues.size);
    let mut lines = Lines::new(clues.size);
    Search::new(clues, budget).meet_demands(&mut |search, blocked, ways| {
        let Some(lengths) = search.straight_ships_left() else {
            return search.list(blocked, ways, 0, &mut |layout, ways| {
                tally.add(layout.runs(), ways);
                Ok(())
            });
        };
        let closed = search.closed();
        let layouts = lines.count(&closed, lengths.into_iter(), ways, &mut tally.cover);
        tally.add(search.layout.runs(), layouts);
        Ok(())
    })?;
    lines.finish(&mut tally.cover);
    Ok(tally)
}

/// Whether a whole search ends within the budget and finds nothing.
pub(super) fn is_impossible(clues: &Clues, budget: Cost) -> bool {
    let has_no_place = |kind: usize| clues.candidates.iter().all(|it| it.kind != kind);
    let mut search = Search::new(clues, budget);
    (0..clues.kinds.len()).any(has_no_place)
        || search
            .meet_demands(&mut |search, blocked, ways| {
                search.list(blocked, ways, 0, &mut |_, _| Err(Halt))
            })
            .is_ok()
}

impl<'a> Search<'a> {
    fn new(clues: &'a Clues, budget: Cost) -> Self {
        Self {
            clues,
            layout: Partial::new(clues),
            budget,
        }
    }

    fn spend(&mut self, work: Cost) -> Flow {
        self.budget = self.budget.checked_sub(work).ok_or(Halt)?;
        Ok(())
    }

    /// Visits each way to meet the demands, with the cells that it blocks and the number of layouts
    /// that it stands for.
    fn meet_demands(&mut self, visit: &mut impl FnMut(&mut Self, &Bitboard, f64) -> Flow) -> Flow {
        self.meet_from(0, &Bitboard::EMPTY, 1.0, visit)
    }

    fn meet_from(
        &mut self,
        first: usize,
        blocked: &Bitboard,
        ways: f64,
        visit: &mut impl FnMut(&mut Self, &Bitboard, f64) -> Flow,
    ) -> Flow {
        let Some(demand) = self.layout.unmet(first) else {
            return visit(self, blocked, ways);
        };
        let suppliers = &self.clues.demands[demand].suppliers;
        self.spend(LOOK * (suppliers.len() + demand - first) as Cost)?;
        let earliest = self.layout.earliest[demand];
        for &candidate in suppliers {
            if self.layout.allows(candidate, blocked) {
                self.spend(STEP)?;
                let mut blocked = *blocked;
                let ships = self.layout.lay(candidate, &mut blocked);
                self.layout.earliest[demand] = candidate;
                self.meet_from(demand, &blocked, ways * ships, visit)?;
                self.layout.earliest[demand] = earliest;
                self.layout.lift();
            }
        }
        Ok(())
    }

    /// Visits each way to lay the ships that are left. Those of one kind go in one order only.
    fn list(
        &mut self,
        blocked: &Bitboard,
        ways: f64,
        first: usize,
        visit: &mut impl FnMut(&Partial, f64) -> Flow,
    ) -> Flow {
        let Some(kind) = self.layout.left.iter().position(|&left| left > 0) else {
            return visit(&self.layout, ways);
        };
        let places = &self.clues.kinds[kind].unfound;
        self.spend(LOOK * (places.len() - first) as Cost)?;
        for (index, &candidate) in places.iter().enumerate().skip(first) {
            if self.layout.allows(candidate, blocked) {
                self.spend(STEP)?;
                let mut blocked = *blocked;
                let ships = self.layout.lay(candidate, &mut blocked);
                let next = if ships > 1.0 { index + 1 } else { 0 };
                self.list(&blocked, ways * ships, next, visit)?;
                self.layout.lift();
            }
        }
        Ok(())
    }

    /// What [`Self::list`] would cost if the ships were never in each other's way.
    fn listing_cost(&self) -> Cost {
        let mut layouts = 1.0;
        for (kind, &left) in self.clues.kinds.iter().zip(&self.layout.left) {
            for laid in (0..left).map(f64::from) {
                layouts *= (kind.unfound.len() as f64 - laid).max(0.0) / (laid + 1.0);
            }
        }
        (layouts * STEP as f64) as Cost
    }

    /// The lengths of the ships left, the longest first, if [`Lines`] can count them. It cannot
    /// where a sonar contact is open, as it ignores the order that a contact's suppliers must keep.
    fn straight_ships_left(&self) -> Option<Vec<usize>> {
        let mut lengths: Vec<usize> = Vec::new();
        for (kind, &left) in self.clues.kinds.iter().zip(&self.layout.left) {
            if left > 0 && !kind.ship.is_straight() {
                return None;
            }
            lengths.extend(std::iter::repeat_n(kind.ship.length(), left.into()));
        }
        let has_contact = self.clues.demands.iter().any(|demand| demand.allows_more);
        let suits = self.clues.touching && !has_contact;
        (suits && (1..=Lines::MAX_SHIPS).contains(&lengths.len())).then_some(lengths)
    }

    fn closed(&self) -> Bitboard {
        let mut closed = self.clues.closed;
        for &run in self.layout.runs() {
            closed.add(run);
        }
        closed
    }
}
