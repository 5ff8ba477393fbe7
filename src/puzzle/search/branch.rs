//! What is left of a puzzle after some decisions, and what follows from them without another.

use super::failures::Need;
use super::known::Known;
use super::packing::{nooks_in, points_lost_to_totals, spare_points};
use super::place::Place;
use super::tallies::Tallies;
use crate::game::Coord;
use crate::puzzle::cells::{Axis, Line, MAX_SIDE};
use crate::puzzle::clues::Puzzle;
use crate::puzzle::fleet::ShipCounts;
use crate::puzzle::position::Position;
use crate::puzzle::room::Room;

#[derive(Clone, Copy)]
pub enum Decision {
    Use(Place),
    Avoid(Place),
    Ship(Coord),
    Water(Coord),
}

#[derive(Clone)]
pub struct Branch<'a> {
    pub puzzle: &'a Puzzle,
    pub known: Known,
    pub tallies: Tallies<'a>,
    /// The ships that are left.
    pub fleet: ShipCounts,
    /// Where they can still lie.
    pub places: Vec<Place>,
    /// How many of those places there are of each length, as of the last deduction.
    place_counts: [u16; MAX_SIDE + 1],
    /// See [`spare_points`]. It is as of the last deduction too.
    pub spare_points: usize,
}

impl Decision {
    pub fn opposite(self) -> Self {
        match self {
            Self::Use(place) => Self::Avoid(place),
            Self::Avoid(place) => Self::Use(place),
            Self::Ship(at) => Self::Water(at),
            Self::Water(at) => Self::Ship(at),
        }
    }

    pub fn adds_ship(self) -> bool {
        matches!(self, Self::Use(_) | Self::Ship(_))
    }
}

impl<'a> Branch<'a> {
    /// `None` if the clues are seen at once to contradict each other.
    pub fn root(puzzle: &'a Puzzle) -> Option<Self> {
        puzzle.check_totals().ok()?;
        let position = Position::start(puzzle);
        if position.faults_of_cells().next().is_some() {
            return None;
        }
        // A cell that comes out as both ship and water has no place to cover it, and fails later.
        let marks = position.marks_with_demands();
        let mut known = Known::new(puzzle.all_cells() - marks.water, marks.ship);
        let mut tallies = Tallies::new(puzzle);
        tallies.follow(&mut known).ok()?;
        let room = Room {
            puzzle,
            open: known.open,
            ship: known.ship,
            totals: puzzle.totals,
            middles: &position.middles,
        };
        let lengths = puzzle.fleet.lengths();
        let places = lengths.flat_map(|length| room.places(length));
        Some(Self {
            puzzle,
            known,
            tallies,
            fleet: puzzle.fleet,
            places: places.map(Place::from).collect(),
            place_counts: Default::default(),
            spare_points: 0,
        })
    }

    /// The work on a branch grows with its places. The budget allows for the size of the grid, so
    /// they are counted in proportion to that.
    pub fn cost_in_steps(&self) -> usize {
        1 + 4 * self.places.len() / (self.puzzle.width() * self.puzzle.height())
    }

    /// How many places of that length no ship will use. `None` if there are too few.
    pub fn spare_places(&self, length: usize) -> Option<usize> {
        usize::from(self.place_counts[length]).checked_sub(self.fleet.of(length))
    }

    pub fn decide(&mut self, decision: Decision) {
        let row_of = |at: Coord| Axis::Row.line_through(at);
        match decision {
            Decision::Use(place) => {
                self.known.place_ship(place);
                self.fleet.take(place.length());
            }
            Decision::Avoid(place) => {
                if let Some(index) = self.places.iter().position(|&it| it == place) {
                    self.places.swap_remove(index);
                }
            }
            Decision::Ship(at) => self.known.mark_ship(row_of(at), 1 << at.column()),
            Decision::Water(at) => self.known.mark_water(row_of(at), 1 << at.column()),
        }
    }

    /// Fails with a need that cannot be met. If it succeeds and no ship is left, this is a solution.
    pub fn deduce(&mut self) -> Result<(), Need> {
        self.tallies.follow(&mut self.known)?;
        loop {
            self.drop_unusable_places();
            if self.place_ships_without_a_choice()? {
                self.tallies.follow(&mut self.known)?;
                continue;
            }
            self.close_cells_without_a_place()?;
            self.check_room()?;
            let has_filled_nooks = self.fill_nooks();
            let has_followed_totals = self.tallies.follow(&mut self.known)?;
            if !has_filled_nooks && !has_followed_totals {
                return Ok(());
            }
        }
    }

    fn drop_unusable_places(&mut self) {
        self.places.retain(|&place| {
            self.fleet.of(place.length()) > 0
                && self.known.allows(place)
                && self.tallies.allow(place)
        });
        self.place_counts.fill(0);
        for place in &self.places {
            self.place_counts[place.length()] += 1;
        }
    }

    /// Places the ships of each length that has no place to spare. Gives whether there were any.
    fn place_ships_without_a_choice(&mut self) -> Result<bool, Need> {
        let fleet = self.fleet;
        for length in fleet.lengths() {
            if self.spare_places(length).ok_or(Need::Length(length))? > 0 {
                continue;
            }
            for &place in self.places.iter().filter(|it| it.length() == length) {
                if !self.known.allows(place) {
                    return Err(Need::Length(length));
                }
                self.known.place_ship(place);
                self.fleet.take(length);
            }
        }
        Ok(self.fleet != fleet)
    }

    fn close_cells_without_a_place(&mut self) -> Result<(), Need> {
        let mut reached = [[0; MAX_SIDE]; 2];
        for place in &self.places {
            let line = place.line();
            reached[line.axis as usize][line.index] |= place.bits;
        }
        let mut unreached = self.known.open;
        for line in self.puzzle.lines() {
            let bits = reached[line.axis as usize][line.index] & unreached.in_line(line);
            if bits != 0 {
                unreached.remove_crossings(line.axis, 1 << line.index, bits);
            }
        }
        self.known.open = self.known.open - unreached;
        let stranded = self.known.uncovered() - self.known.open;
        match stranded.iter().next() {
            Some(at) => Err(Need::Cover(at)),
            None => Ok(()),
        }
    }

    fn check_room(&mut self) -> Result<(), Need> {
        let open = &self.known.open;
        self.spare_points =
            spare_points(open, self.puzzle.height(), &self.fleet).ok_or(Need::Room)?;
        let uncovered = self.known.uncovered();
        let cells_to_cover =
            |line: Line| uncovered.count_in(line) + usize::from(self.tallies.of(line).missing);
        for axis in Axis::BOTH {
            let line_count = self.puzzle.line_count(axis);
            if points_lost_to_totals(open, axis, line_count, cells_to_cover) > self.spare_points {
                return Err(Need::Room);
            }
        }
        Ok(())
    }

    /// With no point to spare, every nook holds a ship. Gives whether that decided any cell.
    fn fill_nooks(&mut self) -> bool {
        if self.spare_points > 0 {
            return false;
        }
        let mut has_decided = false;
        for row in self.puzzle.lines_of(Axis::Row) {
            let nooks = self.unknown_nooks_in(row);
            if nooks != 0 {
                self.known.mark_ship(row, nooks);
                has_decided = true;
            }
        }
        has_decided
    }

    pub fn unknown_nooks_in(&self, line: Line) -> u32 {
        nooks_in(&self.known.open, line) & self.known.unknown_in(line)
    }
}
