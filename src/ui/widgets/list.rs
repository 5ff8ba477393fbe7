//! Lists to choose from, and the rows of a form.

use crate::app::{Arrows, Form, Row, Target};
use crate::preferences::Role;
use crate::ui::canvas::hotspots::{FINGER_WIDTH, Hotspot};
use crate::ui::canvas::{Canvas, RealCursor, below, indented, top};
use ratatui::layout::{Margin, Rect};
use std::ops::Range;
use unicode_width::UnicodeWidthStr;

/// A list shows the page that has the selection on it, with arrows that turn to the others.
pub struct List {
    pub area: Rect,
    /// Lists on one screen have different ones.
    pub indices: Range<usize>,
    pub selected: Option<usize>,
    /// The rows from one entry to the next.
    pub pitch: u16,
    /// The rows of those that an entry is drawn on.
    pub entry_rows: u16,
}

impl List {
    pub fn new(area: Rect, length: usize, selected: Option<usize>) -> Self {
        Self {
            area,
            indices: 0..length,
            selected,
            pitch: 1,
            entry_rows: 1,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, entry: impl FnMut(&mut Canvas, Rect, usize)) {
        self.draw_leading_to(canvas, |index| index, entry);
    }

    /// For a list in which a click on the entry at an index picks `row_of` that index.
    pub fn draw_leading_to(
        &self,
        canvas: &mut Canvas,
        row_of: impl Fn(usize) -> usize,
        mut entry: impl FnMut(&mut Canvas, Rect, usize),
    ) {
        let Self { area, indices, .. } = self;
        let page =
            usize::from((area.height + self.pitch).saturating_sub(self.entry_rows) / self.pitch);
        // A page at a time, so that the rows stay under the pointer as it moves over them.
        let first = self.selected.map_or(indices.start, |selected| {
            selected - (selected - indices.start) % page.max(1)
        });
        for (place, index) in (0..).zip(first..indices.end.min(first + page)) {
            let slot = below(*area, place * self.pitch);
            let row = top(slot, self.entry_rows);
            let wide = |area: Rect| area.outer(Margin::new(1, 0));
            canvas
                .hotspots
                .add(wide(top(slot, self.pitch)), Hotspot::row(row_of(index)));
            entry(canvas, row, index);
            if Some(index) == self.selected {
                canvas
                    .buffer
                    .set_style(wide(row), canvas.palette.selection());
                canvas.cursor = RealCursor::Hidden(row.as_position());
            }
        }
        if first > indices.start {
            self.draw_arrow(canvas, '▲', area.y, row_of(first - page.max(1)));
        }
        if page > 0 && first + page < indices.end {
            self.draw_arrow(canvas, '▼', area.bottom() - 1, row_of(first + page));
        }
    }

    fn draw_arrow(&self, canvas: &mut Canvas, arrow: char, y: u16, row: usize) {
        let x = (self.area.right() + 1).min(canvas.area().right() - 1);
        canvas.put((x, y), arrow, canvas.palette.fg(Role::Accent));
        let button = Rect::new(x + 1 - FINGER_WIDTH, y, FINGER_WIDTH, 1);
        canvas
            .hotspots
            .add(button, Hotspot::Target(Target::Page(row)));
    }

    /// Draws those rows of `form` that are among its indices.
    pub fn draw_form(&self, canvas: &mut Canvas, form: &Form) {
        self.draw(canvas, |canvas, area, index| {
            draw_row(
                canvas,
                area,
                &form.rows[index],
                index,
                Some(index) == self.selected,
            );
        });
    }
}

/// The selected row has arrows round a value that can be changed.
fn draw_row(canvas: &mut Canvas, area: Rect, row: &Row, index: usize, is_selected: bool) {
    let label = canvas.styled(Role::Text, &row.label);
    if row.arrows == Arrows::OpenPage {
        let value = canvas.styled(Role::Dim, format!("{} ›", row.value));
        let button = indented(area, area.width.saturating_sub(value.width() as u16));
        canvas.pair(area, label, value);
        let arrow = Target::Arrow {
            row: index,
            step: 1,
        };
        return canvas
            .hotspots
            .add(button.outer(Margin::new(1, 0)), Hotspot::Target(arrow));
    }
    if row.arrows == Arrows::Nothing || !is_selected {
        return canvas.pair(area, label, canvas.styled(Role::Dim, &row.value));
    }
    let value = format!("‹ {} ›", row.value);
    let left = area
        .right()
        .saturating_sub(value.width() as u16)
        .max(area.x);
    canvas.pair(area, label, canvas.styled(Role::Dim, value));
    // Each reaches a column past its arrow, for a finger that lands beside it.
    let back = Rect::new(left.saturating_sub(1), area.y, FINGER_WIDTH, 1);
    let onward = Rect::new(
        back.right(),
        area.y,
        (area.right() + 1).saturating_sub(back.right()),
        1,
    );
    for (button, step) in [(back, -1), (onward, 1)] {
        canvas
            .hotspots
            .add(button, Hotspot::Target(Target::Arrow { row: index, step }));
    }
}
