//! A game in progress, from placement to the rematch. [`advance`] decides what comes next.

mod actions;
mod connecting;
mod game_over;
mod handover;
mod hunt;
mod placement;
mod player_turn;
mod table;
mod waiting;

pub use connecting::Connecting;
pub use game_over::{Coaching, EndView, GameOver, Sequel};
pub use handover::{Handover, TurnOver};
pub use hunt::ChallengeSet;
pub(super) use hunt::{open_challenge, open_daily, set_challenge};
pub use placement::Placement;
pub use player_turn::{OddsRequest, PlayerTurn};
pub use table::Table;
pub use waiting::{AiTurn, Firing, wait_for_peer};

use super::{Action, Context, Effect, Event, NoticeKind, Playback, Popup, Question, State};
use crate::ai::SeedStream;
use crate::game::{BySide, Fleet, Side};
use crate::model::{Belief, Game, Level, Mode, Next, PeerOrder, PeerState, Seating};
use crate::preferences::{Command, Speed};
use crate::scenario::Mission;
use crate::text::strip_and_shorten;
use crate::words;

pub(super) fn against_computer(context: &mut Context) -> State {
    let level = context.settings().level;
    let name = context.settings().name().to_owned();
    start(
        Mode::Computer(level, Belief::default()),
        BySide::new(&name, &level.to_string()),
        context,
    )
}

pub(super) fn hot_seat(first_player: &str, seating: Seating, context: &mut Context) -> State {
    start(
        Mode::HotSeat(seating),
        BySide::new(first_player, &context.settings().friend.clone()),
        context,
    )
}

pub(super) fn on_mission(mission: &Mission, context: &mut Context) -> State {
    let time = context.time();
    let mode = Mode::Computer(mission.level, Belief::default());
    let opponent = mission.level.to_string();
    let names = BySide::new(context.preferences.settings.name(), &opponent);
    let mut game = context
        .factory
        .new_game(mission.rules(), mode, names, mission.first(), time);
    game.mission = Some(mission.id.clone());
    advance(Table::new(game), context)
}

fn start(mode: Mode, names: BySide<&str>, context: &mut Context) -> State {
    let time = context.time();
    let game = context.factory.new_game(
        &context.preferences.rules.rules,
        mode,
        names,
        Side::One,
        time,
    );
    advance(Table::new(game), context)
}

/// Sits down at a server's game, to play or to watch. Whatever was being played here is saved.
pub(super) fn take_seat(game: Game, peer: PeerState, context: &mut Context) -> State {
    context.popup = None;
    context.notice = None;
    if !game.has_begun() && !game.is_spectated() {
        context.emit(Effect::Bell);
        context.tell(words::pairing(&game));
    }
    let mut table = Table::new(game);
    table.hear(peer, context);
    advance(table, context)
}

/// Takes up a stored game where it was left.
pub(super) fn resume(game: Game, context: &mut Context) -> State {
    let mut table = Table::new(game);
    match table.game.next() {
        Next::Aim(side) if table.game.is_hot_seat() && table.has_secrets() => {
            let unseen = table
                .game
                .battle
                .log()
                .rev()
                .take_while(|&(shooter, _)| shooter != side)
                .count();
            table.seen[side] -= unseen;
            Handover::open(table, side, None, context)
        }
        _ => advance(table, context),
    }
}

/// The state that the game calls for: first any shots that the viewer has not seen, then whatever
/// it is waiting for.
fn advance(mut table: Box<Table>, context: &mut Context) -> State {
    let watcher = table.viewer;
    table.follow_turn(context);
    let battle = &table.game.battle;
    let viewer = table.viewer;
    let speed = context.settings().animation;
    if speed == Speed::Off {
        table.show(table.game.battle.shot_count(), context);
    } else if let Some(playback) =
        Playback::of_volley(battle, table.seen[viewer], watcher, speed, context.now)
    {
        return State::Firing(Firing { table, playback });
    }
    match table.game.next() {
        Next::Aim(side) if side != viewer && table.seen[viewer] > 0 => {
            TurnOver::open(table, context)
        }
        Next::Place(side) | Next::Aim(side) if side != viewer => {
            Handover::open(table, side, None, context)
        }
        Next::Place(_) => State::Placement(Placement::new(table)),
        Next::Aim(_) => PlayerTurn::open(table, context),
        Next::ComputerPlaces(Level::Admiral) => AiTurn::prepare_admiral(table, context),
        Next::ComputerPlaces(_) => {
            let fleet = Fleet::random_with(
                table.game.rules(),
                &mut SeedStream::Fleet.rng(table.game.seed),
            );
            table.place(Side::Two, fleet, context);
            advance(table, context)
        }
        Next::ComputerAims(level) => AiTurn::aim(table, level, context),
        Next::Peer(_) => State::RemoteTurn(table),
        Next::Over => GameOver::open(table, context),
    }
}

