use crate::app::{Destination, Effect, Event, State};
use crate::game::{BySide, Rules, Side};
use crate::model::{Level, Mode};
use crate::preferences::Command::*;
use crate::preferences::Speed;
use crate::testing::{Rig, at};
use strum::VariantArray;

fn menu_at(level: Level, animation: Speed) -> Rig {
    let mut rig = Rig::new(&Rules::classic(), animation, Destination::Menu);
    rig.settings().level = level;
    rig
}

fn firing_at_a_ship() -> Rig {
    let mut rig = Rig::battle("classic", Speed::Normal);
    rig.settings().bell = true;
    let hit = rig.ship_cells()[0];
    rig.enter(&hit.to_string());
    rig
}

fn disk_full() -> Event {
    Event::Saved(Err("disk full".into()))
}

#[test]
fn four_keys_fire_a_first_shot_at_every_level_however_fast_they_come() {
    for &level in Level::VARIANTS {
        let mut rig = menu_at(level, Speed::Normal);
        rig.is_stalled = true;
        rig.press(&[Confirm, Shuffle, Confirm, Confirm]).unstall();
        assert_eq!(rig.fired(Side::One), ["E5"], "{level}");
    }
}

#[test]
fn only_the_admiral_starts_with_a_belief() {
    for &level in Level::VARIANTS {
        let mut rig = menu_at(level, Speed::Off);
        rig.press(&[Confirm, Shuffle, Confirm]);
        let Mode::Computer(_, belief) = &rig.saves[0].mode else {
            panic!("not against the computer")
        };
        assert_eq!(belief.is_neutral(), level != Level::Admiral, "{level}");
    }
}

#[test]
fn a_shot_is_saved_before_its_shell_lands() {
    assert_eq!(firing_at_a_ship().saves[0].battle.shot_count(), 1);
}

#[test]
fn no_result_shows_before_the_shell_lands() {
    let mut rig = firing_at_a_ship();
    assert_eq!(rig.wait(140).table().chart(Side::One).shots().len(), 0);
    assert_eq!(rig.wait(20).table().chart(Side::One).shots().len(), 1);
}

#[test]
fn the_bell_rings_when_a_hit_lands() {
    let mut rig = firing_at_a_ship();
    assert!(rig.wait(140).asked.is_empty());
    assert!(matches!(rig.wait(20).asked[..], [Effect::Bell]));
}

#[test]
fn a_round_takes_about_a_second() {
    let mut rig = firing_at_a_ship();
    while !matches!(rig.state(), State::PlayerTurn(_)) {
        rig.wait(10);
    }
    assert!((900..1300).contains(&rig.now.as_millis()), "{:?}", rig.now);
}

#[test]
fn the_cursor_moves_during_an_animation() {
    let mut rig = Rig::battle("classic", Speed::Normal);
    rig.press(&[Confirm, Right, Down]);
    assert_eq!(rig.table().cursors[Side::One].at, at("F6"));
}

#[test]
fn without_animation_shots_keyed_ahead_of_the_computer_are_kept() {
    let mut rig = Rig::battle("classic", Speed::Off);
    rig.is_stalled = true;
    rig.press(&[Confirm, Right, Confirm]).enter("E7").unstall();
    assert_eq!(rig.fired(Side::One), ["E5", "E6", "E7"]);
}

#[test]
fn a_second_shot_at_a_cell_is_refused_and_costs_no_turn() {
    let mut rig = Rig::battle("classic", Speed::Off);
    rig.press(&[Confirm, Confirm]);
    assert_eq!(rig.notice(), "E5 has already been fired at.");
    assert_eq!(rig.fired(Side::Two).len(), 1);
}

#[test]
fn a_salvo_is_marked_unmarked_and_fired_together() {
    let mut rig = Rig::battle("salvo", Speed::Off);
    rig.press(&[
        Select, Right, Confirm, Confirm, Right, Select, Undo, Down, Select,
    ]);
    rig.enter("A1 A2").press(&[Right, Confirm]);
    assert!(rig.fired(Side::One).is_empty());
    rig.press(&[Confirm]);
    assert_eq!(rig.fired(Side::One), ["E5", "F7", "A1", "A2", "A3"]);
}

