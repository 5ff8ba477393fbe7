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

/// A row for each. Gives the part of `area` that is left.
pub fn draw_column(canvas: &mut Canvas, area: Rect, stocks: &[Stock]) -> Rect {
    for (row, stock) in area.rows().zip(stocks) {
        canvas.pair(row, name(canvas, stock), rounds(canvas, stock));
    }
    below(area, stocks.len() as u16)
}

/// All on one row. Says how many rows that took.
pub fn draw_row(canvas: &mut Canvas, area: Rect, stocks: &[Stock]) -> u16 {
    let mut line = Line::default();
    for stock in stocks {
        line.extend([name(canvas, stock), " ".into()]);
        line.extend(rounds(canvas, stock));
        line.push_span("  ");
    }
    line.spans.pop();
    canvas.line(area, line);
    u16::from(!stocks.is_empty()).min(area.height)
}
