//! What a player has chosen: settings, keys and themes.

mod bindings;
mod command;
mod display;
mod key;
mod layouts;
mod settings;
mod theme;

pub use bindings::Bindings;
pub use command::{Command, KeySet};
pub use display::Colours;
pub use key::Key;
pub use layouts::latin_key_at;
pub use settings::{Change, RulesChoice, Settings, Speed, Value};
pub use theme::{Colour, Role, Theme};

/// The choices in force: the file's, with any flags laid over them.
#[derive(Clone, Debug)]
pub struct Preferences {
    pub settings: Settings,
    pub rules: RulesChoice,
    pub theme: Theme,
}

/// The rules and themes in the player's own folders.
#[derive(Clone, Debug, Default)]
pub struct Catalogue {
    pub rules: Vec<RulesChoice>,
    pub themes: Vec<Theme>,
    /// A message for each file that could not be read.
    pub problems: Vec<String>,
}
