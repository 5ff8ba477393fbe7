//! The states, and the one function that moves between them.

use super::campaign::{Arrival, Campaign};
use super::lobby::{Leaderboard, Lobby};
use super::menu::Item;
use super::play::{self, AiTurn, Firing, TurnOver};
use super::popup::ChoiceOption;
use super::{
    Action, Advisor, ChallengeSet, Connecting, Context, Editor, Effect, Event, GameList, GameOver,
    Handover, Menu, Page, Placement, PlayerTurn, Popup, Purpose, Question, Replay, Statistics,
    Table, Training,
};
use crate::game::{Fleet, Side};
use crate::model::{Date, Game, LobbyOrder, PeerOrder, Seat, Seating};
use crate::preferences::Command;
use crate::scenario::{Lesson, Mission};
use crate::text::excerpt;
use std::time::Duration;

pub enum State {
    Menu(Menu),
    /// Waiting for a network game's other player.
    Connecting(Connecting),
    Placement(Placement),
    /// A person at this keyboard is aiming.
    PlayerTurn(PlayerTurn),
    /// The computer is thinking.
    AiTurn(AiTurn),
    /// Waiting for the peer's fleet, shot or answer.
    RemoteTurn(Box<Table>),
    /// Either side's shots are in the air.
    Firing(Firing),
    /// Hot-seat: a player looks at their result before passing the keyboard.
    TurnOver(TurnOver),
    /// Hot-seat: both fleets are hidden.
    Handover(Handover),
    GameOver(GameOver),
    ChallengeSet(ChallengeSet),
    Campaign(Campaign),
    Lobby(Lobby),
    Leaderboard(Leaderboard),
    Advisor(Advisor),
    Editor(Box<Editor>),
    GameList(GameList),
    Statistics(Statistics),
    Replay(Box<Replay>),
    Training(Box<Training>),
    /// The program is ending.
    Closed,
}

