//! Which edge of a board has the letters. With letters on the columns a board is shown transposed, so
//! B4 is the same cell for every player, and nothing that is stored or sent changes.

use super::{Coord, Direction, Shape, Size};
use std::cell::Cell;

thread_local! {
    static CURRENT: Cell<Letters> = const { Cell::new(Letters::Rows) };
}

/// Displayed as `config.toml` spells it.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    serde::Deserialize,
    strum::Display,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Letters {
    #[default]
    Rows,
    Columns,
}

impl Letters {
    /// Each thread has its player's choice, as it has their language.
    pub fn current() -> Self {
        CURRENT.get()
    }

    pub fn adopt(self) {
        CURRENT.set(self);
    }

    pub fn are_on_columns() -> bool {
        Self::current() == Self::Columns
    }

    /// What stands beside the row that the player sees at this index.
    pub fn row_label(index: usize) -> String {
        label(index, Self::current() == Self::Rows)
    }

    /// What stands over the column that the player sees at this index.
    pub fn column_label(index: usize) -> String {
        label(index, Self::current() == Self::Columns)
    }
}

fn label(index: usize, is_a_letter: bool) -> String {
    match Coord::new(index, 0).filter(|_| is_a_letter) {
        Some(at) => at.row_letter().into(),
        None => (index + 1).to_string(),
    }
}

/// Something on a board, which can have its rows for columns.
pub(crate) trait Transpose: Clone {
    fn transposed(&self) -> Self;

    /// As the player sees it. Doing this twice undoes it, so it also turns what they see into what is stored.
    fn as_seen(&self) -> Self {
        match Letters::current() {
            Letters::Rows => self.clone(),
            Letters::Columns => self.transposed(),
        }
    }
}

impl Transpose for Coord {
    fn transposed(&self) -> Self {
        Self::new(self.column(), self.row()).expect("the largest board is square")
    }
}

impl Transpose for Size {
    fn transposed(&self) -> Self {
        Self::new(self.height(), self.width()).expect("both sides have the same limits")
    }
}

impl Transpose for Shape {
    fn transposed(&self) -> Self {
        self.turned().mirrored()
    }
}

impl Transpose for Direction {
    fn transposed(&self) -> Self {
        match self {
            Self::Up => Self::Left,
            Self::Left => Self::Up,
            Self::Down => Self::Right,
            Self::Right => Self::Down,
        }
    }
}

impl<T: Transpose> Transpose for Vec<T> {
    fn transposed(&self) -> Self {
        self.iter().map(T::transposed).collect()
    }
}

impl<T: Transpose> Transpose for Option<T> {
    fn transposed(&self) -> Self {
        self.as_ref().map(T::transposed)
    }
}
