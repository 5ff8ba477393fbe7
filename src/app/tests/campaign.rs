use crate::ai::Shooter;
use crate::app::{Action, Destination, State};
use crate::game::{Rules, Side};
use crate::history::{CampaignRecord, Stars, Stats};
use crate::model::Level;
use crate::preferences::Command::*;
use crate::preferences::Speed;
use crate::runtime::Storage;
use crate::scenario::{Lesson, Mission};
use crate::testing::Rig;
use rayon::prelude::*;
use strum::VariantArray;

fn at(mission: Option<usize>) -> Rig {
    Rig::new(
        &Rules::classic(),
        Speed::Off,
        Destination::campaign(mission),
    )
}

fn record(rig: &Rig) -> CampaignRecord {
    CampaignRecord::of(&rig.archive().games)
}

/// Places at random and fires as the level would.
fn fight(rig: &mut Rig, level: Level, seed: u64) -> Stars {
    rig.press(&[Shuffle, Confirm]);
    while matches!(rig.state(), State::PlayerTurn(_)) {
        rig.play_as(Shooter::Level(level), seed);
        assert!(rig.app.popup().is_none(), "{}", rig.notice());
    }
    let State::GameOver(over) = rig.state() else {
        panic!("not over")
    };
    over.debrief().unwrap().stars.unwrap()
}

#[test]
fn the_first_mission_explains_each_step_as_it_comes() {
    let mut rig = at(Some(0));
    let mut lessons = vec![rig.state().lesson()];
    for _ in 0..3 {
        lessons.push(rig.press(&[Confirm]).state().lesson());
    }
    let cruiser = rig
        .table()
        .hidden_game()
        .fleet(Side::Two)
        .unwrap()
        .footprints()[0];
    for at in [rig.water_cells()[0]].into_iter().chain(cruiser.cells()) {
        lessons.push(rig.enter(&at.to_string()).state().lesson());
    }
    use Lesson::{FindTheNext, Fire, FollowTheLine, Place, SpreadOut, TryBeside};
    let expected = [
        Place,
        Lesson::Rotate,
        Fire,
        SpreadOut,
        TryBeside,
        FollowTheLine,
        FindTheNext,
    ];
    assert_eq!(lessons.into_iter().flatten().collect::<Vec<_>>(), expected);
}

#[test]
fn a_star_opens_the_next_mission_and_the_statistics_know_nothing_of_it() {
    let mut rig = at(None);
    assert!(
        rig.press(&[Right, Confirm])
            .notice()
            .contains("Mission 2 is not open yet")
    );
    assert!(fight(rig.press(&[Left, Confirm]), Level::Admiral, 1).count() >= 2);
    rig.act(Action::Proceed).press(&[Confirm]);
    assert_eq!(
        rig.table().hidden_game().mission.as_deref(),
        Some("coastal-patrol")
    );
    assert_eq!(rig.state().lesson(), None);
    let stats = Stats::of(&rig.archive(), 0);
    assert!(stats.games == 0 && stats.record.is_empty() && stats.rules.is_none());
}

#[test]
fn resigning_earns_nothing_and_the_odds_leave_only_the_win() {
    let mut rig = at(Some(0));
    rig.press(&[Shuffle, Confirm])
        .play_as(Shooter::Level(Level::Admiral), 1)
        .act(Action::Resign);
    assert_eq!(record(&rig).stars(), 0);
    rig.act(Action::Proceed)
        .press(&[Confirm, Shuffle, Confirm])
        .act(Action::ShowOdds)
        .play_out(1000);
    assert_eq!(record(&rig).missions[0].stars, Stars([true, false, false]));
}

#[test]
fn a_try_under_way_is_continued_from_the_chart() {
    let mut rig = at(Some(0));
    rig.press(&[Shuffle, Confirm]).enter("A1").press(&[Back]);
    assert_eq!(
        rig.choose("Campaign").press(&[Confirm]).fired(Side::One),
        ["A1"]
    );
}

#[test]
fn the_stars_come_back_when_the_gradings_are_lost() {
    let mut rig = at(Some(0));
    let stars = fight(&mut rig, Level::Admiral, 1);
    rig.cache_archive(&Default::default());
    assert!(record(&rig).stars() < stars.count());
    rig.act(Action::Proceed);
    assert_eq!(record(&rig).missions[0].stars, stars);
}

/// Prints the table in docs/engine.md.
#[test]
#[ignore = "a measurement"]
fn the_missions_grow_harder() {
    let games: u64 = std::env::var("GAMES").map_or(25, |games| games.parse().unwrap());
    let mut ease = Vec::new();
    for mission in Mission::all() {
        let mut row = format!("| {} |", mission.name);
        let mut sum = 0.0;
        let mut first_two_stars = 0;
        let (mut wins, mut aims_met) = (0, 0);
        for &level in Level::VARIANTS {
            let try_once = |seed: u64| {
                let mut rig = Rig::seeded(mission.rules(), Speed::Off, Destination::Menu, seed);
                rig.settings().learning = false;
                rig.app.screens.front = crate::app::play::on_mission(mission, &mut rig.app.context);
                fight(&mut rig, level, seed + games)
            };
            let tries: Vec<Stars> = (0..games).into_par_iter().map(try_once).collect();
            let percent =
                |goal: usize| 100 * tries.iter().filter(|it| it.0[goal]).count() as u64 / games;
            row += &format!(" {} / {} / {} |", percent(0), percent(1), percent(2));
            first_two_stars += percent(0) + percent(1);
            wins += percent(0);
            aims_met += percent(2);
            sum += tries.iter().map(|it| it.count() as f64).sum::<f64>() / games as f64;
        }
        assert!(
            10 * aims_met < 9 * wins,
            "nearly every win meets the aim: {row}"
        );
        ease.push(first_two_stars);
        println!("{row} {:.2} |", sum / Level::VARIANTS.len() as f64);
    }
    // The third star is left out, as the levels that stand in for a player pay no heed to an aim.
    assert!(ease.windows(3).all(|three| three[0] > three[2]));
}
