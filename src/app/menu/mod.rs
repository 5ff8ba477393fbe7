//! The title menu and the pages under it, the settings among them.

mod item;

pub use item::{Item, Page};

use super::cursor::select;
use super::{
    Action, Advisor, Context, Effect, Event, History, Lobby, Popup, Purpose, Question, State,
    Statistics, play,
};
use crate::model::{Level, Seat, checked_name};
use crate::preferences::{Change, Command, Key, RulesChoice, Settings, Speed, Theme, Value};
use strum::VariantArray;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Menu {
    pub page: Page,
    /// Held as the item and not its row, as "Continue" may appear above it at any moment.
    item: Item,
    /// Hot-seat: the first name, while the second is being asked for.
    first_player: String,
}

impl Default for Menu {
    fn default() -> Self {
        Self {
            page: Page::Main,
            item: Item::Play,
            first_player: String::new(),
        }
    }
}

/// The neighbour of `current` among `all`, going round at the ends.
fn cycled<T: Clone + PartialEq>(all: &[T], current: &T, step: isize) -> T {
    let index = all
        .iter()
        .position(|one| one == current)
        .map_or(0, |index| {
            (index as isize + step).rem_euclid(all.len() as isize)
        });
    all[index as usize].clone()
}

impl Menu {
    pub(super) fn open(context: &mut Context) -> State {
        context.emit(Effect::ReadArchive);
        context.emit(Effect::ReadCatalogue);
        State::Menu(Self::default())
    }

    pub(super) fn at(page: Page, item: Item) -> State {
        State::Menu(Self {
            page,
            item,
            ..Self::default()
        })
    }

    pub(super) fn asking_names(context: &mut Context) -> State {
        Self::open(context);
        Self {
            page: Page::Friends,
            item: Item::HotSeat,
            ..Self::default()
        }
        .choose(context)
    }

    /// The page's items, and which of them is selected.
    pub fn items(&self, context: &Context) -> (Vec<Item>, usize) {
        let items = self.page.items(context);
        let selected = items
            .iter()
            .position(|item| *item == self.item)
            .unwrap_or(0);
        (items, selected)
    }

    pub(super) fn update(mut self, event: Event, context: &mut Context) -> State {
        let action = match event {
            Event::RulesLoaded(rules) => return choose_rules(rules, context),
            Event::Input(action) => action,
            _ => return State::Menu(self),
        };
        let (mut items, mut selected) = self.items(context);
        let is_chosen = select(&mut selected, items.len(), &action);
        self.item = items.swap_remove(selected);
        match action {
            _ if is_chosen => return self.choose(context),
            Action::Command(Command::Left) => self.adjust(-1, context),
            Action::Command(Command::Right) => self.adjust(1, context),
            Action::Command(Command::Back) => {
                return self
                    .page
                    .parent()
                    .map_or(State::Menu(self), |(page, item)| Self::at(page, item));
            }
            Action::Reply(question, text) => return self.reply(question, &text, context),
            Action::Bind(command, key) => bind(command, key, context),
            _ => {}
        }
        State::Menu(self)
    }

    fn choose(self, context: &mut Context) -> State {
        match self.item.clone() {
            Item::Play => return play::against_computer(context),
            Item::Continue => {
                let latest = context
                    .archive
                    .as_ref()
                    .and_then(|archive| Some(archive.unfinished().first()?.id.clone()));
                if let Some(id) = latest {
                    context.emit(Effect::Open(id, Purpose::Continue));
                }
            }
            Item::Page(page) => return Self::at(page, page.items(context).swap_remove(0)),
            Item::Rules if self.page == Page::Main => {
                return Self::at(Page::Rules, Item::UseRules(context.rules.clone()));
            }
            Item::UseRules(rules) => return choose_rules(rules, context),
            Item::RulesFile => context.popup = Some(Popup::prompt(Question::RulesFile, "")),
            Item::HotSeat => {
                context.popup = Some(Popup::prompt(Question::FirstPlayer, &context.settings.name))
            }
            Item::Host => {
                return Lobby::open(
                    Seat::Host {
                        bind: None,
                        port: Seat::DEFAULT_PORT,
                    },
                    None,
                    context.settings.network_odds,
                    context,
                );
            }
            Item::Join => context.popup = Some(Popup::prompt(Question::Invitation, "")),
            Item::Advisor => return Advisor::open(context),
            Item::Games => return State::History(History::default()),
            Item::Statistics => return Statistics::open(context),
            Item::Help => context.popup = Some(Popup::Help),
            Item::Quit => return State::Closed,
            Item::Name => {
                context.popup = Some(Popup::prompt(Question::Name, &context.settings.name))
            }
            Item::Key(command) => context.popup = Some(Popup::Capture(command)),
            Item::Forget => {
                context.settings.forget_before = context.time();
                context.remember("forget_before", Value::Text(context.time().to_string()));
                context
                    .tell("the admiral has forgotten your habits; your games are all still there");
            }
            _ => self.adjust(1, context),
        }
        State::Menu(self)
    }

