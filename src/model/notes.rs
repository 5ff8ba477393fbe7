//! What a player pencils in on enemy waters, where the rules tell only totals.

use crate::game::Coord;
use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Note {
    Suspected,
    Clear,
}

pub type Notes = BTreeMap<Coord, Note>;

impl Note {
    /// The note that follows `note` when its key is pressed again: suspected, then clear, then
    /// none.
    pub fn after(note: Option<Self>) -> Option<Self> {
        match note {
            None => Some(Self::Suspected),
            Some(Self::Suspected) => Some(Self::Clear),
            Some(Self::Clear) => None,
        }
    }

    /// The cells that have this note.
    pub fn cells_in(self, notes: &Notes) -> impl Iterator<Item = Coord> {
        let alike = notes.iter().filter(move |&(_, &note)| note == self);
        alike.map(|(&at, _)| at)
    }
}
