//! Rules as they are written in a file or sent to a peer, and the checks that make them [`Rules`].

use super::armament::WeaponSetup;
use super::fleet::{ShipSetup, find_layout};
use super::written::{SetupError, Texts, WholeNumber, checked_name};
use super::{Checked, Reporting, Rules, Sinking, Turn};
use crate::game::packing::Sea;
use crate::game::{Coord, ParseError, Ship, Size, Span, Weapon};
use crate::language::say;
use crate::text::{any_case, strip_and_shorten};
use serde::{Deserialize, Deserializer, Serialize};
use std::sync::Arc;

/// A rules file as it is written. A stored challenge's id is a hash of this as JSON, so the order of the
/// keys must not change, and a new key must be left out wherever it is at its default.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RulesSetup {
    pub name: Option<String>,
    pub width: WholeNumber,
    pub height: WholeNumber,
    #[serde(default = "ships_may_touch")]
    pub touching: bool,
    #[serde(default, deserialize_with = "any_case")]
    pub turn: Turn,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub salvo: Option<WholeNumber>,
    /// The default for `sinking` depends on `report`.
    #[serde(default, deserialize_with = "given_sinking")]
    pub sinking: Option<Sinking>,
    #[serde(
        default,
        deserialize_with = "any_case",
        skip_serializing_if = "is_by_cell"
    )]
    pub report: Reporting,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub land: Option<Texts>,
    pub ships: Vec<ShipSetup>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub weapons: Vec<WeaponSetup>,
}

fn ships_may_touch() -> bool {
    true
}

fn given_sinking<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Sinking>, D::Error> {
    any_case(deserializer).map(Some)
}

fn is_by_cell(report: &Reporting) -> bool {
    *report == Reporting::Cell
}

impl RulesSetup {
    pub fn check(&self, default_name: &str) -> Result<Rules, SetupError> {
        let name = match &self.name {
            Some(name) => checked_name(name)?,
            None => checked_name(&strip_and_shorten(default_name, Rules::MAX_NAME_CHARS))
                .unwrap_or_else(|_| "Custom".to_owned()),
        };
        let sides = Size::MIN_SIDE..=Size::MAX_SIDE;
        let width = self.width.within("width", sides.clone())?;
        let height = self.height.within("height", sides)?;
        let size = Size::new(width, height).expect("both sides are in range");
        let salvo = self
            .salvo
            .map(|it| it.within("salvo", 1..=Rules::MAX_SHIPS));
        let salvo = salvo.transpose()?;
        self.check_combination()?;
        let land = self.checked_land(size)?;
        let mut ships: Vec<Ship> = Vec::new();
        for (index, ship) in self.ships.iter().enumerate() {
            ship.add_to(&mut ships, size, self.report)
                .map_err(|error| error.in_entry("ships", index))?;
        }
        let mut weapons: Vec<Weapon> = Vec::new();
        for (index, weapon) in self.weapons.iter().enumerate() {
            let weapon = weapon.check(&weapons, &ships);
            weapons.push(weapon.map_err(|error| error.in_entry("weapons", index))?);
        }
        let sea = Sea {
            size,
            touching: self.touching,
            land: &land,
        };
        let layout = find_layout(sea, &ships).map_err(|it| SetupError::at("ships", it))?;
        Ok(Rules(Arc::new(Checked {
            name,
            size,
            touching: self.touching,
            turn: self.turn,
            sinking: self.sinking(),
            reporting: self.report,
            salvo,
            land,
            ships,
            weapons,
            layout,
        })))
    }

    pub fn sinking(&self) -> Sinking {
        self.sinking.unwrap_or(match self.report {
            Reporting::Totals => Sinking::Name,
            Reporting::Cell | Reporting::Ship => Sinking::Outline,
        })
    }

    fn check_combination(&self) -> Result<(), SetupError> {
        let is_salvo = self.turn == Turn::Salvo;
        let is_totals = self.report == Reporting::Totals;
        let is_silent = self.sinking() == Sinking::Silent;
        let tied_weapon = self.weapons.iter().position(|it| it.ship.is_some());
        let error = if self.salvo.is_some() && !is_salvo {
            let message = say!("rulefile-shots-without-salvo");
            SetupError::at("salvo", message)
        } else if is_totals && !is_salvo {
            let message = say!("rulefile-totals-without-salvo");
            SetupError::at("report", message)
        } else if is_totals && self.sinking() == Sinking::Outline {
            let message = say!("rulefile-totals-with-outline");
            SetupError::at("sinking", message)
        } else if is_totals && !self.weapons.is_empty() {
            let message = say!("rulefile-totals-with-weapons");
            SetupError::at("report", message)
        } else if is_silent && is_salvo && self.salvo.is_none() {
            let message = say!("rulefile-silent-with-shots-by-ships");
            SetupError::at("sinking", message)
        } else if let Some(index) = tied_weapon.filter(|_| is_silent) {
            let message = say!("rulefile-silent-with-tied-weapon");
            SetupError::at("ship", message).in_entry("weapons", index)
        } else {
            return Ok(());
        };
        Err(error)
    }

    /// The land cells, sorted and without repeats. The file's entries may overlap.
    pub fn checked_land(&self, size: Size) -> Result<Vec<Coord>, SetupError> {
        let mut land: Vec<Coord> = Vec::new();
        for entry in self.land.iter().flat_map(Texts::entries) {
            let span: Span = entry.parse().map_err(|error: ParseError| {
                SetupError::at(
                    "land",
                    say!("rulefile-land-unreadable", error = error.to_string()),
                )
            })?;
            if !size.contains(span.end()) {
                let message = say!(
                    "rulefile-land-off-the-board",
                    at = span.end(),
                    last = size.last()
                );
                return Err(SetupError::at("land", message));
            }
            land.extend(span.cells());
        }
        land.sort();
        land.dedup();
        Ok(land)
    }

    /// Writes the land as runs of cells. `land` must be sorted.
    pub fn set_land(&mut self, land: &[Coord]) {
        let runs: Vec<String> = Span::runs_across(land)
            .iter()
            .map(Span::to_string)
            .collect();
        self.land = (!runs.is_empty()).then_some(Texts::List(runs));
    }

    pub(super) fn with_ships_apart(self) -> Self {
        Self {
            touching: false,
            ..self
        }
    }
}

impl From<&Rules> for RulesSetup {
    fn from(rules: &Rules) -> Self {
        let mut setup = Self {
            name: Some(rules.name().to_owned()),
            width: WholeNumber::of(rules.size().width()),
            height: WholeNumber::of(rules.size().height()),
            touching: rules.touching(),
            turn: rules.turn(),
            salvo: rules.salvo().map(WholeNumber::of),
            sinking: Some(rules.sinking()),
            report: rules.reporting(),
            land: None,
            ships: rules
                .ships()
                .chunk_by(Ship::eq)
                .map(ShipSetup::of)
                .collect(),
            weapons: rules.weapons().iter().map(WeaponSetup::of).collect(),
        };
        setup.set_land(rules.land());
        setup
    }
}
