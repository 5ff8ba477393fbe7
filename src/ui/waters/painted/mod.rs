//! A board in half blocks.

mod animation;
mod land;
mod lettering;
mod weapons;

use super::hull::submerged;
use super::{Animation, Hull, ShipLook, ShownShip, Viewport, Waters};
use crate::game::{Coord, Footprint, Mark};
use crate::model::Note;
use crate::preferences::Role;
use crate::ui::art::sprite::Sprite;
use crate::ui::canvas::pixels::Pixels;
use crate::ui::canvas::{Canvas, ScreenSize};
use crate::ui::palette::{Palette, mix};
use crate::ui::widgets::heat_scale;
use ratatui::style::Color;

/// How much lighter the water is under the cursor.
const SIGHT_GLOW: f32 = 0.3;
/// How far the sea round a last ship takes the colour of the sunset.
const DUSK: f32 = 0.22;
/// The opacity of a ship with the odds over it.
const SHIP_UNDER_MAP: f32 = 0.35;

/// Paints a board. It never scrolls, as large cells are used only when the whole board is in view.
struct Painter<'a> {
    pixels: Pixels,
    palette: &'a Palette,
    cell: ScreenSize,
}

pub(super) fn draw(canvas: &mut Canvas, waters: &Waters, view: Viewport) {
    let palette = canvas.palette;
    let heat = waters.heat();
    let mut painter = Painter {
        pixels: Pixels::new(view.area, palette[Role::Water]),
        palette,
        cell: view.cell,
    };
    painter.sea(waters);
    for cell in &heat {
        painter.flood(cell.at, heat_scale::colour(palette, cell.heat));
    }
    for at in waters
        .marks
        .size()
        .coords()
        .filter(|&at| waters.marks[at] == Mark::Clear)
    {
        painter.flood(at, palette.mix(Role::Water, Role::Background, 0.55));
    }
    painter.land(&waters.marks);
    painter.salvos(waters);
    for &at in &waters.contacts {
        painter.wash(at, Role::Good, 0.2);
    }
    for &at in &waters.reach {
        painter.wash(at, Role::Cursor, 0.25);
    }
    for shown in &waters.ships {
        let is_under_map = palette.shades()
            && !heat.is_empty()
            && matches!(shown.look, ShipLook::Afloat | ShipLook::NearlySunk);
        match waters.sinking(shown.place) {
            Some(progress) => painter.sinking_ship(shown, progress),
            None if is_under_map => painter.ship(shown, SHIP_UNDER_MAP),
            None => painter.ship(shown, 1.0),
        }
    }
    // A seam has the water's colour, and would be a hole in the map.
    if heat.is_empty() {
        painter.seams(waters);
    }
    painter.marks(waters);
    for &animation in &waters.animations {
        painter.animation(waters, animation);
    }
    painter.sight(waters);
    painter.pixels.shift(waters.jolt());
    painter.pixels.draw(canvas);
    lettering::draw(canvas, waters, view, &heat);
}

