//! A server's lobby: who is here, what is being played, and the ways to a game.

mod leaderboard;
mod room;
mod view;

pub use leaderboard::Leaderboard;
pub use room::Room;
pub use view::LobbyView;

use super::cursor::cycled;
use super::form::{RowAction, Selection};
use super::popup::ChoiceOption;
use super::{Action, Context, Destination, Effect, Event, Popup, Question};
use crate::game::Rules;
use crate::model::{
    Activity, Bulletin, ChallengeResult, Contest, Listing, LobbyOrder, Partner, Presence, Seek,
    Subject,
};
use crate::preferences::Command;
use crate::words;

pub struct Lobby {
    selection: Selection<Entry>,
    /// The rules of the games that are sought from here.
    preset: &'static str,
}

#[derive(Clone, Debug, PartialEq)]
enum Entry {
    Resume,
    Offer(Seek),
    /// Joins the queue for a rated game, or withdraws whatever the visitor is seeking.
    Queue,
    Rules,
    Room,
    Challenge,
    Computer,
    Leaderboards,
    Hunt(ChallengeResult),
    Game(Listing),
    Person(Presence),
}

/// Which of the lobby's lists an entry is in.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Section {
    Play,
    Games,
    People,
}

impl Entry {
    fn section(&self) -> Section {
        match self {
            Self::Game(_) => Section::Games,
            Self::Person(_) => Section::People,
            _ => Section::Play,
        }
    }
}

impl Lobby {
    /// `order` is asked of the server at once.
    pub(super) fn open(order: Option<LobbyOrder>, context: &mut Context) -> Self {
        context.effects.extend(order.map(Effect::Lobby));
        Self::ask_who_is_here(context);

        Self {
            selection: Selection(Entry::Resume),
            preset: context.preset(),
        }
    }

    pub(super) fn ask_who_is_here(context: &mut Context) {
        context.ask_server(LobbyOrder::Look(Subject::Attendance));
    }

    fn entries(&self, context: &Context) -> Vec<Entry> {
        let mut entries: Vec<Entry> = Vec::new();
        if let Some(visitor) = &context.visitor {
            entries.extend(visitor.has_game.then_some(Entry::Resume));
            entries.push(Entry::Queue);
            entries.extend(visitor.offers.iter().cloned().map(Entry::Offer));
        }
        entries.extend([
            Entry::Rules,
            Entry::Room,
            Entry::Challenge,
            Entry::Computer,
            Entry::Leaderboards,
        ]);
        let hunts = context.visitor.iter().flat_map(|visitor| &visitor.hunts);
        entries.extend(hunts.cloned().map(Entry::Hunt));
        entries.extend(context.attendance.games.iter().cloned().map(Entry::Game));
        entries.extend(context.attendance.people.iter().cloned().map(Entry::Person));
        entries
    }

    pub(super) fn update(&mut self, event: Event, context: &mut Context) {
        match event {
            Event::Bulletin(Bulletin::Attendance(_)) => context.ask_server(LobbyOrder::KeepLooking),
            Event::Input(Action::Command(Command::Back)) => context.go_back(),
            Event::Input(Action::Reply(Question::Room, word)) => {
                let seek = Seek {
                    preset: self.preset.into(),
                    partner: Partner::Room(word),
                };
                context.open(Destination::Lobby(Some(LobbyOrder::Seek(seek))));
            }
            Event::Input(Action::Reply(_, name)) => self.seek(Partner::Person(name), context),
            Event::Input(Action::Command(Command::Next)) => self.go_to_next_section(context),
            Event::Input(action) => match self.selection.follow(&action, self.entries(context)) {
                Some(RowAction::Choose) => self.choose(context),
                Some(RowAction::Adjust(step)) => self.change_preset(step),
                None => {}
            },
            _ => {}
        }
    }

    fn change_preset(&mut self, step: isize) {
        let presets: Vec<&str> = Rules::preset_names().collect();
        self.preset = cycled(&presets, &self.preset, step);
    }

    fn go_to_next_section(&mut self, context: &Context) {
        let mut entries = self.entries(context);
        let selected = self.selection.index_in(&entries);
        let section = entries[selected].section();
        let next = (selected..entries.len()).find(|&it| entries[it].section() != section);
        self.selection = Selection(entries.swap_remove(next.unwrap_or(0)));
    }

    fn choose(&mut self, context: &mut Context) {
        let is_seeking = context.visitor.as_ref().is_some_and(|it| it.seek.is_some());
        match self.selection.0.clone() {
            Entry::Resume => context.ask_server(LobbyOrder::Resume),
            Entry::Offer(offer) => context.popup = Some(question_on(offer)),
            Entry::Queue if is_seeking => context.ask_server(LobbyOrder::StopSeeking),
            Entry::Queue => self.seek(Partner::Anyone, context),
            Entry::Rules => self.change_preset(1),
            Entry::Room => context.ask(Question::Room),
            Entry::Challenge => context.ask(Question::Opponent),
            Entry::Computer => context.open(Destination::Computer),
            Entry::Leaderboards => context.open(Destination::Leaderboard(Contest::Rating(
                self.preset.into(),
            ))),
            Entry::Hunt(hunt) => context.ask_server(LobbyOrder::ReplayHunt(hunt.number)),
            Entry::Game(Listing {
                names: [name, _], ..
            }) => context.ask_server(LobbyOrder::Watch(name)),
            Entry::Person(Presence { name, activity }) => match activity {
                Activity::Playing => context.ask_server(LobbyOrder::Watch(name)),
                Activity::Free => self.seek(Partner::Person(name), context),
                Activity::Queueing(preset) => {
                    context.ask_server(LobbyOrder::Seek(Seek {
                        preset,
                        partner: Partner::Anyone,
                    }));
                }
            },
        }
    }

    fn seek(&self, partner: Partner, context: &mut Context) {
        let preset = self.preset.into();
        context.ask_server(LobbyOrder::Seek(Seek { preset, partner }));
    }
}

fn question_on(offer: Seek) -> Popup {
    let title = words::offer(&offer);
    let mut options = vec![ChoiceOption::new(
        "Accept",
        Action::Order(LobbyOrder::Seek(offer.clone())),
    )];
    if let Partner::Person(name) = offer.partner {
        options.push(ChoiceOption::new(
            "Decline",
            Action::Order(LobbyOrder::Decline(name)),
        ));
    }
    Popup::choice(
        title,
        "The game is not rated, and anyone may watch.",
        options,
    )
}
