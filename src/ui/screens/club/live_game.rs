//! A live game in a part of the window, as a tournament's screen shows it.

use crate::game::{Side, Transpose};
use crate::model::View;
use crate::preferences::Role;
use crate::ui::canvas::{Canvas, ScreenSize, below, rows_for, top};
use crate::ui::layout::Scale;
use crate::ui::waters::Waters;
use crate::words;
use ratatui::layout::{Constraint, Flex, Layout, Rect};

const CAPTION_ROWS: u16 = 2;

/// The rows that two small boards need side by side in `width`, with their titles and the caption.
pub fn rows_when_small(view: &View, width: u16) -> u16 {
    let board = view.rules().size().as_seen();
    let has_square_cells = 4 * (board.width() as u16) < width;
    let rows = board.height() as u16;
    1 + CAPTION_ROWS
        + if has_square_cells {
            rows
        } else {
            rows.div_ceil(2)
        }
}

pub fn draw(canvas: &mut Canvas, area: Rect, view: &View) {
    let board = view.rules().size().as_seen();
    let room = top(area, area.height.saturating_sub(CAPTION_ROWS));
    let is_stacked =
        room.width <= 2 * board.width() as u16 + 12 && room.height > board.height() as u16 + 2;
    let layout = if is_stacked {
        Layout::vertical
    } else {
        Layout::horizontal
    };
    let halves: [Rect; 2] = layout([Constraint::Fill(1); 2]).spacing(1).areas(room);
    let scale = Scale::open(
        board,
        ScreenSize::new(halves[0].width.min(halves[1].width), halves[0].height),
        canvas.paints_boards(),
    );
    let mut bottom = area.y;
    for (owner, half) in Side::BOTH.into_iter().zip(halves) {
        let chart = view.battle.chart(owner.other());
        let waters = Waters::charted(owner, view.name(owner).into(), chart)
            .revealing(view.fleets[owner].as_ref());
        bottom = match scale {
            Some(scale) => {
                waters.draw(canvas, half, scale);
                half.y + scale.outer().height
            }
            None => waters.draw_small(canvas, half, Flex::Center).area.bottom(),
        };
    }
    let rest = below(area, bottom - area.y);
    let caption = words::live_game(view);
    if rows_for(&caption, rest.width) <= rest.height {
        canvas.centred_paragraph(rest, canvas.palette.fg(Role::Text), &caption);
    }
}
