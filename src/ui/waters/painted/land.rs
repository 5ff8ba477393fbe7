//! Islands: green where land is all round a pixel, sand where it mostly is, and surf beyond that.

use super::Painter;
use crate::game::{Coord, Grid, Mark};
use crate::preferences::Role;
use crate::ui::art::sprite::noise;
use crate::ui::palette::{SHADOW, mix};

/// The share of land round a pixel from which it is shallows, sand and grass.
const SHALLOWS_FROM: f32 = 0.15;
const SAND_FROM: f32 = 0.5;
const GRASS_FROM: f32 = 0.82;

impl Painter<'_> {
    pub(super) fn land(&mut self, marks: &Grid<Mark>) {
        let size = marks.size();
        let land: Vec<Coord> = size
            .coords()
            .filter(|&at| marks[at] == Mark::Land)
            .collect();
        let is_coastal = |at: &Coord| land.iter().any(|cell| cell.distance(*at) <= 1);
        for at in size.coords().filter(is_coastal) {
            let (left, top) = self.corner(at);
            for y in top..top + self.cell_height() {
                for x in left..left + self.cell_width() {
                    self.coast(x, y, marks[at] == Mark::Land, self.land_round(x, y, marks));
                }
            }
        }
    }

    /// The share of land round a pixel. Land at the board's edge is taken to go on beyond it.
    fn land_round(&self, x: i32, y: i32, marks: &Grid<Mark>) -> f32 {
        let reach = (self.cell_width() / 3).max(1);
        let last = marks.size().last();
        let rows = overlaps(y, reach, self.cell_height(), last.row());
        let columns = overlaps(x, reach, self.cell_width(), last.column());
        let mut land = 0;
        for (row, height) in rows {
            for (column, width) in columns {
                let is_land = Coord::new(row, column).is_some_and(|at| marks[at] == Mark::Land);
                land += i32::from(is_land) * height * width;
            }
        }
        land as f32 / (2 * reach + 1).pow(2) as f32
    }

    fn coast(&mut self, x: i32, y: i32, is_land: bool, share: f32) {
        let palette = self.palette;
        // The line of the beach wanders where there are pixels to spare.
        let wander = if self.cell_width() > 4 { 0.2 } else { 0.0 };
        let share = share + wander * (noise(x / 2, y / 2) - 0.5);
        if is_land && share >= GRASS_FROM {
            let shade = if noise(y, x) < 0.3 { 0.3 } else { 0.0 };
            let grass = mix(palette[Role::Land], SHADOW, shade);
            self.pixels.set(x, y, grass);
        } else if is_land && share >= SAND_FROM {
            // The sand is duller than the theme's own, which would outshine the ships.
            let sand = palette.mix(Role::Shore, Role::Land, 0.3);
            self.pixels.set(x, y, sand);
        } else if is_land {
            self.pixels.tint(x, y, palette[Role::Shore], 0.4);
        } else if share >= SHALLOWS_FROM && palette.is_subtle() {
            self.pixels.tint(x, y, palette[Role::Ripple], 0.3);
        }
    }
}

/// The two cells along one axis that lie within `reach` of a pixel, each with its pixels there.
fn overlaps(pixel: i32, reach: i32, side: i32, last: usize) -> [(usize, i32); 2] {
    let first = (pixel - reach).div_euclid(side);
    let in_first = ((first + 1) * side - (pixel - reach)).min(2 * reach + 1);
    let on_board = |cell: i32| (cell.max(0) as usize).min(last);
    [
        (on_board(first), in_first),
        (on_board(first + 1), 2 * reach + 1 - in_first),
    ]
}
