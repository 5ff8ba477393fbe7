//! A theme file: a colour for each role.

use crate::language::{Language, say};
use crate::text::{self, AnyCase, LocatedError, excerpt, plain_forms};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use strum::EnumCount;

const BUILT_IN: [(&str, &str); 9] = [
    ("sea", include_str!("../../assets/themes/sea.toml")),
    ("light", include_str!("../../assets/themes/light.toml")),
    (
        "high-contrast",
        include_str!("../../assets/themes/high-contrast.toml"),
    ),
    (
        "colour-blind",
        include_str!("../../assets/themes/colour-blind.toml"),
    ),
    (
        Theme::TERMINAL,
        include_str!("../../assets/themes/terminal.toml"),
    ),
    (
        "catppuccin-mocha",
        include_str!("../../assets/themes/catppuccin-mocha.toml"),
    ),
    ("gruvbox", include_str!("../../assets/themes/gruvbox.toml")),
    ("nord", include_str!("../../assets/themes/nord.toml")),
    (
        "tokyo-night",
        include_str!("../../assets/themes/tokyo-night.toml"),
    ),
];

const ANSI_NAMES: [&str; 8] = [
    "black", "red", "green", "yellow", "blue", "magenta", "cyan", "white",
];

/// What a colour is for; `assets/themes/sea.toml` explains each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize, EnumCount)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Background,
    Text,
    Dim,
    Accent,
    Good,
    Bad,
    Border,
    Water,
    WaterAlt,
    Ripple,
    Miss,
    Hit,
    Flame,
    Ship,
    ShipDark,
    Wreck,
    Sunk,
    Cursor,
    Odds,
    Sky,
    Horizon,
    Land,
    Shore,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub enum Colour {
    /// The terminal's own foreground or background.
    Default,
    /// One of the terminal's own 16 colours.
    Ansi(u8),
    Rgb(u8, u8, u8),
}

impl TryFrom<String> for Colour {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let name = plain_forms(text.trim()).to_lowercase();
        if name == "default" {
            return Ok(Self::Default);
        }
        if let Some(digits) = name.strip_prefix('#')
            && let Ok(&[red, green, blue]) = hex::decode(digits).as_deref()
        {
            return Ok(Self::Rgb(red, green, blue));
        }
        let hue = name.strip_prefix("bright-").unwrap_or(&name);
        let first_index = if hue == name { 0 } else { 8 };
        match ANSI_NAMES.iter().position(|&known| known == hue) {
            Some(index) => Ok(Self::Ansi(first_index + index as u8)),
            None => Err(say!("file-not-a-colour", text = excerpt(&text))),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Theme {
    pub name: String,
    /// A colour for each role, in the order of [`Role`].
    pub colours: [Colour; Role::COUNT],
}

impl Theme {
    /// The theme that needs no more than 16 colours.
    pub const TERMINAL: &str = "terminal";

    pub fn built_in_names() -> impl Iterator<Item = &'static str> {
        BUILT_IN.iter().map(|(name, _)| *name)
    }

    pub fn shown_name(&self) -> String {
        let translated = Language::current().text_if_any(&format!("name-theme-{}", self.name));
        translated.map_or_else(|| text::capitalised(&self.name), String::from)
    }

    pub fn built_in(name: &str) -> Option<Self> {
        let (name, file) = BUILT_IN
            .iter()
            .find(|(known, _)| known.eq_ignore_ascii_case(name))?;
        Self::over([Colour::Default; Role::COUNT], name, file).ok()
    }

    /// Reads a player's theme. The roles that it leaves out are as in `sea`.
    pub fn from_toml(name: &str, file: &str) -> Result<Self, LocatedError> {
        Self::over(Self::default().colours, name, file)
    }

    fn over(
        mut colours: [Colour; Role::COUNT],
        name: &str,
        file: &str,
    ) -> Result<Self, LocatedError> {
        for (AnyCase(role), colour) in text::from_toml::<BTreeMap<AnyCase<Role>, Colour>>(file)? {
            colours[role as usize] = colour;
        }
        Ok(Self {
            name: text::strip_controls(name),
            colours,
        })
    }
}

impl Default for Theme {
    fn default() -> Self {
        Self::built_in("sea").expect("the built-in themes are tested")
    }
}
