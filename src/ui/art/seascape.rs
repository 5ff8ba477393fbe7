//! A word over a ship at dusk: the backdrop of the title, and the end of a game.

use super::large_text::LargeText;
use super::sprite::{Sprite, noise};
use crate::preferences::Role;
use crate::ui::canvas::pixels::Pixels;
use crate::ui::canvas::{Canvas, below, indented, leftmost};
use crate::ui::layout::USUAL_CONTENT_WIDTH;
use crate::ui::palette::{Palette, SHADOW, mix};
use ratatui::layout::{Constraint, Position, Rect};
use ratatui::style::Color;

/// The least width that is kept clear for a panel at the left of the ship.
const MIN_PANEL_WIDTH: u16 = 33;
const MAX_PANEL_WIDTH: u16 = 56;
/// The rows that the lettered word takes at its smallest.
pub const LOGO_ROWS: u16 = 4;

#[derive(Clone, Copy, PartialEq)]
pub enum Flagship {
    Hidden,
    Afloat,
    /// The ship is going down, from afloat at 0 to gone at 1.
    Sinking(f32),
}

/// The scene's layout, in pixels from the corner of its area.
struct Seascape {
    /// The lettered word, or `None` where the panel needs its rows.
    logo: Option<LargeText>,
    logo_at: (i32, i32),
    ship: Sprite,
    ship_at: (i32, i32),
    flagship: Flagship,
}

/// Draws the ship and the first of `words` that can be lettered, and gives the room for a panel
/// that covers neither. In a narrow area the panel stands under them, and they are left out as far
/// as its `panel_rows` require.
pub fn draw(
    canvas: &mut Canvas,
    area: Rect,
    words: &[&str],
    flagship: Flagship,
    panel_rows: u16,
) -> Rect {
    let (seascape, room) = if area.width < USUAL_CONTENT_WIDTH {
        Seascape::over_a_panel(area, words, flagship, panel_rows)
    } else {
        Seascape::beside_a_panel(area, words, flagship)
    };
    if canvas.palette.shades() {
        seascape.paint(canvas.palette, area).draw(canvas);
        seascape.stars(canvas, area);
    } else {
        seascape.sketch(canvas, area);
    }
    room
}

/// The first of `words` that can be lettered within so many pixels.
fn lettered(words: &[&str], width: i32, height: i32) -> Option<LargeText> {
    words
        .iter()
        .find_map(|word| LargeText::fitting(word, width, height))
}

fn logo_size(logo: Option<&LargeText>) -> (i32, i32) {
    logo.map_or((0, 0), |logo| (logo.width(), logo.height()))
}

impl Seascape {
    /// Lays the scene out beside a panel. In a low area the word stands over the ship, and the
    /// panel has the whole height.
    fn beside_a_panel(area: Rect, words: &[&str], flagship: Flagship) -> (Self, Rect) {
        let zoom = ((area.width - MIN_PANEL_WIDTH - 3) / 42).min(area.height / 15);
        let ship = Sprite::named("flagship", zoom.clamp(1, 3));
        let width = i32::from(area.width);
        let height = 2 * i32::from(area.height);
        let beside_ship = area.width - ship.width() as u16;
        let panel_width = (beside_ship * 2 / 3).clamp(MIN_PANEL_WIDTH, MAX_PANEL_WIDTH);
        let margin = (beside_ship - panel_width) * 2 / 5;
        let column = leftmost(indented(area, margin), panel_width);
        let is_low = area.height < 20;
        let waterline = if is_low {
            height - 2
        } else {
            (height * 5 / 6) & !1
        };
        let ship_at = (
            width - i32::from(margin) - ship.width(),
            (waterline - ship.height()) & !1,
        );
        let (logo, logo_at, room) = if is_low {
            let logo = lettered(words, ship.width() - 3, 5);
            let left = ship_at.0 + ship.width() - logo.as_ref().map_or(0, LargeText::width) - 2;
            (logo, (left, 1), column)
        } else {
            let rows = (area.width / 72).min(area.height / 16).clamp(1, 3);
            let logo = lettered(words, width - 4, (7 * i32::from(rows)).max(10));
            let (logo_width, logo_height) = logo_size(logo.as_ref());
            let logo_top = (height / 20 * 2 - 2).max(2);
            let room = below(column, (logo_top + logo_height + 3) as u16 / 2);
            (logo, ((width - logo_width) / 2, logo_top), room)
        };
        (
            Self {
                logo,
                logo_at,
                ship,
                ship_at,
                flagship,
            },
            room,
        )
    }

