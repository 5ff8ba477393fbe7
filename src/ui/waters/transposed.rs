//! Waters with their rows for columns, for a player who has the letters on the columns.

use super::labels::Label;
use super::{Animation, ShownShip, Waters};
use crate::game::{Letters, Transpose};
use std::borrow::Cow;

impl Waters<'_> {
    /// Everything that draws a board draws this, and only the rulers know the difference.
    pub fn seen(&self) -> Cow<'_, Self> {
        match Letters::current() {
            Letters::Rows => Cow::Borrowed(self),
            Letters::Columns => Cow::Owned(self.transposed()),
        }
    }
}

impl Transpose for Waters<'_> {
    fn transposed(&self) -> Self {
        let notes = self.notes.iter().map(|(at, &note)| (at.transposed(), note));
        let odds = self.odds.as_ref();
        Self {
            marks: self.marks.transposed(),
            ships: self.ships.transposed(),
            cursor: self.cursor.transposed(),
            focus: self.focus.transposed(),
            aimed: self.aimed.transposed(),
            latest: self.latest.transposed(),
            labels: self.labels.transposed(),
            notes: notes.collect(),
            reach: self.reach.transposed(),
            heading: self.heading.transposed(),
            contacts: self.contacts.transposed(),
            odds: odds.map(|(chances, best)| (chances.transposed(), best.transposed())),
            animations: self.animations.transposed(),
            ..self.clone()
        }
    }
}

impl Transpose for ShownShip<'_> {
    fn transposed(&self) -> Self {
        Self {
            place: self.place.transposed(),
            ..*self
        }
    }
}

impl Transpose for Label {
    fn transposed(&self) -> Self {
        Self {
            at: self.at.transposed(),
            ..self.clone()
        }
    }
}

impl Transpose for Animation {
    fn transposed(&self) -> Self {
        match *self {
            Self::Shell(at, progress) => Self::Shell(at.transposed(), progress),
            Self::Splash(at, progress) => Self::Splash(at.transposed(), progress),
            Self::Blast(at, progress) => Self::Blast(at.transposed(), progress),
            Self::Sinking(place, progress) => Self::Sinking(place.transposed(), progress),
            Self::Raid(at, progress) => Self::Raid(at.transposed(), progress),
            Self::Torpedo(at, heading, run) => {
                Self::Torpedo(at.transposed(), heading.transposed(), run)
            }
            Self::Sweep(at, progress) => Self::Sweep(at.transposed(), progress),
            Self::Echo(at, progress) => Self::Echo(at.transposed(), progress),
        }
    }
}
