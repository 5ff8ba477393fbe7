//! Files under rules with land, shapes, weapons and totals.

use super::*;
use crate::ai::Shooter;
use crate::app::{Destination, State};
use crate::game::{Rules, RulesSetup};
use crate::testing::{any_rules, for_all, preset};

#[test]
fn a_game_under_any_rules_comes_back_from_its_file_after_every_turn() {
    for_all(60, any_rules(5, 5, 3), |rules| {
        let mut rig = Rig::new(&rules, Speed::Off, Destination::Computer).without_debriefs();
        rig.press(&[Command::Shuffle, Command::Confirm]);
        while matches!(rig.state(), State::PlayerTurn(_)) {
            rig.press(&[Command::Note]).play_as(Shooter::Random, 1);
            let game = &rig.saves[0];
            let text = format::write(game).unwrap();
            assert_eq!(format::read(&game.id, &text).as_ref(), Ok(game), "{text}");
        }
    });
}

#[test]
fn a_weapons_lines_cannot_be_moved_or_forged() {
    let mut rig = Rig::battle("arsenal", Speed::Off);
    let text = format::write(&rig.enter("Bomb E5").saves[0]).unwrap();
    for (from, to) in [
        ("\"Bomb E5\",", "\"Bomb E6\","),
        ("\"Bomb E5\",", "\"Bomb E5\", \"Bomb E5\","),
        ("\"E5 ", "\"Torpedo E1 right\", \"E5 "),
        ("\n]", "\n\"Torpedo E1 right\"]"),
    ] {
        assert!(text.contains(from));
        assert!(
            format::read("id", &text.replacen(from, to, 1)).is_err(),
            "{to}"
        );
    }
}

fn renamed(rules: &Rules, name: &str) -> Rules {
    let mut setup = RulesSetup::from(rules);
    setup.name = Some(name.into());
    setup.check("").unwrap()
}

#[test]
fn saved_rules_are_an_ordinary_file_that_their_name_finds() {
    let (_home, store) = home();
    for preset in Rules::presets() {
        let rules = renamed(&preset, &format!("../My {}", preset.name()));
        assert_eq!(store.save_rules(&rules, &preset).unwrap().rules, rules);
        let found = store.rules(&format!("my-{}", preset.name())).unwrap();
        assert_eq!(found.rules, rules);
    }
}

#[test]
fn saving_rules_writes_over_nothing_but_the_editors_own_work() {
    let (_home, store) = home();
    let first = renamed(&preset("quick"), "Pond");
    let second = renamed(&preset("classic"), "Pond");
    let path = store.save_rules(&first, &first).unwrap().source;
    assert!(store.save_rules(&second, &preset("classic")).is_err());
    assert_eq!(store.save_rules(&second, &first).unwrap().rules, second);
    fs::write(&path, fs::read_to_string(&path).unwrap() + "# Mine.\n").unwrap();
    assert!(store.save_rules(&first, &second).is_err());
    assert!(store.save_rules(&preset("german"), &first).is_err());
}

#[test]
fn a_players_file_is_used_in_place_of_the_preset_of_its_name() {
    let (home, store) = home();
    fs::create_dir(home.path().join("rules")).unwrap();
    for name in ["german", "classic"] {
        let file = "width = 3\nheight = 3\nships = [{ name = 'Raft', length = 1 }]";
        fs::write(home.path().join(format!("rules/{name}.toml")), file).unwrap();
    }
    assert_eq!(store.rules("german").unwrap().rules.ships().len(), 1);
    assert_eq!(store.rules("classic").unwrap().rules.ships().len(), 1);
    assert_eq!(Rules::classic().ships().len(), 5);
}
