//! Letters on the columns: another way to draw the same game.

use super::text;
use super::window::drawn;
use crate::app::{Action, Destination, State, Target};
use crate::game::{Letters, Rules, Side, Transpose};
use crate::preferences::Command::{self, *};
use crate::preferences::Speed;
use crate::testing::{Rig, at, preset, small_rules};
use crate::ui::ColourDepth;
use crate::ui::canvas::hotspots::Hotspot;

fn placing(rules: &Rules, letters: Letters) -> Rig {
    let mut rig = Rig::new(rules, Speed::Off, Destination::Menu);
    rig.settings().letters = letters;
    rig.press(&[Confirm]);
    rig
}

fn battle(rules: &Rules, letters: Letters) -> Rig {
    let mut rig = placing(rules, letters);
    rig.press(&[Shuffle, Confirm]);
    rig
}

#[test]
fn a_board_is_drawn_with_its_rows_for_columns() {
    let mut rig = battle(&small_rules(7, 4, "", &[3, 2]).unwrap(), Letters::Columns);
    insta::assert_snapshot!(text(rig.enter("B4").enter("D7")));
}

#[test]
fn the_same_cells_make_the_same_saved_game() {
    let saved = [Letters::Rows, Letters::Columns].map(|letters| {
        let mut rig = placing(&Rules::classic(), letters);
        rig.enter("A1-A5 C1-C4 E1-E3 G1-G3 J9-J10")
            .press(&[Confirm]);
        rig.enter("B4").enter("J1").saves[0].clone()
    });
    assert!(saved[0] == saved[1] && saved[0].battle.shot_count() == 4);
}

#[test]
fn arrows_and_taps_follow_what_the_player_sees() {
    let mut rig = battle(&Rules::classic(), Letters::Columns);
    rig.enter("B4").press(&[Right, Confirm, Down, Confirm]);
    // A tap on the first row's last cell.
    let (buffer, frame) = drawn(&rig, ColourDepth::Rgb, (80, 24));
    let Some(Hotspot::Target(target)) = frame.hotspots.at((buffer.area.width - 1, 2).into()) else {
        panic!("there is no cell at the top right")
    };
    assert_eq!(target, Target::Cell(Side::Two, at("A10")));
    rig.act(Action::Point(target)).act(Action::Click(target));
    assert_eq!(rig.fired(Side::One), ["B4", "C4", "C5", "J1"]);
}

#[test]
fn down_and_a_torpedos_heading_are_as_the_player_sees_them() {
    let mut rig = placing(&Rules::classic(), Letters::Columns);
    assert_eq!(rig.placement().hand.unwrap().place.to_string(), "A1-E1");
    let placed = rig.enter("B2 down").placement().board.footprint(0);
    assert_eq!(placed.unwrap().to_string(), "B2-B6");

    let mut rig = battle(&preset("arsenal"), Letters::Columns);
    assert!(text(rig.enter("Torpedo E1 down")).contains("Torpedo E1 down"));
    let stored = rig.saves[0].battle.volleys()[0].weapon.as_ref().unwrap();
    assert_eq!(stored.to_string(), "Torpedo E1 right");
}

#[test]
fn a_shaped_ship_turns_and_flips_the_same_way_on_the_screen() {
    let file = "width = 6\nheight = 6\nships = [{ name = 'Hook', shape = ['###', '#..'] }]";
    let rules = Rules::from_toml(file, "Hooks").unwrap();
    let seen_after = |letters: Letters, commands: &[Command]| {
        let mut rig = placing(&rules, letters);
        let State::Placement(placement) = rig.press(commands).state() else {
            panic!("the ship is still in hand");
        };
        placement.hand.unwrap().place.shape().as_seen()
    };
    for commands in [&[Rotate][..], &[Mirror], &[Rotate, Mirror, Rotate]] {
        assert_eq!(
            seen_after(Letters::Columns, commands),
            seen_after(Letters::Rows, commands)
        );
    }
}

#[test]
fn a_refusal_quotes_the_direction_that_was_typed() {
    let mut rig = placing(&preset("archipelago"), Letters::Columns);
    assert!(text(rig.enter("F1 down")).contains("\"F1 down\""));
}
