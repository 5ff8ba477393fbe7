use crate::ai::Shooter;
use crate::app::{Action, Destination, MissionChoice, State};
use crate::game::{Rules, Side};
use crate::history::{CampaignRecord, Stars, Stats};
use crate::model::Level;
use crate::preferences::Command::*;
use crate::preferences::Speed;
use crate::runtime::Storage;
use crate::scenario::Lesson;
use crate::testing::Rig;
use crate::testing::stand_ins::fight;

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

#[test]
fn a_lost_mission_is_tried_again_with_one_key_and_the_way_back_leads_to_the_map() {
    let lost = || {
        let first = Destination::Campaign(MissionChoice::Begin(0));
        let mut rig = Rig::new(&Rules::classic(), Speed::Off, first);
        rig.press(&[Shuffle, Confirm])
            .act(Action::Resign)
            .wait(5000);
        rig
    };
    let mut again = lost();
    assert_eq!(again.page().buttons[0].label, "try again");
    assert!(again.press(&[Confirm]).placement().lesson().is_some());
    assert!(matches!(lost().press(&[Back]).state(), State::Campaign(_)));
}
