//! What is played: the board, the fleet, and how turns and sinkings go.

mod armament;
mod fleet;
mod gameplay;
mod presets;
mod setup;
mod shown_names;
mod written;

pub(crate) use armament::{KindName, WeaponSetup};
pub(crate) use fleet::ShipSetup;
pub(crate) use gameplay::Gameplay;
pub(crate) use setup::RulesSetup;
pub(crate) use written::{Texts, WholeNumber};

use super::{Coord, Footprint, Ship, Size, Weapon};
use crate::text::{self, LocatedError, same_in_any_case};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// How many shots a turn has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Turn {
    /// One shot a turn.
    #[default]
    Single,
    /// One shot, and another after each hit.
    Again,
    /// One shot for each of the shooter's ships afloat, or a fixed number. All are aimed before any
    /// lands.
    Salvo,
}

/// What the shooter learns when a ship sinks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Sinking {
    /// The shooter learns the ship's name and its cells.
    #[default]
    Outline,
    /// The shooter learns only the ship's name.
    Name,
    /// A sinking is reported as an ordinary hit.
    Silent,
}

/// What the shooter learns of a hit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Reporting {
    /// A hit tells that the cell was hit.
    #[default]
    Cell,
    /// A hit tells that the cell was hit, and the ship's name.
    Ship,
    /// A salvo tells how many hits each ship took, but not which shots they were.
    Totals,
}

/// What is wrong with a rules file. The message gives the line, and says how to correct it.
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
    reporting: Reporting,
    /// The fixed number of shots in a salvo, or `None` for one shot for each ship afloat.
    salvo: Option<usize>,
    /// The land cells, sorted.
    land: Vec<Coord>,
    ships: Vec<Ship>,
    weapons: Vec<Weapon>,
    /// One legal layout, which proves that the fleet fits.
    layout: Vec<Footprint>,
}

impl Rules {
    /// The most characters in the name of a rule set, a ship or a player.
    pub(crate) const MAX_NAME_CHARS: usize = 24;
    pub(crate) const MAX_SHIPS: usize = 30;
    pub(crate) const MAX_FILE_BYTES: usize = 64 * 1024;

    /// Reads a rules file. `default_name` is used if the file gives none.
    ///
    /// # Errors
    /// Fails if a key or value is wrong, or the fleet does not fit the board.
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

    pub(crate) fn is_silent(&self) -> bool {
        self.sinking() == Sinking::Silent
    }

    pub(crate) fn reporting(&self) -> Reporting {
        self.0.reporting
    }

    pub(crate) fn salvo(&self) -> Option<usize> {
        self.0.salvo
    }

    pub(crate) fn land(&self) -> &[Coord] {
        &self.0.land
    }

    pub(crate) fn weapons(&self) -> &[Weapon] {
        &self.0.weapons
    }

    /// How many cells are not land.
    pub(crate) fn water(&self) -> usize {
        self.size().area() - self.land().len()
    }

    pub(crate) fn has_shapes(&self) -> bool {
        !self.ships().iter().all(Ship::is_straight)
    }

    /// The ships' names in order, without repeats.
    pub(crate) fn ship_names(&self) -> Vec<&str> {
        let mut names: Vec<&str> = Vec::new();
        for ship in self.ships() {
            if !names.contains(&ship.name()) {
                names.push(ship.name());
            }
        }
        names
    }

    /// By its stored name, or else by the one that is shown.
    pub(crate) fn weapon_named(&self, name: &str) -> Option<&Weapon> {
        let is_it = |known: &str| same_in_any_case(&text::plain_forms(known), name);
        let weapons = || self.weapons().iter();
        let stored = weapons().find(|weapon| is_it(&weapon.name));
        stored.or_else(|| weapons().find(|weapon| self.is_shown_as(&weapon.name, name)))
    }

    /// Every place for the ship on an empty board.
    pub(crate) fn places(&self, ship: &Ship) -> impl Iterator<Item = Footprint> {
        let places = Footprint::all(ship.shape(), self.size());
        places.filter(|&place| self.land_under(place).is_none())
    }

    pub(crate) fn land_under(&self, place: Footprint) -> Option<Coord> {
        if self.land().is_empty() {
            return None;
        }
        let mut cells = place.cells();
        cells.find(|at| self.land().binary_search(at).is_ok())
    }

    /// By its stored name, or else by the one that is shown.
    pub(crate) fn ship_named(&self, name: &str) -> Option<&Ship> {
        let is_it = |known: &str| same_in_any_case(known, name);
        let ships = || self.ships().iter();
        let stored = ships().find(|ship| is_it(ship.name()));
        stored.or_else(|| ships().find(|ship| self.is_shown_as(ship.name(), name)))
    }

    pub(crate) fn fleet_cells(&self) -> usize {
        self.ships().iter().map(Ship::length).sum()
    }

    /// Whether two ships may not lie on these places together.
    pub(crate) fn clash(&self, one: Footprint, other: Footprint) -> bool {
        one.is_within(usize::from(!self.touching()), other)
    }

    /// Whether the fleet fits the board with no two ships touching, as far as a search can tell.
    pub(crate) fn could_keep_ships_apart(&self) -> bool {
        RulesSetup::from(self).with_ships_apart().check("").is_ok()
    }

    pub(super) fn one_layout(&self) -> &[Footprint] {
        &self.0.layout
    }
}
