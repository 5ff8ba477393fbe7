//! A ship's picture, put together from a piece for each cell so that it can be any length.

use super::art::Picture;
use super::palette::Palette;
use crate::game::{Shape, Ship};

/// The bow is at the right.
pub struct ShipArt {
    /// Pieces in a row: a stern, an after part, a middle, a fore part and a bow; or a whole boat.
    pieces: Picture,
    cells: i32,
    pixels_a_cell: i32,
}

impl ShipArt {
    /// How many pixels a cell takes when seen from the side.
    pub const SIDE_CELL: u16 = 6;

    pub fn from_above(ship: &Ship, pixels_a_cell: u16) -> Self {
        Self {
            pieces: Picture::for_cell(build(ship), pixels_a_cell),
            cells: ship.length() as i32,
            pixels_a_cell: pixels_a_cell.into(),
        }
    }

    pub fn from_the_side(ship: &Ship) -> Self {
        Self {
            pieces: Picture::named(&format!("{}-side", build(ship)), 1),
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

/// A shape as one line of text: in half blocks if it is two cells thick, and otherwise its rows.
pub fn shape_in_a_row(palette: &Palette, shape: Shape) -> String {
    let lying = if shape.height() > 2 {
        shape.turned()
    } else {
        shape
    };
    if palette.is_ascii || lying.height() > 2 {
        return shape.rows().join("/");
    }
    let block = |column: usize| match (lying.has(0, column), lying.has(1, column)) {
        (true, true) => '█',
        (true, false) => '▀',
        (false, _) => '▄',
    };
    (0..lying.width()).map(block).collect()
}

/// The name of the pictures for a ship.
fn build(ship: &Ship) -> &'static str {
    let name = ship.name().to_lowercase();
    match ship.length() {
        1 => "boat",
        2 if name.contains("sub") => "midget",
        2 => "launch",
        _ if name.contains("carrier") => "carrier",
        _ if name.contains("sub") => "submarine",
        3 => "cruiser",
        _ => "gunship",
    }
}
