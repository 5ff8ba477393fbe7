//! A set of rules in a line.

use crate::game::{Reporting, Rules, Ship, Sinking, Turn};
use crate::text::{counted, joined, sentence};

/// `3 cells`, or `3 cells shaped ## over #.`
pub fn build(ship: &Ship) -> String {
    let cells = counted(ship.length(), "cell");
    if ship.is_straight() {
        return cells;
    }
    format!("{cells} shaped {}", ship.shape().rows().join(" over "))
}

/// `five`, for the numbers that read better as a word.
fn number_word(number: usize) -> String {
    const WORDS: [&str; 11] = [
        "no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    ];
    WORDS
        .get(number)
        .map_or(number.to_string(), |&word| word.to_owned())
}

/// `Five ships on a 10x10 board.`
fn fleet_and_board(rules: &Rules) -> String {
    let count = rules.ships().len();
    let shaped = if rules.has_shapes() { " shaped" } else { "" };
    let noun = if count == 1 { "ship" } else { "ships" };
    let islands = if rules.land().is_empty() {
        ""
    } else {
        ", with islands"
    };
    let article = if matches!(rules.size().width(), 8 | 11 | 18) {
        "an"
    } else {
        "a"
    };
    sentence(format!(
        "{}{shaped} {noun} on {article} {} board{islands}",
        number_word(count),
        rules.size()
    ))
}

/// `Five ships on a 10x10 board. One shot a turn.`
pub fn gameplay(rules: &Rules) -> String {
    let mut sentences: Vec<String> = vec![fleet_and_board(rules)];
    if !rules.touching() {
        sentences.push("Ships never touch.".into());
    }
    sentences.push(match (rules.turn(), rules.salvo()) {
        (Turn::Single, _) => "One shot a turn.".into(),
        (Turn::Again, _) => "After a hit you fire again.".into(),
        (Turn::Salvo, None) => "Each turn you fire one shot for each ship you have afloat.".into(),
        (Turn::Salvo, Some(shots)) => format!("Each turn you fire {}.", counted(shots, "shot")),
    });
    let told = match (rules.reporting(), rules.sinking()) {
        (Reporting::Ship, _) => Some("You are told which ship you hit."),
        (Reporting::Totals, _) => {
            Some("You are told which ships you hit, but not with which shots.")
        }
        (Reporting::Cell, Sinking::Name) => {
            Some("You are told which ship sank, but not where it lay.")
        }
        (Reporting::Cell, _) => None,
    };
    sentences.extend(told.map(String::from));
    if rules.is_silent() {
        sentences.push("You are not told when a ship sinks.".into());
    }
    if !rules.weapons().is_empty() {
        sentences.push(format!(
            "Weapons: {}.",
            joined(rules.weapons().iter().map(|it| &it.name), ", ")
        ));
    }
    sentences.join(" ")
}

/// `Classic: Five ships on a 10x10 board. One shot a turn.`
pub fn named_rules(rules: &Rules) -> String {
    format!("{}: {}", rules.name(), gameplay(rules))
}

/// What is special about a preset, or else how the rules play.
pub fn rules_in_a_sentence(rules: &Rules) -> String {
    let blurb = preset_blurb(&rules.lower_case_name()).filter(|_| rules.is_preset());
    blurb.map_or_else(|| gameplay(rules), String::from)
}

fn preset_blurb(name: &str) -> Option<&'static str> {
    Some(match name {
        "classic" => "Five ships, one shot a turn, and you see each ship that you sink.",
        "tabletop" => "You are told which ship sank, but not where it lay.",
        "named" => "As in the boxed game, you are told which ship you hit.",
        "patrol" => "Four ships make a shorter game.",
        "quick" => "Two ships on a tiny board make a game of one minute.",
        "russian" => "Ten small ships never touch, and a hit earns another shot.",
        "german" => "Ten larger ships never touch, and a hit earns another shot.",
        "pocket" => "Seven ships keep apart on a small board, and a hit earns another shot.",
        "salvo" => "Each turn you fire one shot for each ship you have afloat.",
        "pencil" => "You fire several shots, and are not told which of them hit.",
        "archipelago" => "Ships of odd shapes hide among islands.",
        "arsenal" => "You also have a bomb, a torpedo and a sonar.",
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
