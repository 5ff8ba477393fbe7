//! What holds whatever a person does.

use crate::app::{StartScreen, State, Table};
use crate::game::Rules;
use crate::model::Seating;
use crate::preferences::Speed;
use crate::testing::{Rig, any_action, for_all};
use proptest::prelude::*;

/// Checks the rig after each of a run of actions, under any preset and from any start.
fn after_any_actions(check: impl Fn(&Rig, &Table)) {
    let steps = prop::collection::vec((any_action(), 0..900_u64), 0..300);
    for_all(
        90,
        (0..12_usize, 0..5_usize, steps),
        |(preset, start, steps)| {
            let start_screen = match start {
                0 => StartScreen::Menu,
                1 => StartScreen::Computer,
                4 => StartScreen::Daily(None),
                2 => StartScreen::HotSeat(Seating::SideBySide),
                _ => StartScreen::HotSeat(Seating::Passing),
            };
            let rules = Rules::all_presets().nth(preset).unwrap();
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
        let is_untouched_hunt = table.game.hunt().is_some() && table.game.battle.shot_count() == 0;
        assert!(!table.game.has_begun() || is_untouched_hunt || rig.saves.contains(&table.game))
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
