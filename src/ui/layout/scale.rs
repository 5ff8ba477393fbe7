//! How large a board is drawn.

use crate::game::{Coord, Size};
use crate::ui::canvas::ScreenSize;

pub(super) const ONE_ROW_CELL: ScreenSize = ScreenSize::new(3, 1);
/// The cells that there is art for, largest first. A half block is about square, so these are too.
pub(super) const DRAWN_CELLS: [ScreenSize; 5] = [
    ScreenSize::new(12, 6),
    ScreenSize::new(8, 4),
    ScreenSize::new(6, 3),
    ScreenSize::new(4, 2),
    ScreenSize::new(3, 2),
];
/// In a battle a cell may be a little narrow, so that two boards fill a window of 120 columns.
pub(super) const BATTLE_CELLS: [ScreenSize; 6] = [
    ScreenSize::new(12, 6),
    ScreenSize::new(8, 4),
    ScreenSize::new(6, 3),
    ScreenSize::new(5, 3),
    ScreenSize::new(4, 2),
    ScreenSize::new(3, 2),
];
/// The cells that symbols sit well in, largest first.
pub(super) const WRITTEN_CELLS: [ScreenSize; 5] = [
    ScreenSize::new(12, 6),
    ScreenSize::new(8, 4),
    ScreenSize::new(6, 3),
    ScreenSize::new(4, 2),
    ONE_ROW_CELL,
];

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
    pub(super) fn whole(board: Size, cell: ScreenSize, trim: Trim) -> Self {
        Self {
            cell,
            columns: board.width() as u16,
            rows: board.height() as u16,
            trim,
        }
    }

    /// As many of the smallest cells as fit in `room`.
    pub(super) fn scrolling(board: Size, room: ScreenSize, trim: Trim) -> Self {
        let whole = Self::whole(board, ONE_ROW_CELL, trim);
        let width = room.width.saturating_sub(trim.size().width);
        let height = room.height.saturating_sub(trim.size().height);
        Self {
            columns: whole.columns.min(width / ONE_ROW_CELL.width),
            rows: whole.rows.min(height),
            ..whole
        }
    }

    /// The largest cells that show the whole board without a frame, if any do.
    pub fn open(board: Size, room: ScreenSize, is_painted: bool) -> Option<Self> {
        let cells: &[ScreenSize] = if is_painted {
            &DRAWN_CELLS
        } else {
            &WRITTEN_CELLS
        };
        let mut scales = cells
            .iter()
            .map(|&cell| Self::whole(board, cell, Trim::Open));
        scales.find(|scale| scale.fits(room))
    }

    /// The largest cells that show the whole board, or else as many of the smallest as fit.
    pub fn framed(board: Size, room: ScreenSize, is_compact: bool) -> Self {
        let cells: &[ScreenSize] = if is_compact { &[] } else { &WRITTEN_CELLS };
        let mut scales = cells
            .iter()
            .map(|&cell| Self::whole(board, cell, Trim::Framed));
        scales
            .find(|scale| scale.fits(room))
            .unwrap_or(Self::scrolling(board, room, Trim::Framed))
    }

    pub(super) fn fits(self, room: ScreenSize) -> bool {
        self.outer().width <= room.width && self.outer().height <= room.height
    }

    pub fn shows_all_of(self, board: Size) -> bool {
        self == Self::whole(board, self.cell, self.trim)
    }

    /// The size of the board with its border and labels.
    pub fn outer(self) -> ScreenSize {
        const ROOM_FOR_A_TITLE: u16 = 22;
        let width = self.columns * self.cell.width + self.trim.size().width;
        ScreenSize::new(
            if self.trim == Trim::Open {
                width.max(ROOM_FOR_A_TITLE)
            } else {
                width
            },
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
