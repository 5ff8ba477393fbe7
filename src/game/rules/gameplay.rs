//! The parts of the rules that affect play.

use super::armament::WeaponSetup;
use super::written::Texts;
use super::{Reporting, Rules, RulesSetup, Sinking, Turn};
use serde::{Deserialize, Serialize};

/// Rules without their names and letters. Games with equal gameplay are learned from, and charted,
/// together.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Gameplay {
    pub width: usize,
    pub height: usize,
    shapes: Vec<Vec<String>>,
    touching: bool,
    turn: Turn,
    sinking: Sinking,
    reporting: Reporting,
    salvo: Option<usize>,
    land: Option<Texts>,
    weapons: Vec<WeaponSetup>,
}

impl Gameplay {
    pub fn of(rules: &Rules) -> Self {
        let setup = RulesSetup::from(rules);
        Self {
            width: rules.size().width(),
            height: rules.size().height(),
            shapes: rules.ships().iter().map(|it| it.shape().rows()).collect(),
            touching: rules.touching(),
            turn: rules.turn(),
            sinking: rules.sinking(),
            reporting: rules.reporting(),
            salvo: rules.salvo(),
            land: setup.land,
            weapons: setup.weapons,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn gameplay(head: &str, ship: &str) -> Gameplay {
        let file = format!("width = 5\nheight = 4\n{head}\nships = [{{ {ship} }}]");
        Gameplay::of(&Rules::from_toml(&file, "Pond").unwrap())
    }

    const SLOOP: &str = "name = 'Sloop', length = 2";

    #[test]
    fn names_and_letters_make_no_difference() {
        let renamed = gameplay("name = 'Lake'", "name = 'Raft', length = 2, letter = 'x'");
        assert_eq!(gameplay("", SLOOP), renamed);
    }

    #[test]
    fn every_rule_of_play_makes_a_difference() {
        let plain = gameplay("", SLOOP);
        for rule in [
            "touching = false",
            "turn = 'again'",
            "sinking = 'name'",
            "report = 'ship'",
            "land = ['A1']",
            "weapons = [{ name = 'Eel', kind = 'torpedo' }]",
        ] {
            assert_ne!(gameplay(rule, SLOOP), plain, "{rule}");
        }
        assert_ne!(gameplay("", "name = 'Sloop', length = 3"), plain);
    }
}
