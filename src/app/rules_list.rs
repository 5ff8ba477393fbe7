//! The rules that the menu offers, in their groups.

use super::Context;
use crate::game::Turn;
use crate::language::say;
use crate::preferences::RulesChoice;
use std::path::Path;

/// The groups of the list of rules, in the order in which they are shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum RulesGroup {
    Single,
    Again,
    Salvo,
    Adventure,
    Own,
}

impl RulesGroup {
    pub(super) fn of(choice: &RulesChoice) -> Self {
        let rules = &choice.rules;
        let has_extras = rules.has_shapes() || !rules.weapons().is_empty();
        match rules.turn() {
            _ if !choice.is_preset() => Self::Own,
            _ if has_extras => Self::Adventure,
            Turn::Single => Self::Single,
            Turn::Again => Self::Again,
            Turn::Salvo => Self::Salvo,
        }
    }

    pub fn heading(self) -> &'static str {
        match self {
            Self::Single => say!("rules-group-single"),
            Self::Again => say!("rules-group-again"),
            Self::Salvo => say!("rules-group-salvo"),
            Self::Adventure => say!("rules-group-adventure"),
            Self::Own => say!("rules-group-own"),
        }
    }
}

/// The presets, the player's own folder, and the file in use if it is in neither.
pub fn all_rules(context: &Context) -> Vec<RulesChoice> {
    let own = &context.catalogue.rules;
    let is_replaced = |preset: &RulesChoice| {
        let mut stems = own
            .iter()
            .filter_map(|it| Path::new(&it.source).file_stem());
        stems.any(|stem| stem.eq_ignore_ascii_case(&preset.source))
    };
    let mut all: Vec<RulesChoice> = RulesChoice::presets().collect();
    all.retain(|preset| !is_replaced(preset));
    all.extend_from_slice(own);
    if !all.contains(&context.preferences.rules) {
        all.push(context.preferences.rules.clone());
    }
    all.sort_by_key(RulesGroup::of);
    all
}
