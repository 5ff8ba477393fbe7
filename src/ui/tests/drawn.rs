//! The boards in pixels, with their colours.

use super::{frame, lines};
use crate::app::Destination;
use crate::game::{Rules, Side};
use crate::model::{Expression, Level};
use crate::preferences::Command::*;
use crate::preferences::{Speed, Theme};
use crate::testing::Rig;
use crate::ui::ColourDepth;
use crate::ui::art::portrait;
use crate::ui::canvas::Canvas;
use crate::ui::canvas::pixels::Pixels;
use crate::ui::layout::Stage;
use crate::ui::palette::Palette;
use crate::ui::waters::Hull;
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::Color;
use std::collections::HashSet;
use strum::VariantArray;

/// The characters, then their foregrounds and backgrounds with a letter for each colour.
fn in_colour(buffer: &Buffer) -> String {
    let letters: Vec<char> = ('a'..='z')
        .chain('A'..='Z')
        .chain('α'..='ω')
        .chain('а'..='я')
        .collect();
    let mut colours: Vec<Color> = Vec::new();
    let mut rows = lines(buffer);
    for layer in [|cell: &Cell| cell.fg, |cell: &Cell| cell.bg] {
        for cells in buffer.content.chunks(buffer.area.width.into()) {
            let row = cells.iter().map(layer).map(|colour| {
                if !colours.contains(&colour) {
                    colours.push(colour);
                }
                letters[colours.iter().position(|&known| known == colour).unwrap()]
            });
            rows.push(row.collect());
        }
    }
    rows.extend(
        letters
            .iter()
            .zip(colours)
            .map(|(letter, colour)| format!("{letter} {colour}")),
    );
    rows.join("\n")
}

/// A battle with a wreck, a fire and a miss in enemy waters.
fn mid_battle(speed: Speed) -> Rig {
    let mut rig = Rig::battle("classic", speed);
    let spans: Vec<_> = rig.table().hidden_game().players[Side::Two]
        .board()
        .placed()
        .map(|(_, span)| span)
        .collect();
    let miss = rig
        .table()
        .hidden_game()
        .rules()
        .size()
        .coords()
        .find(|&at| !spans.iter().any(|span| span.contains(at)));
    for at in miss
        .into_iter()
        .chain(spans[4].cells())
        .chain([spans[0].corner()])
    {
        rig.enter(&at.to_string());
        for _ in 0..25 {
            rig.wait(100);
        }
    }
    rig
}

#[test]
fn a_battle_matches_its_snapshots() {
    let rig = mid_battle(Speed::Off);
    for (name, depth, width, height) in [
        ("battle_80x24", ColourDepth::Rgb, 80, 24),
        ("battle_80x24_256", ColourDepth::Indexed, 80, 24),
        ("battle_120x30", ColourDepth::Rgb, 120, 30),
    ] {
        insta::assert_snapshot!(name, in_colour(&frame(&rig, depth, width, height)));
    }
}

#[test]
fn the_boards_take_half_of_the_usual_window_and_a_third_of_other_ordinary_ones() {
    let palette = Palette::new(&Theme::default(), ColourDepth::Rgb, false);
    let rig = Rig::battle("classic", Speed::Off);
    for (width, height, parts) in [
        (80, 24, 2),
        (100, 30, 3),
        (120, 30, 3),
        (160, 48, 3),
        (200, 60, 3),
    ] {
        let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
        let canvas = Canvas::new(&mut buffer, &palette, &rig.app);
        let Stage::Two(stage) = Stage::of_view(&canvas, &rig.table().view) else {
            panic!("one board at {width}x{height}");
        };
        let cell = stage.scale.cell;
        assert!(
            parts * 200 * cell.width * cell.height > width * height,
            "{width}x{height}"
        );
    }
}

#[test]
fn compact_boards_have_one_row_a_cell_in_any_window() {
    let mut rig = mid_battle(Speed::Off);
    rig.settings().compact = true;
    for (width, height) in [(80, 24), (200, 60)] {
        let screen = lines(&frame(&rig, ColourDepth::Rgb, width, height));
        assert_eq!(screen.iter().filter(|line| line.contains('┃')).count(), 11);
    }
}

#[test]
fn fires_move_after_a_shot_and_then_rest() {
    let mut rig = mid_battle(Speed::Normal);
    let mut frames = Vec::new();
    while let Some(beat) = rig.app.time_to_next_beat() {
        frames.push(frame(&rig, ColourDepth::Rgb, 80, 24));
        rig.wait(beat.as_millis() as u64);
    }
    let idle = frame(rig.wait(5000), ColourDepth::Rgb, 80, 24);
    assert!(frames.windows(2).any(|pair| pair[0] != pair[1]));
    assert!(frame(rig.wait(250), ColourDepth::Rgb, 80, 24) == idle);
    assert!(frames.len() <= 13);
}