/// Where the program starts.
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
    pub(super) fn open(self, context: &mut Context) -> State {
        match self {
            Self::Menu => Menu::open(context),
            Self::Computer => play::against_computer(context),
            Self::HotSeat(seating) => {
                play::hot_seat(&context.settings().name.clone(), seating, context)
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

pub(super) fn transition(state: State, event: Event, context: &mut Context) -> State {
    match (state, event) {
        (_, Event::Input(Action::Exit)) => State::Closed,
        (_, Event::Opened(game, Purpose::Continue)) => play::resume(*game, context),
        (state, Event::Peer(game, peer)) if state.gives_way_to(&game) => {
            play::take_seat(*game, peer, context)
        }
        (state, Event::Input(Action::Order(order))) => {
            context.emit(Effect::Lobby(order));
            state
        }
        (back, Event::Opened(game, purpose)) => Replay::open(game, purpose, back, context),
        (state, Event::Input(Action::Open(id, purpose))) => {
            context.emit(Effect::Open { id, purpose });
            state
        }
        // Esc puts a weapon away before it leaves the game.
        (State::PlayerTurn(turn), event @ Event::Input(Action::Command(Command::Back)))
            if turn.armed.is_some() =>
        {
            turn.update(event, context)
        }
        (State::Editor(editor), event @ Event::Input(Action::Command(Command::Back)))
            if editor.is_on_a_subpage() =>
        {
            editor.update(event, context)
        }
        (state, Event::Input(Action::Command(Command::Back)))
            if state.table().is_some() || state.at_stake(context).is_some() =>
        {
            let Some(question) = state.question_on_leaving(context) else {
                return leave_from(&state, context);
            };
            context.popup = Some(question);
            state
        }
        (state, Event::Input(Action::Leave)) => leave_from(&state, context),
        // The prompt was opened while the last shell was in the air.
        (
            state @ (State::TurnOver(_) | State::Handover(_) | State::GameOver(_)),
            Event::Input(Action::Reply(Question::Cell, text)),
        ) => {
            context.refuse_for_good(format!(
                "it is not your turn, so \"{}\" was not fired",
                excerpt(&text)
            ));
            state
        }

        (State::Menu(menu), event) => menu.update(event, context),
        (State::Connecting(connecting), event) => connecting.update(event, context),
        (State::ChallengeSet(set), event) => set.update(event, context),
        (State::Campaign(campaign), event) => campaign.update(event, context),
        (State::Lobby(lobby), event) => lobby.update(event, context),
        (State::Leaderboard(leaderboard), event) => leaderboard.update(event, context),
        (State::Advisor(advisor), event) => advisor.update(event, context),
        (State::Editor(editor), event) => editor.update(event, context),
        (State::GameList(history), event) => history.update(event, context),
        (State::Statistics(statistics), event) => statistics.update(event),
        (State::Replay(replay), event) => replay.update(event, context),
        (State::Training(training), event) => training.update(event, context),
        (State::Closed, _) => State::Closed,

        (state, event) if play::concerns_table(&event) => play::update_table(state, event, context),
        (State::Placement(placement), event) => placement.update(event, context),
        (State::PlayerTurn(turn), event) => turn.update(event, context),
        (State::AiTurn(turn), event) => turn.update(event, context),
        (State::RemoteTurn(table), event) => play::wait_for_peer(table, event, context),
        (State::Firing(firing), event) => firing.update(event, context),
        (State::TurnOver(over), event) => over.update(event, context),
        (State::Handover(handover), event) => handover.update(event, context),
        (State::GameOver(over), event) => over.update(event, context),
    }
}

/// Back to the menu, letting go of any game.
pub(super) fn leave(context: &mut Context) -> State {
    context.emit(Effect::Close);
    Menu::open(context)
}

/// A refereed game goes back to the lobby, and is called off if it has not begun.
fn leave_from(state: &State, context: &mut Context) -> State {
    let Some(table) = state.table().filter(|it| it.game.refereed().is_some()) else {
        return leave(context);
    };
    if table.can_abandon() {
        context.emit(Effect::Peer(PeerOrder::Abandon));
    }
    context.emit(Effect::Close);
    Lobby::open(context)
}

/// Gives the table of a state in a game, by whichever kind of reference the state is.
macro_rules! table_of {
    ($state:expr) => {
        match $state {
            State::Placement(Placement { table, .. })
            | State::PlayerTurn(PlayerTurn { table, .. })
            | State::AiTurn(AiTurn { table, .. })
            | State::RemoteTurn(table)
            | State::Firing(Firing { table, .. })
            | State::TurnOver(TurnOver { table, .. })
            | State::Handover(Handover { table, .. })
            | State::GameOver(GameOver { table, .. }) => Some(table),
            _ => None,
        }
    };
}

impl State {
    /// Lets a screen that is behind another hear from its jobs and its peer.
    pub(super) fn in_the_background(self, event: Event, context: &mut Context) -> Self {
        match event {
            Event::Job(..) | Event::Peer(..) | Event::Chat(_) => transition(self, event, context),
            _ => self,
        }
    }

    /// Whether `game` is a server's, and new to this screen. It comes to a visitor wherever they are.
    fn gives_way_to(&self, game: &Game) -> bool {
        let is_followed = match self {
            Self::Replay(_) | Self::Training(_) => !game.is_unfinished(),
            _ => self.table().is_some_and(|table| {
                table.game.refereed().is_some() && table.game.is_spectated() == game.is_spectated()
            }),
        };
        game.refereed().is_some() && !is_followed
    }

    /// The game being played, if one is.
    pub fn table(&self) -> Option<&Table> {
        table_of!(self).map(Box::as_ref)
    }

    pub(super) fn table_mut(&mut self) -> Option<&mut Table> {
        table_of!(self).map(Box::as_mut)
    }

    pub(super) fn into_table(self) -> Option<Box<Table>> {
        table_of!(self)
    }

    /// The table, while its viewer may read the log. It tells which of their ships were hit, so it
    /// is closed while a keyboard changes hands.
    pub fn table_with_log(&self) -> Option<&Table> {
        match self {
            Self::Placement(_) | Self::Handover(_) => None,
            _ => self.table(),
        }
    }

    /// What a mission that teaches has to explain now.
    pub fn lesson(&self) -> Option<Lesson> {
        let game = &self.table()?.game;
        if !Mission::of(game)?.teaches {
            return None;
        }
        match self {
            Self::Placement(placement) => Lesson::while_placing(&placement.board),
            Self::PlayerTurn(_) => Some(Lesson::while_aiming(game.battle.chart(Side::One))),
            _ => None,
        }
    }

    pub(super) fn is_animating(&self, now: Duration) -> bool {
        match self {
            Self::Firing(_) => true,
            Self::GameOver(over) => over.scene_for().is_some() && over.finale.contains(&now),
            Self::Replay(replay) => replay.playback.is_some(),
            _ => false,
        }
    }

    /// What would be lost by leaving now.
    pub(super) fn at_stake(&self, context: &Context) -> Option<&'static str> {
        const PLACED: &str = "The ships placed so far will be lost.";
        match (self, self.table().map(|table| &table.game)) {
            (Self::Advisor(advisor), _) if !advisor.chart.findings().is_empty() => {
                Some("The shots entered here will be lost.")
            }
            (Self::Editor(editor), _) if editor.is_changed() => Some("These rules are not saved."),
            (_, Some(game)) if game.refereed().is_some() => match game.battle.shot_count() {
                _ if game.is_spectated() || !game.is_unfinished() => None,
                0 => Some("No shot has been fired, so leaving is not rated."),
                _ => Some("Your clock keeps running, and staying away loses."),
            },
            (Self::Placement(placement), _) if placement.board.placed().next().is_some() => {
                Some(PLACED)
            }
            (_, Some(game))
                if game.is_hot_seat() && !game.has_begun() && game.fleet(Side::One).is_some() =>
            {
                Some(PLACED)
            }
            (_, Some(game))
                if context.is_unsaved && game.has_begun() && game.winner().is_none() =>
            {
                Some("This game could not be saved, and will be lost.")
            }
            _ => None,
        }
    }

    fn question_on_leaving(&self, context: &Context) -> Option<Popup> {
        // The computer waits for ever, so leaving it needs no question.
        let is_networked = |table: &&Table| table.game.is_online();
        let can_resign = self
            .table()
            .filter(is_networked)
            .is_some_and(Table::can_resign);
        let can_abandon = self
            .table()
            .is_some_and(|table| table.game.remote().is_some() && table.can_abandon());
        let text = match self.at_stake(context) {
            Some(loss) => loss,
            None if can_resign || can_abandon => {
                "The game is kept, and you can both continue it later."
            }
            None => return None,
        };
        let mut options = vec![
            ChoiceOption::nothing("Stay"),
            ChoiceOption::new("Leave", Action::Leave),
        ];
        if can_abandon {
            options.push(ChoiceOption::new("Close as abandoned", Action::Abandon));
        }
        if can_resign {
            options.push(ChoiceOption::new("Resign", Action::Resign));
        }
        Some(Popup::choice("Leave?", text, options))
    }
}
