use super::*;
use crate::game::{Rules, Side};
use crate::model::{Level, Mode};
use crate::preferences::Command::*;
use crate::preferences::{Key, Speed, Value};
use crate::testing::{Rig, any_action, at, for_all, small_rules};
use crate::words;
use proptest::prelude::*;
use strum::VariantArray;

fn placing(rig: &Rig) -> &Placement {
    let State::Placement(placement) = rig.app.state() else {
        panic!("not placing")
    };
    placement
}

fn held(rig: &Rig) -> String {
    placing(rig).hand.unwrap().span.to_string()
}

fn fired(rig: &Rig, side: Side) -> Vec<String> {
    rig.table()
        .game
        .battle
        .chart(side)
        .shots()
        .iter()
        .map(|shot| shot.at.to_string())
        .collect()
}

#[test]
fn four_keys_fire_a_first_shot_at_every_level_however_fast_they_come() {
    for &level in Level::VARIANTS {
        let mut rig = Rig::new(&Rules::classic(), Speed::Normal, StartScreen::Menu);
        rig.settings().level = level;
        rig.is_stalled = true;
        rig.press(&[Confirm, Shuffle, Confirm, Confirm]).unstall();
        assert_eq!(fired(&rig, Side::One), ["E5"], "{level}");
        assert_eq!(
            rig.saves[0].battle.shot_count(),
            1,
            "saved before the shell lands"
        );
        assert!(
            matches!(&rig.saves[0].mode, Mode::Computer(_, belief) if belief.is_neutral() == (level != Level::Admiral))
        );
    }
}

#[test]
fn a_ship_stops_at_the_edge_and_shifts_to_rotate_there() {
    let mut rig = Rig::new(&Rules::classic(), Speed::Off, StartScreen::Computer);
    assert_eq!(held(rig.press(&[Up, Left])), "A1-A5");
    assert_eq!(held(rig.press(&[Down; 12]).press(&[Right; 12])), "J6-J10");
    assert_eq!(held(rig.press(&[Rotate])), "F6-J6");
}

#[test]
fn an_illegal_spot_is_refused_and_any_ship_can_be_taken_up_again() {
    let mut rig = Rig::new(&Rules::classic(), Speed::Off, StartScreen::Computer);
    rig.press(&[Confirm, Up, Confirm]);
    assert_eq!(rig.notice(), "That lies on top of the Carrier at A1.");
    rig.enter("C1-C3");
    assert_eq!(
        rig.notice(),
        "That is too short: the Battleship needs 4 cells, not 3."
    );
    rig.act(Action::Edit(Edit::Insert("/".into())))
        .enter("[1,3] [4,3]");
    assert_eq!(held(rig.press(&[Undo])), "C1-C4");
    assert_eq!(
        held(rig.act(Action::Click(Target::Cell(Side::One, at("A3"))))),
        "A1-A5"
    );

    let fleet = placing(rig.press(&[Shuffle])).board.fleet();
    rig.press(&[Next, Next, Next, Confirm]);
    assert_eq!(placing(&rig).board.fleet(), fleet);
}

#[test]
fn a_dead_end_is_explained_and_shuffling_gets_out_of_it() {
    let mut rig = Rig::new(
        &small_rules(3, 3, "touching = false", &[3, 3]).unwrap(),
        Speed::Off,
        StartScreen::Computer,
    );
    assert!(placing(rig.enter("B1-B3")).is_dead_end);
    assert!(placing(rig.press(&[Shuffle])).board.fleet().is_some() && !placing(&rig).is_dead_end);
}

#[test]
fn a_round_takes_about_a_second_and_shows_no_result_before_the_shell_lands() {
    let mut rig = Rig::battle("classic", Speed::Normal);
    rig.settings().bell = true;
    let hit = rig.ship_cells()[0];
    rig.enter(&hit.to_string()).wait(140);
    assert!(rig.table().chart(Side::One).shots().is_empty() && rig.asked.is_empty());
    rig.wait(20);
    assert!(
        rig.table().chart(Side::One).shots().len() == 1 && matches!(rig.asked[..], [Effect::Bell])
    );
    while rig.app.is_animating() {
        rig.wait(10);
    }
    assert!(
        matches!(rig.app.state(), State::PlayerTurn(_))
            && (900..1300).contains(&rig.now.as_millis()),
        "{:?}",
        rig.now
    );
}

#[test]
fn during_an_animation_the_cursor_moves_and_enter_skips_without_firing() {
    let mut rig = Rig::battle("classic", Speed::Normal);
    rig.press(&[Confirm])
        .enter("e5")
        .press(&[Right, Confirm, Down, Confirm]);
    assert!(matches!(rig.app.state(), State::PlayerTurn(_)));
    assert_eq!(
        (
            fired(&rig, Side::One).len(),
            rig.table().cursors[Side::One].at
        ),
        (1, at("F6"))
    );
}

