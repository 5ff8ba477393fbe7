//! Weapons: what each does, and what is left of them.

use super::odds::chances;
use crate::ai::Advice;
use crate::game::{
    Chart, Coord, Outcome, Rules, Shot, Stock, Transpose, WeaponKind, WeaponSpec, WeaponUse,
};
use crate::language::say;

pub fn effect(weapon: &WeaponSpec) -> &'static str {
    match weapon.kind {
        WeaponKind::Strike(_) => say!("weapons-effect-of-strike"),
        WeaponKind::Sonar(_) => say!("weapons-effect-of-sonar"),
        WeaponKind::Torpedo => say!("weapons-effect-of-torpedo"),
    }
}

/// `E5`, or for a torpedo `E1 right`.
pub(super) fn aim_of(used: &WeaponUse) -> String {
    match used.heading {
        Some(heading) => say!(
            "weapons-aim-with-heading",
            at = used.at,
            heading = heading.as_seen().to_string()
        ),
        None => used.at.to_string(),
    }
}

/// `Bomb E5`, as a player reads it.
pub fn weapon_use(rules: &Rules, used: &WeaponUse) -> String {
    format!(
        "{} {}",
        rules.shown_name_of(&used.weapon.name),
        aim_of(used)
    )
}

/// `Bomb: 1 use left, while the Carrier is afloat.`
pub fn stock(rules: &Rules, stock: &Stock) -> String {
    let weapon = rules.shown_name_of(&stock.weapon.name);
    let gender = rules.gender_of(&stock.weapon.name);
    let uses = stock.unused;
    let carrier = stock.weapon.ship.as_ref();
    match carrier.map(|name| (rules.shown_name_of(name), rules.gender_of(name))) {
        _ if uses == 0 => say!("weapons-used-up", weapon, gender),
        Some((ship, ship_gender)) if stock.is_lost => {
            say!("weapons-lost", weapon, gender, ship, ship_gender)
        }
        Some((ship, ship_gender)) => say!(
            "weapons-left-while-afloat",
            weapon,
            gender,
            uses,
            ship,
            ship_gender
        ),
        None => say!("weapons-left", weapon, gender, uses),
    }
}

/// `Bomb: fires at … You have 1, until your Carrier sinks.`
pub fn weapon_explained(rules: &Rules, spec: &WeaponSpec) -> String {
    let weapon = rules.shown_name_of(&spec.name);
    let gender = rules.gender_of(&spec.name);
    let (effect, uses) = (effect(spec), spec.uses);
    match &spec.ship {
        Some(name) => say!(
            "weapons-explained-with-ship",
            weapon,
            gender,
            effect,
            uses,
            ship = rules.shown_name_of(name),
            ship_gender = rules.gender_of(name)
        ),
        None => say!("weapons-explained", weapon, gender, effect, uses),
    }
}

/// `Bomb E5`, or `E5 (21%)`.
pub fn best_move(rules: &Rules, advice: &Advice) -> String {
    match &advice.weapon {
        Some(used) => weapon_use(rules, used),
        None => chances(&advice.odds, &advice.best),
    }
}

/// Why no ship can be on a cell that has not been fired at.
pub fn known_clear(chart: &Chart, at: Coord) -> String {
    let rules = chart.rules();
    let size = rules.size();
    let is_clear = |shot: &&Shot| matches!(shot.outcome, Outcome::Sonar { contact: false, .. });
    let mut sweeps = chart
        .shots()
        .iter()
        .filter(is_clear)
        .filter_map(Shot::sweep);
    match sweeps.find(|sweep| sweep.area(size).contains(&at)) {
        Some(sweep) => say!(
            "weapons-found-clear",
            weapon = rules.shown_name_of(&sweep.weapon.name),
            gender = rules.gender_of(&sweep.weapon.name),
            at
        ),
        None => say!("weapons-touches-a-wreck", at),
    }
}
