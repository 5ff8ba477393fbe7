//! A set of rules at a glance: the ships side by side, and a map of any land.

use crate::game::{Coord, Rules, Shape, Transpose};
use crate::language::say;
use crate::preferences::Role;
use crate::ui::canvas::pixels::Pixels;
use crate::ui::canvas::{Canvas, below, top};
use ratatui::layout::Rect;
use ratatui::style::Style;

/// Draws the fleet and any land, and gives the part of `area` that is left.
pub fn draw(canvas: &mut Canvas, area: Rect, rules: &Rules) -> Rect {
    let rest = draw_ships(canvas, area, rules);
    let size = rules.size().as_seen();
    let map = Rect {
        width: size.width() as u16,
        ..top(rest, size.height().div_ceil(2) as u16)
    };
    let fits = map.width <= rest.width && 2 * usize::from(map.height) >= size.height();
    if rules.land().is_empty() || !fits || !canvas.palette.paints() {
        return rest;
    }
    let mut pixels = Pixels::new(map, canvas.palette[Role::Background]);
    let colour = |at: Coord| match rules.land().binary_search(&at.as_seen()) {
        Ok(_) => canvas.palette[Role::Land],
        Err(_) => canvas.palette[Role::Water],
    };
    for at in size.coords() {
        pixels.set(at.column() as i32, at.row() as i32, colour(at));
    }
    pixels.draw(canvas);
    below(rest, map.height + 1)
}

/// Draws the ships in ranks, two characters to a cell, for as many as fit.
fn draw_ships(canvas: &mut Canvas, area: Rect, rules: &Rules) -> Rect {
    let room = top(area, area.height.saturating_sub(1));
    let mut left = 0;
    let mut rank_top = 0;
    let mut bottom = 0;
    for (index, ship) in rules.ships().iter().enumerate() {
        let shape = ship.shape();
        let width = 2 * shape.width() as u16;
        if left > 0 && left + width > room.width {
            left = 0;
            rank_top = bottom + 1;
        }
        if rank_top + shape.height() as u16 > room.height {
            let more = say!("screen-more-ships", count = rules.ships().len() - index);
            canvas.line(below(area, bottom), canvas.styled(Role::Dim, more));
            return below(area, bottom + 2);
        }
        draw_ship(canvas, shape, below(room, rank_top), left);
        left += width + 2;
        bottom = bottom.max(rank_top + shape.height() as u16);
    }
    below(area, bottom + 1)
}

/// Draws a ship with every other cell shaded, so that its cells can be counted.
fn draw_ship(canvas: &mut Canvas, shape: Shape, area: Rect, left: u16) {
    let palette = canvas.palette;
    for (row, column) in shape.offsets() {
        let x = left + 2 * column as u16;
        let shade = 0.25 * ((row + column) % 2) as f32;
        let ink = Style::new().fg(palette.mix(Role::Text, Role::Background, 0.2 + shade));
        for x in (x..x + 2).filter(|&x| x < area.width) {
            canvas.put((area.x + x, area.y + row as u16), '█', ink);
        }
    }
}