impl Painter<'_> {
    /// The width of a cell, in pixels.
    fn cell_width(&self) -> i32 {
        self.cell.width.into()
    }

    fn cell_height(&self) -> i32 {
        2 * i32::from(self.cell.height)
    }
    fn corner(&self, at: Coord) -> (i32, i32) {
        (
            at.column() as i32 * self.cell_width(),
            at.row() as i32 * self.cell_height(),
        )
    }

    fn centre(&self, at: Coord) -> (f32, f32) {
        let (x, y) = self.corner(at);
        (
            x as f32 + self.cell_width() as f32 / 2.0,
            y as f32 + self.cell_height() as f32 / 2.0,
        )
    }

    fn flood(&mut self, at: Coord, colour: Color) {
        let (x, y) = self.corner(at);
        self.pixels
            .fill(x..x + self.cell_width(), y..y + self.cell_height(), colour);
    }

    /// A checkerboard, which is lighter along the cursor's lines. It has no waves, which would look like misses.
    fn sea(&mut self, waters: &Waters) {
        let palette = self.palette;
        let dusk = if waters.has_last_ship && palette.is_subtle() {
            DUSK
        } else {
            0.0
        };
        for at in waters.marks.size().coords() {
            let is_in_line = waters
                .cursor
                .is_some_and(|cursor| cursor.row() == at.row() || cursor.column() == at.column());
            let glow = if waters.cursor == Some(at) {
                SIGHT_GLOW
            } else if waters.latest.contains(&at) && waters.animations.is_empty() {
                0.35
            } else if is_in_line && palette.is_subtle() && !waters.is_sight_moving {
                0.14
            } else {
                0.0
            };
            let water = mix(palette.water(at), palette[Role::Horizon], dusk);
            self.flood(at, mix(water, palette[Role::Ripple], glow));
        }
    }

    /// Parts two ships that touch with a line of water, along the last pixels of the first one's cell.
    fn seams(&mut self, waters: &Waters) {
        let (width, height) = (self.cell_width(), self.cell_height());
        for (index, shown) in waters.ships.iter().enumerate() {
            for at in shown.place.cells() {
                let touches = |rows: isize, columns: isize| {
                    let other = at
                        .offset(rows, columns)
                        .and_then(|it| waters.ship_index_at(it));
                    waters.ship_index_at(at) == Some(index) && other.is_some_and(|it| it != index)
                };
                let (x, y) = self.corner(at);
                let water = self.palette.water(at);
                if touches(0, 1) {
                    self.pixels
                        .fill(x + width - 1..x + width, y..y + height, water);
                }
                if touches(1, 0) {
                    self.pixels
                        .fill(x..x + width, y + height - 1..y + height, water);
                }
            }
        }
    }

    fn wash(&mut self, at: Coord, role: Role, share: f32) {
        let (left, top) = self.corner(at);
        for y in top..top + self.cell_height() {
            for x in left..left + self.cell_width() {
                self.pixels.tint(x, y, self.palette[role], share);
            }
        }
    }

    /// Under totals, a salvo that hit something glows, and one that did not is dark.
    fn salvos(&mut self, waters: &Waters) {
        for at in waters.marks.size().coords() {
            match (waters.marks[at], waters.notes.get(&at)) {
                (Mark::Unknown | Mark::Untold, Some(Note::Clear)) => {
                    self.wash(at, Role::Background, 0.45)
                }
                (Mark::Unknown | Mark::Untold, Some(Note::Suspected)) => {
                    self.wash(at, Role::Hit, 0.49)
                }
                (Mark::Untold, None) => self.wash(at, Role::Hit, 0.25),
                (Mark::Miss, _) if waters.is_labelled(at) => self.wash(at, Role::Background, 0.45),
                _ => {}
            }
        }
    }

    fn ship(&mut self, shown: &ShownShip, opacity: f32) {
        let hull = Hull::new(shown.ship, shown.place.shape(), self.cell);
        let corner = self.corner(shown.place.corner());
        hull.paint(&mut self.pixels, self.palette, corner, shown.look, opacity);
    }

    fn sinking_ship(&mut self, shown: &ShownShip, progress: f32) {
        /// The part of a sinking after which the wreck shows through the water.
        const WRECK_APPEARS: f32 = 0.65;
        self.ship(shown, (progress - WRECK_APPEARS) / (1.0 - WRECK_APPEARS));
        let hull = Hull::new(shown.ship, shown.place.shape(), self.cell);
        let corner = self.corner(shown.place.corner());
        hull.paint_breaking(&mut self.pixels, self.palette, corner, progress);
    }

    fn marks(&mut self, waters: &Waters) {
        // A sinking ship is left bare, so that it can be seen to break.
        let is_sinking = |at: Coord| {
            waters.animations.iter().any(
                |animation| matches!(animation, Animation::Sinking(place, _) if place.contains(at)),
            )
        };
        let marked = |mark: Mark| {
            waters
                .marks
                .size()
                .coords()
                .filter(move |&at| waters.marks[at] == mark && !is_sinking(at))
        };
        self.stamp(
            "miss",
            marked(Mark::Miss).filter(|&at| !waters.is_labelled(at)),
        );
        self.stamp("sunk", marked(Mark::Sunk));
        if let Some(beat) = waters.fire_beat {
            for at in marked(Mark::Hit) {
                self.smoke(at, beat);
            }
        }
        // Neighbours take turns, so that two fires side by side read as two.
        let leans = |at: &Coord| {
            waters
                .fire_beat
                .is_some_and(|beat| (beat + (at.row() + at.column()) as i32) % 2 == 0)
        };
        self.stamp("hit", marked(Mark::Hit).filter(|at| !leans(at)));
        self.stamp("flicker", marked(Mark::Hit).filter(leans));
        self.stamp("aim", waters.aimed.iter().copied());
    }

    /// Two puffs that rise from a fire, drift with the wind and thin out.
    fn smoke(&mut self, at: Coord, beat: i32) {
        const BEATS_A_PUFF: i32 = 4;
        let (x, y) = self.centre(at);
        let cell = self.cell_height() as f32;
        // Pale smoke would look like a miss.
        let grey = self.palette.mix(Role::Wreck, Role::Ship, 0.15);
        for puff in [0, BEATS_A_PUFF / 2] {
            let age =
                ((beat + puff + at.column() as i32) % BEATS_A_PUFF) as f32 / BEATS_A_PUFF as f32;
            let centre = (x + cell * 0.7 * age, y - cell * (0.6 + 0.7 * age));
            self.pixels.disc(
                centre,
                cell * (0.12 + 0.15 * age),
                grey,
                0.49 * (1.0 - 0.6 * age),
            );
        }
    }

    /// Paints the sights, except in cells of two rows, where they are lettering. A fire under the
    /// sight is reddened, as its heart is much the same colour.
    fn sight(&mut self, waters: &Waters) {
        if self.cell.height <= 2 {
            return;
        }
        for &at in waters.enemy_sights() {
            let (left, top) = self.corner(at);
            for (x, y, _) in Sprite::for_cell("sight", self.cell.width).pixels() {
                self.pixels.set(left + x, top + y, self.palette[Role::Text]);
            }
        }
        let Some(at) = waters.sight() else {
            return;
        };
        if waters.marks[at] == Mark::Hit {
            self.wash(at, Role::Hit, 0.45);
        }
        self.stamp("sight", [at].into_iter());
    }

    fn stamp(&mut self, name: &str, cells: impl Iterator<Item = Coord>) {
        let picture = Sprite::for_cell(name, self.cell.width);
        for at in cells {
            let (left, top) = self.corner(at);
            for (x, y, letter) in picture.pixels() {
                self.pixels
                    .set(left + x, top + y, self.palette.of_mark(letter));
            }
        }
    }
}

/// How far under the water each cell of a sinking ship is.
fn depths(place: Footprint, progress: f32) -> impl Iterator<Item = f32> {
    (0..place.cell_count())
        .map(move |cell| submerged((cell as f32 + 0.5) / place.cell_count() as f32, progress))
}
