//! Turns a visitor's command into the screen that their visit begins on.

use super::profile::VisitorsProfile;
use super::refusal::Refusal;
use crate::app::Destination;
use crate::arguments::Options;
use crate::club::{Conditions, KeptGame, KeptState, LobbyOrder, Partner, PostOffer, Seek, Visitor};
use crate::model::TimeControl;
use crate::net::checked_code;
use crate::runtime::Storage;
use crate::server::request::OnlineCommand;
use anyhow::{Context, Result};

/// What a visitor has asked to begin with.
pub enum Opening {
    Default,
    Online(OnlineCommand),
    At(Destination),
}

impl Opening {
    /// The code that resumes a guest's game.
    pub fn return_code(&self) -> Option<String> {
        match self {
            Self::Online(OnlineCommand::Resume { game: Some(word) }) => checked_code(word).ok(),
            _ => None,
        }
    }

    pub fn destination(
        self,
        options: &Options,
        visitor: &Visitor,
        profile: &VisitorsProfile,
    ) -> Result<Destination> {
        let game_under_way = if visitor.has_game {
            Some(LobbyOrder::Resume)
        } else {
            let awaited = visitor.kept_games.iter().find(|game| game.is_awaited);
            awaited.map(|game| LobbyOrder::OpenGame(game.id.clone()))
        };
        Ok(match self {
            Self::At(destination) => destination,
            Self::Online(OnlineCommand::Resume { game: Some(id) }) if visitor.has_seat_at(&id) => {
                Destination::Lobby(Some(LobbyOrder::OpenGame(id)))
            }
            Self::Default | Self::Online(OnlineCommand::Resume { .. })
                if game_under_way.is_some() =>
            {
                Destination::Lobby(game_under_way)
            }
            Self::Default => front_page(options, visitor),
            Self::Online(command) => destination_of(command, options, visitor, profile)?,
        })
    }
}

/// Plain mode begins in a game, so that a script needs no lines for the menu.
fn front_page(options: &Options, visitor: &Visitor) -> Destination {
    match (options.plain, &visitor.seek) {
        (false, _) => Destination::Menu,
        (true, Some(_)) => Destination::Lobby(None),
        (true, None) => Destination::Computer,
    }
}

fn destination_of(
    command: OnlineCommand,
    options: &Options,
    visitor: &Visitor,
    profile: &VisitorsProfile,
) -> Result<Destination> {
    let rules = profile
        .rules(options.rules.as_deref().unwrap_or("classic"))?
        .rules;
    let conditions = |is_rated: bool, clock: TimeControl| Conditions {
        rules: rules.clone(),
        is_rated,
        clock,
    };
    let seek = |conditions: Conditions, partner: Partner| {
        LobbyOrder::Seek(Seek {
            conditions,
            partner,
        })
    };
    let order = match command {
        OnlineCommand::Play => return Ok(Destination::Computer),
        OnlineCommand::Resume { game } => return resumed_game(game, options, visitor, profile),
        OnlineCommand::Match { post: true, .. } => LobbyOrder::MatchByPost(rules.clone()),
        OnlineCommand::Match { clock, .. } => seek(conditions(true, clock.clock), Partner::Anyone),
        OnlineCommand::Room { word, clock } => {
            let is_chosen = clock.is_some() || options.rules.is_some();
            let conditions = conditions(false, clock.unwrap_or(TimeControl::Untimed));
            LobbyOrder::EnterRoom {
                word,
                conditions: is_chosen.then_some(conditions),
            }
        }
        OnlineCommand::Versus {
            opponent,
            rated,
            clock,
        } => seek(conditions(rated, clock.clock), Partner::Person(opponent)),
        OnlineCommand::Post {
            opponent,
            rated,
            days,
        } => LobbyOrder::Post(PostOffer {
            opponent,
            rules: rules.clone(),
            is_rated: rated,
            days,
        }),
        OnlineCommand::Watch { player } => LobbyOrder::Watch(player),
    };
    Ok(Destination::Lobby(Some(order)))
}

/// The game with this id if it is still there. With no id, it is a table at which someone may be
/// waiting, or else the newest unfinished game in the logbook.
fn resumed_game(
    id: Option<String>,
    options: &Options,
    visitor: &Visitor,
    profile: &VisitorsProfile,
) -> Result<Destination> {
    let at_table =
        |table: &KeptGame| Destination::Lobby(Some(LobbyOrder::OpenGame(table.id.clone())));
    let is_own_room = |word: &str| {
        visitor
            .invitation
            .as_ref()
            .is_some_and(|it| it.word == word)
    };
    let mut tables = visitor.kept_games.iter();
    match (id, tables.find(|it| it.state != KeptState::Finished)) {
        (Some(id), _) if profile.has_game(&id) => Ok(Destination::Stored { id }),
        (Some(word), _) if is_own_room(&word) => Ok(Destination::Lobby(Some(LobbyOrder::OWN_ROOM))),
        (Some(_), Some(table)) if visitor.is_guest => Ok(at_table(table)),
        (Some(_), _) => Ok(front_page(options, visitor)),
        (None, Some(table)) => Ok(at_table(table)),
        (None, None) => {
            let archive = profile.archive();
            let unfinished = archive.unfinished();
            let newest = unfinished.first().context(Refusal::NoUnfinishedGame)?;
            Ok(Destination::Stored {
                id: newest.id.clone(),
            })
        }
    }
}
