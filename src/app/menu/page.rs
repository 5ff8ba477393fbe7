//! The menu's pages, and the label, value and description of each item.

use super::Menu;
use super::item::{CHARACTER_SETS, Item, Switch, all_themes, game_to_continue};
use super::keys::command_name;
use super::language::{all_languages, in_english_too, language_label, language_name};
use crate::app::page::{Arrangement, Block, Button, Page, Picture, Row, Section, Text};
use crate::app::rules_list::{RulesGroup, all_rules};
use crate::app::{Context, MenuPage};
use crate::club::is_browser_key;
use crate::game::Letters;
use crate::history::DailyRecord;
use crate::language::say;
use crate::model::{Level, shown_local_name};
use crate::preferences::{Colours, Speed, Theme};
use crate::scenario::Dailies;
use crate::text::{capitalised, sentence, strip_and_shorten, with_commas};
use crate::words;
use strum::VariantArray;

impl MenuPage {
    fn title(self) -> &'static str {
        match self {
            Self::Main => say!("menu-page-main"),
            Self::Play => say!("menu-page-play"),
            Self::Rules => say!("menu-page-rules"),
            Self::Friends => say!("menu-page-friends"),
            Self::Coach => say!("menu-page-coach"),
            Self::Logbook => say!("menu-page-logbook"),
            Self::Settings => say!("menu-page-settings"),
            Self::MoreSettings => say!("menu-page-more-settings"),
            Self::Account => say!("menu-page-account"),
            Self::Themes => say!("menu-page-themes"),
            Self::Keys => say!("menu-page-keys"),
        }
    }
}

impl Menu {
    pub(in crate::app) fn page(&self, context: &Context) -> Page<'_> {
        let items = self.items(context);
        let mut list = self.selection.list(&items, |item| row(item, context));
        list.has_previews = matches!(self.page, MenuPage::Themes | MenuPage::Rules);
        let help = if context.medium.is_browser() {
            say!("menu-browser-help")
        } else {
            say!("menu-help")
        };
        if self.lists_languages() {
            return Page::of_list(&language_label(" / "), list, help);
        }
        let title = self.page.title();
        match self.page {
            // The game's name stands over the main list, which therefore has no title.
            MenuPage::Main => Page::new(Arrangement::Menu, title, say!("menu-main-help"))
                .with_buttons(list.buttons())
                .with(list)
                .with_all(club_news(context))
                .left_by(Button::quit()),
            MenuPage::Themes => Page::of_list(title, list, help).with(Picture::ThemeSample),
            MenuPage::Rules => {
                let aside = about_rules(&items[self.selection.index_in(&items)], context);
                Page::new(Arrangement::ListAndAside, title, help)
                    .with_buttons(list.buttons())
                    .with(list)
                    .with(aside)
            }
            _ => Page::of_list(title, list, help),
        }
    }
}

/// What a server says of itself and its people.
fn club_news(context: &Context) -> Option<Section<'static>> {
    let visitor = context.visitor.as_ref()?;
    let club = &visitor.club;
    let mut texts: Vec<Text> = club.message_of_the_day.iter().map(Text::accent).collect();
    texts.push(Text::normal(words::who_is_here(
        visitor,
        &context.attendance,
    )));
    Some(Section::new(club.name.clone().unwrap_or_default(), texts))
}

fn about_rules(item: &Item, context: &Context) -> Section<'static> {
    let mut body: Vec<Block> = Vec::new();
    if let Item::UseRules(choice) = item {
        body.push(Picture::Fleet(choice.rules.clone()).into());
    }
    body.push(Text::normal(description(item, context)).into());
    Section::new(label(item, context), body)
}

fn row(item: &Item, context: &Context) -> Row {
    Row {
        group: match item {
            Item::UseRules(choice) => Some(RulesGroup::of(choice).heading()),
            Item::MakeRules | Item::RulesFile => Some(RulesGroup::Own.heading()),
            _ => None,
        },
        label: label(item, context),
        value: value(item, context),
        values: values(item, context),
        description: description(item, context),
        control: item.control(),
        is_main: matches!(item, Item::Play | Item::Start),
        ..Row::default()
    }
}

pub(super) fn hot_seat_label(context: &Context) -> &'static str {
    if context.medium.is_touched() {
        say!("menu-share-screen")
    } else {
        say!("menu-share-keyboard")
    }
}

