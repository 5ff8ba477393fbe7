use crate::app::{Action, Destination, Edit, Event, State};
use crate::game::{Fleet, Rules, Side};
use crate::preferences::Command::*;
use crate::preferences::Speed;
use crate::scenario::{challenge_line, read_challenge};
use crate::testing::{Rig, preset};

fn pasting(line: &str) -> Rig {
    let mut rig = Rig::new(&Rules::classic(), Speed::Off, Destination::Menu);
    rig.act(Action::Edit(Edit::Insert(line.into())))
        .press(&[Confirm]);
    rig
}

#[test]
fn a_placed_fleet_becomes_a_line_and_no_game() {
    let mut rig = Rig::new(
        &preset("quick"),
        Speed::Off,
        Destination::SetChallenge(None),
    );
    rig.enter("A1-A3 C1-C2").press(&[Confirm]);
    let fleet = read_challenge(&rig.app.parting_lines()[0]).unwrap();
    assert_eq!(fleet.to_string(), "A1-A3 C1-C2");
    assert!(rig.saves.is_empty());
}

#[test]
fn a_fleet_that_a_server_refuses_is_placed_again_and_its_line_is_withdrawn() {
    let mut rig = Rig::new(
        &preset("quick"),
        Speed::Off,
        Destination::SetChallenge(None),
    );
    rig.enter("A1-A3 C1-C2").press(&[Confirm]);
    rig.send(Event::Failed("it is taken".into()));
    assert_eq!(rig.placement().board.placed().count(), 2);
    assert!(rig.app.parting_lines().is_empty());
    assert!(rig.app.notice().is_some());
}

#[test]
fn a_line_pasted_into_the_menu_is_hunted_and_answered_under_its_own_rules() {
    let fleet = Fleet::random(&preset("quick"), 3);
    let mut rig = pasting(&challenge_line(&fleet, None));
    assert_eq!(rig.table().hidden_game().fleet(Side::Two), Some(fleet));
    rig.play_out(1000).wait(1000).press(&[Confirm]);
    assert_eq!(rig.placement().board.rules().name(), "Quick");
}

#[test]
fn the_same_code_goes_on_with_its_hunt_and_after_that_is_practice() {
    let line = challenge_line(&Fleet::random(&preset("quick"), 3), None);
    let mut rig = pasting(&line);
    let paste_again = |rig: &mut Rig| {
        rig.press(&[Back])
            .act(Action::Edit(Edit::Insert(line.to_lowercase())))
            .press(&[Confirm]);
        (
            rig.fired(Side::One).len(),
            rig.table().hidden_game().hunt().unwrap().is_practice,
        )
    };
    assert_eq!(paste_again(rig.enter("A1")), (1, false));
    assert_eq!(paste_again(rig.play_out(1000)), (0, true));
    assert_eq!(paste_again(rig.enter("A1")), (1, true));
}

#[test]
fn a_first_try_cannot_be_deleted_but_practice_can() {
    let line = challenge_line(&Fleet::random(&preset("quick"), 3), None);
    let mut rig = pasting(&line);
    rig.play_out(1000).press(&[Back]);
    rig.choose("Logbook").choose("Games").press(&[Discard]);
    assert!(rig.notice().contains("your first try") && rig.app.popup().is_none());
    rig.press(&[Back, Back]).wait(1000);
    rig.act(Action::Edit(Edit::Insert(line))).press(&[Confirm]);
    rig.play_out(1000).press(&[Back]);
    rig.choose("Logbook").choose("Games");
    rig.press(&[Discard, Down, Confirm]);
    assert!(matches!(&rig.saves[..], [first] if !first.hunt().unwrap().is_practice));
}

#[test]
fn a_slip_is_named() {
    let rig = pasting("battleship challenge 1ABCDEFGHJKMNPQRS");
    assert!(rig.notice().contains("fails its checksum") && matches!(rig.state(), State::Menu(_)));
}

#[test]
fn a_hunt_under_salvos_or_weapons_is_counted_in_turns() {
    for name in ["pencil", "arsenal"] {
        let mut rig = pasting(&challenge_line(&Fleet::random(&preset(name), 3), None));
        while matches!(rig.state(), State::PlayerTurn(_)) {
            rig.play_as(crate::ai::Shooter::Level(crate::model::Level::Captain), 1);
        }
        let game = &rig.saves[0];
        let turns = game.battle.volleys().len();
        assert!(
            crate::words::ending(&rig.table().view).ends_with(&format!("shots and {turns} turns."))
        );
        assert!(game.hunt().unwrap().par.unwrap() < game.battle.shot_count());
    }
}
