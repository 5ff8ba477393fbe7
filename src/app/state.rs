//! The states, and the one function that moves between them.

use super::campaign::Campaign;
use super::lobby::{Leaderboard, Lobby, NewTournament, Results, RoomScreen, TournamentScreen};
use super::page::Page;
use super::play::{self, AiTurn, Firing, TurnOver};
use super::popup::Popup;
use super::puzzle::{Entering, Printing, PuzzleMenu, PuzzleScreen, PuzzleSetup, TechniqueList};
use super::{
    Action, Advisor, ChallengeSet, Connecting, Context, Destination, Editor, Effect, Event,
    GameList, GameOver, Handover, JobId, Menu, MenuPage, Placement, PlayerTurn, Purpose, Question,
    Replay, Statistics, Table, Training,
};
use crate::game::{Side, WeaponUse};
use crate::language::say;
use crate::model::{Game, Order};
use crate::preferences::{Command, KeySet};
use crate::scenario::Lesson;
use crate::text::excerpt;
use std::time::Duration;

#[cfg_attr(test, derive(strum::AsRefStr, strum::VariantNames))]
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
    /// At one keyboard, a player looks at their result before passing it on.
    TurnOver(TurnOver),
    /// Both fleets are hidden while the keyboard changes hands.
    Handover(Handover),
    GameOver(GameOver),
    ChallengeSet(ChallengeSet),
    Campaign(Campaign),
    Lobby(Lobby),
    Room(RoomScreen),
    Leaderboard(Leaderboard),
    Tournament(TournamentScreen),
    NewTournament(NewTournament),
    Results(Results),
    Advisor(Advisor),
    Editor(Box<Editor>),
    GameList(GameList),
    Statistics(Statistics),
    Replay(Box<Replay>),
    Training(Box<Training>),
    Puzzle(PuzzleScreen),
    PuzzleMenu(PuzzleMenu),
    PuzzleSetup(PuzzleSetup),
    /// A puzzle's clues are being entered.
    Entering(Entering),
    Techniques(TechniqueList),
    Printing(Printing),
    /// The program is ending.
    Closed,
}

pub(super) fn transition(mut state: State, event: Event, context: &mut Context) -> State {
    if let State::Puzzle(screen) = &mut state
        && matches!(
            event,
            Event::Input(Action::Exit | Action::Leave | Action::AskToLeave) | Event::Peer(..)
        )
    {
        screen.save_time(context);
    }
    match (state, event) {
        (_, Event::Input(Action::Exit)) => {
            // Ctrl-C asks nothing, so the warning must outlast the screen.
            let warning = context.unsaved_warning.iter().map(|it| it.text.clone());
            context.parting_lines.extend(warning);
            State::Closed
        }
        (_, Event::Opened(game, Purpose::Continue)) => play::resume(*game, context),
        (state, Event::Peer(game, peer)) if state.is_replaced_by(&game) => {
            play::join_server_game(*game, peer, &state, context)
        }
        (state, Event::Input(Action::Order(order))) => {
            context.ask_server(order);
            state
        }
        (
            state,
            Event::Input(Action::OrderIfSure {
                verb,
                warning,
                order,
            }),
        ) => {
            context.popup = Some(Popup::confirm(
                warning,
                say!("dialog-not-now"),
                verb,
                Action::Order(order),
            ));
            state
        }
        (state, Event::Opened(game, purpose)) => {
            context.open(Destination::Replay(game, purpose));
            state
        }
        (state, Event::Input(Action::Open(id, purpose))) => {
            context.emit(Effect::Open { id, purpose });
            state
        }
        (state, event @ Event::Input(Action::Command(Command::Back)))
            if state.has_something_to_close() =>
        {
            update_screen(state, event, context)
        }
        (state, Event::Input(Action::Command(Command::Back)))
            if state.table().is_some() || state.loss_on_leaving(context).is_some() =>
        {
            state.ask_to_leave(context);
            state
        }
        (state, Event::Input(Action::AskToLeave)) => {
            state.ask_to_leave(context);
            state
        }
        (state, Event::Input(Action::CallOffAndLeave)) => {
            if state.table().is_some_and(Table::can_abandon) {
                context.emit(Effect::Peer(Order::Abandon));
            }
            state.leave(context);
            state
        }
        (state, Event::Input(Action::Leave)) => {
            state.leave(context);
            state
        }
        // A cell's prompt can outlast the turn, if it was opened while the last shell was in the
        // air.
        (
            state @ (State::TurnOver(_) | State::Handover(_) | State::GameOver(_)),
            Event::Input(Action::Reply(Question::Cell, text)),
        ) => {
            context.refuse_without_retry(say!("app-not-your-turn", text = excerpt(&text)));
            state
        }

        (state, event) if state.table().is_some() && play::concerns_table(&event) => {
            play::update_table(state, event, context)
        }
        (state, event) => update_screen(state, event, context),
    }
}

