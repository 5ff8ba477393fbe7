//! What the menu says.

use super::Menu;
use super::item::{CHARACTER_SETS, Item, Switch, all_themes, game_to_continue};
use crate::app::page::{Arrangement, Block, Button, Page, Picture, Row, Section, Text};
use crate::app::rules_list::{RulesGroup, all_rules};
use crate::app::{Context, MenuPage};
use crate::club::is_browser_key;
use crate::history::DailyRecord;
use crate::model::Level;
use crate::preferences::{Colours, Speed};
use crate::scenario::Dailies;
use crate::text::{capitalised, counted, joined, sentence, strip_and_shorten};
use crate::words;
use strum::VariantArray;

const MAIN_HELP: &str = "Each player hides a fleet of ships. You take turns firing at the other's waters, and the first to sink every ship wins. Choose Play to begin.";
const HELP: &str = "Choose a row. The words under the list say what it does.";
const BROWSER_HELP: &str = "Choose a row. The words under it say what it does.";

impl MenuPage {
    fn title(self) -> &'static str {
        match self {
            Self::Main => "Main menu",
            Self::Play => "Play",
            Self::Rules => "Rules",
            Self::Friends => "Play a friend",
            Self::Coach => "Coach",
            Self::Logbook => "Logbook",
            Self::Settings => "Settings",
            Self::MoreSettings => "More settings",
            Self::Account => "Account",
            Self::Themes => "Theme",
            Self::Keys => "Keys",
        }
    }
}

impl Menu {
    pub(in crate::app) fn page(&self, context: &Context) -> Page<'_> {
        let items = self.page.items(context);
        let mut list = self.selection.list(&items, |item| row(item, context));
        list.has_previews = matches!(self.page, MenuPage::Themes | MenuPage::Rules);
        let help = if context.medium.is_browser() {
            BROWSER_HELP
        } else {
            HELP
        };
        let title = self.page.title();
        match self.page {
            // The game's name stands over the main list, which therefore has no title.
            MenuPage::Main => Page::new(Arrangement::Menu, title, MAIN_HELP)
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
        "Share this screen"
    } else {
        "Share this keyboard"
    }
}

