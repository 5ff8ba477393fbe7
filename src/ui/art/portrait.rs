//! The face of each level, with its expressions.

use super::sprite::Sprite;
use crate::model::{Expression, Level};
use crate::preferences::Role;
use crate::ui::canvas::pixels::Pixels;
use crate::ui::canvas::{Canvas, ScreenSize};
use ratatui::layout::Rect;
use ratatui::style::Color;

pub const SIZE: ScreenSize = ScreenSize::new(14, 7);

/// `area` is [`SIZE`] or a multiple of it. A portrait needs a terminal with shades.
pub fn draw(canvas: &mut Canvas, area: Rect, level: Level, expression: Expression) {
    let palette = canvas.palette;
    // So small a face needs the sky behind it to show its mood too.
    let (high, low) = match expression {
        Expression::Calm => (Role::Ripple, Role::Water),
        Expression::Pleased => (Role::Ripple, Role::Accent),
        Expression::Worried => (Role::Horizon, Role::Wreck),
        Expression::Beaten => (Role::Border, Role::Wreck),
    };
    let mut pixels = Pixels::new(area, palette[high]);
    if palette.is_subtle() {
        for y in 0..pixels.height() {
            let sky = palette.mix(high, low, y as f32 / pixels.height() as f32);
            pixels.fill(0..pixels.width(), y..y + 1, sky);
        }
    }
    for (x, y, letter) in sprite(level, expression, area.width / SIZE.width).pixels() {
        pixels.set(x, y, colour(letter));
    }
    pixels.draw(canvas);
}

pub fn sprite(level: Level, expression: Expression, zoom: u16) -> Sprite {
    Sprite::named(&format!("{}-{expression}", level.key()), zoom)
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
        b'a' => 0x9be3ff, // sweat and tears
        b'o' => 0xff8a2b, // a glowing pipe
        b'r' => 0xdb5448, // lips and ribbons
        _ => 0x16141f,    // eyes and black hair
    })
}
