//! Shells, splashes, explosions and sinkings in pixels.

use super::{Painter, depths};
use crate::game::Coord;
use crate::preferences::Role;
use crate::ui::art::sprite::noise;
use crate::ui::waters::{Animation, Waters};
use std::f32::consts::{PI, TAU};

impl Painter<'_> {
    pub(super) fn animation(&mut self, waters: &Waters, animation: Animation) {
        let side = self.cell_height() as f32;
        match animation {
            Animation::Shell(at, progress) => {
                for lag in (0..8).rev().map(|step| step as f32 / 8.0) {
                    let (x, y) = waters.shell_position(at, progress - 0.3 * lag);
                    let colour = self.palette.mix(Role::Flame, Role::Hit, lag * 1.5);
                    self.pixels.disc(
                        (x * self.cell_width() as f32, y * side),
                        side * 0.2 * (1.0 - 0.7 * lag),
                        colour,
                        1.0 - 0.8 * lag,
                    );
                }
            }
            Animation::Raid(at, progress) => self.raid(waters, at, progress),
            Animation::Torpedo(entry, heading, distance) => self.torpedo(entry, heading, distance),
            Animation::Sweep(at, progress) => self.sweep(waters, at, progress),
            Animation::Echo(at, progress) => self.echo(waters, at, progress),
            Animation::Splash(at, progress) => self.splash(self.centre(at), progress),
            Animation::Blast(at, progress) => self.blast(at, progress),
            Animation::Sinking(place, progress) => {
                for (at, depth) in place
                    .cells()
                    .zip(depths(place, progress))
                    .filter(|&(_, depth)| depth > 0.0 && depth < 1.0)
                {
                    self.ring(
                        self.centre(at),
                        side * (0.3 + 0.7 * depth),
                        1.0 - depth,
                        Role::Miss,
                    );
                    self.scatter(at, depth, 0.9, Role::Miss);
                }
            }
        }
    }

    pub(super) fn ring(&mut self, centre: (f32, f32), radius: f32, strength: f32, role: Role) {
        let foam = self.palette[role];
        self.pixels.around(centre, radius + 1.0, |x, y| {
            let share = strength * (1.0 - (x.hypot(y) - radius).abs());
            // Fainter foam cannot be seen, and would still have to be sent.
            (foam, if share < 0.2 { 0.0 } else { share })
        });
    }

    /// A plume that rises and falls, and two rings that spread from it.
    fn splash(&mut self, (x, y): (f32, f32), progress: f32) {
        let side = self.cell_height() as f32;
        for lag in [0.0, 0.3].into_iter().filter(|&lag| progress > lag) {
            self.ring(
                (x, y),
                side * (0.3 + 1.6 * (progress - lag)),
                1.2 * (1.0 - progress),
                Role::Miss,
            );
        }
        const PLUME_ENDS: f32 = 0.7;
        if progress >= PLUME_ENDS {
            return;
        }
        let height = side * 1.1 * (PI * (progress / PLUME_ENDS)).sin();
        for step in (0..6).map(|step| step as f32 / 5.0) {
            self.pixels.disc(
                (x, y - height * step),
                side * (0.3 - 0.17 * step),
                self.palette[Role::Miss],
                1.0 - 0.3 * step,
            );
        }
    }

    /// A ragged fireball that cools from its edge to smoke, with sparks flying out of it.
    fn blast(&mut self, at: Coord, progress: f32) {
        let palette = self.palette;
        let centre = self.centre(at);
        let radius = self.cell_height() as f32 * (0.45 + 1.0 * (1.0 - (1.0 - progress).powi(3)));
        self.pixels.around(centre, radius, |x, y| {
            let ragged =
                0.72 + 0.28 * noise(((y.atan2(x) / TAU + 0.5) * 14.0) as i32, centre.0 as i32);
            let out = x.hypot(y) / (radius * ragged);
            let cooled = out * 0.75 + progress * 0.9;
            let colour = if cooled < 1.0 {
                palette.mix(Role::Flame, Role::Hit, cooled * 2.0 - 0.9)
            } else {
                palette.mix(Role::Hit, Role::Wreck, (cooled - 1.0) * 3.0)
            };
            let opacity = ((1.0 - progress) * 2.5).min(1.0);
            (colour, if out < 1.0 { opacity } else { 0.0 })
        });
        self.scatter(at, progress, 2.4, Role::Flame);
    }

    /// Specks that fly up to `reach` cells from a cell, and fade.
    fn scatter(&mut self, at: Coord, progress: f32, reach: f32, role: Role) {
        let (x, y) = self.centre(at);
        for speck in 0..2 * self.cell_height() {
            let distance = self.cell_height() as f32
                * reach
                * progress.sqrt()
                * (0.4 + 0.6 * noise(speck, x as i32));
            let (sine, cosine) = (TAU * noise(y as i32, speck)).sin_cos();
            self.pixels.tint(
                (x + cosine * distance).floor() as i32,
                (y + sine * distance).floor() as i32,
                self.palette[role],
                1.4 - progress,
            );
        }
    }
}
