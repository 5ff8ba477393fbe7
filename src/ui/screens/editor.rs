//! The editor of rules: a form or a sketch, beside what the rules come to.

use super::rules::{draw_aside, sheet};
use crate::app::{Arrows, EditorView, Sketch};
use crate::game::Side;
use crate::preferences::{Command, Role};
use crate::text::sentence;
use crate::ui::RealCursor;
use crate::ui::canvas::{Canvas, Focus, ScreenSize};
use crate::ui::layout::first_in_view;
use crate::ui::widgets::chrome::{ARROWS, BACK, HELP, Hint, LEFT_RIGHT, MOVE};
use crate::ui::widgets::footer::Footer;
use crate::ui::widgets::list::List;
use crate::words;
use ratatui::layout::{Constraint, Rect};

/// A board of ten rows in its frame.
const SKETCH_ROWS: u16 = 12;

pub fn draw(canvas: &mut Canvas, editor: &EditorView) -> Footer {
    let text = match editor.fault {
        Some(fault) => sentence(fault),
        None => words::gameplay(editor.rules),
    };
    let (footer, [mut form, aside]) = sheet(canvas, "Make rules", &text);
    let is_sketch_cramped =
        editor.sketch.is_some() && aside.y > form.y && form.height < SKETCH_ROWS;
    let mut status: Option<String> = None;
    if is_sketch_cramped {
        form = form.union(aside);
        status = editor.fault.map(sentence);
    } else if editor.fault.is_some() {
        let inside = canvas.panel(aside, "Not yet", Focus::Inactive);
        canvas.paragraph(inside, Role::Bad, &text);
    } else {
        draw_aside(canvas, aside, "The fleet fits", Some(editor.rules), &text);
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
        List::new(inside, editor.form.rows.len(), Some(editor.form.selected))
            .draw_form(canvas, &editor.form);
        hints.push(MOVE);
        if editor.form.selected_row().arrows == Arrows::ChangeValue {
            hints.push((LEFT_RIGHT, "change"));
        }
        hints.push((&[Command::Confirm], "choose"));
    }
    hints.extend([HELP, BACK]);
    Footer::new(footer, hints).saying(Role::Bad, status)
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
    canvas.has_hidden_cells = columns < size.width() || rows < size.height();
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
    canvas.hotspots.add_cells(grid, Side::One, top_left, cell);
}
