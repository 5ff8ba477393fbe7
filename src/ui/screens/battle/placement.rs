//! Placing the fleet: the board, and the dock with the ships.

use super::dock;
use crate::app::Placement;
use crate::app::page::Page;
use crate::game::{Mark, Transpose};
use crate::ui::canvas::{Canvas, below, rows_for, top};
use crate::ui::layout::OneBoard;
use crate::ui::waters::{ShipLook, ShownShip, Waters};
use crate::ui::widgets::footer::Footer;
use crate::ui::widgets::header::header;
use crate::words;
use ratatui::layout::Margin;

/// The dock keeps this many rows before any text is put under it.
const DOCK_ROWS: u16 = 12;

pub fn draw(canvas: &mut Canvas, page: &Page, placement: &Placement) -> Footer {
    let stage = OneBoard::new(canvas, placement.board.rules().size().as_seen());
    header(canvas, stage.sheet.header, page);
    let footer = Footer::new(stage.sheet.footer, page);
    let aside = footer.clear_of_message(stage.aside);
    let text_rows: u16 = page
        .texts()
        .map(|text| rows_for(&text.full, aside.width - 2))
        .sum();
    let has_room_for_text =
        aside.height >= DOCK_ROWS + text_rows && !placement.board.rules().has_shapes();
    let dock_area = top(
        aside,
        aside.height - if has_room_for_text { text_rows } else { 0 },
    );
    dock::draw(canvas, dock_area, placement, stage.scale.cell);
    let mut rest = below(aside, dock_area.height).inner(Margin::new(1, 0));
    for text in page.texts().filter(|_| has_room_for_text) {
        rest = canvas.text(rest, text);
    }
    // The board is drawn after the dock, so that the real cursor ends on the ship in hand.
    waters(placement).draw_alone(canvas, &stage);
    footer
}

pub fn waters(placement: &Placement) -> Waters<'_> {
    let board = &placement.board;
    let rules = board.rules();
    let viewer = placement.table.viewer;
    let title = words::fleet_title(&placement.table.view, viewer);
    let mut waters = Waters::charted(viewer, title, board.chart()).revealing(Some(board));
    waters.is_active = true;
    waters.focus = placement.focus;
    if !rules.touching() && placement.hand.is_some() {
        for at in board
            .placed()
            .flat_map(|(_, place)| place.margin(rules.size()))
            .filter(|&at| board.chart().marks()[at] != Mark::Land)
        {
            waters.marks[at] = Mark::Clear;
        }
    }
    if let Some(hand) = placement.hand {
        waters.details.push(dock::brief_place(hand.place));
        waters.ships.push(ShownShip {
            ship: &board.ships()[hand.ship],
            place: hand.place,
            look: if placement.objection().is_some() {
                ShipLook::Refused
            } else {
                ShipLook::Held
            },
        });
    }
    waters
}
