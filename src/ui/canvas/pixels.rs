//! A surface of square pixels, two to a character.

use super::Canvas;
use crate::ui::palette::mix;
use ratatui::buffer::Cell;
use ratatui::layout::Rect;
use ratatui::style::Color;
use std::ops::Range;

// Copying a cell is quicker than setting its symbol, and this is done for most of a frame.
const SPACE: Cell = Cell::EMPTY;
const UPPER_HALF: Cell = Cell::new("▀");
const LOWER_HALF: Cell = Cell::new("▄");

/// A surface of pixels. Painting outside it does nothing.
pub struct Pixels {
    area: Rect,
    colours: Vec<Color>,
}

impl Pixels {
    pub fn new(area: Rect, colour: Color) -> Self {
        Self {
            area,
            colours: vec![colour; 2 * area.area() as usize],
        }
    }

    pub fn width(&self) -> i32 {
        self.area.width.into()
    }

    pub fn height(&self) -> i32 {
        2 * i32::from(self.area.height)
    }

    #[inline]
    fn pixel(&mut self, x: i32, y: i32) -> Option<&mut Color> {
        let width = self.width();
        if !(0..width).contains(&x) || y < 0 {
            return None;
        }
        self.colours.get_mut((y * width + x) as usize)
    }

    #[inline]
    pub fn set(&mut self, x: i32, y: i32, colour: Color) {
        if let Some(pixel) = self.pixel(x, y) {
            *pixel = colour;
        }
    }

    #[inline]
    pub fn tint(&mut self, x: i32, y: i32, colour: Color, share: f32) {
        if let Some(pixel) = self.pixel(x, y) {
            *pixel = mix(*pixel, colour, share);
        }
    }

    pub fn fill(&mut self, across: Range<i32>, down: Range<i32>, colour: Color) {
        let width = self.width();
        let height = self.height();
        let left = across.start.clamp(0, width);
        let right = across.end.clamp(0, width);
        for y in down.start.max(0)..down.end.min(height) {
            self.colours[(y * width + left) as usize..(y * width + right.max(left)) as usize]
                .fill(colour);
        }
    }

    /// Tints the pixels within `radius` of a point, by what `paint` makes of each one's offset.
    pub fn around(
        &mut self,
        (x, y): (f32, f32),
        radius: f32,
        paint: impl Fn(f32, f32) -> (Color, f32),
    ) {
        for row in (y - radius).floor() as i32..=(y + radius) as i32 {
            for column in (x - radius).floor() as i32..=(x + radius) as i32 {
                let (colour, share) = paint(column as f32 + 0.5 - x, row as f32 + 0.5 - y);
                if share > 0.0 {
                    self.tint(column, row, colour, share);
                }
            }
        }
    }

    pub fn disc(&mut self, centre: (f32, f32), radius: f32, colour: Color, share: f32) {
        self.around(centre, radius + 1.0, |x, y| {
            (colour, share * (radius + 0.5 - x.hypot(y)).min(1.0))
        });
    }

    /// Moves everything sideways. The edge that is uncovered keeps its colours.
    pub fn shift(&mut self, right: i32) {
        let width = usize::from(self.area.width).max(1);
        let distance = (right.unsigned_abs() as usize).min(width);
        for row in self.colours.chunks_mut(width) {
            if right > 0 {
                row.copy_within(..width - distance, distance);
            } else {
                row.copy_within(distance.., 0);
            }
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let width = usize::from(self.area.width).max(1);
        for (y, pair) in (self.area.y..).zip(self.colours.chunks(2 * width)) {
            for (x, (&upper, &lower)) in (self.area.x..).zip(pair.iter().zip(&pair[width..])) {
                let Some(cell) = canvas.buffer.cell_mut((x, y)) else {
                    continue;
                };
                // The terminal's default background cannot be used as a foreground colour.
                let (block, ink, paper) = match upper {
                    _ if upper == lower => (SPACE, cell.fg, lower),
                    Color::Reset => (LOWER_HALF, lower, upper),
                    _ => (UPPER_HALF, upper, lower),
                };
                *cell = block;
                cell.fg = ink;
                cell.bg = paper;
            }
        }
    }
}
