//! Choosing a language. Someone who cannot read the present one must be able to find the way here.

use crate::app::Context;
use crate::language::{Language, say};
use crate::preferences::Value;

/// The values of the setting, of which `None` follows the system.
pub(super) fn all_languages() -> Vec<Option<Language>> {
    std::iter::once(None)
        .chain(Language::all().map(Some))
        .collect()
}

/// A terminal without Unicode would garble a language's own name, so it gets the tag.
pub(super) fn language_name(choice: Option<Language>, context: &Context) -> &'static str {
    match choice {
        None => say!("menu-language-of-system"),
        Some(language) if context.is_ascii() => language.tag(),
        Some(language) => language.name(),
    }
}

/// A message in English, to show beside its translation. `None` if the two are alike.
pub(super) fn in_english_too(message: fn() -> &'static str) -> Option<&'static str> {
    Some(Language::ENGLISH.during(message)).filter(|&english| english != message())
}

/// `Sprache/Language`
pub(super) fn language_label(separator: &str) -> String {
    let label = || say!("menu-language");
    match in_english_too(label) {
        Some(english) => format!("{}{separator}{english}", label()),
        None => label().into(),
    }
}

pub(super) fn use_language(choice: Option<Language>, context: &mut Context) {
    context.preferences.settings.language = choice;
    let value = choice.map_or(Value::Unset, |it| Value::Text(it.tag().into()));
    context.save_setting("language", value);
}
