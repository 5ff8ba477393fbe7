//! The weapons that a side has left.

use crate::game::Stock;
use crate::preferences::Role;
use crate::ui::canvas::{Canvas, StyledText, below};
use ratatui::layout::Rect;
use ratatui::text::Line;

fn name<'a>(canvas: &Canvas, stock: &'a Stock) -> StyledText<'a> {
    let role = if stock.left() > 0 {
        Role::Text
    } else {
        Role::Dim
    };
    canvas.styled(role, &stock.weapon.name)
}

/// A round for each use: full, spent, or lost with its ship.
fn rounds(canvas: &Canvas, stock: &Stock) -> Line<'static> {
    let round = |index: usize| match index < stock.unused {
        true if stock.is_lost => canvas.styled(Role::Bad, "✕"),
        true => canvas.styled(Role::Accent, "●"),
        false => canvas.styled(Role::Dim, "·"),
    };
    (0..stock.weapon.uses).map(round).collect()
}

/// As many to a row as fit in `width`.
fn lines<'a>(canvas: &Canvas, width: u16, stocks: &'a [Stock]) -> Vec<Line<'a>> {
    let mut lines: Vec<Line> = Vec::new();
    for stock in stocks {
        let mut entry = name(canvas, stock) + " ".into();
        entry.extend(rounds(canvas, stock));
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
