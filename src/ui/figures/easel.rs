//! Draws pictures in cells, as for a terminal, and keeps them as pixels.

use crate::app::App;
use crate::game::Letters;
use crate::preferences::{Colour, Role, Theme};
use crate::ui::canvas::pixels::Pixels;
use crate::ui::canvas::{Canvas, ScreenSize};
use crate::ui::palette::{ColourDepth, Palette, mix};
use crate::ui::waters::AnimationClock;
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::Color;
use serde::{Deserialize, Serialize};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

/// A browser's window, with its size in CSS pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub struct Window {
    pub shape: WindowShape,
    pub width: u16,
    pub height: u16,
}

/// Which of its three layouts the page has chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum WindowShape {
    #[default]
    Upright,
    /// A phone on its side.
    Sideways,
    Roomy,
}

impl Window {
    pub fn is_roomy(self) -> bool {
        self.shape == WindowShape::Roomy
    }
}

/// A drawing's place among those of its frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct DrawingId(usize);

#[derive(Clone)]
pub struct Drawing {
    pub width: usize,
    /// Row by row, with red in the lowest byte and opacity in the highest. The theme's background is clear.
    pub pixels: Arc<[u32]>,
    /// A hash of all that the drawing depends on, if it has one.
    subject: Option<u64>,
}

pub struct Easel<'a> {
    app: &'a App,
    pub(super) palette: Palette,
    pub window: Window,
    /// The drawings of the frame before.
    earlier: &'a [Drawing],
    pub drawings: Vec<Drawing>,
}

impl<'a> Easel<'a> {
    pub fn new(app: &'a App, window: Window, earlier: &'a [Drawing]) -> Self {
        // The terminal's own colours are not known here, so a theme that uses them gives way.
        let is_rgb = |colour: &Colour| matches!(colour, Colour::Rgb(..));
        let has_only_rgb = app.theme().colours.iter().all(is_rgb);
        let stand_in = (!has_only_rgb).then(Theme::default);
        let theme = stand_in.as_ref().unwrap_or(app.theme());
        Self {
            app,
            palette: Palette::new(theme, ColourDepth::Rgb, false),
            window,
            earlier,
            drawings: Vec::new(),
        }
    }

    /// As CSS writes it.
    pub fn colour_of(&self, role: Role) -> String {
        self.palette[role].to_string()
    }

    pub(super) fn clock(&self) -> AnimationClock {
        AnimationClock::smooth(self.app.now())
    }

    pub(super) fn draw(&mut self, size: ScreenSize, draw: impl FnOnce(&mut Canvas)) -> DrawingId {
        let mut buffer = Buffer::empty(Rect::new(0, 0, size.width, size.height));
        let mut canvas = Canvas::new(&mut buffer, &self.palette, self.app);
        canvas.is_compact = false;
        draw(&mut canvas);
        let width = usize::from(size.width).max(1);
        let background = self.palette[Role::Background];
        let mut pixels: Vec<u32> = vec![0; 2 * buffer.content.len()];
        for (cells, pair) in buffer
            .content
            .chunks(width)
            .zip(pixels.chunks_mut(2 * width))
        {
            for (x, cell) in cells.iter().enumerate() {
                [pair[x], pair[width + x]] = halves(cell).map(|it| rgba(it, background));
            }
        }
        self.keep(Drawing {
            width,
            pixels: pixels.into(),
            subject: None,
        })
    }

    /// Draws only if `subject` is new, so it must hold all that the drawing depends on but the player's settings.
    pub(super) fn draw_still(
        &mut self,
        subject: impl Hash,
        size: ScreenSize,
        draw: impl FnOnce(&mut Canvas),
    ) -> DrawingId {
        let mut hasher = DefaultHasher::new();
        (
            subject,
            size,
            &self.app.theme().name,
            self.app.language(),
            Letters::current(),
        )
            .hash(&mut hasher);
        let subject = Some(hasher.finish());
        if let Some(same) = self.earlier.iter().find(|it| it.subject == subject) {
            return self.keep(same.clone());
        }
        let id = self.draw(size, draw);
        self.drawings[id.0].subject = subject;
        id
    }

    /// As [`Self::draw_still`], on clear pixels.
    pub(super) fn paint_still(
        &mut self,
        subject: impl Hash,
        size: ScreenSize,
        paint: impl FnOnce(&mut Pixels, &Palette),
    ) -> DrawingId {
        self.draw_still(subject, size, |canvas| {
            let mut pixels = Pixels::new(canvas.area(), canvas.palette[Role::Background]);
            paint(&mut pixels, canvas.palette);
            pixels.draw(canvas);
        })
    }

    fn keep(&mut self, drawing: Drawing) -> DrawingId {
        self.drawings.push(drawing);
        DrawingId(self.drawings.len() - 1)
    }
}

/// Whether the cell is part of a painting, and has no letter or sign in it.
pub(super) fn is_painted(cell: &Cell) -> bool {
    matches!(cell.symbol(), " " | "▀" | "▄")
}

/// The colours of a cell's upper and lower pixels. A sign, such as a star or a spark, becomes one pixel.
fn halves(cell: &Cell) -> [Color; 2] {
    const FAINT: f32 = 0.4;
    match cell.symbol() {
        " " | "▁" | "▂" => [cell.bg; 2],
        "▃" | "▄" | "▅" => [cell.bg, cell.fg],
        "▆" | "▇" | "█" => [cell.fg; 2],
        "·" => [mix(cell.bg, cell.fg, FAINT), cell.bg],
        _ => [cell.fg, cell.bg],
    }
}

fn rgba(colour: Color, background: Color) -> u32 {
    match colour {
        Color::Rgb(red, green, blue) if colour != background => {
            u32::from_le_bytes([red, green, blue, u8::MAX])
        }
        _ => 0,
    }
}
