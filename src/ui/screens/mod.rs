//! A layout for each [`Arrangement`]. Each draws a page's header and body, and gives back its footer.

pub mod battle;
mod club;
pub mod dialog;
mod list_and_aside;
mod map;
mod menu;
pub mod one_board;
pub mod puzzle;
pub mod review;
mod sheets;

use crate::app::page::{Arrangement, Page, Picture};
use crate::ui::canvas::Canvas;
use crate::ui::widgets::footer::Footer;

pub fn draw(canvas: &mut Canvas, page: &Page) -> Footer {
    let laid_out = match page.arrangement {
        Arrangement::Menu => menu::draw(canvas, page),
        Arrangement::Card => Some(menu::cards::draw(canvas, page)),
        Arrangement::Cover => Some(menu::cards::draw_cover(canvas, page)),
        Arrangement::Placeholder => None,
        Arrangement::ListAndAside => list_and_aside::draw(canvas, page),
        Arrangement::Lists => club::lists::draw(canvas, page),
        Arrangement::Table => sheets::draw_table(canvas, page),
        Arrangement::TableAndAside => club::table_and_aside::draw(canvas, page),
        Arrangement::Invitation => Some(club::invitation::draw(canvas, page)),
        Arrangement::Panels => Some(review::panels::draw(canvas, page)),
        Arrangement::Report => Some(review::report::draw(canvas, page)),
        Arrangement::Map => map::draw(canvas, page),
        Arrangement::Boards => draw_boards(canvas, page),
        Arrangement::Sunset => battle::sunset_panel::draw(canvas, page),
    };
    // A page that lacks what its layout is built round, as it may while it loads, shows its text.
    laid_out.unwrap_or_else(|| sheets::draw_placeholder(canvas, page))
}

/// The first picture decides how the window is shared out.
fn draw_boards(canvas: &mut Canvas, page: &Page) -> Option<Footer> {
    Some(match page.pictures().next()? {
        Picture::Battle(table, phase) => battle::draw(canvas, page, table, *phase),
        Picture::Placement(placement) => battle::placement::draw(canvas, page, placement),
        Picture::Replay(replay) => review::replay::draw(canvas, page, replay),
        Picture::Puzzle(grid) => puzzle::draw(canvas, page, grid),
        Picture::Board(board) => one_board::draw(canvas, page, board),
        _ => return None,
    })
}
