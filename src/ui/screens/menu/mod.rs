//! The menu, in front of the seascape.

pub mod cards;
pub mod club_news;

use crate::app::{Arrows, Form, MenuView, Page};
use crate::preferences::{Command, Role};
use crate::ui::art::seascape::{self, Flagship, LOGO_ROWS};
use crate::ui::canvas::{Canvas, Focus, below, indented, rows_for, top};
use crate::ui::layout::{USUAL_CONTENT_WIDTH, off_the_edges, over_footer};
use crate::ui::waters::sample;
use crate::ui::widgets::chrome::{BACK, HELP, Hint, LEFT_RIGHT, MOVE};
use crate::ui::widgets::footer::Footer;
use crate::ui::widgets::list::List;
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
    let panel_rows = panel_rows(canvas, &menu.form);
    let (room, footer) = if menu.page == Page::Themes {
        let (room, footer) = backdrop(canvas, Flagship::Hidden, panel_rows + SAMPLE_ROWS);
        (draw_sample(canvas, room, entries), footer)
    } else if let Some(club) = &menu.club {
        let (room, footer) = backdrop(
            canvas,
            Flagship::Afloat,
            panel_rows + club_news::rows_over_menu(canvas, club),
        );
        (club_news::draw(canvas, room, club, entries + 2), footer)
    } else {
        backdrop(canvas, Flagship::Afloat, panel_rows)
    };
    let last_hint: Hint = if menu.page == Page::Main {
        (&[Command::Quit], "quit")
    } else {
        BACK
    };
    let footer = Footer::new(footer, hints(&menu.form, last_hint));
    draw_form(
        canvas,
        room,
        menu.page.title(),
        &menu.form,
        &menu.description,
        footer,
    )
}

/// A page that looks like one of the menu's.
pub fn page(canvas: &mut Canvas, title: &str, form: &Form, description: &str) -> Footer {
    let (room, footer) = backdrop(canvas, Flagship::Afloat, panel_rows(canvas, form));
    let footer = Footer::new(footer, hints(form, BACK));
    draw_form(canvas, room, title, form, description, footer)
}

/// In the least window the description goes to the footer, which leaves room for the name.
fn panel_rows(canvas: &Canvas, form: &Form) -> u16 {
    let entries = form.rows.len() as u16;
    entries
        + if canvas.area().height > entries + 11 {
            5
        } else {
            3
        }
}

/// The description stands under the rows, or in the footer if the panel has no room for it.
fn draw_form(
    canvas: &mut Canvas,
    room: Rect,
    title: &str,
    form: &Form,
    description: &str,
    mut footer: Footer,
) -> Footer {
    let entries = form.rows.len() as u16;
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
        footer = footer.saying(Role::Text, Some(description.into()));
    }
    // The rows stay where they are, whether or not the description fits.
    let from_the_top = below(room, (room.height - height) / 3);
    let area = footer.clear_of_status(top(from_the_top, if fits { height } else { bare_height }));
    let inside = canvas
        .panel(area, title, Focus::Inactive)
        .inner(Margin::new(padding, padding));
    if fits {
        canvas.paragraph(
            below(inside, list_rows + 1 + padding),
            Role::Dim,
            description,
        );
    }
    let list = List {
        pitch: 1 + padding,
        ..List::new(top(inside, list_rows), entries.into(), Some(form.selected))
    };
    list.draw_form(canvas, form);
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

fn hints(form: &Form, last: Hint) -> Vec<Hint> {
    let mut hints: Vec<Hint> = vec![MOVE, (&[Command::Confirm], "choose")];
    match form.selected_row().arrows {
        Arrows::ChangeValue => hints.push((LEFT_RIGHT, "change")),
        Arrows::OpenPage => hints.push((&[Command::Right], "level and rules")),
        Arrows::Nothing => {}
    }
    hints.extend([HELP, last]);
    hints
}