#[test]
fn a_banner_names_a_ship_once_the_shell_that_sinks_it_has_landed() {
    let mut rig = Rig::battle("classic", Speed::Off);
    let place = rig.table().hidden_game().players[Side::Two]
        .board()
        .footprint(4)
        .unwrap();
    rig.enter(&place.corner().to_string()).wait(1000);
    rig.settings().animation = Speed::Normal;
    rig.enter(&place.far_corner().to_string());
    let has_banner = |rig: &Rig| {
        lines(&frame(rig, ColourDepth::Rgb, 80, 24))
            .concat()
            .contains("DESTROYER SUNK")
    };
    assert!(!has_banner(rig.wait(149)));
    assert!(has_banner(rig.wait(1)));
    assert!(!has_banner(rig.press(&[Confirm])));
}

#[test]
fn a_sinking_ship_opens_amidships_while_its_ends_are_still_afloat() {
    let palette = Palette::new(&Theme::default(), ColourDepth::Rgb, false);
    let rules = Rules::classic();
    let hull = Hull::new(&rules.ships()[0], rules.ships()[0].shape(), (6, 3).into());
    let columns_with_ship = |progress: f32| {
        let mut buffer = Buffer::empty(Rect::new(0, 0, 40, 5));
        let mut pixels = Pixels::new(buffer.area, Color::Rgb(0, 0, 0));
        hull.paint_breaking(&mut pixels, &palette, (5, 2), progress);
        let rig = Rig::new(&rules, Speed::Off, Destination::Menu);
        pixels.draw(&mut Canvas::new(&mut buffer, &palette, &rig.app));
        let has_ship = |x| (0..5).any(|y| buffer[(x, y)].bg != Color::Rgb(0, 0, 0));
        [8, 19, 20, 31].map(has_ship)
    };
    assert_eq!(columns_with_ship(0.0), [true; 4]);
    assert_eq!(columns_with_ship(0.4), [true, false, false, true]);
    assert_eq!(columns_with_ship(0.99), [false; 4]);
}

#[test]
fn a_large_window_has_the_moves_and_both_fleets_from_the_side() {
    let rig = mid_battle(Speed::Off);
    insta::assert_snapshot!(lines(&frame(&rig, ColourDepth::Rgb, 160, 48)).join("\n"));
}

#[test]
fn the_table_of_salvos_has_a_box_for_every_cell_in_the_smallest_window() {
    let pencil = Rules::preset("pencil").unwrap();
    let two_long_ships = "width = 10\nheight = 10\nturn = 'salvo'\nreport = 'totals'\n\
                          ships = [{ name = 'Liner', length = 6, count = 2 }]";
    let liners = Rules::from_toml(two_long_ships, "liners").unwrap();
    for (rules, cells) in [(pencil, 17), (liners, 12)] {
        let mut rig = Rig::new(&rules, Speed::Off, Destination::Menu);
        rig.press(&[Confirm, Shuffle, Confirm]);
        let screen = lines(&frame(&rig, ColourDepth::Rgb, 80, 24)).join("\n");
        let (_, theirs) = screen.split_once('›').unwrap();
        assert_eq!(theirs.matches('■').count(), cells, "{screen}");
    }
}

#[test]
fn each_level_has_four_faces_of_its_own() {
    let faces_of = |&level: &Level| {
        let pixels =
            move |&it: &Expression| portrait::sprite(level, it, 1).pixels().collect::<Vec<_>>();
        Expression::VARIANTS.iter().map(pixels)
    };
    let faces = Level::VARIANTS.iter().flat_map(faces_of);
    let faces: HashSet<_> = faces.filter(|face| !face.is_empty()).collect();
    assert_eq!(faces.len(), 16);
}

#[test]
fn a_theme_is_shown_as_the_selection_passes_it_and_kept_only_when_chosen() {
    let mut rig = Rig::new(&Rules::classic(), Speed::Off, Destination::Menu);
    let paper = |rig: &Rig| frame(rig, ColourDepth::Rgb, 80, 24)[(0, 23)].bg;
    let sea = paper(rig.choose("Settings").choose("Theme"));
    let light = paper(rig.press(&[Down]));
    assert_ne!(light, sea);
    assert_eq!(paper(rig.press(&[Back])), sea);
    assert!(rig.asked.is_empty());
    assert_eq!(
        paper(rig.choose("Theme").press(&[Down, Confirm, Back])),
        light
    );
    assert_eq!(rig.asked.len(), 1);
}

#[test]
fn islands_totals_and_a_weapons_reach_match_their_snapshots() {
    use super::screens::variations::{islands, torpedo_aimed, totals};
    for (name, rig) in [
        ("islands", islands()),
        ("totals", totals()),
        ("reach", torpedo_aimed()),
    ] {
        insta::assert_snapshot!(name, in_colour(&frame(&rig, ColourDepth::Indexed, 80, 24)));
    }
}
