//! The last weeks of dailies.

use crate::history::{DailyRecord, DayResult};
use crate::language::say;
use crate::preferences::Role;
use crate::ui::canvas::hotspots::Hotspot;
use crate::ui::canvas::{Canvas, below, indented, leftmost};
use crate::words;
use jiff::civil::Date;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use unicode_width::UnicodeWidthStr;

/// The calendar's height: the names of the days, the weeks and the key.
pub const ROWS: u16 = DailyRecord::WEEKS_SHOWN as u16 + 2;

/// Draws the calendar. Each day is a button, numbered from the first that is shown.
pub fn draw(canvas: &mut Canvas, area: Rect, dailies: &DailyRecord, chosen: Option<Date>) {
    canvas.line(area, canvas.styled(Role::Dim, words::weekday_heading()));
    let mut index = 0;
    for (row, week) in below(area, 1)
        .rows()
        .zip(dailies.weeks(DailyRecord::WEEKS_SHOWN))
    {
        let label = words::week_label(week[0]);
        let mut rest = indented(row, label.width() as u16);
        canvas.line(row, canvas.styled(Role::Dim, label));
        for date in week {
            let result = dailies.on(date);
            let mut day = canvas.styled(role_of(result), words::calendar_day(result));
            let button = leftmost(rest, day.width() as u16);
            if date == chosen.unwrap_or(dailies.today) {
                day = day.reversed();
            }
            canvas.line(button, day);
            canvas.hotspots.add(button, Hotspot::part(index));
            rest = indented(rest, button.width);
            index += 1;
        }
    }
    let key = match chosen {
        Some(date) => words::day_to_play(date, dailies.today),
        None => say!("hunt-calendar-key").into(),
    };
    canvas.line(below(area, ROWS - 1), canvas.styled(Role::Dim, key));
}

pub fn role_of(result: DayResult) -> Role {
    match result {
        _ if result.makes_par() => Role::Good,
        DayResult::Sunk { .. } => Role::Text,
        DayResult::GivenUp => Role::Bad,
        DayResult::Unplayed | DayResult::Unfinished => Role::Dim,
    }
}
