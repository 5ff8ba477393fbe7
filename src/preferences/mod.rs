//! What a player has chosen: settings, keys and themes.

mod bindings;
mod command;
mod key;
mod settings;
mod theme;

pub use bindings::Bindings;
pub use command::Command;
pub use key::Key;
pub use settings::{Change, RulesChoice, Settings, Speed, Value};
pub use theme::{Colour, Role, Theme};
