//! The title menu and the pages under it, the settings among them.

mod item;
mod keys;
mod language;
mod page;

use crate::app::cursor::cycled;
use crate::app::popup::ChoiceOption;
use crate::app::puzzle_work::{PuzzleChoice, PuzzleJob};
use crate::app::rules_list::all_rules;
use crate::app::selection::{RowAction, Selection};
use crate::app::{
    Action, Context, Destination, Edit, Event, Job, JobOutput, MenuPage, MissionChoice, Navigation,
    Popup, Prompt, Question, puzzle,
};
use crate::club::{Bulletin, Conditions, LobbyOrder, Subject};
use crate::game::Letters;
use crate::language::say;
use crate::model::{Invitation, Level, Seat, Seating, checked_name, shown_local_name, timestamp};
use crate::preferences::{Colours, Command, RulesChoice, Settings, Speed, Theme, Value};
use crate::puzzle::is_puzzle_text;
use crate::text::same_name;
use item::{CHARACTER_SETS, Item, all_themes, game_to_continue};
use keys::{bind, reset_keys};
use language::{all_languages, use_language};
use strum::VariantArray;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Menu {
    pub(super) page: MenuPage,
    selection: Selection<Item>,
    /// The seating of a game at one keyboard, while its players' names are being asked for.
    seating: Seating,
    first_player: String,
}

impl Menu {
    fn at(page: MenuPage, item: Item) -> Self {
        Self {
            page,
            selection: Selection(item),
            seating: Seating::SideBySide,
            first_player: String::new(),
        }
    }

    /// The main page, with the selection on the way to `destination`.
    pub(super) fn leading_to(destination: &Destination) -> Self {
        let item = match destination {
            Destination::MenuAtPlay => Item::Play,
            Destination::Daily(_) => Item::Daily,
            Destination::Campaign(_) => Item::Campaign,
            Destination::Puzzle(PuzzleChoice::Daily) => Item::DailyPuzzle,
            Destination::Puzzle(_) => Item::Puzzles,
            Destination::Lobby(_) | Destination::Tournament(..) => Item::Lobby,
            Destination::Page(page) => Item::Page(*page),
            Destination::HotSeatNames(_) => Item::Page(MenuPage::Friends),
            // With no game to continue, the selection falls on the first item, which is Play.
            _ => Item::Continue,
        };
        Self::at(MenuPage::Main, item)
    }

    pub(super) fn open(page: MenuPage, context: &Context) -> Self {
        let item = match page {
            MenuPage::Rules => Item::UseRules(context.preferences.rules.clone()),
            MenuPage::Themes => Item::UseTheme(context.preferences.theme.clone()),
            _ => page.items(context).swap_remove(0),
        };
        Self::at(page, item)
    }

    pub(super) fn asking_names(seating: Seating, context: &mut Context) -> Self {
        ask_name(Question::FirstPlayer, context);
        Self {
            seating,
            ..Self::at(MenuPage::Friends, Item::HotSeat)
        }
    }

    /// Asks again for the data that the main page shows, when it comes to the front.
    pub(super) fn refresh(context: &mut Context) {
        context.start_job(Job::ReadArchive);
        context.start_job(Job::ReadCatalogue);
        context.start_job(Job::Puzzle(PuzzleJob::ReadBook));
        if context.visitor.is_some() {
            context.ask_server(LobbyOrder::Look(Subject::Attendance));
        }
    }

    pub(super) fn is_main(&self) -> bool {
        self.is_at(MenuPage::Main)
    }

    pub fn is_at(&self, page: MenuPage) -> bool {
        self.page == page
    }

    /// Whether the list of languages stands in place of the settings.
    fn lists_languages(&self) -> bool {
        matches!(self.selection.0, Item::UseLanguage(_))
    }

    fn items(&self, context: &Context) -> Vec<Item> {
        if self.lists_languages() {
            return all_languages().into_iter().map(Item::UseLanguage).collect();
        }
        self.page.items(context)
    }

