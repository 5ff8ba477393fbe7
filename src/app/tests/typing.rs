//! Cells typed with no `/`, and ahead of the player's turn.

use crate::app::{Action, Destination, Edit, State};
use crate::game::{Rules, Side};
use crate::model::Seating;
use crate::preferences::Command::*;
use crate::preferences::Speed;
use crate::testing::{Rig, small_rules};

fn battle_after(keys: &str) -> Rig {
    let mut rig = Rig::battle("classic", Speed::Off);
    rig.type_keys(keys);
    rig
}

fn sinking_a_ship() -> Rig {
    let mut rig = Rig::battle("classic", Speed::Normal);
    for at in rig
        .table()
        .hidden_game()
        .fleet(Side::Two)
        .unwrap()
        .footprints()[4]
        .cells()
    {
        rig.wait(2000).wait(2000).enter(&at.to_string());
    }
    rig.wait(300);
    rig
}

fn let_animations_end(rig: &mut Rig) -> &mut Rig {
    while matches!(rig.state(), State::Firing(_)) {
        rig.wait(100);
    }
    rig
}

#[test]
fn a_cell_is_typed_without_a_slash() {
    let rig = battle_after("b4\rh7\rj10\rH8\rｊ３\r4c\r[2,1]\r");
    assert_eq!(
        rig.fired(Side::One),
        ["B4", "H7", "J10", "H8", "J3", "C4", "A2"]
    );
}

#[test]
fn a_row_whose_letter_is_a_shortcut_elsewhere_is_typed_too() {
    let rules = small_rules(26, 26, "", &[2]).unwrap();
    let mut rig = Rig::new(&rules, Speed::Off, Destination::Computer);
    rig.type_keys("s\rk1\rl2\rr3\rs4\rt5\ru6\rv7\r");
    assert_eq!(
        rig.fired(Side::One),
        ["K1", "L2", "R3", "S4", "T5", "U6", "V7"]
    );
}

#[test]
fn a_letter_that_moves_still_moves() {
    assert_eq!(battle_after("hjj\r").fired(Side::One), ["G4"]);
}

#[test]
fn words_fire_nothing_and_show_no_odds() {
    for words in ["good luck\r", "see you\r", "hello there\r", "7\r"] {
        let rig = battle_after(words);
        assert!(
            rig.fired(Side::One).is_empty() && !rig.table().hidden_game().assisted,
            "{words}"
        );
    }
}

#[test]
fn a_ship_is_typed_without_a_slash() {
    let mut rig = Rig::new(&Rules::classic(), Speed::Off, Destination::Computer);
    let board = &rig.type_keys("h1-h5\r").placement().board;
    assert_eq!(board.footprint(0).unwrap().to_string(), "H1-H5");
}

#[test]
fn a_russian_layout_rotates_and_places_at_random() {
    let mut rig = Rig::new(&Rules::classic(), Speed::Off, Destination::Computer);
    assert_eq!(
        rig.type_keys("к")
            .placement()
            .hand
            .unwrap()
            .place
            .to_string(),
        "A1-E1"
    );
    assert!(rig.type_keys("ы").placement().board.fleet().is_some());
}

#[test]
fn a_cyrillic_row_letter_is_named_and_not_guessed() {
    let rig = battle_after("А1\r");
    assert_eq!(
        rig.notice(),
        "The letter \"А\" is Cyrillic; the rows have the Latin letters A to J."
    );
    assert!(rig.fired(Side::One).is_empty());
}

#[test]
fn a_cell_given_twice_in_a_salvo_is_named() {
    let mut rig = Rig::battle("salvo", Speed::Off);
    assert_eq!(rig.enter("A1 A1 A2 A3 A4").notice(), "A1 is given twice.");
}

#[test]
fn enter_straight_after_a_cancelled_cell_fires_nothing() {
    let mut rig = battle_after("/B4");
    rig.press(&[Back]).wait(300).press(&[Confirm]);
    assert!(rig.fired(Side::One).is_empty());
}

#[test]
fn enter_a_while_after_a_cancelled_cell_fires_at_the_cursor() {
    let mut rig = battle_after("/B4");
    rig.press(&[Back]).wait(700).press(&[Confirm]);
    assert_eq!(rig.fired(Side::One), ["E5"]);
}

#[test]
fn cells_typed_during_a_sinking_are_each_fired_in_turn() {
    let mut rig = sinking_a_ship();
    rig.type_keys("/h2\r/f4\r");
    assert_eq!(
        let_animations_end(&mut rig).fired(Side::One)[2..],
        ["H2", "F4"]
    );
}

#[test]
fn a_cell_typed_ahead_can_be_taken_back() {
    let mut rig = sinking_a_ship();
    rig.type_keys("h2\rf4\r").press(&[Undo]);
    assert_eq!(let_animations_end(&mut rig).fired(Side::One)[2..], ["H2"]);
}

#[test]
fn a_wrong_cell_typed_during_an_animation_is_refused_at_once() {
    assert!(
        sinking_a_ship()
            .type_keys("z9\r")
            .notice()
            .contains("off the board")
    );
}

#[test]
fn a_salvo_typed_during_an_animation_is_fired() {
    let mut rig = Rig::battle("salvo", Speed::Normal);
    rig.type_keys("a1 a2 a3 a4 a5\rb1 b2 b3 b4 b5\r");
    assert_eq!(let_animations_end(&mut rig).fired(Side::One).len(), 10);
}

#[test]
fn a_cell_typed_ahead_is_not_fired_by_the_other_player() {
    let mut rig = Rig::new(
        &Rules::classic(),
        Speed::Normal,
        Destination::HotSeat(Seating::Passing, None),
    );
    rig.act(Action::Proceed)
        .type_keys("s\r")
        .act(Action::Proceed)
        .type_keys("s\r")
        .act(Action::Proceed);
    let_animations_end(rig.type_keys("a1\rb2\r"));
    assert_eq!(
        rig.notice(),
        "Your turn is over, so nothing was fired at B2."
    );
    let_animations_end(rig.act(Action::Proceed).act(Action::Proceed));
    assert_eq!(rig.table().hidden_game().battle.shot_count(), 1);
}

#[test]
fn a_cell_finished_after_the_game_has_ended_is_said_not_to_be_fired() {
    let mut rig = Rig::battle("quick", Speed::Normal);
    for at in rig.ship_cells() {
        let_animations_end(&mut rig).enter(&at.to_string());
    }
    let_animations_end(rig.type_keys("a1")).press(&[Confirm]);
    assert_eq!(
        rig.notice(),
        "It is not your turn, so \"a1\" was not fired."
    );
}

#[test]
fn a_browsers_field_takes_a_cell_after_the_slash_that_would_have_opened_it() {
    let mut rig = Rig::battle("classic", Speed::Off);
    rig.press(&[Type])
        .act(Action::Edit(Edit::Replace("/b7".into())));
    assert_eq!(rig.press(&[Confirm]).fired(Side::One), ["B7"]);
}
