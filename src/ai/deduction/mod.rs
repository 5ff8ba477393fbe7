//! The general engine, for a chart under any rules: lists of places for the ships, and what the
//! results demand of them together.
//!
//! A named hit, a salvo's totals and a clear sonar mostly strike places off a list. What is left
//! over is a *demand*, such as "two cells of this salvo are on Cruisers", which places *supply*.

mod count;
mod guess;
mod partial;
mod sample;

pub use guess::Guess;
pub use sample::{each_sample, sampled_fleets};

use super::bitboard::{Bitboard, Place};
use super::odds::{Effort, Method, NoLayout, Odds, Tally};
use crate::game::{Chart, Footprint, Grid, Mark, Outcome, Rng, Ship, Shot, Size, by_line};
use std::cmp::Reverse;

pub struct Clues {
    pub size: Size,
    touching: bool,
    /// The kinds of ship, the largest first.
    pub kinds: Vec<Kind>,
    pub candidates: Vec<Candidate>,
    /// The demands, sorted so that those with the fewest suppliers come first.
    demands: Vec<Demand>,
    /// The cells that no ship can use once the demands are met.
    closed: Bitboard,
}

/// The ships of one name. Nothing tells them apart.
pub struct Kind {
    pub ship: Ship,
    pub count: u8,
    /// The indices of this kind's candidates that no shot has met.
    pub unfound: Vec<usize>,
}

/// A place where a ship of one kind could lie, going by each result alone.
pub struct Candidate {
    pub kind: usize,
    pub footprint: Footprint,
    pub runs: Vec<Place>,
    pub hits: usize,
    supplies: Vec<Supply>,
}

#[derive(Clone, Copy)]
struct Supply {
    demand: usize,
    amount: u8,
}

/// Something that every layout must provide: a number of hits or sinkings, or a ship in a sonar's
/// contact.
struct Demand {
    needed: u8,
    /// Whether more than `needed` is allowed, as a contact may hold several ships.
    allows_more: bool,
    /// The indices of the candidates that supply this demand, in ascending order.
    suppliers: Vec<usize>,
}

/// What one result line demands, by kind of ship.
struct LineDemands {
    hits: Vec<Option<usize>>,
    sinkings: Vec<Option<usize>>,
    wreck: Option<Footprint>,
}

/// A chart's results, as demands.
struct Reading<'a> {
    chart: &'a Chart,
    demands: Vec<Demand>,
    lines: Vec<LineDemands>,
    /// For each cell, the index in `lines` of the result that reported a shot there.
    line_of: Grid<Option<usize>>,
}

impl Clues {
    pub fn new(chart: &Chart) -> Self {
        let rules = chart.rules();
        let kinds = kinds(chart);
        let mut reading = Reading::new(chart, &kinds);
        let mut candidates: Vec<Candidate> = Vec::new();
        for (index, kind) in kinds.iter().enumerate() {
            let places = Footprint::all(kind.ship.shape(), rules.size());
            candidates.extend(places.filter_map(|place| reading.candidate(index, place)));
        }
        for cells in chart.open_contacts() {
            let demand = reading.demand(1, true);
            let is_inside = |it: &&mut Candidate| cells.iter().any(|&at| it.footprint.contains(at));
            for candidate in candidates.iter_mut().filter(is_inside) {
                candidate.supplies.push(Supply { demand, amount: 1 });
            }
        }
        let mut closed = Bitboard::off_board(rules.size());
        for at in rules.size().coords() {
            if chart.marks()[at].rules_out_a_ship() || reading.line_of[at].is_some() {
                closed.set(at);
            }
        }
        let mut clues = Self {
            size: rules.size(),
            touching: rules.touching(),
            kinds,
            candidates,
            demands: reading.demands,
            closed,
        };
        while clues.drop_candidates_that_fall_short() {}
        clues.order_demands();
        clues.list_candidates();
        clues
    }

