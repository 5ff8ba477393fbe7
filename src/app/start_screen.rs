//! Where the program starts.

use super::State;
use super::campaign::{Arrival, Campaign};
use super::lobby::Lobby;
use super::menu::Item;
use super::play;
use super::{Connecting, Context, Effect, Menu, Page, Purpose, Replay, Training};
use crate::game::Fleet;
use crate::model::{Game, LobbyOrder, Seat, Seating};
use jiff::civil::Date;

pub enum StartScreen {
    Menu,
    Computer,
    HotSeat(Seating),
    /// Asks for the two names first.
    HotSeatNames(Seating),
    Stored {
        id: String,
    },
    Replay(Box<Game>),
    /// `None` is today's.
    Daily(Option<Date>),
    Challenge(Box<Fleet>),
    SetChallenge,
    /// The chart, or the mission with this index.
    Campaign(Option<usize>),
    /// On a server, with this asked for at once.
    Lobby(LobbyOrder),
    Training,
    /// The position before the shot with this number.
    Retry {
        game: Box<Game>,
        shot: usize,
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

impl StartScreen {
    pub fn has_rules_of_its_own(&self) -> bool {
        matches!(
            self,
            Self::Stored { .. }
                | Self::Daily(_)
                | Self::Challenge(_)
                | Self::Campaign(_)
                | Self::Join { .. }
        )
    }

    pub(super) fn open(self, context: &mut Context) -> State {
        match self {
            Self::Menu => Menu::open(context),
            Self::Computer => play::against_computer(context),
            Self::HotSeat(seating) => {
                let name = context.settings().name().to_owned();
                play::hot_seat(&name, seating, context)
            }
            Self::HotSeatNames(seating) => Menu::asking_names(seating, context),
            Self::Stored { id } => {
                context.emit(Effect::Open {
                    id,
                    purpose: Purpose::Continue,
                });
                Menu::at(Page::Main, Item::Play)
            }
            Self::Replay(game) => Replay::open(game, Purpose::Replay, State::Closed, context),
            Self::Daily(date) => {
                play::open_daily(date, context);
                Menu::at(Page::Main, Item::Daily)
            }
            Self::Challenge(fleet) => {
                play::open_challenge(&fleet, context);
                Menu::at(Page::Friends, Item::TakeChallenge)
            }
            Self::SetChallenge => play::set_challenge(&context.rules().clone(), context),
            Self::Campaign(mission) => Campaign::open(
                mission.map_or(Arrival::SelectFurthest, Arrival::Begin),
                context,
            ),
            Self::Lobby(order) => {
                context.emit(Effect::Lobby(order));
                Lobby::open(context)
            }
            Self::Training => Training::open(State::Closed, context),
            Self::Retry { game, shot } => Training::retry(game, shot, State::Closed, context),
            Self::Host { seat, odds_allowed } => Connecting::host(seat, odds_allowed, context),
            Self::Join { address, code } => Connecting::join(address, code, context),
        }
    }
}
