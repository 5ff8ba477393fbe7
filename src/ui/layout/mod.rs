//! Where things go, for any window and any board.

mod one_board;
mod scale;
mod two_boards;

pub use super::canvas::window::{footer_rows, is_narrow, over_footer};
pub use one_board::OneBoard;
pub use scale::{Scale, Trim, first_in_view};
pub use two_boards::TwoBoards;

use crate::game::{BattleKind, Reporting, Rules, Transpose};
use crate::model::View;
use crate::ui::canvas::{Canvas, ScreenSize, below, top};
use ratatui::layout::{Constraint, Rect};
use scale::{BATTLE_CELLS, DRAWN_CELLS};

/// The smallest windows to play in: the narrowest, and the lowest.
pub const LEAST_WINDOWS: [ScreenSize; 2] = [ScreenSize::new(40, 20), ScreenSize::new(80, 15)];
/// From this size up, a battle's two boards stand side by side.
pub const USUAL_WINDOW: ScreenSize = ScreenSize::new(80, 24);
/// The width of a screen's content in the usual window.
pub const USUAL_CONTENT_WIDTH: u16 = 76;

/// Whether a window is large enough to play in.
pub fn fits(window: Rect) -> bool {
    LEAST_WINDOWS.into_iter().any(|least| holds(window, least))
}

pub fn holds(window: Rect, size: ScreenSize) -> bool {
    window.width >= size.width && window.height >= size.height
}

/// A screen's three bands, centred in the window.
#[derive(Clone, Copy)]
pub struct Sheet {
    pub header: Rect,
    pub body: Rect,
    pub footer: Rect,
}

impl Sheet {
    /// A sheet with a body of `body`, or as much of that as there is room for.
    pub fn new(window: Rect, body: ScreenSize) -> Self {
        let footer_rows = footer_rows(window);
        let gap = u16::from(window.height > body.height + 1 + footer_rows);
        let margins = if is_narrow(window) { 0 } else { 2 };
        let whole = window.centered(
            Constraint::Length(
                body.width
                    .max(USUAL_CONTENT_WIDTH)
                    .min(window.width - margins),
            ),
            Constraint::Length(1 + gap + body.height + footer_rows),
        );
        let over_footer = top(whole, whole.height - footer_rows);
        Self {
            header: off_the_edges(top(whole, 1), window),
            body: below(over_footer, 1 + gap),
            footer: off_the_edges(below(whole, over_footer.height), window),
        }
    }
}

/// `area` without the window's first and last columns, which text should not touch.
pub fn off_the_edges(area: Rect, window: Rect) -> Rect {
    let x = area.x.max(window.x + 1);
    let right = area.right().min(window.right() - 1);
    Rect {
        x,
        width: right.saturating_sub(x),
        ..area
    }
}

/// How the boards of a game stand in the window.
pub enum Stage {
    Two(TwoBoards),
    /// A hunt's only board, or the one that matters now, with the other small in the aside.
    One(OneBoard),
}

impl Stage {
    pub fn of_view(canvas: &Canvas, view: &View) -> Self {
        Self::with_cells(canvas, view, &BATTLE_CELLS)
    }

    /// A replay has more to show round its boards than a battle has.
    pub fn of_replay(canvas: &Canvas, view: &View) -> Self {
        Self::with_cells(canvas, view, &DRAWN_CELLS)
    }

    fn with_cells(canvas: &Canvas, view: &View, cells: &[ScreenSize]) -> Self {
        match view.battle.kind() {
            BattleKind::Hunt => Self::One(OneBoard::new(canvas, view.rules().size().as_seen())),
            BattleKind::TwoSided => Self::of_battle(canvas, view.rules(), cells),
        }
    }

    /// Chooses a battle's stage. One drawn board is preferred to two written ones, and a whole
    /// board to one that scrolls.
    fn of_battle(canvas: &Canvas, rules: &Rules, cells: &[ScreenSize]) -> Self {
        let board = rules.size().as_seen();
        let window = canvas.area();
        let is_usual = holds(window, USUAL_WINDOW);
        // Written boards give up their frames only for wider cells.
        let suits = |open: &TwoBoards| {
            let framed_width = || TwoBoards::framed(canvas, board).scale.cell.width;
            canvas.paints_boards()
                || (is_usual && !canvas.is_compact && open.scale.cell.width > framed_width())
        };
        if let Some(two) = TwoBoards::largest(window, board, cells).filter(suits) {
            return Self::Two(two);
        }
        let one = if is_usual {
            OneBoard::beside_a_small_one(canvas, board)
        } else {
            Some(OneBoard::new(canvas, board))
        };
        let written = if is_usual {
            Some(TwoBoards::framed(canvas, board))
        } else {
            // The table of salvos would not fit between two low boards.
            TwoBoards::low(window, board).filter(|_| rules.reporting() != Reporting::Totals)
        };
        match (one, written) {
            (Some(one), _) if one.scale.is_large() && canvas.paints_boards() => Self::One(one),
            (Some(one), Some(two)) if !two.scale.shows_all_of(board) => Self::One(one),
            (_, Some(two)) => Self::Two(two),
            (_, None) => Self::One(OneBoard::new(canvas, board)),
        }
    }

    pub fn sheet(&self) -> &Sheet {
        match self {
            Self::Two(stage) => &stage.sheet,
            Self::One(stage) => &stage.sheet,
        }
    }
}
