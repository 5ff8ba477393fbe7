//! Who was ahead all through a game, as a chart in which one side's colour rises against the
//! other's.

use crate::model::View;
use crate::preferences::Role;
use crate::ui::canvas::hotspots::{FINGER_WIDTH, Hotspot};
use crate::ui::canvas::{Canvas, below, indented, top};
use ratatui::layout::Rect;
use ratatui::style::Style;

pub struct Balance {
    pub title: String,
    /// The first side's share, from 0 to 1, before any shot and then after each.
    pub shares: Vec<f64>,
    /// How many shots are on the boards. Without it the chart is only a picture.
    pub step: Option<usize>,
    /// The steps to mark on the axis.
    pub mistakes: Vec<usize>,
}

impl Balance {
    /// A title, the plot and an axis. A click on the plot picks the shot there.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        canvas.line(area, canvas.styled(Role::Dim, &self.title));
        // An even number of rows, so that the middle falls between two.
        let plot = top(below(area, 1), area.height.saturating_sub(2) & !1);
        let last_step = self.shares.len().saturating_sub(1).max(1);
        let steps_a_column = last_step as f64 / f64::from(plot.width.max(2) - 1);
        let column = |step: usize| plot.x + (step as f64 / steps_a_column).round() as u16;
        let palette = canvas.palette;
        for (index, strip) in (0_u16..).zip(plot.columns()) {
            let step = f64::from(index) * steps_a_column;
            draw_strip(
                canvas,
                strip,
                self.share_at(step),
                Some(strip.x) == self.step.map(column),
            );
            canvas.put((strip.x, plot.bottom()), '─', palette.fg(Role::Border));
        }
        let Some(current) = self.step else {
            return;
        };
        // In bands that a finger can hit, each of which picks the shot at its middle.
        for band in 0..plot.width / FINGER_WIDTH {
            let left = band * FINGER_WIDTH;
            let step = f64::from(left + FINGER_WIDTH / 2) * steps_a_column;
            let shot = (step.round() as usize).saturating_sub(1);
            canvas
                .hotspots
                .add(indented(plot, left), Hotspot::row(shot));
        }
        for &step in &self.mistakes {
            let ink = palette.fg(Role::Bad).bold();
            canvas.put((column(step), plot.bottom()), '?', ink);
        }
        let ink = palette.fg(Role::Accent);
        canvas.put((column(current), plot.bottom()), '▲', ink);
    }

    /// Between two steps, on the line from one to the other.
    fn share_at(&self, step: f64) -> f64 {
        let share = |step: f64| self.shares.get(step as usize).or(self.shares.last());
        match (share(step.floor()), share(step.ceil())) {
            (Some(before), Some(after)) => before + (after - before) * step.fract(),
            _ => 0.5,
        }
    }
}

/// A half while the fleet is found at the pace that would just make par, and more while it is
/// found faster.
pub fn pace_against_par(view: &View) -> Vec<f64> {
    let battle = &view.battle;
    let cells = battle.rules().fleet_cells() as f64;
    let mut hits = 0;
    let mut shares: Vec<f64> = vec![0.5];
    for ((_, shot), turn) in battle.log().zip(battle.turn_numbers()) {
        hits += shot.hits();
        let found = hits as f64 / cells;
        let lead = view
            .par
            .map_or(found / 2.0, |par| found - turn as f64 / par.max(1) as f64);
        shares.push((0.5 + lead).clamp(0.0, 1.0));
    }
    shares
}

/// One column of the plot, filled from the bottom in eighths of a row. Each colour is brighter
/// where it has passed the middle.
fn draw_strip(canvas: &mut Canvas, strip: Rect, share: f64, is_current: bool) {
    const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    let palette = canvas.palette;
    let colour = |role: Role, is_ahead: bool| {
        let strength = if is_ahead { 0.7 } else { 0.2 };
        let glow = if is_current { 0.3 } else { 0.0 };
        palette.mix(Role::Background, role, strength + glow)
    };
    let filled = (share * f64::from(8 * strip.height)).round() as u16;
    for (rows_below, y) in (0..).zip((strip.top()..strip.bottom()).rev()) {
        let is_upper_half = rows_below >= strip.height / 2;
        let style = if palette.shades() {
            Style::new()
                .fg(colour(Role::Good, is_upper_half))
                .bg(colour(Role::Bad, !is_upper_half))
        } else {
            palette.fg(Role::Good)
        };
        let eighths = filled.saturating_sub(8 * rows_below).min(8);
        canvas.put((strip.x, y), EIGHTHS[usize::from(eighths)], style);
    }
}
