//! The stack of screens: the one in front, and those that Esc goes back to.

use super::destination::{Destination, Navigation};
use super::lobby::{NewTournament, Results, TournamentScreen};
use super::puzzle::{Entering, Printing, PuzzleMenu, PuzzleScreen, PuzzleSetup, TechniqueList};
use super::{
    Advisor, Campaign, Connecting, Context, Editor, Effect, Event, GameList, Job, Leaderboard,
    Lobby, Menu, Purpose, Replay, RoomScreen, State, Statistics, Training, play, state,
};
use crate::club::LobbyOrder;
use crate::puzzle::Attempt;
use crate::scenario::Mission;

pub(super) struct Stack {
    pub front: State,
    /// The screens behind the front one, the nearest last.
    behind: Vec<State>,
    /// Whether the player has gone to another screen than the one that the program began with.
    pub has_navigated: bool,
}

impl Stack {
    pub fn starting_at(destination: Destination, context: &mut Context) -> Self {
        // When the program is started only for one of these, going back from it ends the program.
        let stands_alone = !context.medium.is_browser()
            && matches!(
                destination,
                Destination::Replay(..) | Destination::Training | Destination::Retry { .. }
            );
        let front = if stands_alone {
            State::Closed
        } else {
            State::Menu(Menu::leading_to(&destination))
        };
        let mut stack = Self {
            front,
            behind: Vec::new(),
            has_navigated: false,
        };
        stack.open(destination, context);
        stack
    }

    /// A game keeps no screen behind it, but is left for the main menu or for the lobby in front of that.
    pub fn depth(&self) -> usize {
        let hindmost = self.behind.first().unwrap_or(&self.front);
        let behind_a_game = hindmost
            .table()
            .map_or(0, |table| 1 + usize::from(table.is_on_a_server()));
        self.behind.len() + behind_a_game
    }

    /// The attempt at a puzzle that is open, in front or behind a technique's page.
    pub fn open_attempt(&self) -> Option<&Attempt> {
        let mut screens = self.behind.iter().chain([&self.front]);
        screens.find_map(|state| match state {
            State::Puzzle(screen) => screen.saved_attempt(),
            _ => None,
        })
    }

    pub fn update(&mut self, event: Event, context: &mut Context) {
        let showed_a_puzzle = matches!(self.front, State::Puzzle(_));
        let is_for_the_background = self.front.passes_on(&event);
        let background = self
            .behind
            .iter_mut()
            .rfind(|it| !it.is_replay_or_training());
        let screen = match background {
            Some(background) if is_for_the_background => background,
            _ => &mut self.front,
        };
        let before = std::mem::replace(screen, State::Closed);
        *screen = state::transition(before, event, context);
        if let Some(navigation) = context.navigation.take() {
            self.follow(navigation, context);
            self.has_navigated = true;
        }
        // A game is always left for the main menu or the lobby, so nothing is kept behind it.
        if self.front.table().is_some() {
            self.behind.clear();
        }
        if showed_a_puzzle && !matches!(self.front, State::Puzzle(_)) {
            context.emit(Effect::ClosePuzzle);
        }
        let screens = || self.behind.iter().chain([&self.front]);
        context.stop_jobs_unless(|job| screens().any(|screen| screen.awaits(job)));
    }

    fn follow(&mut self, navigation: Navigation, context: &mut Context) {
        match navigation {
            Navigation::Open(destination) => self.open(destination, context),
            Navigation::Back => self.go_back(context),
            Navigation::BackFromRules => {
                while self.front.is_about_rules() && !self.behind.is_empty() {
                    self.go_back(context);
                }
                // The editor may have saved a new file.
                context.start_job(Job::ReadCatalogue);
            }
            Navigation::Restart(destination) => *self = Self::starting_at(destination, context),
        }
    }

    fn open(&mut self, destination: Destination, context: &mut Context) {
        if let Some(screen) = screen_at(destination, context) {
            self.behind.push(std::mem::replace(&mut self.front, screen));
        }
    }

