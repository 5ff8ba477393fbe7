//! A hunt's result against par, and the record of dailies.

use crate::game::Side;
use crate::history::{DailyRecord, DayResult};
use crate::language::say;
use crate::model::{HuntScore, HuntUnit, View};

use jiff::civil::Date;
use std::cmp::Ordering;
use std::time::Duration;
use unicode_width::UnicodeWidthStr;

const WEEK_LABEL_WIDTH: usize = 6;
/// A day of the calendar has one more column, for its star.
const DAY_WIDTH: usize = 3;

/// Introduces a challenge's line, which is a link or a command.
pub fn send_challenge(is_link: bool) -> &'static str {
    if is_link {
        say!("hunt-send-link")
    } else {
        say!("hunt-send-line")
    }
}

/// `You sank the fleet in 41 shots.`
pub(super) fn hunt_ending(view: &View) -> String {
    let shots = view.battle.chart(Side::One).shots_fired();
    let turns = view.battle.volleys().len();
    match (view.is_forfeited(), view.hunt_score().unit) {
        (true, _) => say!("hunt-gave-up", shots),
        (false, HuntUnit::Turn) => say!("hunt-sank-in-turns", shots, turns),
        (false, HuntUnit::Shot) => say!("hunt-sank", shots),
    }
}

/// `39 shots (par 38)`
pub fn hunt_score(score: HuntScore) -> String {
    let count = match score.unit {
        HuntUnit::Shot => say!("hunt-shots", shots = score.turns),
        HuntUnit::Turn => say!("hunt-turns", turns = score.turns),
    };
    with_par(count, score.par)
}

/// Adds the par in brackets, if it is known.
pub fn with_par(score: String, par: Option<usize>) -> String {
    match par {
        Some(par) => say!("hunt-score-with-par", score, par),
        None => score,
    }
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
        Ordering::Less => say!("hunt-beat-par", gap),
        Ordering::Equal => say!("hunt-matched-par").into(),
        Ordering::Greater => say!("hunt-over-par", gap),
    })
}

/// `Next fleet in 5 h 12 min.`
pub fn next_fleet(wait: Duration) -> String {
    let minutes = wait.as_secs().div_ceil(60);
    match minutes / 60 {
        0 => say!("hunt-next-fleet-in-minutes", minutes),
        hours => say!("hunt-next-fleet-in-hours", hours, minutes = minutes % 60),
    }
}

pub(super) fn streak(dailies: &DailyRecord) -> String {
    say!(
        "hunt-streak",
        days = dailies.streak(),
        best = dailies.longest_streak()
    )
}

pub fn todays_state(dailies: &DailyRecord) -> String {
    match dailies.on(dailies.today) {
        DayResult::Unplayed => say!("hunt-today-new").into(),
        DayResult::Unfinished => say!("hunt-today-begun").into(),
        DayResult::GivenUp => say!("hunt-today-given-up").into(),
        DayResult::Sunk { shots, .. } => say!("hunt-today-done", shots),
    }
}

/// The short names of the days, from Monday on.
pub fn weekdays() -> Vec<String> {
    (1..=7_u8)
        .map(|weekday| say!("hunt-weekday", weekday))
        .collect()
}

/// The calendar's first line, with each day's name over its figures.
pub fn weekday_heading() -> String {
    let names = weekdays()
        .into_iter()
        .map(|name| right_aligned(&name, DAY_WIDTH + 1));
    " ".repeat(WEEK_LABEL_WIDTH) + &names.collect::<String>()
}

/// What stands before a week's first day in the calendar.
pub fn week_label(first: Date) -> String {
    let date = say!("hunt-week", day = first.day(), month = first.month());
    let days_before = first.weekday().to_monday_zero_offset() as usize;
    right_aligned(&date, WEEK_LABEL_WIDTH) + &" ".repeat(1 + days_before * (DAY_WIDTH + 1))
}

fn right_aligned(text: &str, width: usize) -> String {
    " ".repeat(width.saturating_sub(text.width())) + text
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
    format!("{text:>DAY_WIDTH$}{star}")
}

/// `Tue 29 Dec: play it for practice`
pub fn day_to_play(date: Date, today: Date) -> String {
    let day = say!(
        "hunt-date",
        weekday = date.weekday().to_monday_one_offset(),
        day = date.day(),
        month = date.month()
    );
    if date == today {
        say!("hunt-play-today", date = day)
    } else {
        say!("hunt-play-earlier-day", date = day)
    }
}

pub fn calendar(dailies: &DailyRecord) -> Vec<String> {
    let mut lines: Vec<String> = vec![weekday_heading()];
    for week in dailies.weeks(DailyRecord::WEEKS_SHOWN) {
        let days: String = week
            .iter()
            .map(|&date| calendar_day(dailies.on(date)))
            .collect();
        lines.push(week_label(week[0]) + days.trim_end());
    }
    lines.push(say!("hunt-calendar-key-in-words").into());
    lines
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::Language;
    use jiff::civil::date;

    #[test]
    fn the_calendar_is_aligned_in_every_language() {
        assert_eq!(weekday_heading(), "        Mo  Tu  We  Th  Fr  Sa  Su");
        for language in Language::all() {
            language.during(|| {
                assert!(
                    weekdays().iter().all(|it| it.width() <= DAY_WIDTH),
                    "{language}"
                );
                for month in 1..=12 {
                    let label = week_label(date(2027, month, 28));
                    assert_eq!(
                        label.trim_end().width(),
                        WEEK_LABEL_WIDTH,
                        "{language}: {label}"
                    );
                }
            });
        }
    }
}
