//! Playing with a mouse or a finger, and no key.

use super::window::Window;
use crate::app::{Destination, Popup, State};
use crate::game::{Direction, Rules, Side};
use crate::preferences::Command::*;
use crate::preferences::{Key, Speed};
use crate::testing::{Rig, at};
use crate::ui::{Gesture, Input};

const PHONE: (u16, u16) = (40, 30);

fn battle(preset: &str) -> Window {
    Window::new(Rig::battle(preset, Speed::Off), PHONE)
}

fn opened_at(destination: Destination) -> Window {
    Window::new(Rig::new(&Rules::classic(), Speed::Off, destination), PHONE)
}

fn fired(window: &Window) -> Vec<String> {
    window.rig.fired(Side::One)
}

fn place_of(window: &Window, ship: usize) -> Option<String> {
    window
        .rig
        .placement()
        .board
        .footprint(ship)
        .map(|place| place.to_string())
}

#[test]
fn a_whole_game_is_played_by_taps_from_the_menu_to_the_review() {
    let rig = Rig::new(&Rules::classic(), Speed::Normal, Destination::Menu);
    let mut window = Window::new(rig, PHONE);
    window.tap("Play  ").tap("r rotate");
    for cell in ["A1", "A3", "A5", "A7", "A9"] {
        window.tap_cell(Side::One, at(cell)).tap("Enter place");
    }
    assert_eq!(place_of(&window, 4).unwrap(), "A9-B9");
    window.tap("Enter start");
    for cell in window.rig.ship_cells() {
        window.tap_cell(Side::Two, cell).tap_cell(Side::Two, cell);
        window.rig.wait(3000).wait(3000);
    }
    window.rig.wait(5000);
    assert!(
        window.text().contains("You won in 17 turns."),
        "{}",
        window.text()
    );
    window.tap_button("v review").tap("→ step").tap("→ step");
    assert!(window.text().contains("Turn 1 of 17"), "{}", window.text());
    window.tap("Esc back").tap("Esc menu");
    assert!(matches!(window.rig.state(), State::Menu(_)));
}

#[test]
fn a_first_tap_only_aims_even_on_the_cell_that_the_cursor_starts_on() {
    let mut window = battle("classic");
    for cell in ["E5", "B2", "C3"] {
        window.tap_cell(Side::Two, at(cell));
    }
    assert!(fired(&window).is_empty());
    window
        .tap_cell(Side::Two, at("C3"))
        .tap_cell(Side::Two, at("D4"))
        .tap("Enter fire");
    assert_eq!(fired(&window), ["C3", "D4"]);
}

#[test]
fn a_finger_that_slides_off_the_aimed_cell_or_off_fire_spends_nothing() {
    let mut window = battle("classic");
    let [aimed, next] = ["B2", "B3"].map(|cell| window.cell(Side::Two, at(cell)));
    let fire = window.find("Enter fire").unwrap();
    window.tap_at(aimed).drag(aimed, next).drag(fire, next);
    window.tap_at(aimed).gesture(Gesture::Press, aimed);
    for position in [next, aimed] {
        window.gesture(Gesture::Drag, position);
    }
    window.gesture(Gesture::Release, aimed);
    assert!(fired(&window).is_empty());
}

#[test]
fn a_move_that_comes_with_its_press_is_no_hover() {
    let mut window = battle("classic");
    for cell in ["B2", "C3"] {
        let position = window.cell(Side::Two, at(cell));
        window.gesture(Gesture::Hover, position).tap_at(position);
    }
    assert!(fired(&window).is_empty());
}

#[test]
fn a_mouse_fires_with_one_click_unless_a_key_has_moved_the_cursor() {
    let mut window = battle("classic");
    let [first, second] = ["B2", "C3"].map(|cell| window.cell(Side::Two, at(cell)));
    window.gesture(Gesture::Hover, first).rig.wait(100);
    window
        .tap_at(first)
        .gesture(Gesture::Hover, second)
        .rig
        .wait(100);
    window.input(Input::Key(Key::Right)).tap_at(second);
    assert_eq!(fired(&window), ["B2"]);
}

#[test]
fn a_tap_marks_a_cell_of_a_salvo_and_only_the_button_fires_it() {
    let mut window = battle("salvo");
    for cell in ["A1", "B2", "B2", "C3", "D4", "E5", "F6"] {
        window.tap_cell(Side::Two, at(cell));
    }
    assert!(fired(&window).is_empty());
    window.tap("Enter fire");
    assert_eq!(fired(&window), ["A1", "C3", "D4", "E5", "F6"]);
}

