//! The campaign's sea: an island for each mission, and the route between them.

use super::sprite::noise;
use crate::app::Target;
use crate::app::page::List;
use crate::history::{CampaignRecord, Stars};
use crate::preferences::Role;
use crate::scenario::Mission;
use crate::ui::RealCursor;
use crate::ui::canvas::hotspots::Hotspot;
use crate::ui::canvas::pixels::Pixels;
use crate::ui::canvas::{Canvas, ScreenSize, StyledText};
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Stylize};
use ratatui::text::Line;

/// The elevation at which the sea grows shallow.
const SHALLOWS: f32 = -0.3;
/// The elevation at which the shore begins.
const SHORE: f32 = 0.0;
/// The elevation at which the shore gives way to land.
const INLAND: f32 = 0.17;
/// The least area in which the ports can lie where their missions say.
const MAPPED: ScreenSize = ScreenSize::new(76, 12);
/// The columns for a port's label and a space.
const PORT_WIDTH: u16 = 6;

/// Draws the islands and the route, and gives the place of each mission's port.
pub fn draw_sea(canvas: &mut Canvas, area: Rect, record: &CampaignRecord) -> Vec<Position> {
    let ports: Vec<Position> = Mission::all()
        .iter()
        .map(|mission| port_of(mission, area))
        .collect();
    let terrain = Terrain {
        area,
        ports: &ports,
    };
    if canvas.palette.paints() {
        terrain.paint(canvas);
    } else {
        terrain.write(canvas);
    }
    let furthest = record.furthest_open();
    for (index, leg) in ports.windows(2).enumerate() {
        let role = if index < furthest {
            Role::Accent
        } else {
            Role::Miss
        };
        draw_leg(canvas, &terrain, leg[0], leg[1], role);
    }
    ports
}

pub fn draw(canvas: &mut Canvas, area: Rect, record: &CampaignRecord, missions: &List) {
    let furthest = record.furthest_open();
    for (index, port) in draw_sea(canvas, area, record).into_iter().enumerate() {
        let label = Rect::new(port.x - 2, port.y, 5, 1);
        let role = if index <= furthest {
            Role::Text
        } else {
            Role::Dim
        };
        canvas.clear(label);
        canvas.line(
            label,
            canvas
                .styled(role, (index + 1).to_string())
                .bold()
                .into_centered_line(),
        );
        if Some(index) == missions.selected {
            canvas.buffer.set_style(label, canvas.palette.selection());
            canvas.cursor = RealCursor::Hidden(port);
        }
        if index <= furthest {
            let under = Rect {
                y: port.y + 1,
                ..label
            };
            canvas.clear(under);
            canvas.line(
                under,
                stars_line(canvas, record.missions[index].stars).centered(),
            );
        }
        let row = Hotspot::Target(Target::Row(missions.rows[index].id));
        canvas.hotspots.add(Rect { height: 2, ..label }, row);
    }
}

pub fn star(canvas: &Canvas, is_earned: bool) -> StyledText<'static> {
    if is_earned {
        canvas.styled(Role::Accent, "★")
    } else {
        canvas.styled(Role::Dim, "·")
    }
}

fn stars_line(canvas: &Canvas, stars: Stars) -> Line<'static> {
    stars
        .0
        .into_iter()
        .map(|is_earned| star(canvas, is_earned))
        .collect()
}

/// A port's position: where its mission says, or in a small area along rows that wind to and fro.
fn port_of(mission: &Mission, area: Rect) -> Position {
    if area.width >= MAPPED.width && area.height >= MAPPED.height {
        let [across, down] = mission.at.map(u16::from);
        return Position::new(
            area.x + area.width * across / 100,
            area.y + area.height * down / 100,
        );
    }
    let count = Mission::all().len() as u16;
    let rows = count.div_ceil(area.width / PORT_WIDTH).max(area.height / 4);
    let columns = count.div_ceil(rows);
    let row = mission.index() as u16 / columns;
    let along = mission.index() as u16 % columns;
    let column = if row.is_multiple_of(2) {
        along
    } else {
        columns - 1 - along
    };
    Position::new(
        area.x + area.width * (2 * column + 1) / (2 * columns),
        area.y + (area.height * (2 * row + 1) / (2 * rows)).saturating_sub(1),
    )
}

