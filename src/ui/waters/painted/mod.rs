//! A board in half blocks.

mod animation;

use super::animations::submerged;
use super::{Hull, ShipLook, ShownShip, View, Waters};
use crate::game::{Coord, Mark, Span};
use crate::preferences::Role;
use crate::ui::art::{Picture, noise};
use crate::ui::canvas::Canvas;
use crate::ui::palette::{Palette, mix};
use crate::ui::pixels::Pixels;
use ratatui::style::Color;

/// Large cells are used only when the whole board is in view, so there is no scrolling here.
struct Painter<'a> {
    pixels: Pixels,
    palette: &'a Palette,
    /// A cell's side, in pixels.
    side: i32,
}

pub(super) fn draw(canvas: &mut Canvas, waters: &Waters, view: View) {
    let palette = canvas.palette;
    let heat = waters.heat();
    let mut painter = Painter {
        pixels: Pixels::new(view.area, palette[Role::Water]),
        palette,
        side: view.cell.width.into(),
    };
    painter.sea(waters);
    for &(at, heat, _) in &heat {
        painter.flood(at, palette.mix(Role::Water, Role::Odds, heat));
    }
    let clear = waters
        .marks
        .size()
        .coords()
        .filter(|&at| waters.marks[at] == Mark::Clear);
    for at in clear.clone() {
        painter.flood(at, palette.mix(Role::Water, Role::Background, 0.55));
    }
    painter.stamp("clear", clear);
    for shown in &waters.ships {
        painter.ship(shown, waters.sinking(shown.span));
    }
    painter.stamp("sight", waters.cursor.into_iter());
    painter.marks(waters);
    for &animation in &waters.animations {
        painter.animation(waters, animation);
    }
    painter.pixels.draw(canvas);

    // Figures and thin lines are sharper as characters than as pixels.
    for (at, heat, figure) in heat
        .into_iter()
        .filter(|(at, ..)| !waters.aimed.contains(at))
    {
        let Some((x, y)) = view.middle(at) else {
            continue;
        };
        let (text, ink) = if waters.is_best(at) {
            (format!("*{figure}*"), palette.fg(Role::Cursor).bold())
        } else {
            (figure, palette.fg(Role::Miss))
        };
        let ink = ink.bg(palette.mix(Role::Water, Role::Odds, heat));
        let left = x - u16::from(waters.is_best(at));
        for (x, digit) in (left..).zip(text.chars()) {
            canvas.put((x, y), digit, ink);
        }
    }
    for shown in waters
        .ships
        .iter()
        .filter(|shown| shown.look == ShipLook::Refused)
    {
        for at in shown.span.cells().filter_map(|at| view.middle(at)) {
            canvas.put(at, '!', palette.patch(Role::Flame, Role::Hit).bold());
        }
    }
    let latest = waters
        .latest
        .iter()
        .filter(|&&at| waters.cursor != Some(at) && waters.animations.is_empty());
    for rect in latest.filter_map(|&at| view.rect(at)) {
        let right = rect.right() - 1;
        let bottom = rect.bottom() - 1;
        for (at, corner) in [
            ((rect.x, rect.y), '╭'),
            ((right, rect.y), '╮'),
            ((rect.x, bottom), '╰'),
            ((right, bottom), '╯'),
        ] {
            canvas.put(at, corner, palette.fg(Role::Miss).bg(palette[Role::Water]));
        }
    }
}

impl Painter<'_> {
    fn corner(&self, at: Coord) -> (i32, i32) {
        (at.column() as i32 * self.side, at.row() as i32 * self.side)
    }

    fn centre(&self, at: Coord) -> (f32, f32) {
        let (x, y) = self.corner(at);
        ((x + self.side / 2) as f32, (y + self.side / 2) as f32)
    }

    fn flood(&mut self, at: Coord, colour: Color) {
        let (x, y) = self.corner(at);
        self.pixels.fill(x..x + self.side, y..y + self.side, colour);
    }

    /// A checkerboard with a small wave here and there, and lighter along the cursor's lines.
    fn sea(&mut self, waters: &Waters) {
        let palette = self.palette;
        for at in waters.marks.size().coords() {
            let water = palette[if (at.row() + at.column()) % 2 == 0 {
                Role::Water
            } else {
                Role::WaterAlt
            }];
            let is_lit = waters
                .cursor
                .is_some_and(|cursor| cursor.row() == at.row() || cursor.column() == at.column());
            let water = mix(
                water,
                palette[Role::Ripple],
                if waters.cursor == Some(at) {
                    0.45
                } else if is_lit && palette.is_subtle() {
                    0.14
                } else {
                    0.0
                },
            );
            self.flood(at, water);
            let (x, y) = self.corner(at);
            if !palette.is_subtle() {
                // With no checkerboard, a dot is what tells one cell from the next.
                self.pixels
                    .set(x + self.side / 2, y + self.side / 2, palette[Role::Ripple]);
            } else if noise(x, y) < 0.4 && self.side > 4 {
                let left = x + (noise(y, x) * (self.side - 3) as f32) as i32;
                let top = y + 1 + (noise(x + 1, y) * (self.side - 2) as f32) as i32;
                self.pixels.fill(
                    left..left + self.side / 3,
                    top..top + 1,
                    mix(water, palette[Role::Ripple], 0.2),
                );
            }
        }
    }

    fn ship(&mut self, shown: &ShownShip, sinking: Option<f32>) {
        let hull = Hull::new(shown.ship, shown.span.orientation(), self.side as u16);
        let corner = self.corner(shown.span.start());
        hull.paint(&mut self.pixels, self.palette, corner, shown.look, |_| 1.0);
        if let Some(progress) = sinking {
            hull.paint(
                &mut self.pixels,
                self.palette,
                corner,
                ShipLook::Afloat,
                |along| 1.0 - submerged(along, progress),
            );
        }
    }

    fn marks(&mut self, waters: &Waters) {
        let is_above_water = |at: Coord| {
            let Some(ship) = waters.ships.iter().find(|ship| ship.span.contains(at)) else {
                return false;
            };
            let Some(progress) = waters.sinking(ship.span) else {
                return false;
            };
            let mut cells = ship.span.cells().zip(depths(ship.span, progress));
            cells.any(|(cell, depth)| cell == at && depth < 0.6)
        };
        let shown = |at: Coord| {
            if is_above_water(at) {
                Mark::Hit
            } else {
                waters.marks[at]
            }
        };
        for (name, mark) in [
            ("miss", Mark::Miss),
            ("hit", Mark::Hit),
            ("sunk", Mark::Sunk),
        ] {
            self.stamp(
                name,
                waters.marks.size().coords().filter(|&at| shown(at) == mark),
            );
        }
        self.stamp("aim", waters.aimed.iter().copied());
    }

    fn stamp(&mut self, name: &str, cells: impl Iterator<Item = Coord>) {
        let picture = Picture::for_cell(name, self.side as u16);
        for at in cells {
            let (left, top) = self.corner(at);
            for (x, y, letter) in picture.pixels() {
                let role = match letter {
                    b'm' => Role::Miss,
                    b'h' => Role::Hit,
                    b'f' => Role::Flame,
                    b'x' => Role::Sunk,
                    b'c' => Role::Cursor,
                    _ => Role::Ripple,
                };
                self.pixels.set(left + x, top + y, self.palette[role]);
            }
        }
    }
}

/// How far under each cell of a sinking ship is.
fn depths(span: Span, progress: f32) -> impl Iterator<Item = f32> {
    (0..span.length())
        .map(move |cell| submerged((cell as f32 + 0.5) / span.length() as f32, progress))
}
