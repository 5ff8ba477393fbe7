//! The face of each level.

use super::sprite::Sprite;
use crate::model::Level;
use crate::preferences::Role;
use crate::ui::canvas::pixels::Pixels;
use crate::ui::canvas::{Canvas, ScreenSize};
use ratatui::layout::{Position, Rect};
use ratatui::style::Color;

pub const SIZE: ScreenSize = ScreenSize::new(16, 7);

/// A portrait needs a terminal with shades.
pub fn draw(canvas: &mut Canvas, corner: Position, level: Level) {
    let palette = canvas.palette;
    let mut pixels = Pixels::new(Rect::from((corner, SIZE)), palette[Role::Sky]);
    for y in 0..pixels.height() {
        let low = y as f32 / pixels.height() as f32;
        let share = if palette.is_subtle() { low } else { 0.0 };
        let sky = palette.mix(Role::Ripple, Role::Horizon, share);
        pixels.fill(0..pixels.width(), y..y + 1, sky);
    }
    let picture = Sprite::named(level.key(), 1);
    let left = (pixels.width() - picture.width()) / 2;
    for (x, y, letter) in picture.pixels() {
        pixels.set(left + x, y, colour(letter));
    }
    pixels.draw(canvas);
}

/// A face has the same colours in every theme.
fn colour(letter: u8) -> Color {
    Color::from_u32(match letter {
        b's' => 0xf2c29b, // light skin
        b'k' => 0xd69a72, // its shadow
        b'd' => 0xa56a45, // dark skin
        b'h' => 0x7a482c, // its shadow, and a pipe
        b'b' => 0xb8571f, // ginger hair
        b'y' => 0xc9ced6, // grey hair
        b'w' => 0xf7f7f2, // white cloth
        b'n' => 0x1b2c5e, // navy cloth
        b'c' => 0x2456b0, // a sailor's collar
        b'g' => 0xffcb47, // gold braid
        b'r' => 0xdb5448, // lips and ribbons
        _ => 0x16141f,    // eyes and black hair
    })
}
