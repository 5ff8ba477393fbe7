//! The computer's face and its lines, on the screen.

use super::{frame, lines};
use crate::ai::Shooter;
use crate::app::{Action, Destination, Event, Purpose, State};
use crate::game::{Fleet, Rules, Side};
use crate::model::Level;
use crate::preferences::Command::*;
use crate::preferences::Speed;
use crate::testing::{Rig, preset, small_rules};
use crate::ui::ColourDepth;
use std::collections::HashSet;
use strum::VariantArray;

const COMMON_WINDOWS: [(u16, u16); 5] = [(80, 24), (100, 30), (120, 36), (160, 48), (200, 50)];

fn against(level: Level, rules: &Rules) -> Rig {
    let mut rig = Rig::new(rules, Speed::Off, Destination::Menu);
    rig.settings().level = level;
    rig.send(Event::GoTo(Destination::Computer))
        .press(&[Shuffle, Confirm]);
    rig
}

fn line_of(rig: &Rig) -> Option<String> {
    rig.page().character()?.line.clone()
}

/// Plays at random to the end, and gives each line that was spoken.
fn lines_of_a_game(rig: &mut Rig) -> Vec<String> {
    let mut spoken: Vec<String> = Vec::new();
    while matches!(rig.state(), State::PlayerTurn(_)) {
        spoken.extend(line_of(rig.play_as(Shooter::Random, 1)));
    }
    spoken.dedup();
    spoken
}

#[test]
fn the_same_public_shots_give_the_same_faces_and_lines_whatever_is_hidden() {
    // The two fleets differ in their three longest ships, which these shots never touch.
    let fleets = [
        "A1-A5 C1-C4 E1-E3 G1-G3 J9-J10",
        "A6-A10 C7-C10 E8-E10 G1-G3 J9-J10",
    ];
    let shots = "B1 G1 B2 B3 B4 B5 B6 G2 G3 B7 B8 B9 B10 D1 D2 D3 D4 D5 D6 D7 J9 J10";
    for &level in Level::VARIANTS {
        let mut rigs = fleets.map(|fleet| {
            let mut rig = against(level, &Rules::classic());
            let mut game = rig.saves[0].clone();
            game.place(Side::Two, &Fleet::parse(fleet, game.rules()).unwrap());
            rig.send(Event::Opened(Box::new(game), Purpose::Continue));
            rig
        });
        let mut spoken: HashSet<String> = HashSet::new();
        for cell in shots.split(' ') {
            spoken.extend(rigs.iter_mut().filter_map(|rig| line_of(rig.enter(cell))));
            for (depth, width, height) in [
                (ColourDepth::Rgb, 80, 24),
                (ColourDepth::Mono, 80, 24),
                (ColourDepth::Rgb, 160, 48),
            ] {
                let [one, other] = rigs.each_ref().map(|rig| frame(rig, depth, width, height));
                assert!(one == other, "{level} after {cell}");
            }
        }
        assert!(spoken.len() >= 2, "{spoken:?}");
    }
}

#[test]
fn a_shell_in_the_air_changes_no_face() {
    let mut rig = Rig::battle("classic", Speed::Normal);
    let ship = rig.ship_cells()[0].to_string();
    assert_eq!(line_of(rig.enter(&ship).wait(100)), None);
    assert!(line_of(rig.wait(100)).is_some());
}

#[test]
fn a_line_is_whole_on_the_screen_under_any_preset_and_on_a_large_board() {
    let large = small_rules(15, 15, "", &[5, 4, 3, 3, 2]).unwrap();
    for rules in Rules::presets().chain([large]) {
        let mut rig = against(Level::Captain, &rules);
        while line_of(&rig).is_none() {
            rig.play_as(Shooter::Random, 1);
        }
        let line = line_of(&rig).unwrap();
        for (width, height) in COMMON_WINDOWS {
            for depth in [ColourDepth::Rgb, ColourDepth::Mono] {
                let screen = lines(&frame(&rig, depth, width, height)).join("\n");
                let is_whole = line.split(' ').all(|word| screen.contains(word));
                assert!(is_whole, "{}: {line}\n{screen}", rules.name());
            }
        }
    }
}

#[test]
fn no_line_comes_twice_in_four_games() {
    let mut rig = against(Level::Cadet, &preset("pocket"));
    let mut spoken: Vec<String> = Vec::new();
    for _ in 0..4 {
        spoken.extend(lines_of_a_game(&mut rig));
        rig.wait(5000)
            .act(Action::Proceed)
            .press(&[Shuffle, Confirm]);
    }
    assert!(spoken.len() >= 12, "{spoken:?}");
    assert_eq!(spoken.iter().collect::<HashSet<_>>().len(), spoken.len());
}

#[test]
fn one_setting_silences_the_characters_and_leaves_their_faces() {
    let mut rig = Rig::new(&preset("pocket"), Speed::Off, Destination::Menu);
    rig.choose("Settings").choose("Computer speaks");
    rig.send(Event::GoTo(Destination::Computer))
        .press(&[Shuffle, Confirm]);
    assert_eq!(lines_of_a_game(&mut rig), [""; 0]);
    assert!(rig.page().character().is_some());
}

#[test]
fn the_admiral_mentions_a_fleet_that_he_has_met_and_only_then_offers_his_guess() {
    let mut rig = against(Level::Admiral, &Rules::classic());
    let fleet = rig.saves[0].fleet(Side::One).unwrap().to_string();
    let offers_guess = |rig: &Rig| rig.page().buttons.iter().any(|it| it.label == "his guess");
    assert!(!offers_guess(rig.play_out(1000)));
    rig.wait(5000)
        .act(Action::Proceed)
        .enter(&fleet)
        .press(&[Confirm]);
    let line = line_of(rig.play_out(1000)).unwrap();
    assert!(
        line.ends_with("I believe I had met that fleet before."),
        "{line}"
    );
    assert!(offers_guess(&rig));
}