    /// The theme that the selection is on, which is shown before it is chosen.
    pub(super) fn previewed_theme(&self) -> Option<&Theme> {
        match &self.selection.0 {
            Item::UseTheme(theme) => Some(theme),
            _ => None,
        }
    }

    pub(super) fn update(&mut self, event: Event, context: &mut Context) {
        match event {
            Event::Job(_, JobOutput::Rules(Ok(rules))) => choose_rules(rules, context),
            Event::Job(_, JobOutput::Challenge(Ok(fleet))) => {
                context.open(Destination::Challenge(fleet));
            }
            Event::Job(_, JobOutput::Challenge(Err(error))) => context.refuse(error),
            Event::Bulletin(Bulletin::Attendance(_)) if self.is_main() => {
                context.ask_server(LobbyOrder::KeepLooking)
            }
            Event::Input(action) => match self.selection.follow(&action, self.items(context)) {
                Some(RowAction::Choose) => self.choose(context),
                Some(RowAction::Adjust(step)) => self.adjust(step, context),
                None => self.act(action, context),
            },
            _ => {}
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Command(Command::Back) if self.lists_languages() => {
                self.selection = Selection(Item::Language)
            }
            Action::Command(Command::Back) if !self.is_main() => context.go_back(),
            Action::Reply(Question::RulesFile, text) => {
                let path = text.trim().trim_matches(['"', '\'']);
                context.start_job(Job::LoadRules(path.into()));
            }
            Action::Edit(Edit::Insert(pasted)) if is_puzzle_text(&pasted) => {
                puzzle::open_text(&pasted, context)
            }
            Action::Edit(Edit::Insert(pasted)) => take_pasted_line(&pasted, context),
            Action::Reply(Question::Challenge, text) => {
                context.start_job(Job::ReadChallenge(text));
            }
            Action::Reply(Question::Invitation, text) => join(&text, context),
            // A server has rules of its own for a name, and must see it as it was typed.
            Action::Reply(Question::Name, text) if context.visitor.is_some() => {
                context.set_name(text)
            }
            Action::Reply(question, text) => match checked_name(&text) {
                Ok(name) => self.take_name(question, name, context),
                Err(reason) => context.refuse(reason),
            },
            Action::ShareKeyboard(seating) => {
                self.seating = seating;
                ask_name(Question::FirstPlayer, context);
            }
            Action::Bind(command, key) => bind(command, key, context),
            _ => {}
        }
    }

