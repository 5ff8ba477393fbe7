//! A player as the command line names it.

use super::built_in::BuiltIn;
use super::contestant::Contestant;
use super::plan::Plan;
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
    /// It learns only if it has a prior to start from.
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
        let player = match built_in_named(name) {
            Some((shooter, prior)) => EntryKind::BuiltIn { shooter, prior },
            None => {
                let words = shlex::split(name).unwrap_or_default();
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

    /// The player at the start of a match, knowing nothing of its opponent.
    pub(super) fn contestant<'a>(
        &'a self,
        plan: &'a Plan,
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
