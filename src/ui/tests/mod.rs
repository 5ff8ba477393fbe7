mod characters;
mod drawn;
mod languages;
mod letters;
mod pointer;
mod readable;
pub mod screens;
mod secrecy;
mod small_windows;
pub mod transcript;
mod window;

use crate::app::{Action, Destination, Event, Purpose, State, Target};
use crate::game::{Fleet, Side};
use crate::preferences::Command::*;
use crate::preferences::Speed;
use crate::testing::{Rig, any_action, for_all, small_rules};
use crate::ui::canvas::hotspots::Hotspot;
use crate::ui::*;
use proptest::prelude::*;
use ratatui::layout::{Position, Rect};
use std::collections::HashSet;
use unicode_width::UnicodeWidthStr;

fn unicode_with(colours: ColourDepth) -> Capabilities {
    Capabilities {
        colours,
        has_unicode: true,
    }
}

pub fn frame(rig: &Rig, depth: ColourDepth, width: u16, height: u16) -> Buffer {
    let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
    draw(
        &rig.app,
        unicode_with(depth).overridden_by(&rig.app.preferences().settings),
        &mut buffer,
    );
    buffer
}

fn lines(buffer: &Buffer) -> Vec<String> {
    let row = |cells: &[ratatui::buffer::Cell]| {
        let mut line = String::new();
        for (x, cell) in cells.iter().enumerate() {
            line.push_str(if line.width() > x { "" } else { cell.symbol() });
        }
        line.trim_end().to_owned()
    };
    buffer
        .content
        .chunks(buffer.area.width.into())
        .map(row)
        .collect()
}

/// The screen without colour, so that the text holds all there is to see.
fn text(rig: &Rig) -> String {
    lines(&frame(rig, ColourDepth::Mono, 80, 24)).join("\n")
}

/// Compares the screen without colour, at the usual size.
fn assert_snapshot(name: &str, rig: &Rig) {
    insta::assert_snapshot!(name, text(rig));
}

#[test]
fn two_fleets_that_give_the_same_results_give_the_same_screens_and_computer_moves() {
    for preset in ["classic", "tabletop"] {
        let mut rigs = [
            "A1-A5 C1-C4 E1-E3 G1-G3 J9-J10",
            "A1-E1 A7-A10 G5-I5 C8-E8 J9-J10",
        ]
        .map(|fleet| {
            let mut rig = Rig::battle(preset, Speed::Normal);
            let mut game = rig.saves[0].clone();
            game.place(Side::Two, &Fleet::parse(fleet, game.rules()).unwrap());
            rig.send(Event::Opened(Box::new(game), Purpose::Continue))
                .press(&[Odds, Odds]);
            rig
        });
        for cell in ["A1", "F7", "J9", "J10", "C1", "B2"] {
            for rig in &mut rigs {
                rig.enter(cell);
            }
            while rigs[0].app.is_animating() {
                for rig in &mut rigs {
                    rig.wait(70);
                }
                for (width, height) in [(80, 24), (160, 48)] {
                    assert_eq!(
                        frame(&rigs[0], ColourDepth::Rgb, width, height),
                        frame(&rigs[1], ColourDepth::Rgb, width, height)
                    );
                }
            }
        }
        assert_eq!(
            rigs[0].table().hidden_game().battle,
            rigs[1].table().hidden_game().battle
        );
        let replays = rigs.map(|mut rig| {
            text(
                rig.press(&[Back])
                    .choose("Logbook")
                    .choose("Games")
                    .press(&[Confirm, Down, Confirm, Last]),
            )
        });
        assert!(replays[0] == replays[1] && replays[0].contains("Turn 6 of 6"));
    }
}

#[test]
fn the_odds_are_written_over_revealed_ships_too() {
    let mut rig = Rig::battle("classic", Speed::Off);
    rig.play_out(1000)
        .wait(5000)
        .press(&[Review, First, Right, Odds]);
    for depth in [ColourDepth::Rgb, ColourDepth::Mono] {
        for (width, height) in [(80, 24), (120, 36), (200, 60)] {
            let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
            let hotspots = draw(&rig.app, unicode_with(depth), &mut buffer).hotspots;
            let has_digit = |&at: &Position| buffer[at].symbol().contains(char::is_numeric);
            let cells: HashSet<String> = (buffer.area.positions().filter(has_digit))
                .filter_map(|at| match hotspots.at(at)? {
                    Hotspot::Target(Target::Cell(_, cell)) => Some(cell.to_string()),
                    _ => None,
                })
                .collect();
            // Every cell has a figure but the one that was fired at.
            assert_eq!(cells.len(), 99, "{width}x{height}");
        }
    }
}

