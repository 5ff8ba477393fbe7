//! A seed gives the same fleet and the same game in every release.

use crate::recording;
use crate::support::*;
use battleship::game::{Fleet, Rules};

#[test]
fn a_seed_gives_its_recorded_fleet_under_each_preset() {
    let mut fleets = String::new();
    for preset in ["classic", "tabletop", "salvo", "russian", "patrol", "quick"] {
        for seed in [0, 7, u64::MAX] {
            let fleet = Fleet::random(&Rules::preset(preset).unwrap(), seed);
            fleets += &format!("{preset} {seed}: {fleet}\n");
        }
    }
    assert_eq!(fleets, recording("seeds/presets.txt"));
}

#[test]
fn a_seed_gives_its_recorded_fleet_on_a_full_board() {
    let file = "width = 10\nheight = 10\nships = [{ name = 'Barge', length = 5, count = 20 }]";
    let fleet = Fleet::random(&Rules::from_toml(file, "Full").unwrap(), 3);
    assert_eq!(format!("{fleet}\n"), recording("seeds/full-board.txt"));
}

/// A later release may say more, on lines of its own, but it fires no other shot.
fn assert_plays_as_recorded(level: &str) {
    let arguments = format!("--plain --level {level} --seed 11");
    let played = Home::new().run(&arguments, script(10)).out;
    let recorded = recording(&format!("plain/{level}.txt"));
    let mut lines = played.lines();
    for line in recorded.lines() {
        assert!(lines.any(|said| said == line), "no {line:?} in:\n{played}");
    }
    let shots = |text: &str| text.matches(" fired at ").count();
    assert_eq!(shots(&played), shots(&recorded));
}

#[test]
fn the_cadet_plays_its_recorded_game() {
    assert_plays_as_recorded("cadet");
}

#[test]
fn the_officer_plays_its_recorded_game() {
    assert_plays_as_recorded("officer");
}

#[test]
fn the_captain_plays_its_recorded_game() {
    assert_plays_as_recorded("captain");
}
