//! The places that the program can start on, or that one screen can send the player to.

use super::puzzle_work::{PuzzleChoice, PuzzleKind};
use crate::club::{Conditions, Contest, LobbyOrder, Subject, TournamentSheet};
use crate::game::{Coord, Fleet, Rules};
use crate::model::{Game, Seat, Seating};
use crate::puzzle::Technique;
use jiff::civil::Date;
use std::sync::Arc;

#[derive(Debug)]
pub enum Destination {
    Menu,
    /// The main menu with Play selected, even if there is a game to continue.
    MenuAtPlay,
    Page(MenuPage),
    Computer,
    /// A game at one keyboard, with the first player's name unless that is the one in the settings.
    HotSeat(Seating, Option<String>),
    /// A game at one keyboard, after asking for the two names.
    HotSeatNames(Seating),
    Stored {
        id: String,
    },
    Replay(Box<Game>, Purpose),
    /// The daily of this date, or else today's.
    Daily(Option<Date>),
    Challenge(Box<Fleet>),
    /// Placing a fleet for a challenge, under these rules or else those in use.
    SetChallenge(Option<Rules>),
    Campaign(MissionChoice),
    /// A new try at the mission with this index.
    Mission(usize),
    /// A server's lobby, with any order that is sent on arriving.
    Lobby(Option<LobbyOrder>),
    Leaderboard(Contest),
    /// The tournament with this name, with any order that is sent on arriving.
    Tournament(String, Option<LobbyOrder>),
    NewTournament(Conditions),
    /// The results of this tournament, or else of the whole server.
    Results(Option<Arc<TournamentSheet>>),
    Advisor,
    Editor,
    Games,
    Statistics,
    Training,
    Puzzle(PuzzleChoice),
    PuzzleMenu,
    /// The size and the fleet of a puzzle that is to be entered.
    PuzzleSetup,
    /// The grid for its clues.
    Entering {
        /// Whether to go straight on to the puzzle if it has one solution.
        plays: bool,
    },
    /// The list of the puzzle's techniques.
    Techniques,
    /// The board that teaches one technique.
    Technique(Technique),
    Printing(PuzzleKind),
    /// A second try at the position before the shot with this number.
    Retry {
        game: Box<Game>,
        shot: usize,
        /// The cell that the player has tapped already.
        aim: Option<Coord>,
    },
    Host {
        seat: Seat,
        odds_allowed: bool,
    },
    Join {
        address: String,
        code: String,
    },
}

/// Why a stored game is being opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Continue,
    Replay,
    Review,
    /// A replay of someone else's game.
    Spectate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MenuPage {
    Main,
    /// The page for the level and the rules of a game against the computer.
    Play,
    Rules,
    Friends,
    Coach,
    Logbook,
    Settings,
    MoreSettings,
    Account,
    Themes,
    Keys,
}

/// What the campaign's map does once the player's stars have been read.
#[derive(Clone, Copy, Debug)]
pub enum MissionChoice {
    SelectFurthest,
    /// Selects the mission with this index, or the furthest if that one is not open.
    Select(usize),
    Begin(usize),
}

/// A change to the stack of screens.
pub(super) enum Navigation {
    /// Opens a screen in front of the present one.
    Open(Destination),
    Back,
    /// Goes back to the page from which the list of rules was opened.
    BackFromRules,
    /// Drops every screen, and opens this one as if the program had started on it.
    Restart(Destination),
}

impl Destination {
    /// The destination that begins the mission with this index, or else shows the map.
    pub fn campaign(mission: Option<usize>) -> Self {
        Self::Campaign(mission.map_or(MissionChoice::SelectFurthest, MissionChoice::Begin))
    }

    /// The order that is sent to the server on arriving at this destination.
    pub fn first_order(&self) -> Option<LobbyOrder> {
        match self {
            Self::Tournament(name, None) => {
                Some(LobbyOrder::Look(Subject::Tournament(name.clone())))
            }
            Self::Lobby(order) | Self::Tournament(_, order) => order.clone(),
            _ => None,
        }
    }

    pub fn has_rules_of_its_own(&self) -> bool {
        matches!(
            self,
            Self::Stored { .. }
                | Self::Daily(_)
                | Self::Puzzle(_)
                | Self::Challenge(_)
                | Self::Campaign(_)
                | Self::Mission(_)
                | Self::Join { .. }
        )
    }
}
