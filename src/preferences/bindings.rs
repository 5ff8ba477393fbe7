//! Which key gives which command.

use super::command::Command;
use super::key::Key;
use super::latin_key_at;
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
    #[error("{key} is also the key for {other}; choose another")]
    Taken {
        command: Command,
        key: Key,
        other: Command,
    },
    #[error("that leaves {stranded} with no key; give it another first")]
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
        let is_free = |key: &Key| self.0.values().all(|chosen| !chosen.0.contains(key));
        command
            .default_keys()
            .iter()
            .copied()
            .filter(is_free)
            .collect()
    }

    pub fn is_chosen(&self, command: Command) -> bool {
        self.0.contains_key(&AnyCase(command))
    }

    pub fn command(&self, key: Key) -> Option<Command> {
        let mut commands = Command::VARIANTS.iter().copied();
        commands.find(|&command| self.keys(command).contains(&key))
    }

    /// A player's own binding of the character comes first, and then that of the key that it is on.
    pub fn command_for_character(&self, typed: char) -> Option<Command> {
        self.command(Key::of_char(typed))
            .or_else(|| self.command(Key::of_char(latin_key_at(typed))))
    }

    pub(super) fn check(&self) -> Result<(), KeyConflict> {
        for &command in Command::VARIANTS {
            let keys = self.keys(command);
            if keys.is_empty() && !command.yields_its_keys() {
                let taker = self.command(command.default_keys()[0]);
                return Err(KeyConflict::Strands {
                    command: taker.unwrap_or(command),
                    stranded: command,
                });
            }
            // A default key that is taken has given way, so only chosen keys can clash.
            if !self.is_chosen(command) {
                continue;
            }
            for key in keys {
                if let Some(other) = self.command(key)
                    && other != command
                {
                    return Err(KeyConflict::Taken {
                        command,
                        key,
                        other,
                    });
                }
            }
        }
        Ok(())
    }

    /// Makes `key` the command's first key. Arrows, Enter and the like stay beside it, so that no
    /// choice made on the screen can lock a player out of that screen.
    pub fn with(&self, command: Command, key: Key) -> Result<Self, KeyConflict> {
        let mut keys = vec![key];
        for &default in command.default_keys() {
            let is_free = self.command(default).is_none_or(|owner| owner == command);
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

    #[test]
    fn no_two_commands_share_a_default_key() {
        for &command in Command::VARIANTS {
            for &key in command.default_keys() {
                assert_eq!(Bindings::default().command(key), Some(command), "{key}");
            }
        }
    }
}
