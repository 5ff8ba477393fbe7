//! What lies over a painted board in characters, which are sharper than pixels.

use super::SIGHT_GLOW;
use crate::game::{Coord, Mark};
use crate::preferences::Role;
use crate::ui::canvas::Canvas;
use crate::ui::waters::heat::HeatCell;
use crate::ui::waters::{ShipLook, Viewport, Waters};
use crate::ui::widgets::heat_scale;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;

pub(super) fn draw(canvas: &mut Canvas, waters: &Waters, view: Viewport, heat: &[HeatCell]) {
    let jolted = Rect {
        x: view.area.x.saturating_add_signed(waters.jolt() as i16),
        ..view.area
    };
    small_marks(
        canvas,
        waters,
        Viewport {
            area: jolted,
            ..view
        },
    );
    figures(canvas, waters, view, heat);
    let refused = waters
        .ships
        .iter()
        .filter(|shown| shown.look == ShipLook::Refused);
    for at in refused.flat_map(|shown| shown.place.cells()) {
        if let Some(middle) = view.middle(at) {
            canvas.put(
                middle,
                '!',
                canvas.palette.patch(Role::Flame, Role::Hit).bold(),
            );
        }
    }
    if view.cell.height > 2 {
        return;
    }
    for &at in waters.enemy_sights() {
        sight(canvas, view, waters, at, Role::Text);
    }
    if let Some(at) = waters.sight() {
        sight(canvas, view, waters, at, Role::Cursor);
    }
}

/// Marks on open water that are finer than a pixel: a miss in a small cell, the dash on water that is
/// known to be clear, and the dot that tells one cell from the next where a checkerboard would not show.
fn small_marks(canvas: &mut Canvas, waters: &Waters, view: Viewport) {
    let palette = canvas.palette;
    let is_sea = |canvas: &Canvas, at: (u16, u16)| {
        canvas
            .buffer
            .cell(at)
            .is_some_and(|cell| cell.symbol() == " ")
    };
    for at in waters
        .marks
        .size()
        .coords()
        .filter(|&at| !waters.has_ship_on(at) && !waters.is_labelled(at))
    {
        let Some((x, y)) = view.middle(at).filter(|&middle| is_sea(canvas, middle)) else {
            continue;
        };
        match waters.marks[at] {
            Mark::Unknown if !palette.is_subtle() => {
                canvas.put((x, y), '.', palette.fg(Role::Ripple))
            }
            Mark::Clear => canvas.put((x, y), '-', palette.fg(Role::Ripple)),
            Mark::Miss if view.cell.height == 2 && is_sea(canvas, (x, y + 1)) => {
                // A quarter of each of the cell's two rows makes a square in its middle.
                let ink = Style::new().fg(palette.of_mark(b'm'));
                canvas.put((x, y), '▂', ink);
                canvas.put((x, y + 1), '▆', ink.reversed());
            }
            // A pixel would be off the middle of so narrow a cell.
            Mark::Miss if view.cell.width == 5 => {
                canvas.put((x, y), '■', Style::new().fg(palette.of_mark(b'm')))
            }
            _ => {}
        }
    }
}

fn figures(canvas: &mut Canvas, waters: &Waters, view: Viewport, heat: &[HeatCell]) {
    let palette = canvas.palette;
    for cell in heat {
        let HeatCell { at, heat, .. } = cell;
        // The title has the figure for the cell under the cursor, where the sight would cut it.
        let is_under_sight = waters.cursor == Some(*at) && view.cell.height == 2;
        let Some((x, y)) = view.middle(*at) else {
            continue;
        };
        if waters.aimed.contains(at) || is_under_sight {
            continue;
        }
        let ink = heat_scale::style(palette, *heat);
        let star = cell.star(waters.is_best(*at), view.cell.width);
        let text = format!("{star}{}", cell.figure);
        let ink = if waters.is_best(*at) { ink.bold() } else { ink };
        let left = x - u16::from(text.len() > 2);
        // Neighbours that fill their cells take different rows, or their digits would run together.
        let y = y + u16::from(cell.is_certain() && view.cell.width == 3 && at.column() % 2 == 1);
        for (x, digit) in (left..).zip(text.chars()) {
            canvas.put((x, y), digit, ink);
        }
    }
}

/// Draws the sight's four corners, last and on plain water. They would hide a fire, so
/// they stand outside one.
fn sight(canvas: &mut Canvas, view: Viewport, waters: &Waters, at: Coord, role: Role) {
    let Some(cell) = view.rect(at) else {
        return;
    };
    let rect = cell.outer(Margin::new(u16::from(waters.marks[at] == Mark::Hit), 0));
    let palette = canvas.palette;
    let water = palette.mix(Role::Water, Role::Ripple, SIGHT_GLOW);
    let ink = palette.fg(role).bg(water).bold().not_reversed();
    let right = rect.right() - 1;
    let bottom = rect.bottom() - 1;
    canvas.put((rect.x, rect.y), '┏', ink);
    canvas.put((right, rect.y), '┓', ink);
    canvas.put((rect.x, bottom), '┗', ink);
    canvas.put((right, bottom), '┛', ink);
}
