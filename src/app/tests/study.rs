//! The advisor, and replays with their reviews.

use crate::app::{Destination, Replay, State};
use crate::preferences::Command::*;
use crate::preferences::Speed;
use crate::testing::{Rig, preset};

fn advisor_with_two_hits() -> Rig {
    let mut rig = Rig::new(&preset("quick"), Speed::Off, Destination::Menu);
    rig.choose("Coach")
        .choose("Advisor")
        .enter("A1 hit")
        .enter("D4 hit");
    rig
}

fn shots_entered(rig: &Rig) -> usize {
    let State::Advisor(advisor) = rig.state() else {
        panic!("not in the advisor")
    };
    advisor.chart.shots().len()
}

fn reviewing() -> Rig {
    let mut rig = Rig::battle("classic", Speed::Off);
    rig.play_out(3).press(&[Review]);
    rig
}

fn replay(rig: &Rig) -> &Replay {
    let State::Replay(replay) = rig.state() else {
        panic!("not in a replay")
    };
    replay
}

#[test]
fn the_advisor_takes_back_what_no_layout_fits() {
    let mut rig = advisor_with_two_hits();
    assert_eq!(shots_entered(rig.enter("A4 hit")), 2);
    assert_eq!(
        rig.notice(),
        "No layout of the fleet fits \"A4 hit\", so it was taken back."
    );
}

#[test]
fn the_advisor_takes_a_result_from_its_list() {
    assert_eq!(
        shots_entered(advisor_with_two_hits().press(&[Confirm, Confirm])),
        3
    );
}

#[test]
fn the_advisor_undoes_a_shot() {
    assert_eq!(shots_entered(advisor_with_two_hits().press(&[Undo])), 1);
}

#[test]
fn a_review_opens_on_its_summary_and_goes_from_there_to_the_worst_mistake() {
    let mut rig = reviewing();
    assert!(replay(&rig).shows_summary);
    let replay = replay(rig.press(&[Confirm]));
    let loss = |step: &usize| replay.review().unwrap().grades[step - 1].loss();
    assert!(!replay.shows_summary && replay.grade().unwrap().mistake.is_some());
    assert!(
        replay
            .mistakes()
            .iter()
            .all(|step| loss(step) <= loss(&replay.step))
    );
}

#[test]
fn a_review_goes_on_to_the_next_mistake() {
    let mut rig = reviewing();
    let worst = replay(rig.press(&[Confirm])).step;
    let next = replay(rig.press(&[Next]));
    assert_ne!(next.step, worst);
    assert!(next.grade().unwrap().mistake.is_some());
}

#[test]
fn a_replay_steps_both_ways() {
    assert_eq!(
        replay(reviewing().press(&[First, Right, Right, Left])).step,
        1
    );
}

#[test]
fn a_replay_plays_on_from_a_typed_turn() {
    assert_eq!(
        replay(reviewing().enter("10").press(&[Right, Confirm]).wait(200)).step,
        21
    );
}

#[test]
fn a_review_goes_back_to_the_end_of_its_game() {
    assert!(matches!(
        reviewing().press(&[Back]).state(),
        State::GameOver(_)
    ));
}

#[test]
fn up_and_down_keep_to_one_side_of_the_moves() {
    let mut rig = reviewing();
    assert_eq!(replay(rig.press(&[First, Down, Down, Down])).step, 5);
    assert_eq!(replay(rig.press(&[Right, Up])).step, 4);
    assert_eq!(replay(rig.press(&[Up, Up])).step, 2);
}

#[test]
fn a_game_is_deleted_from_the_logbook_only_after_a_question() {
    let mut rig = reviewing();
    rig.press(&[Back, Back]).choose("Logbook").choose("Games");
    assert_eq!(rig.press(&[Discard, Confirm]).saves.len(), 1);
    assert!(rig.press(&[Discard, Down, Confirm]).saves.is_empty());
    assert!(rig.app.context.archive.as_ref().unwrap().games.is_empty());
}
