//! The pictures on the page of statistics: a heat map of a board, and a bar for each game.

use super::heat_scale::{self, LEGEND_WIDTH};
use crate::game::Letters;
use crate::language::say;
use crate::preferences::Role;
use crate::ui::canvas::{Canvas, Focus, below};
use crate::words;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::widgets::Sparkline;

const SHADES: [char; 4] = ['░', '▒', '▓', '█'];

/// The rows' letters on a map's left border, and the columns' numbers in the row over it.
fn label_map(canvas: &mut Canvas, inside: Rect, rows: usize, columns: usize) {
    for y in 0..inside.height {
        if let (row, true) = stretched(y, inside.height, rows) {
            let label = canvas.styled(Role::Dim, Letters::row_label(row));
            let width = label.width() as u16;
            canvas.render(
                label,
                Rect::new(inside.x.saturating_sub(width), inside.y + y, width, 1),
            );
        }
    }
    // The numbers are written from the right, so that the last is kept where two would touch.
    let mut free_until = inside.width;
    for x in (0..inside.width).rev() {
        let (column, is_middle) = stretched(x, inside.width, columns);
        let number = Letters::column_label(column);
        let width = number.len() as u16;
        let left = x.min(inside.width - width);
        if is_middle && left + width <= free_until {
            canvas.line(
                Rect::new(inside.x + left, inside.y - 1, width, 1),
                canvas.styled(Role::Dim, number),
            );
            free_until = left.saturating_sub(1);
        }
    }
}

/// The board stretched over the box, in colour or, without it, in shades.
pub fn heat_map(canvas: &mut Canvas, area: Rect, title: &str, shares: &[Vec<f64>]) {
    let shares = shares_as_seen(shares);
    let inside = canvas.frame(area, title, Focus::Inactive);
    let inside = below(inside, 1);
    label_map(
        canvas,
        inside,
        shares.len(),
        shares.first().map_or(0, Vec::len),
    );
    let palette = canvas.palette;
    let greatest = shares
        .iter()
        .flatten()
        .copied()
        .fold(f64::MIN_POSITIVE, f64::max);
    draw_legend(canvas, below(area, area.height - 1), greatest);
    for at in inside.positions() {
        let (row, is_middle_row) = stretched(at.y - inside.y, inside.height, shares.len());
        let Some(shares) = shares.get(row) else {
            continue;
        };
        let (column, is_middle_column) = stretched(at.x - inside.x, inside.width, shares.len());
        let Some(share) = shares.get(column) else {
            continue;
        };
        let heat = (share / greatest) as f32;
        // A dot on each cell that was never used shows the board's grid.
        let dot = if heat == 0.0 && is_middle_row && is_middle_column {
            '·'
        } else {
            ' '
        };
        if palette.shades() {
            canvas.put(at, dot, heat_scale::style(palette, heat));
        } else {
            let shade = ((heat * SHADES.len() as f32).ceil() as usize).checked_sub(1);
            canvas.put(
                at,
                shade.map_or(dot, |shade| SHADES[shade]),
                palette.fg(Role::Accent),
            );
        }
    }
}

/// Draws on a map's lower border the share of games that each colour or shade stands for.
fn draw_legend(canvas: &mut Canvas, border: Rect, greatest: f64) {
    let row = border.centered_horizontally(Constraint::Length(LEGEND_WIDTH));
    let greatest = words::percent(greatest);
    if canvas.palette.shades() {
        return heat_scale::draw_legend(canvas, row, "0%", &greatest);
    }
    let legend = format!(" 0% {} {greatest} ", String::from_iter(SHADES));
    canvas.line(row, canvas.styled(Role::Dim, legend).into_centered_line());
}

/// Which of `cells`, stretched over `extent` characters, is at `offset`, and whether that is its
/// middle.
fn stretched(offset: u16, extent: u16, cells: usize) -> (usize, bool) {
    let offset = usize::from(offset);
    let extent = usize::from(extent);
    let cell = offset * cells / extent;
    (cell, offset == (2 * cell + 1) * extent / (2 * cells.max(1)))
}

/// A bar from zero for each game, the latest on the right.
pub fn bar_chart(canvas: &mut Canvas, area: Rect, title: &str, values: &[u64], if_empty: &str) {
    const AXIS_WIDTH: u16 = 4;
    let room = usize::from(area.width - 4 - AXIS_WIDTH);
    let values = &values[values.len().saturating_sub(room)..];
    let (Some(&most), Some(last)) = (values.iter().max(), values.last()) else {
        let inside = canvas.panel(area, title, Focus::Inactive);
        return canvas.line(inside, canvas.styled(Role::Dim, if_empty));
    };
    let inside = canvas.panel(
        area,
        &say!("screen-chart-last", title, last),
        Focus::Inactive,
    );
    let [axis, inside] =
        Layout::horizontal([Constraint::Length(AXIS_WIDTH), Constraint::Fill(1)]).areas(inside);
    canvas.line(axis, canvas.styled(Role::Dim, format!("{most:>3}")));
    canvas.line(
        below(axis, axis.height.saturating_sub(1)),
        canvas.styled(Role::Dim, "  0"),
    );
    let width = (room / values.len()).min(4);
    let bars = values.iter().flat_map(|&value| {
        (0..width).map(move |column| {
            if column > 0 && column == width - 1 {
                0
            } else {
                value
            }
        })
    });
    canvas.render(
        Sparkline::default()
            .data(bars)
            .style(canvas.palette.fg(Role::Ripple)),
        inside,
    );
}

/// A map's rows, as the player sees a board.
pub fn shares_as_seen(shares: &[Vec<f64>]) -> Vec<Vec<f64>> {
    let column = |index: usize| shares.iter().map(|row| row[index]).collect();
    match Letters::current() {
        Letters::Rows => shares.to_vec(),
        Letters::Columns => (0..shares.first().map_or(0, Vec::len))
            .map(column)
            .collect(),
    }
}