    fn choose(&mut self, context: &mut Context) {
        match self.selection.0.clone() {
            Item::Play | Item::Start => context.open(Destination::Computer),
            Item::Continue => {
                if let Some(game) = game_to_continue(context) {
                    let id = game.id.clone();
                    context.open(Destination::Stored { id });
                }
            }
            Item::Page(page) => context.open(Destination::Page(page)),
            Item::Pending(pending) => pending.answer(context),
            Item::Tournament(name) => context.open(Destination::Tournament(name, None)),
            Item::Lobby => context.open(Destination::Lobby(None)),
            Item::SendLink => {
                let order = LobbyOrder::EnterRoom {
                    word: None,
                    conditions: Some(conditions_for_a_link(context)),
                };
                context.open(Destination::Lobby(Some(order)));
            }
            Item::LinkKey => context.ask_server(LobbyOrder::MakeLinkCode),
            Item::RecoveryCode if context.has_recovery_code() => {
                let text = say!("menu-confirm-replace-recovery-code");
                let action = Action::Order(LobbyOrder::MakeRecoveryCode);
                context.popup = Some(Popup::confirm(
                    text,
                    say!("menu-keep-recovery-code"),
                    say!("menu-replace-recovery-code"),
                    action,
                ));
            }
            Item::RecoveryCode => context.ask_server(LobbyOrder::MakeRecoveryCode),
            Item::AccountKey(fingerprint) => {
                let text = say!("menu-confirm-remove-key");
                let action = Action::Order(LobbyOrder::RemoveKey(fingerprint));
                context.popup = Some(Popup::confirm(
                    text,
                    say!("menu-keep-account-key"),
                    say!("menu-remove-account-key"),
                    action,
                ));
            }
            Item::DeleteAccount => {
                let text = say!("server-deleting-an-account");
                let action = Action::Order(LobbyOrder::DeleteAccount);
                context.popup = Some(Popup::confirm(
                    text,
                    say!("menu-keep-account"),
                    say!("menu-delete-account-for-good"),
                    action,
                ));
            }
            Item::Rules => context.open(Destination::Page(MenuPage::Rules)),
            Item::UseRules(rules) => choose_rules(rules, context),
            Item::Theme => context.open(Destination::Page(MenuPage::Themes)),
            Item::UseTheme(theme) => {
                use_theme(theme, context);
                context.go_back();
            }
            Item::Language => {
                self.selection = Selection(Item::UseLanguage(context.settings().language))
            }
            Item::UseLanguage(language) => {
                use_language(language, context);
                self.selection = Selection(Item::Language);
            }
            Item::MakeRules => context.open(Destination::Editor),
            Item::RulesFile => context.ask(Question::RulesFile),
            Item::HotSeat => context.popup = Some(question_of_seating(context)),
            Item::Host => {
                let seat = Seat::Host {
                    bind: None,
                    port: Seat::DEFAULT_PORT,
                };
                let odds_allowed = context.settings().network_odds;
                context.open(Destination::Host { seat, odds_allowed });
            }
            Item::Join => context.ask(Question::Invitation),
            Item::SetChallenge => context.open(Destination::SetChallenge(None)),
            Item::TakeChallenge => context.ask(Question::Challenge),
            Item::Training => context.open(Destination::Training),
            Item::Advisor => context.open(Destination::Advisor),
            Item::Games => context.open(Destination::Games),
            Item::Statistics => context.open(Destination::Statistics),
            Item::Daily => context.open(Destination::Daily(None)),
            Item::DailyPuzzle => context.open(Destination::Puzzle(PuzzleChoice::AfterAnyLesson(
                Box::new(PuzzleChoice::Daily),
            ))),
            Item::Puzzles => context.open(Destination::PuzzleMenu),
            Item::Campaign => context.open(Destination::Campaign(MissionChoice::SelectFurthest)),
            // Nothing is behind the main menu, so going back from it ends the program.
            Item::Quit => context.go_back(),
            Item::Name => ask_name(Question::Name, context),
            Item::Key(command) => context.popup = Some(Popup::Capture(command)),
            Item::ResetKeys => reset_keys(context),
            Item::Forget => {
                let now = context.time();
                context.preferences.settings.forget_before = now;
                context.save_setting("forget_before", Value::Text(timestamp::written(now)));
                context.tell(say!("menu-admiral-has-forgotten"));
            }
            Item::Level
            | Item::Letters
            | Item::Animation
            | Item::Characters
            | Item::Colours
            | Item::Switch(_) => self.adjust(1, context),
        }
    }

