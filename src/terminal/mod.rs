//! The full-screen front end. [`frontend::Frontend`] runs on any painter, at a size that it is told,
//! and is fed bytes or input; `local` connects it to this process's own terminal.

mod capabilities;
mod changes;
mod decoder;
mod frontend;
mod local;
pub mod modes;
mod painter;
mod screen;
mod sequences;

pub use capabilities::detect;
pub use frontend::{Frontend, Pace, Stop, TerminalEvent};
pub use local::run;
pub use painter::TerminalPainter;
pub use screen::{FrameChange, Painter};

#[cfg(test)]
mod tests;
