//! Weapons: what each does, and what is left of them.

use super::odds::chances;
use crate::ai::Advice;
use crate::game::{Chart, Coord, Outcome, Shot, Stock, WeaponKind, WeaponSpec};
use crate::text::counted;

pub fn effect(weapon: &WeaponSpec) -> &'static str {
    match weapon.kind {
        WeaponKind::Strike(_) => "fires at all the marked cells at once",
        WeaponKind::Sonar(_) => "tells you if a ship is in the marked cells",
        WeaponKind::Torpedo => "runs in from the edge until it hits",
    }
}

/// `Bomb: 1 use left, while the Carrier is afloat.`
pub fn stock(stock: &Stock) -> String {
    let name = &stock.weapon.name;
    let left = counted(stock.unused, "use");
    match &stock.weapon.ship {
        _ if stock.unused == 0 => format!("{name}: used up."),
        Some(ship) if stock.is_lost => format!("{name}: lost with the {ship}."),
        Some(ship) => format!("{name}: {left} left, while the {ship} is afloat."),
        None => format!("{name}: {left} left."),
    }
}

/// `Bomb: fires at … You have 1, until your Carrier sinks.`
pub fn weapon_explained(weapon: &WeaponSpec) -> String {
    let until = weapon
        .ship
        .as_ref()
        .map_or(String::new(), |ship| format!(", until your {ship} sinks"));
    format!(
        "{}: {}. You have {}{until}.",
        weapon.name,
        effect(weapon),
        weapon.uses
    )
}

/// `Bomb E5`, or `E5 (21%)`.
pub fn best_move(advice: &Advice) -> String {
    match &advice.weapon {
        Some(used) => used.to_string(),
        None => chances(&advice.odds, &advice.best),
    }
}

/// Why no ship can be on a cell that has not been fired at.
pub fn known_clear(chart: &Chart, at: Coord) -> String {
    let size = chart.rules().size();
    let is_clear = |shot: &&Shot| matches!(shot.outcome, Outcome::Sonar { contact: false, .. });
    let mut sweeps = chart
        .shots()
        .iter()
        .filter(is_clear)
        .filter_map(Shot::sweep);
    match sweeps.find(|sweep| sweep.area(size).contains(&at)) {
        Some(sweep) => format!("the {} found {at} clear", sweep.weapon.name),
        None => format!("{at} touches a sunk ship, so no ship can be there"),
    }
}
