//! The menu, in front of the seascape.

use super::seascape::{self, Flagship, LOGO_ROWS};
use crate::app::{Arrows, MenuView, Page};
use crate::preferences::{Command, Role};
use crate::ui::canvas::{Canvas, Focus, below, indented, rows_for, top};
use crate::ui::chrome::{BACK, HELP, Hint, LEFT_RIGHT, MOVE};
use crate::ui::footer::Footer;
use crate::ui::layout::{USUAL_CONTENT_WIDTH, off_the_edges, over_footer};
use crate::ui::list::List;
use crate::ui::waters::sample;
use ratatui::layout::{Margin, Rect};

/// The text that a menu keeps room for under it. A longer description goes in the footer.
const DESCRIPTION_CHARS: u16 = 85;
/// The least that the sample of a theme takes.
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

pub fn menu(canvas: &mut Canvas, menu: &MenuView) -> Footer {
    if menu.page == Page::Rules {
        return super::rules::draw(canvas, menu);
    }
    let entries = menu.form.rows.len() as u16;
    // In the least window the description goes to the footer, which leaves room for the name.
    let panel_rows = entries
        + if canvas.area().height > entries + 11 {
            5
        } else {
            3
        };
    let (room, footer) = if menu.page == Page::Themes {
        let (room, footer) = backdrop(canvas, Flagship::Hidden, panel_rows + SAMPLE_ROWS);
        (draw_sample(canvas, room, entries), footer)
    } else {
        backdrop(canvas, Flagship::Afloat, panel_rows)
    };
    let mut footer = Footer::new(footer, hints(menu));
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
    let fits = bare_height + 1 + padding + rows_for(&menu.description, text_width) <= height;
    if !fits {
        footer = footer.saying(Role::Text, Some(menu.description.clone()));
    }
    let area = footer.clear_of_status(top(below(room, (room.height - height) / 3), height));
    let inside = canvas
        .panel(area, menu.page.title(), Focus::Inactive)
        .inner(Margin::new(padding, padding));
    if fits {
        canvas.paragraph(
            below(inside, list_rows + 1 + padding),
            Role::Dim,
            &menu.description,
        );
    }
    let list = List {
        pitch: 1 + padding,
        ..List::new(
            top(inside, list_rows),
            entries.into(),
            Some(menu.form.selected),
        )
    };
    list.draw_form(canvas, &menu.form);
    footer
}

/// Beside the room for the menu, or else at the top of it. Gives the room that is left.
fn draw_sample(canvas: &mut Canvas, room: Rect, entries: u16) -> Rect {
    let window = canvas.area();
    if window.width >= USUAL_CONTENT_WIDTH {
        let beside = Rect {
            x: room.right() + 1,
            width: window.right() - room.right() - 2,
            ..room
        };
        // In a low window the name stands there too.
        let beside = below(beside, LOGO_ROWS.saturating_sub(room.y));
        sample::draw_board(canvas, beside);
        return room;
    }
    let rows = room.height.saturating_sub(entries + 6).max(SAMPLE_ROWS);
    sample::draw_board(canvas, top(room, rows));
    below(room, rows)
}

fn hints(menu: &MenuView) -> Vec<Hint> {
    let mut hints: Vec<Hint> = vec![MOVE, (&[Command::Confirm], "choose")];
    match menu.form.selected_row().arrows {
        Arrows::ChangeValue => hints.push((LEFT_RIGHT, "change")),
        Arrows::OpenPage => hints.push((&[Command::Right], "level and rules")),
        Arrows::Nothing => {}
    }
    hints.push(HELP);
    hints.push(if menu.page == Page::Main {
        (&[Command::Quit], "quit")
    } else {
        BACK
    });
    hints
}