/// Gives an event to the screen. The states of a game lead to one another, while any other screen
/// stays and asks `context` to navigate.
fn update_screen(mut state: State, event: Event, context: &mut Context) -> State {
    match state {
        State::Connecting(connecting) => return connecting.update(event, context),
        State::Placement(placement) => return placement.update(event, context),
        State::PlayerTurn(turn) => return turn.update(event, context),
        State::AiTurn(turn) => return turn.update(event, context),
        State::RemoteTurn(table) => return play::wait_for_peer(table, event, context),
        State::Firing(firing) => return firing.update(event, context),
        State::TurnOver(over) => return over.update(event, context),
        State::Handover(handover) => return handover.update(event, context),
        State::GameOver(over) => return over.update(event, context),

        State::Menu(ref mut menu) => menu.update(event, context),
        State::ChallengeSet(set) => return set.update(event, context),
        State::Campaign(ref mut campaign) => campaign.update(event, context),
        State::Lobby(ref mut lobby) => lobby.update(event, context),
        State::Room(ref room) => room.update(event, context),
        State::Leaderboard(ref mut leaderboard) => leaderboard.update(event, context),
        State::Tournament(ref mut page) => page.update(event, context),
        State::NewTournament(ref mut form) => form.update(event, context),
        State::Results(ref mut results) => results.update(event, context),
        State::Advisor(ref mut advisor) => advisor.update(event, context),
        State::Editor(ref mut editor) => editor.update(event, context),
        State::GameList(ref mut games) => games.update(event, context),
        State::Statistics(ref mut statistics) => statistics.update(event, context),
        State::Replay(ref mut replay) => replay.update(event, context),
        State::Training(ref mut training) => training.update(event, context),
        State::Puzzle(ref mut screen) => screen.update(event, context),
        State::PuzzleMenu(ref mut menu) => menu.update(event, context),
        State::PuzzleSetup(ref mut setup) => setup.update(event, context),
        State::Entering(ref mut entering) => entering.update(event, context),
        State::Techniques(ref mut list) => list.update(event, context),
        State::Printing(ref mut menu) => menu.update(event, context),
        State::Closed => {}
    }
    state
}

