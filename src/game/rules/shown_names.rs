//! The names in a set of rules as a player reads them. They are stored and sent as they are written.

use super::Rules;
use crate::language::{Language, gender_of, is_typed_as};

/// The rules that only the campaign has.
const OF_THE_CAMPAIGN: [&str; 2] = ["Harbour", "Night"];

impl Rules {
    pub(crate) fn shown_name(&self) -> &str {
        self.translated("name-rules-", self.name())
            .unwrap_or(self.name())
    }

    /// The name of one of these rules' ships or weapons.
    pub(crate) fn shown_name_of<'a>(&self, name: &'a str) -> &'a str {
        self.translated("name-", name).unwrap_or(name)
    }

    /// Whether `typed` is the translation of a ship's or a weapon's name.
    pub(super) fn is_shown_as(&self, name: &str, typed: &str) -> bool {
        let shown = self.translated("name-", name);
        shown.is_some_and(|shown| is_typed_as(shown, typed))
    }

    /// The grammatical gender of one of these rules' ships or weapons, for a message to choose by.
    pub(crate) fn gender_of(&self, name: &str) -> &'static str {
        gender_of(self.shown_name_of(name))
    }

    /// The names in a player's own rules are theirs, and have no translation.
    fn translated(&self, prefix: &str, name: &str) -> Option<&'static str> {
        let language = Language::current();
        // The day's fleet has a preset's name and ships, and turns of its own.
        let is_like = |preset: Self| preset.name() == self.name() && preset.ships() == self.ships();
        let is_built_in = || {
            Self::preset(self.name()).is_some_and(is_like) || OF_THE_CAMPAIGN.contains(&self.name())
        };
        if language == Language::ENGLISH || !is_built_in() {
            return None;
        }
        language.text_if_any(&format!(
            "{prefix}{}",
            name.to_lowercase().replace(' ', "-")
        ))
    }
}
