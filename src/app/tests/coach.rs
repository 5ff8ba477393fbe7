//! The debrief, the rank and training.

use crate::ai::{Drill, DrillKind};
use crate::app::{Action, Destination, Phase, State, Training};
use crate::game::{Rules, Side};
use crate::history::{Debrief, Memory};
use crate::model::Level;
use crate::preferences::Command::*;
use crate::preferences::Speed;
use crate::testing::Rig;
use crate::testing::stand_ins::rank_after;
use crate::words;

const FLEET: &str = "A1-A5 C1-C4 E1-E3 G1-G3 J9-J10";

pub(super) fn debrief(rig: &Rig) -> &Debrief {
    let State::GameOver(over) = rig.state() else {
        panic!("not over")
    };
    over.debrief().unwrap()
}

fn debrief_text(rig: &Rig) -> String {
    words::debrief(&rig.table().view, debrief(rig)).join("\n")
}

fn training(rig: &Rig) -> &Training {
    let State::Training(training) = rig.state() else {
        panic!("not in training")
    };
    training
}

fn drill(rig: &Rig) -> Drill {
    match &training(rig).phase {
        Phase::Asking { exercise, .. } | Phase::Answered { exercise, .. } => exercise.drill.clone(),
        Phase::Preparing(_) | Phase::Finished => panic!("no drill is shown"),
    }
}

fn answer_rightly(rig: &mut Rig) {
    rig.enter(&drill(rig).best.to_string());
}

fn answer_wrongly(rig: &mut Rig) {
    let drill = drill(rig);
    let mut open = drill.chart.cells_marked(crate::game::Mark::Unknown);
    let wrong = open.find(|at| !drill.answers.contains(at)).unwrap();
    rig.enter(&wrong.to_string());
}

/// Plays a game against the admiral with each fleet, and leaves the last on the screen.
fn games_with_fleets(fleets: &[&str]) -> Rig {
    let mut rig = Rig::new(&Rules::classic(), Speed::Off, Destination::Menu);
    rig.settings().level = Level::Admiral;
    rig.choose("Play");
    for (game, fleet) in fleets.iter().enumerate() {
        if game > 0 {
            rig.wait(1000).act(Action::Proceed);
        }
        rig.enter(fleet).press(&[Confirm]).play_out(2);
    }
    rig
}

#[test]
fn the_end_is_shown_before_its_debrief_is_ready() {
    let mut rig = Rig::battle("quick", Speed::Off);
    while rig.ship_cells().len() > 1 {
        rig.enter(&rig.ship_cells()[0].to_string());
    }
    rig.is_stalled = true;
    rig.enter(&rig.ship_cells()[0].to_string());
    assert!(matches!(rig.state(), State::GameOver(over) if over.debrief().is_none()));
    // The debrief still arrives if the player has gone on to the review.
    rig.press(&[Review]).unstall().press(&[Back]);
    assert!(debrief_text(&rig).contains("Your first win"));
}

#[test]
fn the_admiral_says_that_it_remembered_a_fleet() {
    let rig = games_with_fleets(&[FLEET; 4]);
    assert!(rig.table().hidden_game().battle.chart(Side::Two).all_sunk());
    let text = debrief_text(&rig);
    assert!(
        text.contains("You used this fleet last game, and the admiral tried that first."),
        "{text}"
    );
    let expected = &debrief(&rig).admiral.as_ref().unwrap().expected;
    assert!(expected["J10".parse().unwrap()] > 0.8 && expected["J1".parse().unwrap()] < 0.1);
}

#[test]
fn the_admiral_claims_no_memory_that_it_does_not_have() {
    let memory = |fleets: &[&str]| {
        debrief(&games_with_fleets(fleets))
            .admiral
            .clone()
            .unwrap()
            .memory
    };
    let other = "B2-F2 B4-E4 H5-H7 J2-J4 A9-A10";
    assert_eq!(memory(&[FLEET]), Memory::Nothing);
    assert!(matches!(memory(&[FLEET, other]), Memory::Habits(_)));
}

#[test]
fn a_personal_best_needs_an_earlier_win_to_beat() {
    let mut rig = Rig::battle("classic", Speed::Off);
    let mut bests = Vec::new();
    for misses_every in [5, 1000, 6] {
        bests.push(debrief(rig.play_out(misses_every)).best_beaten);
        rig.wait(1000)
            .act(Action::Proceed)
            .press(&[Shuffle, Confirm]);
    }
    assert_eq!(bests, [None, Some(22), None]);
}

#[test]
fn there_is_a_rank_from_the_third_game() {
    let rank = |games| rank_after(&Rules::classic(), games, Level::Admiral, 1);
    assert_eq!(rank(2), None);
    assert_eq!(rank(3).unwrap().level, Level::Admiral);
}

#[test]
fn a_right_answer_is_recorded_and_a_wrong_one_is_not() {
    let mut rig = Rig::new(&Rules::classic(), Speed::Off, Destination::Training);
    answer_wrongly(&mut rig);
    assert!(matches!(training(&rig).phase, Phase::Answered { .. }));
    assert_eq!(rig.training.solved, 0);
    answer_rightly(rig.press(&[Confirm]));
    assert_eq!((rig.training.solved, training(&rig).answered), (1, 2));
}

#[test]
fn a_cell_that_cannot_be_fired_at_is_no_answer() {
    let mut rig = Rig::new(&Rules::classic(), Speed::Off, Destination::Training);
    let fired = drill(&rig).chart.shots()[0].at.to_string();
    for text in [&fired, "K1", "A1 A2", "x"] {
        rig.enter(text);
        assert!(!rig.notice().is_empty(), "{text}");
        assert_eq!(training(rig.press(&[Back])).answered, 0);
    }
}

#[test]
fn a_mistake_comes_back_in_turn_with_generated_positions_until_it_is_put_right() {
    let mut rig = Rig::battle("classic", Speed::Off);
    rig.play_out(5)
        .press(&[Back])
        .choose("Coach")
        .choose("Training");
    let is_played = |rig: &Rig| matches!(drill(rig).kind, DrillKind::Played(_));
    for turn in 0..6 {
        assert_eq!(is_played(&rig), turn % 3 == 0);
        answer_wrongly(&mut rig);
        rig.press(&[Confirm]);
    }
    let mut corrected = Vec::new();
    for turn in 6..30 {
        if turn % 10 == 0 {
            rig.press(&[Confirm]);
        }
        if is_played(&rig) {
            assert!(!corrected.contains(&drill(&rig)));
            corrected.push(drill(&rig));
        }
        answer_rightly(&mut rig);
        rig.press(&[Confirm]);
    }
    assert!(!corrected.is_empty() && !is_played(rig.press(&[Confirm])));
    assert_eq!(rig.training.corrected.len(), corrected.len());
}

#[test]
fn a_mistake_is_retried_from_the_review_and_goes_back_to_it() {
    let mut rig = Rig::battle("classic", Speed::Off);
    rig.play_out(3).press(&[Review, Confirm]);
    let State::Replay(replay) = rig.state() else {
        panic!("not in a replay")
    };
    let step = replay.step;
    let grade = replay.grade().unwrap().clone();
    assert_eq!(
        drill(rig.press(&[Rotate])).kind,
        DrillKind::Played(grade.shot.at)
    );
    rig.enter(&grade.best.to_string()).press(&[Confirm]);
    assert_eq!(rig.training.corrected[0].shot, step);
    assert!(matches!(rig.state(), State::Replay(replay) if replay.step == step));
}
