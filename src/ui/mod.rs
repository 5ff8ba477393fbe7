//! Lays an [`App`]'s page out in cells, and turns keys and clicks into actions.
//!
//! Drawing changes nothing, and every animation is a function of the time in the app.

mod art;
mod canvas;
pub mod figures;
mod input;
mod layout;
mod palette;
mod roster;
mod screens;
mod waters;
mod widgets;

pub use canvas::hotspots::Hotspot;
pub use canvas::{RealCursor, ScreenSize};
pub use input::event::{Gesture, Input, Modifiers};
pub use input::intent::{Intent, intents, key_action, pointer_actions};
pub use input::pointer::Pointer;
pub use layout::{USUAL_WINDOW, fits};
pub use palette::{Capabilities, ColourDepth};

use crate::app::App;
use crate::app::page::Page;
use crate::language::say;
use crate::preferences::Role;
use canvas::Canvas;
use palette::Palette;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint;

/// What there is to know of a frame beyond its cells.
pub struct Frame {
    pub hotspots: canvas::hotspots::Hotspots,
    pub cursor: RealCursor,
    overflow: Option<canvas::overflow::Overflow>,
    /// The lines that were meant to be shown, and are not there whole.
    #[cfg(test)]
    lost_text: Vec<String>,
}

/// Draws the whole screen, over whatever the buffer held.
pub fn draw(app: &App, capabilities: Capabilities, buffer: &mut Buffer) -> Frame {
    let palette = Palette::new(app.theme(), capabilities.colours, !capabilities.has_unicode);
    let mut canvas = Canvas::new(buffer, &palette, app);
    if !fits(canvas.area()) {
        too_small(&mut canvas);
    } else if let Some(page) = app.page() {
        draw_page(&mut canvas, &page);
    }
    let frame = Frame {
        #[cfg(test)]
        lost_text: canvas.transcript.lost_from(canvas.buffer),
        overflow: canvas.overflow,
        hotspots: canvas.hotspots,
        cursor: canvas.cursor,
    };
    palette.finish(buffer);
    frame
}

fn draw_page(canvas: &mut Canvas, page: &Page) {
    let footer = screens::draw(canvas, page);
    match &page.dialog {
        Some(dialog) => screens::dialog::draw(canvas, page, dialog, footer),
        None => footer.draw(canvas),
    }
}

fn too_small(canvas: &mut Canvas) {
    let area = canvas.area();
    let [narrow, low] = layout::LEAST_WINDOWS;
    let text = say!(
        "screen-window-too-small",
        narrow = narrow.to_string(),
        low = low.to_string(),
        size = area.as_size().to_string()
    );
    let rows = Constraint::Length(canvas::rows_for(&text, area.width));
    canvas.centred_paragraph(
        area.centered_vertically(rows),
        canvas.palette.fg(Role::Text),
        &text,
    );
}

#[cfg(test)]
pub mod tests;