#[test]
fn a_whole_salvo_takes_no_further_mark() {
    let mut rig = Rig::battle("salvo", Speed::Off);
    rig.enter("A1 A2 A3 A4")
        .press(&[Right, Select, Right, Select]);
    assert_eq!(rig.notice(), "This turn has 5 shots, not 6.");
}

#[test]
fn a_held_enter_does_not_skip_the_end() {
    let mut rig = Rig::battle("quick", Speed::Off);
    rig.play_out(9).wait(500).hold_enter();
    assert!(matches!(rig.state(), State::GameOver(_)));
}

#[test]
fn a_rematch_swaps_who_starts() {
    let mut rig = Rig::battle("quick", Speed::Off);
    rig.play_out(9)
        .wait(800)
        .press(&[Confirm, Shuffle, Confirm]);
    assert_eq!(Side::BOTH.map(|side| rig.fired(side).len()), [0, 1]);
}

#[test]
fn a_rematch_keeps_the_score() {
    let mut rig = Rig::battle("quick", Speed::Off);
    rig.play_out(9).wait(800).press(&[Confirm]);
    assert_eq!(rig.table().score(), BySide::new(1, 0));
}

#[test]
fn a_failing_save_is_mentioned_once() {
    let mut rig = Rig::battle("classic", Speed::Off);
    assert_eq!(
        rig.send(disk_full()).notice(),
        "This game is not being saved: disk full."
    );
    assert_eq!(rig.press(&[Up]).send(disk_full()).notice(), "");
}

#[test]
fn quitting_asks_first_only_while_the_game_is_unsaved() {
    let mut rig = Rig::battle("classic", Speed::Off);
    assert!(rig.send(disk_full()).press(&[Quit]).app.popup().is_some());
    rig.press(&[Back]).send(Event::Saved(Ok(()))).press(&[Quit]);
    assert!(matches!(rig.state(), State::Closed));
}

#[test]
fn a_continued_game_goes_on_exactly_as_it_would_have() {
    let play = |between_shots: fn(&mut Rig)| {
        let mut rig = menu_at(Level::Admiral, Speed::Off);
        rig.press(&[Confirm, Shuffle, Confirm]);
        for column in 1..=8 {
            between_shots(rig.enter(&format!("C{column}")));
        }
        rig.saves.remove(0)
    };
    let interrupted = play(|rig| {
        rig.press(&[Back]).choose("Continue");
    });
    assert_eq!(interrupted, play(|_| {}));
}

#[test]
fn the_odds_mark_a_game_as_assisted() {
    let mut rig = Rig::battle("classic", Speed::Off);
    assert!(!rig.press(&[Odds, Confirm]).saves[0].assisted);
    assert!(rig.fired(Side::One).is_empty());
    assert!(rig.press(&[Odds, Down, Confirm]).saves[0].assisted);
    // The question is not asked again.
    assert!(rig.press(&[Odds, Odds]).table().shows_odds && rig.app.popup().is_none());
}

#[test]
fn keys_work_while_the_odds_are_counted() {
    let mut rig = Rig::battle("classic", Speed::Off);
    rig.is_stalled = true;
    rig.press(&[Odds, Odds, Right]);
    assert_eq!(rig.table().cursors[Side::One].at, at("E6"));
    let State::PlayerTurn(turn) = rig.unstall().state() else {
        panic!("not aiming")
    };
    assert_eq!(turn.advice().unwrap().best, [at("E5")]);
}

#[test]
fn resigning_against_the_computer_is_asked_about_and_is_a_loss() {
    let mut rig = Rig::battle("classic", Speed::Normal);
    rig.enter("A1").type_keys("x\r");
    assert!(rig.saves[0].is_unfinished());
    rig.type_keys("x").press(&[Down, Confirm]).wait(2000);
    assert!(matches!(rig.state(), State::GameOver(_)));
    assert_eq!(
        rig.saves[0].result().unwrap().counted_winner(),
        Some(Side::Two)
    );
}