    fn over_a_panel(
        area: Rect,
        words: &[&str],
        flagship: Flagship,
        panel_rows: u16,
    ) -> (Self, Rect) {
        const LEAST_ROWS_WITH_SHIP: u16 = 12;
        const MOST_ROWS_WITH_SHIP: u16 = 18;
        let width = i32::from(area.width);
        let free_rows = area.height.saturating_sub(panel_rows);
        let has_ship = flagship != Flagship::Hidden && free_rows >= LEAST_ROWS_WITH_SHIP;
        let logo_room = if free_rows > LEAST_ROWS_WITH_SHIP + 2 {
            10
        } else {
            5
        };
        let logo = lettered(words, width - 2, logo_room).filter(|_| free_rows >= LOGO_ROWS);
        let (logo_width, logo_height) = logo_size(logo.as_ref());
        let (picture_rows, waterline) = if has_ship {
            let rows = free_rows.min(MOST_ROWS_WITH_SHIP);
            (rows, rows - u16::from(rows > LEAST_ROWS_WITH_SHIP + 1))
        } else {
            (
                free_rows.min(logo_height as u16 / 2 + 3),
                area.height * 5 / 6,
            )
        };
        let ship = Sprite::named("flagship", 1);
        let seascape = Self {
            logo,
            logo_at: ((width - logo_width) / 2, 2),
            ship,
            ship_at: (
                (width - ship.width()).max(0) / 2,
                (2 * i32::from(waterline) - ship.height()) & !1,
            ),
            flagship: if has_ship { flagship } else { Flagship::Hidden },
        };
        let room =
            below(area, picture_rows).centered_horizontally(Constraint::Length(MAX_PANEL_WIDTH));
        (seascape, room)
    }

    fn has_ship(&self) -> bool {
        self.flagship != Flagship::Hidden
    }

    fn sunk(&self) -> f32 {
        match self.flagship {
            Flagship::Sinking(sunk) => sunk,
            Flagship::Hidden | Flagship::Afloat => 0.0,
        }
    }

    fn horizon(&self) -> i32 {
        self.ship_at.1 + self.ship.height() * 3 / 4 + 2
    }

    fn paint(&self, palette: &Palette, area: Rect) -> Pixels {
        let mut pixels = Pixels::new(area, palette[Role::Sky]);
        let width = pixels.width();
        let height = pixels.height();
        let sun = (
            (self.ship_at.0 + self.ship.width() * 11 / 20) as f32,
            self.horizon() as f32 - self.ship.height() as f32 * 0.25,
        );
        let logo_foot = (self.logo_at.1 + logo_size(self.logo.as_ref()).1) as f32 - 1.0;
        let radius = self.ship.height() as f32 * 0.72;
        for y in 0..self.horizon() {
            let low = y as f32 / self.horizon() as f32;
            // With few colours a gradient passes through mud, so stripes stand in for it.
            let stripe = f32::from(low.powi(5) > (y as f32 * 0.618).fract().max(0.08));
            let glow = if palette.is_subtle() {
                low.powi(3)
            } else {
                stripe
            };
            pixels.fill(
                0..width,
                y..y + 1,
                palette.mix(Role::Sky, Role::Horizon, glow),
            );
        }
        pixels.around(sun, if self.has_ship() { radius } else { 0.0 }, |x, y| {
            let colour = palette.mix(Role::Flame, Role::Horizon, 0.35 + 0.45 * y / radius);
            // The sun fades out under the word, which would be hard to read against it.
            let under_word = (sun.1 + y - logo_foot) / 4.0;
            (colour, (radius - x.hypot(y)).min(1.0).min(under_word))
        });
        for y in self.horizon()..height {
            let near = (y - self.horizon()) as f32 / (height - self.horizon()) as f32;
            let water = mix(
                palette.mix(Role::Water, Role::Horizon, 0.25 * (1.0 - near).powi(3)),
                palette[Role::Background],
                near * near,
            );
            pixels.fill(0..width, y..y + 1, water);
            for x in
                (0..width).filter(|&x| noise((x + y * 3) / (3 + (near * 5.0) as i32), y) < 0.22)
            {
                let glint = 1.0 - (x as f32 - sun.0).abs() / (radius * (1.2 + near));
                let (role, share) = if glint > 0.0 && self.has_ship() {
                    (Role::Flame, 0.15 + 0.6 * glint)
                } else {
                    (Role::Ripple, 0.25)
                };
                pixels.tint(x, y, palette[role], share * (1.0 - near));
            }
        }
        if self.has_ship() {
            self.paint_ship(&mut pixels, palette);
        }
        let Some(logo) = &self.logo else {
            return pixels;
        };
        for (x, y) in logo.pixels() {
            let (left, top) = self.logo_at;
            pixels.tint(left + x + 1, top + y + 1, palette[Role::Background], 0.8);
            pixels.set(
                left + x,
                top + y,
                palette.mix(Role::Accent, Role::Bad, y as f32 / logo.height() as f32),
            );
        }
        pixels
    }

