//! Where things go, for any window and any board.

use super::canvas::{Canvas, ScreenSize, below, top};
use crate::game::{BySide, Coord, Side, Size};
use crate::model::View;
use ratatui::layout::{Constraint, Layout, Margin, Rect};

pub const MIN_WINDOW: ScreenSize = ScreenSize::new(80, 24);
/// The width of a screen's content in the smallest window.
pub const MIN_CONTENT_WIDTH: u16 = 76;
const ONE_ROW_CELL: ScreenSize = ScreenSize::new(3, 1);
/// Largest first. A half block is about square, so these cells are too.
const CELLS: [ScreenSize; 5] = [
    ScreenSize::new(12, 6),
    ScreenSize::new(8, 4),
    ScreenSize::new(6, 3),
    ScreenSize::new(4, 2),
    ONE_ROW_CELL,
];
/// The cells of a board without a border, largest first.
const OPEN_CELLS: [ScreenSize; 5] = [
    ScreenSize::new(12, 6),
    ScreenSize::new(8, 4),
    ScreenSize::new(6, 3),
    ScreenSize::new(4, 2),
    ScreenSize::new(3, 2),
];
/// The columns between two boards without borders, where the fleets are listed.
const MIN_STRAIT: u16 = 15;
const MAX_STRAIT: u16 = 36;
/// A strait at least this wide keeps two columns from each board.
const WIDE_STRAIT: u16 = 24;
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

/// What surrounds a board's cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trim {
    Framed,
    /// Only a title and the labels, which leaves the room to the ships.
    Open,
}

impl Trim {
    fn size(self) -> ScreenSize {
        match self {
            Self::Framed => ScreenSize::new(6, 3),
            Self::Open => ScreenSize::new(2, 2),
        }
    }
}

/// How large a board's cells are drawn, and how many are in view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scale {
    pub cell: ScreenSize,
    pub columns: u16,
    pub rows: u16,
    pub trim: Trim,
}

impl Scale {
    /// The largest cells that show the whole board, or else as many of the smallest as fit.
    pub fn framed(board: Size, room: ScreenSize, is_compact: bool) -> Self {
        let cells: &[ScreenSize] = if is_compact { &[ONE_ROW_CELL] } else { &CELLS };
        let columns = board.width() as u16;
        let rows = board.height() as u16;
        let trim = Trim::Framed;
        let within = |&cell: &ScreenSize| Self {
            cell,
            columns: columns.min((room.width - trim.size().width) / cell.width),
            rows: rows.min((room.height - trim.size().height) / cell.height),
            trim,
        };
        cells
            .iter()
            .map(within)
            .find(|scale| (scale.columns, scale.rows) == (columns, rows))
            .unwrap_or(within(&ONE_ROW_CELL))
    }

    /// The largest cells at which two whole boards without borders fit the window.
    fn open(board: Size, window: Rect) -> Option<Self> {
        let scales = OPEN_CELLS.map(|cell| Self {
            cell,
            columns: board.width() as u16,
            rows: board.height() as u16,
            trim: Trim::Open,
        });
        scales.into_iter().find(|scale| {
            let outer = scale.outer();
            2 * outer.width + MIN_STRAIT < window.width && outer.height + FOOTER <= window.height
        })
    }

    /// With its border and labels.
    pub fn outer(self) -> ScreenSize {
        ScreenSize::new(
            self.columns * self.cell.width + self.trim.size().width,
            self.rows * self.cell.height + self.trim.size().height,
        )
    }

    pub fn is_large(self) -> bool {
        self.cell.height > 1
    }
}

/// The top left of so many rows and columns of a board, with `focus` as near their middle as it can be.
pub fn first_in_view(board: Size, focus: Coord, rows: usize, columns: usize) -> Coord {
    let row = focus.row().saturating_sub(rows / 2);
    let column = focus.column().saturating_sub(columns / 2);
    let first = Coord::new(
        row.min(board.height() - rows),
        column.min(board.width() - columns),
    );
    first.unwrap_or_default()
}

/// Two boards side by side over a panel. Every screen of a game has the same stage, so nothing
/// jumps between them.
pub struct Stage {
    pub sheet: Sheet,
    pub scale: Scale,
    /// The left half and the right, as tall as a board.
    pub halves: [Rect; 2],
    /// It has no rows where the boards take them all.
    pub panel: Rect,
    /// The room between boards that have no borders.
    pub strait: Option<Rect>,
}

