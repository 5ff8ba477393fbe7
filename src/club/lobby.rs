//! What a visitor and a server tell each other outside a game.

use super::{
    Conditions, NewsItem, NewsKind, OpenOffer, PostGame, PostOffer, Rating, Subject,
    TournamentChange, TournamentPlan, WebLink,
};
use crate::game::Rules;
use crate::model::HuntScore;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

/// The person at this screen, as the server knows them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Visitor {
    pub name: String,
    pub is_guest: bool,
    /// The visitor's rating for each preset that they have played a rated game of.
    pub ratings: Vec<(String, Rating)>,
    /// The fingerprints of the visitor's keys.
    pub keys: Vec<String>,
    pub key_in_use: Option<String>,
    /// Tells their recovery code from any other, and gives nothing of it away.
    pub recovery_code_id: Option<u32>,
    /// The server's address for people at other machines, if it has one.
    pub shared_address: Option<String>,
    /// The page's address on the server's own machine, if it serves one.
    pub local_address: Option<String>,
    pub seek: Option<Seek>,
    /// The room in which they are waiting for a friend.
    pub invitation: Option<RoomInvitation>,
    /// The challenges to this visitor, each as the seek that would accept it.
    pub offers: Vec<Seek>,
    pub post_games: Vec<PostGame>,
    /// The game that the visitor would get from the queue by post.
    pub open_offer: Option<OpenOffer>,
    /// Whether the visitor has waited in the queue for a while, under rules that they could leave by
    /// post.
    pub may_leave_offer: bool,
    /// The tables that wait for them, but for one with a clock or by post.
    pub kept_games: Vec<KeptGame>,
    /// The unseen news, the newest first.
    pub news: Vec<NewsItem>,
    /// The latest tries at the challenges that the visitor has set, the newest first.
    pub hunts: Vec<ChallengeResult>,
    /// Whether a game of theirs is under way with a clock.
    pub has_game: bool,
    /// The names of the people that the visitor has blocked.
    pub blocked: Vec<String>,
    pub club: Club,
}

impl Visitor {
    /// Whether the game is one by post or a kept one of theirs.
    pub fn has_seat_at(&self, game_id: &str) -> bool {
        self.post_games.iter().any(|game| game.id == game_id)
            || self.kept_games.iter().any(|game| game.id == game_id)
    }
}

/// An invitation stands until a friend opens it, whether its host is here or not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoomInvitation {
    pub word: String,
    pub conditions: Conditions,
    /// `None` for a guest's, which ends with their visit.
    pub lapses: Option<Timestamp>,
    /// `None` if the server has no page.
    pub link: Option<WebLink>,
}

/// A table that a player can go back to when they like.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeptGame {
    pub id: String,
    pub opponent: String,
    pub state: KeptState,
    /// How the game ended, until the player has seen that.
    pub unseen_end: Option<NewsKind>,
    /// Whether the game is under way, and the player has not chosen to leave it for later.
    pub is_awaited: bool,
}

/// The state of a kept game. The most pressing is listed first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum KeptState {
    /// A friend has opened the player's invitation, and the player has yet to place.
    FriendHasCome,
    RematchOfferedToYou,
    YourTurn,
    TheirTurn,
    RematchOfferedToThem,
    /// The game is over, and neither player has left.
    Finished,
}

/// The server's name, message and rated presets, as its operator has set them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Club {
    pub name: Option<String>,
    pub message_of_the_day: Option<String>,
    /// The presets that rated games may use.
    pub rated_presets: Vec<String>,
}

impl Club {
    pub fn rates(&self, rules: &Rules) -> bool {
        rules.is_preset() && self.rated_presets.contains(&rules.lower_case_name())
    }
}

/// How someone did at a challenge that the visitor set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChallengeResult {
    pub number: i64,
    pub hunter: String,
    pub rules: String,
    pub score: HuntScore,
    pub sank_all: bool,
    /// Whether the visitor has yet to watch the hunt.
    pub is_new: bool,
}

/// A request for a game. Two seeks that suit each other are paired.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seek {
    pub conditions: Conditions,
    pub partner: Partner,
}

impl Seek {
    /// The name of the one person that it is for, if it names one.
    pub fn person(&self) -> Option<&str> {
        match &self.partner {
            Partner::Person(name) => Some(name),
            Partner::Anyone | Partner::Tournament(_) => None,
        }
    }

    /// Who made it, if it is one of [`Visitor::offers`].
    pub fn challenger(&self) -> &str {
        self.person().unwrap_or_default()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Partner {
    /// The next person in the queue for a rated game.
    Anyone,
    Person(String),
    /// The next opponent in the tournament with this name.
    Tournament(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LobbyOrder {
    /// Asks for a bulletin at once.
    Look(Subject),
    /// Asks for one more bulletin on the same subject, when that has changed. A screen that has closed
    /// stops asking, and so is sent no more.
    KeepLooking,
    Seek(Seek),
    /// Accepts one of [`Visitor::offers`]. It is refused if the challenger has changed it meanwhile.
    Accept(Seek),
    /// Takes up the invitation to a room, or else makes one.
    EnterRoom {
        /// `None` is the visitor's own room, or a new one with a name that nobody could guess.
        word: Option<String>,
        /// `None` leaves those of the visitor's own room as they are.
        conditions: Option<Conditions>,
    },
    CancelInvitation,
    StopSeeking,
    Post(PostOffer),
    /// Takes up the oldest [`OpenOffer`] under these rules, or else leaves one.
    MatchByPost(Rules),
    /// Takes up the oldest [`OpenOffer`] under these rules, and is refused if there is none.
    TakeOpenOffer(Rules),
    /// Takes the visitor's own game with this id out of the queue by post.
    WithdrawOffer(String),
    /// Sits down at the visitor's own game with this id.
    OpenGame(String),
    /// Says that the [`NewsItem`] with this number has been seen.
    SeeNews(i64),
    /// Says that the end of the game on the screen has been seen.
    SeeEnd,
    /// Turns down this person's challenge, and any game by post with them that is only an offer.
    Decline(String),
    CreateTournament(TournamentPlan),
    /// Changes the tournament with this name.
    ChangeTournament(String, TournamentChange),
    PlayTournament(String),
    /// Plays by post in the league with this name: against this opponent, or else any who is left.
    PostInTournament(String, Option<String>),
    /// Watches the game that the person with this name is playing.
    Watch(String),
    Resume,
    /// Stops the chat and the challenges of the person with this name.
    Block(String),
    Unblock(String),

    /// Says that the challenge with this id is the visitor's.
    SetChallenge(String),
    /// Replays the [`ChallengeResult`] with this number.
    ReplayHunt(i64),
    Rename(String),
    MakeLinkCode,
    /// Replaces the recovery code, so that any earlier one stops working.
    MakeRecoveryCode,
    /// Removes the key with this fingerprint.
    RemoveKey(String),
    DeleteAccount,
}

impl LobbyOrder {
    /// Goes back to the visitor's invitation as it is.
    pub const OWN_ROOM: Self = Self::EnterRoom {
        word: None,
        conditions: None,
    };
}

/// Begins the fingerprint of a browser's token, which opens an account as an SSH key does.
pub const BROWSER_KEY_PREFIX: &str = "browser:";

pub fn is_browser_key(fingerprint: &str) -> bool {
    fingerprint.starts_with(BROWSER_KEY_PREFIX)
}