#[test]
fn without_animation_shots_keyed_ahead_of_the_computer_are_kept() {
    let mut rig = Rig::battle("classic", Speed::Off);
    rig.is_stalled = true;
    rig.press(&[Confirm, Right, Confirm]).enter("E7").unstall();
    assert_eq!(fired(&rig, Side::One), ["E5", "E6", "E7"]);
    rig.press(&[Confirm]);
    assert_eq!(
        (rig.notice(), fired(&rig, Side::Two).len()),
        ("E7 has already been fired at.", 3)
    );
}

#[test]
fn a_salvo_is_marked_unmarked_and_fired_together() {
    let mut rig = Rig::battle("salvo", Speed::Off);
    rig.press(&[
        Select, Right, Confirm, Confirm, Right, Select, Undo, Down, Select,
    ])
    .enter("A1 A2");
    assert!(fired(&rig, Side::One).is_empty());
    rig.press(&[Right, Confirm, Right, Select]);
    assert_eq!(rig.notice(), "This turn has 5 shots, not 6.");
    assert_eq!(
        fired(rig.press(&[Confirm]), Side::One),
        ["E5", "F7", "A1", "A2", "A3"]
    );
}

#[test]
fn a_held_enter_does_not_skip_the_end_and_a_rematch_swaps_who_starts() {
    let mut rig = Rig::battle("quick", Speed::Off);
    rig.play_out(9).wait(500);
    for _ in 0..100 {
        assert!(matches!(
            rig.press(&[Confirm]).wait(30).app.state(),
            State::GameOver(_)
        ));
    }
    rig.wait(300).press(&[Confirm, Shuffle, Confirm]);
    assert_eq!(
        (fired(&rig, Side::One).len(), fired(&rig, Side::Two).len()),
        (0, 1)
    );
    assert_eq!(
        rig.table().score()[Side::One] + rig.table().score()[Side::Two],
        1
    );
}

#[test]
fn quitting_asks_only_when_something_would_be_lost() {
    let mut rig = Rig::new(&Rules::classic(), Speed::Off, StartScreen::Computer);
    assert!(matches!(
        rig.press(&[Shuffle, Quit]).app.popup(),
        Some(Popup::Choice(_))
    ));
    rig.press(&[Back, Confirm])
        .send(Event::Saved(Err("disk full".into())));
    assert_eq!(rig.notice(), "This game is not being saved: disk full.");
    assert_eq!(
        rig.press(&[Up])
            .send(Event::Saved(Err("disk full".into())))
            .notice(),
        ""
    );
    assert!(rig.press(&[Quit]).app.popup().is_some());
    rig.press(&[Back]).send(Event::Saved(Ok(())));
    assert!(matches!(rig.press(&[Quit]).app.state(), State::Closed));
}

#[test]
fn a_continued_game_goes_on_exactly_as_it_would_have() {
    let play = |breaks: bool| {
        let mut rig = Rig::new(&Rules::classic(), Speed::Off, StartScreen::Menu);
        rig.settings().level = Level::Admiral;
        rig.press(&[Confirm, Shuffle, Confirm]);
        for column in 1..=8 {
            rig.enter(&format!("C{column}"));
            if breaks {
                rig.press(&[Back]).choose("Continue");
            }
        }
        rig.saves.remove(0)
    };
    assert_eq!(play(true), play(false));
}

#[test]
fn the_odds_mark_a_game_as_assisted_and_keys_work_while_they_are_counted() {
    let mut rig = Rig::battle("classic", Speed::Off);
    rig.is_stalled = true;
    assert_eq!(
        rig.press(&[Odds, Right]).table().cursors[Side::One].at,
        at("E6")
    );
    rig.unstall();
    assert!(rig.saves[0].assisted);
    assert!(
        matches!(rig.app.state(), State::PlayerTurn(turn) if turn.advice().unwrap().best == [at("E5")])
    );
}

#[test]
fn hot_seat_hides_the_fleets_between_turns_from_held_keys_and_suspensions() {
    let mut rig = Rig::new(&Rules::classic(), Speed::Normal, StartScreen::HotSeatNames);
    rig.enter("Ann")
        .enter("Bo")
        .press(&[Shuffle, Confirm])
        .wait(400);
    assert_eq!(rig.settings().name, "Player");
    for _ in 0..50 {
        assert!(matches!(
            rig.press(&[Confirm]).wait(30).app.state(),
            State::Handover(_)
        ));
    }
    rig.wait(300)
        .press(&[Confirm, Confirm])
        .send(Event::Resumed);
    assert!(matches!(rig.app.state(), State::Handover(_)));
    assert_eq!(placing(rig.act(Action::Proceed)).board.placed().count(), 1);

    rig.press(&[Shuffle, Confirm])
        .act(Action::Proceed)
        .press(&[Confirm])
        .wait(2000);
    assert!(matches!(rig.app.state(), State::TurnOver(_)) && rig.table().seen[Side::One] == 1);
    rig.press(&[Back]).choose("Continue");
    assert!(matches!(rig.app.state(), State::Handover(_)) && rig.table().viewer == Side::Two);
    assert!(
        matches!(&rig.act(Action::Proceed).app.state(), State::Firing(firing) if firing.playback.shooter == Side::One)
    );
    assert_eq!(words::ending(&rig.play_out(1000).table().game), "Bo won.");
}

