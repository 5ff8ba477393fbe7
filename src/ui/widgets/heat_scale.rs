//! The colours of a heat map, from 0 at its least value to 1 at its greatest.

use crate::preferences::Role;
use crate::ui::canvas::Canvas;
use crate::ui::palette::{BRIGHT_WHITE, Palette};
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use unicode_width::UnicodeWidthStr;

pub const LEGEND_WIDTH: u16 = 14;
/// The heat at which the water has become the theme's colour for the odds.
const WARM: f32 = 0.5;

pub fn colour(palette: &Palette, heat: f32) -> Color {
    if !palette.shades() {
        return palette.mix(Role::Water, Role::Odds, heat);
    }
    if heat < WARM {
        // The scale is steep at first: beside a hit, the rest of the board is in the lowest tenth.
        palette.mix(Role::Water, Role::Odds, (heat / WARM).sqrt())
    } else {
        palette.mix(
            Role::Odds,
            Role::Accent,
            0.85 * (heat - WARM) / (1.0 - WARM),
        )
    }
}

/// The style for a figure written on the map. Those on cool cells are quiet.
pub fn style(palette: &Palette, heat: f32) -> Style {
    const DARKEST_UNDER_BLACK: f32 = 125.0;
    let paper = colour(palette, heat);
    let ink = if heat < WARM || palette.is_mono() {
        palette.mix(Role::Ripple, Role::Miss, 0.6 + 2.0 * heat)
    } else if !matches!(paper, Color::Rgb(..)) {
        BRIGHT_WHITE
    } else if brightness(paper) < DARKEST_UNDER_BLACK {
        Color::Rgb(255, 255, 255)
    } else {
        Color::Rgb(0, 0, 0)
    };
    Style::new().fg(ink).bg(paper)
}

/// The colours between the values that they stand for. It needs a terminal with shades.
pub fn draw_legend(canvas: &mut Canvas, row: Rect, least: &str, greatest: &str) {
    let left = row.x + least.width() as u16 + 1;
    let right = row.right().saturating_sub(greatest.width() as u16 + 1);
    canvas.clear(row);
    canvas.pair(
        row,
        canvas.styled(Role::Dim, least),
        canvas.styled(Role::Dim, greatest),
    );
    for x in left..right {
        let heat = f32::from(x - left) / f32::from((right - left - 1).max(1));
        canvas.put(
            (x, row.y),
            '▆',
            Style::new().fg(colour(canvas.palette, heat)),
        );
    }
}

/// Brightness as the eye judges it, from 0 to 255.
fn brightness(colour: Color) -> f32 {
    let Color::Rgb(red, green, blue) = colour else {
        return 0.0;
    };
    let squared = |channel: u8| f32::from(channel).powi(2);
    (0.21 * squared(red) + 0.72 * squared(green) + 0.07 * squared(blue)).sqrt()
}
