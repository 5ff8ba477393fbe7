//! What each page of the menu holds.

use crate::app::lobby::Pending;
use crate::app::page::{Control, RowId};
use crate::app::rules_list::all_rules;
use crate::app::selection::HasRowId;
use crate::app::{Context, Medium, MenuPage};
use crate::club::Visitor;
use crate::history::Summary;
use crate::language::Language;
use crate::language::say;
use crate::preferences::{Command, RulesChoice, Settings, Theme};
use strum::VariantArray;

/// The values of the setting `ascii`.
pub const CHARACTER_SETS: [Option<bool>; 3] = [None, Some(false), Some(true)];

/// A setting that is on or off. Its `Display` gives its key in `config.toml`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub enum Switch {
    Compact,
    Mouse,
    Bell,
    Remarks,
    Learning,
    NetworkOdds,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Item {
    /// Something that waits for a server's visitor.
    Pending(Pending),
    /// The tournament with this name.
    Tournament(String),
    Continue,
    /// The main page's way to a game, which also leads to the Play page.
    Play,
    Start,
    Level,
    Rules,
    Daily,
    DailyPuzzle,
    Puzzles,
    Campaign,
    Lobby,
    Page(MenuPage),
    Training,
    Advisor,
    Quit,
    UseRules(RulesChoice),
    MakeRules,
    RulesFile,
    SendLink,
    HotSeat,
    Host,
    Join,
    SetChallenge,
    TakeChallenge,
    Games,
    Statistics,
    Name,
    Language,
    /// `None` follows the system.
    UseLanguage(Option<Language>),
    Theme,
    UseTheme(Theme),
    Letters,
    Animation,
    Characters,
    Colours,
    Switch(Switch),
    Forget,
    LinkKey,
    /// One of a visitor's SSH keys or browsers, by its fingerprint.
    AccountKey(String),
    RecoveryCode,
    DeleteAccount,
    Key(Command),
    ResetKeys,
}

impl MenuPage {
    pub(super) fn items(self, context: &Context) -> Vec<Item> {
        let mut at_home = self.items_at_home(context);
        at_home.retain(|item| item.means_something_on(context.medium));
        let Some(visitor) = &context.visitor else {
            return at_home;
        };
        let mut items: Vec<Item> = at_home
            .into_iter()
            .flat_map(|item| item.on_a_server(self, visitor))
            .collect();
        if self == Self::Main {
            add_news_of_the_server(&mut items, visitor, context);
        }
        items
    }

    fn items_at_home(self, context: &Context) -> Vec<Item> {
        match self {
            Self::Main => {
                let mut items = vec![
                    Item::Play,
                    Item::Daily,
                    Item::DailyPuzzle,
                    Item::Campaign,
                    Item::Puzzles,
                    Item::Page(Self::Friends),
                    Item::Page(Self::Coach),
                    Item::Page(Self::Logbook),
                    Item::Page(Self::Settings),
                    Item::Quit,
                ];
                if game_to_continue(context).is_some() {
                    items.insert(0, Item::Continue);
                }
                items
            }
            Self::Play => vec![Item::Start, Item::Level, Item::Rules],
            Self::Rules => {
                let choices = all_rules(context).into_iter().map(Item::UseRules);
                choices.chain([Item::MakeRules, Item::RulesFile]).collect()
            }
            Self::Friends => vec![
                Item::HotSeat,
                Item::SetChallenge,
                Item::TakeChallenge,
                Item::Host,
                Item::Join,
                Item::Rules,
            ],
            Self::Coach => vec![Item::Training, Item::Advisor],
            Self::Logbook => vec![Item::Games, Item::Statistics],
            Self::Settings => vec![
                Item::Name,
                Item::Language,
                Item::Letters,
                Item::Theme,
                Item::Animation,
                Item::Switch(Switch::Bell),
                Item::Switch(Switch::Remarks),
                Item::Page(Self::Keys),
                Item::Page(Self::MoreSettings),
            ],
            Self::MoreSettings => vec![
                Item::Characters,
                Item::Colours,
                Item::Switch(Switch::Compact),
                Item::Switch(Switch::Mouse),
                Item::Switch(Switch::Learning),
                Item::Forget,
                Item::Switch(Switch::NetworkOdds),
            ],
            Self::Account => {
                let keys = context.visitor.iter().flat_map(|visitor| &visitor.keys);
                let mut items = vec![Item::Name];
                items.extend(keys.cloned().map(Item::AccountKey));
                items.extend([Item::LinkKey, Item::RecoveryCode, Item::DeleteAccount]);
                items
            }
            Self::Themes => all_themes(context)
                .into_iter()
                .map(Item::UseTheme)
                .collect(),
            Self::Keys => {
                let keys = Command::VARIANTS.iter().copied().map(Item::Key);
                keys.chain([Item::ResetKeys]).collect()
            }
        }
    }
}

