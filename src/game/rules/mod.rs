//! What is played: the board, the fleet, and how turns and sinkings go.

mod gameplay;
mod setup;

pub(crate) use gameplay::Gameplay;
pub(crate) use setup::RulesSetup;

use super::{Ship, Size, Span};
use crate::text::{self, LocatedError};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

const PRESETS: [(&str, &str); 6] = [
    (
        "classic",
        include_str!("../../../assets/rules/classic.toml"),
    ),
    (
        "tabletop",
        include_str!("../../../assets/rules/tabletop.toml"),
    ),
    ("salvo", include_str!("../../../assets/rules/salvo.toml")),
    (
        "russian",
        include_str!("../../../assets/rules/russian.toml"),
    ),
    ("patrol", include_str!("../../../assets/rules/patrol.toml")),
    ("quick", include_str!("../../../assets/rules/quick.toml")),
];

/// How many shots a turn has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Turn {
    /// One.
    #[default]
    Single,
    /// One, and another after each hit.
    Again,
    /// One for each of the shooter's ships afloat, all aimed before any lands.
    Salvo,
}

/// What the shooter learns when a ship sinks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Sinking {
    /// Its name and its cells.
    #[default]
    Outline,
    /// Only its name.
    Name,
}

/// What is wrong with a rules file: the line, the fault and the mend.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct RulesError(LocatedError);

/// A checked set of rules, whose fleet is known to fit its board. Cloning is cheap.
///
/// ```
/// use battleship::game::{Rules, Turn};
///
/// let file = "
///     width = 6
///     height = 4
///     turn = 'again'
///     ships = [{ name = 'Sloop', length = 2, count = 3 }]";
/// let rules = Rules::from_toml(file, "Pond")?;
/// assert_eq!((rules.name(), rules.ships().len(), rules.turn()), ("Pond", 3, Turn::Again));
/// # Ok::<(), battleship::game::RulesError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules(Arc<Checked>);

#[derive(Debug, PartialEq, Eq)]
struct Checked {
    name: String,
    size: Size,
    touching: bool,
    turn: Turn,
    sinking: Sinking,
    ships: Vec<Ship>,
    /// The proof that the fleet fits.
    layout: Vec<Span>,
}

impl Rules {
    /// The most characters in the name of a rule set, a ship or a player.
    pub(crate) const MAX_NAME_CHARS: usize = 24;
    pub(crate) const MAX_SHIPS: usize = 30;
    pub(crate) const MAX_FILE_BYTES: usize = 64 * 1024;

    /// Five ships on 10x10, one shot a turn.
    pub fn classic() -> Self {
        Self::preset("classic").expect("the presets are tested")
    }

    /// `classic`, `tabletop`, `salvo`, `russian`, `patrol` or `quick`, in any letter case.
    pub fn preset(name: &str) -> Option<Self> {
        let (name, file) = PRESETS
            .iter()
            .find(|(preset, _)| preset.eq_ignore_ascii_case(name))?;
        Self::from_toml(file, name).ok()
    }

    /// Every preset, `classic` first.
    pub fn presets() -> impl Iterator<Item = Self> {
        Self::preset_names().filter_map(Self::preset)
    }

    /// Reads a rules file. `default_name` is used if the file gives none.
    ///
    /// # Errors
    /// If a key or value is wrong, or the fleet does not fit the board.
    pub fn from_toml(file: &str, default_name: &str) -> Result<Self, RulesError> {
        let setup: RulesSetup = text::from_toml(file).map_err(RulesError)?;
        setup
            .check(default_name)
            .map_err(|error| RulesError(error.located_in(file)))
    }

    /// What the rules are called.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// The size of each side's board.
    pub fn size(&self) -> Size {
        self.0.size
    }

    /// Each side's ships, undamaged.
    pub fn ships(&self) -> &[Ship] {
        &self.0.ships
    }

    /// Whether ships may touch. If not, they may not meet at a corner either.
    pub fn touching(&self) -> bool {
        self.0.touching
    }

    /// How many shots a turn has.
    pub fn turn(&self) -> Turn {
        self.0.turn
    }

    /// What the shooter learns when a ship sinks.
    pub fn sinking(&self) -> Sinking {
        self.0.sinking
    }

    pub(crate) fn preset_names() -> impl Iterator<Item = &'static str> {
        PRESETS.iter().map(|(name, _)| *name)
    }

    pub(crate) fn ship_named(&self, name: &str) -> Option<&Ship> {
        self.ships()
            .iter()
            .find(|ship| same_name(ship.name(), name))
    }

    pub(crate) fn fleet_cells(&self) -> usize {
        self.ships().iter().map(Ship::length).sum()
    }

    /// Whether two ships may not lie on these spans together.
    pub(crate) fn clash(&self, one: Span, other: Span) -> bool {
        one.distance(other) <= usize::from(!self.touching())
    }

    /// Whether the fleet fits the board with no two ships touching, as far as a search can tell.
    pub(crate) fn could_keep_ships_apart(&self) -> bool {
        RulesSetup::from(self).with_ships_apart().check("").is_ok()
    }

    /// The shots in a turn of a side with `afloat` ships of its own and `cells_left` to fire at.
    pub(crate) fn shots_allowed(&self, afloat: usize, cells_left: usize) -> usize {
        if self.turn() == Turn::Salvo {
            afloat.min(cells_left)
        } else {
            1
        }
    }

    pub(super) fn one_layout(&self) -> &[Span] {
        &self.0.layout
    }
}

fn same_name(one: &str, other: &str) -> bool {
    one.chars()
        .flat_map(char::to_lowercase)
        .eq(other.chars().flat_map(char::to_lowercase))
}