    /// Where only one ship can meet a demand, drops its candidates that do not meet all of it.
    /// Returns whether any were dropped.
    fn drop_candidates_that_fall_short(&mut self) -> bool {
        self.list_candidates();
        let mut duties: Vec<Vec<usize>> = vec![Vec::new(); self.kinds.len()];
        for (index, demand) in self.demands.iter().enumerate() {
            let kind_of = |supplier: Option<&usize>| Some(self.candidates[*supplier?].kind);
            if let Some(kind) = kind_of(demand.suppliers.first())
                && kind_of(demand.suppliers.last()) == Some(kind)
                && self.kinds[kind].count == 1
            {
                duties[kind].push(index);
            }
        }
        let before = self.candidates.len();
        self.candidates.retain(|candidate| {
            duties[candidate.kind].iter().all(|&duty| {
                let needed = self.demands[duty].needed;
                let mut supplies = candidate.supplies.iter();
                supplies.any(|it| it.demand == duty && it.amount == needed)
            })
        });
        self.candidates.len() < before
    }

    /// Fills in each demand's suppliers and each kind's unfound places.
    fn list_candidates(&mut self) {
        for demand in &mut self.demands {
            demand.suppliers.clear();
        }
        for kind in &mut self.kinds {
            kind.unfound.clear();
        }
        for (index, candidate) in self.candidates.iter().enumerate() {
            for supply in &candidate.supplies {
                self.demands[supply.demand].suppliers.push(index);
            }
            if candidate.hits == 0 {
                self.kinds[candidate.kind].unfound.push(index);
            }
        }
    }

    fn order_demands(&mut self) {
        let mut numbered: Vec<(usize, Demand)> = self.demands.drain(..).enumerate().collect();
        numbered.sort_by_key(|(_, demand)| demand.suppliers.len());
        let mut new_index: Vec<usize> = vec![0; numbered.len()];
        for (old, demand) in numbered {
            new_index[old] = self.demands.len();
            self.demands.push(demand);
        }
        for supply in self.candidates.iter_mut().flat_map(|it| &mut it.supplies) {
            supply.demand = new_index[supply.demand];
        }
    }

    /// The odds, counted if the effort allows. Otherwise they are sampled or, failing that, rough.
    pub fn odds(&self, effort: Effort, rng: &mut Rng) -> Result<Odds, NoLayout> {
        if let Ok(tally) = count::count(self, effort.counting) {
            return tally.odds(Method::Counted).ok_or(NoLayout);
        }
        let guess = Guess::of(self);
        let sampled = self.sampled_odds(&guess, effort, |_| 1.0, rng);
        match sampled {
            Some(odds) => Ok(odds),
            None if count::is_impossible(self, effort.sampling) => Err(NoLayout),
            None => Ok(guess.rough_odds(self)),
        }
    }

    /// Sampled odds, with each layout weighted by `weigh`. `None` if no sample found a layout.
    pub fn sampled_odds(
        &self,
        guess: &Guess,
        effort: Effort,
        weigh: impl Fn(&[Place]) -> f64,
        rng: &mut Rng,
    ) -> Option<Odds> {
        let mut tally = Tally::new(self.size);
        let draws = each_sample(self, guess, effort.sampling, rng, |layout, weight| {
            tally.add(layout.runs(), weight * weigh(layout.runs()));
        });
        let mut odds = tally.odds(Method::Sampled)?;
        odds.layouts /= draws as f64;
        Some(odds)
    }

    /// Whether it is proved, within the effort, that no layout fits.
    pub fn is_impossible(&self, effort: Effort) -> bool {
        count::is_impossible(self, effort.counting)
    }

    /// Whether each cell holds a ship, where the lists of places settle it: it holds none if no place
    /// covers it, and one if every place of a kind does, or every place that could meet a demand.
    pub fn proved_cells(&self) -> Grid<Option<bool>> {
        let mut proved = Grid::from_fn(self.size, |_| Some(false));
        let mut places_by_kind: Vec<Vec<usize>> = vec![Vec::new(); self.kinds.len()];
        for (index, candidate) in self.candidates.iter().enumerate() {
            places_by_kind[candidate.kind].push(index);
            for at in candidate.footprint.cells() {
                proved[at] = None;
            }
        }
        let suppliers = self.demands.iter().map(|demand| &demand.suppliers);
        for choices in suppliers.chain(&places_by_kind) {
            let mut places = choices
                .iter()
                .map(|&index| self.candidates[index].footprint);
            let first_cells = places.next().into_iter().flat_map(|place| place.cells());
            for at in first_cells.filter(|&at| places.clone().all(|place| place.contains(at))) {
                proved[at] = Some(true);
            }
        }
        proved
    }

