//! Making rules in the game.

use crate::app::page::{Picture, Tone};
use crate::app::{Action, Destination, State, Target};
use crate::game::Rules;
use crate::preferences::Command::*;
use crate::preferences::Speed;
use crate::testing::{Rig, any_action, for_all, preset};
use crate::words;
use proptest::prelude::*;

fn editing(rules: &Rules) -> Rig {
    let mut rig = Rig::new(rules, Speed::Off, Destination::Menu);
    rig.open_rules().choose("Make rules");
    rig
}

/// Why the rules are not legal.
fn fault(rig: &Rig) -> Option<String> {
    let page = rig.page();
    let mut texts = page.texts();
    texts
        .find(|text| text.tone == Tone::Bad)
        .map(|text| text.full.clone())
}

fn pictured_rules(rig: &Rig) -> Rules {
    match rig.page().pictures().next() {
        Some(Picture::Fleet(rules)) => rules.clone(),
        _ => panic!("no fleet is shown"),
    }
}

fn select<'a>(rig: &'a mut Rig, label: &str) -> &'a mut Rig {
    rig.act(Action::Point(Target::Row(rig.row(label).id)))
}

#[test]
fn a_fleet_that_cannot_fit_is_said_so_at_once_and_not_saved() {
    let mut rig = editing(&preset("quick"));
    select(&mut rig, "Cruiser").press(&[Right; 4]);
    assert!(fault(&rig).unwrap().contains("needs 17 cells"));
    select(&mut rig, "Save and use").press(&[Confirm]);
    assert!(rig.notice().contains("needs 17 cells"));
    select(&mut rig, "Width").press(&[Right; 3]);
    assert_eq!(fault(&rig), None);
}

#[test]
fn size_land_shapes_weapons_and_options_all_reach_the_rules_in_use() {
    let mut rig = editing(&preset("quick"));
    select(&mut rig, "Height").press(&[Right, Right]);
    select(&mut rig, "Land").press(&[Confirm, Select, Confirm]);
    select(&mut rig, "After a hit").press(&[Right]);
    select(&mut rig, "Cruiser").press(&[Confirm]);
    select(&mut rig, "Draw a shape").press(&[Confirm, Up, Select, Back, Back]);
    select(&mut rig, "+ Add a weapon")
        .press(&[Confirm, Confirm])
        .enter("Eel");
    select(&mut rig, "Kind").press(&[Left]);
    select(&mut rig, "Goes down with").press(&[Right, Back]);
    select(&mut rig, "Save and use").press(&[Confirm]);

    let rules = &rig.app.preferences().rules.rules;
    assert_eq!(
        words::gameplay(rules),
        "Two shaped ships on a 4x6 board, with islands. One shot a turn. You are told which ship you hit. Weapons: Eel."
    );
    assert_eq!(rules.weapons()[0].ship.as_deref(), Some("Cruiser"));
    assert_eq!(rules.weapons()[0].pattern(), None);
}

#[test]
fn a_weapon_follows_its_ship_to_a_new_name_and_outlives_its_removal() {
    let mut rig = editing(&preset("arsenal"));
    let tie = |rig: &Rig| pictured_rules(rig).weapons()[0].ship.clone();
    select(&mut rig, "Carrier")
        .press(&[Confirm, Confirm])
        .enter("Ark");
    assert_eq!(tie(&rig).unwrap(), "Ark");
    select(&mut rig, "Remove").press(&[Confirm]);
    assert_eq!((tie(&rig), fault(&rig)), (None, None));
}

#[test]
fn leaving_with_changes_asks_first() {
    assert!(matches!(
        editing(&preset("quick")).press(&[Back]).state(),
        State::Menu(_)
    ));
    let mut rig = editing(&preset("quick"));
    select(&mut rig, "Width").press(&[Right, Back]);
    assert!(rig.app.popup().is_some() && matches!(rig.state(), State::Editor(_)));
}

#[test]
fn no_run_of_keys_loses_the_selection() {
    for_all(40, prop::collection::vec(any_action(), 0..300), |actions| {
        let mut rig = editing(&preset("arsenal"));
        for action in actions {
            if let State::Editor(_) = rig.act_at_random(action).state() {
                assert!(rig.page().lists().all(|list| list.selected_row().is_some()));
            }
        }
    });
}
