use super::coach;
use crate::app::{Destination, Effect};
use crate::game::{Rules, Side};
use crate::history::Stats;
use crate::preferences::Command::*;
use crate::preferences::Speed;
use crate::runtime::Storage;
use crate::testing::Rig;
use crate::words;
use jiff::civil::Date;

const DAY: u64 = 24 * 60 * 60 * 1000;

fn daily(date: Option<Date>) -> Rig {
    Rig::new(&Rules::classic(), Speed::Off, Destination::Daily(date))
}

fn debrief(rig: &Rig) -> String {
    words::debrief(&rig.table().view, coach::debrief(rig)).join(" ")
}

fn shown_in_the_menu(rig: &Rig) -> String {
    rig.row("Daily fleet").value
}

#[test]
fn nobody_fires_back_and_there_are_no_odds() {
    let mut rig = daily(None);
    rig.enter("A1").press(&[Odds]);
    assert_eq!(rig.notice(), "A hunt is played without the odds.");
    assert_eq!(
        (rig.fired(Side::One).len(), rig.fired(Side::Two).len()),
        (1, 0)
    );
}

#[test]
fn leaving_gives_no_second_try_before_the_end_or_after_it() {
    let mut rig = daily(None);
    assert_eq!(shown_in_the_menu(rig.enter("A1").press(&[Back])), "begun");
    assert_eq!(rig.choose("Daily fleet").fired(Side::One), ["A1"]);
    let result = debrief(rig.play_out(1000));
    let shots = rig.fired(Side::One).len();
    assert_eq!(
        shown_in_the_menu(rig.press(&[Back])),
        format!("done in {shots}")
    );
    rig.choose("Logbook").choose("Games").press(&[Discard]);
    assert!(rig.notice().contains("your one try") && rig.app.popup().is_none());
    rig.press(&[Back, Back]);
    assert_eq!(debrief(rig.choose("Daily fleet")), result);
}

#[test]
fn a_streak_grows_each_day_and_giving_up_ends_it() {
    let mut rig = daily(None);
    rig.play_out(1000).press(&[Back]).wait(DAY);
    assert_eq!(shown_in_the_menu(&rig), "new");
    let second = debrief(rig.choose("Daily fleet").play_out(1000));
    assert!(
        second.contains("You beat par by") && second.contains("Streak: 2 days, best 2."),
        "{second}"
    );
    rig.press(&[Back])
        .wait(DAY)
        .choose("Daily fleet")
        .press(&[Discard, Down, Confirm]);
    assert!(debrief(&rig).contains("Streak: 0 days, best 2."));
}

#[test]
fn an_earlier_day_is_practice_and_a_later_one_is_refused() {
    let today = daily(None).local_time.date();
    let mut rig = daily(today.yesterday().ok());
    assert!(debrief(rig.play_out(1000)).contains("Streak: 0 days, best 0."));
    assert!(
        daily(today.tomorrow().ok())
            .app
            .failure()
            .unwrap()
            .contains("has not sailed yet")
    );
}

#[test]
fn a_hunt_leaves_the_statistics_as_they_were() {
    let mut rig = daily(None).without_debriefs();
    rig.play_out(1000)
        .press(&[Back])
        .wait(DAY)
        .choose("Daily fleet")
        .enter("A1");
    let stats = Stats::of(&rig.archive(), 0);
    assert!(stats.games == 0 && stats.record.is_empty() && stats.rules.is_none());
}

#[test]
fn the_copied_result_has_the_figures_and_names_no_cell() {
    let mut rig = daily(None);
    let Some(Effect::Copy(text)) = rig.play_out(1000).press(&[Copy]).asked.last() else {
        panic!("nothing was copied")
    };
    assert!(
        text.starts_with("Battleship daily #380 (Russian)\n21 shots (par "),
        "{text}"
    );
    assert_eq!(text.matches('🟥').count(), 10);
    let mut cells = Rules::classic().size().coords();
    assert!(!cells.any(|at| text.contains(&at.to_string())), "{text}");
    rig.press(&[Back])
        .send(crate::app::Event::AsciiTerminal)
        .press(&[Copy]);
    assert!(
        matches!(rig.asked.last(), Some(Effect::Copy(text)) if text.is_ascii() && text.matches('X').count() == 10)
    );
}

fn on_the_menu_at(time: &str) -> Rig {
    let mut rig = Rig::new(&Rules::classic(), Speed::Off, Destination::Menu);
    rig.local_time = time.parse().unwrap();
    rig
}

#[test]
fn the_day_is_the_players_own() {
    // Monday morning and Tuesday evening in Los Angeles are Monday and Wednesday in UTC.
    let mut rig = on_the_menu_at("2027-01-04T08:00-08:00[-08:00]");
    rig.choose("Daily fleet").play_out(1000).press(&[Back]);
    rig.local_time = "2027-01-05T19:00-08:00[-08:00]".parse().unwrap();
    let second = debrief(rig.choose("Daily fleet").play_out(1000));
    assert!(second.contains("Streak: 2 days"), "{second}");
}

#[test]
fn a_menu_left_open_while_the_machine_sleeps_gives_the_new_days_fleet() {
    let mut rig = on_the_menu_at("2027-01-04T22:00+01:00[+01:00]");
    rig.wait(1).local_time += jiff::SignedDuration::from_hours(10);
    assert_eq!(
        rig.choose("Daily fleet").table().hidden_game().id,
        "daily-2027-01-05"
    );
}
