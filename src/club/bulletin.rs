//! What a server tells everyone who is looking, and tells them again when it changes.

use super::{Conditions, Contest, GameRecord, Leader, TournamentListing, TournamentSheet};
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Subject {
    Attendance,
    Leaders(Contest),
    /// The tournament with this name.
    Tournament(String),
    /// The latest results of the tournament with this name, or else of the whole server.
    Results(Option<String>),
}

#[derive(Clone, Debug)]
pub enum Bulletin {
    Attendance(Arc<Attendance>),
    Leaders(Contest, Arc<[Leader]>),
    Tournament(Arc<TournamentSheet>),
    Results(Arc<[GameRecord]>),
}

/// Who is here and what is being played. Long lists are cut short.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Attendance {
    pub people: Vec<Presence>,
    pub people_count: usize,
    pub games: Vec<Listing>,
    pub game_count: usize,
    /// The tournaments that are not over, and then the latest few that are.
    pub tournaments: Vec<TournamentListing>,
}

impl Attendance {
    pub fn tournament(&self, name: &str) -> Option<&TournamentListing> {
        self.tournaments.iter().find(|it| it.name == name)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Presence {
    pub activity: Activity,
    pub name: String,
    pub is_bot: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Activity {
    /// Waiting for a rated game.
    Queueing(Conditions),
    Free,
    Playing,
}

/// A public game, as the lobby lists it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    pub names: [String; 2],
    /// The name of the rules.
    pub rules: String,
    pub is_rated: bool,
}