    fn go_back(&mut self, context: &mut Context) {
        self.front = self.behind.pop().unwrap_or(State::Closed);
        match &mut self.front {
            State::Menu(menu) if menu.is_main() => Menu::refresh(context),
            State::Puzzle(screen) => screen.resume(context),
            State::Lobby(_) => Lobby::ask_who_is_here(context),
            State::Tournament(page) => page.ask_for_sheet(context),
            _ => {}
        }
    }
}

/// Opens the screen for a destination. Gives `None` where the screen in front stays, as it does
/// while the runtime loads a game.
fn screen_at(destination: Destination, context: &mut Context) -> Option<State> {
    Some(match destination {
        Destination::Menu | Destination::MenuAtPlay => {
            Menu::refresh(context);
            return None;
        }
        Destination::Stored { id } => {
            let purpose = Purpose::Continue;
            context.emit(Effect::Open { id, purpose });
            return None;
        }
        Destination::Daily(date) => {
            play::open_daily(date, context);
            return None;
        }
        Destination::Challenge(fleet) => {
            play::open_challenge(&fleet, context);
            return None;
        }
        Destination::Page(page) => State::Menu(Menu::open(page, context)),
        Destination::Computer => play::against_computer(context),
        Destination::HotSeat(seating, first_player) => {
            let name = first_player.unwrap_or_else(|| context.settings().name().to_owned());
            play::hot_seat(&name, seating, context)
        }
        Destination::HotSeatNames(seating) => State::Menu(Menu::asking_names(seating, context)),
        Destination::Replay(game, purpose) => State::Replay(Replay::open(game, purpose, context)),
        Destination::SetChallenge(rules) => {
            let rules = rules.unwrap_or_else(|| context.rules().clone());
            play::set_challenge(&rules, context)
        }
        Destination::Campaign(choice) => State::Campaign(Campaign::open(choice, context)),
        Destination::Mission(index) => play::on_mission(&Mission::all()[index], context),
        Destination::Lobby(Some(order @ LobbyOrder::EnterRoom { .. })) => {
            State::Room(RoomScreen::open(order, context))
        }
        Destination::Lobby(order) => State::Lobby(Lobby::open(order, context)),
        Destination::Leaderboard(contest) => {
            State::Leaderboard(Leaderboard::open(contest, context))
        }
        Destination::Tournament(name, order) => {
            State::Tournament(TournamentScreen::open(name, order, context))
        }
        Destination::NewTournament(conditions) => {
            State::NewTournament(NewTournament::open(conditions, context))
        }
        Destination::Results(sheet) => State::Results(Results::open(sheet, context)),
        Destination::Puzzle(choice) => State::Puzzle(PuzzleScreen::open(choice, context)),
        Destination::PuzzleMenu => State::PuzzleMenu(PuzzleMenu::open(context)),
        Destination::PuzzleSetup => State::PuzzleSetup(PuzzleSetup::open(context)),
        Destination::Entering { plays } => State::Entering(Entering::open(plays, context)),
        Destination::Printing(kind) => State::Printing(Printing::open(kind)),
        Destination::Techniques => State::Techniques(TechniqueList::open()),
        Destination::Technique(technique) => {
            State::Puzzle(PuzzleScreen::practise(technique, context))
        }
        Destination::Advisor => State::Advisor(Advisor::open(context)),
        Destination::Editor => State::Editor(Editor::open(context)),
        Destination::Games => State::GameList(GameList::default()),
        Destination::Statistics => State::Statistics(Statistics::open(context)),
        Destination::Training => State::Training(Training::open(context)),
        Destination::Retry { game, shot, aim } => {
            State::Training(Training::retry(game, shot, aim, context))
        }
        Destination::Host { seat, odds_allowed } => Connecting::host(seat, odds_allowed, context),
        Destination::Join { address, code } => Connecting::join(address, code, context),
    })
}
