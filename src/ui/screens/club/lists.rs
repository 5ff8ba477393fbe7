//! A main list and two lesser ones, as the lobby has. A narrow window shows one at a time.

use crate::app::Target;
use crate::app::page::{List, Page};
use crate::preferences::Role;
use crate::ui::canvas::hotspots::Hotspot;
use crate::ui::canvas::{Canvas, Focus, ScreenSize, below, rows_for, top};
use crate::ui::layout::{Sheet, USUAL_CONTENT_WIDTH};
use crate::ui::widgets::footer::Footer;
use crate::ui::widgets::header::header;
use crate::ui::widgets::list;
use ratatui::layout::{Constraint, Layout, Rect};

const MAX_BODY: ScreenSize = ScreenSize::new(110, 32);
const DESCRIPTION_ROWS: u16 = 3;

pub fn draw(canvas: &mut Canvas, page: &Page) -> Option<Footer> {
    let lists: [&List; 3] = page.lists().collect::<Vec<&List>>().try_into().ok()?;
    let open = lists.into_iter().find(|list| list.selected.is_some())?;
    let description = &open.selected_row()?.description;
    let sheet = Sheet::new(canvas.area(), MAX_BODY);
    header(canvas, sheet.header, page);
    let footer = Footer::new(sheet.footer, page);
    let body = footer.clear_of_message(sheet.body);
    if body.width < USUAL_CONTENT_WIDTH {
        draw_tabs(canvas, body, lists);
        draw_list(canvas, below(body, 1), open, Some(description));
        return Some(footer);
    }
    let [left, right] =
        Layout::horizontal([Constraint::Length(36), Constraint::Fill(1)]).areas(body);
    let [upper, lower] = Layout::vertical([Constraint::Fill(2), Constraint::Fill(3)]).areas(right);
    draw_list(canvas, left, lists[0], Some(description));
    draw_list(canvas, upper, lists[1], None);
    draw_list(canvas, lower, lists[2], None);
    Some(footer)
}

fn draw_list(canvas: &mut Canvas, area: Rect, list: &List, description: Option<&str>) {
    let focus = match list.selected {
        Some(_) => Focus::Active,
        None => Focus::Inactive,
    };
    let mut inside = canvas.panel(area, &list.title, focus);
    if let Some(description) = description {
        let rows = rows_for(description, inside.width).max(DESCRIPTION_ROWS);
        let list_rows = inside.height.saturating_sub(rows + 1);
        canvas.paragraph(below(inside, list_rows + 1), Role::Dim, description);
        inside = top(inside, list_rows);
    }
    list::draw(canvas, inside, list, 1);
}

fn draw_tabs(canvas: &mut Canvas, area: Rect, lists: [&List; 3]) {
    let tabs: [Rect; 3] = Layout::horizontal([Constraint::Fill(1); 3]).areas(top(area, 1));
    for (tab, list) in tabs.into_iter().zip(lists) {
        let role = if list.rows.is_empty() {
            Role::Dim
        } else {
            Role::Text
        };
        canvas.line(tab, canvas.styled(role, &list.title).into_centered_line());
        if list.selected.is_some() {
            canvas.buffer.set_style(tab, canvas.palette.selection());
        }
        if let Some(first) = list.rows.first() {
            canvas
                .hotspots
                .add(tab, Hotspot::Target(Target::WayTo(first.id)));
        }
    }
}
