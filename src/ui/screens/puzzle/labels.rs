//! What stands round a puzzle's grid: letters, numbers and totals. It also says what can be clicked.

use super::layout::{GridView, LETTER_WIDTH, TOTAL_WIDTH};
use crate::app::{PuzzlePicture, Spot};
use crate::game::Side;
use crate::preferences::Role;
use crate::puzzle::{Axis, Line};
use crate::ui::canvas::hotspots::Hotspot;
use crate::ui::canvas::{Canvas, RealCursor, StyledText, below, top};
use ratatui::layout::Rect;
use ratatui::style::Style;

pub fn draw(canvas: &mut Canvas, grid: &PuzzlePicture, view: &GridView) {
    let puzzle = grid.position.puzzle;
    if let Some(first) = view.cells().next() {
        canvas
            .hotspots
            .add_cells(view.area, Side::One, first, view.cell);
    }
    if let Some(Spot::Cell(at)) = grid.cursor
        && let Some(rect) = view.rect(at)
    {
        canvas.cursor = RealCursor::Hidden(rect.as_position());
    }
    for line in view.lines() {
        let (label, total) = places(line, view);
        let is_aimed_at =
            matches!(grid.cursor, Some(Spot::Cell(at)) if line.axis.line_through(at) == line);
        let role = if is_aimed_at { Role::Accent } else { Role::Dim };
        // Numbers of two digits would run together over narrow cells.
        let is_crowded = line.axis == Axis::Column
            && view.cell.width < 3
            && line.index > 9
            && line.index % 2 == 0;
        if !is_crowded {
            write(canvas, label, canvas.styled(role, line.label()));
        }
        draw_total(canvas, total, line, grid);
        canvas
            .hotspots
            .add(total, Hotspot::Target(Spot::target_of_total(line, puzzle)));
    }
    let area = view.area;
    let arrows = [
        (view.rows.start > 0, '▲', (area.right() + 1, area.y - 1)),
        (
            view.rows.end < puzzle.height(),
            '▼',
            (area.right() + 1, area.bottom()),
        ),
        (
            view.columns.start > 0,
            '◀',
            (area.x - LETTER_WIDTH, area.bottom()),
        ),
        (
            view.columns.end < puzzle.width(),
            '▶',
            (area.right() + 3, area.bottom()),
        ),
    ];
    for (_, arrow, at) in arrows.into_iter().filter(|&(has_more, ..)| has_more) {
        canvas.put(at, arrow, canvas.palette.fg(Role::Accent));
    }
}

/// The places of a line's label and of its total.
fn places(line: Line, view: &GridView) -> (Rect, Rect) {
    let GridView { area, cell, .. } = *view;
    match line.axis {
        Axis::Row => {
            let y = area.y + (line.index - view.rows.start) as u16 * cell.height;
            (
                Rect::new(area.x - LETTER_WIDTH, y, 1, cell.height),
                Rect::new(area.right(), y, TOTAL_WIDTH, cell.height),
            )
        }
        Axis::Column => {
            let x = area.x + (line.index - view.columns.start) as u16 * cell.width;
            (
                Rect::new(x, area.y - 1, cell.width, 1),
                Rect::new(x, area.bottom(), cell.width, 1),
            )
        }
    }
}

fn write(canvas: &mut Canvas, area: Rect, text: StyledText) {
    let row = top(below(area, area.height.saturating_sub(1) / 2), 1);
    let left = row.width.saturating_sub(text.width() as u16) / 2;
    canvas.render(
        text,
        Rect {
            x: row.x + left,
            width: row.width - left,
            ..row
        },
    );
}

/// A total fades when its line has that many ship cells.
fn draw_total(canvas: &mut Canvas, area: Rect, line: Line, grid: &PuzzlePicture) {
    let total = grid.position.puzzle.total(line);
    let is_broken = grid.breaks_total_of(line);
    let mut text = total.map_or("?".into(), |total| total.to_string());
    let mut style: Style = if is_broken {
        text.push('!');
        canvas.palette.fg(Role::Bad).bold()
    } else if total.is_none_or(|total| total == grid.position.marks.ship.count_in(line)) {
        canvas.palette.fg(Role::Dim)
    } else {
        canvas.palette.fg(Role::Text).bold()
    };
    if grid.cursor == Some(Spot::Total(line)) {
        style = canvas.palette.selection();
        canvas.buffer.set_style(area, style);
        canvas.cursor = RealCursor::Hidden(area.as_position());
    }
    write(canvas, area, StyledText::styled(text, style));
}
