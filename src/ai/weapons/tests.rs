//! A weapon makes no level worse.

use crate::model::Level;
use crate::testing::armed::{Armed, check_random_rules};

#[test]
fn a_weapon_makes_no_level_worse_under_random_rules() {
    let saved = check_random_rules(12, 6, 16);
    assert!(saved.iter().all(|&share| share > 0.0), "{saved:?}");
}

#[test]
fn a_sonar_does_not_take_the_place_of_a_better_salvo() {
    let ships = "ships = [{ name = 'Long', length = 4 }, { name = 'Mid', length = 3, count = 2 }, { name = 'Short', length = 2 }]";
    for (side, row) in [(10, "'###'"), (7, "'#####'")] {
        let pattern = vec![row; row.len() - 2].join(", ");
        let armed = Armed {
            keys: format!("width = {side}\nheight = {side}\nturn = 'salvo'\nsalvo = 3\n{ships}"),
            weapon: format!("kind = 'sonar', uses = 9, pattern = [{pattern}]"),
        };
        armed.check(Level::Admiral, 20);
    }
}