#[test]
fn the_advisor_takes_back_what_no_layout_fits() {
    let mut rig = Rig::new(
        &Rules::preset("quick").unwrap(),
        Speed::Off,
        StartScreen::Menu,
    );
    let shots = |rig: &Rig| {
        if let State::Advisor(advisor) = rig.app.state() {
            advisor.chart.shots().len()
        } else {
            panic!()
        }
    };
    rig.choose("Advisor")
        .enter("A1 hit")
        .enter("D4 hit")
        .enter("A4 hit");
    assert_eq!(
        (shots(&rig), rig.notice()),
        (
            2,
            "No layout of the fleet fits \"A4 hit\", so it was taken back."
        )
    );
    assert_eq!(shots(rig.press(&[Confirm, Confirm])), 3);
    assert_eq!(shots(rig.press(&[Undo, Undo])), 1);
}

#[test]
fn a_replay_steps_jumps_plays_and_finds_the_mistakes() {
    let mut rig = Rig::battle("classic", Speed::Off);
    let replay = |rig: &Rig| {
        if let State::Replay(replay) = rig.app.state() {
            (replay.step, replay.grade().cloned())
        } else {
            panic!()
        }
    };
    let (worst, grade) = replay(rig.play_out(3).press(&[Review]));
    assert!(grade.unwrap().mistake.is_some());
    let (next, grade) = replay(rig.press(&[Next]));
    assert!(next != worst && grade.unwrap().mistake.is_some());
    assert_eq!(replay(rig.press(&[First, Right, Right, Left])).0, 1);
    assert_eq!(replay(rig.enter("20").press(&[Confirm]).wait(200)).0, 21);
    assert!(matches!(rig.press(&[Back]).app.state(), State::GameOver(_)));
}

#[test]
fn the_menu_remembers_a_choice_and_refuses_a_binding_that_strands_a_command() {
    let mut rig = Rig::new(&Rules::classic(), Speed::Off, StartScreen::Menu);
    rig.press(&[Down, Right]);
    assert!(
        matches!(rig.asked.last(), Some(Effect::ChangeSetting(change)) if change.value == Value::Text("admiral".into()))
    );
    rig.choose("Settings")
        .choose("Keys")
        .choose("Rotate")
        .act(Action::Key(Key::Char('s')));
    assert_eq!(
        rig.notice(),
        "That leaves shuffle with no key; give it another first."
    );
    rig.choose("Rotate").act(Action::Key(Key::Char('k')));
    let keys = &rig.settings().keys;
    assert_eq!(
        [Key::Char('k'), Key::Char('r'), Key::Up].map(|key| keys.command(key)),
        [Some(Rotate), None, Some(Up)]
    );
}

/// Checks the rig after each of a run of actions, under any preset and from any start.
fn after_any_actions(check: impl Fn(&Rig, &Table)) {
    let steps = prop::collection::vec((any_action(), 0..900_u64), 0..300);
    for_all(
        60,
        (0..6_usize, 0..3_usize, steps),
        |(preset, start, steps)| {
            let start_screen = match start {
                0 => StartScreen::Menu,
                1 => StartScreen::Computer,
                _ => StartScreen::HotSeat,
            };
            let rules = Rules::presets().nth(preset).unwrap();
            let mut rig = Rig::new(&rules, Speed::Fast, start_screen);
            for (action, pause) in steps {
                rig.act(action).wait(pause);
                if let Some(table) = rig.state().table() {
                    check(&rig, table);
                }
            }
        },
    );
}

#[test]
fn no_run_of_keys_shows_a_shot_that_is_not_saved() {
    after_any_actions(|rig, table| {
        assert!(!table.game.has_begun() || rig.saves.contains(&table.game))
    });
}

#[test]
fn no_run_of_keys_lets_a_player_aim_out_of_turn_or_ends_a_game_early() {
    after_any_actions(|rig, table| match rig.state() {
        State::PlayerTurn(_) => assert_eq!(table.game.battle.turn(), Some(table.viewer)),
        State::GameOver(_) => assert!(table.game.winner().is_some()),
        _ => {}
    });
}
