//! How many ships some places have room for at once, and the cells that those ships cannot avoid.

use super::cells::{Cells, Line, Stretch};
use super::marks::Marks;
use super::position::Survey;
use crate::game::Coord;

/// With room for this many ships more than there are, no one cell can matter.
const ROOM_TO_SPARE: usize = 3;

/// Some ships that are left, with all their places.
pub struct Demand {
    pub count: usize,
    /// Line by line, and in a line in the order of their ends.
    places: Vec<Stretch>,
}

impl Survey<'_> {
    pub(super) fn demand_of(&self, lengths: impl Iterator<Item = usize> + Clone) -> Demand {
        let mut places: Vec<Stretch> = lengths
            .clone()
            .flat_map(|length| self.room.places(length))
            .collect();
        places.sort_by_key(|place| {
            (
                place.line.axis as usize,
                place.line.index,
                place.start + place.length,
            )
        });
        Demand {
            count: lengths.map(|length| self.left.of(length)).sum(),
            places,
        }
    }

    /// The cells of a line that the ships which are left have to fill.
    fn cells_to_fill(&self, line: Line) -> usize {
        let found = self.room.ship.in_line(line) & !self.room.open.in_line(line);
        let total = self.room.puzzle.total(line).unwrap_or(usize::MAX);
        total.saturating_sub(found.count_ones() as usize)
    }

    /// It may be too high, as it takes each line by itself.
    fn capacity(&self, demand: &Demand, is_allowed: impl Fn(Stretch) -> bool) -> usize {
        let in_line = |places: &[Stretch]| {
            let mut ships = 0;
            let mut first_free = 0;
            let mut shortest = usize::MAX;
            for place in places.iter().filter(|&&place| is_allowed(place)) {
                shortest = shortest.min(place.length);
                if place.start >= first_free {
                    ships += 1;
                    first_free = place.start + place.length + 1;
                }
            }
            ships.min(self.cells_to_fill(places[0].line) / shortest)
        };
        demand
            .places
            .chunk_by(|one, next| one.line == next.line)
            .map(in_line)
            .sum()
    }

    pub(super) fn has_room_for(&self, demand: &Demand) -> bool {
        self.capacity(demand, |_| true) >= demand.count
    }

    /// A cell is ship if the places that do not cover it have too little room, and water if those
    /// that do not touch it have. It also gives the cells of the places.
    pub(super) fn forced_by(&self, demand: &Demand, unknown: Cells) -> Option<(Marks, Cells)> {
        if self.capacity(demand, |_| true) >= demand.count + ROOM_TO_SPARE {
            return None;
        }
        let covered = cells_of(demand.places.iter().copied());
        let near = demand
            .places
            .iter()
            .fold(covered, |near, place| near | place.surroundings());
        let cannot_do_without = |distance: usize, cells: Cells| -> Cells {
            let lacks_room = |&at: &Coord| {
                self.capacity(demand, |place| place.distance_to(at) != distance) < demand.count
            };
            (cells & unknown).iter().filter(lacks_room).collect()
        };
        Some((
            Marks {
                ship: cannot_do_without(0, covered),
                water: cannot_do_without(1, near),
            },
            covered,
        ))
    }
}

pub fn cells_of(places: impl Iterator<Item = Stretch>) -> Cells {
    let mut cells = Cells::default();
    places.for_each(|place| cells.add(place.line, place.bits()));
    cells
}
