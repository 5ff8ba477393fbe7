//! The battle in windows of every shape.

use super::window::{Window, drawn};
use super::{frame, lines};
use crate::app::{Destination, State, Target};
use crate::game::{Direction, Rules, Side};
use crate::language::Language;
use crate::preferences::Command::*;
use crate::preferences::{Key, Speed};
use crate::testing::{Rig, at, for_all};
use crate::ui::canvas::hotspots::Hotspot;
use crate::ui::{ColourDepth, Gesture, Input, RealCursor, fits};
use proptest::prelude::*;
use proptest::sample::select;
use ratatui::layout::Rect;

/// How many characters of the window are cells of this side's waters.
fn cells_area(window: &Window, owner: Side) -> usize {
    let (buffer, frame) = window.drawn();
    let is_cell = |at| matches!(frame.hotspots.at(at), Some(Hotspot::Target(Target::Cell(side, _))) if side == owner);
    buffer.area.positions().filter(|&at| is_cell(at)).count()
}

fn in_usual_window(rig: &Rig) -> String {
    lines(&frame(rig, ColourDepth::Rgb, 80, 24)).join("\n")
}

#[test]
fn a_whole_classic_board_is_in_view_in_every_window_and_colour() {
    let rig = Rig::battle("classic", Speed::Off);
    let sizes = (40..84).flat_map(|width| (15..33).map(move |height| (width, height)));
    for size in sizes.filter(|&(width, height)| fits(Rect::new(0, 0, width, height))) {
        for depth in [ColourDepth::Mono, ColourDepth::Basic] {
            let (buffer, frame) = drawn(&rig, depth, size);
            for corner in ["A1", "J10"] {
                let wanted = Some(Hotspot::Target(Target::Cell(Side::Two, at(corner))));
                assert!(
                    buffer
                        .area
                        .positions()
                        .any(|at| frame.hotspots.at(at) == wanted),
                    "{corner} at {size:?}"
                );
            }
            assert_eq!(frame.lost_text, [""; 0], "{size:?}");
        }
    }
}

#[test]
fn a_narrow_window_turns_to_the_players_own_board_while_the_enemy_fires() {
    let mut window = Window::new(Rig::battle("classic", Speed::Normal), (40, 30));
    let is_own_board_large = |window: &Window| {
        let title = window.find("Enemy waters");
        title.is_none_or(|title| title.y > 2)
    };
    assert!(!is_own_board_large(&window));
    window.rig.enter("A1").wait(700);
    assert!(is_own_board_large(&window), "{}", window.text());
    window.rig.press(&[Right]);
    assert!(!is_own_board_large(&window), "the player is aiming again");
    window.rig.wait(3000);
    assert_eq!(Side::BOTH.map(|side| cells_area(&window, side)), [0, 600]);
    let reply = format!("Captain fired at {}", window.rig.fired(Side::Two)[0]);
    assert!(window.text().contains(&reply), "{}", window.text());
}

#[test]
fn a_board_too_wide_for_two_is_drawn_large_beside_a_small_one() {
    let file = "width = 12\nheight = 9\nships = [{ name = 'Tug', shape = ['###', '..#'] }, { name = 'Raft', length = 2 }]";
    let mut rig = Rig::new(
        &Rules::from_toml(file, "wide").unwrap(),
        Speed::Off,
        Destination::Computer,
    );
    rig.press(&[Shuffle, Confirm]);
    let window = Window::new(rig, (80, 24));
    assert_eq!(cells_area(&window, Side::Two), 12 * 9 * 8);
    assert_eq!(
        window.text().matches("Tug  ▀▀█").count(),
        2,
        "{}",
        window.text()
    );
}

#[test]
fn a_hunt_has_a_larger_board_than_a_battle() {
    let hunt = Rig::new(&Rules::classic(), Speed::Off, Destination::Daily(None));
    assert_eq!(
        cells_area(&Window::new(hunt, (160, 48)), Side::Two),
        100 * 8 * 4
    );
}

#[test]
fn a_sinking_and_the_reply_to_it_are_both_told() {
    let mut rig = Rig::battle("classic", Speed::Off);
    for cell in rig.ship_cells() {
        let before = rig.table().view.battle.chart(Side::One).wrecks().len();
        rig.enter(&cell.to_string());
        let is_playing = matches!(rig.state(), State::PlayerTurn(_));
        if is_playing && rig.table().view.battle.chart(Side::One).wrecks().len() > before {
            for (width, height) in [(80, 24), (40, 30), (40, 20)] {
                let screen = lines(&frame(&rig, ColourDepth::Rgb, width, height));
                let footer = screen[screen.len() - 3..].concat();
                assert!(
                    footer.contains("sunk") && footer.contains("Captain"),
                    "{footer}"
                );
            }
        }
    }
}

