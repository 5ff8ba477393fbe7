//! Where a puzzle's grid stands, how large its cells are, and which of them are in view.

use crate::game::Coord;
use crate::puzzle::{Axis, Line, Puzzle};
use crate::ui::canvas::{Canvas, ScreenSize, below, indented, leftmost, top};
use crate::ui::layout::{off_the_edges, over_footer};
use ratatui::layout::{Constraint, Rect};
use std::ops::Range;

/// The cell sizes, largest first. The last is for a grid that would otherwise scroll sideways.
const CELLS: [ScreenSize; 6] = [
    ScreenSize::new(8, 4),
    ScreenSize::new(6, 3),
    ScreenSize::new(4, 2),
    ScreenSize::new(3, 2),
    ScreenSize::new(3, 1),
    ScreenSize::new(2, 1),
];
/// The columns for the rows' letters, at the left of the grid.
pub const LETTER_WIDTH: u16 = 2;
/// The columns for the rows' totals, at the right of the grid.
pub const TOTAL_WIDTH: u16 = 4;
/// The rows for the columns' numbers above the grid, and for their totals below it.
const LABEL_ROWS: u16 = 2;
const ASIDE_WIDTHS: Range<u16> = 24..44;
/// Any less would leave the cells of a 10x10 grid too narrow for a finger.
const LEAST_WIDTH_FOR_ASIDE: u16 = 63;
/// The rows that a narrow window keeps under the grid, for the fleet or a hint.
const LEAST_ROWS_UNDER: u16 = 3;
const ROWS_FOR_FLEET_AND_MESSAGE: u16 = 10;

pub struct PuzzleLayout {
    pub header: Rect,
    /// The grid's place, with its labels.
    pub grid: Rect,
    /// The fleet's place.
    pub aside: Rect,
    /// Whether a message fits in the aside, under the fleet.
    pub has_room_for_a_message: bool,
    pub footer: Rect,
    pub is_painted: bool,
    cell: ScreenSize,
}

/// The cells that are in view.
pub struct GridView {
    pub area: Rect,
    pub cell: ScreenSize,
    pub rows: Range<usize>,
    pub columns: Range<usize>,
    pub is_painted: bool,
}

fn outer_size(puzzle: &Puzzle, cell: ScreenSize) -> ScreenSize {
    ScreenSize::new(
        LETTER_WIDTH + puzzle.width() as u16 * cell.width + TOTAL_WIDTH,
        LABEL_ROWS + puzzle.height() as u16 * cell.height,
    )
}

impl PuzzleLayout {
    pub fn new(canvas: &Canvas, puzzle: &Puzzle) -> Self {
        let window = canvas.area();
        let body = over_footer(window);
        let is_aside_beside = window.width >= LEAST_WIDTH_FOR_ASIDE;
        let room = if is_aside_beside {
            ScreenSize::new(body.width - ASIDE_WIDTHS.start - 3, body.height)
        } else {
            ScreenSize::new(body.width, body.height - 1 - LEAST_ROWS_UNDER)
        };
        let can_paint = canvas.paints_boards() && canvas.palette.shades();
        let suits = |cell: &ScreenSize| {
            let outer = outer_size(puzzle, *cell);
            let is_low_enough = cell.height == 1 || (can_paint && outer.height <= room.height);
            outer.width <= room.width && is_low_enough
        };
        let cell = CELLS
            .into_iter()
            .find(suits)
            .unwrap_or(CELLS[CELLS.len() - 1]);
        let outer = outer_size(puzzle, cell);
        let (header, grid, aside) = if is_aside_beside {
            let grid_width = outer.width.min(room.width);
            let width = (grid_width + 1 + ASIDE_WIDTHS.end).min(body.width - 2);
            let whole = body.centered(
                Constraint::Length(width),
                Constraint::Length(outer.height.max(13)),
            );
            let column = indented(whole, grid_width + 1);
            (
                top(column, 1),
                top(leftmost(whole, grid_width), outer.height),
                below(column, 2),
            )
        } else {
            // A grid that needs every row does without a header.
            let header_rows = u16::from(outer.height < body.height);
            let gap = u16::from(outer.height + 10 < body.height);
            let grid = top(below(body, header_rows + gap), outer.height)
                .centered_horizontally(Constraint::Length(outer.width));
            let text = off_the_edges(body, window);
            (
                top(text, header_rows),
                grid,
                below(text, grid.bottom() - body.y + gap),
            )
        };
        let footer = off_the_edges(below(window, body.height), window);
        let footer = if is_aside_beside {
            indented(
                footer,
                grid.x
                    .saturating_sub(footer.x)
                    .min(footer.width.saturating_sub(78)),
            )
        } else {
            footer
        };
        Self {
            header,
            grid,
            aside,
            has_room_for_a_message: aside.height >= ROWS_FOR_FLEET_AND_MESSAGE,
            footer,
            cell,
            is_painted: cell.height > 1,
        }
    }

    /// As many cells as fit in `outer` with their labels, round `focus`.
    pub fn view(&self, outer: Rect, puzzle: &Puzzle, focus: Coord) -> GridView {
        let in_view = |room: u16, cell: u16, count: usize, middle: usize| {
            let shown = usize::from(room / cell).min(count);
            let first = middle.saturating_sub(shown / 2).min(count - shown);
            first..first + shown
        };
        let cell = self.cell;
        let rows = in_view(
            outer.height.saturating_sub(LABEL_ROWS),
            cell.height,
            puzzle.height(),
            focus.row(),
        );
        let columns = in_view(
            outer.width - LETTER_WIDTH - TOTAL_WIDTH,
            cell.width,
            puzzle.width(),
            focus.column(),
        );
        let area = Rect::new(
            outer.x + LETTER_WIDTH,
            outer.y + 1,
            columns.len() as u16 * cell.width,
            rows.len() as u16 * cell.height,
        );
        GridView {
            area,
            cell,
            rows,
            columns,
            is_painted: self.is_painted,
        }
    }
}

impl GridView {
    pub fn lines(&self) -> impl Iterator<Item = Line> + use<> {
        let rows = self.rows.clone().map(|index| Axis::Row.line(index));
        rows.chain(self.columns.clone().map(|index| Axis::Column.line(index)))
    }

    pub fn cells(&self) -> impl Iterator<Item = Coord> {
        self.rows.clone().flat_map(|row| {
            self.columns
                .clone()
                .map(move |column| Axis::Row.line(row).cell(column))
        })
    }

    /// `None` for a cell that is out of view.
    pub fn rect(&self, at: Coord) -> Option<Rect> {
        (self.rows.contains(&at.row()) && self.columns.contains(&at.column())).then(|| Rect {
            x: self.area.x + (at.column() - self.columns.start) as u16 * self.cell.width,
            y: self.area.y + (at.row() - self.rows.start) as u16 * self.cell.height,
            width: self.cell.width,
            height: self.cell.height,
        })
    }
}
