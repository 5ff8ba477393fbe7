//! A hunt's result against par, and the record of dailies.

use crate::game::Side;
use crate::history::{DailyRecord, DayResult};
use crate::language::say;
use crate::model::{HuntScore, HuntUnit, View};
use crate::text::counted;
use jiff::civil::Date;
use std::cmp::Ordering;
use std::time::Duration;

pub const WEEKDAYS: &str = "        Mo  Tu  We  Th  Fr  Sa  Su";

/// Introduces a challenge's line, which is a link or a command.
pub fn send_challenge(is_link: bool) -> &'static str {
    if is_link {
        "Send this link to a friend. You will see how they do under Play people."
    } else {
        "Send this line to a friend, to run or to paste into their menu:"
    }
}

/// `You sank the fleet in 41 shots.`
pub(super) fn hunt_ending(view: &View) -> String {
    let shots = counted(view.battle.chart(Side::One).shots_fired(), "shot");
    let turns = counted(view.battle.volleys().len(), "turn");
    match (view.is_forfeited(), view.hunt_score().unit) {
        (true, _) => format!("You gave up after {shots}."),
        (false, HuntUnit::Turn) => format!("You sank the fleet in {shots} and {turns}."),
        (false, HuntUnit::Shot) => format!("You sank the fleet in {shots}."),
    }
}

/// `39 shots (par 38)`
pub fn hunt_score(score: HuntScore) -> String {
    let unit = match score.unit {
        HuntUnit::Shot => "shot",
        HuntUnit::Turn => "turn",
    };
    let par = score
        .par
        .map_or(String::new(), |par| format!(" (par {par})"));
    counted(score.turns, unit) + &par
}

/// A hunt's score after so many turns.
pub fn running_score(view: &View, turns: usize) -> String {
    hunt_score(HuntScore {
        turns,
        ..view.hunt_score()
    })
}

/// `You beat par by 3!`
pub(super) fn against_par(view: &View) -> Option<String> {
    let gap = view.battle.volleys().len().abs_diff(view.par?);
    Some(match view.turns_against_par()? {
        Ordering::Less => format!("You beat par by {gap}!"),
        Ordering::Equal => "You matched par!".into(),
        Ordering::Greater => format!("That is {gap} over."),
    })
}

/// `Next fleet in 5 h 12 min.`
pub fn next_fleet(wait: Duration) -> String {
    let minutes = wait.as_secs().div_ceil(60);
    match minutes / 60 {
        0 => format!("Next fleet in {minutes} min."),
        hours => format!("Next fleet in {hours} h {} min.", minutes % 60),
    }
}

pub(super) fn streak(dailies: &DailyRecord) -> String {
    let days = counted(dailies.streak(), "day");
    format!("Streak: {days}, best {}.", dailies.longest_streak())
}

pub fn todays_state(dailies: &DailyRecord) -> String {
    match dailies.on(dailies.today) {
        DayResult::Unplayed => "new".into(),
        DayResult::Unfinished => "begun".into(),
        DayResult::GivenUp => "given up".into(),
        DayResult::Sunk { shots, .. } => format!("done in {shots}"),
    }
}

/// What stands before a week's first day in the calendar.
pub fn week_label(first: Date) -> String {
    format!(
        "{:>6} {}",
        first.strftime("%-d %b").to_string(),
        "    ".repeat(first.weekday().to_monday_zero_offset() as usize)
    )
}

/// A day of the calendar, four columns wide.
pub fn calendar_day(result: DayResult) -> String {
    let text = match result {
        DayResult::Unplayed => ".".into(),
        DayResult::Unfinished => "..".into(),
        DayResult::GivenUp => "x".into(),
        DayResult::Sunk { shots, .. } => shots.to_string(),
    };
    let star = if result.makes_par() { '*' } else { ' ' };
    format!("{text:>3}{star}")
}

/// `Tue 29 Dec: play it for practice`
pub fn day_to_play(date: Date, today: Date) -> String {
    let purpose = if date == today {
        "today's fleet"
    } else {
        "play it for practice"
    };
    format!("{}: {purpose}", date.strftime("%a %-d %b"))
}

pub fn calendar(dailies: &DailyRecord) -> Vec<String> {
    let mut lines: Vec<String> = vec![WEEKDAYS.into()];
    for week in dailies.weeks(DailyRecord::WEEKS_SHOWN) {
        let days: String = week
            .iter()
            .map(|&date| calendar_day(dailies.on(date)))
            .collect();
        lines.push(week_label(week[0]) + days.trim_end());
    }
    lines.push(format!("Shots each day; {}.", say!("hunt-calendar-key")));
    lines
}
