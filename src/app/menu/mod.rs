//! The title menu and the pages under it, the settings among them.

mod item;
mod rules;
mod view;

pub use item::{Item, Page};
pub use view::{MenuRow, MenuView};

use super::campaign::{Arrival, Campaign};
use super::context::Context;
use super::cursor::{chooses_selection, cycled, move_selection};
use super::{
    Action, Advisor, Connecting, Edit, Editor, Effect, Event, GameList, Job, JobOutput, Lobby,
    Popup, Prompt, Purpose, Question, State, Statistics, Training, play,
};
use crate::model::{Invitation, Level, LobbyOrder, Seat, Seating, checked_name, timestamp};
use crate::preferences::{Change, Colours, Command, Key, RulesChoice, Speed, Theme, Value};
use crate::text::same_name;
use item::{all_themes, game_to_continue};
use rules::all_rules;
use strum::VariantArray;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Menu {
    page: Page,
    /// Held as the item and not its row, as "Continue" may appear above it at any moment.
    item: Item,
    /// Hot-seat: the first name, while the second is being asked for.
    first_player: String,
}

impl Menu {
    pub(super) fn open(context: &mut Context) -> State {
        // With no game to continue, the selection falls on the first item, which is Play.
        Self::open_at(Item::Continue, context)
    }

    /// On the main page, with what it shows read afresh.
    pub(super) fn open_at(item: Item, context: &mut Context) -> State {
        context.start_job(Job::ReadArchive);
        context.start_job(Job::ReadCatalogue);
        Self::at(Page::Main, item)
    }

    pub(super) fn first_of(page: Page, context: &Context) -> State {
        Self::at(page, page.items(context).swap_remove(0))
    }

    pub(super) fn at(page: Page, item: Item) -> State {
        State::Menu(Self {
            page,
            item,
            first_player: String::new(),
        })
    }

    /// Makes these the rules in use.
    pub(super) fn using(rules: RulesChoice, context: &mut Context) -> State {
        use_rules(rules, context);
        Self::at(Page::Main, Item::Rules)
    }

    pub(super) fn asking_names(seating: Seating, context: &mut Context) -> State {
        Self::open(context);
        ask_name(Question::FirstPlayer, context);
        Self::at(Page::Friends, Item::HotSeat(seating))
    }

    pub(super) fn view(&self, context: &Context) -> MenuView {
        let items = self.page.items(context);
        MenuView::new(self.page, &items, self.selected_among(&items), context)
    }

    /// The theme that the selection is on, which is shown before it is chosen.
    pub(super) fn previewed_theme(&self) -> Option<&Theme> {
        match &self.item {
            Item::UseTheme(theme) => Some(theme),
            _ => None,
        }
    }

    fn selected_among(&self, items: &[Item]) -> usize {
        items
            .iter()
            .position(|item| *item == self.item)
            .unwrap_or(0)
    }

    pub(super) fn update(mut self, event: Event, context: &mut Context) -> State {
        let action = match event {
            Event::Job(_, JobOutput::Rules(Ok(rules))) => return Self::using(rules, context),
            Event::Job(_, JobOutput::Challenge(read)) => {
                match read {
                    Ok(fleet) => play::open_challenge(&fleet, context),
                    Err(error) => context.refuse(error),
                }
                return State::Menu(self);
            }
            Event::Input(action) => action,
            _ => return State::Menu(self),
        };
        let mut items = self.page.items(context);
        let mut selected = self.selected_among(&items);
        move_selection(&mut selected, items.len(), &action);
        self.item = items.swap_remove(selected);
        match action {
            _ if chooses_selection(&action) => return self.choose(context),
            Action::Command(Command::Left) => self.adjust(-1, context),
            Action::Command(Command::Right) => self.adjust(1, context),
            Action::Command(Command::Back) => {
                if let Some((page, item)) = self.page.parent() {
                    return Self::at(page, item);
                }
            }
            Action::Reply(Question::RulesFile, text) => {
                let path = text.trim().trim_matches(['"', '\'']);
                context.start_job(Job::LoadRules(path.into()));
            }
            Action::Edit(Edit::Insert(pasted)) => take_pasted_line(&pasted, context),
            Action::Reply(Question::Challenge, text) => {
                context.start_job(Job::ReadChallenge(text));
            }
            Action::Reply(Question::Invitation, text) => return self.join(&text, context),
            Action::Reply(question, text) => match checked_name(&text) {
                Ok(name) => return self.take_name(question, name, context),
                Err(reason) => context.refuse(reason),
            },
            Action::Bind(command, key) => bind(command, key, context),
            _ => {}
        }
        State::Menu(self)
    }