fn label(item: &Item, context: &Context) -> String {
    let label = match item {
        Item::Pending(pending) => return pending.row().0,
        Item::Tournament(name) => name,
        Item::Key(command) => return capitalised(&command.to_string()),
        Item::UseTheme(theme) => return capitalised(&theme.name),
        Item::AccountKey(fingerprint) => {
            let kind = if is_browser_key(fingerprint) {
                "Browser"
            } else {
                "Key"
            };
            let hash = fingerprint.rsplit(':').next().unwrap_or_default();
            return format!("{kind} {hash:.10}");
        }
        Item::UseRules(choice) => choice.rules.name(),
        Item::Page(page) => page.title(),
        Item::Continue => "Continue",
        Item::Play => "Play",
        Item::Start => "Start",
        Item::ResetKeys => "Reset all keys",
        Item::Level => "Level",
        Item::Rules => "Rules",
        Item::Training => "Training",
        Item::Advisor => "Advisor",
        Item::Daily => "Daily fleet",
        Item::DailyPuzzle => "Daily puzzle",
        Item::Puzzles => "Puzzles",
        Item::Campaign => "Campaign",
        Item::Lobby => "Play people",
        Item::LinkKey => "Link another device",
        Item::RecoveryCode => "Recovery code",
        Item::DeleteAccount => "Delete account",
        Item::Quit => "Quit",
        Item::MakeRules => "Make rules",
        Item::RulesFile => "Open a file",
        Item::SendLink => "Send a link",
        Item::HotSeat => hot_seat_label(context),
        Item::Host => "Host a game",
        Item::Join => "Join a game",
        Item::SetChallenge => "Set a challenge",
        Item::TakeChallenge => "Take a challenge",
        Item::Games => "Games",
        Item::Statistics => "Statistics",
        Item::Name => "Name",
        Item::Theme => "Theme",
        Item::Animation => "Animation",
        Item::Characters => "Characters",
        Item::Colours => "Colours",
        Item::Switch(Switch::Compact) => "Compact boards",
        Item::Switch(Switch::Mouse) => "Mouse",
        Item::Switch(Switch::Bell) => "Bell on a hit",
        Item::Switch(Switch::Remarks) => "Computer speaks",
        Item::Switch(Switch::Learning) => "Admiral learns",
        Item::Switch(Switch::NetworkOdds) => "Hints when hosting",
        Item::Forget => "Make admiral forget",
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
        Item::Level => settings.level.to_string(),
        Item::Rules => preferences.rules.rules.name().into(),
        Item::Play => format!(
            "{}, {}",
            settings.level,
            strip_and_shorten(context.rules().name(), 12)
        ),
        Item::Campaign if is_newcomer(context) => "start here".into(),
        Item::Name | Item::Page(MenuPage::Account) => settings.name().into(),
        Item::AccountKey(fingerprint) => {
            let in_use = context
                .visitor
                .as_ref()
                .and_then(|it| it.key_in_use.as_ref());
            if in_use == Some(fingerprint) {
                "in use"
            } else {
                ""
            }
            .into()
        }
        Item::RecoveryCode if !context.has_recovery_code() => "none yet".into(),
        Item::Lobby => context
            .visitor
            .as_ref()
            .map(|it| words::lobby_state(it, &context.attendance))
            .unwrap_or_default(),
        Item::Theme => capitalised(&preferences.theme.name),
        Item::Animation => capitalised(&settings.animation.to_string()),
        Item::Characters => character_set(settings.ascii).into(),
        Item::Colours => capitalised(&settings.colours.to_string()),
        Item::UseTheme(theme) if *theme == preferences.theme => "in use".into(),
        Item::Switch(switch) if switch.is_on(settings) => "On".into(),
        Item::Switch(_) => "Off".into(),
        Item::Key(command) => joined(settings.keys.keys(*command), ", "),
        _ => String::new(),
    }
}

fn values(item: &Item, context: &Context) -> Vec<String> {
    fn named(all: &[impl ToString]) -> Vec<String> {
        all.iter().map(|it| capitalised(&it.to_string())).collect()
    }
    match item {
        Item::Level => named(Level::VARIANTS),
        Item::Rules => all_rules(context)
            .iter()
            .map(|it| it.rules.name().into())
            .collect(),
        Item::Theme => all_themes(context)
            .iter()
            .map(|it| capitalised(&it.name))
            .collect(),
        Item::Animation => named(Speed::VARIANTS),
        Item::Characters => named(&CHARACTER_SETS.map(character_set)),
        Item::Colours => named(Colours::VARIANTS),
        Item::Switch(_) => named(&["On", "Off"]),
        _ => Vec::new(),
    }
}

