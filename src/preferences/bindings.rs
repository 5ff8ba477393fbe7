//! Which key gives which command.

use super::command::{Command, KeySet};
use super::key::Key;
use super::latin_key_at;
use crate::language::say;
use crate::text::AnyCase;
use serde::Deserialize;
use std::collections::BTreeMap;
use strum::VariantArray;

/// The keys that a player has chosen. Other commands keep those of their defaults that are free.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
pub struct Bindings(BTreeMap<AnyCase<Command>, ChosenKeys>);

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "WrittenKeys")]
struct ChosenKeys(Vec<Key>);

#[derive(Deserialize)]
#[serde(
    untagged,
    expecting = "write a key in quotes, or a list such as [\"r\", \"Space\"]"
)]
enum WrittenKeys {
    One(String),
    Many(Vec<String>),
}

impl TryFrom<WrittenKeys> for ChosenKeys {
    type Error = String;

    fn try_from(written: WrittenKeys) -> Result<Self, String> {
        let names = match written {
            WrittenKeys::One(name) => vec![name],
            WrittenKeys::Many(names) => names,
        };
        let keys: Result<Vec<Key>, String> = names.iter().map(|name| name.parse()).collect();
        keys.map(Self)
    }
}

/// Why the keys chosen for `command` cannot be used.
#[derive(Debug, thiserror::Error)]
pub enum KeyConflict {
    #[error(
        "{}",
        say!(
            "keys-taken",
            key = key.to_string(),
            command = other.to_string(),
            meaning = other.meaning()
        )
    )]
    Taken {
        command: Command,
        key: Key,
        other: Command,
    },
    #[error(
        "{}",
        say!("keys-stranded", command = stranded.to_string(), meaning = stranded.meaning())
    )]
    Strands { command: Command, stranded: Command },
}

impl KeyConflict {
    pub(super) fn command(&self) -> Command {
        match *self {
            Self::Taken { command, .. } | Self::Strands { command, .. } => command,
        }
    }
}

impl Bindings {
    pub fn keys(&self, command: Command) -> Vec<Key> {
        if let Some(chosen) = self.0.get(&AnyCase(command)) {
            return chosen.0.clone();
        }
        let mut keys = self.keys_unless_taken(command);
        keys.retain(|&key| self.chooser_of(key, command).is_none());
        keys
    }

    /// The keys that a command has if the player has chosen none for it.
    fn keys_unless_taken(&self, command: Command) -> Vec<Key> {
        match command.counterpart() {
            Some(counterpart) => self.keys(counterpart),
            None => command.default_keys().to_vec(),
        }
    }

    /// The command that the player has given `key` to, among those that compete with `command`.
    fn chooser_of(&self, key: Key, command: Command) -> Option<Command> {
        let mut chosen = self.0.iter();
        let found =
            chosen.find(|(other, keys)| other.0.competes_with(command) && keys.0.contains(&key));
        found.map(|(other, _)| other.0)
    }

    pub fn is_chosen(&self, command: Command) -> bool {
        self.0.contains_key(&AnyCase(command))
    }

    pub fn command(&self, key: Key, set: KeySet) -> Option<Command> {
        let mut commands = Command::VARIANTS.iter().copied();
        commands.find(|&command| command.is_in(set) && self.keys(command).contains(&key))
    }

    /// The command that has `key`, among those that compete with `command`.
    pub fn owner_of(&self, key: Key, command: Command) -> Option<Command> {
        let mut commands = Command::VARIANTS.iter().copied();
        commands.find(|&other| other.competes_with(command) && self.keys(other).contains(&key))
    }

    /// The command for a typed character. A binding of the character itself comes first, and then
    /// that of the US key in the same place.
    pub fn command_for_character(&self, typed: char, set: KeySet) -> Option<Command> {
        self.command(Key::of_char(typed), set)
            .or_else(|| self.command(Key::of_char(latin_key_at(typed)), set))
    }

    pub fn shown_keys(&self, command: Command) -> Vec<String> {
        self.keys(command)
            .into_iter()
            .map(Key::shown_name)
            .collect()
    }

    /// A command's first key, as a button or a sentence names it.
    pub fn key_name(&self, command: Command) -> String {
        match self.keys(command).first() {
            Some(Key::Left) => "←".into(),
            Some(Key::Up) => "↑".into(),
            Some(Key::Down) => "↓".into(),
            Some(Key::Right) => "→".into(),
            key => key.map(|it| it.shown_name()).unwrap_or_default(),
        }
    }

