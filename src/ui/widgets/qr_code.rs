//! A QR code, with a character for each two of its squares.

use crate::club::QrCode;
use crate::ui::canvas::{Canvas, ScreenSize, below, indented};
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

/// The room that `code` takes, or `None` on a terminal that cannot show it.
pub fn size(canvas: &Canvas, code: &QrCode) -> Option<ScreenSize> {
    let side = code.side() as u16;
    (!canvas.palette.is_ascii).then(|| ScreenSize::new(side, side.div_ceil(2)))
}

/// The code is black on white in every theme, for the sake of the camera.
pub fn draw(canvas: &mut Canvas, area: Rect, code: &QrCode) {
    let style = if canvas.palette.is_mono() {
        Style::new().reversed()
    } else if canvas.palette.shades() {
        Style::new()
            .fg(Color::Rgb(0, 0, 0))
            .bg(Color::Rgb(255, 255, 255))
    } else {
        Style::new()
            .fg(Color::Indexed(0))
            .bg(crate::ui::palette::BRIGHT_WHITE)
    };
    for (y, line) in (area.y..).zip(code.half_blocks()) {
        for (x, block) in (area.x..).zip(line.chars()) {
            canvas.put((x, y), block, style);
        }
    }
}

/// Draws the code beside or above the rest of `area`, if that leaves `least` for it. Gives the rest.
pub fn draw_if_room(canvas: &mut Canvas, area: Rect, code: &QrCode, least: ScreenSize) -> Rect {
    let Some(size) = size(canvas, code) else {
        return area;
    };
    if area.width >= size.width + 2 + least.width && area.height >= size.height {
        draw(canvas, area, code);
        indented(area, size.width + 2)
    } else if area.height >= size.height + 1 + least.height && area.width >= size.width {
        draw(canvas, indented(area, (area.width - size.width) / 2), code);
        below(area, size.height + 1)
    } else {
        area
    }
}
