//! What keys mean. The one table here serves input, the key bar, the help and `config.toml`.

use crate::text::{excerpt, strip_controls};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub enum Key {
    /// Always in lower case, so that Caps Lock makes no difference.
    Char(char),
    Up,
    Down,
    Left,
    Right,
    Enter,
    Esc,
    Tab,
    BackTab,
    Backspace,
    Delete,
    Home,
    End,
    PageUp,
    PageDown,
}

const KEY_NAMES: [(Key, &str); 15] = [
    (Key::Char(' '), "Space"),
    (Key::Up, "Up"),
    (Key::Down, "Down"),
    (Key::Left, "Left"),
    (Key::Right, "Right"),
    (Key::Enter, "Enter"),
    (Key::Esc, "Esc"),
    (Key::Tab, "Tab"),
    (Key::BackTab, "Shift-Tab"),
    (Key::Backspace, "Backspace"),
    (Key::Delete, "Delete"),
    (Key::Home, "Home"),
    (Key::End, "End"),
    (Key::PageUp, "PageUp"),
    (Key::PageDown, "PageDown"),
];

impl Key {
    pub fn of_char(typed: char) -> Self {
        Self::Char(typed.to_lowercase().next().unwrap_or(typed))
    }
}

impl TryFrom<String> for Key {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        if let [only] = text.chars().collect::<Vec<char>>()[..]
            && strip_controls(&text) == text
        {
            return Ok(Self::of_char(only));
        }
        let named = KEY_NAMES
            .iter()
            .find(|(_, name)| name.eq_ignore_ascii_case(text.trim()));
        let names = || KEY_NAMES.map(|(_, name)| name).join(", ");
        named.map(|&(key, _)| key).ok_or_else(|| {
            format!(
                "\"{}\" is not a key; write one character, or {}",
                excerpt(&text),
                names()
            )
        })
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (KEY_NAMES.iter().find(|(key, _)| key == self), self) {
            (None, Self::Char(letter)) => write!(f, "{letter}"),
            (named, _) => f.write_str(named.map_or("", |(_, name)| name)),
        }
    }
}

/// What a key asks for. A command means the same on every screen that has a use for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Command {
    Up,
    Down,
    Left,
    Right,
    Confirm,
    Select,
    Rotate,
    Next,
    Previous,
    Shuffle,
    Undo,
    Type,
    Odds,
    Review,
    Chat,
    First,
    Last,
    Help,
    Back,
    Quit,
}

/// Each command's default keys and meaning, in the order of the enum.
const COMMANDS: [(Command, &[Key], &str); 20] = [
    (Command::Up, &[Key::Up, Key::Char('k')], "move up"),
    (Command::Down, &[Key::Down, Key::Char('j')], "move down"),
    (Command::Left, &[Key::Left, Key::Char('h')], "move left"),
    (Command::Right, &[Key::Right, Key::Char('l')], "move right"),
    (Command::Confirm, &[Key::Enter], "choose, place or fire"),
    (Command::Select, &[Key::Char(' ')], "rotate, fire or mark"),
    (Command::Rotate, &[Key::Char('r')], "rotate the ship"),
    (Command::Next, &[Key::Tab], "next ship or mistake"),
    (Command::Previous, &[Key::BackTab], "the one before"),
    (Command::Shuffle, &[Key::Char('s')], "place at random"),
    (
        Command::Undo,
        &[Key::Char('u'), Key::Backspace],
        "take back",
    ),
    (Command::Type, &[Key::Char('/')], "type a cell or a ship"),
    (Command::Odds, &[Key::Char('o')], "show or hide the odds"),
    (Command::Review, &[Key::Char('v')], "review a finished game"),
    (Command::Chat, &[Key::Char('t')], "talk over the network"),
    (Command::First, &[Key::Home], "go to the start"),
    (Command::Last, &[Key::End], "go to the end"),
    (Command::Help, &[Key::Char('?')], "keys and rules"),
    (Command::Back, &[Key::Esc], "go back"),
    (Command::Quit, &[Key::Char('q')], "quit"),
];

impl Command {
    pub fn all() -> impl Iterator<Item = Self> {
        COMMANDS.iter().map(|&(command, ..)| command)
    }

    pub fn meaning(self) -> &'static str {
        COMMANDS[self as usize].2
    }

    /// As `config.toml` spells it.
    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    /// The rows and columns that it moves by, if it is a move.
    pub fn step(self) -> Option<(isize, isize)> {
        match self {
            Self::Up => Some((-1, 0)),
            Self::Down => Some((1, 0)),
            Self::Left => Some((0, -1)),
            Self::Right => Some((0, 1)),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Keys(Vec<Key>);

impl<'de> Deserialize<'de> for Keys {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(
            untagged,
            expecting = "write a key in quotes, or a list such as [\"r\", \"Space\"]"
        )]
        enum Written {
            One(String),
            Many(Vec<String>),
        }
        let names = match Written::deserialize(deserializer)? {
            Written::One(name) => vec![name],
            Written::Many(names) => names,
        };
        names
            .into_iter()
            .map(Key::try_from)
            .collect::<Result<_, String>>()
            .map(Self)
            .map_err(serde::de::Error::custom)
    }
}

/// The keys that a player has chosen. Other commands keep those of their defaults that are free.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
pub struct Bindings(BTreeMap<Command, Keys>);

impl Bindings {
    pub fn keys(&self, command: Command) -> Vec<Key> {
        let is_free = |key: &&Key| self.0.values().all(|chosen| !chosen.0.contains(key));
        let defaults = || {
            COMMANDS[command as usize]
                .1
                .iter()
                .filter(is_free)
                .copied()
                .collect()
        };
        self.0
            .get(&command)
            .map_or_else(defaults, |chosen| chosen.0.clone())
    }

    pub fn command(&self, key: Key) -> Option<Command> {
        Command::all().find(|&command| self.keys(command).contains(&key))
    }

    /// Finds a command to blame, and why, if a key has two meanings or a command has no key.
    pub fn check(&self) -> Result<(), (Command, String)> {
        for command in Command::all() {
            let keys = self.keys(command);
            if let Some((key, other)) = keys
                .iter()
                .find_map(|&key| Some((key, self.command(key).filter(|&other| other != command)?)))
            {
                return Err((
                    command,
                    format!("{key} is also the key for {}; choose another", other.name()),
                ));
            } else if keys.is_empty() {
                let thief = COMMANDS[command as usize]
                    .1
                    .first()
                    .and_then(|&key| self.command(key));
                return Err((
                    thief.unwrap_or(command),
                    format!(
                        "that leaves {} with no key; give it another first",
                        command.name()
                    ),
                ));
            }
        }
        Ok(())
    }

    /// Makes `key` the command's first key. Arrows, Enter and the like stay beside it, so that no
    /// choice made on the screen can lock a player out of that screen.
    pub fn with(&self, command: Command, key: Key) -> Result<Self, String> {
        let kept = COMMANDS[command as usize]
            .1
            .iter()
            .filter(|&&old| old != key && !matches!(old, Key::Char(_)));
        let kept = kept.filter(|&&old| self.command(old).is_none_or(|owner| owner == command));
        let mut changed = self.clone();
        changed.0.insert(
            command,
            Keys(std::iter::once(key).chain(kept.copied()).collect()),
        );
        changed
            .check()
            .map(|()| changed)
            .map_err(|(_, reason)| reason)
    }
}
