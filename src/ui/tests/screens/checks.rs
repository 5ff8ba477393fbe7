//! What must hold of every screen.

use crate::app::State;
use crate::testing::{Rig, any_action, sample};
use crate::ui::ColourDepth;
use crate::ui::tests::{assert_snapshot, frame, lines};
use proptest::prelude::*;
use ratatui::buffer::Cell;
use ratatui::style::Color;
use unicode_width::UnicodeWidthStr;

/// Too small to play in, then from the smallest window to absurd ones.
const WINDOWS: [(u16, u16); 17] = [
    (0, 0),
    (1, 1),
    (0, 30),
    (90, 0),
    (3, 200),
    (79, 24),
    (80, 23),
    (80, 24),
    (81, 25),
    (80, 160),
    (500, 24),
    (97, 34),
    (120, 36),
    (137, 44),
    (160, 48),
    (200, 60),
    (500, 160),
];

pub fn check(name: &str, set_up: fn() -> Rig) {
    let mut rig = set_up();
    assert_snapshot(name, &rig);
    assert_no_line_is_wider_than_the_window(&rig);
    assert_a_small_window_says_what_is_needed(&rig);
    assert_it_keeps_to_what_a_terminal_has(&mut rig);

    let seed: u64 = name.bytes().map(u64::from).sum();
    assert_any_keys_and_resizes_leave_a_way_out(rig, seed);
    let rounds = std::env::var("ROUNDS").map_or(1, |rounds| rounds.parse().unwrap());
    for round in 1..rounds {
        assert_any_keys_and_resizes_leave_a_way_out(set_up(), seed + (round << 16));
    }
}

fn assert_no_line_is_wider_than_the_window(rig: &Rig) {
    let lines = lines(&frame(rig, ColourDepth::Rgb, 80, 24));
    assert!(lines.iter().all(|line| line.width() <= 80));
}

fn assert_a_small_window_says_what_is_needed(rig: &Rig) {
    let screen = lines(&frame(rig, ColourDepth::Mono, 79, 24)).concat();
    assert!(screen.contains("needs 80x24; this window is 79x24"));
}

fn assert_it_keeps_to_what_a_terminal_has(rig: &mut Rig) {
    let is_up_to = |colour: Color, last_index: u8| match colour {
        Color::Indexed(index) => index <= last_index,
        _ => colour == Color::Reset,
    };
    assert_every_cell(rig, ColourDepth::Basic, |cell| {
        is_up_to(cell.fg, 15) && is_up_to(cell.bg, 15)
    });
    assert_every_cell(rig, ColourDepth::Indexed, |cell| {
        is_up_to(cell.fg, 255) && is_up_to(cell.bg, 255)
    });
    rig.settings().ascii = Some(true);
    assert_every_cell(rig, ColourDepth::Mono, |cell| {
        cell.symbol().is_ascii() && cell.fg == Color::Reset && cell.bg == Color::Reset
    });
    rig.settings().ascii = None;
}

fn assert_every_cell(rig: &Rig, depth: ColourDepth, holds: impl Fn(&Cell) -> bool) {
    for (width, height) in WINDOWS {
        let buffer = frame(rig, depth, width, height);
        assert!(
            buffer.content.iter().all(&holds),
            "{depth:?} at {width}x{height}"
        );
    }
}

fn assert_any_keys_and_resizes_leave_a_way_out(mut rig: Rig, seed: u64) {
    let depth = prop::sample::select(&[ColourDepth::Mono, ColourDepth::Basic, ColourDepth::Rgb]);
    let steps = prop::collection::vec((any_action(), 80..170_u16, 24..52_u16, depth), 25);
    // The engine has tests of its own, and would take most of the time.
    rig.is_stalled = true;
    for (action, width, height, depth) in sample(steps, seed) {
        let screen = lines(&frame(rig.act(action).wait(130), depth, width, height)).concat();
        let has_way_out = screen.contains("Esc ") || screen.contains("q quit");
        assert!(
            has_way_out || matches!(rig.state(), State::Closed),
            "seed {seed}"
        );
        assert!(!screen.contains(char::is_control), "seed {seed}");
    }
}