    fn adjust(&self, step: isize, context: &mut Context) {
        let settings = &mut context.preferences.settings;
        match self.selection.0 {
            Item::Play if step > 0 => context.open(Destination::Page(MenuPage::Play)),
            Item::Rules => {
                let rules = cycled(&all_rules(context), &context.preferences.rules, step);
                context.use_rules(rules);
            }
            Item::Level => {
                let level = cycled(Level::VARIANTS, &settings.level, step);
                settings.level = level;
                context.save_setting("level", Value::Text(level.key().into()));
            }
            Item::Letters => {
                let letters = cycled(Letters::VARIANTS, &settings.letters, step);
                settings.letters = letters;
                context.save_setting("letters", Value::Text(letters.to_string()));
            }
            Item::Animation => {
                let speed = cycled(Speed::VARIANTS, &settings.animation, step);
                settings.animation = speed;
                context.save_setting("animation", Value::Text(speed.to_string()));
            }
            Item::Characters => {
                let ascii = cycled(&CHARACTER_SETS, &settings.ascii, step);
                settings.ascii = ascii;
                context.save_setting("ascii", ascii.map_or(Value::Unset, Value::Switch));
            }
            Item::Colours => {
                let colours = cycled(Colours::VARIANTS, &settings.colours, step);
                settings.colours = colours;
                context.save_setting("colours", Value::Text(colours.to_string()));
            }
            Item::Language => {
                let language = cycled(&all_languages(), &settings.language, step);
                use_language(language, context);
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

    fn take_name(&mut self, question: Question, typed: String, context: &mut Context) {
        // A stand-in is stored untranslated, so that a record does not split when the language changes.
        let suggestion = suggested_name(question, context.settings());
        let name = if typed == shown_local_name(suggestion) {
            suggestion.to_owned()
        } else {
            typed
        };
        match question {
            // The first player's name is not saved, as the admiral knows its opponent by the name
            // in the settings.
            Question::FirstPlayer => {
                self.first_player = name;
                ask_name(Question::SecondPlayer, context);
            }
            Question::SecondPlayer if same_name(&name, &self.first_player) => {
                context.refuse(say!("menu-names-must-differ"));
            }
            Question::SecondPlayer => {
                if name != context.settings().friend {
                    context.save_setting("friend", Value::Text(name.clone()));
                    context.preferences.settings.friend = name;
                }
                let first_player = Some(self.first_player.clone());
                context.open(Destination::HotSeat(self.seating, first_player));
            }
            _ if name != context.settings().name() => context.set_name(name),
            _ => {}
        }
    }
}

/// The rules in use, with the clock of any invitation that is open already.
fn conditions_for_a_link(context: &Context) -> Conditions {
    let mut conditions = Conditions::of_a_room(context.rules().clone());
    if let Some(open) = context
        .visitor
        .as_ref()
        .and_then(|it| it.invitation.as_ref())
    {
        conditions.clock = open.conditions.clock;
    }
    conditions
}

fn question_of_seating(context: &Context) -> Popup {
    let text = say!("menu-seating-question");
    let passing = if context.medium.is_touched() {
        say!("menu-seating-pass-device")
    } else {
        say!("menu-seating-pass-keyboard")
    };
    let options = vec![
        ChoiceOption::new(
            say!("menu-seating-side-by-side"),
            Action::ShareKeyboard(Seating::SideBySide),
        ),
        ChoiceOption::new(passing, Action::ShareKeyboard(Seating::Passing)),
    ];
    Popup::choice(page::hot_seat_label(context), text, options)
}

fn suggested_name(question: Question, settings: &Settings) -> &str {
    match question {
        Question::SecondPlayer => &settings.friend,
        _ => settings.name(),
    }
}

fn ask_name(question: Question, context: &mut Context) {
    let suggestion = shown_local_name(suggested_name(question, context.settings()));
    context.popup = Some(Popup::prompt(question, suggestion));
}

/// Opens the prompt for a pasted invitation or challenge, on any page of the menu.
fn take_pasted_line(line: &str, context: &mut Context) {
    let question = if line.contains("battleship join") && context.visitor.is_none() {
        Question::Invitation
    } else {
        Question::Challenge
    };
    context.popup = Some(Popup::Prompt(Prompt::starting_with(question, line)));
}

/// Joins a direct game. `line` may be the whole command from the host's screen.
fn join(line: &str, context: &mut Context) {
    match Invitation::address_and_code_in(line) {
        Some((address, code)) => context.open(Destination::Join {
            address: address.into(),
            code: code.into(),
        }),
        None => context.refuse(say!("menu-give-address-and-code")),
    }
}

fn choose_rules(rules: RulesChoice, context: &mut Context) {
    context.use_rules(rules);
    context.navigation = Some(Navigation::BackFromRules);
}

fn use_theme(theme: Theme, context: &mut Context) {
    // The theme in use may be a file elsewhere, which its name would not find again.
    if theme != context.preferences.theme {
        context.save_setting("theme", Value::Text(theme.name.clone()));
        context.preferences.theme = theme;
    }
}