/// Gives the table of a state in a game. As a macro, it serves a state that is owned, borrowed or
/// mutably borrowed.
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
    pub(super) fn page<'a>(&'a self, context: &'a Context) -> Option<Page<'a>> {
        Some(match self {
            Self::Menu(menu) => menu.page(context),
            Self::Connecting(connecting) => connecting.page(context),
            Self::Placement(placement) => placement.page(context),
            Self::PlayerTurn(turn) => turn.page(context),
            Self::AiTurn(AiTurn { table, .. }) | Self::RemoteTurn(table) => {
                table.waiting_page(context)
            }
            Self::Firing(firing) => firing.page(context),
            Self::TurnOver(over) => over.page(context),
            Self::Handover(handover) => handover.page(context),
            Self::GameOver(over) => over.page(context),
            Self::ChallengeSet(set) => set.page(),
            Self::Campaign(campaign) => campaign.page(),
            Self::Lobby(lobby) => lobby.page(context),
            Self::Room(room) => room.page(context),
            Self::Leaderboard(leaderboard) => leaderboard.page(),
            Self::Tournament(tournament) => tournament.page(context),
            Self::NewTournament(form) => form.page(),
            Self::Results(results) => results.page(context),
            Self::Advisor(advisor) => advisor.page(),
            Self::Editor(editor) => editor.page(),
            Self::GameList(games) => games.page(context),
            Self::Statistics(statistics) => statistics.page(context),
            Self::Replay(replay) => replay.page(context),
            Self::Training(training) => training.page(),
            Self::Puzzle(screen) => screen.page(context),
            Self::PuzzleMenu(menu) => menu.page(context),
            Self::PuzzleSetup(setup) => setup.page(context),
            Self::Entering(entering) => entering.page(context),
            Self::Techniques(list) => list.page(context),
            Self::Printing(menu) => menu.page(context),
            Self::Closed => return None,
        })
    }

    /// Whether the screen is a replay or training, which can stand in front of a game that is still
    /// open.
    pub(super) fn is_replay_or_training(&self) -> bool {
        matches!(self, Self::Replay(_) | Self::Training(_))
    }

    pub(super) fn is_about_rules(&self) -> bool {
        match self {
            Self::Menu(menu) => menu.is_at(MenuPage::Rules),
            _ => matches!(self, Self::Editor(_)),
        }
    }

    /// Whether the screen is waiting for this job, if that is one that can be stopped.
    pub(super) fn awaits(&self, job: JobId) -> bool {
        match self {
            Self::Replay(replay) => replay.awaits(job),
            Self::Training(training) => training.awaits(job),
            Self::Puzzle(screen) => screen.awaits(job),
            Self::Entering(entering) => entering.awaits(job),
            _ => false,
        }
    }

    /// Whether the event is for the screen behind, which goes on hearing from its jobs and its peer.
    pub(super) fn passes_on(&self, event: &Event) -> bool {
        match event {
            Event::Job(job, _) => self.is_replay_or_training() && !self.awaits(*job),
            Event::Peer(game, _) => self.is_replay_or_training() && !self.is_replaced_by(game),
            Event::Chat(_) => self.is_replay_or_training(),
            _ => false,
        }
    }

    /// Whether `game` is a server's that this screen is not following. Such a game opens wherever
    /// the visitor is.
    fn is_replaced_by(&self, game: &Game) -> bool {
        let is_followed = match self {
            Self::Closed => return false,
            Self::Replay(_) | Self::Training(_) => !game.is_unfinished(),
            _ => self.table().is_some_and(|table| {
                let has_same_players = table.view.id == game.id
                    || Side::BOTH
                        .iter()
                        .all(|&side| table.view.name(side) == game.name(side));
                table.is_on_a_server()
                    && table.view.audience == game.mode.audience()
                    && has_same_players
            }),
        };
        game.refereed().is_some() && !is_followed
    }

    pub(super) fn key_set(&self) -> KeySet {
        match self {
            Self::Puzzle(_) => KeySet::Puzzle,
            _ => KeySet::General,
        }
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

    /// Whether Esc puts something on the screen away, and so does not leave it.
    fn has_something_to_close(&self) -> bool {
        match self {
            Self::Editor(editor) => editor.is_on_a_subpage(),
            Self::Puzzle(screen) => screen.has_something_to_close(),
            _ => self.aimed_weapon().is_some(),
        }
    }

    /// The weapon that is armed, on the player's turn or ahead of it.
    pub(super) fn aimed_weapon(&self) -> Option<WeaponUse> {
        match self {
            Self::PlayerTurn(turn) => turn.aimed_weapon(),
            _ => {
                let table = self.table()?;
                table.aimed_weapon(&table.plan().draft)
            }
        }
    }

    /// The table, while its viewer may read the log. The log tells which of their ships were hit,
    /// so it is closed while a keyboard changes hands.
    pub fn table_with_log(&self) -> Option<&Table> {
        match self {
            Self::Placement(_) | Self::Handover(_) => None,
            _ => self.table(),
        }
    }

    /// The lesson that a teaching mission gives at this point.
    pub fn lesson(&self) -> Option<Lesson> {
        match self {
            Self::Placement(placement) => placement.lesson(),
            Self::PlayerTurn(turn) => turn.lesson(),
            _ => None,
        }
    }

    pub(super) fn is_animating(&self, now: Duration) -> bool {
        match self {
            Self::Firing(_) => true,
            Self::Puzzle(screen) => screen.solving().is_some_and(|it| it.sailing.contains(&now)),
            Self::GameOver(over) => over.scene_for().is_some() && over.finale.contains(&now),
            Self::Replay(replay) => replay.playback.is_some(),
            _ => false,
        }
    }
}
