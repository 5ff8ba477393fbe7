//! Turns keys and the pointer into actions.

pub mod event;
pub mod intent;
pub mod pointer;
