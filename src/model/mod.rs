//! A game with its players, the referee that changes it, and the view that a front end gets of it.

mod complaint;
mod date;
mod factory;
mod game;
mod habit;
mod mode;
mod name;
mod notes;
mod peer;
mod reaction;
mod referee;
mod result;
mod time_control;
pub mod timestamp;
mod view;

pub use complaint::Complaint;
pub use date::parse_date;
pub use factory::GameFactory;
pub use game::{Awaited, Game, Next};
pub use habit::Habit;
pub use mode::{
    Audience, Belief, Commitment, Connection, Ending, Hunt, HuntScore, HuntTarget, HuntUnit,
    Invitation, Leaning, Level, Mode, Occasion, Refereed, Remote, Schedule, Seat, Seating, Secret,
    Stoppage, Terms, Verdict,
};
pub use name::{
    DEFAULT_FRIEND, DEFAULT_NAME, FORMER_PLAYER, NEXT_PLAYER, checked_name, shown_local_name,
    shown_player_name,
};
pub use notes::{Note, Notes};
pub use peer::{LinkState, Meeting, PeerState, Remark};
pub use reaction::{Deed, Expression, Moment, Reaction};
pub use referee::{Order, Referee, check_rules_for_post};
pub use result::{Forfeit, GameResult};
pub use time_control::TimeControl;
pub use view::View;
