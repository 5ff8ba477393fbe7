//! A set of rules in a line.

use crate::game::{Reporting, Rules, Ship, Sinking, Transpose, Turn};
use crate::language::say;
use crate::text::with_commas;

/// `3 cells`, or `3 cells shaped ## over #.`
pub fn build(ship: &Ship) -> String {
    let cells = ship.length();
    if ship.is_straight() {
        return say!("rules-straight-ship", cells);
    }
    let rows = ship
        .shape()
        .as_seen()
        .rows()
        .join(say!("rules-shape-row-separator"));
    say!("rules-shaped-ship", cells, rows)
}

/// `Five ships on a 10x10 board.`
fn fleet_and_board(rules: &Rules) -> String {
    say!(
        "rules-fleet-and-board",
        ships = rules.ships().len(),
        shaped = rules.has_shapes(),
        size = rules.size().as_seen(),
        width = rules.size().as_seen().width(),
        islands = !rules.land().is_empty()
    )
}

/// `Five ships on a 10x10 board. One shot a turn.`
pub fn gameplay(rules: &Rules) -> String {
    let mut sentences: Vec<String> = vec![fleet_and_board(rules)];
    if !rules.touching() {
        sentences.push(say!("rules-never-touch").into());
    }
    sentences.push(match (rules.turn(), rules.salvo()) {
        (Turn::Single, _) => say!("rules-single-shot").into(),
        (Turn::Again, _) => say!("rules-fire-again").into(),
        (Turn::Salvo, None) => say!("rules-salvo").into(),
        (Turn::Salvo, Some(shots)) => say!("rules-fixed-salvo", shots),
    });
    let told = match (rules.reporting(), rules.sinking()) {
        (Reporting::Ship, _) => Some(say!("rules-told-which-ship")),
        (Reporting::Totals, _) => Some(say!("rules-told-totals")),
        (Reporting::Cell, Sinking::Name) => Some(say!("rules-told-name-of-sunk")),
        (Reporting::Cell, _) => None,
    };
    sentences.extend(told.map(String::from));
    if rules.is_silent() {
        sentences.push(say!("rules-silent-sinking").into());
    }
    if !rules.weapons().is_empty() {
        let names = rules
            .weapons()
            .iter()
            .map(|it| rules.shown_name_of(&it.name));
        sentences.push(say!("rules-weapons", weapons = with_commas(names)));
    }
    sentences.join(" ")
}

/// `Classic: Five ships on a 10x10 board. One shot a turn.`
pub fn named_rules(rules: &Rules) -> String {
    say!(
        "rules-named",
        name = rules.shown_name(),
        gameplay = gameplay(rules)
    )
}

/// What is special about a preset, or else how the rules play.
pub fn rules_in_a_sentence(rules: &Rules) -> String {
    let blurb = preset_blurb(&rules.lower_case_name()).filter(|_| rules.is_preset());
    blurb.map_or_else(|| gameplay(rules), String::from)
}

fn preset_blurb(name: &str) -> Option<&'static str> {
    Some(match name {
        "classic" => say!("rules-preset-classic"),
        "tabletop" => say!("rules-preset-tabletop"),
        "named" => say!("rules-preset-named"),
        "patrol" => say!("rules-preset-patrol"),
        "quick" => say!("rules-preset-quick"),
        "russian" => say!("rules-preset-russian"),
        "german" => say!("rules-preset-german"),
        "pocket" => say!("rules-preset-pocket"),
        "salvo" => say!("rules-preset-salvo"),
        "pencil" => say!("rules-preset-pencil"),
        "archipelago" => say!("rules-preset-archipelago"),
        "arsenal" => say!("rules-preset-arsenal"),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_preset_has_one_sentence_of_its_own() {
        for rules in Rules::presets() {
            let text = rules_in_a_sentence(&rules);
            assert_eq!(text.matches('.').count(), 1, "{text}");
        }
    }
}
