//! Named hits, totals, shapes, land and weapons, as a person plays them.

use crate::ai::Shooter;
use crate::app::{Action, Destination, PlayerTurn, State};
use crate::game::{Direction, Side};
use crate::model::Seating;
use crate::model::{self, Level};
use crate::preferences::Command::*;
use crate::preferences::Speed;
use crate::testing::{Rig, any_rules, at, for_all, preset};
use proptest::prelude::*;
use strum::VariantArray;

fn turn(rig: &Rig) -> &PlayerTurn {
    let State::PlayerTurn(turn) = rig.state() else {
        panic!("not aiming")
    };
    turn
}

fn aimed(rig: &Rig) -> Option<String> {
    turn(rig).aimed_weapon().map(|used| used.to_string())
}

#[test]
fn any_rules_are_played_to_the_end_at_any_level_and_reviewed() {
    let levels = prop::sample::select(Level::VARIANTS);
    for_all(
        60,
        (any_rules(6, 6, 4), levels, any::<u64>()),
        |(rules, level, seed)| {
            let mut rig =
                Rig::seeded(&rules, Speed::Fast, Destination::Menu, seed).without_debriefs();
            rig.settings().level = level;
            rig.press(&[Confirm, Shuffle, Confirm]);
            for _ in 0..500 {
                if matches!(rig.state(), State::PlayerTurn(_)) {
                    assert_eq!(rig.play_as(Shooter::Random, seed).notice(), "");
                }
                rig.wait(1000);
            }
            assert!(matches!(rig.state(), State::GameOver(_)));
            let State::Replay(replay) = rig.press(&[Review]).state() else {
                panic!("not reviewing")
            };
            let review = replay.review().unwrap();
            assert!(review.win_chances.iter().all(|it| (0.0..=1.0).contains(it)));
            for side in Side::BOTH {
                let standing = &review.standings[side];
                assert!(
                    (0.0..=100.001).contains(&standing.accuracy) && standing.luck_shots.is_finite()
                );
            }
        },
    );
}

#[test]
fn any_rules_are_played_to_the_end_at_one_keyboard() {
    for_all(30, any_rules(5, 5, 3), |rules| {
        let mut rig = Rig::new(
            &rules,
            Speed::Off,
            Destination::HotSeat(Seating::Passing, None),
        );
        while !matches!(rig.state(), State::GameOver(_)) {
            match rig.state() {
                State::Placement(_) => rig.press(&[Shuffle, Confirm]),
                State::PlayerTurn(_) => rig.play_as(Shooter::Level(Level::Captain), 1),
                _ => rig.act(Action::Proceed),
            };
            assert_eq!(rig.notice(), "");
        }
    });
}

#[test]
fn a_shaped_ship_turns_and_mirrors_in_hand() {
    let mut rig = Rig::new(&preset("archipelago"), Speed::Off, Destination::Computer);
    let rows = |rig: &Rig| rig.placement().hand.unwrap().place.shape().rows().join("/");
    assert_eq!(rows(&rig), "###/##.");
    assert_eq!(rows(rig.type_keys("m")), "###/.##");
    assert_eq!(rows(rig.type_keys("r")), ".#/##/##");
}

#[test]
fn land_takes_neither_a_ship_nor_a_shot() {
    let mut rig = Rig::new(&preset("archipelago"), Speed::Off, Destination::Computer);
    assert_eq!(rig.enter("A2+A3+A4+B2+B3").notice(), "B3 is land.");
    let mut rig = Rig::battle("archipelago", Speed::Off);
    assert_eq!(rig.enter("B3").notice(), "B3 is land.");
    assert!(rig.fired(Side::One).is_empty());
}

#[test]
fn the_weapon_key_goes_through_the_weapons_and_back_to_shells() {
    let mut rig = Rig::battle("arsenal", Speed::Off);
    for expected in ["Bomb E5", "Torpedo E1 right", "Sonar E5"] {
        assert_eq!(aimed(rig.type_keys("w")).unwrap(), expected);
    }
    assert_eq!(aimed(rig.type_keys("w")), None);
}

#[test]
fn a_torpedo_turns_about_the_cursor() {
    let mut rig = Rig::battle("arsenal", Speed::Off);
    assert_eq!(aimed(rig.type_keys("wwrr")).unwrap(), "Torpedo E10 left");
    let fired = &rig.type_keys("\r").saves[0].battle.volleys()[0];
    assert_eq!(
        fired.weapon.as_ref().unwrap().heading,
        Some(Direction::Left)
    );
}

#[test]
fn esc_puts_a_weapon_away_and_stays_in_the_game() {
    let mut rig = Rig::battle("arsenal", Speed::Off);
    assert_eq!(aimed(rig.press(&[Weapon, Back])), None);
}

#[test]
fn a_cell_typed_with_a_weapon_armed_is_its_aim() {
    let mut rig = Rig::battle("arsenal", Speed::Off);
    assert_eq!(rig.type_keys("wa1\r").fired(Side::One), ["A1", "A2", "B1"]);
    assert_eq!(rig.enter("bomb c3").notice(), "There is no Bomb left.");
}

#[test]
fn one_key_notes_a_cell_as_suspected_then_clear_then_not_at_all_and_it_is_saved() {
    let mut rig = Rig::battle("pencil", Speed::Off);
    for expected in [Some(model::Note::Suspected), Some(model::Note::Clear), None] {
        let notes = &rig.type_keys("n").saves[0].notes[Side::One];
        assert_eq!(notes.get(&at("E5")).copied(), expected);
    }
}

#[test]
fn the_advisor_takes_totals_and_takes_back_a_whole_salvo() {
    let mut rig = Rig::new(&preset("pencil"), Speed::Off, Destination::Menu);
    rig.choose("Coach")
        .choose("Advisor")
        .enter("A1 A2 J10: destroyer 2; sunk destroyer");
    let advisor = |rig: &Rig| match rig.state() {
        State::Advisor(it) => (
            it.chart.hits(),
            it.advice.as_ref().unwrap().odds.cells[at("J10")],
        ),
        _ => panic!("not advising"),
    };
    assert_eq!(advisor(&rig), (2, 0.0));
    assert_eq!(advisor(rig.press(&[Undo])).0, 0);
}