/// The rows that the ports need, with their stars, in a chart of this width.
pub fn least_rows(width: u16) -> u16 {
    2 * (Mission::all().len() as u16).div_ceil(width / PORT_WIDTH)
}

fn draw_leg(canvas: &mut Canvas, terrain: &Terrain, from: Position, to: Position, role: Role) {
    let dots = (from.x.abs_diff(to.x) / 2).max(from.y.abs_diff(to.y));
    for dot in 1..dots {
        let share = f32::from(dot) / f32::from(dots);
        let between = |from: u16, to: u16| {
            (f32::from(from) * (1.0 - share) + f32::from(to) * share).round() as u16
        };
        let at = Position::new(between(from.x, to.x), between(from.y, to.y));
        if terrain.elevation_of(at) < SHORE {
            // Without Unicode the larger dot would be drawn as a star.
            let dot = if canvas.palette.is_ascii { '.' } else { '•' };
            canvas.put(at, dot, canvas.palette.fg(role));
        }
    }
}

/// The land and sea round the ports, measured in pixels, which are two to a row.
struct Terrain<'a> {
    area: Rect,
    ports: &'a [Position],
}

impl Terrain<'_> {
    fn elevation(&self, x: i32, y: i32) -> f32 {
        let radius = (f32::from(self.area.width) / 22.0)
            .max(3.6)
            .min(f32::from(self.area.height) / 2.6);
        let mut nearest = f32::MAX;
        for (index, port) in (0..).zip(self.ports) {
            let across = x as f32 - f32::from(port.x - self.area.x);
            let down = y as f32 - 2.0 * f32::from(port.y - self.area.y) - 0.5;
            let size = radius * (0.9 + 0.35 * noise(index, 3));
            nearest = nearest.min((across / 1.15).hypot(down) / size);
        }
        let scale = 1.3 / radius;
        1.0 - nearest + 0.7 * (rolling_noise(x as f32 * scale, y as f32 * scale) - 0.5)
    }

    fn elevation_of(&self, at: Position) -> f32 {
        self.elevation(
            (at.x - self.area.x).into(),
            (2 * (at.y - self.area.y)).into(),
        )
    }

    fn paint(&self, canvas: &mut Canvas) {
        let palette = canvas.palette;
        let colour_at = |elevation: f32| -> Color {
            match elevation {
                INLAND.. => palette[Role::Land],
                SHORE.. => palette[Role::Shore],
                SHALLOWS.. => palette.mix(Role::Water, Role::Ripple, 0.45),
                _ => palette[Role::Water],
            }
        };
        let mut pixels = Pixels::new(self.area, palette[Role::Water]);
        for y in 0..pixels.height() {
            for x in 0..pixels.width() {
                pixels.set(x, y, colour_at(self.elevation(x, y)));
            }
        }
        pixels.draw(canvas);
    }

    fn write(&self, canvas: &mut Canvas) {
        // The usual ASCII stand-in for `▒` is too like the dots of the route.
        let land = if canvas.palette.is_ascii { '^' } else { '▒' };
        for at in self.area.positions() {
            if self.elevation_of(at) >= SHORE {
                canvas.put(at, land, canvas.palette.fg(Role::Land));
            }
        }
    }
}

/// A value from 0 to 1, and smooth between whole numbers.
fn rolling_noise(x: f32, y: f32) -> f32 {
    let between = |from: f32, to: f32, share: f32| from + (to - from) * share;
    let along_row = |row: i32| between(noise(x as i32, row), noise(x as i32 + 1, row), x.fract());
    between(along_row(y as i32), along_row(y as i32 + 1), y.fract())
}