#[test]
fn a_weapon_is_picked_turned_and_used_by_taps() {
    let mut window = battle("arsenal");
    window
        .tap_button("w weapon")
        .tap_button("w next weapon")
        .tap_button("r turn");
    window.tap_cell(Side::Two, at("C3"));
    assert!(fired(&window).is_empty());
    window.tap_cell(Side::Two, at("C3"));
    assert_eq!(fired(&window)[0], "A3");
}

#[test]
fn a_note_is_made_by_taps() {
    let mut window = battle("pencil");
    window.tap_cell(Side::Two, at("C3")).tap_button(" note");
    assert!(window.rig.table().view.notes.contains_key(&at("C3")));
}

#[test]
fn a_ship_is_dragged_by_the_cell_that_it_is_held_by() {
    let mut window = opened_at(Destination::Computer);
    let [c1, e3, h6, j1] = ["A3", "E3", "H6", "J1"].map(|cell| window.cell(Side::One, at(cell)));
    window.drag(c1, e3);
    assert_eq!(place_of(&window, 0).unwrap(), "E1-E5");
    window.drag(e3, h6);
    assert_eq!(place_of(&window, 0).unwrap(), "H4-H8");
    let destroyer = window.find("Destroyer").unwrap();
    window.drag(destroyer, j1);
    assert_eq!(place_of(&window, 4).unwrap(), "J1-J2");
    window.drag(j1, h6);
    assert_eq!(place_of(&window, 4), None);
    assert_eq!(window.rig.placement().hand.unwrap().ship, 4);
}

#[test]
fn the_wheel_scrolls_a_list_and_stops_at_its_ends() {
    let mut window = opened_at(Destination::Menu);
    window.size = (40, 20);
    window.tap("Settings").rig.choose("Keys");
    let middle = (20, 10).into();
    let first_page = window.text();
    window.gesture(Gesture::Scroll(Direction::Up), middle);
    assert_eq!(window.text(), first_page);
    for _ in 0..40 {
        window.gesture(Gesture::Scroll(Direction::Down), middle);
    }
    assert!(window.text().contains('▲') && !window.text().contains('▼'));
    assert!(window.tap("▲").text().contains('▼'));
}

#[test]
fn the_end_of_a_long_page_is_reached_and_left_at_once() {
    let mut window = battle("arsenal");
    window.size = (40, 20);
    window.tap_button("? help");
    assert!(!window.text().contains("no ship fits here"));
    for _ in 0..40 {
        window.tap("↓ scroll");
    }
    assert!(window.text().contains("no ship fits here"));
    assert!(
        !window
            .input(Input::Key(Key::Up))
            .text()
            .contains("no ship fits here")
    );
}

#[test]
fn the_arrows_round_a_value_change_it_either_way() {
    let mut window = opened_at(Destination::Menu);
    window
        .tap("Captain, Classic")
        .tap("Rules")
        .rig
        .choose("Make rules")
        .press(&[Down]);
    assert!(
        window.tap("‹").text().contains("‹ 9 ›"),
        "{}",
        window.text()
    );
    assert!(window.tap("›").tap("›").text().contains("‹ 11 ›"));
}

#[test]
fn the_mouse_comes_back_after_it_is_lent_for_selecting_text() {
    let mut window = opened_at(Destination::SetChallenge(None));
    window.tap("s random").tap("Enter start").tap("c copy");
    assert!(window.rig.app.wants_mouse());
    assert!(!window.tap("select by hand").rig.app.wants_mouse());
    assert_eq!(
        window.rig.app.time_to_next_beat(),
        Some(Popup::TIME_TO_SELECT)
    );
    assert!(window.rig.wait(20_000).app.wants_mouse());
    assert!(window.tap("Esc back").rig.app.popup().is_none());
}

#[test]
fn taps_on_the_same_places_fire_the_same_shots_at_every_pace() {
    let cells = ["B2", "C7", "H3", "J10"];
    for size in [PHONE, (70, 20), (80, 24)] {
        for pace in [0, 150, 300, 450, 850, 2000] {
            let mut window = Window::new(Rig::battle("classic", Speed::Normal), size);
            let places = cells.map(|cell| window.cell(Side::Two, at(cell)));
            for place in places.into_iter().flat_map(|place| [place; 2]) {
                window.tap_at(place).rig.wait(pace / 2).wait(pace / 2);
            }
            while matches!(window.rig.state(), State::Firing(_)) {
                window.rig.wait(100);
            }
            assert_eq!(fired(&window), cells, "{size:?} at {pace} ms");
        }
    }
}
