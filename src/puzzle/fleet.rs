//! How many ships there are of each length.

use super::cells::MAX_SIDE;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ShipCounts([u8; MAX_SIDE + 1]);

impl ShipCounts {
    pub const MAX_OF_A_LENGTH: usize = u8::MAX as usize;

    /// The usual fleet: one ship of length `longest`, two of the next length, and so on down to
    /// ships of one cell.
    pub fn usual(longest: usize) -> Option<Self> {
        Self::of_lengths(
            (1..=longest).flat_map(|length| std::iter::repeat_n(length, longest + 1 - length)),
        )
    }

    /// The usual fleet for a grid with this side.
    pub fn usual_for_side(side: usize) -> Self {
        let longest = match side {
            ..8 => 3,
            8..12 => 4,
            _ => 5,
        };
        Self::usual(longest).expect("these fleets are small")
    }

    /// The usual fleet that has this many cells, if there is one.
    pub fn usual_with_cells(cells: usize) -> Option<Self> {
        (1..=MAX_SIDE)
            .map_while(Self::usual)
            .find(|fleet| fleet.cell_count() == cells)
    }

    /// The fleet with these lengths. `None` if there is no ship, one that fits on no grid, or too
    /// many of a length.
    pub fn of_lengths(lengths: impl IntoIterator<Item = usize>) -> Option<Self> {
        let mut fleet = Self::default();
        for length in lengths {
            let count = fleet.0.get_mut(length).filter(|_| length > 0)?;
            *count = count.checked_add(1)?;
        }
        fleet.longest().map(|_| fleet)
    }

    pub fn of(&self, length: usize) -> usize {
        self.0[length].into()
    }

    /// The lengths in the fleet, without repeats and the longest first.
    pub fn lengths(&self) -> impl Iterator<Item = usize> + Clone {
        (1..=MAX_SIDE).rev().filter(|&length| self.0[length] > 0)
    }

    pub fn is_empty(&self) -> bool {
        self.longest().is_none()
    }

    pub fn longest(&self) -> Option<usize> {
        self.lengths().next()
    }

    /// The length of each ship, the longest first.
    pub fn ships(&self) -> impl Iterator<Item = usize> {
        self.lengths()
            .flat_map(|length| std::iter::repeat_n(length, self.of(length)))
    }

    pub fn cell_count(&self) -> usize {
        self.ships().sum()
    }

    /// Removes a ship of this length, and returns whether there was one.
    pub fn take(&mut self, length: usize) -> bool {
        let has_one = self.0[length] > 0;
        self.0[length] -= u8::from(has_one);
        has_one
    }
}
