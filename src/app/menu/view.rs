//! What the menu says.

use super::item::{Item, Switch, game_to_continue};
use super::rules::RulesGroup;
use crate::app::form::Selection;
use crate::app::{Context, Form, Page, Row};
use crate::game::Rules;
use crate::history::DailyRecord;
use crate::model::{Level, Seating};
use crate::scenario::Dailies;
use crate::text::{capitalised, counted, joined, sentence};
use crate::words;

/// A page, ready to draw.
pub struct MenuView {
    pub page: Page,
    pub form: Form,
    /// Describes the selected row.
    pub description: String,
    /// The rules that the selection is on, on the page of rules.
    pub rules: Option<Rules>,
}

impl Page {
    pub fn title(self) -> &'static str {
        match self {
            Self::Main => "",
            Self::Rules => "Rules",
            Self::Friends => "Play a friend",
            Self::Coach => "Coach",
            Self::Logbook => "Logbook",
            Self::Settings => "Settings",
            Self::Account => "Account",
            Self::Themes => "Theme",
            Self::Keys => "Keys",
        }
    }
}

impl MenuView {
    pub(super) fn new(
        page: Page,
        items: &[Item],
        selection: &Selection<Item>,
        context: &Context,
    ) -> Self {
        let selected = selection.index_in(items);
        let row = |item: &Item| Row {
            group: match item {
                Item::UseRules(choice) => Some(RulesGroup::of(choice).heading()),
                Item::MakeRules | Item::RulesFile => Some(RulesGroup::Own.heading()),
                _ => None,
            },
            label: label(item),
            value: value(item, context),
            is_adjustable: item.is_adjustable(),
        };
        Self {
            page,
            form: selection.form(items, row),
            description: description(&items[selected], context),
            rules: match &items[selected] {
                Item::UseRules(choice) => Some(choice.rules.clone()),
                _ => None,
            },
        }
    }
}

fn label(item: &Item) -> String {
    let label = match item {
        Item::Key(command) => return capitalised(&command.to_string()),
        Item::UseTheme(theme) => return capitalised(&theme.name),
        Item::AccountKey(fingerprint) => {
            return format!("Key {:.10}", fingerprint.trim_start_matches("SHA256:"));
        }
        Item::UseRules(choice) => choice.rules.name(),
        Item::Page(page) => page.title(),
        Item::Continue => "Continue",
        Item::Play => "Play",
        Item::Level => "Level",
        Item::Rules => "Rules",
        Item::Training => "Training",
        Item::Advisor => "Advisor",
        Item::Daily => "Daily fleet",
        Item::Campaign => "Campaign",
        Item::Lobby => "Play people",
        Item::LinkKey => "Link another key",
        Item::DeleteAccount => "Delete account",
        Item::Quit => "Quit",
        Item::MakeRules => "Make rules",
        Item::RulesFile => "Open a file",
        Item::HotSeat(Seating::SideBySide) => "Side by side",
        Item::HotSeat(Seating::Passing) => "Pass the keyboard",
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
        Item::Switch(Switch::Learning) => "Admiral learns",
        Item::Switch(Switch::NetworkOdds) => "Odds when hosting",
        Item::Forget => "Make it forget",
    };
    label.into()
}

fn value(item: &Item, context: &Context) -> String {
    let preferences = &context.preferences;
    let settings = &preferences.settings;
    match item {
        Item::Daily => dailies(context).map_or_else(String::new, |it| words::todays_state(&it)),
        Item::Level => settings.level.to_string(),
        Item::Rules => preferences.rules.rules.name().into(),
        Item::UseRules(choice) => match words::preset_blurb(&choice.source) {
            Some(blurb) => blurb.into(),
            None => words::gameplay(&choice.rules),
        },
        Item::Name | Item::Page(Page::Account) => settings.name().into(),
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
        Item::Lobby => context
            .visitor
            .as_ref()
            .map_or("", words::lobby_state)
            .into(),
        Item::Theme => capitalised(&preferences.theme.name),
        Item::Animation => capitalised(&settings.animation.to_string()),
        Item::Characters => match settings.ascii {
            None => "Auto".into(),
            Some(false) => "Unicode".into(),
            Some(true) => "ASCII".into(),
        },
        Item::Colours => capitalised(&settings.colours.to_string()),
        Item::UseTheme(theme) if *theme == preferences.theme => "in use".into(),
        Item::Switch(switch) if switch.is_on(settings) => "On".into(),
        Item::Switch(_) => "Off".into(),
        Item::Key(command) => joined(settings.keys.keys(*command), ", "),
        _ => String::new(),
    }
}

