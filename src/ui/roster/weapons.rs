//! The weapons that a side has left.

use crate::game::{Rules, Stock};
use crate::language::say;
use crate::preferences::Role;
use crate::ui::canvas::{Canvas, below, fitting};
use ratatui::layout::Rect;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

/// The weapon's name, and how many uses are left or, if it fits in `width`, why there are none.
fn entry(canvas: &Canvas, width: u16, rules: &Rules, stock: &Stock) -> Line<'static> {
    let name = [
        rules.shown_name_of(&stock.weapon.name),
        say!("common-colon"),
    ]
    .concat();
    let gender = rules.gender_of(&stock.weapon.name);
    let room = width.saturating_sub(name.width() as u16);
    let or_zero = |cause: String| fitting([cause, "0".into()], room);
    let (name_role, role, state) = match stock.unused {
        0 => (
            Role::Dim,
            Role::Dim,
            or_zero(say!("screen-weapon-used", gender)),
        ),
        _ if stock.is_lost => (
            Role::Dim,
            Role::Bad,
            or_zero(say!("screen-weapon-lost", gender)),
        ),
        uses => (Role::Text, Role::Accent, uses.to_string()),
    };
    canvas.styled(name_role, name) + canvas.styled(role, state)
}

/// The stocks as lines, with as many to a line as fit in `width`.
fn lines(canvas: &Canvas, width: u16, rules: &Rules, stocks: &[Stock]) -> Vec<Line<'static>> {
    let mut lines: Vec<Line> = Vec::new();
    for stock in stocks {
        let entry = entry(canvas, width, rules, stock);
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

pub fn rows(canvas: &Canvas, width: u16, rules: &Rules, stocks: &[Stock]) -> u16 {
    lines(canvas, width, rules, stocks).len() as u16
}

/// Draws the stocks, and gives the part of `area` that is left.
pub fn draw(canvas: &mut Canvas, mut area: Rect, rules: &Rules, stocks: &[Stock]) -> Rect {
    for line in lines(canvas, area.width, rules, stocks) {
        canvas.line(area, line);
        area = below(area, 1);
    }
    area
}
