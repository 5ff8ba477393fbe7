//! A ship's picture, put together from a piece for each cell so that it can be any length.

use super::sprite::Sprite;
use crate::game::{Shape, Ship};
use crate::ui::palette::Palette;

/// A ship's picture, with the bow at the right.
pub struct ShipArt {
    /// Pieces in a row: a stern, an after part, a middle, a fore part and a bow; or a whole boat.
    pieces: Sprite,
    cells: i32,
    pixels_a_cell: i32,
}

impl ShipArt {
    /// How many pixels a cell takes when seen from the side.
    pub const SIDE_CELL: u16 = 6;

    pub fn from_above(ship: &Ship, pixels_a_cell: u16) -> Self {
        Self {
            pieces: Sprite::for_cell(build(ship), pixels_a_cell),
            cells: ship.length() as i32,
            pixels_a_cell: pixels_a_cell.into(),
        }
    }

    pub fn from_the_side(ship: &Ship) -> Self {
        Self {
            pieces: Sprite::named(&format!("{}-side", build(ship)), 1),
            cells: ship.length() as i32,
            pixels_a_cell: Self::SIDE_CELL.into(),
        }
    }

    pub fn width(&self) -> i32 {
        self.cells * self.pixels_a_cell
    }

    pub fn height(&self) -> i32 {
        self.pieces.height()
    }

    pub fn at(&self, x: i32, y: i32) -> Option<u8> {
        let piece = self.piece(x / self.pixels_a_cell);
        self.pieces
            .at(piece * self.pixels_a_cell + x % self.pixels_a_cell, y)
    }

    /// The pixels that are not clear, each with its letter.
    pub fn pixels(&self) -> impl Iterator<Item = (i32, i32, u8)> {
        (0..self.height())
            .flat_map(move |y| (0..self.width()).filter_map(move |x| Some((x, y, self.at(x, y)?))))
    }

    fn piece(&self, cell: i32) -> i32 {
        match cell {
            _ if self.cells <= 2 => cell,
            0 => 0,
            _ if cell == self.cells - 1 => 4,
            _ => 2 + (cell - (self.cells - 1) / 2).signum(),
        }
    }
}

/// A shape on its side in as few rows of text as it takes: half a row to a cell, or without Unicode
/// a whole one. Half blocks leave a gap under the shape, so that it cannot merge with the next.
pub fn small_shape(palette: &Palette, shape: Shape) -> Vec<String> {
    let lying = if shape.height() > shape.width() {
        shape.turned()
    } else {
        shape
    };
    let has = |row: usize, column: usize| row < lying.height() && lying.has(row, column);
    let row_of =
        |symbol: &dyn Fn(usize) -> char| -> String { (0..lying.width()).map(symbol).collect() };
    if palette.is_ascii {
        let letters = |row: usize| row_of(&|column| if has(row, column) { '#' } else { ' ' });
        return (0..lying.height()).map(letters).collect();
    }
    let blocks = |upper: usize| {
        row_of(
            &|column| match (has(upper, column), has(upper + 1, column)) {
                (true, true) => '█',
                (true, false) => '▀',
                (false, true) => '▄',
                (false, false) => ' ',
            },
        )
    };
    (0..=lying.height()).step_by(2).map(blocks).collect()
}

/// A shape in blocks, two to a cell so that they are square, over a blank row.
pub fn large_shape(shape: Shape) -> Vec<String> {
    let blocks = |row: usize, column: usize| {
        if row < shape.height() && shape.has(row, column) {
            "██"
        } else {
            "  "
        }
    };
    let row_of = |row: usize| {
        (0..shape.width())
            .map(|column| blocks(row, column))
            .collect()
    };
    (0..=shape.height()).map(row_of).collect()
}

/// The name of the pictures for a ship. The presets' stored names serve as ids, as no language changes them.
fn build(ship: &Ship) -> &'static str {
    match (ship.length(), ship.name()) {
        (1, _) => "boat",
        (2, "Submarine") => "midget",
        (2, _) => "launch",
        (_, "Carrier" | "Aircraft carrier") => "carrier",
        (_, "Submarine") => "submarine",
        (3, _) => "cruiser",
        _ => "gunship",
    }
}
