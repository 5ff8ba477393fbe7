//! Draws a page that is taller than the room for it.

use super::overflow::Overflow;
use super::{Canvas, below, rows_for};
use crate::app::page::Text;
use crate::preferences::Role;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

impl Canvas<'_> {
    /// Writes paragraphs, with blank rows between them if there is room. Gives the part of `area` that
    /// is left.
    pub fn scrolling_paragraphs(&mut self, area: Rect, paragraphs: &[&Text]) -> Rect {
        let packed: u16 = paragraphs
            .iter()
            .map(|text| rows_for(&text.full, area.width))
            .sum();
        let gaps = paragraphs.len().saturating_sub(1) as u16;
        let gap = u16::from(packed + gaps <= area.height);
        let rows = packed + gap * gaps;
        self.scrolling(area, rows, |canvas, mut page| {
            for text in paragraphs {
                page = below(canvas.text(page, text), gap);
            }
        });
        below(area, rows)
    }

    /// Has `draw` fill a page of `rows` rows, and shows the part of it that is scrolled to. Arrows
    /// in the last column of the box round `area` say where there is more.
    pub fn scrolling(&mut self, area: Rect, rows: u16, draw: impl FnOnce(&mut Canvas, Rect)) {
        if rows <= area.height {
            return draw(self, area);
        }
        let hidden_rows = rows - area.height;
        let first = self.scrolled.min(hidden_rows);
        let mut page = Buffer::empty(Rect {
            height: rows,
            ..area
        });
        let mut canvas = self.on(&mut page);
        let whole = canvas.area();
        draw(&mut canvas, whole);
        #[cfg(test)]
        self.transcript
            .lost
            .extend(canvas.transcript.lost_from(canvas.buffer));
        let hotspots = canvas.hotspots;
        self.hotspots.add_scrolled(hotspots, area, first);
        for at in area.intersection(self.area()).positions() {
            self.buffer[at] = page[(at.x, at.y + first)].clone();
        }
        self.overflow = Some(Overflow(hidden_rows));
        let x = (area.right() + 1).min(self.area().right() - 1);
        let ink = self.palette.fg(Role::Accent);
        if first > 0 {
            self.put((x, area.y), '▲', ink);
        }
        if first < hidden_rows {
            self.put((x, area.bottom().saturating_sub(1)), '▼', ink);
        }
    }
}
