//! A key, as `config.toml` and the help name it.

use crate::language::say;
use crate::text::{excerpt, joined, strip_controls};
use std::fmt;
use std::str::FromStr;
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
pub enum Key {
    /// Always in lower case, so that Caps Lock makes no difference. Never a space.
    Char(char),
    Space,
    Up,
    Down,
    Left,
    Right,
    Enter,
    Esc,
    Tab,
    #[strum(serialize = "Shift-Tab")]
    BackTab,
    Backspace,
    Delete,
    Home,
    End,
    PageUp,
    PageDown,
}

impl Key {
    pub fn of_char(typed: char) -> Self {
        match typed {
            ' ' => Self::Space,
            _ => Self::Char(typed.to_lowercase().next().unwrap_or(typed)),
        }
    }

    /// Whether it writes something in a prompt.
    pub fn is_printable(self) -> bool {
        matches!(self, Self::Char(_) | Self::Space)
    }

    /// The keys with no word printed on them are named in the player's language.
    pub fn shown_name(self) -> String {
        match self {
            Self::Space => say!("keys-name-space").into(),
            Self::Up => say!("keys-name-up").into(),
            Self::Down => say!("keys-name-down").into(),
            Self::Left => say!("keys-name-left").into(),
            Self::Right => say!("keys-name-right").into(),
            printed => printed.to_string(),
        }
    }

    fn named() -> impl Iterator<Item = Self> {
        Self::iter().filter(|key| !matches!(key, Self::Char(_)))
    }
}

impl FromStr for Key {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if let Ok(only) = text.parse::<char>()
            && strip_controls(text) == text
        {
            return Ok(Self::of_char(only));
        }
        let named = Self::named().find(|key| key.to_string().eq_ignore_ascii_case(text.trim()));
        named.ok_or_else(|| {
            let names = joined(Self::named(), ", ");
            say!("keys-not-a-key", text = excerpt(text), names)
        })
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Char(letter) => write!(f, "{letter}"),
            named => f.write_str(named.into()),
        }
    }
}
