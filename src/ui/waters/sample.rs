//! Waters that belong to no game, to show what the marks look like.

use super::{Viewport, Waters, painted};
use crate::game::{Board, Chart, Coord, Fleet, Mark, Move, Rules, Side, Transpose, parse_cells};
use crate::language::say;
use crate::ui::canvas::{Canvas, ScreenSize};
use crate::ui::layout::Scale;
use ratatui::layout::Rect;

pub const SWATCH: ScreenSize = ScreenSize::new(4, 2);
/// The marks that the help explains.
pub const MARKS: [Mark; 5] = [
    Mark::Unknown,
    Mark::Miss,
    Mark::Hit,
    Mark::Sunk,
    Mark::Clear,
];

/// A small board with a wreck in its corner, a ship on fire and two misses.
pub fn board() -> Option<Board> {
    let fleet = Fleet::parse("C2-C4 A1-A2", &Rules::preset("quick")?).ok()?;
    let mut board = Board::with_fleet(&fleet);
    board
        .take(&Move::Fire(parse_cells("A1 A2 B4 D1 C3").ok()?))
        .ok()?;
    Some(board)
}

pub fn waters(board: &Board) -> Waters<'_> {
    let mut waters = Waters::charted(Side::One, say!("screen-sample-title").into(), board.chart())
        .revealing(Some(board));
    waters.cursor = Coord::new(1, 2);
    waters
}

/// Draws the sample board in the middle of `area`, as large as fits.
pub fn draw_board(canvas: &mut Canvas, area: Rect) {
    let Some(board) = board() else {
        return;
    };
    let room = ScreenSize::new(area.width, area.height);
    let scale = Scale::framed(board.rules().size().as_seen(), room, canvas.is_compact);
    let outer = scale.outer();
    let area = area.centered(outer.width.into(), outer.height.into());
    canvas.clear(area);
    waters(&board).draw(canvas, area, scale);
}

/// One painted cell with this mark on it.
pub fn draw_swatch(canvas: &mut Canvas, area: Rect, cell: ScreenSize, mark: Mark) {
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
        area: Rect::from((area.as_position(), cell)),
        first,
        cell,
    };
    painted::draw(canvas, &waters, view);
}
