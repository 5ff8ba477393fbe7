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
