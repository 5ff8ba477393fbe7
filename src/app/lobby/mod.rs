//! A server's lobby: who is here, what is being played, and the ways to a game.

mod answers;
mod leaderboard;
mod new_tournament;
mod page;
mod pending;
mod person;
mod results;
mod room;
mod tournament;

pub use leaderboard::Leaderboard;
pub use new_tournament::NewTournament;
pub use pending::Pending;
pub use results::Results;
pub use room::RoomScreen;
pub use tournament::TournamentScreen;

use crate::app::cursor::cycled;
use crate::app::page::RowId;
use crate::app::rules_list::all_rules;
use crate::app::selection::{HasRowId, RowAction, Selection};
use crate::app::{Action, Context, Destination, Event, Job, Question};
use crate::club::{
    Bulletin, ChallengeResult, Conditions, Contest, Listing, LobbyOrder, Partner, Seek, Subject,
    TournamentPhase,
};
use crate::game::Rules;
use crate::model::TimeControl;
use crate::preferences::Command;
use strum::VariantArray;

pub struct Lobby {
    selection: Selection<Entry>,
    /// The conditions of the games that are sought from here, unrated.
    conditions: Conditions,
    /// Whether the visitor has changed the clock. Until they do, a room has none.
    has_chosen_clock: bool,
}

#[derive(Clone, Debug, PartialEq)]
enum Entry {
    Pending(Pending),
    /// Joins the queue for a rated game, or withdraws whatever the visitor is seeking.
    Queue,
    Rules,
    Clock,
    Room,
    FindPlayer,
    Computer,
    Leaderboards,
    Results,
    NewTournament,
    /// The tournament with this name.
    Tournament(String),
    Hunt(ChallengeResult),
    Game(Listing),
    /// The person with this name. The selection stays on them whatever they do.
    Person(String),
}

/// Which of the lobby's lists an entry is in.
#[derive(Clone, Copy, PartialEq, Eq)]
enum LobbyList {
    Play,
    Games,
    People,
}

impl HasRowId for Entry {
    fn row_id(&self) -> RowId {
        match self {
            Self::Pending(pending) => pending.row_id(),
            Self::Tournament(name) | Self::Person(name) => RowId::of_variant(self, name),
            Self::Hunt(hunt) => RowId::of_variant(self, hunt.number),
            Self::Game(game) => RowId::of_variant(self, &game.names),
            _ => RowId::of_variant(self, ()),
        }
    }
}

impl Entry {
    fn list(&self) -> LobbyList {
        match self {
            Self::Game(_) => LobbyList::Games,
            Self::Person(_) => LobbyList::People,
            _ => LobbyList::Play,
        }
    }
}

impl Lobby {
    /// Opens the lobby, and sends any `order` to the server at once.
    pub(super) fn open(order: Option<LobbyOrder>, context: &mut Context) -> Self {
        Self::ask_who_is_here(context);
        let mut conditions = Conditions::casual(context.rules().clone());
        if let Some(LobbyOrder::Seek(seek)) = &order {
            conditions.clock = seek.conditions.clock;
        }
        if let Some(order) = order {
            context.ask_server(order);
        }
        context.start_job(Job::ReadCatalogue);
        Self {
            selection: Selection(Entry::Pending(Pending::Game)),
            conditions,
            has_chosen_clock: false,
        }
    }

    pub(super) fn ask_who_is_here(context: &mut Context) {
        context.ask_server(LobbyOrder::Look(Subject::Attendance));
    }

    fn entries(&self, context: &Context) -> Vec<Entry> {
        let visitor = context.visitor.iter();
        let attendance = &context.attendance;
        // What can be done by post stands under the queue, so that Enter still queues.
        let pending = visitor.clone().flat_map(Pending::all);
        let (by_post, others): (Vec<Pending>, _) =
            pending.partition(|it| it.order_by_post().is_some());
        let mut entries: Vec<Entry> = others.into_iter().map(Entry::Pending).collect();
        let tournaments = |is_over: bool| {
            let listed = attendance
                .tournaments
                .iter()
                .filter(move |it| (it.phase == TournamentPhase::Over) == is_over);
            listed.map(|it| Entry::Tournament(it.name.clone()))
        };
        entries.extend(tournaments(false));
        entries.push(Entry::Queue);
        entries.extend(by_post.into_iter().map(Entry::Pending));
        entries.extend([
            Entry::Rules,
            Entry::Clock,
            Entry::FindPlayer,
            Entry::Room,
            Entry::Computer,
            Entry::NewTournament,
            Entry::Leaderboards,
            Entry::Results,
        ]);
        entries.extend(tournaments(true));
        entries.extend(visitor.flat_map(|it| &it.hunts).cloned().map(Entry::Hunt));
        entries.extend(attendance.games.iter().cloned().map(Entry::Game));
        entries.extend(
            attendance
                .people
                .iter()
                .map(|person| Entry::Person(person.name.clone())),
        );
        entries
    }

