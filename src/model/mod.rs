//! One match with its players: all that a saved game holds.

mod belief;
mod date;
mod factory;
mod game;
mod hunt;
mod leaderboard;
mod level;
mod lobby;
mod name;
mod notes;
mod referee;
mod refereed;
mod remote;
pub mod timestamp;

pub use belief::{Belief, Leaning};
pub use date::parse_date;
pub use factory::GameFactory;
pub use game::{Awaited, Game, Mode, Next, Seating};
pub use hunt::{Hunt, HuntTarget};
pub use leaderboard::{Leader, Rating, Score};
pub use level::Level;
pub use lobby::{
    Activity, Attendance, Contest, Listing, LobbyOrder, Partner, Presence, Seek, Visitor,
};
pub use name::{DEFAULT_FRIEND, DEFAULT_NAME, checked_name};
pub use notes::{Note, Notes};
pub use referee::Referee;
pub use refereed::{Refereed, Standpoint, Stoppage};
pub use remote::{
    Commitment, Ending, Invitation, LinkState, PeerOrder, PeerState, PendingRematch, Remote, Seat,
    Secret, Terms, Verdict,
};
