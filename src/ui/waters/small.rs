//! A whole board in little room, for the one that does not matter just now.

use super::{Waters, symbol};
use crate::game::{Coord, Mark};
use crate::preferences::Role;
use crate::ui::canvas::pixels::Pixels;
use crate::ui::canvas::{Canvas, ScreenSize, below, top};
use crate::ui::palette::{Palette, SHADOW, mix};
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::style::{Color, Style, Stylize};

/// The sizes of a painted cell in columns and half rows, largest first.
const PAINTED_CELLS: [(u16, u16); 2] = [(2, 2), (1, 1)];
const WRITTEN_CELLS: [(u16, u16); 2] = [(2, 2), (1, 2)];

/// What was drawn of a small board.
pub struct SmallBoard {
    pub area: Rect,
    pub has_title: bool,
}

impl Waters<'_> {
    /// Draws the waters as large as fits, at the top of `room` and against this side of it. Gives the
    /// part taken, which is empty if even the smallest does not fit.
    pub fn draw_small(&self, canvas: &mut Canvas, room: Rect, side: Flex) -> SmallBoard {
        self.seen().draw_small_as_it_lies(canvas, room, side)
    }

    fn draw_small_as_it_lies(&self, canvas: &mut Canvas, room: Rect, side: Flex) -> SmallBoard {
        let board = self.marks.size();
        let size_with = |(columns, half_rows): (u16, u16)| {
            ScreenSize::new(
                columns * board.width() as u16,
                (half_rows * board.height() as u16).div_ceil(2),
            )
        };
        let fits = |cell: &(u16, u16)| {
            size_with(*cell).width <= room.width && size_with(*cell).height <= room.height
        };
        let cells = if canvas.palette.paints() {
            PAINTED_CELLS
        } else {
            WRITTEN_CELLS
        };
        let cell = cells.into_iter().find(fits);
        let size = cell.map_or(ScreenSize::ZERO, size_with);
        let [column] = Layout::horizontal([size.width]).flex(side).areas(room);
        let Some((cell_width, _)) = cell else {
            return SmallBoard {
                area: top(column, 0),
                has_title: false,
            };
        };
        let title = canvas
            .styled(Role::Text, self.fitting_title(size.width))
            .bold();
        let has_title = room.height > size.height && title.width() <= size.width.into();
        if has_title {
            canvas.line(column, title);
        }
        let area = top(below(column, has_title.into()), size.height);
        if canvas.palette.paints() {
            self.paint_small(canvas, area, cell_width.into());
        } else {
            self.write_small(canvas, area, cell_width);
        }
        SmallBoard {
            area: top(column, area.bottom() - column.y),
            has_title,
        }
    }

    /// The latest shots are the brightest, so that they are seen at a glance.
    fn small_colour(&self, palette: &Palette, shades: &[usize], at: Coord) -> Color {
        let is_latest = self.latest.contains(&at);
        match (self.marks[at], self.ship_index_at(at)) {
            (Mark::Hit | Mark::Sunk, _) if is_latest => palette[Role::Flame],
            (Mark::Miss | Mark::Untold, _) if is_latest => palette[Role::Cursor],
            (Mark::Hit, _) => palette[Role::Hit],
            (Mark::Sunk, _) => palette.mix(Role::Wreck, Role::Hit, 0.3),
            (Mark::Miss | Mark::Untold, _) => palette.of_mark(b'm'),
            (Mark::Land, _) => palette[Role::Land],
            (_, Some(index)) if shades[index] == 0 => palette[Role::Ship],
            (_, Some(index)) if palette.shades() => mix(
                palette[Role::Ship],
                SHADOW,
                0.25 * shades[index].min(2) as f32,
            ),
            (_, Some(_)) => palette[Role::Dim],
            (_, None) => palette.water(at),
        }
    }

    fn paint_small(&self, canvas: &mut Canvas, area: Rect, side: i32) {
        let palette = canvas.palette;
        let shades = self.shades();
        let mut pixels = Pixels::new(area, palette[Role::Background]);
        // A miss would look as solid as a ship, so it is a dot wherever a cell has room for one.
        let is_dot =
            |at: Coord| side > 1 && self.marks[at] == Mark::Miss && !self.latest.contains(&at);
        for at in self.marks.size().coords() {
            let x = side * at.column() as i32;
            let y = side * at.row() as i32;
            let colour = if is_dot(at) {
                palette.water(at)
            } else {
                self.small_colour(palette, &shades, at)
            };
            pixels.fill(x..x + side, y..y + side, colour);
        }
        pixels.draw(canvas);
        for at in self.marks.size().coords().filter(|_| side > 1) {
            let x = area.x + (side * at.column() as i32 + (side - 1) / 2) as u16;
            let y = area.y + (side * at.row() as i32 / 2) as u16;
            if is_dot(at) {
                canvas.put(
                    (x, y),
                    '•',
                    Style::new().fg(self.small_colour(palette, &shades, at)),
                );
            } else if self.latest.contains(&at) {
                canvas.put(
                    (x, y),
                    symbol(self.marks[at], palette),
                    palette.fg(Role::Hit).bold(),
                );
            }
        }
    }

    fn write_small(&self, canvas: &mut Canvas, area: Rect, cell_width: u16) {
        let palette = canvas.palette;
        let shades = self.shades();
        for at in self.marks.size().coords() {
            let (symbol, role) = match (self.marks[at], self.ship_index_at(at)) {
                (Mark::Unknown | Mark::Clear, Some(index)) => {
                    (['■', '▒', '▓'][shades[index] % 3], Role::Ship)
                }
                (mark @ (Mark::Hit | Mark::Sunk), _) => (symbol(mark, palette), Role::Bad),
                (mark @ Mark::Miss, _) => (symbol(mark, palette), Role::Miss),
                (mark, _) => (symbol(mark, palette), Role::Ripple),
            };
            let mut style = palette.fg(role);
            if self.latest.contains(&at) {
                style = style.reversed().bold();
            }
            canvas.put(
                (
                    area.x + cell_width * at.column() as u16,
                    area.y + at.row() as u16,
                ),
                symbol,
                style,
            );
        }
    }
}
