//! A fleet seen from the side, with its damage.

use super::{Class, classes};
use crate::game::{Board, Chart, Mark, Reporting};
use crate::preferences::Role;
use crate::ui::art::ship_art::ShipArt;
use crate::ui::art::sprite::Sprite;
use crate::ui::canvas::pixels::Pixels;
use crate::ui::canvas::{Canvas, StyledText, below, top};
use crate::ui::palette::{Palette, mix};
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

const PICTURE_ROWS: u16 = 4;
/// The rows of one rank: its pictures, and their names under them.
const RANK_ROWS: u16 = PICTURE_ROWS + 1;
const GAP: u16 = 2;
const CELL: i32 = ShipArt::SIDE_CELL as i32;

/// A fleet in ranks on the water.
pub struct LineUp<'a> {
    ranks: Vec<Vec<Class<'a>>>,
    area: Rect,
}

impl<'a> LineUp<'a> {
    /// `None` if the fleet does not fit, or a side view would leave out what the hunt needs: shapes,
    /// or the salvos that hit. The arguments are those of [`classes`].
    pub fn new(area: Rect, shots: &'a Chart, board: Option<&Board>) -> Option<Self> {
        if shots.rules().has_shapes() || shots.rules().reporting() == Reporting::Totals {
            return None;
        }
        let mut ranks: Vec<Vec<Class>> = Vec::new();
        let mut free = 0;
        for class in classes(shots, board) {
            let width = berth_width(&class);
            if width > free {
                ranks.push(Vec::new());
                free = area.width;
            }
            free = free.checked_sub(width)?.saturating_sub(GAP);
            ranks.last_mut()?.push(class);
        }
        let rows = ranks.len() as u16 * RANK_ROWS;
        (rows <= area.height).then(|| Self {
            ranks,
            area: top(area, rows),
        })
    }

    pub fn rows(&self) -> u16 {
        self.area.height
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let palette = canvas.palette;
        for (index, rank) in (0..).zip(&self.ranks) {
            let area = below(self.area, index * RANK_ROWS);
            let mut pixels = Pixels::new(top(area, PICTURE_ROWS), palette[Role::Background]);
            let waterline = pixels.height() - 1;
            pixels.fill(
                0..pixels.width(),
                waterline..waterline + 1,
                palette[Role::Water],
            );
            let taken: u16 = rank.iter().map(berth_width).sum();
            let gaps = rank.len() as u16 + 1;
            let gap = (area.width - taken) / gaps;
            let mut left = (area.width - taken).saturating_sub(gap.max(GAP) * (gaps - 2)) / 2;
            for class in rank {
                let berth = Rect {
                    x: area.x + left,
                    width: berth_width(class),
                    ..area
                };
                let first = left + (berth.width - pictures_width(class)) / 2;
                paint_class(&mut pixels, palette, class, first.into());
                let role = if class.afloat() == 0 {
                    Role::Dim
                } else {
                    Role::Text
                };
                let name = canvas.styled(role, caption(class));
                canvas.line(below(berth, PICTURE_ROWS), name.into_centered_line());
                left += berth.width + gap.max(GAP);
            }
            pixels.draw(canvas);
        }
    }
}

fn pictures_width(class: &Class) -> u16 {
    let cells: usize = class.ships.iter().map(Vec::len).sum();
    cells as u16 * ShipArt::SIDE_CELL + class.ships.len() as u16 - 1
}

fn berth_width(class: &Class) -> u16 {
    pictures_width(class).max(caption(class).width() as u16)
}

fn caption(class: &Class) -> String {
    format!("{} {}", class.name, class.ship.length())
}

fn paint_class(pixels: &mut Pixels, palette: &Palette, class: &Class, mut left: i32) {
    let art = ShipArt::from_the_side(class.ship);
    for marks in &class.ships {
        paint_from_the_side(pixels, palette, &art, marks, left);
        left += art.width() + 1;
    }
}

/// `marks` are those of the ship's cells.
pub fn paint_from_the_side(
    pixels: &mut Pixels,
    palette: &Palette,
    art: &ShipArt,
    marks: &[Mark],
    left: i32,
) {
    if marks.contains(&Mark::Sunk) {
        paint_wreck(pixels, palette, art, left);
    } else {
        paint_afloat(pixels, palette, art, marks, left);
    }
}

/// Paints a ship with a fire on each cell that has been hit.
fn paint_afloat(pixels: &mut Pixels, palette: &Palette, art: &ShipArt, marks: &[Mark], left: i32) {
    for (x, y, letter) in art.pixels() {
        let colour = match letter {
            b'd' if marks.get((x / CELL) as usize) == Some(&Mark::Hit) => palette[Role::Hit],
            b'd' => palette.mix(Role::Ship, Role::Background, 0.3),
            b't' => palette[Role::Flame],
            b'g' => palette.mix(Role::Ship, Role::Background, 0.45),
            _ => palette[Role::Ship],
        };
        pixels.set(left + x, y, colour);
    }
    let fire = Sprite::for_cell("hit", 4);
    let burning = (0..).zip(marks).filter(|(_, mark)| **mark == Mark::Hit);
    for (cell, _) in burning {
        for (x, y, letter) in fire.pixels() {
            pixels.set(left + cell * CELL + 1 + x, y + 2, palette.of_mark(letter));
        }
    }
}

/// Paints a wreck: dark, low in the water, and broken amidships.
fn paint_wreck(pixels: &mut Pixels, palette: &Palette, art: &ShipArt, left: i32) {
    for (x, y, _) in art.pixels() {
        let is_in_the_break = x == art.width() / 2 + y % 2;
        if !is_in_the_break && y + 1 < art.height() {
            pixels.set(left + x, y + 1, wreck_colour(palette));
        }
    }
}

fn wreck_colour(palette: &Palette) -> Color {
    mix(
        palette.mix(Role::Background, Role::Border, 0.7),
        palette[Role::Hit],
        0.15,
    )
}

/// A class's pictures in one row: each pair of columns as a block of their height.
pub(super) fn one_row_pictures(palette: &Palette, class: &Class) -> Line<'static> {
    const BLOCKS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▆', '▇'];
    let art = ShipArt::from_the_side(class.ship);
    let height = |x: i32| {
        let solid = (0..art.height()).find(|&y| art.at(x, y).is_some_and(|letter| letter != b'g'));
        solid.map_or(0, |y| (art.height() - y) as usize)
    };
    let mut line = Line::default();
    for marks in &class.ships {
        for (cell, mark) in (0..).zip(marks) {
            let columns = (cell * CELL..(cell + 1) * CELL).step_by(2);
            let skyline: String = columns
                .map(|x| BLOCKS[height(x).max(height(x + 1))])
                .collect();
            let colour = match mark {
                Mark::Sunk => wreck_colour(palette),
                Mark::Hit => palette[Role::Bad],
                _ => palette[Role::Ship],
            };
            line.push_span(StyledText::styled(skyline, Style::new().fg(colour)));
        }
        line.push_span(" ");
    }
    line.spans.pop();
    line
}
