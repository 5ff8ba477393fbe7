use crate::app::{Action, Destination, Event, State};
use crate::game::{Rules, Side};
use crate::model::Seating;
use crate::preferences::Command::*;
use crate::preferences::Speed;
use crate::testing::Rig;
use crate::words;

fn after_the_first_fleet() -> Rig {
    let mut rig = Rig::new(
        &Rules::classic(),
        Speed::Normal,
        Destination::HotSeatNames(Seating::Passing),
    );
    rig.enter("Ann")
        .enter("Bo")
        .act(Action::Proceed)
        .press(&[Shuffle, Confirm]);
    rig
}

fn after_the_first_shot() -> Rig {
    let mut rig = after_the_first_fleet();
    rig.act(Action::Proceed).press(&[Shuffle, Confirm]);
    rig.act(Action::Proceed).press(&[Confirm]).wait(2000);
    rig
}

#[test]
fn the_first_players_name_stays_out_of_the_settings() {
    assert_eq!(after_the_first_fleet().settings().name(), "Player");
}

#[test]
fn a_held_enter_does_not_pass_the_handover_and_a_new_press_does() {
    let mut rig = after_the_first_fleet();
    assert!(matches!(
        rig.wait(400).hold_enter().state(),
        State::Handover(_)
    ));
    assert!(matches!(
        rig.wait(300).press(&[Confirm]).state(),
        State::Placement(_)
    ));
}

#[test]
fn a_suspension_hides_the_ships_placed_so_far_and_keeps_them() {
    let mut rig = after_the_first_fleet();
    rig.act(Action::Proceed)
        .press(&[Confirm])
        .send(Event::Resumed);
    assert!(matches!(rig.state(), State::Handover(_)));
    assert_eq!(
        rig.act(Action::Proceed).placement().board.placed().count(),
        1
    );
}

#[test]
fn a_player_sees_their_result_before_passing_the_keyboard() {
    let rig = after_the_first_shot();
    assert!(matches!(rig.state(), State::TurnOver(_)));
    assert_eq!(rig.table().seen[Side::One], 1);
}

#[test]
fn a_continued_game_starts_hidden_and_then_shows_the_shot_that_was_missed() {
    let mut rig = after_the_first_shot();
    rig.press(&[Back]).choose("Continue");
    assert!(matches!(rig.state(), State::Handover(_)));
    assert_eq!(rig.table().viewer, Side::Two);
    let State::Firing(firing) = rig.act(Action::Proceed).state() else {
        panic!("nothing is in the air")
    };
    assert_eq!(firing.playback.shooter, Side::One);
}

#[test]
fn the_end_names_the_winner() {
    let mut rig = after_the_first_shot();
    assert_eq!(words::ending(&rig.play_out(1000).table().view), "Bo won.");
}

#[test]
fn side_by_side_a_shot_is_one_enter_and_the_next_player_can_aim_while_it_flies() {
    let mut rig = Rig::side_by_side("classic", ["A1-A5 B1-B4 C1-C3 D1-D3 E1-E2"; 2]);
    rig.press(&[Confirm]).enter("E5").wait(2000).wait(2000);
    assert_eq!(
        [rig.fired(Side::One), rig.fired(Side::Two)],
        [["E5"], ["E5"]]
    );
    assert!(matches!(rig.state(), State::PlayerTurn(_)));
    assert_eq!(rig.table().viewer, Side::One);
}

#[test]
fn side_by_side_neither_a_suspension_nor_a_return_needs_a_handover() {
    let mut rig = Rig::side_by_side("quick", ["A1-A3 C1-C2"; 2]);
    rig.enter("D4").wait(2000).send(Event::Resumed);
    assert!(matches!(rig.state(), State::PlayerTurn(_)));
    rig.press(&[Back]).choose("Continue");
    assert!(matches!(rig.state(), State::PlayerTurn(_)));
    assert_eq!(rig.table().viewer, Side::Two);
}
