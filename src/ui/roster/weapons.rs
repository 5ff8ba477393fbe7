//! The weapons that a side has left.

use crate::game::Stock;
use crate::preferences::Role;
use crate::ui::canvas::{Canvas, below};
use ratatui::layout::Rect;
use ratatui::text::Line;

/// The weapon's name, and how many uses are left or why there are none.
fn entry(canvas: &Canvas, stock: &Stock) -> Line<'static> {
    let (name_role, role, state) = match stock.unused {
        0 => (Role::Dim, Role::Dim, "used".into()),
        _ if stock.is_lost => (Role::Dim, Role::Bad, "lost".into()),
        uses => (Role::Text, Role::Accent, uses.to_string()),
    };
    canvas.styled(name_role, format!("{}: ", stock.weapon.name)) + canvas.styled(role, state)
}

/// As many to a row as fit in `width`.
fn lines(canvas: &Canvas, width: u16, stocks: &[Stock]) -> Vec<Line<'static>> {
    let mut lines: Vec<Line> = Vec::new();
    for stock in stocks {
        let entry = entry(canvas, stock);
        match lines.last_mut() {
            Some(line) if line.width() + 2 + entry.width() <= width.into() => {
                line.push_span("  ");
                line.extend(entry);
            }
            _ => lines.push(entry),
        }
    }
    lines
}

pub fn rows(canvas: &Canvas, width: u16, stocks: &[Stock]) -> u16 {
    lines(canvas, width, stocks).len() as u16
}

/// Gives the part of `area` that is left.
pub fn draw(canvas: &mut Canvas, mut area: Rect, stocks: &[Stock]) -> Rect {
    for line in lines(canvas, area.width, stocks) {
        canvas.line(area, line);
        area = below(area, 1);
    }
    area
}
