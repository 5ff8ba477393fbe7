//! What a side may do in its turn, and what it does.

use super::{Chart, Coord, ShotError, Turn, Weapon, WeaponUse};
use crate::text::joined;
use std::fmt;

/// One turn: written `B4`, `B4 C7 D1` or `Bomb E5`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// One shot, or a salvo.
    Fire(Vec<Coord>),
    /// A weapon, which takes the whole turn.
    Use(WeaponUse),
}

impl Move {
    pub(crate) fn weapon(&self) -> Option<&WeaponUse> {
        match self {
            Self::Fire(_) => None,
            Self::Use(used) => Some(used),
        }
    }

    /// The move in its written parts: each cell, or the weapon with its aim.
    pub(crate) fn parts(&self) -> Vec<String> {
        match self {
            Self::Fire(cells) => cells.iter().map(Coord::to_string).collect(),
            Self::Use(used) => vec![used.to_string()],
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&joined(self.parts(), " "))
    }
}

/// What a side may do in one turn: fire this many shots, or use one of the weapons.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Allowance {
    pub shots: usize,
    /// A stock for every weapon of the rules.
    pub stocks: Vec<Stock>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Stock {
    pub weapon: Weapon,
    pub unused: usize,
    /// Whether the ship that the weapon is tied to has sunk.
    pub is_lost: bool,
}

impl Stock {
    pub fn left(&self) -> usize {
        if self.is_lost { 0 } else { self.unused }
    }
}

impl Allowance {
    /// The allowance of a side whose shots made the chart `target`, whose own waters show as `own`,
    /// and that has already used the weapons in `used`.
    pub fn new(target: &Chart, own: &Chart, used: &[&Weapon]) -> Self {
        let rules = target.rules();
        let shots = match rules.turn() {
            Turn::Salvo => rules.salvo().unwrap_or(own.afloat().count()),
            Turn::Single | Turn::Again => 1,
        };
        let is_afloat = |name: &String| own.afloat().any(|ship| ship.name() == name);
        let stock = |weapon: &Weapon| {
            let uses_made = used.iter().filter(|&&other| other == weapon).count();
            Stock {
                weapon: weapon.clone(),
                unused: weapon.uses.saturating_sub(uses_made),
                is_lost: !weapon.ship.as_ref().is_none_or(is_afloat),
            }
        };
        Self {
            shots: shots.min(target.cells_left()),
            stocks: rules.weapons().iter().map(stock).collect(),
        }
    }

    pub fn of_shots(shots: usize) -> Self {
        Self {
            shots,
            stocks: Vec::new(),
        }
    }

    /// The weapons that can be used now.
    pub fn weapons(&self) -> impl Iterator<Item = &Weapon> {
        let in_stock = self.stocks.iter().filter(|stock| stock.left() > 0);
        in_stock.map(|stock| &stock.weapon)
    }

    /// Checks that the move is allowed, and can be made at `target`.
    pub fn check(&self, chosen: &Move, target: &Chart) -> Result<(), ShotError> {
        let used = match chosen {
            Move::Fire(cells) => return target.check_volley(cells, self.shots),
            Move::Use(used) => used,
        };
        let shown = |name: &str| target.rules().shown_name_of(name).to_owned();
        let stock = self.stocks.iter().find(|it| it.weapon == used.weapon);
        match (stock, &used.weapon.ship) {
            (Some(stock), _) if stock.left() > 0 => target.check_weapon(used),
            (Some(stock), Some(ship)) if stock.unused > 0 => Err(ShotError::WeaponLost {
                weapon: shown(&used.weapon.name),
                ship: shown(ship),
            }),
            _ => Err(ShotError::WeaponSpent(shown(&used.weapon.name))),
        }
    }
}
