//! Two boards of one size, side by side over a panel.

use super::scale::ONE_ROW_CELL;
use super::{Scale, Sheet, Trim, USUAL_CONTENT_WIDTH, footer_rows, is_narrow};
use crate::game::{BySide, Side, Size};
use crate::ui::canvas::{Canvas, ScreenSize, below, indented, top};
use ratatui::layout::Rect;

/// The columns between two boards without borders, where the fleets are listed.
const MIN_MIDDLE: u16 = 16;
const MAX_MIDDLE: u16 = 36;
/// A middle at least this wide keeps two columns from the left board too.
const WIDE_MIDDLE: u16 = 24;
/// The rows under the boards: at least both fleets and two lines of log.
const MIN_PANEL_ROWS: u16 = 8;
const MAX_PANEL_ROWS: u16 = 16;
/// The columns between a list of ships and the letters of the rows beside it, and between two frames.
const GAP: u16 = 2;

pub struct TwoBoards {
    pub sheet: Sheet,
    pub scale: Scale,
    /// The left half and the right, as tall as a board.
    pub halves: [Rect; 2],
    /// The panel has no rows where the boards take them all.
    pub panel: Rect,
    /// The room between boards that have no borders.
    pub middle: Option<Rect>,
}

impl TwoBoards {
    /// Two boards without frames, with the first of `cells` at which both fit whole.
    pub(super) fn largest(window: Rect, board: Size, cells: &[ScreenSize]) -> Option<Self> {
        cells
            .iter()
            .find_map(|&cell| Self::open(window, board, cell))
    }

    /// Two boards with a row to a cell and no frames, for a window that is too low for more.
    pub(super) fn low(window: Rect, board: Size) -> Option<Self> {
        Self::open(window, board, ONE_ROW_CELL)
    }

    fn open(window: Rect, board: Size, cell: ScreenSize) -> Option<Self> {
        let scale = Scale::whole(board, cell, Trim::Open);
        let outer = scale.outer();
        let footer_rows = footer_rows(window);
        let fits = 2 * outer.width + MIN_MIDDLE <= window.width
            && outer.height + footer_rows <= window.height;
        if !fits || is_narrow(window) {
            return None;
        }
        let spare_columns = window.width - 2 * outer.width;
        // A part of what the middle could do without is left as the window's margins.
        let middle_width = (spare_columns - (spare_columns - MIN_MIDDLE) / 6).min(MAX_MIDDLE);
        let width = (2 * outer.width + middle_width).max(USUAL_CONTENT_WIDTH.min(window.width));
        let spare_rows = window.height - outer.height - footer_rows;
        let header_rows = spare_rows.min(1) + u16::from(spare_rows > 5);
        let panel_rows = (spare_rows - header_rows).min(MAX_PANEL_ROWS);
        let height = header_rows + outer.height + panel_rows + footer_rows;
        let whole = Rect::new(
            window.x + (window.width - width) / 2,
            window.y + (window.height - height) / 2,
            width,
            height,
        );
        let body = top(below(whole, header_rows), outer.height + panel_rows);
        let left = Rect::new(
            body.x + (width - 2 * outer.width - middle_width) / 2,
            body.y,
            outer.width,
            outer.height,
        );
        let right = Rect {
            x: left.right() + middle_width,
            ..left
        };
        let margin = 1 + u16::from(middle_width >= WIDE_MIDDLE);
        // Beside low boards, the fleets need the rows of the titles too.
        let title_rows = if scale.is_large() || header_rows == 0 {
            2
        } else {
            0
        };
        let middle = Rect {
            x: left.right() + margin,
            width: middle_width - margin - GAP,
            ..below(left, title_rows)
        };
        // The indent lines text up with the cells, and not with the labels.
        let indented = |area: Rect| indented(area, 2);
        let header = if header_rows > 0 {
            top(indented(whole), 1)
        } else {
            // With no row of its own, the header stands between the boards' titles.
            let x = left.x + left.width / 2;
            Rect::new(x, left.y, middle.right() - x, 1)
        };
        Some(Self {
            sheet: Sheet {
                header,
                body,
                footer: indented(below(whole, height - footer_rows)),
            },
            scale,
            halves: [left, right],
            panel: indented(below(body, outer.height)),
            middle: Some(middle),
        })
    }

    pub(super) fn framed(canvas: &Canvas, board: Size) -> Self {
        let window = canvas.area();
        let footer_rows = footer_rows(window);
        let room = ScreenSize::new(
            (window.width - 2 - GAP) / 2,
            window.height - 1 - MIN_PANEL_ROWS - footer_rows,
        );
        let scale = Scale::framed(board, room, canvas.is_compact);
        let outer = scale.outer();
        let spare = room.height - outer.height;
        let panel = (MIN_PANEL_ROWS + spare.saturating_sub(1 + spare / 3)).min(MAX_PANEL_ROWS);
        let sheet = Sheet::new(
            window,
            ScreenSize::new(2 * outer.width + GAP, outer.height + panel),
        );
        let half = Rect {
            width: (sheet.body.width - GAP) / 2,
            height: outer.height,
            ..sheet.body
        };
        let halves = [
            half,
            Rect {
                x: sheet.body.right() - half.width,
                ..half
            },
        ];
        Self {
            scale,
            halves,
            panel: below(sheet.body, outer.height),
            middle: None,
            sheet,
        }
    }

    /// The halves by side, with `left` on the left.
    pub fn by_side(&self, left: Side) -> BySide<Rect> {
        BySide::from_fn(|side| self.halves[usize::from(side != left)])
    }

    /// The part of the panel under `half`, in line with that board's cells.
    pub fn under(&self, half: Rect) -> Rect {
        let border = u16::from(self.scale.trim == Trim::Framed);
        Rect {
            x: half.x + 2,
            width: half.width - 2 - border,
            ..self.panel
        }
    }
}
