//! Properties that hold for any run of keys.

use crate::app::{Destination, State, Table};
use crate::game::Rules;
use crate::model::Seating;
use crate::preferences::Speed;
use crate::testing::{Rig, any_action, for_all};
use proptest::prelude::*;

fn assert_all_shown_is_saved(rig: &Rig, table: &Table) {
    let is_untouched_hunt =
        table.hidden_game().hunt().is_some() && table.hidden_game().battle.shot_count() == 0;
    assert!(
        !table.hidden_game().has_begun()
            || is_untouched_hunt
            || rig.saves.contains(table.hidden_game())
    )
}

fn assert_state_suits_the_game(rig: &Rig, table: &Table) {
    match rig.state() {
        State::PlayerTurn(_) => assert_eq!(table.hidden_game().battle.turn(), Some(table.viewer)),
        State::GameOver(_) => assert!(table.hidden_game().winner().is_some()),
        _ => {}
    }
}

#[test]
fn no_run_of_keys_shows_an_unsaved_shot_aims_out_of_turn_or_ends_a_game_early() {
    let presets = prop::sample::select(Rules::presets().collect::<Vec<Rules>>());
    let steps = prop::collection::vec((any_action(), 0..900_u64), 0..300);
    for_all(90, (presets, 0..5_usize, steps), |(rules, start, steps)| {
        let destination = match start {
            0 => Destination::Menu,
            1 => Destination::Computer,
            2 => Destination::HotSeat(Seating::SideBySide, None),
            3 => Destination::HotSeat(Seating::Passing, None),
            _ => Destination::Daily(None),
        };
        let mut rig = Rig::new(&rules, Speed::Fast, destination).without_debriefs();
        for (action, pause) in steps {
            rig.act_at_random(action).wait(pause);
            if let Some(table) = rig.state().table() {
                assert_all_shown_is_saved(&rig, table);
                assert_state_suits_the_game(&rig, table);
            }
        }
    });
}
