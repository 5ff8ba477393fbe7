//! How deep the player is among the screens, and the way forward again after going back. A browser's
//! Back and Forward follow these.

use super::{Action, App, Destination, Event, MissionChoice, PuzzleChoice, State, Table};
use crate::club::LobbyOrder;
use crate::model::Occasion;
use crate::preferences::Command;

/// The screens that the player has gone back from. The last was left last.
#[derive(Default)]
pub(super) struct Trail(Vec<Destination>);

/// Where the player was before an event.
pub(super) struct Departure {
    depth: usize,
    /// The way to the screen, if the event may leave it.
    way_in: Option<Destination>,
    is_forward: bool,
}

impl App {
    /// How many times the player can go back before they are at the first screen.
    pub fn depth(&self) -> usize {
        let on_a_subpage = matches!(self.state(), State::Editor(it) if it.is_on_a_subpage());
        self.screens.depth() + usize::from(on_a_subpage)
    }

    pub(super) fn departure(&self, event: &Event) -> Departure {
        let is_asked = self.popup().is_some_and(|it| it.offers(&Action::Leave));
        let may_leave = match event {
            Event::Input(action) => is_asked || *action == Action::Command(Command::Back),
            _ => false,
        };
        Departure {
            depth: self.screens.depth(),
            way_in: may_leave.then(|| self.state().way_in()).flatten(),
            is_forward: matches!(event, Event::Input(Action::Forward)),
        }
    }

    /// Keeps the way to a screen that has been left, and forgets them all on going somewhere new.
    pub(super) fn note_arrival(&mut self, departure: Departure) {
        let depth = self.screens.depth();
        if depth < departure.depth
            && let Some(way_in) = departure.way_in
        {
            self.trail.0.push(way_in);
        } else if depth != departure.depth && !departure.is_forward {
            self.trail.0.clear();
        }
    }

    pub(super) fn go_forward(&mut self) {
        if self.context.popup.is_none()
            && let Some(destination) = self.trail.0.pop()
        {
            self.context.open(destination);
        }
    }
}

impl State {
    /// The destination that opens this screen again.
    fn way_in(&self) -> Option<Destination> {
        Some(match self {
            Self::Menu(menu) => Destination::Page(menu.page),
            Self::Campaign(_) => Destination::Campaign(MissionChoice::SelectFurthest),
            Self::Lobby(_) => Destination::Lobby(None),
            Self::Room(_) => Destination::Lobby(Some(LobbyOrder::OWN_ROOM)),
            Self::Leaderboard(board) => Destination::Leaderboard(board.contest.clone()),
            Self::Tournament(screen) => Destination::Tournament(screen.name.clone(), None),
            Self::NewTournament(form) => Destination::NewTournament(form.plan.conditions.clone()),
            Self::Results(results) => Destination::Results(results.sheet.clone()),
            Self::Advisor(_) => Destination::Advisor,
            Self::Editor(_) => Destination::Editor,
            Self::GameList(_) => Destination::Games,
            Self::Statistics(_) => Destination::Statistics,
            Self::Replay(replay) => Destination::Replay(replay.game.clone(), replay.purpose),
            Self::Training(_) => Destination::Training,
            Self::PuzzleMenu(_) => Destination::PuzzleMenu,
            Self::PuzzleSetup(_) => Destination::PuzzleSetup,
            Self::Entering(_) => Destination::Entering { plays: false },
            Self::Printing(menu) => Destination::Printing(menu.kind),
            Self::Techniques(_) => Destination::Techniques,
            Self::Puzzle(screen) => match screen.solving()?.practice() {
                Some(practice) => Destination::Technique(practice.technique),
                None => {
                    let puzzle = screen.saved_attempt()?.puzzle.clone();
                    Destination::Puzzle(PuzzleChoice::Given(Box::new(puzzle)))
                }
            },
            state => return way_to_table(state.table()?),
        })
    }
}

/// A game is stored only once it has begun.
fn way_to_table(table: &Table) -> Option<Destination> {
    let view = &table.view;
    let id = view.id.clone();
    match (&view.occasion, view.computer) {
        _ if table.is_on_a_server() => {
            let is_seated = view.may_play() && view.is_unfinished;
            is_seated.then_some(Destination::Lobby(Some(LobbyOrder::OpenGame(id))))
        }
        (Occasion::Daily(date), _) if view.battle.shot_count() == 0 => {
            Some(Destination::Daily(Some(*date)))
        }
        _ if table.game().is_worth_keeping() => Some(Destination::Stored { id }),
        (Occasion::Casual, Some(_)) => Some(Destination::Computer),
        _ => None,
    }
}
