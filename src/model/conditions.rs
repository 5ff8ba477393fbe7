//! What two visitors to a server agree on before a game.

use crate::game::Rules;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Conditions {
    pub rules: Rules,
    pub is_rated: bool,
    pub clock: TimeControl,
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    clap::ValueEnum,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum TimeControl {
    /// 30 seconds a turn
    Fast,
    /// 90 seconds a turn, unless the server's operator has changed that
    #[default]
    Normal,
    /// 5 minutes a turn
    Slow,
    /// No clock. It cannot be rated
    #[value(name = "none")]
    #[serde(rename = "none")]
    #[strum(serialize = "none")]
    Untimed,
}

impl TimeControl {
    pub const TIMED: [Self; 3] = [Self::Fast, Self::Normal, Self::Slow];
}

impl Conditions {
    /// Unrated, with the normal clock.
    pub fn casual(rules: Rules) -> Self {
        Self {
            rules,
            is_rated: false,
            clock: TimeControl::default(),
        }
    }

    /// Unrated, with no clock.
    pub fn of_a_room(rules: Rules) -> Self {
        Self {
            clock: TimeControl::Untimed,
            ..Self::casual(rules)
        }
    }
}