    /// The kind that a hunt is likeliest to end on: the smallest unfound one that has more than one
    /// cell.
    pub fn smallest_unfound(&self) -> Option<usize> {
        let mut kinds = self.kinds.iter();
        kinds.rposition(|kind| kind.ship.length() > 1 && !kind.unfound.is_empty())
    }
}

fn kinds(chart: &Chart) -> Vec<Kind> {
    let mut kinds: Vec<Kind> = Vec::new();
    for ship in chart.rules().ships() {
        match kinds.iter_mut().find(|it| it.ship.name() == ship.name()) {
            Some(kind) => kind.count += 1,
            None => kinds.push(Kind {
                ship: ship.clone(),
                count: 1,
                unfound: Vec::new(),
            }),
        }
    }
    kinds.sort_by_key(|kind| Reverse(kind.ship.length()));
    kinds
}

impl<'a> Reading<'a> {
    /// Reads the chart's result lines. A salvo whose totals have not come yet demands nothing.
    fn new(chart: &'a Chart, kinds: &[Kind]) -> Self {
        let mut reading = Self {
            chart,
            demands: Vec::new(),
            lines: Vec::new(),
            line_of: Grid::from_fn(chart.rules().size(), |_| None),
        };
        for line in by_line(chart.shots()) {
            if let Some(last) = line.last().filter(|it| it.hits() > 0) {
                for shot in line {
                    reading.line_of[shot.at] = Some(reading.lines.len());
                }
                let demands = reading.demands_of(last, kinds);
                reading.lines.push(demands);
            }
        }
        reading
    }

    fn demand(&mut self, needed: usize, allows_more: bool) -> usize {
        self.demands.push(Demand {
            needed: needed as u8,
            allows_more,
            suppliers: Vec::new(),
        });
        self.demands.len() - 1
    }

    fn demands_of(&mut self, shot: &Shot, kinds: &[Kind]) -> LineDemands {
        let mut exactly = |count: usize| (count > 0).then(|| self.demand(count, false));
        let names = kinds.iter().map(|kind| kind.ship.name());
        let hits = match shot.outcome {
            Outcome::Hit => vec![exactly(1); kinds.len()],
            _ => names.clone().map(|it| exactly(shot.hits_on(it))).collect(),
        };
        let sunk = |name: &str| shot.sunk().iter().filter(|sunk| *sunk == name).count();
        LineDemands {
            hits,
            sinkings: names.map(|name| exactly(sunk(name))).collect(),
            wreck: match shot.outcome {
                Outcome::Sunk { wreck, .. } => wreck,
                _ => None,
            },
        }
    }

    /// The candidate for a ship on `footprint`, or `None` if some result rules the place out.
    fn candidate(&self, kind: usize, footprint: Footprint) -> Option<Candidate> {
        let mut supplies: Vec<Supply> = Vec::new();
        let mut hits = 0;
        let mut last_line = 0;
        let mut is_on_a_wreck = false;
        for at in footprint.cells() {
            let mark = self.chart.marks()[at];
            if mark.rules_out_a_ship() {
                return None;
            }
            is_on_a_wreck |= mark == Mark::Sunk;
            if let Some(line) = self.line_of[at] {
                self.supply(&mut supplies, self.lines[line].hits[kind]?)?;
                hits += 1;
                last_line = last_line.max(line);
            }
        }
        if hits == footprint.cell_count() && !self.chart.rules().is_silent() {
            let line = &self.lines[last_line];
            if line.wreck.is_some_and(|wreck| wreck != footprint) {
                return None;
            }
            self.supply(&mut supplies, line.sinkings[kind]?)?;
        } else if is_on_a_wreck {
            return None;
        }
        (!self.chart.borders_a_hit(footprint)).then(|| Candidate {
            kind,
            footprint,
            runs: footprint.runs().into_iter().map(Place::new).collect(),
            hits,
            supplies,
        })
    }

    /// Adds one to what is supplied to a demand. `None` if that is more than it needs.
    fn supply(&self, supplies: &mut Vec<Supply>, demand: usize) -> Option<()> {
        let Some(supply) = supplies.iter_mut().find(|it| it.demand == demand) else {
            supplies.push(Supply { demand, amount: 1 });
            return Some(());
        };
        supply.amount += 1;
        (supply.amount <= self.demands[demand].needed).then_some(())
    }
}

#[cfg(test)]
mod tests;
