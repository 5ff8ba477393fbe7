//! The editor of rules: a form or a sketch, beside what the rules come to.

use super::rules::sheet;
use super::title::draw_row;
use crate::app::{EditorView, Sketch};
use crate::game::Side;
use crate::preferences::{Command, Role};
use crate::text::sentence;
use crate::ui::canvas::{Canvas, Focus, ScreenSize, below};
use crate::ui::chrome::{ARROWS, BACK, Footer, HELP, Hint, LEFT_RIGHT, UP_DOWN};
use crate::ui::hotspots::Hotspot;
use crate::ui::layout::first_in_view;
use crate::ui::{RealCursor, fleet_picture};
use crate::words;
use ratatui::layout::{Constraint, Rect};

pub fn draw(canvas: &mut Canvas, editor: &EditorView) -> Footer {
    let (footer, [form, aside]) = sheet(canvas, "Make rules");
    match editor.fault {
        Some(fault) => {
            let inside = canvas.panel(aside, "Not yet", Focus::Inactive);
            canvas.paragraph(below(inside, 1), Role::Bad, &sentence(fault));
        }
        None => {
            let inside = canvas.panel(aside, "The fleet fits", Focus::Inactive);
            let rest = fleet_picture::draw(canvas, below(inside, 1), editor.rules);
            canvas.paragraph(rest, Role::Text, &sentence(words::gameplay(editor.rules)));
        }
    }
    let mut hints: Vec<Hint> = Vec::new();
    if let Some(sketch) = editor.sketch {
        let title = format!("{} · {}", editor.title, sketch.cursor.at);
        let inside = canvas.panel(form, &title, Focus::Active);
        draw_sketch(canvas, inside, sketch);
        hints.push((ARROWS, "move"));
        hints.push((&[Command::Select], "fill or empty"));
        hints.push((&[Command::Confirm], "done"));
    } else {
        let inside = canvas.panel(form, &editor.title, Focus::Active);
        let selected = Some(editor.form.selected);
        canvas.list(
            inside,
            editor.form.rows.len(),
            selected,
            |canvas, area, index| {
                draw_row(
                    canvas,
                    area,
                    &editor.form.rows[index],
                    index == editor.form.selected,
                );
            },
        );
        hints.push((UP_DOWN, "move"));
        if editor.form.selected_row().is_adjustable {
            hints.push((LEFT_RIGHT, "change"));
        }
        hints.push((&[Command::Confirm], "choose"));
    }
    hints.extend([HELP, BACK]);
    Footer::new(footer, hints)
}

/// Draws the sketch as large as fits. A grid too large for the panel follows the cursor.
fn draw_sketch(canvas: &mut Canvas, area: Rect, sketch: &Sketch) {
    let palette = canvas.palette;
    let size = sketch.cells.size();
    let is_roomy = 4 * size.width() <= area.width.into() && 2 * size.height() <= area.height.into();
    let cell = if is_roomy {
        ScreenSize::new(4, 2)
    } else {
        ScreenSize::new(3, 1)
    };
    let columns = size.width().min((area.width / cell.width).into());
    let rows = size.height().min((area.height / cell.height).into());
    let top_left = first_in_view(size, sketch.cursor.focus, rows, columns);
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
        let is_filled = sketch.cells[at];
        let water = palette.water(at);
        let style = if is_filled {
            palette.patch(Role::ShipDark, filling)
        } else {
            palette.fg(Role::Ripple).bg(water)
        };
        let sight = palette.fg(Role::Cursor).bg(water).bold();
        let is_under_cursor = at == sketch.cursor.at;
        match (x % cell.width, y % cell.height) {
            (0, 0) if is_under_cursor => canvas.put(position, '[', sight),
            (2, 0) if is_under_cursor => canvas.put(position, ']', sight),
            (1, 0) if sketch.aim() == Some(at) => canvas.put(position, '+', style),
            (1, 0) if is_filled => canvas.put(position, '#', style),
            (1, 0) => canvas.put(position, '·', style),
            _ => canvas.put(position, ' ', style),
        }
        if is_under_cursor && (x % cell.width, y % cell.height) == (1, 0) {
            canvas.cursor = RealCursor::Hidden(position);
        }
    }
    let owner = Side::One;
    canvas.hotspots.add(
        grid,
        Hotspot::Waters {
            owner,
            top_left,
            cell,
        },
    );
}
