//! The ships to be found, with those that are found crossed off.

use super::written::symbol;
use crate::game::{Direction, Shape, Ship};
use crate::preferences::Role;
use crate::puzzle::{Given, Position};
use crate::ui::canvas::pixels::Pixels;
use crate::ui::canvas::{Canvas, ScreenSize, below, indented, top};
use crate::ui::waters::{Hull, ShipLook};
use ratatui::layout::Rect;

const PAINTED_CELL: ScreenSize = ScreenSize::new(4, 2);
/// The columns for the length that stands before each row of painted ships.
const LENGTH_WIDTH: u16 = 3;
const GAP: u16 = 2;

/// Painted, with a row for each length, where there is room, and else in symbols. Gives the rows
/// that it has taken, or `None` if it does not fit.
pub fn draw(canvas: &mut Canvas, area: Rect, position: &Position, is_painted: bool) -> Option<u16> {
    let ships = position.fleet_state();
    let by_length: Vec<&[(usize, bool)]> = ships.chunk_by(|one, next| one.0 == next.0).collect();
    let painted_width = |ships: &&[(usize, bool)]| {
        LENGTH_WIDTH + ships.len() as u16 * (painted_length(ships[0].0) + 1)
    };
    let rows = by_length.len() as u16 * PAINTED_CELL.height;
    if !is_painted
        || rows > area.height
        || by_length.iter().map(painted_width).max() > Some(area.width)
    {
        return write(canvas, area, &ships);
    }
    for (index, ships) in (0..).zip(by_length) {
        paint_row(
            canvas,
            top(
                below(area, index * PAINTED_CELL.height),
                PAINTED_CELL.height,
            ),
            ships,
        );
    }
    Some(rows)
}

fn painted_length(length: usize) -> u16 {
    length as u16 * PAINTED_CELL.width
}

fn paint_row(canvas: &mut Canvas, area: Rect, ships: &[(usize, bool)]) {
    let palette = canvas.palette;
    let (length, _) = ships[0];
    let hull = Hull::new(
        &Ship::new("", length),
        Shape::straight(length),
        PAINTED_CELL,
    );
    let mut pixels = Pixels::new(indented(area, LENGTH_WIDTH), palette[Role::Background]);
    let width = i32::from(painted_length(length));
    for (index, &(_, is_found)) in (0..).zip(ships) {
        let left = index * (width + 1);
        hull.paint(
            &mut pixels,
            palette,
            (left, 0),
            ShipLook::Afloat,
            if is_found { 0.2 } else { 1.0 },
        );
        if is_found {
            pixels.fill(
                left..left + width,
                1..2,
                palette.mix(Role::Background, Role::Good, 0.7),
            );
        }
    }
    pixels.draw(canvas);
    canvas.line(area, canvas.styled(Role::Dim, length.to_string()));
}

fn write(canvas: &mut Canvas, area: Rect, ships: &[(usize, bool)]) -> Option<u16> {
    let mut places: Vec<(u16, u16)> = Vec::new();
    let (mut column, mut row) = (0, 0);
    for &(length, _) in ships {
        if column > 0 && column + length as u16 > area.width {
            (column, row) = (0, row + 1);
        }
        places.push((column, row));
        column += length as u16 + GAP;
    }
    if row >= area.height {
        return None;
    }
    for ((column, row), &(length, is_found)) in places.into_iter().zip(ships) {
        let shape = |cell: usize| match cell {
            _ if length == 1 => Given::Single,
            0 => Given::End(Direction::Left),
            _ if cell == length - 1 => Given::End(Direction::Right),
            _ => Given::AnyPart,
        };
        let ship = if is_found {
            canvas.styled(Role::Dim, "×".repeat(length))
        } else {
            let cells = (0..length).map(|cell| symbol(Some(shape(cell)), canvas.palette));
            canvas.styled(Role::Ship, cells.collect::<String>())
        };
        canvas.line(below(indented(area, column), row), ship);
    }
    Some(row + 1)
}