/// Whether the event is handled alike in every state of a game.
pub(super) fn concerns_table(event: &Event) -> bool {
    matches!(
        event,
        Event::Peer(..)
            | Event::Chat(_)
            | Event::Resumed
            | Event::Input(
                Action::Command(Command::Chat | Command::Mute | Command::Discard)
                    | Action::Reply(Question::Chat, _)
                    | Action::Resign
                    | Action::Abandon
            )
    )
}

pub(super) fn update_table(mut state: State, event: Event, context: &mut Context) -> State {
    let Some(table) = state.table_mut() else {
        return state;
    };
    let is_networked = table.has_chat();
    match event {
        Event::Peer(game, peer) => return follow_peer(state, *game, peer, context),
        // Whoever brings the program back may not be the one who suspended it.
        Event::Resumed if table.game.is_hot_seat() && table.has_secrets() => {
            return Handover::covering(state, context);
        }
        Event::Chat(text) if !table.is_muted => table.add_chat(Side::Two, text),
        Event::Input(Action::Command(Command::Mute)) if is_networked => {
            table.is_muted = !table.is_muted;
            let state = if table.is_muted {
                "muted"
            } else {
                "no longer muted"
            };
            context.tell(format!(
                "chat from {} is {state}",
                table.game.name(Side::Two)
            ));
        }
        Event::Input(Action::Command(Command::Chat)) if is_networked => context.ask(Question::Chat),
        Event::Input(Action::Reply(_, text)) if is_networked && !table.is_connected() => {
            context.refuse(format!(
                "there is no connection, so \"{}\" was not sent",
                strip_and_shorten(&text, 20)
            ));
        }
        Event::Input(Action::Reply(_, text)) if is_networked => {
            table.add_chat(Side::One, strip_and_shorten(&text, Table::MAX_CHAT_CHARS));
            context.emit(Effect::Peer(PeerOrder::Chat(text)));
        }
        Event::Input(Action::Abandon) if table.game.refereed().is_some() => {
            match table.can_abandon() {
                true => context.emit(Effect::Peer(PeerOrder::Abandon)),
                false => context
                    .refuse("only a game of your own, before its first shot, can be called off"),
            }
        }
        Event::Input(Action::Abandon) if table.can_abandon() => {
            context.emit(Effect::Peer(PeerOrder::Abandon));
            context.tell(match table.game.counted_winner() {
                Some(_) => "the game is closed, and its result stands",
                None => "the game is closed as abandoned, and counts for nobody",
            });
            return super::leaving::leave(context);
        }
        Event::Input(Action::Abandon) => {
            context.refuse("only a network game whose other player is away can be abandoned")
        }
        Event::Input(Action::Command(Command::Discard)) if table.can_resign() => {
            let text = match table.game.hunt() {
                Some(_) => "The fleet is shown, and this try is over.",
                None => "It counts as a loss.",
            };
            context.popup = Some(Popup::confirm(text, "Play on", "Resign", Action::Resign));
        }
        Event::Input(Action::Resign) if table.can_resign() => {
            table.resign(context);
            if !is_networked {
                return advance_from(state, context);
            }
        }
        Event::Input(Action::Resign) => {
            context.refuse("there is no battle to resign, or it is one at this keyboard")
        }
        _ => {}
    }
    state
}

/// Takes the network's word for how the game stands, without disturbing what the player is doing.
fn follow_peer(mut state: State, game: Game, peer: PeerState, context: &mut Context) -> State {
    let Some(table) = state.table_mut() else {
        return state;
    };
    let is_rematch = table.game.id != game.id;
    if let (Some(old), Some(new)) = (table.game.refereed(), game.refereed())
        && new.has_used_odds[1]
        && !old.has_used_odds[1]
    {
        context.tell(format!(
            "the odds are being used by {}",
            game.name(Side::Two)
        ));
    }
    let has_moved_on = table.game.next() != game.next() || table.game.battle != game.battle;
    // An old refusal must not stand in front of news of the game or of the link.
    if has_moved_on || table.peer.link != peer.link {
        context
            .notice
            .take_if(|notice| notice.kind != NoticeKind::Warning);
    }
    if is_rematch {
        table.restart(game);
    } else {
        table.game = game;
    }
    table.hear(peer, context);
    let must_advance = match state {
        State::RemoteTurn(_) => true,
        State::Firing(_) => is_rematch,
        _ => is_rematch || has_moved_on,
    };
    if must_advance {
        advance_from(state, context)
    } else {
        state
    }
}

fn advance_from(state: State, context: &mut Context) -> State {
    match state.into_table() {
        Some(table) => advance(table, context),
        None => State::Closed,
    }
}
