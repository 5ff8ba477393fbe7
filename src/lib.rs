//! Battleship for the terminal.
//!
//! [`game`] is the rules as a library, and [`run`] is the whole program.
//!
//! ```
//! use battleship::game::{Board, Fleet, Outcome, Rules};
//!
//! let rules = Rules::preset("quick").unwrap();
//! let mut board = Board::with_fleet(&Fleet::parse("A1-A3 C1-D1", &rules)?);
//!
//! assert_eq!(board.fire("B4".parse()?)?.outcome, Outcome::Miss);
//! board.fire("C1".parse()?)?;
//! assert_eq!(board.fire("D1".parse()?)?.to_string(), "D1 sunk Submarine C1-D1");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// The lobby is in every build, but only a server makes what it shows. The lint of the build with all
// features finds what nothing uses.
#![cfg_attr(not(feature = "server"), allow(dead_code, unused_imports))]

pub mod game;

mod ai;
mod app;
mod arena;
mod arguments;
mod cli;
mod club;
mod history;
mod language;
mod model;
mod net;
mod plain;
mod preferences;
mod print;
mod puzzle;
mod runtime;
mod scenario;
#[cfg(feature = "server")]
mod server;
mod store;
mod terminal;
#[cfg(any(test, feature = "measurements"))]
#[cfg_attr(not(test), allow(dead_code, unused_imports))]
mod testing;
mod text;
mod ui;
mod words;

pub use cli::run;
#[cfg(feature = "measurements")]
#[doc(hidden)]
pub use testing::measurements;
