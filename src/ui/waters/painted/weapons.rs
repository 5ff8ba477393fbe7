//! A plane's pass, a torpedo's run and a sonar's sweep, in pixels.

use super::Painter;
use crate::game::{Coord, Direction};
use crate::preferences::Role;
use crate::ui::art::sprite::{Sprite, noise};
use crate::ui::palette::SHADOW;
use crate::ui::waters::Waters;
use crate::ui::waters::animations::torpedo_position;
use std::f32::consts::TAU;
use std::ops::Range;

/// The parts of a plane's pass in which its bombs fall, and their shock wave spreads.
const FALLING: Range<f32> = 0.36..0.57;
const SHOCK: Range<f32> = 0.57..0.95;
/// The length of a torpedo's wake, in cells.
const WAKE: f32 = 4.0;
const SWEEP_TURNS: f32 = 1.5;

fn part(range: Range<f32>, progress: f32) -> Option<f32> {
    let share = (progress - range.start) / (range.end - range.start);
    range.contains(&progress).then_some(share)
}

impl Painter<'_> {
    fn in_pixels(&self, (x, y): (f32, f32)) -> (f32, f32) {
        (x * self.cell_width() as f32, y * self.cell_height() as f32)
    }

    pub(super) fn raid(&mut self, waters: &Waters, at: Coord, progress: f32) {
        let side = self.cell_height() as f32;
        if let Some(fallen) = part(FALLING, progress) {
            // Seen from above, the bombs fan out from under the plane and shrink.
            let (from_x, from_y) = self.in_pixels(waters.plane_position(at, FALLING.start));
            for &cell in &waters.reach {
                let (x, y) = self.centre(cell);
                let place = (
                    from_x + (x - from_x) * fallen,
                    from_y + (y - from_y) * fallen,
                );
                let radius = side * (0.28 - 0.12 * fallen);
                self.pixels
                    .disc(place, radius, self.palette[Role::Flame], 1.0);
            }
        }
        if let Some(spread) = part(SHOCK, progress) {
            let radius = side * (1.0 + 2.5 * spread.sqrt());
            self.ring(self.centre(at), radius, 1.0 - spread, Role::Flame);
        }
        let zoom = (self.cell.width / 3).max(1);
        let plane = Sprite::named("plane", zoom);
        let (x, y) = self.in_pixels(waters.plane_position(at, progress));
        let forwards = if waters.is_on_the_right { 1 } else { -1 };
        let place = |along: i32, across: i32| {
            let along = forwards * (along - plane.width() / 2);
            (x as i32 + along, y as i32 + across - plane.height() / 2)
        };
        let height = 2 * i32::from(zoom);
        for (along, across, _) in plane.pixels() {
            let (x, y) = place(along, across);
            self.pixels.tint(x + height, y + height, SHADOW, 0.45);
        }
        for (along, across, letter) in plane.pixels() {
            let role = match letter {
                b'r' => Role::Hit,
                b'g' => Role::Ripple,
                b't' => Role::Miss,
                _ => Role::Ship,
            };
            let (x, y) = place(along, across);
            self.pixels.set(x, y, self.palette[role]);
        }
    }

    /// A wake of bubbles that widens and fades behind a bright head.
    pub(super) fn torpedo(&mut self, entry: Coord, heading: Direction, distance: f32) {
        const BUBBLES: i32 = 24;
        let side = self.cell_height() as f32;
        let (rows, columns) = heading.turned().steps(1);
        for bubble in (0..BUBBLES).rev() {
            let age = bubble as f32 / BUBBLES as f32;
            let behind = distance - WAKE * age;
            let (x, y) = self.in_pixels(torpedo_position(entry, heading, behind));
            let drift = side * 0.9 * age * (noise((6.0 * behind) as i32, 7) - 0.5);
            let place = (x + drift * columns as f32, y + drift * rows as f32);
            let foam = self.palette[Role::Miss];
            self.pixels
                .disc(place, side * (0.1 + 0.1 * age), foam, 0.75 * (1.0 - age));
        }
        for (lag, role) in [
            (0.6, Role::Ship),
            (0.4, Role::Ship),
            (0.2, Role::Ship),
            (0.0, Role::Flame),
        ] {
            let place = self.in_pixels(torpedo_position(entry, heading, distance - lag));
            self.pixels
                .disc(place, side * 0.24, self.palette[role], 1.0);
        }
    }

    /// A beam that leaves a glow behind it, inside a ring that spreads.
    pub(super) fn sweep(&mut self, waters: &Waters, at: Coord, progress: f32) {
        let cells = waters.reach.iter().map(|cell| cell.distance(at)).max();
        let radius = self.cell_height() as f32 * (cells.unwrap_or(1) as f32 + 0.8);
        let centre = self.centre(at);
        let green = self.palette[Role::Good];
        self.pixels.around(centre, radius, |x, y| {
            let behind = (SWEEP_TURNS * progress - y.atan2(x) / TAU).rem_euclid(1.0);
            let glow = (0.85 - 2.2 * behind).max(0.0);
            (green, if x.hypot(y) < radius { glow } else { 0.0 })
        });
        self.ring(centre, radius * (3.0 * progress).min(1.0), 0.9, Role::Good);
    }

    /// Rings that come back from all round, and say nothing of where the ship is.
    pub(super) fn echo(&mut self, waters: &Waters, at: Coord, progress: f32) {
        for &cell in &waters.contacts {
            self.wash(cell, Role::Good, 0.45 * (1.0 - progress));
        }
        let side = self.cell_height() as f32;
        for lag in [0.0, 0.35].into_iter().filter(|&lag| progress > lag) {
            let radius = side * (0.5 + 3.5 * (progress - lag));
            self.ring(self.centre(at), radius, 1.1 - progress, Role::Good);
        }
    }
}
