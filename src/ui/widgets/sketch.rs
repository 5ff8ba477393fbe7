//! The editor's grid of cells that are switched on and off.

use crate::app::Sketch;
use crate::game::{Side, Transpose};
use crate::preferences::Role;
use crate::ui::canvas::{Canvas, RealCursor, ScreenSize};
use crate::ui::layout::first_in_view;
use ratatui::layout::{Constraint, Rect};

/// Draws the sketch as large as fits. A grid too large for the panel follows the cursor.
pub fn draw(canvas: &mut Canvas, area: Rect, sketch: &Sketch) {
    let palette = canvas.palette;
    let cells = sketch.cells.as_seen();
    let size = cells.size();
    let is_roomy = 4 * size.width() <= area.width.into() && 2 * size.height() <= area.height.into();
    let cell = if is_roomy {
        ScreenSize::new(4, 2)
    } else {
        ScreenSize::new(3, 1)
    };
    let columns = size.width().min((area.width / cell.width).into());
    let rows = size.height().min((area.height / cell.height).into());
    canvas.has_hidden_cells = columns < size.width() || rows < size.height();
    let top_left = first_in_view(size, sketch.cursor.focus.as_seen(), rows, columns);
    let grid = area.centered(
        Constraint::Length(columns as u16 * cell.width),
        Constraint::Length(rows as u16 * cell.height),
    );
    let filling = if sketch.is_land() {
        Role::Land
    } else {
        Role::Ship
    };
    for position in grid.positions() {
        let x = position.x - grid.x;
        let y = position.y - grid.y;
        let Some(at) = top_left.offset((y / cell.height) as isize, (x / cell.width) as isize)
        else {
            continue;
        };
        let is_filled = cells[at];
        let water = palette.water(at);
        let style = if is_filled {
            palette.patch(Role::ShipDark, filling)
        } else {
            palette.fg(Role::Ripple).bg(water)
        };
        let sight = palette.fg(Role::Cursor).bg(water).bold();
        let is_under_cursor = at == sketch.cursor.at.as_seen();
        match (x % cell.width, y % cell.height) {
            (0, 0) if is_under_cursor => canvas.put(position, '[', sight),
            (2, 0) if is_under_cursor => canvas.put(position, ']', sight),
            (1, 0) if sketch.aim().as_seen() == Some(at) => canvas.put(position, '+', style),
            (1, 0) if is_filled => canvas.put(position, '#', style),
            (1, 0) => canvas.put(position, '·', style),
            _ => canvas.put(position, ' ', style),
        }
        if is_under_cursor && (x % cell.width, y % cell.height) == (1, 0) {
            canvas.cursor = RealCursor::Hidden(position);
        }
    }
    canvas.hotspots.add_cells(grid, Side::One, top_left, cell);
}
