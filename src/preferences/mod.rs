//! What a player has chosen: settings, keys and themes.

mod keys;
mod settings;
mod theme;

pub use keys::{Bindings, Command, Key};
pub use settings::{Change, RulesChoice, Settings, Speed, Value};
pub use theme::{Colour, Role, Theme};