impl Item {
    /// The items that replace this one on a server, where a visitor has a lobby and an account, but
    /// neither files nor direct games.
    fn on_a_server(self, page: MenuPage, visitor: &Visitor) -> Vec<Self> {
        match self {
            Self::Play => vec![self, Self::Lobby],
            Self::HotSeat => vec![Self::SendLink, self],
            Self::Name if page == MenuPage::Settings && !visitor.is_guest => {
                vec![Self::Page(MenuPage::Account)]
            }
            Self::Host | Self::Join | Self::RulesFile | Self::Switch(Switch::NetworkOdds) => {
                Vec::new()
            }
            item => vec![item],
        }
    }

    /// A browser has its own way to draw, to ring and to close, and a finger has no keys.
    fn means_something_on(&self, medium: Medium) -> bool {
        match self {
            Self::Quit
            | Self::Characters
            | Self::Colours
            | Self::Switch(Switch::Bell | Switch::Compact | Switch::Mouse) => !medium.is_browser(),
            Self::Page(MenuPage::Keys) => !medium.is_touched(),
            _ => true,
        }
    }

    pub(super) fn control(&self) -> Control {
        match self {
            Self::Level
            | Self::Rules
            | Self::Language
            | Self::Letters
            | Self::Theme
            | Self::Animation
            | Self::Characters
            | Self::Colours
            | Self::Switch(_) => Control::Steps,
            Self::Play => Control::ButtonAndMore(say!("menu-button-level-and-rules")),
            Self::Name | Self::RulesFile | Self::Join | Self::TakeChallenge | Self::Key(_) => {
                Control::Field
            }
            _ => Control::Button,
        }
    }
}

impl HasRowId for Item {
    fn row_id(&self) -> RowId {
        match self {
            Self::Pending(pending) => pending.row_id(),
            Self::Tournament(name) | Self::AccountKey(name) => RowId::of_variant(self, name),
            Self::Page(page) => RowId::of_variant(self, page),
            Self::UseRules(choice) => RowId::of_variant(self, &choice.source),
            Self::UseTheme(theme) => RowId::of_variant(self, &theme.name),
            Self::UseLanguage(language) => RowId::of_variant(self, language),
            Self::Switch(switch) => RowId::of_variant(self, switch),
            Self::Key(command) => RowId::of_variant(self, command),
            _ => RowId::of_variant(self, ()),
        }
    }
}

impl Switch {
    pub(super) fn is_on(self, settings: &Settings) -> bool {
        match self {
            Self::Compact => settings.compact,
            Self::Mouse => settings.mouse,
            Self::Bell => settings.bell,
            Self::Remarks => settings.remarks,
            Self::Learning => settings.learning,
            Self::NetworkOdds => settings.network_odds,
        }
    }

    pub(super) fn toggle(self, settings: &mut Settings) {
        let is_on = !self.is_on(settings);
        match self {
            Self::Compact => settings.compact = is_on,
            Self::Mouse => settings.mouse = is_on,
            Self::Bell => settings.bell = is_on,
            Self::Remarks => settings.remarks = is_on,
            Self::Learning => settings.learning = is_on,
            Self::NetworkOdds => settings.network_odds = is_on,
        }
    }
}

pub(super) fn game_to_continue(context: &Context) -> Option<&Summary> {
    context.archive.as_ref()?.unfinished().first().copied()
}

/// What waits for the visitor stands over Play, and other ways to a game and open tournaments stand
/// under Play people.
fn add_news_of_the_server(items: &mut Vec<Item>, visitor: &Visitor, context: &Context) {
    /// The most rows of each kind. The lobby has the rest.
    const MAX_ROWS: usize = 2;
    let open = context
        .attendance
        .tournaments
        .iter()
        .filter(|it| it.phase.is_open());
    let tournaments = open.map(|it| Item::Tournament(it.name.clone()));
    let under_lobby = items
        .iter()
        .position(|it| *it == Item::Lobby)
        .map_or(0, |row| row + 1);
    let ways_to_a_game = Pending::ways_to_a_game(visitor).map(Item::Pending);
    items.splice(
        under_lobby..under_lobby,
        ways_to_a_game.chain(tournaments.take(MAX_ROWS)),
    );
    let pending = Pending::all(visitor)
        .into_iter()
        .filter(Pending::is_for_the_visitor);
    items.splice(..0, pending.map(Item::Pending).take(MAX_ROWS));
}

/// The built-in themes, the player's own folder, and the file in use if it is in neither.
pub(super) fn all_themes(context: &Context) -> Vec<Theme> {
    let own = &context.catalogue.themes;
    let is_replaced = |name: &str| {
        own.iter()
            .any(|theme| theme.name.eq_ignore_ascii_case(name))
    };
    let mut all: Vec<Theme> = Theme::built_in_names()
        .filter(|name| !is_replaced(name))
        .filter_map(Theme::built_in)
        .collect();
    all.extend_from_slice(own);
    if !all.contains(&context.preferences.theme) {
        all.push(context.preferences.theme.clone());
    }
    all.retain(|theme| !context.medium.is_browser() || theme.name != Theme::TERMINAL);
    all
}
