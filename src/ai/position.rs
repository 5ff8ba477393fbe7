//! A chart as the fast engine needs it: where each straight ship could still be.

use super::bitboard::{Bitboard, Place};
use crate::game::{Chart, Coord, Grid, Mark, Outcome, Reporting, Rules, Ship, Sinking, Size, Span};

/// The ships afloat that have one length. Nothing seen so far tells them apart.
pub struct Group {
    pub length: usize,
    pub count: u8,
    pub places: Vec<Place>,
}

/// A hit that no known wreck accounts for.
pub struct Hit {
    pub at: Coord,
    /// The places through the hit that a ship afloat could have, each with its group's index.
    pub places: Vec<(usize, Place)>,
}

pub struct Position {
    pub size: Size,
    pub touching: bool,
    pub sinking: Sinking,
    /// Where no further ship can be.
    pub blocked: Bitboard,
    /// The wrecks whose cells are known.
    pub settled: Vec<Place>,
    /// For each wreck that is not settled, the places where it may lie.
    pub wrecks: Vec<Vec<Place>>,
    /// The ships afloat, the longest first.
    pub groups: Vec<Group>,
    pub hits: Vec<Hit>,
    /// The cells of `hits`.
    pub struck: Bitboard,
    /// The ways to say which of several ships with one name each wreck was.
    pub namings: f64,
}

impl Position {
    /// Whether the ships are straight, each hit is told without a name, and each sinking is told.
    pub fn suits(rules: &Rules) -> bool {
        !rules.has_shapes() && rules.reporting() == Reporting::Cell && !rules.is_silent()
    }

    /// Whether the fast engine can take the chart: the rules suit it, and no sonar contact is open.
    pub fn takes(chart: &Chart) -> bool {
        let rules = chart.rules();
        Self::suits(rules) && (rules.weapons().is_empty() || chart.open_contacts().is_empty())
    }

    /// The chart's position, or `None` if the chart needs the general engine.
    pub fn of(chart: &Chart) -> Option<Self> {
        Self::takes(chart).then(|| Self::new(chart))
    }

    /// The chart must be one that [`Self::of`] takes, or an empty one with straight ships.
    pub fn new(chart: &Chart) -> Self {
        let rules = chart.rules();
        let mut position = Self {
            size: rules.size(),
            touching: rules.touching(),
            sinking: rules.sinking(),
            blocked: Bitboard::off_board(rules.size()),
            settled: Vec::new(),
            wrecks: wreck_places(chart),
            groups: Vec::new(),
            hits: Vec::new(),
            struck: Bitboard::EMPTY,
            namings: namings(chart, rules),
        };
        for at in rules
            .size()
            .coords()
            .filter(|&at| chart.marks()[at].rules_out_a_ship())
        {
            position.blocked.set(at);
        }
        position.settle_wrecks();
        position.find_places(chart);
        position
    }

    /// Closes the cells of a ship, and its margin if ships keep apart, to further ships.
    #[inline(always)]
    pub fn lay(&self, blocked: &mut Bitboard, place: Place) {
        if self.touching {
            blocked.add(place)
        } else {
            blocked.add_with_margin(place)
        }
    }

    /// Fixes each wreck that has one place left, which may leave another with one.
    fn settle_wrecks(&mut self) {
        while let Some(index) = self.wrecks.iter().position(|places| places.len() == 1) {
            let place = self.wrecks.remove(index)[0];
            let mut blocked = self.blocked;
            self.lay(&mut blocked, place);
            for places in &mut self.wrecks {
                places.retain(|&other| !blocked.meets(other));
            }
            self.blocked = blocked;
            self.settled.push(place);
        }
    }

    fn find_places(&mut self, chart: &Chart) {
        let mut sunk = Bitboard::EMPTY;
        for &place in &self.settled {
            sunk.add(place);
        }
        for places in &self.wrecks {
            let cells = places.iter().take(1).flat_map(|place| place.span.cells());
            for at in cells.filter(|&at| places.iter().all(|place| place.span.contains(at))) {
                sunk.set(at);
            }
        }
        let hits: Vec<Coord> = chart
            .cells_marked(Mark::Hit)
            .filter(|&at| !sunk.has(at))
            .collect();
        for &at in &hits {
            self.struck.set(at);
        }

        let is_possible = |&place: &Place| {
            let is_clear = !self.blocked.meets(place) && !sunk.meets(place);
            // A ship with every cell hit would have been reported sunk.
            is_clear
                && self.struck.count_on(place) < place.span.length()
                && (self.touching || !self.struck.borders(place))
        };
        let mut lengths: Vec<usize> = chart.afloat().map(Ship::length).collect();
        lengths.sort();
        lengths.reverse();
        let groups: Vec<Group> = (lengths.chunk_by(usize::eq))
            .map(|equal| Group {
                length: equal[0],
                count: equal.len() as u8,
                places: Span::all(equal[0], self.size)
                    .map(Place::new)
                    .filter(is_possible)
                    .collect(),
            })
            .collect();
        let through = |at: Coord| {
            let places = groups.iter().enumerate().flat_map(|(index, group)| {
                Span::through(at, group.length, self.size)
                    .map(Place::new)
                    .filter(is_possible)
                    .map(move |place| (index, place))
            });
            Hit {
                at,
                places: places.collect(),
            }
        };
        self.hits = hits.into_iter().map(through).collect();
        self.groups = groups;
    }

    /// Whether some ship or wreck has no place at all.
    pub fn has_dead_end(&self) -> bool {
        let afloat = self.groups.iter().map(|group| &group.places);
        afloat.chain(&self.wrecks).any(Vec::is_empty)
    }

    /// For each cell, the sum of `weight` over the places that cover it, each ship counted alone.
    pub fn density(&self, weight: impl Fn(&Group, Place) -> f64) -> Grid<f64> {
        let mut density = Grid::from_fn(self.size, |_| 0.0);
        for group in &self.groups {
            for &place in &group.places {
                add_on(&mut density, place, weight(group, place));
            }
        }
        density
    }
}

#[inline]
pub fn add_on(grid: &mut Grid<f64>, place: Place, amount: f64) {
    for index in place.indices(grid.size()) {
        grid.values_mut()[index] += amount;
    }
}

/// The places where each wreck may lie: through the shot that sank it, on cells that had been hit
/// by then.
fn wreck_places(chart: &Chart) -> Vec<Vec<Place>> {
    let rules = chart.rules();
    let mut struck = Bitboard::EMPTY;
    let mut wrecks: Vec<Vec<Place>> = Vec::new();
    for shot in chart.shots().iter().filter(|shot| shot.is_hit()) {
        struck.set(shot.at);
        if let Outcome::Sunk { name, wreck } = &shot.outcome {
            let length = rules.ship_named(name).map_or(0, Ship::length);
            let spans = Span::through(shot.at, length, rules.size())
                .filter(|&through| wreck.is_none_or(|wreck| wreck == through.into()));
            wrecks.push(
                spans
                    .map(Place::new)
                    .filter(|&place| struck.count_on(place) == length)
                    .collect(),
            );
        }
    }
    if !rules.touching() {
        for places in &mut wrecks {
            places.retain(|&place| !struck.borders(place));
        }
    }
    wrecks
}

fn namings(chart: &Chart, rules: &Rules) -> f64 {
    let ships = rules.ships();
    let namesakes_from = |ship: usize| {
        ships[ship..]
            .iter()
            .filter(|other| other.name() == ships[ship].name())
            .count()
    };
    (0..ships.len())
        .filter(|&ship| chart.is_sunk(ship))
        .map(|ship| namesakes_from(ship) as f64)
        .product()
}
