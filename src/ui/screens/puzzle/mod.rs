//! The newspaper puzzle: its grid, its fleet, and what a hint or the result has to say.

pub mod fleet;
mod keypad;
mod labels;
pub mod layout;
mod look;
pub mod painted;
mod written;

use crate::app::PuzzlePicture;
use crate::app::page::{Page, Text};
use crate::ui::canvas::{Canvas, below, rows_for, top};
use crate::ui::widgets::footer::Footer;
use crate::ui::widgets::header::header;
use crate::words::puzzle as words;
use layout::PuzzleLayout;

const USUAL_MESSAGE_ROWS: u16 = 5;

pub fn draw(canvas: &mut Canvas, page: &Page, grid: &PuzzlePicture) -> Footer {
    let puzzle = grid.position.puzzle;
    let layout = PuzzleLayout::new(canvas, puzzle);
    header(canvas, layout.header, page);
    let mut footer = Footer::new(layout.footer, page);
    let message = page.texts().next();
    let message_rows = message.map_or(0, |text| rows_for(&text.full, layout.aside.width));

    let mut aside = layout.aside;
    let keypad_rows = if grid.keypad.is_empty() {
        0
    } else {
        keypad::MOST_ROWS
    };
    // The message comes before the fleet, and goes to the footer only if the aside is too small.
    let is_message_aside =
        keypad_rows + message_rows <= aside.height && layout.has_room_for_a_message;
    if !is_message_aside {
        footer = footer.saying(message);
        aside = footer.clear_of_message(aside);
    }
    if !grid.keypad.is_empty() {
        let rows = keypad::draw(canvas, aside, &grid.keypad);
        aside = below(aside, rows + 1);
    }
    if !grid.is_solved() {
        // The same room is kept whether or not there is a message, so that the fleet stays as it is.
        let kept_rows = if layout.has_room_for_a_message {
            message_rows.max(USUAL_MESSAGE_ROWS) + 1
        } else {
            0
        };
        let room = top(aside, aside.height.saturating_sub(kept_rows));
        match fleet::draw(canvas, room, &grid.position, layout.is_painted) {
            Some(rows) => aside = below(aside, rows + 1),
            None => footer = footer.saying(Some(&Text::dim(words::ships_left(&grid.position)))),
        }
    }
    if let Some(text) = message.filter(|_| is_message_aside) {
        canvas.text(aside, text);
    }
    let view = layout.view(footer.clear_of_message(layout.grid), puzzle, grid.focus);
    labels::draw(canvas, grid, &view);
    if view.is_painted {
        painted::draw(canvas, grid, &view, grid.cursor);
    } else {
        written::draw(canvas, grid, &view);
    }
    footer
}
