//! What a server's main menu says of the club: its name, its message, and who is here.

use crate::app::ClubNews;
use crate::preferences::Role;
use crate::ui::canvas::{Canvas, Focus, below, leftmost, rows_for, top};
use crate::ui::layout::{USUAL_CONTENT_WIDTH, over_footer};
use ratatui::layout::Rect;

const MAX_WIDTH: u16 = 56;

fn paragraphs(club: &ClubNews) -> impl Iterator<Item = (Role, &str)> {
    let message = club
        .message_of_the_day
        .as_deref()
        .map(|text| (Role::Accent, text));
    message
        .into_iter()
        .chain([(Role::Text, club.who_is_here.as_str())])
}

fn panel_rows(club: &ClubNews, width: u16) -> u16 {
    2 + paragraphs(club)
        .map(|(_, text)| rows_for(text, width - 4))
        .sum::<u16>()
}

/// There are none in a window that has room beside the menu.
pub fn rows_over_menu(canvas: &Canvas, club: &ClubNews) -> u16 {
    match canvas.area().width {
        width @ ..USUAL_CONTENT_WIDTH => panel_rows(club, width.min(MAX_WIDTH)),
        _ => 0,
    }
}

/// It leaves the menu at least `menu_rows` of `room`, and gives what it has left.
pub fn draw(canvas: &mut Canvas, room: Rect, club: &ClubNews, menu_rows: u16) -> Rect {
    let rows = rows_over_menu(canvas, club);
    if rows == 0 {
        let window = over_footer(canvas.area());
        let beside = Rect {
            x: room.right() + 2,
            width: window.right() - room.right() - 4,
            ..window
        };
        let column = leftmost(beside, MAX_WIDTH);
        let rows = panel_rows(club, column.width);
        draw_panel(
            canvas,
            below(column, column.height.saturating_sub(rows + 1)),
            club,
        );
        return room;
    }
    if rows + menu_rows > room.height {
        return room;
    }
    draw_panel(canvas, room, club);
    below(room, rows)
}

fn draw_panel(canvas: &mut Canvas, area: Rect, club: &ClubNews) {
    let title = club.name.as_deref().unwrap_or_default();
    let mut inside = canvas.panel(
        top(area, panel_rows(club, area.width)),
        title,
        Focus::Inactive,
    );
    for (role, text) in paragraphs(club) {
        inside = canvas.paragraph(inside, role, text);
    }
}