    pub(super) fn update(&mut self, event: Event, context: &mut Context) {
        match event {
            Event::Bulletin(Bulletin::Attendance(_)) => context.ask_server(LobbyOrder::KeepLooking),
            Event::Input(Action::Command(Command::Back)) => context.go_back(),
            Event::Input(Action::Reply(Question::Room, word)) => {
                let mut conditions = self.conditions.clone();
                if !self.has_chosen_clock {
                    conditions.clock = TimeControl::Untimed;
                }
                context.open(Destination::Lobby(Some(LobbyOrder::EnterRoom {
                    word: Some(word),
                    conditions: Some(conditions),
                })));
            }
            Event::Input(Action::Reply(_, name)) => {
                person::offer_choices(name.trim(), self.conditions.clone(), context)
            }
            Event::Input(Action::Command(Command::Next)) => self.go_to_next_list(context),
            Event::Input(action) => match self.selection.follow(&action, self.entries(context)) {
                Some(RowAction::Choose) => self.choose(context),
                Some(RowAction::Adjust(step)) => self.adjust(step, context),
                None => {}
            },
            _ => {}
        }
    }

    /// Steps the clock if its row is selected, and the rules from any other row.
    fn adjust(&mut self, step: isize, context: &Context) {
        let Conditions { rules, clock, .. } = &mut self.conditions;
        if self.selection.0 == Entry::Clock {
            *clock = cycled(TimeControl::VARIANTS, clock, step);
            self.has_chosen_clock = true;
        } else {
            let all: Vec<Rules> = all_rules(context)
                .into_iter()
                .map(|choice| choice.rules)
                .collect();
            *rules = cycled(&all, rules, step);
        }
    }

    fn go_to_next_list(&mut self, context: &Context) {
        let mut entries = self.entries(context);
        let selected = self.selection.index_in(&entries);
        let list = entries[selected].list();
        let next = (selected..entries.len()).find(|&it| entries[it].list() != list);
        self.selection = Selection(entries.swap_remove(next.unwrap_or(0)));
    }

    fn choose(&mut self, context: &mut Context) {
        let is_seeking = context.visitor.as_ref().is_some_and(|it| it.seek.is_some());
        match self.selection.0.clone() {
            Entry::Pending(pending) => pending.answer(context),
            Entry::Queue if is_seeking => context.ask_server(LobbyOrder::StopSeeking),
            Entry::Queue => context.ask_server(self.seek(Partner::Anyone)),
            Entry::Rules | Entry::Clock => self.adjust(1, context),
            Entry::Room => context.ask(Question::Room),
            Entry::FindPlayer => context.ask(Question::Opponent),
            Entry::Computer => context.open(Destination::Computer),
            Entry::Leaderboards => {
                let rules = Some(self.conditions.rules.clone()).filter(Rules::is_preset);
                let preset = rules.unwrap_or_else(Rules::classic).lower_case_name();
                context.open(Destination::Leaderboard(Contest::Rating(preset)));
            }
            Entry::Results => context.open(Destination::Results(None)),
            Entry::NewTournament => {
                context.open(Destination::NewTournament(self.conditions.clone()))
            }
            Entry::Tournament(name) => context.open(Destination::Tournament(name, None)),
            Entry::Hunt(hunt) => context.ask_server(LobbyOrder::ReplayHunt(hunt.number)),
            Entry::Game(Listing {
                names: [name, _], ..
            }) => context.ask_server(LobbyOrder::Watch(name)),
            Entry::Person(name) => person::offer_choices(&name, self.conditions.clone(), context),
        }
    }

    fn seek(&self, partner: Partner) -> LobbyOrder {
        let conditions = self.conditions.clone();
        LobbyOrder::Seek(Seek {
            conditions,
            partner,
        })
    }
}