fn description(item: &Item, context: &Context) -> String {
    let description = match item {
        Item::Continue => return describe_game_to_continue(context),
        Item::Rules => return sentence(words::gameplay(context.rules())),
        Item::UseRules(choice) => return sentence(words::gameplay(&choice.rules)),
        Item::Key(command) => return sentence(command.meaning()),
        Item::Play => "Place your fleet and take on the computer.",
        Item::Level => describe_level(context.settings().level),
        Item::Page(Page::Friends) => "At this keyboard, by a code, or across a network.",
        Item::Page(Page::Coach) => "Training, and advice for a game played elsewhere.",
        Item::Page(Page::Logbook) => "Your games to replay and review, and your statistics.",
        Item::Lobby => "Rated games, rooms, and games to watch.",
        Item::Page(Page::Account) => "Your name and your keys on this server.",
        Item::AccountKey(_) => "This key opens your account. Choose it to remove it.",
        Item::LinkKey => "Get a code that lets another machine's key into this account.",
        Item::DeleteAccount => "Remove all that this server keeps about you.",
        Item::Page(Page::Keys) => "Choose the key for each command.",
        Item::Page(_) => "Your name, the theme, animation, keys and more.",
        Item::Training => "Find the best shot, in puzzles and your own mistakes.",
        Item::Advisor => "The odds and the best shot, for a game that you are playing elsewhere.",
        Item::Daily => return describe_daily(context),
        Item::Campaign => "Twelve missions, from a first lesson to the admiral.",
        Item::Quit => "A battle in progress is kept.",
        Item::MakeRules => "Change the rules in use, and save them as your own.",
        Item::RulesFile => "Rules of your own, from a TOML file.",
        Item::HotSeat(Seating::SideBySide) => {
            "Both watch one screen; the fleets are hidden once placed."
        }
        Item::HotSeat(Seating::Passing) => {
            "Each sees their own fleet, and looks away in the other's turn."
        }
        Item::Host => "Wait for a friend to join, under the rules chosen in the menu.",
        Item::Join => "With the address and the code from your friend's screen.",
        Item::SetChallenge => "Hide a fleet in a code, for a friend to hunt at any time.",
        Item::TakeChallenge => "Hunt the fleet in a friend's code.",
        Item::Games => "Replay, review or continue any of your games.",
        Item::Statistics => "Your record, your habits, and what the admiral has noticed.",
        Item::Name => "Friends see it, and the admiral keeps track of you by it.",
        Item::Theme => "The colours.",
        Item::UseTheme(_) => "Nothing changes until you choose.",
        Item::Animation => "How fast shots play out; off makes turns instant.",
        Item::Characters => "ASCII is for terminals and fonts that draw other symbols badly.",
        Item::Colours => "How many colours to use, if the terminal's own word is wrong.",
        Item::Switch(switch) => describe_switch(*switch),
        Item::Forget => "The admiral starts afresh with you. No game is deleted.",
    };
    description.into()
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
    let task = format!("One try at today's {} fleet.", rules.name());
    match dailies(context).map(|dailies| dailies.streak()) {
        Some(streak @ 1..) => format!("{task} Streak: {}.", counted(streak, "day")),
        _ => task,
    }
}

fn describe_level(level: Level) -> &'static str {
    match level {
        Level::Cadet => "New to the sea: searches in clumps and feels round each hit.",
        Level::Officer => "Searches at random, then follows a line of hits.",
        Level::Captain => "Searches on a checkerboard, then follows a line of hits.",
        Level::Admiral => "Counts every layout, plans the ending, and learns how you play.",
    }
}

fn describe_switch(switch: Switch) -> &'static str {
    match switch {
        Switch::Compact => "Small boards in symbols, with a longer log, in place of drawn ones.",
        Switch::Mouse => "With it off, the terminal selects text as usual.",
        Switch::Bell => "Rings the terminal's bell.",
        Switch::Learning => "Whether the admiral studies your finished games.",
        Switch::NetworkOdds => "Whether both players may lay the odds over enemy waters.",
    }
}

fn describe_game_to_continue(context: &Context) -> String {
    let Some(game) = game_to_continue(context) else {
        return String::new();
    };
    let shots = counted(game.shots, "shot");
    let ago = words::ago(game.saved, context.time());
    format!(
        "{}, {}: {shots} in, {ago}.",
        words::players(game),
        game.rules
    )
}
