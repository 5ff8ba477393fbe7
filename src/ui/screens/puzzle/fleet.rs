//! The ships to be found, with those that are found crossed off.

use super::written::symbol;
use crate::preferences::Role;
use crate::puzzle::{Given, Position};
use crate::ui::art::piece::{self, PieceColours};
use crate::ui::canvas::pixels::Pixels;
use crate::ui::canvas::{Canvas, below, indented, top};
use crate::ui::palette::Palette;
use ratatui::layout::Rect;

/// The side of a painted piece, in pixels.
const PIECE: i32 = 4;
/// The pixels or columns between two ships.
const GAP: u16 = 2;

/// Draws the fleet: painted with a row for each length where there is room, or else in symbols.
/// Gives the rows that it took, or `None` if it does not fit.
pub fn draw(canvas: &mut Canvas, area: Rect, position: &Position, is_painted: bool) -> Option<u16> {
    let ships = position.fleet_state();
    let by_length: Vec<&[(usize, bool)]> = ships.chunk_by(|one, next| one.0 == next.0).collect();
    let left_of =
        |index: usize, length: usize| index as i32 * (length as i32 * PIECE + i32::from(GAP));
    let top_of = |row: usize| row as i32 * (PIECE + 1);
    let widths = by_length
        .iter()
        .map(|alike| left_of(alike.len(), alike[0].0));
    let rows = (top_of(by_length.len()) / 2) as u16;
    if !is_painted || rows > area.height || widths.max() > Some((area.width + GAP).into()) {
        return write(canvas, area, &ships);
    }
    let mut pixels = Pixels::new(top(area, rows), canvas.palette[Role::Background]);
    for (row, alike) in by_length.into_iter().enumerate() {
        for (index, &ship) in alike.iter().enumerate() {
            let corner = (left_of(index, ship.0), top_of(row));
            paint_ship(&mut pixels, canvas.palette, ship, corner, PIECE);
        }
    }
    pixels.draw(canvas);
    Some(rows)
}

/// A ship that is found is faded and struck through. `side` is that of a piece, in pixels.
pub fn paint_ship(
    pixels: &mut Pixels,
    palette: &Palette,
    (length, is_found): (usize, bool),
    (left, top): (i32, i32),
    side: i32,
) {
    let colours = if is_found {
        PieceColours::solid(palette.mix(Role::Background, Role::Ship, 0.2))
    } else {
        PieceColours::hollow(palette[Role::Ship], palette)
    };
    piece::paint_ship(pixels, length, (left, top), side, colours);
    if is_found {
        let middle = top + (side - 1) / 2;
        let line = palette.mix(Role::Background, Role::Good, 0.7);
        pixels.fill(left..left + length as i32 * side, middle..middle + 1, line);
    }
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
        let ship = if is_found {
            canvas.styled(Role::Dim, "×".repeat(length))
        } else {
            let cells = Given::pieces_of_ship(length).map(|it| symbol(Some(it), canvas.palette));
            canvas.styled(Role::Ship, cells.collect::<String>())
        };
        canvas.line(below(indented(area, column), row), ship);
    }
    Some(row + 1)
}