#[test]
fn a_shell_in_the_air_looks_the_same_whatever_it_will_hit() {
    let frames = ["A1-A3 D1-D2", "B1-B3 D1-D2"].map(|fleet| {
        let mut rig = Rig::battle("quick", Speed::Normal);
        let mut game = rig.saves[0].clone();
        game.place(Side::Two, &Fleet::parse(fleet, game.rules()).unwrap());
        rig.send(Event::Opened(Box::new(game), Purpose::Continue))
            .enter("A2");
        [149, 1].map(|milliseconds| frame(rig.wait(milliseconds), ColourDepth::Rgb, 120, 36))
    });
    assert!(frames[0][0] == frames[1][0] && frames[0][1] != frames[1][1]);
}

#[test]
fn a_click_on_a_move_of_a_replay_goes_to_that_shot() {
    let mut rig = Rig::battle("classic", Speed::Off);
    rig.play_out(1000).wait(5000).press(&[Review, First]);
    let second_shot = rig.saves[0].battle.log().nth(1).unwrap().1.at;
    for (width, height) in [(80, 24), (120, 30), (160, 48)] {
        let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
        let hotspots = draw(&rig.app, unicode_with(ColourDepth::Rgb), &mut buffer).hotspots;
        let is_second_move =
            |&at: &Position| matches!(hotspots.at(at), Some(Hotspot::Target(Target::Part(1))));
        let spots = buffer.area.positions().filter(is_second_move);
        let label: String = spots.map(|at| buffer[at].symbol()).collect();
        assert!(label.contains(&second_shot.to_string()), "{label}");
    }
    assert!(text(rig.act(Action::Click(Target::Part(1)))).contains("Captain fired at"));
}

#[test]
fn any_board_in_any_window_is_drawn_with_its_key_bar() {
    let board = (2..27_usize, 2..27_usize, 1..14_usize);
    let window = (40..220_u16, 20..70_u16);
    let actions = prop::collection::vec(any_action(), 30);
    for_all(40, (board, window, actions), |(board, window, actions)| {
        let (columns, rows, ships) = board;
        let (width, height) = window;
        let ships = ships.min(columns * rows / 4);
        let lengths: Vec<usize> = (0..ships).map(|ship| 1 + ship % 2).collect();
        let rules = small_rules(columns, rows, "", &lengths).unwrap();
        let mut rig = Rig::new(&rules, Speed::Normal, Destination::Computer).without_debriefs();
        for action in actions {
            rig.act_at_random(action).wait(130);
            let screen = lines(&frame(&rig, ColourDepth::Rgb, width, height)).concat();
            let has_way_out = screen.contains("Esc ") || screen.contains("q quit");
            assert!(has_way_out || matches!(rig.state(), State::Closed));
            assert!(!screen.contains(char::is_control));
        }
    });
}

#[test]
fn a_refused_salvo_shows_its_reason_and_the_newest_line_of_the_log() {
    let mut rig = Rig::battle("salvo", Speed::Off);
    let screen = text(rig.enter("A1 A2 A3 A4 A5").enter("B1 B2 B3 B4 B5 B6"));
    assert!(screen.contains("This turn has 5 shots, not 6."), "{screen}");
    assert!(screen.contains("Captain: 2 of 4 hit."), "{screen}");
}

#[test]
fn a_log_of_one_row_has_room_for_both_salvos() {
    let mut rig = Rig::battle("salvo", Speed::Off);
    rig.enter("A1 A2 A3 A4 A5");
    let screen = lines(&frame(&rig, ColourDepth::Rgb, 80, 24)).join("\n");
    let row = "You: 3 of 5 hit, sunk Submarine.  Captain: 2 of 4 hit.";
    assert!(screen.contains(row), "{screen}");
}

#[test]
fn the_log_scrolls_back_to_the_first_shot_and_fires_nothing() {
    let mut rig = Rig::battle("classic", Speed::Off);
    for cell in [
        "A1", "A2", "A3", "A4", "A5", "B1", "B2", "B3", "B4", "B5", "C1", "C2",
    ] {
        rig.enter(cell);
    }
    let newest = text(rig.press(&[Next]));
    assert!(newest.contains("You fired at C2") && !newest.contains("You fired at A1"));
    assert!(text(rig.press(&[First])).contains("You fired at A1"));
    assert!(rig.press(&[Confirm]).app.popup().is_none());
    assert_eq!(rig.table().hidden_game().battle.shot_count(), 24);
}

#[test]
fn the_menu_opens_on_continue_once_there_is_a_game_and_says_which() {
    let mut rig = Rig::battle("classic", Speed::Off);
    let screen = text(rig.enter("A1").press(&[Back]));
    assert!(screen.contains("Captain, Classic: 1 shot so"), "{screen}");
    assert_eq!(
        rig.press(&[Confirm])
            .table()
            .hidden_game()
            .battle
            .shot_count(),
        2
    );
}
