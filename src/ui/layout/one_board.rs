//! One board as large as the window allows, and an aside for all else.

use super::scale::{DRAWN_CELLS, ONE_ROW_CELL, WRITTEN_CELLS};
use super::{Scale, Sheet, Trim, USUAL_CONTENT_WIDTH, footer_rows, is_narrow, off_the_edges};
use crate::game::Size;
use crate::ui::canvas::{Canvas, ScreenSize, below, indented, leftmost, top};
use ratatui::layout::{Constraint, Rect};

const MIN_ASIDE_WIDTH: u16 = 24;
const MAX_ASIDE_WIDTH: u16 = 72;
/// The width of an aside under a board, which keeps its lines easy to read.
const WIDTH_UNDER: u16 = 56;
/// The least height of an aside under a board: a row for each of five ships.
const MIN_ASIDE_ROWS: u16 = 5;
const MAX_ASIDE_ROWS: u16 = 18;
/// The rows that an aside may take beside a board, even if the board has fewer.
const ROWS_BESIDE: u16 = 22;
/// A header on the row of the board's title has room only for a few words of status.
const SHARED_HEADER_WIDTH: u16 = 15;
/// The columns between the board and an aside that is beside it.
const GAP: u16 = 2;

#[derive(Clone, Copy)]
pub struct OneBoard {
    pub sheet: Sheet,
    pub scale: Scale,
    pub board: Rect,
    pub aside: Rect,
}

impl OneBoard {
    /// `board` is the size that the player sees.
    pub fn new(canvas: &Canvas, board: Size) -> Self {
        let window = canvas.area();
        let beside = room_beside(window, MIN_ASIDE_WIDTH);
        let above = ScreenSize::new(
            window.width,
            window.height - footer_rows(window) - MIN_ASIDE_ROWS,
        );
        for scale in scales(canvas, board) {
            if scale.fits(beside) && !is_narrow(window) {
                return Self::with_aside_beside(window, scale);
            } else if scale.fits(above) {
                return Self::with_aside_under(window, scale);
            }
        }
        if is_narrow(window) {
            Self::with_aside_under(window, Scale::scrolling(board, above, Trim::Open))
        } else {
            Self::with_aside_beside(window, Scale::scrolling(board, beside, Trim::Open))
        }
    }

    /// The layout with a small board in the aside, or `None` if the whole board does
    /// not fit beside that.
    pub(super) fn beside_a_small_one(canvas: &Canvas, board: Size) -> Option<Self> {
        let window = canvas.area();
        let room = room_beside(window, MIN_ASIDE_WIDTH.max(board.width() as u16));
        let scale = scales(canvas, board).find(|scale| scale.fits(room))?;
        Some(Self::with_aside_beside(window, scale))
    }

    pub fn is_aside_under(&self) -> bool {
        self.aside.y >= self.board.bottom()
    }

    /// The aside after a blank row, if it can spare one, and with a column for scrolling's arrows.
    pub fn aside_for_text(&self) -> Rect {
        let aside = below(
            self.aside,
            u16::from(self.aside.height > MIN_ASIDE_ROWS + 1),
        );
        leftmost(aside, aside.width - 1)
    }

    /// Moves the board to the right of the aside, unless the aside is under it.
    pub fn mirrored(mut self) -> Self {
        if self.is_aside_under() {
            return self;
        }
        let left = self.board.x + 1;
        self.board.x = self.aside.right() - self.board.width;
        self.aside.x = left;
        self.aside.width -= 1;
        if self.sheet.header.y == self.board.y {
            self.sheet.header = Rect {
                x: left,
                width: self.aside.width,
                ..self.sheet.header
            };
        }
        self
    }

    fn with_aside_beside(window: Rect, scale: Scale) -> Self {
        let outer = scale.outer();
        let width = (outer.width + GAP + MAX_ASIDE_WIDTH).max(USUAL_CONTENT_WIDTH);
        let sheet = sheet(window, width, outer.height, outer.height.max(ROWS_BESIDE));
        let board = top(leftmost(sheet.body, outer.width), outer.height);
        let aside = off_the_edges(indented(sheet.body, outer.width + GAP), window);
        Self::assembled(sheet, scale, board, aside)
    }

    fn with_aside_under(window: Rect, scale: Scale) -> Self {
        let outer = scale.outer();
        // The aside comes before a header, up to the rows of a small board and of two lines of log.
        let spare_rows = window.height - footer_rows(window) - outer.height;
        let can_share_its_title_row = outer.width >= 2 * SHARED_HEADER_WIDTH;
        let aside_rows = if can_share_its_title_row {
            12
        } else {
            MIN_ASIDE_ROWS
        };
        let least_rows = outer.height + spare_rows.min(aside_rows);
        let sheet = sheet(
            window,
            outer.width.max(WIDTH_UNDER),
            least_rows,
            outer.height + MAX_ASIDE_ROWS,
        );
        let board =
            top(sheet.body, outer.height).centered_horizontally(Constraint::Length(outer.width));
        let aside = off_the_edges(below(sheet.body, outer.height), window);
        Self::assembled(sheet, scale, board, aside)
    }

    /// A sheet with no row to spare for a header has it on the right of the board's title, or on
    /// the first row of an aside beside the board.
    fn assembled(mut sheet: Sheet, scale: Scale, board: Rect, mut aside: Rect) -> Self {
        if sheet.header.is_empty() && aside.y == board.y {
            sheet.header = top(aside, 1);
            aside = below(aside, 1);
        } else if sheet.header.is_empty() {
            let title_row = Rect {
                y: board.y,
                height: 1,
                ..aside
            };
            sheet.header = indented(title_row, title_row.width - SHARED_HEADER_WIDTH);
        }
        Self {
            sheet,
            scale,
            board,
            aside,
        }
    }
}

/// The scales to try for a board, largest first.
fn scales(canvas: &Canvas, board: Size) -> impl Iterator<Item = Scale> {
    let cells: &[ScreenSize] = match canvas.paints_boards() {
        true => &DRAWN_CELLS,
        false if canvas.is_compact => &[],
        false => &WRITTEN_CELLS,
    };
    let cells = cells.iter().copied().chain([ONE_ROW_CELL]);
    cells.map(move |cell| Scale::whole(board, cell, Trim::Open))
}

/// What a board may take beside an aside of this width.
fn room_beside(window: Rect, aside_width: u16) -> ScreenSize {
    ScreenSize::new(
        window.width.saturating_sub(GAP + aside_width + 1),
        window.height - footer_rows(window),
    )
}

/// Centres a sheet in the window, with a header only if that leaves the body `least_rows`.
fn sheet(window: Rect, width: u16, least_rows: u16, most_rows: u16) -> Sheet {
    let footer_rows = footer_rows(window);
    let rows = window.height - footer_rows;
    let header_rows = u16::from(rows > least_rows) + u16::from(rows > most_rows + 1);
    let body_rows = most_rows.min(rows - header_rows);
    let whole = window.centered(
        Constraint::Length(width),
        Constraint::Length(header_rows + body_rows + footer_rows),
    );
    Sheet {
        header: off_the_edges(top(whole, header_rows.min(1)), window),
        body: top(below(whole, header_rows), body_rows),
        footer: off_the_edges(below(whole, header_rows + body_rows), window),
    }
}