    fn choose(self, context: &mut Context) -> State {
        match self.item.clone() {
            Item::Play => return play::against_computer(context),
            Item::Continue => {
                if let Some(game) = game_to_continue(context) {
                    let id = game.id.clone();
                    context.emit(Effect::Open {
                        id,
                        purpose: Purpose::Continue,
                    });
                }
            }
            Item::Page(page) => return Self::first_of(page, context),
            Item::Lobby => return Lobby::open(context),
            Item::LinkKey => context.emit(Effect::Lobby(LobbyOrder::MakeLinkCode)),
            Item::AccountKey(fingerprint) => {
                let text = "This key will no longer open your account, and a visit with it ends.";
                let action = Action::Order(LobbyOrder::RemoveKey(fingerprint));
                context.popup = Some(Popup::confirm(text, "Keep it", "Remove", action));
            }
            Item::DeleteAccount => {
                let text =
                    "Your name, keys, ratings, games and settings leave this server for good.";
                let action = Action::Order(LobbyOrder::DeleteAccount);
                context.popup = Some(Popup::confirm(text, "Keep it", "Delete", action));
            }
            Item::Rules if self.page == Page::Main => {
                return Self::at(
                    Page::Rules,
                    Item::UseRules(context.preferences.rules.clone()),
                );
            }
            Item::UseRules(rules) => return Self::using(rules, context),
            Item::Theme => {
                let theme = context.preferences.theme.clone();
                return Self::at(Page::Themes, Item::UseTheme(theme));
            }
            Item::UseTheme(theme) => {
                use_theme(theme, context);
                return Self::at(Page::Settings, Item::Theme);
            }
            Item::MakeRules => return Editor::open(context),
            Item::RulesFile => context.ask(Question::RulesFile),
            Item::HotSeat(_) => ask_name(Question::FirstPlayer, context),
            Item::Host => {
                let seat = Seat::Host {
                    bind: None,
                    port: Seat::DEFAULT_PORT,
                };
                return Connecting::host(seat, context.settings().network_odds, context);
            }
            Item::Join => context.ask(Question::Invitation),
            Item::SetChallenge => return play::set_challenge(&context.rules().clone(), context),
            Item::TakeChallenge => context.ask(Question::Challenge),
            Item::Training => return Training::open(State::Menu(self), context),
            Item::Advisor => return Advisor::open(context),
            Item::Games => return State::GameList(GameList::default()),
            Item::Statistics => return Statistics::open(context),
            Item::Daily => play::open_daily(None, context),
            Item::Campaign => return Campaign::open(Arrival::SelectFurthest, context),
            Item::Quit => return State::Closed,
            Item::Name => ask_name(Question::Name, context),
            Item::Key(command) => context.popup = Some(Popup::Capture(command)),
            Item::Forget => {
                let now = context.time();
                context.preferences.settings.forget_before = now;
                context.save_setting("forget_before", Value::Text(timestamp::written(now)));
                context
                    .tell("the admiral has forgotten your habits; your games are all still there");
            }
            Item::Level
            | Item::Rules
            | Item::Animation
            | Item::Characters
            | Item::Colours
            | Item::Switch(_) => self.adjust(1, context),
        }
        State::Menu(self)
    }

