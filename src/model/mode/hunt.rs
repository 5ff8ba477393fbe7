//! A game in which one person fires at a fleet, and nobody fires back.

use crate::game::{Rules, Turn};
use crate::language::say;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Hunt {
    pub target: HuntTarget,
    /// Whether the day had passed, or the fleet was one that the player had hunted before.
    pub is_practice: bool,
    /// The admiral's turns for this fleet. It is worked out as the hunt begins.
    pub par: Option<usize>,
}

/// Where a hunt's fleet comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum HuntTarget {
    Daily(Date),
    Challenge,
}

/// How long a hunt took, and how long the admiral would have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HuntScore {
    pub turns: usize,
    pub par: Option<usize>,
    pub unit: HuntUnit,
}

/// What a hunt's turns are called: shots, unless a turn can be more than one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum HuntUnit {
    Shot,
    Turn,
}

impl HuntUnit {
    pub fn under(rules: &Rules) -> Self {
        if rules.turn() == Turn::Salvo || !rules.weapons().is_empty() {
            Self::Turn
        } else {
            Self::Shot
        }
    }
}

impl HuntTarget {
    /// What stands for the missing opponent's name in a saved game.
    pub fn stored_name(self) -> String {
        match self {
            Self::Daily(date) => format!("Daily {date}"),
            Self::Challenge => "Challenge".into(),
        }
    }

    pub fn shown_name(self) -> String {
        match self {
            Self::Daily(date) => say!("history-daily", date),
            Self::Challenge => say!("history-challenge").into(),
        }
    }
}

impl Hunt {
    pub fn first_try_at(target: HuntTarget) -> Self {
        Self {
            target,
            is_practice: false,
            par: None,
        }
    }

    /// The daily's date, if this hunt is the one try that counts for it.
    pub fn counted_day(self) -> Option<Date> {
        match self.target {
            HuntTarget::Daily(date) if !self.is_practice => Some(date),
            HuntTarget::Daily(_) | HuntTarget::Challenge => None,
        }
    }
}
