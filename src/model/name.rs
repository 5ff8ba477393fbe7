//! What a player is called.

use crate::game::Rules;
use crate::language::say;
use crate::text::strip_and_shorten;

pub const DEFAULT_NAME: &str = "Player";
pub const DEFAULT_FRIEND: &str = "Friend";

pub fn checked_name(name: &str) -> Result<String, &'static str> {
    let name = strip_and_shorten(name, Rules::MAX_NAME_CHARS);
    if name.is_empty() {
        return Err(say!("error-blank-name"));
    }
    Ok(name)
}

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

/// Away from a server, a player who has given no name has a stand-in too.
pub fn shown_local_name(name: &str) -> &str {
    match name {
        DEFAULT_NAME => say!("common-player"),
        DEFAULT_FRIEND => say!("common-friend"),
        _ => name,
    }
}
