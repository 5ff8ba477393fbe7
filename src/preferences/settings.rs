//! What a player has chosen, as `config.toml` holds it.

use super::{Bindings, Colours};
use crate::game::{Letters, Rules};
use crate::language::Language;
use crate::model::{DEFAULT_FRIEND, DEFAULT_NAME, Level, checked_name};
use crate::text::{self, LocatedError, PartlyRead};
use jiff::Timestamp;
use serde::Deserialize;
use std::time::Duration;

/// The speed of animations. It is displayed as `config.toml` spells it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, strum::Display, strum::VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Speed {
    Off,
    Fast,
    Normal,
    Slow,
}

impl Speed {
    /// The duration at this speed of something that takes `milliseconds` at the normal speed.
    pub fn scale(self, milliseconds: u64) -> Duration {
        Duration::from_millis(match self {
            Self::Off => 0,
            Self::Fast => milliseconds / 2,
            Self::Normal => milliseconds,
            Self::Slow => milliseconds * 2,
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// The player's name, or `None` until they have given one.
    #[serde(rename = "name")]
    pub given_name: Option<String>,
    /// The name of the second player at this keyboard.
    pub friend: String,
    #[serde(deserialize_with = "text::any_case")]
    pub level: Level,
    /// `None` leaves the choice to the system or the browser.
    pub language: Option<Language>,
    #[serde(deserialize_with = "text::any_case")]
    pub(crate) letters: Letters,
    /// The name of a preset, or the path of a rules file.
    pub rules: String,
    pub theme: String,
    #[serde(deserialize_with = "text::any_case")]
    pub animation: Speed,
    /// Whether to draw with ASCII only. `None` leaves the choice to the terminal.
    pub ascii: Option<bool>,
    #[serde(deserialize_with = "text::any_case")]
    pub colours: Colours,
    /// Whether each cell of a board is one row high, however large the window is.
    pub compact: bool,
    pub mouse: bool,
    pub bell: bool,
    /// Whether the computer's characters speak.
    pub remarks: bool,
    pub learning: bool,
    /// The admiral learns nothing from games begun before this.
    #[serde(with = "crate::model::timestamp")]
    pub forget_before: Timestamp,
    /// Whether a game hosted from the menu lets both players see the odds.
    pub network_odds: bool,
    /// The names of the players whose chat is hidden.
    pub muted: Vec<String>,
    pub keys: Bindings,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            given_name: None,
            friend: DEFAULT_FRIEND.into(),
            level: Level::default(),
            language: None,
            letters: Letters::default(),
            rules: "classic".into(),
            theme: "sea".into(),
            animation: Speed::Normal,
            ascii: None,
            colours: Colours::Auto,
            compact: false,
            mouse: true,
            bell: false,
            remarks: true,
            learning: true,
            forget_before: Timestamp::UNIX_EPOCH,
            network_odds: false,
            muted: Vec::new(),
            keys: Bindings::default(),
        }
    }
}

impl Settings {
    /// Reads the settings. One with a mistake in it keeps its default, and does not affect the
    /// others.
    pub fn from_toml(file: &str) -> Result<PartlyRead<Self>, LocatedError> {
        text::read_skipping_mistakes(file, Self::from_faultless_toml)
    }

    fn from_faultless_toml(file: &str) -> Result<Self, LocatedError> {
        let mut settings: Self = text::from_toml(file)?;
        let checked = |key: &str, name: &str| {
            checked_name(name).map_err(|reason| text::error_at_key(file, &[key], reason))
        };
        if let Some(name) = &mut settings.given_name {
            *name = checked("name", name)?;
        }
        settings.friend = checked("friend", &settings.friend)?;
        if let Err(conflict) = settings.keys.check() {
            let command = conflict.command().to_string();
            return Err(text::error_at_key(file, &["keys", &command], conflict));
        }
        Ok(settings)
    }

    pub fn mutes(&self, name: &str) -> bool {
        self.muted.iter().any(|muted| text::same_name(muted, name))
    }

    pub fn name(&self) -> &str {
        self.given_name.as_deref().unwrap_or(DEFAULT_NAME)
    }
}

/// One key of the file to rewrite. Only what a player changes on the screen is ever written, so a
/// flag never leaks into the file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    /// The table that the key is in, if not the top one.
    pub table: Option<&'static str>,
    pub key: String,
    pub value: Value,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Text(String),
    Switch(bool),
    List(Vec<String>),
    /// Takes the key out of the file.
    Unset,
}

/// Rules, and the preset or file that `config.toml` would name them by.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RulesChoice {
    pub source: String,
    pub rules: Rules,
}

impl RulesChoice {
    pub fn is_preset(&self) -> bool {
        Rules::preset_names().any(|name| name == self.source)
    }
    pub fn presets() -> impl Iterator<Item = Self> {
        Rules::preset_names()
            .zip(Rules::presets())
            .map(|(name, rules)| Self {
                source: name.into(),
                rules,
            })
    }
}