fn character_set(is_ascii: Option<bool>) -> &'static str {
    match is_ascii {
        None => "Auto",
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
            "Play the computer. New to it? The Campaign starts with a lesson."
        }
        Item::Play | Item::Start => "Hide your ships, and play the computer.",
        Item::ResetKeys => "Put every key back as it was at first.",
        Item::Page(MenuPage::MoreSettings) if context.medium.is_browser() => {
            "What the admiral remembers."
        }
        Item::Page(MenuPage::MoreSettings) => {
            "For unusual terminals, and what the admiral remembers."
        }
        Item::Level => describe_level(context.settings().level),
        Item::Page(MenuPage::Friends) if context.visitor.is_some() => {
            "Send a link or a challenge, or share this screen."
        }
        Item::Page(MenuPage::Friends) => {
            "At this keyboard, by a code that you send, or over a network."
        }
        Item::Page(MenuPage::Coach) => {
            "Practise choosing shots, or get advice for a game on paper."
        }
        Item::Page(MenuPage::Logbook) => "Your games to replay and review, and your statistics.",
        Item::Lobby => "Challenges, rated games, games by post and tournaments.",
        Item::Page(MenuPage::Account) => {
            "Your name on this server, and the devices that open your account."
        }
        Item::AccountKey(_) => "This opens your account. Choose it to remove it.",
        Item::LinkKey => "Get a code that lets another browser, or an SSH key, into this account.",
        Item::RecoveryCode => "Get a new code that lets you back in if you lose your devices.",
        Item::DeleteAccount => "Remove all that this server keeps about you.",
        Item::Page(MenuPage::Keys) => "Choose the key for each command.",
        Item::Page(_) if context.medium.is_touched() => "Your name, the theme, animation and more.",
        Item::Page(_) => "Your name, the theme, animation, keys and more.",
        Item::Training => "Ten positions: find the best shot in each.",
        Item::Advisor => "Tells you where to fire in a game that you are playing elsewhere.",
        Item::Daily => return describe_daily(context),
        Item::DailyPuzzle => {
            return words::puzzle::puzzle_of_day(&context.puzzles, context.today());
        }
        Item::Puzzles => "Find a fleet from the totals of its rows and columns.",
        Item::Campaign => "Twelve missions, from a first lesson to the admiral.",
        Item::Quit => "An unfinished game is kept for next time.",
        Item::MakeRules => "Change the rules in use, and save them as your own.",
        Item::RulesFile => "Rules that you or a friend saved in a file.",
        Item::SendLink => "Your friend opens it on a phone or a computer, and you play.",
        Item::HotSeat => "Two players take turns at this screen.",
        Item::Host => "Wait for a friend to join over the network.",
        Item::Join => "With the address and the code from your friend's screen.",
        Item::SetChallenge => "Hide a fleet, and send a code for a friend to find it.",
        Item::TakeChallenge => "Find the fleet that a friend has hidden in a code.",
        Item::Games => "Replay, review or continue any of your games.",
        Item::Statistics => "Your wins, your rank and your habits.",
        Item::Name => "The name that other players see.",
        Item::Theme => "The colours.",
        Item::UseTheme(_) if context.medium.is_browser() => "",
        Item::UseTheme(_) => "Nothing changes until you choose.",
        Item::Animation => "How fast shots fly. Off makes each turn instant.",
        Item::Characters => "Choose ASCII if the boards look garbled.",
        Item::Colours => "Try another choice if the colours look wrong.",
        Item::Switch(switch) => describe_switch(*switch),
        Item::Forget => "The admiral starts afresh with you. No game is deleted.",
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

/// `None` until the games have been read.
fn dailies(context: &Context) -> Option<DailyRecord> {
    Some(DailyRecord::of(
        &context.archive.as_ref()?.games,
        context.today(),
    ))
}

fn describe_daily(context: &Context) -> String {
    let rules = Dailies::rules(context.today());
    let task = format!("One try a day at a hidden fleet. Today: {}.", rules.name());
    match dailies(context).map(|dailies| dailies.streak()) {
        Some(streak @ 1..) => format!("{task} Streak: {}.", counted(streak, "day")),
        _ => task,
    }
}

fn describe_level(level: Level) -> &'static str {
    match level {
        Level::Cadet => "Easy. It fires in clumps, and is slow to finish a ship.",
        Level::Officer => "Medium. It fires at random, and follows up its hits.",
        Level::Captain => "Hard. It spreads its shots, and follows up its hits.",
        Level::Admiral => "Hardest. It finds the best shot, and learns your habits.",
    }
}

fn describe_switch(switch: Switch) -> &'static str {
    match switch {
        Switch::Compact => "Small boards of symbols, in place of drawn ones.",
        Switch::Mouse => "With it off, the terminal selects text as usual.",
        Switch::Bell => "Rings the terminal's bell.",
        Switch::Remarks => "Whether your opponent says a few words now and then.",
        Switch::Learning => "Whether the admiral studies your finished games.",
        Switch::NetworkOdds => {
            "Whether both players may see the best shots in a game that you host."
        }
    }
}

fn describe_game_to_continue(context: &Context) -> String {
    let Some(game) = game_to_continue(context) else {
        return String::new();
    };
    let shots = counted(game.shots, "shot");
    let ago = words::ago(game.saved, context.time());
    format!(
        "{}, {}: {shots} so far, {ago}.",
        words::players(game),
        game.rules
    )
}