impl Stage {
    /// Open wherever the ships can be drawn, and framed where they are written.
    pub fn new(canvas: &Canvas, board: Size) -> Self {
        match Scale::open(board, canvas.area()).filter(|_| canvas.paints_boards()) {
            Some(scale) => Self::open(canvas.area(), scale),
            None => Self::framed(canvas, board),
        }
    }

    /// A hunt has one board.
    pub fn of_view(canvas: &Canvas, view: &View) -> Self {
        let stage = Self::new(canvas, view.rules().size());
        if view.battle.is_solo() {
            stage.beside_one_board()
        } else {
            stage
        }
    }

    fn open(window: Rect, scale: Scale) -> Self {
        let outer = scale.outer();
        let spare_columns = window.width - 1 - 2 * outer.width;
        // A part of what the strait could do without is left as the window's margins.
        let strait_width = (spare_columns - (spare_columns - MIN_STRAIT) / 6).min(MAX_STRAIT);
        let width = (2 * outer.width + strait_width).max(MIN_CONTENT_WIDTH);
        let spare_rows = window.height - outer.height - FOOTER;
        let header_rows = spare_rows.min(1) + u16::from(spare_rows > 5);
        let panel_rows = (spare_rows - header_rows).min(MAX_PANEL_ROWS);
        let height = header_rows + outer.height + panel_rows + FOOTER;
        let whole = Rect::new(
            window.x + (window.width - width) / 2,
            window.y + (window.height - height) / 2,
            width,
            height,
        );
        let body = top(below(whole, header_rows), outer.height + panel_rows);
        let left = Rect::new(
            body.x + (width - 2 * outer.width - strait_width) / 2,
            body.y,
            outer.width,
            outer.height,
        );
        let right = Rect {
            x: left.right() + strait_width,
            ..left
        };
        let margin = 1 + u16::from(strait_width >= WIDE_STRAIT);
        let strait = Rect {
            x: left.right() + margin,
            width: strait_width - 2 * margin,
            ..below(left, 2)
        };
        // In line with the cells, not the labels.
        let indented = |area: Rect| Rect {
            x: area.x + 2,
            width: area.width - 2,
            ..area
        };
        let header = if header_rows > 0 {
            top(indented(whole), 1)
        } else {
            // Between the boards' titles.
            let x = left.x + left.width / 2;
            Rect::new(x, left.y, strait.right() - x, 1)
        };
        Self {
            sheet: Sheet {
                header,
                body,
                footer: indented(below(whole, height - FOOTER)),
            },
            scale,
            halves: [left, right],
            panel: indented(below(body, outer.height)),
            strait: Some(strait),
        }
    }

    /// For a screen with one board: where the boards are open, the right half and the panel share
    /// all the room beside it.
    pub fn beside_one_board(mut self) -> Self {
        if let Some(strait) = self.strait.take() {
            let body = self.sheet.body;
            let aside = Rect {
                x: strait.x,
                width: body.right() - strait.x,
                ..below(body, 1)
            };
            let rows = aside.height.saturating_sub(MIN_PANEL_ROWS);
            self.halves[1] = top(aside, rows.min(self.halves[0].height - 1));
            self.panel = below(aside, self.halves[1].height).inner(Margin::new(1, 0));
        }
        self
    }

    fn framed(canvas: &Canvas, board: Size) -> Self {
        let window = canvas.area();
        let room = ScreenSize::new(
            (window.width - 2 - GAP) / 2,
            window.height - 1 - MIN_PANEL_ROWS - FOOTER,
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
            strait: None,
            sheet,
        }
    }

    /// The halves by side, with `left` on the left.
    pub fn by_side(&self, left: Side) -> BySide<Rect> {
        BySide::from_fn(|side| self.halves[usize::from(side != left)])
    }

    /// The left or the right part of the panel, for that half.
    pub fn under(&self, half: Rect) -> Rect {
        if self.scale.trim == Trim::Framed {
            return Rect {
                x: half.x + 2,
                width: half.width - 3,
                ..self.panel
            };
        }
        if self.strait.is_some() {
            return Rect {
                x: half.x + 2,
                width: half.width - 2,
                ..self.panel
            };
        }
        let columns = Layout::horizontal([Constraint::Fill(1); 2]).spacing(1);
        columns.areas::<2>(self.panel)[usize::from(half != self.halves[0])]
    }
}
