//! What each page of the menu holds, and what each item says.

use crate::app::Context;
use crate::preferences::{Command, RulesChoice, Settings};
use crate::text::{capitalised, counted, joined, sentence};
use crate::words;
use strum::VariantArray;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Main,
    Rules,
    Friends,
    Logbook,
    Settings,
    Keys,
}

/// A setting that is on or off. It is displayed as `config.toml` spells it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub enum Switch {
    Ascii,
    Mouse,
    Bell,
    Learning,
    NetworkOdds,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Item {
    Continue,
    Play,
    Level,
    Rules,
    Page(Page),
    Advisor,
    Help,
    Quit,
    UseRules(RulesChoice),
    RulesFile,
    HotSeat,
    Host,
    Join,
    Games,
    Statistics,
    Name,
    Theme,
    Animation,
    Switch(Switch),
    Forget,
    Key(Command),
}

impl Page {
    pub fn title(self) -> &'static str {
        match self {
            Self::Main => "",
            Self::Rules => "Rules",
            Self::Friends => "Play a friend",
            Self::Logbook => "Logbook",
            Self::Settings => "Settings",
            Self::Keys => "Keys",
        }
    }

    /// The page that Esc goes back to, and the item there that leads here.
    pub(super) fn parent(self) -> Option<(Self, Item)> {
        match self {
            Self::Main => None,
            Self::Rules => Some((Self::Main, Item::Rules)),
            Self::Keys => Some((Self::Settings, Item::Page(self))),
            _ => Some((Self::Main, Item::Page(self))),
        }
    }

    pub(super) fn items(self, context: &Context) -> Vec<Item> {
        use self::Switch::*;
        use Item::*;
        match self {
            Self::Main => {
                let can_continue = context
                    .archive
                    .as_ref()
                    .is_some_and(|archive| archive.games.iter().any(|game| game.unfinished));
                let rest = [
                    Play,
                    Level,
                    Rules,
                    Page(Self::Friends),
                    Advisor,
                    Page(Self::Logbook),
                    Page(Self::Settings),
                    Help,
                    Quit,
                ];
                can_continue
                    .then_some(Continue)
                    .into_iter()
                    .chain(rest)
                    .collect()
            }
            Self::Rules => context
                .all_rules()
                .into_iter()
                .map(UseRules)
                .chain([RulesFile])
                .collect(),
            Self::Friends => vec![HotSeat, Host, Join, Switch(NetworkOdds)],
            Self::Logbook => vec![Games, Statistics],
            Self::Settings => {
                vec![
                    Name,
                    Level,
                    Rules,
                    Theme,
                    Animation,
                    Switch(Ascii),
                    Switch(Mouse),
                    Switch(Bell),
                    Switch(Learning),
                    Forget,
                    Page(Self::Keys),
                ]
            }
            Self::Keys => Command::VARIANTS.iter().copied().map(Key).collect(),
        }
    }
}

impl Switch {
    pub(super) fn in_settings(self, settings: &mut Settings) -> &mut bool {
        match self {
            Self::Ascii => &mut settings.ascii,
            Self::Mouse => &mut settings.mouse,
            Self::Bell => &mut settings.bell,
            Self::Learning => &mut settings.learning,
            Self::NetworkOdds => &mut settings.network_odds,
        }
    }
}

impl Item {
    /// The label, and a line that explains it.
    pub fn words(&self, context: &Context) -> (String, String) {
        let (label, line) = match self {
            Self::Continue => {
                return ("Continue".into(), continuation(context).unwrap_or_default());
            }
            Self::Rules => return ("Rules".into(), sentence(words::gameplay(context.rules()))),
            Self::UseRules(choice) => {
                return (
                    choice.rules.name().into(),
                    sentence(words::gameplay(&choice.rules)),
                );
            }
            Self::Key(command) => {
                return (
                    capitalised(&command.to_string()),
                    sentence(command.meaning()),
                );
            }
            Self::Play => ("Play", "Place your fleet and take on the computer."),
            Self::Level => ("Level", context.settings.level.description()),
            Self::Page(page @ Page::Friends) => {
                (page.title(), "At this keyboard, or across a network.")
            }
            Self::Page(page @ Page::Logbook) => (
                page.title(),
                "Your games to replay and review, and your statistics.",
            ),
            Self::Page(page @ Page::Keys) => (page.title(), "Choose the key for each command."),
            Self::Page(page) => (
                page.title(),
                "Your name, the theme, animation, keys and more.",
            ),
            Self::Advisor => (
                "Advisor",
                "The odds and the best shot, for a game that you are playing elsewhere.",
            ),
            Self::Help => ("Help", "The keys and the rules."),
            Self::Quit => ("Quit", "A battle in progress is kept."),
            Self::RulesFile => ("Open a file", "Rules of your own, from a TOML file."),
            Self::HotSeat => (
                "At this keyboard",
                "Take turns; both fleets are hidden while you change places.",
            ),
            Self::Host => (
                "Host a game",
                "Wait for a friend to join, under the rules chosen in the menu.",
            ),
            Self::Join => (
                "Join a game",
                "With the address and the code from your friend's screen.",
            ),
            Self::Games => ("Games", "Replay, review or continue any of your games."),
            Self::Statistics => (
                "Statistics",
                "Your record, your habits, and what the admiral has noticed.",
            ),
            Self::Name => (
                "Name",
                "Friends see it, and the admiral keeps track of you by it.",
            ),
            Self::Theme => ("Theme", "The colours."),
            Self::Animation => (
                "Animation",
                "How fast shots play out; off makes turns instant.",
            ),
            Self::Switch(Switch::Ascii) => (
                "ASCII only",
                "For terminals and fonts that draw other symbols badly.",
            ),
            Self::Switch(Switch::Mouse) => {
                ("Mouse", "With it off, the terminal selects text as usual.")
            }
            Self::Switch(Switch::Bell) => ("Bell on a hit", "Rings the terminal's bell."),
            Self::Switch(Switch::Learning) => (
                "Admiral learns",
                "Whether the admiral studies your finished games.",
            ),
            Self::Switch(Switch::NetworkOdds) => (
                "Odds when hosting",
                "Whether both players may lay the odds over enemy waters.",
            ),
            Self::Forget => (
                "Make it forget",
                "The admiral starts afresh with you. No game is deleted.",
            ),
        };
        (label.into(), line.into())
    }

    pub fn value(&self, context: &Context) -> Option<String> {
        let settings = &context.settings;
        Some(match self {
            Self::Level => settings.level.to_string(),
            Self::Rules => context.rules().name().into(),
            Self::Name => settings.name.clone(),
            Self::Theme => capitalised(&context.theme.name),
            Self::Animation => capitalised(&settings.animation.to_string()),
            Self::Switch(switch) => (if *switch.in_settings(&mut settings.clone()) {
                "On"
            } else {
                "Off"
            })
            .into(),
            Self::Key(command) => joined(settings.keys.keys(*command), ", "),
            _ => return None,
        })
    }

    /// Whether left and right change its value.
    pub fn is_adjustable(&self) -> bool {
        matches!(
            self,
            Self::Level | Self::Rules | Self::Theme | Self::Animation | Self::Switch(_)
        )
    }
}

fn continuation(context: &Context) -> Option<String> {
    let game = *context.archive.as_ref()?.unfinished().first()?;
    Some(format!(
        "{}, {}: {} in, {}.",
        words::players(game),
        game.rules,
        counted(game.shots, "shot"),
        words::ago(game.saved, context.time())
    ))
}
