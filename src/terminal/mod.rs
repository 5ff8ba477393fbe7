//! The full-screen front end. [`frontend::Frontend`] runs on any writer, at a size that it is told,
//! and is fed bytes; `local` connects it to this process's own terminal.

mod capabilities;
mod changes;
mod decoder;
mod frontend;
mod local;
pub mod modes;
mod screen;
mod sequences;

#[cfg(feature = "server")]
pub use capabilities::detect;
#[cfg(feature = "server")]
pub use frontend::{Frontend, Pace, Stop, TerminalEvent};
pub use local::run;

#[cfg(test)]
mod tests;
