//! The pieces of a puzzle's ships, in the shapes that newspapers print.

use super::sprite::Sprite;
use crate::game::Direction;
use crate::preferences::Role;
use crate::puzzle::Given;
use crate::ui::canvas::pixels::Pixels;
use crate::ui::palette::{Palette, mix};
use ratatui::style::Color;

/// The letter in `assets/art/pieces.txt` for a pixel of the outline.
const OUTLINE: u8 = b'#';
/// The letters for pixels that a curve covers only in part. Without those, the smallest circle is a cross.
const BARELY_COVERED: u8 = b'+';
const MOSTLY_COVERED: u8 = b'*';

#[derive(Clone, Copy)]
pub struct PieceColours {
    pub outline: Color,
    pub inside: Color,
}

impl PieceColours {
    pub fn solid(colour: Color) -> Self {
        Self {
            outline: colour,
            inside: colour,
        }
    }

    pub fn hollow(colour: Color, palette: &Palette) -> Self {
        Self {
            outline: colour,
            inside: mix(palette[Role::Water], colour, 0.35),
        }
    }
}

/// Paints a piece in the cell that has this top left corner and is `width` pixels wide. Water has no piece.
pub fn paint(
    pixels: &mut Pixels,
    shape: Given,
    (left, top): (i32, i32),
    width: i32,
    colours: PieceColours,
) {
    let name = match shape {
        Given::Water => return,
        Given::Single => "single",
        Given::Middle => "middle",
        Given::AnyPart => "any",
        Given::End(Direction::Left | Direction::Right) => "left",
        Given::End(Direction::Up | Direction::Down) => "up",
    };
    let sprite = Sprite::named(&format!("piece-{name}-{width}"), 1);
    let margin = (width - sprite.width()) / 2;
    for (x, y, letter) in sprite.pixels() {
        let (x, y) = match shape {
            Given::End(Direction::Right) => (sprite.width() - 1 - x, y),
            Given::End(Direction::Down) => (x, sprite.height() - 1 - y),
            _ => (x, y),
        };
        let (colour, share) = match letter {
            OUTLINE => (colours.outline, 1.0),
            BARELY_COVERED => (colours.outline, 0.3),
            MOSTLY_COVERED => (colours.outline, 0.7),
            _ => (colours.inside, 1.0),
        };
        pixels.tint(left + margin + x, top + margin + y, colour, share);
    }
}

/// Paints a whole ship that lies across, with `width` pixels to each of its cells.
pub fn paint_ship(
    pixels: &mut Pixels,
    length: usize,
    (left, top): (i32, i32),
    width: i32,
    colours: PieceColours,
) {
    for (index, shape) in (0..).zip(Given::pieces_of_ship(length)) {
        paint(pixels, shape, (left + index * width, top), width, colours);
    }
}
