//! A server's lobby: who is here, what is being played, and the ways to a game.

mod leaderboard;
mod view;

pub use leaderboard::Leaderboard;
pub use view::LobbyView;

use super::cursor::{chooses_selection, cycled, move_selection};
use super::menu::Item;
use super::popup::ChoiceOption;
use super::{Action, Context, Effect, Event, Menu, Page, Popup, Question, State, play};
use crate::game::Rules;
use crate::model::{Activity, Attendance, Listing, LobbyOrder, Partner, Presence, Seek};
use crate::preferences::Command;
use crate::words;
use std::sync::Arc;

pub struct Lobby {
    attendance: Arc<Attendance>,
    /// Held as the entry and not its row, as the lists change under it.
    selected: Entry,
    /// Of the games that are sought from here.
    preset: &'static str,
}

#[derive(Clone, Debug, PartialEq)]
enum Entry {
    Resume,
    Offer(Seek),
    /// Or leaving it, or withdrawing any other seek.
    Queue,
    Rules,
    Room,
    Challenge,
    Computer,
    Leaderboards,
    OtherWays,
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
    pub(super) fn open(context: &mut Context) -> State {
        context.emit(Effect::Lobby(LobbyOrder::Look(None)));
        let in_use = &context.preferences.rules.source;
        State::Lobby(Self {
            attendance: Arc::default(),
            selected: Entry::Resume,
            preset: Rules::preset_names()
                .find(|name| name == in_use)
                .unwrap_or("classic"),
        })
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
            Entry::OtherWays,
        ]);
        entries.extend(self.attendance.games.iter().cloned().map(Entry::Game));
        entries.extend(self.attendance.people.iter().cloned().map(Entry::Person));
        entries
    }

    fn selected_among(&self, entries: &[Entry]) -> usize {
        entries
            .iter()
            .position(|it| *it == self.selected)
            .unwrap_or(0)
    }

    pub(super) fn update(mut self, event: Event, context: &mut Context) -> State {
        match event {
            Event::Attendance(attendance) => {
                context.emit(Effect::Lobby(LobbyOrder::Look(Some(attendance.edition))));
                self.attendance = attendance;
            }
            Event::Input(Action::Command(Command::Back)) => {
                return Menu::open_at(Item::Lobby, context);
            }
            Event::Input(Action::Reply(Question::Room, word)) => {
                self.seek(Partner::Room(word), context)
            }
            Event::Input(Action::Reply(_, name)) => self.seek(Partner::Person(name), context),
            Event::Input(action) => {
                self.follow(&action, context);
                if chooses_selection(&action) {
                    return self.choose(context);
                }
            }
            _ => {}
        }
        State::Lobby(self)
    }

    fn follow(&mut self, action: &Action, context: &Context) {
        let mut entries = self.entries(context);
        let mut selected = self.selected_among(&entries);
        let presets: Vec<&str> = Rules::preset_names().collect();
        match action {
            Action::Command(Command::Left) => self.preset = cycled(&presets, &self.preset, -1),
            Action::Command(Command::Right) => self.preset = cycled(&presets, &self.preset, 1),
            Action::Command(Command::Next) => {
                let section = entries[selected].section();
                let next = (selected..entries.len()).find(|&it| entries[it].section() != section);
                selected = next.unwrap_or(0);
            }
            action => move_selection(&mut selected, entries.len(), action),
        }
        self.selected = entries.swap_remove(selected);
    }

    fn choose(mut self, context: &mut Context) -> State {
        let is_seeking = context.visitor.as_ref().is_some_and(|it| it.seek.is_some());
        match self.selected.clone() {
            Entry::Resume => context.emit(Effect::Lobby(LobbyOrder::Resume)),
            Entry::Offer(offer) => context.popup = Some(question_on(offer)),
            Entry::Queue if is_seeking => context.emit(Effect::Lobby(LobbyOrder::StopSeeking)),
            Entry::Queue => self.seek(Partner::Anyone, context),
            Entry::Rules => self.follow(&Action::Command(Command::Right), context),
            Entry::Room => context.ask(Question::Room),
            Entry::Challenge => context.ask(Question::Opponent),
            Entry::Computer => return play::against_computer(context),
            Entry::Leaderboards => return Leaderboard::open(self.preset, context),
            Entry::OtherWays => return Menu::first_of(Page::Friends, context),
            Entry::Game(Listing {
                names: [name, _], ..
            }) => context.emit(Effect::Lobby(LobbyOrder::Watch(name))),
            Entry::Person(Presence { name, activity }) => match activity {
                Activity::Playing => context.emit(Effect::Lobby(LobbyOrder::Watch(name))),
                Activity::Free => self.seek(Partner::Person(name), context),
                Activity::Queueing(preset) => {
                    context.emit(Effect::Lobby(LobbyOrder::Seek(Seek {
                        preset,
                        partner: Partner::Anyone,
                    })));
                }
            },
        }
        State::Lobby(self)
    }

    fn seek(&self, partner: Partner, context: &mut Context) {
        let preset = self.preset.into();
        context.emit(Effect::Lobby(LobbyOrder::Seek(Seek { preset, partner })));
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