    pub(super) fn check(&self) -> Result<(), KeyConflict> {
        // A clash comes first, as it may also be why another command has no key.
        for (command, chosen) in &self.0 {
            for &key in &chosen.0 {
                self.check_for_a_clash(command.0, key)?;
            }
        }
        for &command in Command::VARIANTS {
            if self.keys(command).is_empty() && !command.yields_its_keys() {
                let lost = self.keys_unless_taken(command);
                let taker = lost.first().and_then(|&key| self.chooser_of(key, command));
                return Err(KeyConflict::Strands {
                    command: taker.unwrap_or(command),
                    stranded: command,
                });
            }
        }
        Ok(())
    }

    /// A default key that is taken has given way, so only chosen keys can clash.
    fn check_for_a_clash(&self, command: Command, key: Key) -> Result<(), KeyConflict> {
        match self.chooser_of(key, command) {
            Some(other) if other != command => Err(KeyConflict::Taken {
                command,
                key,
                other,
            }),
            _ => Ok(()),
        }
    }

    /// Makes `key` the command's first key. Arrows, Enter and the like stay beside it, so that no
    /// choice made on the screen can lock a player out of that screen.
    pub fn with(&self, command: Command, key: Key) -> Result<Self, KeyConflict> {
        self.check_for_a_clash(command, key)?;
        let mut keys = vec![key];
        for &default in command.default_keys() {
            let is_free = self
                .owner_of(default, command)
                .is_none_or(|owner| owner == command);
            if is_free && default != key && !default.is_printable() {
                keys.push(default);
            }
        }
        let mut changed = self.clone();
        changed.0.insert(AnyCase(command), ChosenKeys(keys));
        changed.check()?;
        Ok(changed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn written(keys: &str) -> Bindings {
        toml::from_str(keys).unwrap()
    }

    #[test]
    fn no_two_commands_of_one_screen_share_a_default_key() {
        for &set in KeySet::VARIANTS {
            for &command in Command::VARIANTS.iter().filter(|it| it.is_in(set)) {
                for &key in command.default_keys() {
                    assert_eq!(
                        Bindings::default().command(key, set),
                        Some(command),
                        "{key}"
                    );
                }
            }
        }
    }

    #[test]
    fn a_puzzles_commands_have_the_keys_that_were_stored_for_their_counterparts() {
        let bindings = written("rotate = 'e'\nodds = ['p', 'PageUp']\nnote = 'g'");
        bindings.check().unwrap();
        let in_a_puzzle = |key| bindings.command(key, KeySet::Puzzle);
        assert_eq!(in_a_puzzle(Key::Char('e')), Some(Command::Redo));
        assert_eq!(in_a_puzzle(Key::PageUp), Some(Command::Hint));
        assert_eq!(in_a_puzzle(Key::Char('g')), Some(Command::Guess));
        for old_default in ['r', 'o', 'n'] {
            assert_eq!(in_a_puzzle(Key::Char(old_default)), None);
        }
    }

    #[test]
    fn a_refusal_names_the_command_that_has_the_key() {
        for (holder, asker) in [
            (Command::Help, Command::Rotate),
            (Command::Rotate, Command::Help),
        ] {
            let bindings = Bindings::default().with(holder, Key::Char('z')).unwrap();
            let refusal = bindings.with(asker, Key::Char('z')).unwrap_err();
            let expected = format!("z is also the key for {holder}; choose another");
            assert_eq!(refusal.to_string(), expected);
        }
        let refusal = written("help = 'z'\nrotate = 'z'").check().unwrap_err();
        assert!(matches!(refusal, KeyConflict::Taken { .. }), "{refusal}");
    }

    #[test]
    fn a_key_for_a_puzzles_command_leaves_its_counterpart_alone() {
        let bindings = written("hint = 'n'\nredo = 'y'");
        bindings.check().unwrap();
        let general = |typed| bindings.command(Key::Char(typed), KeySet::General);
        assert_eq!(general('n'), Some(Command::Note));
        assert_eq!(general('o'), Some(Command::Odds));
        assert_eq!(general('y'), None);
        assert_eq!(bindings.keys(Command::Guess), [Key::Char('!')]);
        let refusal = written("hint = 'r'").check().unwrap_err();
        assert_eq!(refusal.command(), Command::Hint);
        assert!(refusal.to_string().contains("leaves redo with no key"));
    }
}
