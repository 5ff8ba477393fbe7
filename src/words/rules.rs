//! A set of rules in a line.

use crate::game::{Reporting, Rules, Ship, Sinking, Turn};
use crate::text::{counted, joined};

/// `3 cells`, or `3 cells shaped ## over #.`
pub fn build(ship: &Ship) -> String {
    let cells = counted(ship.length(), "cell");
    if ship.is_straight() {
        return cells;
    }
    format!("{cells} shaped {}", ship.shape().rows().join(" over "))
}

/// `10x10, ships 5 4 3 3 2; one shot a turn`
pub fn gameplay(rules: &Rules) -> String {
    let lengths = joined(rules.ships().iter().map(Ship::length), " ");
    let land = if rules.land().is_empty() {
        ""
    } else {
        " with land"
    };
    let shaped = if rules.has_shapes() { "shaped " } else { "" };
    let apart = if rules.touching() {
        ""
    } else {
        ", never touching"
    };
    let mut parts = vec![format!(
        "{}{land}, {shaped}ships {lengths}{apart}",
        rules.size()
    )];
    parts.push(match (rules.turn(), rules.salvo()) {
        (Turn::Single, _) => "one shot a turn".into(),
        (Turn::Again, _) => "a hit shoots again".into(),
        (Turn::Salvo, None) => "a shot for each ship you have afloat".into(),
        (Turn::Salvo, Some(shots)) => format!("salvos of {shots}"),
    });
    let told = match (rules.reporting(), rules.sinking()) {
        (Reporting::Ship, _) => Some("a hit names its ship"),
        (Reporting::Totals, _) => Some("only a salvo's totals are told"),
        (Reporting::Cell, Sinking::Name) => Some("a sunk ship is only named"),
        (Reporting::Cell, _) => None,
    };
    parts.extend(told.map(String::from));
    if rules.is_silent() {
        parts.push("sinkings are not told".into());
    }
    if !rules.weapons().is_empty() {
        parts.push(joined(rules.weapons().iter().map(|it| &it.name), ", "));
    }
    parts.join("; ")
}

/// `Classic: 10x10, ships 5 4 3 3 2; one shot a turn.`
pub fn named_rules(rules: &Rules) -> String {
    format!("{}: {}.", rules.name(), gameplay(rules))
}

/// What is special about a preset, in a few words.
pub fn preset_blurb(name: &str) -> Option<&'static str> {
    Some(match name {
        "classic" => "five ships; a wreck is shown",
        "tabletop" => "a wreck is only named",
        "named" => "the boxed game: a hit is named",
        "patrol" => "a smaller fleet, a shorter game",
        "quick" => "two ships on 4x4, in a minute",
        "russian" => "ten ships that never touch",
        "german" => "ten larger ships, never touching",
        "pocket" => "seven ships apart, on 8x8",
        "salvo" => "a shot for each ship afloat",
        "pencil" => "the paper game: only totals",
        "archipelago" => "shaped ships among islands",
        "arsenal" => "a bomb, a torpedo and a sonar",
        _ => return None,
    })
}
