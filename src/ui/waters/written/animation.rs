//! Shells, splashes, explosions and sinkings in symbols.

use super::Pen;
use crate::game::Coord;
use crate::preferences::Role;
use crate::ui::art::sprite::noise;
use crate::ui::waters::animations::torpedo_position;
use crate::ui::waters::hull::submerged;
use crate::ui::waters::{Animation, Viewport, Waters};
use ratatui::style::Style;

/// Animations here move in this many steps, which keeps a round small enough for a slow link.
const STEPS: f32 = 6.0;

impl Pen<'_, '_> {
    pub(super) fn animation(&mut self, waters: &Waters, animation: Animation) {
        let palette = self.palette;
        let step = |progress: f32| (progress * STEPS) as usize;
        match animation {
            Animation::Shell(at, progress) => {
                for (lag, symbol) in [(0.16, '·'), (0.08, '•'), (0.0, '●')] {
                    self.float(
                        waters.shell_position(at, progress - lag),
                        symbol,
                        palette.fg(Role::Cursor).bold(),
                    );
                }
            }
            Animation::Raid(at, progress) => {
                let (x, y) = waters.plane_position(at, progress);
                let plane = if waters.is_on_the_right {
                    ">-|-"
                } else {
                    "-|-<"
                };
                let width = f32::from(self.view.cell.width);
                for (along, symbol) in (-2_i16..).zip(plane.chars()) {
                    let style = palette.patch(Role::ShipDark, Role::Ship).bold();
                    self.float((x + f32::from(along) / width, y), symbol, style);
                }
            }
            Animation::Torpedo(entry, heading, distance) => {
                for (lag, symbol) in [(2.0, '·'), (1.4, '~'), (0.7, '~'), (0.0, '●')] {
                    let place = torpedo_position(entry, heading, distance - lag);
                    self.float(place, symbol, palette.fg(Role::Miss).bold());
                }
            }
            Animation::Sweep(_, progress) => {
                let beam = [" | ", " / ", " - ", " \\ "][step(2.0 * progress) % 4];
                for &at in waters.reach.iter().filter(|&&at| waters.is_open_water(at)) {
                    self.word(at, beam, palette.fg(Role::Good).bold());
                }
            }
            Animation::Echo(_, progress) => {
                let echo = if progress < 0.5 { "(?)" } else { " ? " };
                for &at in waters
                    .contacts
                    .iter()
                    .filter(|&&at| waters.is_open_water(at))
                {
                    self.word(at, echo, palette.fg(Role::Good).bold());
                }
            }
            Animation::Splash(at, progress) => {
                let ring = [0.0, 1.0, 1.2, 1.7, 2.0, 2.3][step(progress)];
                let foam = palette.mix(Role::Water, Role::Miss, 0.4 - 0.05 * step(progress) as f32);
                for near in nearby(at, ring).filter(|&near| waters.is_open_water(near)) {
                    self.word(
                        near,
                        if step(progress) < 4 { "~~~" } else { " ~ " },
                        palette.fg(Role::Miss),
                    );
                    self.shade(near, Style::new().bg(foam));
                }
                self.word(
                    at,
                    [" | ", "\\|/", "\\'/", "(O)", "(o)", "(o)"][step(progress)],
                    palette.fg(Role::Miss).bg(foam).bold(),
                );
            }
            Animation::Blast(at, progress) => {
                let ring = [0.0, 1.0, 1.2, 1.4, 2.0, 2.2][step(progress)];
                for near in nearby(at, ring).filter(|&near| near != at) {
                    let spark = ['*', '+', '·'][(noise(near.column() as i32, near.row() as i32)
                        * 1.5
                        + progress * 1.5) as usize];
                    if step(progress) < 4 {
                        self.word(
                            near,
                            &format!(" {spark} "),
                            palette
                                .fg(Role::Flame)
                                .bg(palette.mix(Role::Hit, Role::Water, progress))
                                .bold(),
                        );
                    } else if waters.is_open_water(near) {
                        self.write(near, 0, spark, palette.fg(Role::Cursor));
                    }
                }
                let (ink, paper) = if step(progress) % 2 == 0 {
                    (Role::Hit, Role::Flame)
                } else {
                    (Role::Flame, Role::Hit)
                };
                self.word(
                    at,
                    [" * ", ">*<", "\\#/", "*#*", "/#\\", " * "][step(progress)],
                    palette.patch(ink, paper).bold(),
                );
            }
            Animation::Sinking(place, progress) => {
                for (along, at) in place.cells().enumerate() {
                    match submerged(
                        along as f32 / (place.cell_count() - 1).max(1) as f32,
                        progress,
                    ) {
                        0.0 => self.word(
                            at,
                            if step(2.0 * progress) % 2 == 0 {
                                "^*^"
                            } else {
                                "*^*"
                            },
                            palette.patch(Role::Flame, Role::Hit).bold(),
                        ),
                        ..0.5 => self.word(at, "~~~", palette.patch(Role::Water, Role::Miss)),
                        ..1.0 => self.word(
                            at,
                            "o.o",
                            palette
                                .fg(Role::Miss)
                                .bg(palette[Role::Water])
                                .not_reversed(),
                        ),
                        _ => {}
                    }
                }
            }
        }
    }

    /// Writes at a point given in cells from the board's corner, if that is in view.
    fn float(&mut self, (x, y): (f32, f32), symbol: char, style: Style) {
        let Viewport { area, first, cell } = self.view;
        let x = (x - first.column() as f32) * f32::from(cell.width);
        let y = (y - first.row() as f32) * f32::from(cell.height);
        if (0.0..f32::from(area.width)).contains(&x) && (0.0..f32::from(area.height)).contains(&y) {
            self.canvas
                .put((area.x + x as u16, area.y + y as u16), symbol, style);
        }
    }
}

/// The cells about `distance` from `at`.
fn nearby(at: Coord, distance: f32) -> impl Iterator<Item = Coord> {
    let offsets = (-2..=2).flat_map(|rows| (-2..=2).map(move |columns| (rows, columns)));
    offsets
        .filter(move |&(rows, columns)| {
            ((rows as f32).hypot(columns as f32) - distance).abs() < 0.35
        })
        .filter_map(move |(rows, columns)| at.offset(rows, columns))
}
