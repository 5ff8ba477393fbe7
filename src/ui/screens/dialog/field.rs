//! A line of text that is being typed, in a dialog or in the footer.

use crate::app::page::Field;
use crate::preferences::Role;
use crate::ui::canvas::{
    Canvas, RealCursor, ScreenSize, below, fitting, indented, leftmost, rows_for, top,
};
use crate::ui::layout::is_narrow;
use crate::ui::widgets::bar::KeyLabels;
use crate::ui::widgets::footer::Footer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Stylize;
use ratatui::widgets::Paragraph;
use unicode_width::UnicodeWidthStr;

pub fn draw(canvas: &mut Canvas, label: &str, field: &Field) {
    let explanation = field.explanation.unwrap_or_default();
    let width = canvas.area().width.min(60);
    let inside = canvas.dialog(
        label,
        ScreenSize::new(width, 4 + rows_for(explanation, width - 4)),
    );
    let rest = canvas.paragraph(inside, Role::Dim, explanation);
    draw_typed_text(canvas, field, below(rest, 1));
}

/// The field takes the place of the bar, so that a refusal has the row for messages and covers no cell.
pub fn draw_in_footer(canvas: &mut Canvas, label: &str, field: &Field, footer: &Footer) {
    let mut row = below(footer.area, footer.area.height - 1);
    footer.draw_above(canvas, row.y);
    // A narrow window has room only for the last button, which is the way back.
    let count = if is_narrow(canvas.area()) {
        1
    } else {
        footer.buttons.len()
    };
    for &button in footer.buttons.iter().rev().take(count) {
        let labels = KeyLabels::of(canvas, button);
        let left = row.width.saturating_sub(labels.width());
        labels.draw(canvas, indented(row, left));
        row = leftmost(row, left.saturating_sub(2));
    }
    let label = fitting([&field.label_with_example(label), label], row.width / 2);
    canvas.line(row, canvas.styled(Role::Accent, format!("{label}:")).bold());
    draw_typed_text(canvas, field, indented(row, label.width() as u16 + 2));
}

fn draw_typed_text(canvas: &mut Canvas, field: &Field, row: Rect) {
    let input = field.input;
    let scroll = input.visual_scroll(usize::from(row.width).saturating_sub(1));
    let mut text = canvas.styled(Role::Text, input.value());
    if field.is_suggested {
        text = text.underlined();
    }
    canvas.render(Paragraph::new(text).scroll((0, scroll as u16)), top(row, 1));
    let column = (input.visual_cursor() - scroll) as u16;
    canvas.cursor = RealCursor::Shown(Position::new(row.x + column, row.y));
}
