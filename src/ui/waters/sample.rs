//! Waters that belong to no game, to show what the marks look like.

use super::{Viewport, Waters, painted};
use crate::game::{Board, Chart, Coord, Fleet, Mark, Move, Rules, Side, parse_cells};
use crate::ui::canvas::{Canvas, ScreenSize};
use crate::ui::layout::Scale;
use ratatui::layout::Rect;

pub const SWATCH: ScreenSize = ScreenSize::new(4, 2);

/// A small board with a wreck in its corner, a ship on fire and two misses.
fn board() -> Option<Board> {
    let fleet = Fleet::parse("C2-C4 A1-A2", &Rules::preset("quick")?).ok()?;
    let mut board = Board::with_fleet(&fleet);
    board
        .take(&Move::Fire(parse_cells("A1 A2 B4 D1 C3").ok()?))
        .ok()?;
    Some(board)
}

/// Draws the sample board in the middle of `area`, as large as fits.
pub fn draw_board(canvas: &mut Canvas, area: Rect) {
    let Some(board) = board() else {
        return;
    };
    let room = ScreenSize::new(area.width, area.height);
    let scale = Scale::framed(board.rules().size(), room, canvas.is_compact);
    let outer = scale.outer();
    let area = area.centered(outer.width.into(), outer.height.into());
    let mut waters =
        Waters::charted(Side::One, "Sample".into(), board.chart()).revealing(Some(&board));
    waters.cursor = Coord::new(1, 2);
    canvas.clear(area);
    waters.draw(canvas, area, scale);
}

/// One painted cell with this mark on it.
pub fn draw_swatch(canvas: &mut Canvas, area: Rect, mark: Mark) {
    let Some(board) = board() else {
        return;
    };
    let blank = Chart::new(board.rules());
    let chart = if mark == Mark::Sunk {
        board.chart()
    } else {
        &blank
    };
    let mut waters = Waters::charted(Side::One, String::new(), chart);
    let first = Coord::default();
    waters.marks[first] = mark;
    let view = Viewport {
        area: Rect::from((area.as_position(), SWATCH)),
        first,
        cell: SWATCH,
    };
    painted::draw(canvas, &waters, view);
}
