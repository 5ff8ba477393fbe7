//! Sends the cells that have changed, for `assets/web/painter.js` to paint.
//!
//! A frame is one binary message. It begins with five bytes: its columns and rows, the column and row
//! of the cursor, and 1 if text is being typed there. Each cell then has its column and row, the red,
//! green and blue of its ink and of its paper, its style, the length of its text, and that text in UTF-8.

use super::messages::ToPage;
use super::transport::BrowserTransport;
use crate::app::App;
use crate::terminal::{FrameChange, Painter};
use crate::ui::RealCursor;
use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier};
use std::io;
use std::sync::Arc;
use unicode_width::UnicodeWidthStr;

const BOLD: u8 = 1;
const UNDERLINED: u8 = 2;
const WIDE: u8 = 4;

/// With three bytes of text, as a block has.
const USUAL_CELL_BYTES: usize = 13;

type Rgb = [u8; 3];

const DEFAULT_INK: Rgb = [220, 226, 234];
const DEFAULT_PAPER: Rgb = [10, 18, 30];

pub struct BrowserPainter {
    transport: Arc<BrowserTransport>,
    cursor: Option<RealCursor>,
}

impl BrowserPainter {
    pub fn new(transport: Arc<BrowserTransport>) -> Self {
        Self {
            transport,
            cursor: None,
        }
    }
}

impl Painter for BrowserPainter {
    fn paint(&mut self, change: FrameChange, _: &App) -> io::Result<()> {
        let (RealCursor::Hidden(cursor) | RealCursor::Shown(cursor)) = change.cursor;
        let is_typing = matches!(change.cursor, RealCursor::Shown(_));
        let area = change.next.area;
        // A server's window has at most 250 columns and 80 rows.
        let header = [
            area.width,
            area.height,
            cursor.x,
            cursor.y,
            is_typing.into(),
        ];
        let mut frame: Vec<u8> = header.map(|number| number as u8).into();
        if change.starts_afresh {
            frame.reserve(change.next.content.len() * USUAL_CELL_BYTES);
        }
        let cells = change.shown.content.iter().zip(&change.next.content);
        let mut has_wide_changed = false;
        for (at, (shown, next)) in area.positions().zip(cells) {
            let has_changed = change.starts_afresh || shown != next;
            // The cell after a wide character was under it, or is now.
            if has_changed || has_wide_changed {
                frame.extend([at.x as u8, at.y as u8]);
                add_cell(&mut frame, next);
            }
            has_wide_changed = has_changed && (is_wide(shown) || is_wide(next));
        }
        let has_cursor_moved = self.cursor.replace(change.cursor) != Some(change.cursor);
        if frame.len() == header.len() && !has_cursor_moved {
            return Ok(());
        }
        self.transport.send_and_wait(frame);
        Ok(())
    }

    fn ring(&mut self) -> io::Result<()> {
        self.transport.send_and_wait(ToPage::Bell);
        Ok(())
    }

    fn copy(&mut self, text: &str) -> io::Result<()> {
        self.transport.send_and_wait(ToPage::Copy { text });
        Ok(())
    }
}

fn is_wide(cell: &Cell) -> bool {
    cell.symbol().len() > 1 && cell.symbol().width() > 1
}

fn add_cell(frame: &mut Vec<u8>, cell: &Cell) {
    let mut colours = [rgb(cell.fg, DEFAULT_INK), rgb(cell.bg, DEFAULT_PAPER)];
    if cell.modifier.contains(Modifier::REVERSED) {
        colours.reverse();
    }
    frame.extend(colours.as_flattened());
    let styles = [
        (BOLD, cell.modifier.contains(Modifier::BOLD)),
        (UNDERLINED, cell.modifier.contains(Modifier::UNDERLINED)),
        (WIDE, is_wide(cell)),
    ];
    frame.push(
        styles
            .iter()
            .filter(|(_, is_on)| *is_on)
            .map(|(bit, _)| bit)
            .sum(),
    );
    // Only a letter under a heap of accents is longer.
    let text = Some(cell.symbol()).filter(|text| text.len() <= u8::MAX.into());
    let text = text.unwrap_or("?");
    frame.push(text.len() as u8);
    frame.extend(text.as_bytes());
}

/// A theme may use a terminal's numbered colours, which are given xterm's values.
fn rgb(colour: Color, default: Rgb) -> Rgb {
    match colour {
        Color::Rgb(red, green, blue) => [red, green, blue],
        Color::Indexed(4) => [0, 0, 238],
        Color::Indexed(7) => [229; 3],
        Color::Indexed(8) => [127; 3],
        Color::Indexed(12) => [92, 92, 255],
        Color::Indexed(index @ ..16) => {
            let level = if index < 8 { 205 } else { 255 };
            [1, 2, 4].map(|bit| if index & bit == 0 { 0 } else { level })
        }
        Color::Indexed(index @ 16..232) => [36, 6, 1].map(|place| match (index - 16) / place % 6 {
            0 => 0,
            step => 55 + 40 * step,
        }),
        Color::Indexed(index) => [8 + 10 * (index - 232); 3],
        _ => default,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbered_colours_have_the_values_of_xterm() {
        let values = [1, 14, 16, 110, 231, 232, 255].map(|it| rgb(Color::Indexed(it), [1; 3]));
        let expected = [
            [205, 0, 0],
            [0, 255, 255],
            [0; 3],
            [135, 175, 215],
            [255; 3],
            [8; 3],
            [238; 3],
        ];
        assert_eq!(values, expected);
    }
}
