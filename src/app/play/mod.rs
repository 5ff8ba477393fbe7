//! A game in progress, from placement to the rematch. [`advance`] decides what comes next.

mod actions;
mod aiming;
mod battle_page;
mod challenge_set;
mod character;
mod connecting;
mod draft_move;
mod game_over;
mod handover;
mod held_key;
mod hunt;
mod log;
mod placement;
mod player_turn;
mod result_page;
mod table;
mod table_page;
mod trigger;
mod waiting;

pub use aiming::Plan;
pub use challenge_set::ChallengeSet;
pub use connecting::Connecting;
pub use game_over::{Coaching, GameOver, Sequel};
pub use handover::{Handover, TurnOver};
pub(super) use hunt::{open_challenge, open_daily, set_challenge};
pub use log::SeenVolley;
pub use placement::Placement;
pub use player_turn::{OddsRequest, PlayerTurn};
pub use table::Table;
pub use waiting::{AiTurn, Firing, wait_for_peer};

use super::{
    Action, Context, Destination, Effect, Event, JobOutput, NoticeKind, Playback, Popup, Question,
    State,
};
use crate::ai::SeedStream;
use crate::game::{BySide, Fleet, Side};
use crate::language::say;
use crate::model::{Belief, Game, Level, Mode, Next, Order, PeerState, Seating};
use crate::preferences::{Command, Speed};
use crate::scenario::Mission;
use crate::text::strip_and_shorten;
use crate::words;
use table::{Authority, EarlierGames};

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
    game.has_aim = true;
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
    let table = Table::new(game);
    // The other player must look away before the first ship is shown.
    if table.view.shares_keyboard() {
        Handover::open(table, Side::One, None, context)
    } else {
        advance(table, context)
    }
}

/// Opens a server's game, to play or to watch. Any game that it interrupts is already saved.
pub(super) fn join_server_game(
    game: Game,
    peer: PeerState,
    interrupted: &State,
    context: &mut Context,
) -> State {
    context.popup = None;
    context.notice = None;
    let mut table = Table::new(game);
    if matches!(table.view.next, Next::Place(_)) {
        context.emit(Effect::Bell);
        let mut sentences = vec![words::pairing(&table.view, &peer)];
        let is_under_way = |other: &Table| other.view.has_begun && other.view.is_unfinished;
        if interrupted.table().is_some_and(is_under_way) {
            sentences.push(say!("battle-other-game-kept").into());
        }
        // A page comes back by itself.
        let return_code = peer.return_code.as_deref();
        let typed_code = return_code.filter(|_| !context.medium.is_browser());
        sentences.extend(typed_code.map(words::way_back));
        context.tell(sentences.join(" "));
    }
    table.set_peer_state(peer, context);
    advance(table, context)
}

