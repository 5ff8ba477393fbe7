//! What a visitor and a server tell each other outside a game.

use super::Rating;

/// The person at this screen, as the server knows them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Visitor {
    pub name: String,
    pub is_guest: bool,
    /// For each preset that they have played a rated game of.
    pub ratings: Vec<(String, Rating)>,
    /// The fingerprints of their keys, and of the one that they came with.
    pub keys: Vec<String>,
    pub key_in_use: Option<String>,
    pub seek: Option<Seek>,
    /// The challenges to this visitor, each as the seek that would accept it.
    pub offers: Vec<Seek>,
    /// Whether a refereed game of theirs is under way.
    pub has_game: bool,
}

/// A wish for a game. Two that suit each other are paired.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seek {
    pub preset: String,
    pub partner: Partner,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Partner {
    /// The next in the queue, for a rated game.
    Anyone,
    /// Whoever names this word. The game is private.
    Room(String),
    Person(String),
}

/// Who is here and what is being played. Long lists are cut short.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Attendance {
    /// Grows with each change.
    pub edition: u64,
    pub people: Vec<Presence>,
    pub people_count: usize,
    pub games: Vec<Listing>,
    pub game_count: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Presence {
    pub activity: Activity,
    pub name: String,
}

/// In the order listed.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(
    not(feature = "server"),
    allow(dead_code, reason = "only a server makes one")
)]
pub enum Activity {
    /// For a rated game of this preset.
    Queueing(String),
    Free,
    Playing,
}

/// A public game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    pub names: [String; 2],
    pub preset: String,
    pub is_rated: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Contest {
    /// Under this preset.
    Rating(String),
    /// Today's.
    Daily,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LobbyOrder {
    /// Asks for the attendance once, as soon as there is an edition after this one.
    Look(Option<u64>),
    Seek(Seek),
    StopSeeking,
    /// The challenge of the person with this name.
    Decline(String),
    /// The game that the person with this name is playing.
    Watch(String),
    Resume,
    ShowLeaders(Contest),
    Rename(String),
    MakeLinkCode,
    /// The key with this fingerprint.
    RemoveKey(String),
    DeleteAccount,
}

/// Begins the fingerprint of a browser's token, which opens an account as an SSH key does.
pub const BROWSER_KEY_PREFIX: &str = "browser:";

pub fn is_browser_key(fingerprint: &str) -> bool {
    fingerprint.starts_with(BROWSER_KEY_PREFIX)
}
