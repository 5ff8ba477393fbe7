//! The two sides, and data that each has one of.

use serde::{Deserialize, Serialize};
use std::ops::{Index, IndexMut};

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// The first player.
    One,
    /// The second player.
    Two,
}

impl Side {
    pub(crate) const BOTH: [Self; 2] = [Self::One, Self::Two];

    /// The opponent.
    pub fn other(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }
}

/// A value for each side, indexed by [`Side`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct BySide<T>([T; 2]);

impl<T> BySide<T> {
    /// Makes each side's value, [`Side::One`] first.
    pub fn from_fn(value: impl FnMut(Side) -> T) -> Self {
        Self(Side::BOTH.map(value))
    }

    pub(crate) fn new(one: T, two: T) -> Self {
        Self([one, two])
    }

    /// The same values, as a player has them to whom `seat` is [`Side::One`].
    pub(crate) fn seen_from(self, seat: Side) -> Self {
        let Self([one, two]) = self;
        match seat {
            Side::One => Self([one, two]),
            Side::Two => Self([two, one]),
        }
    }
}

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        &self.0[side as usize]
    }
}

impl<T> IndexMut<Side> for BySide<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self.0[side as usize]
    }
}