#[test]
fn a_refused_cell_leaves_the_last_row_in_view() {
    let mut rig = Rig::battle("classic", Speed::Off);
    let before = in_usual_window(&rig);
    let after = in_usual_window(rig.enter("K99"));
    assert!(after.contains("K99") && rig.app.notice().is_some());
    assert!(
        before.lines().take(22).eq(after.lines().take(22)),
        "{after}"
    );
}

#[test]
fn the_cursor_leaves_a_fire_whole() {
    let mut window = Window::new(Rig::battle("classic", Speed::Off), (80, 24));
    let hit = window.rig.ship_cells()[0];
    window.rig.enter(&hit.to_string()).wait(5000);
    let cell = Rect::from((window.cell(Side::Two, hit), (3, 2).into()));
    let symbols = |window: &Window| -> Vec<String> {
        let (buffer, _) = window.drawn();
        cell.positions()
            .map(|at| buffer[at].symbol().to_owned())
            .collect()
    };
    let under_cursor = symbols(&window);
    window.rig.press(&[if hit.row() > 0 { Up } else { Down }]);
    assert_eq!(under_cursor, symbols(&window));
}

#[test]
fn a_weapon_is_named_in_the_log_and_is_one_step_of_the_review() {
    let mut rig = Rig::battle("arsenal", Speed::Off);
    assert!(in_usual_window(rig.press(&[Weapon, Confirm])).contains("Bomb"));
    rig.play_out(1000).wait(5000).press(&[Review, First, Right]);
    let screen = in_usual_window(&rig);
    assert!(screen.contains("You used Bomb E5"), "{screen}");
    assert!(in_usual_window(rig.press(&[Left])).contains("Turn 0 of"));
}

#[test]
fn no_key_click_or_resize_loses_the_aim() {
    let keys = [
        Key::Up,
        Key::Left,
        Key::Down,
        Key::Right,
        Key::Enter,
        Key::Tab,
    ];
    let gestures = [
        Gesture::Press,
        Gesture::Release,
        Gesture::Drag,
        Gesture::Hover,
        Gesture::Scroll(Direction::Down),
    ];
    let input = prop_oneof![
        select(keys.to_vec()).prop_map(Input::Key),
        (select(gestures.to_vec()), 0..90_u16, 0..32_u16)
            .prop_map(|(gesture, x, y)| Input::Pointer(gesture, (x, y).into())),
    ];
    let size = (
        select(vec![39, 40, 42, 59, 60, 79, 80, 100]),
        select(vec![14, 15, 19, 20, 23, 24, 29, 30, 40]),
    );
    let presets = select(vec!["classic", "arsenal", "salvo", "archipelago"]);
    for_all(
        12,
        (presets, prop::collection::vec((input, size), 60)),
        |(preset, steps)| {
            let mut window =
                Window::new(Rig::battle(preset, Speed::Off).without_debriefs(), (80, 24));
            for (input, size) in steps {
                window.input(input).size = size;
                let (buffer, frame) = window.drawn();
                if let State::PlayerTurn(turn) = window.rig.state()
                    && window.rig.app.popup().is_none()
                    && fits(buffer.area)
                {
                    let aim = Target::Cell(Side::Two, turn.table.cursors[Side::One].at);
                    let RealCursor::Hidden(shown) = frame.cursor else {
                        panic!("a prompt's cursor with no prompt");
                    };
                    assert_eq!(
                        frame.hotspots.at(shown),
                        Some(Hotspot::Target(aim)),
                        "{size:?}"
                    );
                }
            }
        },
    );
}

#[test]
fn nothing_is_clipped_whichever_row_of_a_menu_is_selected() {
    let pages: [&[&str]; 10] = [
        &[],
        &["Settings", "More settings"],
        &["Play a friend", "Rules"],
        &["Play a friend", "Rules", "Make rules"],
        &["Play a friend"],
        &["Coach"],
        &["Logbook"],
        &["Settings"],
        &["Settings", "Keys"],
        &["Campaign"],
    ];
    let mut losses: Vec<String> = Vec::new();
    for (language, path) in Language::all().flat_map(|language| pages.map(|path| (language, path)))
    {
        let mut rig = Rig::speaking(language, || {
            Rig::new(&Rules::classic(), Speed::Off, Destination::Menu)
        });
        for label in path {
            rig.choose(label);
        }
        for _ in 0..26 {
            rig.press(&[Down]);
            for size in [(40, 20), (40, 30), (60, 20), (80, 15), (80, 24)] {
                let lost = drawn(&rig, ColourDepth::Basic, size).1.lost_text;
                losses.extend(
                    (!lost.is_empty()).then(|| format!("{language} {path:?} {size:?}: {lost:?}")),
                );
            }
        }
    }
    assert!(losses.is_empty(), "\n{}", losses.join("\n"));
}
