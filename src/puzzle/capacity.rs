//! How many ships some places have room for at once, and the cells that those ships cannot avoid.

use super::cells::{Cells, Line, Stretch};
use super::comparison::{Comparison, Crowding, CrowdingCause, ShipGroup};
use super::marks::Marks;
use super::position::Survey;
use crate::game::Coord;

/// With room for this many more ships than are missing, no single cell can matter.
pub(super) const ROOM_TO_SPARE: usize = 3;

/// The ships of a group that are missing, with all their places.
pub struct Demand {
    pub ships: usize,
    /// The places, sorted by line and then by where they end.
    pub places: Vec<Stretch>,
}

/// How many ships one line can take, by each of its two limits.
struct LineRoom {
    without_touching: usize,
    within_total: usize,
}

impl LineRoom {
    fn ships(&self) -> usize {
        self.without_touching.min(self.within_total)
    }
}

impl Demand {
    fn places_by_line(&self) -> impl Iterator<Item = &[Stretch]> {
        self.places.chunk_by(|one, next| one.line == next.line)
    }
}

impl Survey<'_> {
    /// `None` if the ships have more places than may be compared.
    pub(super) fn demand_of(&self, group: ShipGroup) -> Option<Demand> {
        let lengths = self.left.lengths().filter(|&it| group.includes(it));
        let ships = lengths.clone().map(|length| self.left.of(length)).sum();
        let mut places = self.few_enough(lengths.flat_map(|length| self.room.places(length)))?;
        places.sort_by_key(|place| {
            (
                place.line.axis as usize,
                place.line.index,
                place.start + place.length,
            )
        });
        Some(Demand { ships, places })
    }

    /// Whether the group's ships have room, with so much to spare, even at one ship to a line.
    /// That is far quicker to see than how much room they have.
    pub(super) fn has_lines_to_spare(&self, group: ShipGroup, spare: usize) -> bool {
        let lengths = self.left.lengths().filter(|&it| group.includes(it));
        let ships: usize = lengths.clone().map(|length| self.left.of(length)).sum();
        let mut lines = lengths
            .min()
            .into_iter()
            .flat_map(|it| self.room.lines_with_places(it));
        lines.nth((ships + spare).saturating_sub(1)).is_some()
    }

    /// How many cells of a line the remaining ships have to fill.
    fn cells_to_fill(&self, line: Line) -> usize {
        let found = self.room.ship.in_line(line) & !self.room.open.in_line(line);
        let total = self.room.puzzle.total(line).unwrap_or(usize::MAX);
        total.saturating_sub(found.count_ones() as usize)
    }

    /// `places` are all in one line.
    fn room_in(&self, places: &[Stretch], is_allowed: impl Fn(Stretch) -> bool) -> LineRoom {
        let mut without_touching = 0;
        let mut first_free = 0;
        let mut shortest = usize::MAX;
        for place in places.iter().filter(|&&place| is_allowed(place)) {
            shortest = shortest.min(place.length);
            if place.start >= first_free {
                without_touching += 1;
                first_free = place.start + place.length + 1;
            }
        }
        LineRoom {
            without_touching,
            within_total: self.cells_to_fill(places[0].line) / shortest,
        }
    }

    /// The result may be too high, as each line is taken by itself.
    fn capacity(&self, demand: &Demand, is_allowed: impl Fn(Stretch) -> bool) -> usize {
        let ships_in = |places: &[Stretch]| self.room_in(places, &is_allowed).ships();
        demand.places_by_line().map(ships_in).sum()
    }

    pub(super) fn has_room_for(&self, demand: &Demand) -> bool {
        self.capacity(demand, |_| true) >= demand.ships
    }

    /// The marks that a demand forces. A cell is ship if the places that do not cover it have too
    /// little room, and water if those that do not touch it have too little.
    pub(super) fn forced_by(&self, demand: &Demand, unknown: Cells) -> Option<Marks> {
        if self.capacity(demand, |_| true) >= demand.ships + ROOM_TO_SPARE {
            return None;
        }
        let covered = Cells::of_stretches(&demand.places);
        let near = demand
            .places
            .iter()
            .fold(covered, |near, place| near | place.surroundings());
        let cannot_do_without = |distance: usize, cells: Cells| -> Cells {
            let lacks_room = |&at: &Coord| {
                self.capacity(demand, |place| place.distance_to(at) != distance) < demand.ships
            };
            (cells & unknown).iter().filter(lacks_room).collect()
        };
        Some(Marks {
            ship: cannot_do_without(0, covered),
            water: cannot_do_without(1, near),
        })
    }

    /// Crowding is left out where it explains nothing: for one ship, and for too few places.
    pub(super) fn comparison_of(&self, demand: Demand) -> Comparison {
        let crowding_of = |places: &[Stretch]| {
            let room = self.room_in(places, |_| true);
            let cause = if room.without_touching <= room.within_total {
                CrowdingCause::Touching
            } else {
                CrowdingCause::Total
            };
            (room.ships() < places.len()).then(|| Crowding {
                line: places[0].line,
                usable: room.ships(),
                cause,
            })
        };
        let crowding = if (2..=demand.places.len()).contains(&demand.ships) {
            demand.places_by_line().filter_map(crowding_of).collect()
        } else {
            Vec::new()
        };
        Comparison {
            ships: demand.ships,
            places: demand.places,
            crowding,
        }
    }
}
