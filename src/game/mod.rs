//! The rules of Battleship, with no terminal, no I/O and no clock.
//!
//! [`Rules`] say what is played. Each [`Player`] owns a [`Board`] with their ships on it; their
//! opponent sees only a [`Chart`], which holds no hidden ship. A [`Battle`] is the public list of
//! each [`Move`] with its [`Report`], from which follow whose turn it is and who has won.
//!
//! ```
//! use battleship::game::{Battle, Board, BySide, Fleet, Mark, Rules, Side};
//!
//! let rules = Rules::classic();
//! let mut boards = BySide::from_fn(|side| Board::with_fleet(&Fleet::random(&rules, side as u64)));
//! let mut battle = Battle::new(&rules, Side::One);
//!
//! while let Some(side) = battle.turn() {
//!     let chart = battle.chart(side);
//!     let mut cells = rules.size().coords();
//!     let target = cells.find(|&cell| chart.mark(cell) == Some(Mark::Unknown)).unwrap();
//!     battle.fire(&[target], &mut boards[side.other()])?;
//! }
//! assert!(boards[battle.winner().unwrap().other()].all_sunk());
//! # Ok::<(), battleship::game::ShotError>(())
//! ```

mod battle;
mod board;
mod cell;
mod cell_notation;
mod chart;
mod coord;
mod direction;
mod fleet;
mod footprint;
mod grid;
mod letters;
mod mark;
mod notation;
mod packing;
mod parse_error;
mod place_error;
mod player;
mod report;
mod rules;
mod shape;
mod ship;
mod shot;
mod shot_error;
mod shot_notation;
mod side;
mod span;
mod turn;
mod weapon;

pub use battle::Battle;
pub use board::Board;
pub use cell::Cell;
pub use chart::Chart;
pub use coord::{Coord, Size};
pub use fleet::{Fleet, FleetError};
pub use footprint::Footprint;
pub use mark::Mark;
pub use parse_error::ParseError;
pub use place_error::PlaceError;
pub use player::Player;
pub use report::Report;
pub use rules::{Rules, RulesError, Sinking, Turn};
pub use ship::Ship;
pub use shot::{Outcome, Shot, Totals};
pub use shot_error::ShotError;
pub use side::{BySide, Side};
pub use turn::Move;
pub use weapon::{Weapon, WeaponSpec, WeaponUse};

pub(crate) use battle::{BattleKind, Volley};
pub(crate) use cell_notation::parse_cells;
pub(crate) use direction::Direction;
pub(crate) use grid::Grid;
pub(crate) use letters::{Letters, Transpose};
pub(crate) use notation::{
    NumberedShot, ShipTextError, begins_text_board, parse_result_line, parse_ship, parse_ships,
    parse_text_board, parse_weapon_use,
};
pub(crate) use rules::{
    Gameplay, KindName, Reporting, RulesSetup, ShipSetup, Texts, WeaponSetup, WholeNumber,
};
pub(crate) use shape::{Shape, picture_rows};
pub(crate) use shot::by_line;
pub(crate) use shot_notation::result_lines;
pub(crate) use span::{Orientation, Span};
pub(crate) use turn::{Allowance, Stock};
pub(crate) use weapon::{Pattern, WeaponKind};

/// The one generator used for play: it gives the same numbers on every platform.
pub(crate) type Rng = rand::rngs::ChaCha8Rng;

/// One of the independent streams of random numbers that a seed gives.
pub(crate) fn seeded_rng(seed: u64, stream: u64) -> Rng {
    let mut rng = <Rng as rand::SeedableRng>::seed_from_u64(seed);
    rng.set_stream(stream);
    rng
}

crate::language::is_written_alike!(Coord, Footprint, Span, Size);
