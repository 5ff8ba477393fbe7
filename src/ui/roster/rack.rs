//! A fleet with no room for its names: the ships that are afloat, side by side as small shapes.

use super::Class;
use crate::language::say;
use crate::preferences::Role;
use crate::ui::art::ship_art::small_shape;
use crate::ui::canvas::{Canvas, below, fitting, indented};
use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

struct Berth {
    rows: Vec<String>,
    role: Role,
    column: u16,
    row: u16,
}

/// Draws the ships, or only their number if they do not fit. Gives the part of `area` that is left.
pub(super) fn draw(canvas: &mut Canvas, area: Rect, classes: &[Class]) -> Rect {
    let mut berths: Vec<Berth> = Vec::new();
    let mut column = 0;
    let mut row = 0;
    let mut bottom = 0;
    let mut right = 0;
    for class in classes {
        let role = if class.is_burning() {
            Role::Bad
        } else {
            Role::Ship
        };
        for _ in 0..class.afloat() {
            let rows = small_shape(canvas.palette, class.ship.shape());
            let width = rows.iter().map(|row| row.width()).max().unwrap_or(0) as u16;
            if column + width > area.width {
                column = 0;
                row = bottom;
            }
            bottom = bottom.max(row + rows.len() as u16);
            right = right.max(column + width);
            berths.push(Berth {
                rows,
                role,
                column,
                row,
            });
            column += width + 1;
        }
    }
    if bottom > area.height || right > area.width {
        let count = berths.len();
        let wordings = [
            say!("screen-ships-afloat", count),
            say!("screen-ships-afloat-short", count),
        ];
        canvas.line(
            area,
            canvas.styled(Role::Dim, fitting(wordings, area.width)),
        );
        return below(area, 1);
    }
    for berth in berths {
        let place = below(indented(area, berth.column), berth.row);
        for (row, text) in place.rows().zip(berth.rows) {
            canvas.line(row, canvas.styled(berth.role, text));
        }
    }
    below(area, bottom)
}