fn label(item: &Item, context: &Context) -> String {
    let label = match item {
        Item::Pending(pending) => return pending.row().0,
        Item::Tournament(name) => name,
        Item::Key(command) => return capitalised(command_name(*command)),
        Item::UseTheme(theme) => return theme.shown_name(),
        Item::AccountKey(fingerprint) => {
            let hash = fingerprint.rsplit(':').next().unwrap_or_default();
            let hash = format!("{hash:.10}");
            return if is_browser_key(fingerprint) {
                say!("menu-account-browser", hash)
            } else {
                say!("menu-account-ssh-key", hash)
            };
        }
        Item::UseRules(choice) => choice.rules.shown_name(),
        Item::Language => return language_label("/"),
        Item::UseLanguage(language) => language_name(*language, context),
        Item::Page(page) => page.title(),
        Item::Continue => say!("menu-continue"),
        Item::Play => say!("menu-play"),
        Item::Start => say!("menu-start"),
        Item::ResetKeys => say!("menu-reset-keys"),
        Item::Level => say!("menu-level"),
        Item::Rules => say!("menu-rules"),
        Item::Training => say!("menu-training"),
        Item::Advisor => say!("menu-advisor"),
        Item::Daily => say!("menu-daily"),
        Item::DailyPuzzle => say!("menu-daily-puzzle"),
        Item::Puzzles => say!("menu-puzzles"),
        Item::Campaign => say!("menu-campaign"),
        Item::Lobby => say!("menu-lobby"),
        Item::LinkKey => say!("menu-link-key"),
        Item::RecoveryCode => say!("menu-recovery-code"),
        Item::DeleteAccount => say!("menu-delete-account"),
        Item::Quit => say!("menu-quit"),
        Item::MakeRules => say!("menu-make-rules"),
        Item::RulesFile => say!("menu-rules-file"),
        Item::SendLink => say!("menu-send-link"),
        Item::HotSeat => hot_seat_label(context),
        Item::Host => say!("menu-host"),
        Item::Join => say!("menu-join"),
        Item::SetChallenge => say!("menu-set-challenge"),
        Item::TakeChallenge => say!("menu-take-challenge"),
        Item::Games => say!("menu-games"),
        Item::Statistics => say!("menu-statistics"),
        Item::Name => say!("menu-name"),
        Item::Theme => say!("menu-theme"),
        Item::Letters => say!("menu-letters"),
        Item::Animation => say!("menu-animation"),
        Item::Characters => say!("menu-characters"),
        Item::Colours => say!("menu-colours"),
        Item::Switch(Switch::Compact) => say!("menu-compact"),
        Item::Switch(Switch::Mouse) => say!("menu-mouse"),
        Item::Switch(Switch::Bell) => say!("menu-bell"),
        Item::Switch(Switch::Remarks) => say!("menu-remarks"),
        Item::Switch(Switch::Learning) => say!("menu-learning"),
        Item::Switch(Switch::NetworkOdds) => say!("menu-network-odds"),
        Item::Forget => say!("menu-forget"),
    };
    label.into()
}

fn value(item: &Item, context: &Context) -> String {
    let preferences = &context.preferences;
    let settings = &preferences.settings;
    match item {
        Item::Daily => dailies(context).map_or_else(String::new, |it| words::todays_state(&it)),
        Item::Pending(pending) => pending.row().1,
        Item::Tournament(name) => context
            .attendance
            .tournament(name)
            .map_or("", |it| words::tournament_phase(it.phase))
            .into(),
        Item::DailyPuzzle => words::puzzle::state_of_day(&context.puzzles, context.today()).into(),
        Item::Level => settings.level.shown_name().into(),
        Item::Rules => preferences.rules.rules.shown_name().into(),
        Item::Play => with_commas([
            settings.level.shown_name(),
            &strip_and_shorten(context.rules().shown_name(), 12),
        ]),
        Item::Campaign if is_newcomer(context) => say!("menu-campaign-start-here").into(),
        Item::Name => shown_local_name(settings.name()).into(),
        Item::Page(MenuPage::Account) => settings.name().into(),
        Item::AccountKey(fingerprint) => {
            let in_use = context
                .visitor
                .as_ref()
                .and_then(|it| it.key_in_use.as_ref());
            if in_use == Some(fingerprint) {
                say!("menu-account-key-in-use")
            } else {
                ""
            }
            .into()
        }
        Item::RecoveryCode if !context.has_recovery_code() => say!("menu-no-recovery-code").into(),
        Item::Lobby => context
            .visitor
            .as_ref()
            .map(|it| words::lobby_state(it, &context.attendance))
            .unwrap_or_default(),
        Item::Page(MenuPage::Settings) => in_english_too(|| MenuPage::Settings.title())
            .unwrap_or_default()
            .into(),
        Item::Language => language_name(settings.language, context).into(),
        Item::UseLanguage(language) if *language == settings.language => {
            say!("menu-language-chosen").into()
        }
        Item::Theme => preferences.theme.shown_name(),
        Item::Letters => letters_name(settings.letters).into(),
        Item::Animation => speed_name(settings.animation).into(),
        Item::Characters => character_set(settings.ascii).into(),
        Item::Colours => colours_name(settings.colours).into(),
        Item::UseTheme(theme) if *theme == preferences.theme => say!("menu-theme-in-use").into(),
        Item::Switch(switch) => on_or_off(switch.is_on(settings)).into(),
        Item::Key(command) => with_commas(settings.keys.shown_keys(*command)),
        _ => String::new(),
    }
}

