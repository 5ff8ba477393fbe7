//! A weapon, and one use of it.

use super::shape::picture_rows;
use super::{Coord, Direction, Size, Transpose};
use std::fmt;
use std::sync::Arc;

/// One of the weapons of some rules. Cloning is cheap.
pub type Weapon = Arc<WeaponSpec>;

/// What a rules file says of a weapon.
#[derive(Debug, PartialEq, Eq)]
pub struct WeaponSpec {
    /// The weapon's name.
    pub name: String,
    pub(crate) kind: WeaponKind,
    /// How many times each side may use the weapon.
    pub uses: usize,
    /// The weapon is lost when its owner has no ship of this name afloat.
    pub ship: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum WeaponKind {
    /// Fires at each open cell of its pattern.
    Strike(Pattern),
    /// Tells whether its pattern holds a ship's cell that has not been hit.
    Sonar(Pattern),
    /// Enters at an edge, and fires at each open cell in its line until it hits or meets land.
    Torpedo,
}

/// The cells of a pattern, as row and column offsets from the aim, row by row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Pattern(pub(super) Vec<(isize, isize)>);

impl Transpose for Pattern {
    fn transposed(&self) -> Self {
        let mut cells: Vec<_> = self.0.iter().map(|&(row, column)| (column, row)).collect();
        cells.sort_unstable();
        Self(cells)
    }
}

impl Pattern {
    pub const MAX_SIDE: usize = 7;

    /// The pattern as a rules file writes it, with the aim in the middle.
    pub fn rows(&self) -> Vec<String> {
        let down = self.0.iter().map(|(row, _)| row.abs()).max().unwrap_or(0);
        let across = self.0.iter().map(|(_, column)| column.abs());
        let across = across.max().unwrap_or(0);
        let height = 2 * down as usize + 1;
        let width = 2 * across as usize + 1;
        picture_rows(height, width, |row, column| {
            let offset = (row as isize - down, column as isize - across);
            self.0.contains(&offset)
        })
    }
}

impl WeaponSpec {
    pub(crate) fn pattern(&self) -> Option<&Pattern> {
        match &self.kind {
            WeaponKind::Strike(pattern) | WeaponKind::Sonar(pattern) => Some(pattern),
            WeaponKind::Torpedo => None,
        }
    }

    pub(crate) fn is_sonar(&self) -> bool {
        matches!(self.kind, WeaponKind::Sonar(_))
    }
}

/// A weapon with its aim, written `Bomb E5` or `Torpedo E1 right`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WeaponUse {
    pub(crate) weapon: Weapon,
    /// The middle of a pattern, or where a torpedo enters.
    pub(crate) at: Coord,
    /// The direction in which a torpedo runs. Other weapons have none.
    pub(crate) heading: Option<Direction>,
}

impl WeaponUse {
    /// A pattern centred on `at`, or a torpedo that runs through `at` on this heading.
    pub(crate) fn through(weapon: &Weapon, at: Coord, heading: Direction, size: Size) -> Self {
        let weapon = weapon.clone();
        if weapon.kind != WeaponKind::Torpedo {
            return Self {
                weapon,
                at,
                heading: None,
            };
        }
        let behind = line_from(at, heading.reversed(), size);
        Self {
            weapon,
            at: behind.last().unwrap_or(at),
            heading: Some(heading),
        }
    }

    /// Every aim that the weapon can have.
    pub(crate) fn all(weapon: &Weapon, size: Size) -> Vec<Self> {
        let headings = match weapon.kind {
            WeaponKind::Torpedo => &Direction::ALL[..],
            WeaponKind::Strike(_) | WeaponKind::Sonar(_) => &[Direction::Right],
        };
        let mut uses: Vec<Self> = Vec::new();
        for &heading in headings {
            for at in size.coords() {
                let aimed = Self::through(weapon, at, heading, size);
                if aimed.at == at {
                    uses.push(aimed);
                }
            }
        }
        uses
    }

    /// The cells of the weapon's pattern or line that are on the board, in the order met.
    pub(crate) fn area(&self, size: Size) -> Vec<Coord> {
        if let Some(heading) = self.heading {
            return line_from(self.at, heading, size).collect();
        }
        let offsets = self.weapon.pattern().into_iter().flat_map(|it| &it.0);
        offsets
            .filter_map(|&(rows, columns)| size.step(self.at, rows, columns))
            .collect()
    }
}

/// The cells from `start` to the edge of the board.
fn line_from(start: Coord, heading: Direction, size: Size) -> impl Iterator<Item = Coord> {
    (0..).map_while(move |cells| {
        let (rows, columns) = heading.steps(cells);
        size.step(start, rows, columns)
    })
}

impl fmt::Display for WeaponUse {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.weapon.name, self.at)?;
        match self.heading {
            Some(heading) => write!(f, " {heading}"),
            None => Ok(()),
        }
    }
}
