//! A tournament, as its organiser plans it and as everyone sees it.

use super::{Conditions, Standing, WebLink};
use crate::model::View;
use crate::text::same_name;
use jiff::Timestamp;
use std::time::Duration;

/// How a tournament pairs its players.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    strum::EnumMessage,
    strum::IntoStaticStr,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum TournamentFormat {
    /// For an evening: whoever is free plays someone near in points
    Rolling,
    /// For a month: everyone meets everyone once, live or by post
    League,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TournamentPlan {
    pub name: String,
    pub format: TournamentFormat,
    pub conditions: Conditions,
    pub allows_bots: bool,
    /// How long the tournament runs from its start.
    pub minutes: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum TournamentPhase {
    /// People can join, and the organiser has not started it yet.
    Gathering,
    Running,
    /// The tournament has been ended, or its time is up, and the last games are being played.
    Finishing,
    /// The standings are final.
    Over,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TournamentChange {
    Join,
    Leave,
    /// This change and those below are for the organiser alone.
    Start,
    End,
    /// Removes the player with this name.
    Remove(String),
    /// Strikes the result with this number from the standings, or puts it back.
    SetVoid {
        number: i64,
        is_void: bool,
    },
}

/// A tournament in the lobby's list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TournamentListing {
    pub name: String,
    pub format: TournamentFormat,
    pub phase: TournamentPhase,
    pub player_count: usize,
}

/// All that is public about a tournament.
#[derive(Clone, Debug)]
pub struct TournamentSheet {
    pub plan: TournamentPlan,
    /// The organiser's name. While the tournament is open, the first entrant stands in for one who has
    /// been deleted or banned.
    pub organiser: Option<String>,
    pub phase: TournamentPhase,
    pub ends: Timestamp,
    pub standings: Vec<Standing>,
    /// Whether the tournament is a running league in which everyone has met everyone.
    pub is_played_out: bool,
    pub link: Option<WebLink>,
    /// The live game that is most worth watching, as a spectator sees it.
    pub featured_game: Option<View>,
}

impl TournamentFormat {
    pub const MINUTES_IN_A_DAY: u32 = 24 * 60;

    pub fn usual_minutes(self) -> u32 {
        match self {
            Self::Rolling => 60,
            Self::League => 30 * Self::MINUTES_IN_A_DAY,
        }
    }
}

impl TournamentPhase {
    /// Whether people can still join the tournament and be paired in it.
    pub fn is_open(self) -> bool {
        matches!(self, Self::Gathering | Self::Running)
    }
}

impl TournamentSheet {
    pub fn standing_of(&self, name: &str) -> Option<&Standing> {
        self.standings.iter().find(|it| same_name(&it.name, name))
    }

    pub fn is_organised_by(&self, name: &str) -> bool {
        self.organiser.as_deref() == Some(name)
    }

    pub fn time_left(&self, time: Timestamp) -> Duration {
        time.duration_until(self.ends)
            .try_into()
            .unwrap_or_default()
    }
}
