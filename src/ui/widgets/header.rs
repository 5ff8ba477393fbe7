//! The row at the top of a screen: the game's name, the page's title, and its status.

use crate::app::page::{Page, Text};
use crate::preferences::Role;
use crate::ui::canvas::{Canvas, StyledText};
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

pub fn header(canvas: &mut Canvas, row: Rect, page: &Page) {
    let status = match (&page.status, &page.clock) {
        (Some(status), Some(clock)) => with_clock(canvas, status, clock, row.width),
        (Some(status), None) => canvas.fitted(status, row.width),
        (None, _) => StyledText::default(),
    };
    header_with(canvas, row, &page.title, status);
}

/// Where the row is short the game's name goes first, and then the parts of the title from its end.
pub fn header_with(canvas: &mut Canvas, row: Rect, title: &str, status: StyledText) {
    let room = usize::from(row.width).saturating_sub(status.width() + 2);
    let name = canvas.styled(Role::Accent, "BATTLESHIP").bold();
    let mut titles: Vec<Line> = vec![name + canvas.styled(Role::Dim, format!("   {title}"))];
    let ends = title.rmatch_indices(" · ").map(|(end, _)| end);
    for end in [title.len()].into_iter().chain(ends) {
        titles.push(canvas.styled(Role::Text, &title[..end]).into());
    }
    let has_room_for_a_title = row.width > 20;
    let title = titles
        .into_iter()
        .find(|title| has_room_for_a_title && title.width() <= room);
    canvas.line(row, title.unwrap_or_default());
    canvas.line(row, status.bold().into_right_aligned_line());
}

/// The clock stands alone where both would leave less than a quarter of the row for the title.
fn with_clock<'t>(canvas: &Canvas, status: &Text, clock: &'t Text, width: u16) -> StyledText<'t> {
    let mut both = status
        .wordings()
        .map(|wording| format!("{wording} · {}", clock.full));
    let shown = match both.find(|text| text.width() <= usize::from(width - width / 4)) {
        Some(text) => text.into(),
        None => canvas.fitted(clock, width).content,
    };
    StyledText::styled(shown, canvas.style_of(status))
}
