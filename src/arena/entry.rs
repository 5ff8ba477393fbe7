//! A player as the command line names it.

use super::built_in::BuiltIn;
use super::contestant::Contestant;
use super::plan::Schedule;
use super::program::Program;
use crate::ai::{Prior, Shooter};
use crate::model::Level;
use crate::text::strip_controls;
use anyhow::{Context, Result, ensure};
use std::sync::atomic::AtomicBool;
use strum::VariantArray;

pub struct Entry {
    pub name: String,
    player: EntryKind,
}

enum EntryKind {
    /// One of the engine's shooters. It learns only if it has a prior to start from.
    BuiltIn {
        shooter: Shooter,
        prior: Option<Prior>,
    },
    CommandLine(Vec<String>),
}

impl Entry {
    /// The levels and baselines, weakest first.
    pub fn everyone() -> Result<Vec<Self>> {
        let names = [
            "random", "cadet", "officer", "captain", "density", "admiral",
        ];
        names.into_iter().map(Self::parse).collect()
    }

    pub fn parse(name: &str) -> Result<Self> {
        let player = match built_in_named(&name.to_lowercase()) {
            Some((shooter, prior)) => EntryKind::BuiltIn { shooter, prior },
            None => {
                let words = split_command_line(name, cfg!(windows)).unwrap_or_default();
                ensure!(
                    !words.is_empty(),
                    "\"{name}\" is not a command line; check its quotes"
                );
                Program::check(&words).with_context(|| {
                    format!(
                        "\"{}\" is not a level or a baseline (see battleship arena --help), \
                         and cannot be run",
                        words[0]
                    )
                })?;
                EntryKind::CommandLine(words)
            }
        };
        Ok(Self {
            name: strip_controls(name),
            player,
        })
    }

    /// Makes the player for a new match, in which it knows nothing of its opponent.
    pub(super) fn contestant<'a>(
        &'a self,
        plan: &'a Schedule,
        interrupted: &'a AtomicBool,
    ) -> Box<dyn Contestant + 'a> {
        match &self.player {
            &EntryKind::BuiltIn { shooter, prior } => {
                Box::new(BuiltIn::new(shooter, prior, &plan.rules))
            }
            EntryKind::CommandLine(words) => Box::new(Program::new(words, plan, interrupted)),
        }
    }
}

fn built_in_named(name: &str) -> Option<(Shooter, Option<Prior>)> {
    let admiral = Shooter::Level(Level::Admiral);
    Some(match name {
        "random" => (Shooter::Random, None),
        "density" => (Shooter::Density, None),
        "admiral-neutral" => (admiral, None),
        "admiral-person" => (admiral, Some(Prior::Person)),
        _ => {
            let level = *Level::VARIANTS.iter().find(|level| level.key() == name)?;
            (Shooter::Level(level), Prior::of_bot(level))
        }
    })
}

/// Splits as a Unix shell does, except that on Windows a backslash belongs to a path and escapes
/// nothing. `None` if a quote is left open.
fn split_command_line(line: &str, keeps_backslashes: bool) -> Option<Vec<String>> {
    // No argument can hold a NUL, so NUL can stand in for each backslash during the split.
    const STAND_IN: &str = "\0";
    if !keeps_backslashes {
        return shlex::split(line);
    }
    let words = shlex::split(&line.replace('\\', STAND_IN))?;
    Some(
        words
            .iter()
            .map(|word| word.replace(STAND_IN, "\\"))
            .collect(),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_windows_path_keeps_its_backslashes() {
        let words = split_command_line(r#"C:\bots\mine.exe "D:\My bots\" \\server\share"#, true);
        assert_eq!(
            words.unwrap(),
            [r"C:\bots\mine.exe", r"D:\My bots\", r"\\server\share"]
        );
    }

    #[test]
    fn elsewhere_a_backslash_escapes() {
        assert_eq!(
            split_command_line(r"my\ bot -x", false).unwrap(),
            ["my bot", "-x"]
        );
    }

    #[test]
    fn a_level_is_named_in_any_case() {
        assert!(matches!(
            Entry::parse("Admiral").unwrap().player,
            EntryKind::BuiltIn { .. }
        ));
    }
}
