//! Finds and counts solutions by placing ships and backtracking. It explains nothing.

use super::budget::{Budget, IsWanted, TooHard};
use super::cells::{Cells, Line, Stretch, neighbouring_bits, set_bits};
use super::clues::Puzzle;
use super::fleet::ShipCounts;
use super::position::Position;
use super::room::Room;
use super::technique::Difficulty;

/// The ships that may be tried, which take about two seconds.
const MAX_PLACINGS: usize = 5_000_000;

#[derive(Clone, Copy, Debug, Default)]
pub struct Found {
    /// Ships of one length are alike.
    pub count: usize,
    /// The cells of the ships in the first solution.
    pub first: Option<Cells>,
    /// The cells of the ships in the second solution.
    pub second: Option<Cells>,
}

/// Stops when it has found `enough`.
pub fn search(puzzle: &Puzzle, enough: usize, is_wanted: IsWanted) -> Result<Found, TooHard> {
    let mut position = Position::start(puzzle);
    if puzzle.check_totals().is_err() || position.follow_techniques(Difficulty::Hard).is_err() {
        return Ok(Found::default());
    }
    let mut search = Search {
        enough,
        found: Found::default(),
        placed: Vec::new(),
        budget: Budget::new(MAX_PLACINGS, puzzle, is_wanted),
    };
    search.explore(Branch {
        room: Room {
            puzzle,
            open: puzzle.all_cells() - position.marks.water,
            ship: position.marks.ship,
            totals: puzzle.totals,
            middles: &position.middles,
        },
        fleet: puzzle.fleet,
        last_of_longest: None,
    })?;
    Ok(search.found)
}

struct Search<'a> {
    enough: usize,
    found: Found,
    placed: Vec<Stretch>,
    budget: Budget<'a>,
}

/// What is left when some ships have been placed. Their cells are gone from the room and its totals.
#[derive(Clone)]
struct Branch<'a> {
    room: Room<'a>,
    fleet: ShipCounts,
    /// Any more ships of its length come after it, so that no solution is counted twice.
    last_of_longest: Option<Stretch>,
}

impl Search<'_> {
    fn explore(&mut self, mut branch: Branch) -> Result<(), TooHard> {
        self.budget.spend_a_step()?;
        if branch.follow_totals().is_none() {
            return Ok(());
        }
        let Some(longest) = branch.fleet.longest() else {
            self.note_if_solved(&branch);
            return Ok(());
        };
        let of_longest = branch.allowed(branch.room.places(longest));
        let Some(spare) = of_longest.len().checked_sub(branch.fleet.of(longest)) else {
            return Ok(());
        };
        // Either choice covers every solution, so it takes the one with fewer ways to try.
        let over_a_known_cell = branch
            .places_over_a_known_cell()
            .filter(|places| places.len() <= spare);
        for &place in over_a_known_cell
            .as_deref()
            .unwrap_or(&of_longest[..=spare])
        {
            let mut next = branch.clone();
            next.place(place);
            if over_a_known_cell.is_none() {
                next.last_of_longest = Some(place);
            }
            self.placed.push(place);
            self.explore(next)?;
            self.placed.pop();
            if self.found.count >= self.enough {
                break;
            }
        }
        Ok(())
    }

    fn note_if_solved(&mut self, branch: &Branch) {
        let room = &branch.room;
        if room.ship.is_empty()
            && room
                .puzzle
                .lines()
                .all(|line| room.totals[line].unwrap_or(0) == 0)
        {
            self.found.count += 1;
            match self.found.count {
                1 => self.found.first = Some(Cells::of_stretches(&self.placed)),
                2 => self.found.second = Some(Cells::of_stretches(&self.placed)),
                _ => {}
            }
        }
    }
}

impl Branch<'_> {
    fn allowed(&self, places: impl Iterator<Item = Stretch>) -> Vec<Stretch> {
        let order = |place: Stretch| (place.line.axis as usize, place.line.index, place.start);
        let is_in_order = |place: &Stretch| {
            self.last_of_longest
                .is_none_or(|last| last.length != place.length || order(last) < order(*place))
        };
        places.filter(is_in_order).collect()
    }

    fn places_over_a_known_cell(&self) -> Option<Vec<Stretch>> {
        let at = self.room.ship.iter().next()?;
        Some(
            self.allowed(
                self.fleet
                    .lengths()
                    .flat_map(|length| self.room.places_over(at, length)),
            ),
        )
    }

    fn place(&mut self, ship: Stretch) {
        let Stretch { line, length, .. } = ship;
        let room = &mut self.room;
        room.open = room.open - ship.surroundings();
        room.ship
            .remove_crossings(line.axis, 1 << line.index, ship.bits());
        if let Some(total) = &mut room.totals[line] {
            *total -= length as u8;
        }
        for crossing in set_bits(ship.bits()).map(|index| line.axis.other().line(index)) {
            if let Some(total) = &mut room.totals[crossing] {
                *total -= 1;
            }
        }
        self.fleet.take(length);
    }

    /// Closes the lines that are full, and fills those with no cell to spare. `None` is a dead end.
    fn follow_totals(&mut self) -> Option<()> {
        loop {
            let mut has_changed = false;
            for line in self.room.puzzle.lines() {
                has_changed |= self.follow_total(line)?;
            }
            if !has_changed {
                return Some(());
            }
        }
    }

    /// Gives whether it changed anything.
    fn follow_total(&mut self, line: Line) -> Option<bool> {
        let room = &mut self.room;
        let open = room.open.in_line(line);
        let ship = room.ship.in_line(line);
        let Some(total) = room.totals[line].map(u32::from) else {
            return (ship & !open == 0).then_some(false);
        };
        let (least, most) = (ship.count_ones(), open.count_ones());
        if ship & !open != 0 || !(least..=most).contains(&total) {
            return None;
        }
        let own_line = 1 << line.index;
        if least == most {
            return Some(false);
        } else if total == least {
            room.open
                .remove_crossings(line.axis, own_line, open & !ship);
        } else if total == most {
            room.ship.add(line, open);
            room.open.remove_crossings(
                line.axis,
                neighbouring_bits(own_line),
                neighbouring_bits(open),
            );
        }
        Some(total == least || total == most)
    }
}
