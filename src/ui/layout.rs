//! Where things go, for any window and any board.

use super::canvas::ScreenSize;
use crate::game::{BySide, Side, Size};
use ratatui::layout::{Constraint, Rect};

pub const MIN_WINDOW: ScreenSize = ScreenSize::new(80, 24);
/// The width of a screen's content in the smallest window.
const MIN_CONTENT_WIDTH: u16 = 76;
/// Largest first. A half block is about square, so these cells are too.
const CELLS: [ScreenSize; 5] = [
    ScreenSize::new(12, 6),
    ScreenSize::new(8, 4),
    ScreenSize::new(6, 3),
    ScreenSize::new(4, 2),
    ScreenSize::new(3, 1),
];
/// What a board's border and labels add to its cells.
const TRIM: ScreenSize = ScreenSize::new(6, 3);
/// The rows under the boards: at least both fleets and two lines of log.
const MIN_PANEL_ROWS: u16 = 8;
const MAX_PANEL_ROWS: u16 = 16;
const FOOTER: u16 = 2;
const GAP: u16 = 2;

/// A screen's three bands, centred in the window.
pub struct Sheet {
    pub header: Rect,
    pub body: Rect,
    pub footer: Rect,
}

impl Sheet {
    /// With a body of `body`, or as much of that as there is room for.
    pub fn new(window: Rect, body: ScreenSize) -> Self {
        let gap = u16::from(window.height > body.height + 1 + FOOTER);
        let width = body
            .width
            .clamp(MIN_CONTENT_WIDTH, MIN_CONTENT_WIDTH.max(window.width - 2));
        let whole = window.centered(
            Constraint::Length(width),
            Constraint::Length(1 + gap + body.height + FOOTER),
        );
        Self {
            header: Rect { height: 1, ..whole },
            body: Rect {
                y: whole.y + 1 + gap,
                height: whole.height - 1 - gap - FOOTER,
                ..whole
            },
            footer: Rect {
                y: whole.bottom() - FOOTER,
                height: FOOTER,
                ..whole
            },
        }
    }
}

/// How large a board's cells are drawn, and how many are in view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scale {
    pub cell: ScreenSize,
    pub columns: u16,
    pub rows: u16,
}

impl Scale {
    /// The largest cells that show the whole board, or else as many of the smallest as fit.
    pub fn fit(board: Size, room: ScreenSize) -> Self {
        let columns = board.width() as u16;
        let rows = board.height() as u16;
        let within = |cell: ScreenSize| Self {
            cell,
            columns: columns.min((room.width - TRIM.width) / cell.width),
            rows: rows.min((room.height - TRIM.height) / cell.height),
        };
        let scales = CELLS.map(within);
        scales
            .into_iter()
            .find(|scale| (scale.columns, scale.rows) == (columns, rows))
            .unwrap_or(scales[CELLS.len() - 1])
    }

    /// With its border and labels.
    pub fn outer(self) -> ScreenSize {
        ScreenSize::new(
            self.columns * self.cell.width + TRIM.width,
            self.rows * self.cell.height + TRIM.height,
        )
    }

    pub fn is_large(self) -> bool {
        self.cell.height > 1
    }
}

/// Two boards side by side over a panel. Every screen of a game has the same stage, so nothing
/// jumps between them.
pub struct Stage {
    pub sheet: Sheet,
    pub scale: Scale,
    /// The left half and the right, as tall as a board.
    pub halves: [Rect; 2],
    pub panel: Rect,
}

impl Stage {
    pub fn new(window: Rect, board: Size) -> Self {
        let room = ScreenSize::new(
            (window.width - 2 - GAP) / 2,
            window.height - 1 - MIN_PANEL_ROWS - FOOTER,
        );
        let scale = Scale::fit(board, room);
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
            panel: super::canvas::below(sheet.body, outer.height),
            sheet,
        }
    }

    /// The halves by side, with `left` on the left.
    pub fn by_side(&self, left: Side) -> BySide<Rect> {
        BySide::from_fn(|side| self.halves[usize::from(side != left)])
    }

    /// The part of the panel under a half.
    pub fn under(&self, half: Rect) -> Rect {
        Rect {
            x: half.x + 2,
            width: half.width - 3,
            ..self.panel
        }
    }
}
