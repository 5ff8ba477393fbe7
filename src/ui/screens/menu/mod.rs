//! A list in front of the seascape, as the menu is.

pub mod cards;
mod side_panel;

use crate::app::page::{List, Page, Picture, Text};
use crate::preferences::Role;
use crate::ui::art::seascape::{self, Flagship, LOGO_ROWS};
use crate::ui::canvas::{Canvas, Focus, below, indented, rows_for, top};
use crate::ui::layout::{USUAL_CONTENT_WIDTH, off_the_edges, over_footer};
use crate::ui::waters::sample;
use crate::ui::widgets::footer::Footer;
use crate::ui::widgets::list;
use ratatui::layout::{Margin, Rect};

/// The longest description that a menu keeps room for under it. A longer one goes in the footer.
const DESCRIPTION_CHARS: u16 = 85;
/// The fewest rows that the sample of a theme takes.
const SAMPLE_ROWS: u16 = 8;

/// Draws the backdrop, and gives the room for a panel and the footer's place.
pub fn backdrop(canvas: &mut Canvas, flagship: Flagship, panel_rows: u16) -> (Rect, Rect) {
    let room = seascape::draw(
        canvas,
        over_footer(canvas.area()),
        &["battleship"],
        flagship,
        panel_rows,
    );
    (room, footer_under(canvas.area(), room))
}

/// The footer's place, in line with the panel that stands in `room`.
pub fn footer_under(window: Rect, room: Rect) -> Rect {
    let rows = below(window, over_footer(window).height);
    let margin = if window.width < USUAL_CONTENT_WIDTH {
        1
    } else {
        room.x.max(2)
    };
    off_the_edges(indented(rows, margin), window)
}

pub fn draw(canvas: &mut Canvas, page: &Page) -> Option<Footer> {
    let list = page.lists().next()?;
    let entries = list.rows.len() as u16;
    let panel_rows = panel_rows(canvas, entries);
    let (room, footer) = if page.pictures().any(|it| matches!(it, Picture::ThemeSample)) {
        let (room, footer) = backdrop(canvas, Flagship::Hidden, panel_rows + SAMPLE_ROWS);
        (draw_sample(canvas, room, entries), footer)
    } else if page.texts().next().is_some() {
        let (room, footer) = backdrop(
            canvas,
            Flagship::Afloat,
            panel_rows + side_panel::rows_over_menu(canvas, page),
        );
        (side_panel::draw(canvas, room, page, entries + 2), footer)
    } else {
        backdrop(canvas, Flagship::Afloat, panel_rows)
    };
    Some(draw_list(canvas, room, list, Footer::new(footer, page)))
}

/// The rows that a menu's panel needs. In the smallest window the description goes to the footer,
/// which leaves room for the game's name.
fn panel_rows(canvas: &Canvas, entries: u16) -> u16 {
    entries
        + if canvas.area().height > entries + 11 {
            5
        } else {
            3
        }
}

/// The description stands under the rows, or in the footer if the panel has no room for it.
fn draw_list(canvas: &mut Canvas, room: Rect, list: &List, mut footer: Footer) -> Footer {
    let entries = list.rows.len().max(1) as u16;
    let description = list.selected_row().map_or("", |row| &row.description);
    let description_rows = DESCRIPTION_CHARS.div_ceil(room.width - 4);
    // A tall window has a blank row round each entry.
    let padding = u16::from(2 * entries + description_rows + 8 <= room.height);
    let list_rows = entries + padding * (entries - 1);
    let bare_height = list_rows + 2 + 2 * padding;
    let described_height = bare_height + 1 + padding + description_rows;
    // Most descriptions need a row less than is kept for them.
    let height = if described_height <= room.height + 1 {
        described_height.min(room.height)
    } else {
        bare_height.min(room.height)
    };
    let text_width = room.width - 4 - 2 * padding;
    let fits = bare_height + 1 + padding + rows_for(description, text_width) <= height;
    if !fits {
        footer = footer.saying(Some(&Text::normal(description)));
    }
    // The rows stay where they are, whether or not the description fits.
    let from_the_top = below(room, (room.height - height) / 3);
    let area = footer.clear_of_message(top(from_the_top, if fits { height } else { bare_height }));
    let inside = canvas
        .panel(area, &list.title, Focus::Inactive)
        .inner(Margin::new(padding, padding));
    if fits {
        canvas.paragraph(
            below(inside, list_rows + 1 + padding),
            Role::Dim,
            description,
        );
    }
    list::draw(canvas, top(inside, list_rows), list, 1 + padding);
    footer
}

/// Draws the theme's sample beside the room for the menu, or else at the top of it. Gives the room that
/// is left.
fn draw_sample(canvas: &mut Canvas, room: Rect, entries: u16) -> Rect {
    let window = canvas.area();
    if window.width >= USUAL_CONTENT_WIDTH {
        let beside = Rect {
            x: room.right() + 1,
            width: window.right() - room.right() - 2,
            ..room
        };
        // In a low window the game's name stands beside the panel too.
        let beside = below(beside, LOGO_ROWS.saturating_sub(room.y));
        sample::draw_board(canvas, beside);
        return room;
    }
    let rows = room.height.saturating_sub(entries + 6).max(SAMPLE_ROWS);
    sample::draw_board(canvas, top(room, rows));
    below(room, rows)
}