fn values(item: &Item, context: &Context) -> Vec<String> {
    fn named<T: Copy>(all: &[T], name: fn(T) -> &'static str) -> Vec<String> {
        all.iter().map(|&it| name(it).into()).collect()
    }
    match item {
        Item::Level => named(Level::VARIANTS, Level::shown_name),
        Item::Rules => all_rules(context)
            .iter()
            .map(|it| it.rules.shown_name().into())
            .collect(),
        Item::Language => all_languages()
            .into_iter()
            .map(|it| language_name(it, context).into())
            .collect(),
        Item::Theme => all_themes(context).iter().map(Theme::shown_name).collect(),
        Item::Letters => named(Letters::VARIANTS, letters_name),
        Item::Animation => named(Speed::VARIANTS, speed_name),
        Item::Characters => named(&CHARACTER_SETS, character_set),
        Item::Colours => named(Colours::VARIANTS, colours_name),
        Item::Switch(_) => named(&[true, false], on_or_off),
        _ => Vec::new(),
    }
}

fn on_or_off(is_on: bool) -> &'static str {
    if is_on {
        say!("menu-on")
    } else {
        say!("menu-off")
    }
}

fn letters_name(letters: Letters) -> &'static str {
    match letters {
        Letters::Rows => say!("menu-letters-on-rows"),
        Letters::Columns => say!("menu-letters-on-columns"),
    }
}

fn speed_name(speed: Speed) -> &'static str {
    match speed {
        Speed::Off => say!("menu-animation-off"),
        Speed::Fast => say!("menu-animation-fast"),
        Speed::Normal => say!("menu-animation-normal"),
        Speed::Slow => say!("menu-animation-slow"),
    }
}

fn colours_name(colours: Colours) -> &'static str {
    match colours {
        Colours::Auto => say!("menu-colours-auto"),
        Colours::None => say!("menu-colours-none"),
        Colours::Basic => "16",
        Colours::Indexed => "256",
        Colours::Full => say!("menu-colours-full"),
    }
}

fn character_set(is_ascii: Option<bool>) -> &'static str {
    match is_ascii {
        None => say!("menu-characters-auto"),
        Some(false) => "Unicode",
        Some(true) => "ASCII",
    }
}

