//! The last weeks of dailies.

use super::canvas::{Canvas, below};
use crate::history::{DailyRecord, DayResult};
use crate::preferences::Role;
use crate::words;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

/// The names of the days, the weeks and the key.
pub const ROWS: u16 = 7;

/// Draws as many weeks as there is room for.
pub fn draw(canvas: &mut Canvas, area: Rect, dailies: &DailyRecord) {
    let weeks = area.height.min(ROWS).saturating_sub(2);
    canvas.line(area, canvas.styled(Role::Dim, words::WEEKDAYS));
    for (row, week) in below(area, 1).rows().zip(dailies.weeks(weeks.into())) {
        let mut line = Line::from(canvas.styled(Role::Dim, words::week_label(week[0])));
        for date in week {
            let result = dailies.on(date);
            let role = match result {
                _ if result.makes_par() => Role::Good,
                DayResult::Sunk { .. } => Role::Text,
                DayResult::GivenUp => Role::Bad,
                DayResult::Unplayed | DayResult::Unfinished => Role::Dim,
            };
            let day = canvas.styled(role, words::calendar_day(result));
            line.push_span(if date == dailies.today {
                day.reversed()
            } else {
                day
            });
        }
        canvas.line(row, line);
    }
    canvas.line(
        below(area, 1 + weeks),
        canvas.styled(Role::Dim, words::CALENDAR_KEY),
    );
}
