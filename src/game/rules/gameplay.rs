//! What of the rules bears on play.

use super::{Rules, Sinking, Turn};
use crate::game::Ship;
use serde::{Deserialize, Serialize};

/// Rules without their names and letters. Games with equal gameplay are learned from, and charted,
/// together.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Gameplay {
    pub width: usize,
    pub height: usize,
    ship_lengths: Vec<usize>,
    touching: bool,
    turn: Turn,
    sinking: Sinking,
}

impl Gameplay {
    pub fn of(rules: &Rules) -> Self {
        Self {
            width: rules.size().width(),
            height: rules.size().height(),
            ship_lengths: rules.ships().iter().map(Ship::length).collect(),
            touching: rules.touching(),
            turn: rules.turn(),
            sinking: rules.sinking(),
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
        for rule in ["touching = false", "turn = 'again'", "sinking = 'name'"] {
            assert_ne!(gameplay(rule, SLOOP), plain, "{rule}");
        }
        assert_ne!(gameplay("", "name = 'Sloop', length = 3"), plain);
    }
}
