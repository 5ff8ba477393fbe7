//! A list or a sketch, with a section about it. In a narrow window the section stands under it.

use crate::app::page::{Block, Page, Picture, Section, Text, Tone};
use crate::ui::art::fleet_picture;
use crate::ui::canvas::{Canvas, Focus, ScreenSize, below, rows_for, top};
use crate::ui::layout::{Sheet, USUAL_CONTENT_WIDTH};
use crate::ui::widgets::footer::Footer;
use crate::ui::widgets::header::header;
use crate::ui::widgets::{list, sketch};
use ratatui::layout::{Constraint, Layout, Rect};

const LIST_WIDTH: u16 = 38;
/// The rows of a board of ten in its frame.
const SKETCH_ROWS: u16 = 12;

pub fn draw(canvas: &mut Canvas, page: &Page) -> Option<Footer> {
    let section = page.sections().next()?;
    let text = section.texts().next()?;
    let sheet = Sheet::new(canvas.area(), ScreenSize::new(88, 34));
    header(canvas, sheet.header, page);
    let mut footer = Footer::new(sheet.footer, page);
    let body = sheet.body;
    let parts = if body.width < USUAL_CONTENT_WIDTH {
        let rows = (rows_for(&text.full, body.width - 4) + 2).max(body.height * 2 / 5);
        Layout::vertical([Constraint::Fill(1), Constraint::Length(rows)])
    } else {
        Layout::horizontal([Constraint::Length(LIST_WIDTH), Constraint::Fill(1)])
    };
    let [mut main, aside] = parts.areas(body);
    let has_a_sketch = page.lists().next().is_none();
    if has_a_sketch && aside.y > main.y && main.height < SKETCH_ROWS {
        main = main.union(aside);
        footer = footer.saying(Some(text).filter(|text| text.tone == Tone::Bad));
    } else {
        draw_aside(canvas, aside, section, text);
    }
    match page.body.first()? {
        Block::List(list) => {
            let focus = if list.title.is_empty() {
                Focus::Inactive
            } else {
                Focus::Active
            };
            let inside = canvas.panel(main, &list.title, focus);
            list::draw(canvas, inside, list, 1);
        }
        Block::Picture(Picture::Sketch(title, cells)) => {
            let inside = canvas.panel(
                main,
                &format!("{title} · {}", cells.cursor.at),
                Focus::Active,
            );
            sketch::draw(canvas, inside, cells);
        }
        _ => {}
    }
    Some(footer)
}

/// A picture of a fleet stands over the text, as far as that leaves room for one.
fn draw_aside(canvas: &mut Canvas, area: Rect, section: &Section, text: &Text) {
    let inside = canvas.panel(area, &section.title, Focus::Inactive);
    let free = top(
        inside,
        inside
            .height
            .saturating_sub(rows_for(&text.full, inside.width)),
    );
    let picture_rows = match section.body.first() {
        Some(Block::Picture(Picture::Fleet(rules))) if free.height > 2 => {
            fleet_picture::draw(canvas, below(free, 1), rules).y - inside.y
        }
        _ => 0,
    };
    canvas.text(below(inside, picture_rows), text);
}
