//! Pages that are one card in front of the seascape.

use super::backdrop;
use crate::app::Target;
use crate::app::page::{Button, Keys, List, Page, Text};
use crate::preferences::Role;
use crate::ui::RealCursor;
use crate::ui::art::seascape::Flagship;
use crate::ui::canvas::hotspots::Hotspot;
use crate::ui::canvas::{Canvas, Focus, below, rows_for, top};
use crate::ui::layout::over_footer;
use crate::ui::widgets::footer::Footer;
use crate::ui::widgets::list::ListWidget;
use ratatui::layout::{Constraint, Rect};

const USUAL_TEXT_WIDTH: u16 = 66;

/// The width of the text in a card that would like it to be `wanted`.
fn text_width(canvas: &Canvas, wanted: u16) -> u16 {
    wanted.min(canvas.area().width - 4)
}

/// Draws the backdrop and a box for so much text. Gives its inside, and the footer's place.
fn card(canvas: &mut Canvas, title: &str, width: u16, rows: u16) -> (Rect, Rect) {
    let height = rows + 2;
    let (room, footer) = backdrop(canvas, Flagship::Hidden, height);
    let whole = over_footer(canvas.area());
    let y = room.y + room.height.saturating_sub(height) / 3;
    let area = top(
        below(whole, y.min(whole.height.saturating_sub(height))),
        height,
    );
    let area = area.centered_horizontally(Constraint::Length(width + 4));
    let inside = canvas.panel(area, title, Focus::Active);
    canvas.cursor = RealCursor::Hidden(inside.as_position());
    (inside, footer)
}

pub fn draw(canvas: &mut Canvas, page: &Page) -> Footer {
    let texts: Vec<&Text> = page.texts().collect();
    let footer = match (page.lists().next(), &texts[..]) {
        (_, []) => backdrop(canvas, Flagship::Hidden, 0).1,
        (Some(list), [first, rest @ ..]) => draw_with_list(canvas, &page.title, first, list, rest),
        (None, _) => {
            let width = text_width(canvas, USUAL_TEXT_WIDTH);
            let (inside, footer) = card(canvas, &page.title, width, 1 + spaced_rows(&texts, width));
            canvas.scrolling_paragraphs(below(inside, 1), &texts);
            footer
        }
    };
    Footer::new(footer, page)
}

/// The rows that the texts take, with a blank one for each.
fn spaced_rows(texts: &[&Text], width: u16) -> u16 {
    texts
        .iter()
        .map(|text| rows_for(&text.full, width) + 1)
        .sum()
}

/// The rows are lines to copy, so they wrap and are never cut short. Gives the footer's place.
fn draw_with_list(
    canvas: &mut Canvas,
    title: &str,
    opening: &Text,
    list: &List,
    closing: &[&Text],
) -> Rect {
    let labels = || list.rows.iter().map(|row| &row.label);
    let widest = labels().map(String::len).max().unwrap_or(0).max(60);
    let width = text_width(canvas, widest as u16);
    let pitch = labels()
        .map(|label| rows_for(label, width))
        .max()
        .unwrap_or(1);
    let closing_rows = spaced_rows(closing, width);
    let rows = spaced_rows(&[opening], width) + pitch * list.rows.len() as u16 + closing_rows;
    let (inside, footer) = card(canvas, title, width, rows);
    let mut rest = below(canvas.text(inside, opening), 1);
    let area = top(rest, rest.height.saturating_sub(closing_rows));
    let widget = ListWidget {
        pitch,
        entry_rows: pitch,
        ..ListWidget::new(area, list.rows.len(), list.selected)
    };
    let target_of = |index: usize| Target::Row(list.rows[index].id);
    widget.draw(canvas, target_of, |canvas, area, index| {
        canvas.paragraph(area, Role::Accent, &list.rows[index].label);
    });
    rest = below(rest, area.height);
    for text in closing {
        rest = canvas.text(below(rest, 1), text);
    }
    footer
}

/// The last text is the call to act, and stands apart. A click on the card presses the first button.
pub fn draw_cover(canvas: &mut Canvas, page: &Page) -> Footer {
    let texts: Vec<&Text> = page.texts().collect();
    let width = text_width(canvas, USUAL_TEXT_WIDTH);
    let text_rows: u16 = texts.iter().map(|text| rows_for(&text.full, width)).sum();
    let (inside, footer) = card(canvas, &page.title, width, text_rows + 3);
    let mut rest = below(inside, 1);
    for (number, text) in (1..).zip(&texts) {
        rest = below(rest, u16::from(number == texts.len()));
        rest = canvas.centred_paragraph(rest, canvas.style_of(text), &text.full);
    }
    if let Some(&Button {
        keys: Keys::One(command),
        ..
    }) = page.buttons.first()
    {
        canvas.hotspots.add(inside, Hotspot::Command(command));
    }
    Footer::new(footer, page)
}
