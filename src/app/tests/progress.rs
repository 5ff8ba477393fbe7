//! What a result tells a player of how they are getting on.

use super::coach::debrief;
use crate::app::{Action, Destination, Event, Phase, Purpose, State, Target, Training};
use crate::game::{Rules, Side};
use crate::history::{Ranking, Stars, Summary, Weakness};
use crate::preferences::Command::*;
use crate::preferences::Speed;
use crate::scenario::Mission;
use crate::testing::Rig;
use crate::words;

fn milestone(rig: &Rig) -> Option<String> {
    words::milestone(&rig.table().view, debrief(rig))
}

fn rematch(rig: &mut Rig) -> &mut Rig {
    rig.wait(1000)
        .act(Action::Proceed)
        .press(&[Shuffle, Confirm])
}

#[test]
fn the_first_win_is_told_once_and_the_games_to_a_rank_count_down() {
    let mut rig = Rig::battle("classic", Speed::Off);
    let first = "Your first win against the captain! 2 more games to a rank.";
    assert_eq!(milestone(rig.play_out(1000)).unwrap(), first);
    assert_eq!(
        milestone(rematch(&mut rig).play_out(5)).unwrap(),
        "1 more game to a rank."
    );
    rematch(&mut rig).enter("A1").act(Action::Resign);
    assert_eq!(
        (milestone(&rig), &debrief(&rig).ranking),
        (None, &Ranking::Unranked)
    );
    assert!(
        milestone(rematch(&mut rig).play_out(5))
            .unwrap()
            .starts_with("Your rank: ")
    );
}

#[test]
fn a_result_counts_in_turns() {
    let mut classic = Rig::battle("classic", Speed::Off);
    assert_eq!(
        words::headline(&classic.play_out(1000).table().view),
        "You won in 18 turns."
    );
    let mut russian = Rig::battle("russian", Speed::Off);
    assert_eq!(
        words::headline(&russian.play_out(1000).table().view),
        "You won in 2 turns."
    );
}

#[test]
fn the_advice_is_about_the_mistake_that_cost_most() {
    let mut rig = Rig::battle("classic", Speed::Off);
    rig.enter(&rig.ship_cells()[2].to_string());
    let far_away = rig.water_cells();
    for at in far_away.iter().step_by(9) {
        rig.enter(&at.to_string());
    }
    assert_eq!(
        debrief(rig.play_out(1000)).weakness,
        Some(Weakness::LeavingShipsUnfinished)
    );
}

#[test]
fn a_star_for_few_mistakes_from_before_the_aims_is_kept() {
    let mut rig = Rig::new(
        &Rules::classic(),
        Speed::Off,
        Destination::campaign(Some(0)),
    );
    rig.press(&[Shuffle, Confirm]).play_out(1);
    let mut grading = debrief(&rig).gradings[0].1.clone();
    grading.mistakes = 0;
    let third_star = |has_aim: bool| {
        let mut game = rig.saves[0].clone();
        game.has_aim = has_aim;
        let summary = Summary {
            grading: Some(grading.clone()),
            ..Summary::of(&game, game.started, 0)
        };
        Stars::earned_in(&summary, &Mission::all()[0]).0[2]
    };
    assert_eq!(rig.table().view.winner(), Some(Side::Two));
    assert_eq!([third_star(false), third_star(true)], [true, false]);
}

#[test]
fn each_kind_of_aim_is_met_or_missed() {
    use crate::scenario::Aim;
    let mut rig = Rig::battle("classic", Speed::Off);
    let battle = &rig.play_out(1000).table().view.battle;
    let first_sunk = battle
        .chart(Side::One)
        .shots()
        .iter()
        .flat_map(|shot| shot.sunk())
        .next()
        .unwrap();
    let afloat = battle.chart(Side::Two).afloat().next().unwrap().name();
    let met = [
        Aim::WinWithinTurns(18),
        Aim::SinkFirst(first_sunk.to_string()),
        Aim::WinKeepingAfloat(afloat.into()),
    ];
    assert!(met.iter().all(|aim| aim.is_met_in(battle)));
    let missed = [
        Aim::WinWithinTurns(17),
        Aim::SinkFirst("Raft".into()),
        Aim::WinKeepingAfloat("Raft".into()),
    ];
    assert!(!missed.iter().any(|aim| aim.is_met_in(battle)));
}

#[test]
fn a_daily_has_its_par_before_the_first_shot_and_its_calendar_opens_a_day() {
    let mut rig = Rig::new(&Rules::classic(), Speed::Off, Destination::Daily(None));
    assert!(rig.table().view.par.is_some());
    rig.play_out(1000).wait(3000).press(&[Left, Confirm]);
    assert!(rig.table().view.is_practice);
    assert_eq!(
        words::occasion_name(&rig.table().view).unwrap(),
        "Daily 2027-01-14"
    );
    rig.play_out(1000)
        .act(Action::Click(Target::Part(0)))
        .act(Action::Click(Target::Part(0)));
    assert_eq!(
        words::occasion_name(&rig.table().view).unwrap(),
        "Daily 2026-12-21"
    );
}

#[test]
fn a_review_asks_before_it_tells() {
    let mut rig = Rig::battle("classic", Speed::Off);
    let game = Box::new(rig.play_out(3).saves[0].clone());
    rig.send(Event::Opened(game, Purpose::Review))
        .press(&[Confirm]);
    let is_asking = |rig: &Rig| matches!(rig.state(), State::Replay(replay) if replay.is_asking());
    assert!(is_asking(&rig));
    assert!(matches!(rig.press(&[Confirm]).state(), State::Training(_)));
    assert!(!is_asking(rig.press(&[Confirm, Confirm])));
    assert!(is_asking(rig.press(&[Next])) && !is_asking(rig.press(&[Odds])));
}

#[test]
fn a_run_of_training_starts_each_position_on_an_open_cell_and_ends_after_ten() {
    let mut rig = Rig::new(&Rules::classic(), Speed::Off, Destination::Training);
    for _ in 0..Training::RUN_LENGTH {
        assert!(rig.press(&[Confirm]).app.notice().is_none());
        rig.press(&[Confirm]);
    }
    assert!(matches!(rig.state(), State::Training(it) if matches!(it.phase, Phase::Finished)));
}

#[test]
fn the_statistics_show_one_set_of_rules_which_a_key_changes() {
    let mut rig = Rig::battle("classic", Speed::Off);
    rig.play_out(1000)
        .press(&[Back])
        .wait(1000)
        .open_rules()
        .choose("Arsenal")
        .choose("Start");
    rig.press(&[Shuffle, Confirm])
        .play_out(1000)
        .press(&[Back])
        .choose("Logbook")
        .choose("Statistics");
    let shown = |rig: &Rig| match rig.state() {
        State::Statistics(page) => page.stats.as_ref().unwrap().rules.clone().unwrap(),
        _ => panic!("not on the statistics"),
    };
    assert_eq!(
        [shown(&rig), shown(rig.press(&[Right]))],
        ["Arsenal", "Classic"]
    );
}
