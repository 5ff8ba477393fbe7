use crate::app::{Action, Destination, Edit, Popup, Target};
use crate::game::{Rules, Side};
use crate::preferences::Command::*;
use crate::preferences::Speed;
use crate::testing::{Rig, at, small_rules};
use crate::text::joined;

fn placing() -> Rig {
    Rig::new(&Rules::classic(), Speed::Off, Destination::Computer)
}

fn held(rig: &Rig) -> String {
    rig.placement().hand.unwrap().place.to_string()
}

fn at_a_dead_end() -> Rig {
    let rules = small_rules(3, 3, "touching = false", &[3, 3]).unwrap();
    let mut rig = Rig::new(&rules, Speed::Off, Destination::Computer);
    rig.enter("B1-B3");
    rig
}

#[test]
fn a_ship_stops_at_the_edge() {
    let mut rig = placing();
    assert_eq!(held(rig.press(&[Up, Left])), "A1-A5");
    assert_eq!(held(rig.press(&[Down; 12]).press(&[Right; 12])), "J6-J10");
}

#[test]
fn a_ship_at_the_edge_shifts_to_rotate() {
    let mut rig = placing();
    rig.press(&[Down; 12]).press(&[Right; 12]).press(&[Rotate]);
    assert_eq!(held(&rig), "F6-J6");
}

#[test]
fn a_ship_cannot_go_down_on_another() {
    let mut rig = placing();
    rig.press(&[Confirm, Up, Confirm]);
    assert_eq!(rig.notice(), "That lies on top of the Carrier at A1.");
}

#[test]
fn a_refused_ship_comes_back_in_its_prompt_with_the_reason() {
    let mut rig = placing();
    rig.enter("C1-C3");
    assert_eq!(
        rig.notice(),
        "That is too short: the Carrier needs 5 cells, not 3."
    );
    assert!(
        matches!(rig.app.popup(), Some(Popup::Prompt(prompt)) if prompt.input.value() == "C1-C3")
    );
}

#[test]
fn a_slash_starts_a_refused_ship_afresh() {
    let mut rig = placing();
    rig.enter("C1-C3")
        .act(Action::Edit(Edit::Insert("/".into())));
    rig.enter("[1,3] [5,3]");
    assert_eq!(
        rig.placement().board.footprint(0).unwrap().to_string(),
        "C1-C5"
    );
}

#[test]
fn undo_takes_up_the_last_ship() {
    assert_eq!(
        held(placing().enter("A1-A5").enter("C1-C4").press(&[Undo])),
        "C1-C4"
    );
}

#[test]
fn a_click_takes_up_any_ship() {
    let mut rig = placing();
    rig.enter("A1-A5").enter("C1-C4");
    rig.act(Action::Click(Target::Cell(Side::One, at("A3"))));
    assert_eq!(held(&rig), "A1-A5");
}

#[test]
fn looking_through_a_finished_fleet_leaves_it_as_it_was() {
    let mut rig = placing();
    let fleet = rig.press(&[Shuffle]).placement().board.fleet();
    rig.press(&[Next, Next, Next, Confirm]);
    assert_eq!(rig.placement().board.fleet(), fleet);
}

#[test]
fn a_dead_end_is_noticed() {
    assert!(at_a_dead_end().placement().is_dead_end);
}

#[test]
fn shuffling_gets_out_of_a_dead_end() {
    let mut rig = at_a_dead_end();
    let placement = rig.press(&[Shuffle]).placement();
    assert!(placement.board.fleet().is_some() && !placement.is_dead_end);
}

#[test]
fn quitting_asks_first_when_ships_are_down() {
    let mut rig = placing();
    assert!(matches!(
        rig.press(&[Shuffle, Quit]).app.popup(),
        Some(Popup::Choice(_))
    ));
}

fn placed(rig: &Rig) -> String {
    joined(rig.placement().board.placed().map(|(_, span)| span), " ")
}

#[test]
fn a_ship_is_typed_as_a_start_and_a_direction() {
    for text in ["A1 H", "A1 across", "A1 to A5"] {
        assert_eq!(placed(placing().enter(text)), "A1-A5", "{text}");
    }
    assert_eq!(placed(placing().enter("A1 down")), "A1-E1");
}

#[test]
fn a_whole_fleet_is_typed_on_one_line() {
    const FLEET: &str = "A1-A5 B1-B4 C1-C3 D1-D3 E1-E2";
    assert_eq!(placed(placing().enter(FLEET)), FLEET);
    assert_eq!(placed(placing().enter("J1-J5").enter(FLEET)), FLEET);
}

#[test]
fn the_next_few_ships_are_typed_on_one_line() {
    assert_eq!(
        placed(placing().enter("J1 h").enter("A1 down, A2 down")),
        "J1-J5 A1-D1 A2-C2"
    );
}

#[test]
fn a_line_with_one_bad_ship_places_none_and_names_it() {
    let mut rig = placing();
    rig.enter("A1-A5 B1-B4 A2-C2 D1-D3 E1-E2");
    assert_eq!(
        rig.notice(),
        "The Cruiser is misplaced: that lies on top of the Carrier at A2."
    );
    assert_eq!(placed(&rig), "");
}

#[test]
fn what_is_no_ship_gets_its_own_mistake_named() {
    for (text, mistake) in [
        (
            "foo",
            "\"foo\" is not a place for a ship; write its ends, such as B4-B6",
        ),
        ("A1 B2", "diagonal"),
        ("A1 A2 A4", "not one unbroken line"),
        ("А1 down", "is Cyrillic"),
        ("A8 across", "A12 is off the board"),
    ] {
        let mut rig = placing();
        assert!(
            rig.enter(text).notice().contains(mistake),
            "{}",
            rig.notice()
        );
    }
}