    fn adjust(&self, step: isize, context: &mut Context) {
        let settings = &mut context.preferences.settings;
        match self.item {
            Item::Rules => {
                let rules = cycled(&all_rules(context), &context.preferences.rules, step);
                use_rules(rules, context);
            }
            Item::Level => {
                let level = cycled(Level::VARIANTS, &settings.level, step);
                settings.level = level;
                context.save_setting("level", Value::Text(level.key()));
            }
            Item::Animation => {
                let speed = cycled(Speed::VARIANTS, &settings.animation, step);
                settings.animation = speed;
                context.save_setting("animation", Value::Text(speed.to_string()));
            }
            Item::Characters => {
                let ascii = cycled(&[None, Some(false), Some(true)], &settings.ascii, step);
                settings.ascii = ascii;
                context.save_setting("ascii", ascii.map_or(Value::Unset, Value::Switch));
            }
            Item::Colours => {
                let colours = cycled(Colours::VARIANTS, &settings.colours, step);
                settings.colours = colours;
                context.save_setting("colours", Value::Text(colours.to_string()));
            }
            Item::Theme => {
                let theme = cycled(&all_themes(context), &context.preferences.theme, step);
                use_theme(theme, context);
            }
            Item::Switch(switch) => {
                switch.toggle(settings);
                let value = Value::Switch(switch.is_on(settings));
                context.save_setting(&switch.to_string(), value);
            }
            _ => {}
        }
    }

    /// The whole line from the host's screen can be pasted.
    fn join(self, line: &str, context: &mut Context) -> State {
        if let Some((address, code)) = Invitation::address_and_code_in(line) {
            return Connecting::join(address.into(), code.into(), context);
        }
        context.refuse("give the address and the code, such as 192.168.1.5:7447 7K2QF-M9XWD");
        State::Menu(self)
    }

    fn take_name(mut self, question: Question, name: String, context: &mut Context) -> State {
        match question {
            // This name is not saved: the admiral knows its opponent by the one in the settings.
            Question::FirstPlayer => {
                self.first_player = name;
                ask_name(Question::SecondPlayer, context);
            }
            Question::SecondPlayer if same_name(&name, &self.first_player) => {
                context.refuse("give the two players different names");
            }
            Question::SecondPlayer => {
                if name != context.settings().friend {
                    context.save_setting("friend", Value::Text(name.clone()));
                    context.preferences.settings.friend = name;
                }
                if let Item::HotSeat(seating) = self.item {
                    return play::hot_seat(&self.first_player, seating, context);
                }
            }
            _ if name != context.settings().name() => context.set_name(name),
            _ => {}
        }
        State::Menu(self)
    }
}

fn ask_name(question: Question, context: &mut Context) {
    let settings = context.settings();
    let suggestion = match question {
        Question::SecondPlayer => &settings.friend,
        _ => settings.name(),
    };
    context.popup = Some(Popup::prompt(question, suggestion));
}

/// A friend's line can be pasted on any page.
fn take_pasted_line(line: &str, context: &mut Context) {
    let question = if line.contains("battleship join") && context.visitor.is_none() {
        Question::Invitation
    } else {
        Question::Challenge
    };
    context.popup = Some(Popup::Prompt(Prompt::starting_with(question, line)));
}

fn use_rules(rules: RulesChoice, context: &mut Context) {
    context.save_setting("rules", Value::Text(rules.source.clone()));
    context.preferences.rules = rules;
}

fn use_theme(theme: Theme, context: &mut Context) {
    // The theme in use may be a file elsewhere, which its name would not find again.
    if theme != context.preferences.theme {
        context.save_setting("theme", Value::Text(theme.name.clone()));
        context.preferences.theme = theme;
    }
}

fn bind(command: Command, key: Key, context: &mut Context) {
    let bindings = match context.settings().keys.with(command, key) {
        Ok(bindings) => bindings,
        Err(conflict) => return context.refuse(conflict),
    };
    let names = bindings.keys(command).iter().map(Key::to_string).collect();
    context.emit(Effect::ChangeSetting(Change {
        table: Some("keys"),
        key: command.to_string(),
        value: Value::List(names),
    }));
    context.preferences.settings.keys = bindings;
}
