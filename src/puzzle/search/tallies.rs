//! How far each line is from its total, and what follows from that.
//!
//! The lines of an axis whose totals are hidden hold whatever of the fleet the others do not, so
//! they are taken together as if they had one total.

use super::failures::Need;
use super::known::Known;
use super::place::Place;
use crate::puzzle::cells::{Axis, Line, MAX_SIDE, set_bits};
use crate::puzzle::clues::Puzzle;

#[derive(Clone, Copy, Default)]
pub struct Tally {
    /// The line's unknown cells when it was counted.
    unknown: u32,
    /// How many of the unknown cells under its total hold a ship.
    pub missing: u16,
    /// How many of them are water.
    pub spare: u16,
}

/// The lines of an axis whose totals are hidden.
#[derive(Clone, Copy)]
struct Hidden {
    lines: u32,
    total: u32,
}

#[derive(Clone)]
pub struct Tallies<'a> {
    puzzle: &'a Puzzle,
    hidden: [Hidden; 2],
    /// There is an empty line before the first and after the last.
    of_lines: [[Tally; MAX_SIDE + 2]; 2],
}

impl Tally {
    /// The share of the unknown cells that hold a ship.
    pub fn density(self) -> f64 {
        f64::from(self.missing) / f64::from(self.missing + self.spare)
    }

    fn can_spare(self, bits: u32) -> bool {
        (self.unknown & bits).count_ones() <= u32::from(self.spare)
    }

    fn has_room_for(self, bits: u32) -> bool {
        bits.count_ones() <= u32::from(self.missing)
    }
}

impl<'a> Tallies<'a> {
    /// The puzzle's totals must add up.
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let hidden_of = |axis: Axis| Hidden {
            lines: puzzle
                .lines_of(axis)
                .filter(|&line| puzzle.total(line).is_none())
                .map(|line| 1 << line.index)
                .sum(),
            total: (puzzle.fleet.cell_count() - puzzle.sum_of_shown(axis)) as u32,
        };
        let mut tallies = Self {
            puzzle,
            hidden: Axis::BOTH.map(hidden_of),
            of_lines: Default::default(),
        };
        // No line has so many unknown cells, so each is seen to have changed and is counted.
        for line in puzzle.lines() {
            tallies.of_mut(line).unknown = u32::MAX;
        }
        tallies
    }

    pub fn of(&self, line: Line) -> Tally {
        self.of_lines[line.axis as usize][line.index + 1]
    }

    fn of_mut(&mut self, line: Line) -> &mut Tally {
        &mut self.of_lines[line.axis as usize][line.index + 1]
    }

    /// Whether a ship there would overfill no line, and leave enough to the two that run beside it.
    pub fn allow(&self, place: Place) -> bool {
        let line = place.line();
        let parallel = &self.of_lines[line.axis as usize];
        let new_cells = place.bits & self.of(line).unknown;
        self.of(line).has_room_for(new_cells)
            && parallel[line.index].can_spare(place.bits_with_ends())
            && parallel[line.index + 2].can_spare(place.bits_with_ends())
            && self.hidden_have_room_for(line.axis.other(), new_cells)
    }

    /// Whether each of `lines` whose total is hidden can take one more cell.
    fn hidden_have_room_for(&self, axis: Axis, lines: u32) -> bool {
        let hidden = lines & self.hidden[axis as usize].lines;
        set_bits(hidden)
            .next()
            .is_none_or(|index| self.of(axis.line(index)).has_room_for(hidden))
    }

    /// Closes the lines that are full, and fills those with no cell to spare, until there are none.
    /// Gives whether it decided any cell.
    pub fn follow(&mut self, known: &mut Known) -> Result<bool, Need> {
        let mut has_decided = false;
        loop {
            let by_rows = self.follow_axis(Axis::Row, known)?;
            let by_columns = self.follow_axis(Axis::Column, known)?;
            if !by_rows && !by_columns {
                return Ok(has_decided);
            }
            has_decided = true;
        }
    }

    fn follow_axis(&mut self, axis: Axis, known: &mut Known) -> Result<bool, Need> {
        let has_changed = |line: Line| self.of(line).unknown != known.unknown_in(line);
        let changed: u32 = self
            .puzzle
            .lines_of(axis)
            .map(|line| u32::from(has_changed(line)) << line.index)
            .sum();
        let mut has_decided = false;
        for line in set_bits(changed).map(|index| axis.line(index)) {
            if let Some(total) = self.puzzle.totals[line] {
                has_decided |= self
                    .follow_total(std::iter::once(line), total.into(), known)
                    .ok_or(Need::Total(line))?;
            }
        }
        let hidden = self.hidden[axis as usize];
        if let Some(first_changed) = set_bits(changed & hidden.lines).next() {
            let lines = set_bits(hidden.lines).map(|index| axis.line(index));
            has_decided |= self
                .follow_total(lines, hidden.total, known)
                .ok_or(Need::Total(axis.line(first_changed)))?;
        }
        Ok(has_decided)
    }

    /// Gives whether it decided any cell. `None` if the lines cannot meet the total that they share.
    fn follow_total(
        &mut self,
        lines: impl Iterator<Item = Line> + Clone,
        total: u32,
        known: &mut Known,
    ) -> Option<bool> {
        let mut ship_count = 0;
        let mut unknown_count = 0;
        for line in lines.clone() {
            ship_count += known.ship.in_line(line).count_ones();
            unknown_count += known.unknown_in(line).count_ones();
        }
        let missing = total.checked_sub(ship_count)?;
        let spare = unknown_count.checked_sub(missing)?;
        for line in lines.clone() {
            *self.of_mut(line) = Tally {
                unknown: known.unknown_in(line),
                missing: missing as u16,
                spare: spare as u16,
            };
        }
        match (missing, spare) {
            (0, 1..) => lines.for_each(|line| known.mark_water(line, known.unknown_in(line))),
            (1.., 0) => lines.for_each(|line| known.mark_ship(line, known.unknown_in(line))),
            _ => return Some(false),
        }
        Some(true)
    }
}