    fn adjust(&self, step: isize, context: &mut Context) {
        let (key, value) = match self.item {
            Item::Rules => {
                return drop(choose_rules(
                    cycled(&context.all_rules(), &context.rules, step),
                    context,
                ));
            }
            Item::Level => {
                context.settings.level = cycled(Level::VARIANTS, &context.settings.level, step);
                ("level", Value::Text(context.settings.level.key()))
            }
            Item::Animation => {
                context.settings.animation =
                    cycled(Speed::VARIANTS, &context.settings.animation, step);
                (
                    "animation",
                    Value::Text(context.settings.animation.to_string()),
                )
            }
            Item::Theme => {
                let themes: Vec<Theme> = Theme::built_in_names()
                    .filter_map(Theme::built_in)
                    .chain(context.own_themes.clone())
                    .collect();
                context.theme = cycled(&themes, &context.theme, step);
                ("theme", Value::Text(context.theme.name.clone()))
            }
            Item::Switch(switch) => {
                let on = switch.in_settings(&mut context.settings);
                *on ^= true;
                let value = Value::Switch(*on);
                return context.remember(&switch.to_string(), value);
            }
            _ => return,
        };
        context.remember(key, value);
    }

    fn reply(mut self, question: Question, text: &str, context: &mut Context) -> State {
        match (question, checked_name(text)) {
            (Question::RulesFile, _) => context.emit(Effect::LoadRules(
                text.trim().trim_matches(['"', '\'']).into(),
            )),
            // The whole line from the host's screen can be pasted.
            (Question::Invitation, _) => match text.split_whitespace().collect::<Vec<&str>>()[..] {
                [.., address, code] if address != "join" => {
                    return Lobby::open(
                        Seat::Guest {
                            address: address.trim_matches('"').into(),
                        },
                        Some(code.into()),
                        false,
                        context,
                    );
                }
                _ => context
                    .refuse("give the address and the code, such as 192.168.1.5:7447 7K2QF-M9XWD"),
            },
            (_, Err(reason)) => context.refuse(reason),
            // This name is not remembered: the admiral knows its opponent by the one in the settings.
            (Question::FirstPlayer, Ok(name)) => {
                self.first_player = name;
                context.popup = Some(Popup::prompt(
                    Question::SecondPlayer,
                    &context.settings.friend,
                ));
            }
            (Question::SecondPlayer, Ok(name)) if name == self.first_player => {
                context.refuse("give the two players different names")
            }
            (Question::SecondPlayer, Ok(name)) => {
                rename("friend", name, |settings| &mut settings.friend, context);
                return play::hot_seat(&self.first_player, context);
            }
            (_, Ok(name)) => rename("name", name, |settings| &mut settings.name, context),
        }
        State::Menu(self)
    }
}

fn rename(key: &str, name: String, field: fn(&mut Settings) -> &mut String, context: &mut Context) {
    if std::mem::replace(field(&mut context.settings), name.clone()) != name {
        context.remember(key, Value::Text(name));
    }
}

fn choose_rules(rules: RulesChoice, context: &mut Context) -> State {
    context.remember("rules", Value::Text(rules.source.clone()));
    context.rules = rules;
    Menu::at(Page::Main, Item::Rules)
}

fn bind(command: Command, key: Key, context: &mut Context) {
    let bound = context.settings.keys.with(command, key);
    match bound {
        Ok(keys) => {
            let value = Value::List(keys.keys(command).iter().map(Key::to_string).collect());
            context.emit(Effect::ChangeSetting(Change {
                table: Some("keys"),
                key: command.to_string(),
                value,
            }));
            context.settings.keys = keys;
        }
        Err(reason) => context.refuse(reason),
    }
}

impl Context {
    /// The presets, the player's own folder, and the file in use if it is in neither.
    fn all_rules(&self) -> Vec<RulesChoice> {
        let mut all: Vec<RulesChoice> = RulesChoice::presets()
            .chain(self.own_rules.iter().cloned())
            .collect();
        if !all.contains(&self.rules) {
            all.push(self.rules.clone());
        }
        all
    }
}