    fn paint_ship(&self, pixels: &mut Pixels, palette: &Palette) {
        let (left, top) = self.ship_at;
        let height = self.ship.height();
        for (x, y, letter) in self.ship.pixels() {
            // The stern goes down first, and the bow follows.
            let aft = 1.0 - x as f32 / self.ship.width() as f32;
            let y = y + (height as f32 * self.sunk() * (self.sunk() + 1.6 * aft - 0.5)) as i32;
            if y >= height {
                if y == height {
                    pixels.tint(left + x, top + y, palette[Role::Miss], 0.6);
                }
                continue;
            }
            let colour = match letter {
                b'o' => palette[Role::Flame],
                b'h' => palette[Role::Hit],
                b'#' => mix(SHADOW, palette[Role::Ship], 0.07),
                b'+' => mix(SHADOW, palette[Role::Ship], 0.27),
                _ => mix(SHADOW, palette[Role::Ship], 0.14),
            };
            pixels.set(left + x, top + y, colour);
            if self.sunk() > 0.0 && letter == b'o' {
                pixels.disc(
                    ((left + x) as f32, (top + y) as f32),
                    1.2,
                    palette[Role::Hit],
                    0.6,
                );
                pixels.set(left + x, top + y, colour);
            }
            let depth = (self.ship.height() - 1 - y) / 2;
            pixels.tint(
                left + x + depth % 2,
                top + self.ship.height() + depth,
                SHADOW,
                0.25 - 0.5 * depth as f32 / self.ship.height() as f32,
            );
        }
    }

    /// Draws stars in the open sky, with fewer towards the horizon.
    fn stars(&self, canvas: &mut Canvas, area: Rect) {
        let sky = Rect {
            height: (self.ship_at.1 as u16 / 2).saturating_sub(2),
            ..area
        };
        let palette = canvas.palette;
        for at in sky.positions().filter(|at| {
            noise(at.x.into(), at.y.into()) < 0.04 * (1.0 - f32::from(at.y) / f32::from(sky.height))
        }) {
            let is_logo = |y: i32| {
                let x = i32::from(at.x) - self.logo_at.0;
                self.logo
                    .as_ref()
                    .is_some_and(|logo| logo.covers(x, y - self.logo_at.1))
            };
            let upper = 2 * i32::from(at.y);
            if !is_logo(upper)
                && !is_logo(upper + 1)
                && let Some(cell) = canvas.buffer.cell_mut(at)
            {
                cell.set_char('·').set_fg(mix(
                    palette[Role::Sky],
                    Color::Rgb(255, 255, 255),
                    0.4 + 0.6 * noise(at.y.into(), at.x.into()),
                ));
            }
        }
    }

    /// Draws the scene for a terminal without shades.
    fn sketch(&self, canvas: &mut Canvas, area: Rect) {
        let corner = |(x, y): (i32, i32)| Position::new(area.x + x as u16, area.y + y as u16 / 2);
        let waterline = corner((0, self.ship_at.1 + self.ship.height())).y;
        for at in area.positions().filter(|at| {
            at.y >= waterline
                && noise(i32::from(at.x + at.y) / 3, at.y.into())
                    < 0.9 / f32::from(1 + at.y - waterline)
        }) {
            canvas.put(at, '~', canvas.palette.fg(Role::Ripple));
        }
        if let Some(logo) = &self.logo {
            logo.stencil(canvas, corner(self.logo_at), Role::Accent);
        }
        if self.has_ship() {
            let under_water = (self.sunk() * self.ship.height() as f32) as i32 & !1;
            let (x, y) = self.ship_at;
            let above_water = self.ship.without_last_rows(under_water);
            above_water.stencil(canvas, corner((x, y + under_water)), Role::Text);
        }
    }
}
