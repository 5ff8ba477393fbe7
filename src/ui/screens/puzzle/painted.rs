//! A puzzle's grid in half blocks. Its pieces turn into the game's own ships when it is solved.

use super::layout::GridView;
use super::look;
use crate::app::{PuzzlePicture, Spot};
use crate::game::{Coord, Shape, Ship};
use crate::language::say;
use crate::preferences::Role;
use crate::puzzle::{Axis, Cells, Given, Stretch};
use crate::ui::art::large_text::LargeText;
use crate::ui::art::piece::{self, PieceColours};
use crate::ui::canvas::Canvas;
use crate::ui::canvas::pixels::Pixels;
use crate::ui::palette::{Palette, mix};
use crate::ui::waters::{Hull, ShipLook};
use ratatui::layout::Margin;

struct GridPainter<'a> {
    pixels: Pixels,
    palette: &'a Palette,
    grid: &'a PuzzlePicture<'a>,
    view: &'a GridView,
    at_fault: Cells,
    /// The width of a cell, in pixels.
    width: i32,
    height: i32,
}

/// A browser gives no `cursor`, as it draws its own.
pub fn draw(canvas: &mut Canvas, grid: &PuzzlePicture, view: &GridView, cursor: Option<Spot>) {
    let mut painter = GridPainter {
        pixels: Pixels::new(view.area, canvas.palette[Role::Water]),
        palette: canvas.palette,
        grid,
        view,
        at_fault: grid.pieces_at_fault(),
        width: view.cell.width.into(),
        height: 2 * i32::from(view.cell.height),
    };
    view.cells().for_each(|at| painter.sea(at));
    if grid.is_solved() {
        for ship in grid.position.whole_ships() {
            painter.hull(ship, look::cells_sailed(grid, canvas.now));
        }
        if look::share_sailed(grid, canvas.now) == 1.0 {
            painter.word(say!("screen-large-solved"));
        }
        return painter.pixels.draw(canvas);
    }
    view.cells().for_each(|at| painter.piece(at));
    if let Some(Spot::Cell(at)) = cursor {
        painter.sight(at);
    }
    painter.pixels.draw(canvas);
    view.cells().for_each(|at| painter.wave(canvas, at));
}

impl GridPainter<'_> {
    fn corner(&self, at: Coord) -> (i32, i32) {
        (
            (at.column() as i32 - self.view.columns.start as i32) * self.width,
            (at.row() as i32 - self.view.rows.start as i32) * self.height,
        )
    }

    /// Paints a cell's water, under fog if the cell is not marked.
    fn sea(&mut self, at: Coord) {
        let palette = self.palette;
        let content = self.grid.position.marks.at(at);
        let sea = match content {
            None => palette.mix(
                Role::Background,
                Role::Text,
                0.07 + 0.05 * ((at.row() + at.column()) % 2) as f32,
            ),
            Some(_) => mix(palette.water(at), palette[Role::Ripple], 0.15),
        };
        let colour = look::lit(sea, self.grid.lighting.at(at), palette);
        let (x, y) = self.corner(at);
        self.pixels
            .fill(x..x + self.width, y..y + self.height, colour);
    }

    /// A wave is lettered, as a wave of a few pixels would look like a ship.
    fn wave(&self, canvas: &mut Canvas, at: Coord) {
        let (Some(Given::Water), Some(rect)) = (self.grid.shape_at(at), self.view.rect(at)) else {
            return;
        };
        let symbol = if self.grid.is_given(at) { '≈' } else { '~' };
        let role = look::ink(self.grid, &self.at_fault, at);
        let middle = rect.inner(Margin::new((rect.width - 1) / 2, 0));
        for x in middle.left()..middle.right() {
            canvas.put(
                (x, rect.y + (rect.height - 1) / 2),
                symbol,
                self.palette.fg(role),
            );
        }
    }

    /// Paints a ship, with a wake once the fleet sails.
    fn hull(&mut self, ship: Stretch, cells_sailed: f32) {
        let lying = Shape::straight(ship.length);
        let (shape, (across, down), cell) = match ship.line.axis {
            Axis::Row => (lying, (1, 0), self.width),
            Axis::Column => (lying.turned(), (0, 1), self.height),
        };
        let sailed = (cells_sailed * cell as f32) as i32;
        let (x, y) = self.corner(ship.first());
        let wake = sailed.min(2 * cell);
        for behind in 1..=wake {
            let along = sailed - behind;
            let (left, top) = (
                x + across * along + down * (self.width - 1) / 2,
                y + down * along + across * (self.height - 1) / 2,
            );
            self.pixels.tint(
                left,
                top,
                self.palette[Role::Miss],
                0.8 * (1.0 - behind as f32 / wake as f32),
            );
        }
        let hull = Hull::new(&Ship::new("", ship.length), shape, self.view.cell);
        hull.paint(
            &mut self.pixels,
            self.palette,
            (x + across * sailed, y + down * sailed),
            ShipLook::Afloat,
            1.0,
        );
    }

    /// A given piece is solid, and any other is an outline.
    fn piece(&mut self, at: Coord) {
        let Some(shape) = self.grid.shape_at(at) else {
            return;
        };
        let ink = self.palette[look::ink(self.grid, &self.at_fault, at)];
        let colour = look::lit_piece(ink, self.grid.lighting.at(at), self.palette);
        let colours = if self.grid.is_given(at) {
            PieceColours::solid(colour)
        } else {
            PieceColours::hollow(colour, self.palette)
        };
        let corner = self.corner(at);
        piece::paint(&mut self.pixels, shape, corner, self.width, colours);
    }

    /// Paints the cursor as four corners, which leave the cell readable.
    fn sight(&mut self, at: Coord) {
        let (left, top) = self.corner(at);
        let arm = self.width / 6;
        for (x, y) in (0..self.height).flat_map(|y| (0..self.width).map(move |x| (x, y))) {
            let (from_side, from_end) = (x.min(self.width - 1 - x), y.min(self.height - 1 - y));
            let share = if from_side + from_end <= arm {
                1.0
            } else {
                0.15
            };
            self.pixels
                .tint(left + x, top + y, self.palette[Role::Cursor], share);
        }
    }

    fn word(&mut self, word: &str) {
        let (width, height) = (self.pixels.width(), self.pixels.height());
        let Some(text) = LargeText::fitting(word, width - 2, height / 2) else {
            return;
        };
        let (left, top) = ((width - text.width()) / 2, (height - text.height()) / 2);
        for (x, y) in text.pixels() {
            self.pixels
                .set(left + x, top + y, self.palette[Role::Accent]);
        }
    }
}
