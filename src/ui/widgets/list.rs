//! Lists to choose from.

use crate::app::Target;
use crate::app::page::{Control, List, Row};
use crate::preferences::Role;
use crate::ui::canvas::hotspots::{FINGER_WIDTH, Hotspot};
use crate::ui::canvas::{Canvas, RealCursor, below, indented, top};
use ratatui::layout::{Margin, Rect};
use ratatui::style::Stylize;
use unicode_width::UnicodeWidthStr;

/// Shows the screenful of entries that has the selection in it, with arrows that turn to the others.
pub struct ListWidget {
    pub area: Rect,
    pub length: usize,
    pub selected: Option<usize>,
    /// The rows from one entry to the next.
    pub pitch: u16,
    /// How many of those rows an entry is drawn on.
    pub entry_rows: u16,
}

impl ListWidget {
    pub fn new(area: Rect, length: usize, selected: Option<usize>) -> Self {
        Self {
            area,
            length,
            selected,
            pitch: 1,
            entry_rows: 1,
        }
    }

    /// `target_of` gives what a click on the entry at an index is a click on.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        target_of: impl Fn(usize) -> Target,
        mut draw_entry: impl FnMut(&mut Canvas, Rect, usize),
    ) {
        let area = self.area;
        let shown =
            usize::from((area.height + self.pitch).saturating_sub(self.entry_rows) / self.pitch);
        // A screenful at a time, so that the rows stay under the pointer as it moves over them.
        let first = self
            .selected
            .map_or(0, |selected| selected - selected % shown.max(1));
        for (place, index) in (0..).zip(first..self.length.min(first + shown)) {
            let slot = below(area, place * self.pitch);
            let row = top(slot, self.entry_rows);
            let wide = |area: Rect| area.outer(Margin::new(1, 0));
            canvas.hotspots.add(
                wide(top(slot, self.pitch)),
                Hotspot::Target(target_of(index)),
            );
            draw_entry(canvas, row, index);
            if Some(index) == self.selected {
                canvas
                    .buffer
                    .set_style(wide(row), canvas.palette.selection());
                canvas.cursor = RealCursor::Hidden(row.as_position());
            }
        }
        if first > 0 {
            self.draw_arrow(canvas, '▲', area.y, target_of(first - shown.max(1)));
        }
        if shown > 0 && first + shown < self.length {
            self.draw_arrow(canvas, '▼', area.bottom() - 1, target_of(first + shown));
        }
    }

    fn draw_arrow(&self, canvas: &mut Canvas, arrow: char, y: u16, entry: Target) {
        let x = (self.area.right() + 1).min(canvas.area().right() - 1);
        canvas.put((x, y), arrow, canvas.palette.fg(Role::Accent));
        let target = match entry {
            Target::Row(id) => Target::WayTo(id),
            other => other,
        };
        let button = Rect::new(x + 1 - FINGER_WIDTH, y, FINGER_WIDTH, 1);
        canvas.hotspots.add(button, Hotspot::Target(target));
    }
}

/// A line of a list: a row, or the heading of the group that the row begins.
#[derive(Clone, Copy, PartialEq, Eq)]
enum ListLine {
    Heading(&'static str),
    Row,
}

/// Draws a page's list, with `pitch` rows from one of its lines to the next.
pub fn draw(canvas: &mut Canvas, area: Rect, list: &List, pitch: u16) {
    if list.rows.is_empty() {
        return canvas.placeholder(area, list.if_empty);
    }
    let mut lines: Vec<(ListLine, usize)> = Vec::new();
    for (index, row) in list.rows.iter().enumerate() {
        let begins_a_group = index == 0 || list.rows[index - 1].group != row.group;
        if let Some(heading) = row.group.filter(|_| begins_a_group) {
            lines.push((ListLine::Heading(heading), index));
        }
        lines.push((ListLine::Row, index));
    }
    let selected = lines
        .iter()
        .rposition(|&(_, index)| Some(index) == list.selected);
    let widget = ListWidget {
        pitch,
        ..ListWidget::new(area, lines.len(), selected)
    };
    let target_of = |line: usize| Target::Row(list.rows[lines[line].1].id);
    widget.draw(canvas, target_of, |canvas, area, line| {
        let (kind, index) = lines[line];
        let row = &list.rows[index];
        match kind {
            ListLine::Heading(heading) => {
                canvas.line(area, canvas.styled(Role::Accent, heading).bold())
            }
            ListLine::Row => draw_row(
                canvas,
                indented(area, u16::from(row.group.is_some())),
                row,
                Some(line) == selected,
            ),
        }
    });
}

/// The selected row has arrows round a value that can be changed.
fn draw_row(canvas: &mut Canvas, area: Rect, row: &Row, is_selected: bool) {
    let label = canvas.styled(Role::Text, &row.label);
    if let Control::ButtonAndMore(_) = row.control {
        let value = canvas.styled(Role::Dim, format!("{} ›", row.value));
        let button = indented(area, area.width.saturating_sub(value.width() as u16));
        canvas.pair(area, label, value);
        let arrow = Target::Arrow {
            row: row.id,
            step: 1,
        };
        return canvas
            .hotspots
            .add(button.outer(Margin::new(1, 0)), Hotspot::Target(arrow));
    }
    if row.control != Control::Steps || !is_selected {
        return canvas.pair(area, label, canvas.styled(Role::Dim, &row.value));
    }
    let value = format!("‹ {} ›", row.value);
    let left = area
        .right()
        .saturating_sub(value.width() as u16)
        .max(area.x);
    canvas.pair(area, label, canvas.styled(Role::Dim, value));
    // Each target reaches a column past its arrow, for a finger that lands beside it.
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
            .add(button, Hotspot::Target(Target::Arrow { row: row.id, step }));
    }
}
