//! What must hold of every screen.

use crate::app::State;
use crate::app::page::{Arrangement, Picture};
use crate::preferences::Command;
use crate::testing::{Rig, any_action, sample};
use crate::ui::canvas::hotspots::{FINGER_WIDTH, Hotspot};
use crate::ui::tests::window::drawn;
use crate::ui::tests::{assert_snapshot, frame, lines};
use crate::ui::{ColourDepth, Frame};
use proptest::prelude::*;
use ratatui::buffer::{Buffer, Cell};
use ratatui::style::Color;

/// Window sizes: some too small to play in, and then from the smallest to absurd ones.
const WINDOWS: [(u16, u16); 17] = [
    (0, 0),
    (1, 1),
    (0, 30),
    (90, 0),
    (3, 200),
    (40, 20),
    (80, 15),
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

/// The least windows, phones, and those on each side of a change of layout.
const SMALL_WINDOWS: [(u16, u16); 18] = [
    (40, 20),
    (40, 24),
    (40, 30),
    (43, 37),
    (45, 40),
    (50, 22),
    (59, 20),
    (59, 32),
    (60, 20),
    (60, 24),
    (70, 45),
    (75, 20),
    (79, 24),
    (80, 15),
    (80, 23),
    (80, 24),
    (100, 15),
    (120, 30),
];

pub fn check(name: &str, set_up: fn() -> Rig) {
    let mut rig = set_up();
    assert_snapshot(name, &rig);
    assert_no_text_is_lost(name, &rig);
    assert_a_large_window_shows_the_whole_page(&rig);
    assert_a_small_window_says_what_is_needed(&rig);
    assert_it_keeps_to_what_a_terminal_has(&mut rig);

    let seed: u64 = name.bytes().map(u64::from).sum();
    assert_any_keys_and_resizes_leave_a_way_out(rig, seed);
    let rounds = std::env::var("ROUNDS").map_or(1, |rounds| rounds.parse().unwrap());
    for round in 1..rounds {
        assert_any_keys_and_resizes_leave_a_way_out(set_up(), seed + (round << 16));
    }
}

/// The text that a frame lost, apart from a player's name that is too long for any window.
fn lost_text(mut frame: Frame) -> Vec<String> {
    frame.lost_text.retain(|text| !text.contains('戦'));
    frame.lost_text
}

fn assert_no_text_is_lost(name: &str, rig: &Rig) {
    let losses = text_lost_in_small_windows(name, rig);
    assert!(losses.is_empty(), "{}", losses.join("\n"));
}

pub fn text_lost_in_small_windows(name: &str, rig: &Rig) -> Vec<String> {
    let mut losses: Vec<String> = Vec::new();
    for size in SMALL_WINDOWS {
        for depth in [ColourDepth::Rgb, ColourDepth::Mono] {
            let (buffer, frame) = drawn(rig, depth, size);
            assert_a_finger_can_hit_everything(&buffer, &frame);
            let lost = lost_text(frame);
            if !lost.is_empty() {
                // One picture of a screen is enough to see what is wrong with it.
                let picture = if losses.is_empty() {
                    lines(&buffer).join("\n")
                } else {
                    String::new()
                };
                losses.push(format!("{name} {size:?} {depth:?}: {lost:?}\n{picture}"));
            }
        }
    }
    losses
}

/// A layout shows only the kinds of block that it expects, so this finds a page that has another.
fn assert_a_large_window_shows_the_whole_page(rig: &Rig) {
    let page = rig.page();
    // A dialog covers the page, and text gives way to a live game or to a dock full of ships.
    if page.dialog.is_some()
        || page
            .pictures()
            .any(|it| matches!(it, Picture::LiveGame(_) | Picture::Placement(_)))
    {
        return;
    }
    let screen = lines(&frame(rig, ColourDepth::Mono, 200, 60)).join("\n");
    let mut wanted: Vec<String> = page.texts().map(|text| text.full.clone()).collect();
    wanted.extend(page.buttons.iter().map(|button| button.label.into()));
    wanted.extend(
        page.tables()
            .flat_map(|it| (0..it.row_count).map(|row| it.list_row(row).label)),
    );
    if page.arrangement != Arrangement::Map {
        wanted.extend(
            page.lists()
                .flat_map(|it| it.rows.iter().map(|row| row.label.clone())),
        );
    }
    // A long word is cut where it wraps.
    let words = wanted.iter().flat_map(|text| text.split_whitespace());
    for word in words.filter(|word| word.len() < 30) {
        assert!(screen.contains(word), "{word} is not in\n{screen}");
    }
}

/// Each target is as wide as a finger on at least one of its rows, and one of them is a way out.
fn assert_a_finger_can_hit_everything(buffer: &Buffer, frame: &Frame) {
    let mut runs: Vec<(Hotspot, usize)> = Vec::new();
    for row in buffer.area.rows() {
        let hotspots: Vec<Option<Hotspot>> =
            row.positions().map(|at| frame.hotspots.at(at)).collect();
        let in_row = hotspots.chunk_by(PartialEq::eq);
        runs.extend(in_row.filter_map(|run| Some((run[0]?, run.len()))));
    }
    let screen = || lines(buffer).join("\n");
    for (hotspot, _) in runs
        .iter()
        .filter(|(_, width)| *width < FINGER_WIDTH.into())
    {
        let is_wide = |run: &(Hotspot, usize)| run.0 == *hotspot && run.1 >= FINGER_WIDTH.into();
        assert!(runs.iter().any(is_wide), "{hotspot:?} in\n{}", screen());
    }
    let is_way_out =
        |run: &(Hotspot, usize)| matches!(run.0, Hotspot::Command(Command::Back | Command::Quit));
    assert!(runs.iter().any(is_way_out), "{}", screen());
}

fn assert_a_small_window_says_what_is_needed(rig: &Rig) {
    let screen = lines(&frame(rig, ColourDepth::Mono, 79, 19)).concat();
    assert!(screen.contains("needs 40x20 or 80x15; this window is 79x19"));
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
    let steps = prop::collection::vec((any_action(), 40..170_u16, 20..52_u16, depth), 25);
    // The engine has tests of its own, and would take most of the time.
    rig.is_stalled = true;
    for (action, width, height, depth) in sample(steps, seed) {
        let (buffer, frame) = drawn(rig.act_at_random(action).wait(130), depth, (width, height));
        // A long notice may cover the foot of the screen until the next key.
        if rig.app.notice().is_none() {
            assert_eq!(lost_text(frame), [""; 0], "seed {seed}, {width}x{height}");
        }
        let screen = lines(&buffer).concat();
        let has_way_out = screen.contains("Esc ") || screen.contains("q quit");
        assert!(
            has_way_out || matches!(rig.state(), State::Closed),
            "seed {seed}"
        );
        assert!(!screen.contains(char::is_control), "seed {seed}");
    }
}
