//! A key, as `config.toml` and the help name it.

use crate::language::{Language, say};
use crate::text::{excerpt, joined, strip_controls};
use std::fmt;
use std::str::FromStr;
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
pub enum Key {
    /// A character other than a space, always in lower case so that Caps Lock makes no difference.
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

    /// Whether the key types a character in a text field.
    pub fn is_printable(self) -> bool {
        matches!(self, Self::Char(_) | Self::Space)
    }

    /// As keyboards in the player's language name it.
    pub fn shown_name(self) -> String {
        let id = format!("keys-name-{self}").to_lowercase();
        let translated = Language::current().text_if_any(&id);
        translated.map_or_else(|| self.to_string(), String::from)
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
