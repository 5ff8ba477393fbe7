//! Reads ships, shots and whole boards, as people write them under a set of rules.

mod results;
mod ships;
mod text_board;

pub(crate) use results::{parse_result_line, parse_weapon_use};
pub(crate) use ships::{ShipTextError, parse_ship, parse_ships};
pub(crate) use text_board::{NumberedShot, begins_text_board, parse_text_board};
