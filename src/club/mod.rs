//! What a server and its visitors tell each other outside a game: the lobby, lists and tournaments.

mod bulletin;
mod conditions;
mod leaderboard;
mod lobby;
mod names;
mod news;
mod notice;
mod post;
mod record;
mod refusal;
mod standings;
mod tournament;
mod web_link;

pub use crate::model::{FORMER_PLAYER, NEXT_PLAYER, shown_player_name};
pub use bulletin::{Activity, Attendance, Bulletin, Listing, Presence, Subject};
pub use conditions::Conditions;
pub use leaderboard::{Contest, Leader, Rating, Score};
pub use lobby::{
    BROWSER_KEY_PREFIX, ChallengeResult, Club, KeptGame, KeptState, LobbyOrder, Partner,
    RoomInvitation, Seek, Visitor, is_browser_key,
};
pub use names::shown_rules_name;
pub use news::{NewsItem, NewsKind};
pub use notice::Notice;
pub use post::{OpenOffer, PostGame, PostOffer, PostState};
pub use record::GameRecord;
pub use refusal::{InvitationFate, Refusal};
pub use standings::{PlayerState, Standing, Tally, Win};
pub use tournament::{
    TournamentChange, TournamentFormat, TournamentListing, TournamentPhase, TournamentPlan,
    TournamentSheet,
};
pub use web_link::{QrCode, WebLink};
