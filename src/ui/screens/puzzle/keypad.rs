//! The keys for entering a clue. Each shows what to type for it, and can be clicked.

use super::written::symbol;
use crate::app::ClueKey;
use crate::preferences::Role;
use crate::ui::canvas::Canvas;
use crate::ui::canvas::hotspots::{FINGER_WIDTH, Hotspot};
use ratatui::layout::Rect;
use ratatui::text::Line;

/// Room for `v ∪ bottom`, and a space.
const LABELLED_WIDTH: u16 = 11;
/// As many as the pieces have. The digits take no more room than those.
const LABELLED_KEYS: u16 = 9;
const MOST_KEYS: u16 = 12;
/// In the narrowest place that it is given, with a blank row under it.
pub const MOST_ROWS: u16 = 6;

/// Gives the rows that it has taken, which are the same for the pieces and for the digits.
pub fn draw(canvas: &mut Canvas, area: Rect, keys: &[ClueKey]) -> u16 {
    let rows_for = |keys: u16, width: u16| keys.div_ceil((area.width / width).max(1));
    let has_labels = rows_for(LABELLED_KEYS, LABELLED_WIDTH) <= area.height;
    let (mut x, mut y) = (area.x, area.y);
    for &key in keys {
        let is_labelled = has_labels && !key.label().is_empty();
        let width = if is_labelled {
            LABELLED_WIDTH
        } else {
            FINGER_WIDTH
        };
        if x + width > area.right() {
            (x, y) = (area.x, y + 1);
        }
        let place = Rect::new(x, y, width, 1).intersection(area);
        let mut line = Line::from(canvas.styled(Role::Accent, key.character().to_string()));
        if let (ClueKey::Piece(piece), true, false) = (key, is_labelled, canvas.palette.is_ascii) {
            let shape = symbol(Some(piece), canvas.palette);
            line.push_span(canvas.styled(Role::Text, format!(" {shape}")));
        }
        if is_labelled {
            line.push_span(canvas.styled(Role::Dim, format!(" {}", key.label())));
        }
        canvas.line(place, line);
        canvas.hotspots.add(place, Hotspot::part(key.part()));
        x += width;
    }
    if has_labels {
        rows_for(LABELLED_KEYS, LABELLED_WIDTH)
    } else {
        rows_for(MOST_KEYS, FINGER_WIDTH)
    }
}