/// Resumes a stored game where it was left.
pub(super) fn resume(game: Game, context: &mut Context) -> State {
    context.see_news_of(&game.id);
    let mut table = Table::new(game);
    table.ask_for_par(context);
    match table.view.next {
        Next::Aim(side) if table.must_be_covered() => {
            let unseen = table
                .view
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

/// Gives an order that moves the game on. If it goes to an authority elsewhere, nothing more can be
/// done until that answers.
fn advance_by(mut table: Box<Table>, side: Side, order: Order, context: &mut Context) -> State {
    table.order(side, order, context);
    match table.authority {
        Authority::Here(_) => advance(table, context),
        Authority::Elsewhere(_) => State::RemoteTurn(table),
    }
}

/// The state that the game calls for: first any shots that the viewer has not seen, then whatever
/// it is waiting for.
fn advance(mut table: Box<Table>, context: &mut Context) -> State {
    let watcher = table.viewer;
    table.follow_turn(context);
    table.count_earlier_games(context);
    table.is_muted = table.view.may_chat() && context.settings().mutes(table.view.name(Side::Two));
    let battle = &table.view.battle;
    let viewer = table.viewer;
    let speed = context.animation();
    if speed == Speed::Off {
        table.show(table.view.battle.shot_count(), context);
    } else if let Some(playback) =
        Playback::of_volley(battle, table.seen[viewer], watcher, speed, context.now)
    {
        return Firing::open(table, playback, context);
    }
    match table.view.next {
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
                table.view.rules(),
                &mut SeedStream::Fleet.rng(table.game().seed),
            );
            advance_by(table, Side::Two, Order::Place(fleet), context)
        }
        Next::ComputerAims(level) => AiTurn::aim(table, level, context),
        Next::Peer(_, _) => State::RemoteTurn(table),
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
            | Event::Job(_, JobOutput::Par(_) | JobOutput::EarlierGames(_))
            | Event::Input(
                Action::Command(Command::Chat | Command::Mute | Command::Discard)
                    | Action::Reply(Question::Chat, _)
                    | Action::Resign
                    | Action::Abandon
                    | Action::ClaimWin
            )
    )
}

pub(super) fn update_table(mut state: State, event: Event, context: &mut Context) -> State {
    let Some(table) = state.table_mut() else {
        return state;
    };
    let is_networked = table.view.may_chat();
    match event {
        Event::Peer(game, peer) => return follow_peer(state, *game, peer, context),
        // Whoever brings the program back may not be the one who suspended it.
        Event::Resumed if table.must_be_covered() => {
            return Handover::covering(state, context);
        }
        Event::Job(job, JobOutput::Par(par)) if table.par_job == Some(job) => {
            table.par_job = None;
            if let Some(par) = par {
                table.set_par(par, context);
            }
            if let State::GameOver(over) = &mut state {
                over.coaching = Coaching::begin(&over.table, context);
            }
        }
        Event::Job(job, JobOutput::EarlierGames(games))
            if table.earlier_games == EarlierGames::Counting(job) =>
        {
            table.earlier_games = EarlierGames::Counted(games);
        }
        Event::Chat(text) if !table.is_muted => table.add_chat(Side::Two, text),
        Event::Input(Action::Command(Command::Mute)) if is_networked => {
            table.is_muted = !table.is_muted;
            context.set_muted(table.view.name(Side::Two), table.is_muted);
            let name = table.view.name(Side::Two);
            context.tell(if table.is_muted {
                say!("battle-chat-muted", name)
            } else {
                say!("battle-chat-unmuted", name)
            });
        }
        Event::Input(Action::Command(Command::Chat)) if is_networked => context.ask(Question::Chat),
        Event::Input(Action::Reply(_, text)) if is_networked && table.is_on_a_server() => {
            context.emit(Effect::Peer(Order::Chat(text)));
        }
        Event::Input(Action::Reply(_, text)) if is_networked && !table.is_connected() => {
            context.refuse(say!(
                "battle-chat-not-sent",
                text = strip_and_shorten(&text, 20)
            ));
        }
        Event::Input(Action::Reply(_, text)) if is_networked => {
            table.add_chat(Side::One, strip_and_shorten(&text, Table::MAX_CHAT_CHARS));
            context.emit(Effect::Peer(Order::Chat(text)));
        }
        Event::Input(Action::Abandon) if table.is_on_a_server() => match table.can_abandon() {
            true => context.emit(Effect::Peer(Order::Abandon)),
            false => context.refuse(say!("battle-too-late-to-call-off")),
        },
        Event::Input(Action::ClaimWin) if table.is_on_a_server() && table.view.may_play() => {
            context.emit(Effect::Peer(Order::ClaimWin));
        }
        Event::Input(Action::ClaimWin) => context.refuse(say!("battle-no-win-to-claim")),
        Event::Input(Action::Abandon) if table.can_abandon() => {
            context.emit(Effect::Peer(Order::Abandon));
            context.tell(match table.view.counted_winner() {
                Some(_) => say!("battle-closed-with-result"),
                None => say!("battle-closed-as-abandoned"),
            });
            context.leave_for(Destination::Menu);
        }
        Event::Input(Action::Abandon) => context.refuse(say!("battle-cannot-abandon")),
        Event::Input(Action::Command(Command::Discard)) if table.view.may_resign() => {
            let text = if table.game().hunt().is_some() {
                say!("battle-resign-hunt-question")
            } else {
                say!("battle-resign-question")
            };
            context.popup = Some(Popup::confirm(
                text,
                say!("battle-resign-declined"),
                say!("battle-resign-accepted"),
                Action::Resign,
            ));
        }
        Event::Input(Action::Resign) if table.view.may_resign() => {
            table.order(table.viewer, Order::Resign, context);
            if !is_networked {
                return advance_from(state, context);
            }
        }
        Event::Input(Action::Resign) => context.refuse(say!("battle-cannot-resign")),
        _ => {}
    }
    state
}

/// Takes in the game as the peer or the server has sent it, without disturbing what the player is
/// doing.
fn follow_peer(mut state: State, game: Game, peer: PeerState, context: &mut Context) -> State {
    let Some(table) = state.table_mut() else {
        return state;
    };
    // The first hunt of a game by post has a log of its own, as a rematch has.
    let starts_afresh = table.view.id != game.id || table.view.battle.kind() != game.battle.kind();
    if let (Some(old), Some(new)) = (table.game().refereed(), game.refereed())
        && new.has_used_odds[Side::Two]
        && !old.has_used_odds[Side::Two]
    {
        context.tell(say!(
            "battle-opponent-uses-odds",
            name = game.name(Side::Two)
        ));
    }
    if table.view.may_play() && game.next() == Next::Aim(Side::One) && table.is_opponents_move() {
        context.emit(Effect::Bell);
    }
    let has_moved_on = table.view.next != game.next() || table.view.battle != game.battle;
    // An old notice must not hide news of the game or of the link.
    let has_link_changed = table.peer.link != peer.link;
    context.notice.take_if(|notice| match notice.kind {
        NoticeKind::Refusal => has_moved_on || has_link_changed,
        NoticeKind::Info => has_moved_on,
        NoticeKind::Warning => false,
    });
    if table.peer.may_claim_win && !peer.may_claim_win {
        let offers_claim = |popup: &mut Popup| popup.offers(&Action::ClaimWin);
        if context.popup.take_if(offers_claim).is_some() {
            context.tell(say!("battle-opponent-is-back", name = game.name(Side::Two)));
        }
    }
    if game.battle.chart(Side::One) != table.view.battle.chart(Side::One) {
        table.unanswered = None;
    }
    if starts_afresh {
        table.restart(game);
    } else {
        table.authority = Authority::Elsewhere(game);
        table.refresh_view();
    }
    table.set_peer_state(peer, context);
    // A server's news may be older than the move that is on its way there.
    let is_out_of_date = table.is_on_a_server() && table.unanswered.is_some() && !has_moved_on;
    let must_advance = match state {
        State::RemoteTurn(_) => !is_out_of_date,
        State::Firing(_) => starts_afresh,
        _ => starts_afresh || has_moved_on,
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
