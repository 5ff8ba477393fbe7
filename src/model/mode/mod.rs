//! The kinds of game, and what follows from the kind. Every `match` here names each mode, so the
//! compiler lists the questions that a new one must answer.

mod belief;
mod hunt;
mod level;
mod occasion;
mod refereed;
mod remote;

pub use belief::{Belief, Leaning};
pub use hunt::{Hunt, HuntScore, HuntTarget, HuntUnit};
pub use level::Level;
pub use occasion::Occasion;
pub use refereed::{Refereed, Schedule, Stoppage};
pub use remote::{Commitment, Ending, Invitation, Remote, Seat, Secret, Terms, Verdict};

use crate::game::{Battle, Rules, Side};
use crate::language::say;

/// Who plays [`Side::Two`]. [`Side::One`] is always a person at this keyboard.
#[derive(Clone, Debug, PartialEq)]
pub enum Mode {
    Computer(Level, Belief),
    HotSeat(Seating),
    Network(Box<Remote>),
    /// Another visitor to a server. Only the server has both fleets.
    Refereed(Box<Refereed>),
    /// A hunt has no opponent. Its fleet is given, and [`Side::One`] has none.
    Hunt(Hunt),
}

/// How two people share one keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seating {
    /// Each player sees their own fleet, and looks away in the other's turn.
    Passing,
    /// Both players watch all the time, so neither fleet is shown once it is placed.
    SideBySide,
}

/// Who is in front of the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    /// One person, who plays [`Side::One`].
    Player,
    BothPlayers(Seating),
    Spectator,
}

/// How this program reaches an opponent on another machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Connection {
    Host,
    Guest,
    Server,
}

impl Connection {
    /// Whether there is no trusted party, so that each side checks the other's fleet at the end.
    pub fn is_direct(self) -> bool {
        match self {
            Self::Host | Self::Guest => true,
            Self::Server => false,
        }
    }
}

/// Why the odds may not be looked at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OddsRefusal {
    #[error("{}", say!("error-no-odds-in-a-hunt"))]
    Hunt,
    #[error("{}", say!("error-no-odds-when-rated"))]
    Rated,
    #[error("{}", say!("error-no-odds-by-host"))]
    Host,
}

impl Mode {
    /// A battle with no shot fired.
    pub fn battle(&self, rules: &Rules, first: Side) -> Battle {
        match self {
            Self::Hunt(_) => Battle::hunt(rules),
            Self::Computer(..) | Self::HotSeat(_) | Self::Network(_) | Self::Refereed(_) => {
                Battle::new(rules, first)
            }
        }
    }

    pub fn schedule(&self) -> Schedule {
        match self {
            Self::Refereed(refereed) => refereed.schedule,
            Self::Computer(..) | Self::HotSeat(_) | Self::Network(_) | Self::Hunt(_) => {
                Schedule::Live
            }
        }
    }

    pub fn audience(&self) -> Audience {
        match self {
            Self::HotSeat(seating) => Audience::BothPlayers(*seating),
            Self::Refereed(refereed) if refereed.is_spectated => Audience::Spectator,
            Self::Computer(..) | Self::Network(_) | Self::Refereed(_) | Self::Hunt(_) => {
                Audience::Player
            }
        }
    }

    /// How the opponent is reached, or `None` if the whole game is on this machine.
    pub fn connection(&self) -> Option<Connection> {
        match self {
            Self::Network(remote) if remote.seat.is_host() => Some(Connection::Host),
            Self::Network(_) => Some(Connection::Guest),
            Self::Refereed(_) => Some(Connection::Server),
            Self::Computer(..) | Self::HotSeat(_) | Self::Hunt(_) => None,
        }
    }

    /// The computer that plays [`Side::Two`], and what it expects of the other fleet.
    pub fn computer(&self) -> Option<(Level, &Belief)> {
        match self {
            Self::Computer(level, belief) => Some((*level, belief)),
            Self::HotSeat(_) | Self::Network(_) | Self::Refereed(_) | Self::Hunt(_) => None,
        }
    }

    pub fn check_odds(&self) -> Result<(), OddsRefusal> {
        match self {
            Self::Hunt(_) => Err(OddsRefusal::Hunt),
            Self::Network(remote) if !remote.odds_allowed => Err(OddsRefusal::Host),
            Self::Refereed(refereed) if refereed.is_rated() => Err(OddsRefusal::Rated),
            Self::Computer(..) | Self::HotSeat(_) | Self::Network(_) | Self::Refereed(_) => Ok(()),
        }
    }
}
