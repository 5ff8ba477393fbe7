//! The plain data that the state machine, the store and the network share.
//!
//! Like `game`, which is all that it uses, it does no I/O and reads no clock.

mod belief;
mod factory;
mod game;
mod keys;
mod level;
mod remote;
mod settings;
mod stats;
mod summary;
mod theme;

pub use belief::{Belief, Leaning};
pub use factory::{GameFactory, Timestamp};
pub use game::{Awaited, Game, Mode, Next};
pub use keys::{Bindings, Command, Key};
pub use level::Level;
pub use remote::{
    Commitment, Invitation, LinkState, PeerOrder, PeerState, Remote, Seat, Secret, Verdict,
};
pub use settings::{Change, RulesChoice, Settings, Speed, Value};
pub use stats::{Record, Stats};
pub use summary::{Archive, Opponent, Summary};
pub use theme::{Colour, Role, Theme};
