//! Pages with one thing between the header and the footer: a table, or a few words.

use crate::app::page::{DataTable, Keys, Page, Scope, Text};
use crate::text::joined;
use crate::ui::canvas::{Canvas, Focus, ScreenSize};
use crate::ui::layout::Sheet;
use crate::ui::widgets::data_table;
use crate::ui::widgets::footer::Footer;
use crate::ui::widgets::header::header;
use ratatui::layout::Constraint;

const NARROW_TABLE_WIDTH: u16 = 52;

pub fn draw_placeholder(canvas: &mut Canvas, page: &Page) -> Footer {
    let sheet = Sheet::new(canvas.area(), ScreenSize::new(0, 21));
    header(canvas, sheet.header, page);
    canvas.placeholder(
        sheet.body,
        &joined(page.texts().map(|text| &text.full), "\n"),
    );
    Footer::new(sheet.footer, page)
}

pub fn draw_table(canvas: &mut Canvas, page: &Page) -> Option<Footer> {
    let table = page.tables().next()?;
    let (size, width) = if data_table::is_wide(table) {
        let rows = table.row_count.min(40) as u16 * data_table::pitch(canvas, table) + 3;
        (ScreenSize::new(100, rows.max(21)), Constraint::Fill(1))
    } else {
        (
            ScreenSize::new(0, 32),
            Constraint::Length(NARROW_TABLE_WIDTH),
        )
    };
    let sheet = Sheet::new(canvas.area(), size);
    header(canvas, sheet.header, page);
    let footer = Footer::new(sheet.footer, page).saying(description(table).as_ref());
    let has_neighbours = page
        .buttons
        .iter()
        .any(|button| button.keys == Keys::LeftRight && button.scope == Scope::Page);
    let title = if has_neighbours {
        format!("‹ {} ›", table.title)
    } else {
        table.title.clone()
    };
    let area = footer
        .clear_of_message(sheet.body)
        .centered_horizontally(width);
    let inside = canvas.panel(area, &title, Focus::Inactive);
    data_table::draw(canvas, inside, table);
    Some(footer)
}

/// What the selected row has to say beyond its cells.
pub fn description(table: &DataTable) -> Option<Text> {
    table.selected_row()?.description.map(Text::normal)
}
