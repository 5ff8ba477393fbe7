//! A game with its players, the referee that changes it, and the view that a front end gets of it.

mod belief;
mod bulletin;
mod conditions;
mod copies;
mod date;
mod factory;
mod game;
mod hunt;
mod leaderboard;
mod level;
mod lobby;
mod mode;
mod name;
mod news;
mod notes;
mod occasion;
mod peer;
mod post;
mod record;
mod referee;
mod refereed;
mod remote;
mod result;
mod standings;
pub mod timestamp;
mod tournament;
mod view;
mod web_link;

pub use belief::{Belief, Leaning};
pub use bulletin::{Activity, Attendance, Bulletin, Listing, Presence, Subject};
pub use conditions::{Conditions, TimeControl};
pub use date::parse_date;
pub use factory::GameFactory;
pub use game::{Awaited, Game, Next};
pub use hunt::{Hunt, HuntScore, HuntTarget, HuntUnit};
pub use leaderboard::{Contest, Leader, Rating, Score};
pub use level::Level;
pub use lobby::{
    BROWSER_KEY_PREFIX, ChallengeResult, Club, FORMER_PLAYER, KeptGame, KeptState, LobbyOrder,
    Partner, RoomInvitation, Seek, Visitor, is_browser_key,
};
pub use mode::{Audience, Connection, Mode, Seating};
pub use name::{DEFAULT_FRIEND, DEFAULT_NAME, checked_name};
pub use news::{NewsItem, NewsKind};
pub use notes::{Note, Notes};
pub use occasion::Occasion;
pub use peer::{LinkState, Meeting, PeerState, Remark};
pub use post::{OpenOffer, PostGame, PostOffer, PostState, check_rules_for_post};
pub use record::GameRecord;
pub use referee::{Order, Referee};
pub use refereed::{Refereed, Stoppage};
pub use remote::{Commitment, Ending, Invitation, Remote, Seat, Secret, Terms, Verdict};
pub use result::{Forfeit, GameResult};
pub use standings::{PlayerState, Standing, Tally, Win};
pub use tournament::{
    TournamentChange, TournamentFormat, TournamentListing, TournamentPhase, TournamentPlan,
    TournamentSheet,
};
pub use view::View;
pub use web_link::{QrCode, WebLink};
