//! Names that a server stores and sends in English, and how a visitor reads them.

use crate::game::Rules;
use crate::language::say;

/// Stands for the name of a deleted account. No account can have it.
pub const FORMER_PLAYER: &str = "Former player";
/// Stands in the free seat of a game that was left by post. No account can have it.
pub const NEXT_PLAYER: &str = "Next player";

/// Only a stand-in is translated.
pub fn shown_player_name(name: &str) -> &str {
    match name {
        FORMER_PLAYER => say!("server-former-player"),
        NEXT_PLAYER => say!("server-next-player"),
        _ => name,
    }
}

/// For rules that are known only by their name. Only a preset's is translated.
pub fn shown_rules_name(name: &str) -> String {
    let preset = Rules::preset(name).filter(|it| it.name() == name);
    preset.as_ref().map_or(name, Rules::shown_name).into()
}
