//! A menu's text, in a panel beside its list or over it.

use crate::app::page::Page;
use crate::ui::canvas::{Canvas, Focus, below, leftmost, rows_for, top};
use crate::ui::layout::{USUAL_CONTENT_WIDTH, over_footer};
use ratatui::layout::Rect;

const MAX_WIDTH: u16 = 56;

fn panel_rows(page: &Page, width: u16) -> u16 {
    2 + page
        .texts()
        .map(|text| rows_for(&text.full, width - 4))
        .sum::<u16>()
}

/// The rows that the panel takes from the list. It takes none if there is room beside that.
pub fn rows_over_menu(canvas: &Canvas, page: &Page) -> u16 {
    match canvas.area().width {
        width @ ..USUAL_CONTENT_WIDTH => panel_rows(page, width.min(MAX_WIDTH)),
        _ => 0,
    }
}

/// Leaves the list at least `menu_rows` of `room`, and gives the part that is left.
pub fn draw(canvas: &mut Canvas, room: Rect, page: &Page, menu_rows: u16) -> Rect {
    let rows = rows_over_menu(canvas, page);
    if rows == 0 {
        let window = over_footer(canvas.area());
        let beside = Rect {
            x: room.right() + 2,
            width: window.right() - room.right() - 4,
            ..window
        };
        let column = leftmost(beside, MAX_WIDTH);
        let rows = panel_rows(page, column.width);
        draw_panel(
            canvas,
            below(column, column.height.saturating_sub(rows + 1)),
            page,
        );
        return room;
    }
    if rows + menu_rows > room.height {
        return room;
    }
    draw_panel(canvas, room, page);
    below(room, rows)
}

fn draw_panel(canvas: &mut Canvas, area: Rect, page: &Page) {
    let title = page.sections().next().map_or("", |section| &section.title);
    let mut inside = canvas.panel(
        top(area, panel_rows(page, area.width)),
        title,
        Focus::Inactive,
    );
    for text in page.texts() {
        inside = canvas.text(inside, text);
    }
}