fn description(item: &Item, context: &Context) -> String {
    let description = match item {
        Item::Pending(pending) => return pending.description(context.time()),
        Item::Tournament(name) => {
            return context
                .attendance
                .tournament(name)
                .map(words::tournament_invitation)
                .unwrap_or_default();
        }
        Item::Continue => return describe_game_to_continue(context),
        Item::Rules => return words::rules_in_a_sentence(context.rules()),
        Item::UseRules(choice) => return words::rules_in_a_sentence(&choice.rules),
        Item::Key(command) => return sentence(command.meaning()),
        Item::Play if is_newcomer(context) => {
            say!("menu-about-play-for-newcomer")
        }
        Item::Play | Item::Start => say!("menu-about-start"),
        Item::ResetKeys => say!("menu-about-reset-keys"),
        Item::Page(MenuPage::MoreSettings) if context.medium.is_browser() => {
            say!("menu-about-more-settings-in-browser")
        }
        Item::Page(MenuPage::MoreSettings) => {
            say!("menu-about-more-settings")
        }
        Item::Level => describe_level(context.settings().level),
        Item::Page(MenuPage::Friends) if context.visitor.is_some() => {
            say!("menu-about-friends-on-server")
        }
        Item::Page(MenuPage::Friends) => {
            say!("menu-about-friends")
        }
        Item::Page(MenuPage::Coach) => {
            say!("menu-about-coach")
        }
        Item::Page(MenuPage::Logbook) => say!("menu-about-logbook"),
        Item::Lobby => say!("menu-about-lobby"),
        Item::Page(MenuPage::Account) => {
            say!("menu-about-account")
        }
        Item::AccountKey(_) => say!("menu-about-account-key"),
        Item::LinkKey => say!("menu-about-link-key"),
        Item::RecoveryCode => say!("menu-about-recovery-code"),
        Item::DeleteAccount => say!("menu-about-delete-account"),
        Item::Page(MenuPage::Keys) => say!("menu-about-keys"),
        Item::Page(_) if context.medium.is_touched() => say!("menu-about-settings-by-touch"),
        Item::Page(_) => say!("menu-about-settings"),
        Item::Training => say!("menu-about-training"),
        Item::Advisor => say!("menu-about-advisor"),
        Item::Daily => return describe_daily(context),
        Item::DailyPuzzle => {
            return words::puzzle::puzzle_of_day(&context.puzzles, context.today());
        }
        Item::Puzzles => say!("menu-about-puzzles"),
        Item::Campaign => say!("menu-about-campaign"),
        Item::Quit => say!("menu-about-quit"),
        Item::MakeRules => say!("menu-about-make-rules"),
        Item::RulesFile => say!("menu-about-rules-file"),
        Item::SendLink => say!("menu-about-send-link"),
        Item::HotSeat => say!("menu-about-hot-seat"),
        Item::Host => say!("menu-about-host"),
        Item::Join => say!("menu-about-join"),
        Item::SetChallenge => say!("menu-about-set-challenge"),
        Item::TakeChallenge => say!("menu-about-take-challenge"),
        Item::Games => say!("menu-about-games"),
        Item::Statistics => say!("menu-about-statistics"),
        Item::Name => say!("menu-about-name"),
        Item::Language | Item::UseLanguage(_) if context.is_ascii() => {
            say!("menu-about-language-in-ascii")
        }
        Item::Language => say!("menu-about-language"),
        Item::UseLanguage(None) => say!("menu-about-language-of-system"),
        Item::UseLanguage(Some(_)) => "",
        Item::Theme => say!("menu-about-theme"),
        Item::UseTheme(_) if context.medium.is_browser() => "",
        Item::UseTheme(_) => say!("menu-about-theme-preview"),
        Item::Letters => say!("menu-about-letters"),
        Item::Animation => say!("menu-about-animation"),
        Item::Characters => say!("menu-about-characters"),
        Item::Colours => say!("menu-about-colours"),
        Item::Switch(switch) => describe_switch(*switch),
        Item::Forget => say!("menu-about-forget"),
    };
    description.into()
}

/// Whether the player has no stored game yet.
fn is_newcomer(context: &Context) -> bool {
    context
        .archive
        .as_ref()
        .is_some_and(|archive| archive.games.is_empty())
}

/// The player's record of dailies, or `None` until the games have been read.
fn dailies(context: &Context) -> Option<DailyRecord> {
    Some(DailyRecord::of(
        &context.archive.as_ref()?.games,
        context.today(),
    ))
}

fn describe_daily(context: &Context) -> String {
    let rules = Dailies::rules(context.today());
    let task = say!(
        "menu-about-daily",
        rules = words::rules_called(rules.name())
    );
    match dailies(context).map(|dailies| dailies.streak()) {
        Some(days @ 1..) => format!("{task} {}", say!("menu-daily-streak", days)),
        _ => task,
    }
}

fn describe_level(level: Level) -> &'static str {
    match level {
        Level::Cadet => say!("menu-about-cadet"),
        Level::Officer => say!("menu-about-officer"),
        Level::Captain => say!("menu-about-captain"),
        Level::Admiral => say!("menu-about-admiral"),
    }
}

fn describe_switch(switch: Switch) -> &'static str {
    match switch {
        Switch::Compact => say!("menu-about-compact"),
        Switch::Mouse => say!("menu-about-mouse"),
        Switch::Bell => say!("menu-about-bell"),
        Switch::Remarks => say!("menu-about-remarks"),
        Switch::Learning => say!("menu-about-learning"),
        Switch::NetworkOdds => {
            say!("menu-about-network-odds")
        }
    }
}

fn describe_game_to_continue(context: &Context) -> String {
    let Some(game) = game_to_continue(context) else {
        return String::new();
    };
    say!(
        "menu-about-continue",
        players = words::players(game),
        rules = words::rules_called(&game.rules),
        shots = game.shots,
        ago = words::ago(game.saved, context.time())
    )
}
