//! A set of rules in a line.

use crate::game::{Rules, Ship, Sinking, Turn};
use crate::text::joined;

/// `10x10, ships 5 4 3 3 2; one shot a turn`
pub fn gameplay(rules: &Rules) -> String {
    let lengths = joined(rules.ships().iter().map(Ship::length), " ");
    let mut line = format!("{}, ships {lengths}", rules.size());
    if !rules.touching() {
        line += ", never touching";
    }
    line += match rules.turn() {
        Turn::Single => "; one shot a turn",
        Turn::Again => "; a hit shoots again",
        Turn::Salvo => "; a shot for each ship you have afloat",
    };
    if rules.sinking() == Sinking::Name {
        line += "; a sunk ship is only named";
    }
    line
}

/// `Classic: 10x10, ships 5 4 3 3 2; one shot a turn.`
pub fn named_rules(rules: &Rules) -> String {
    format!("{}: {}.", rules.name(), gameplay(rules))
}
