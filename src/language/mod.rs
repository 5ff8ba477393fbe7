//! Every sentence that a player sees, in each language of `assets/languages/`.
//!
//! Each thread has a language, which is English until it adopts another. A visitor has a thread of their
//! own, so code that words something names only the message.

mod argument;
mod messages;
mod typed;

pub use argument::Argument;
pub(crate) use argument::is_written_alike;
pub use typed::{command_and_rest, english_command, english_notation, is_ideograph, is_typed_as};

use fluent_bundle::FluentArgs;
use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use messages::{FOLDERS, Folder};
use std::cell::Cell;
use std::fmt;
use std::str::FromStr;
use unic_langid::LanguageIdentifier;

/// Words a message in the thread's language. With arguments it gives a `String`, and without a `&'static str`.
///
/// The first part of an id names its file, so `menu-play` is in `menu.ftl`. An argument is written
/// as `name = value`, or as the name of a variable alone.
macro_rules! say {
    ($id:literal) => {
        $crate::language::Language::current().text($id)
    };
    ($id:literal, $($name:ident $(= $value:expr)?),+ $(,)?) => {
        $crate::language::Language::current().text_with(
            $id,
            &[$((stringify!($name), &$crate::language::say!(@value $name $($value)?))),+],
        )
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}
pub(crate) use say;

thread_local! {
    static CURRENT: Cell<Language> = const { Cell::new(Language::ENGLISH) };
}

/// It is displayed as its tag, such as `de`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Language {
    /// Its place in [`FOLDERS`].
    index: usize,
}

#[derive(Debug, thiserror::Error)]
#[error("the language must be one of {}", Language::tags().join(", "))]
pub struct UnknownLanguage;

impl Language {
    pub const ENGLISH: Self = Self { index: 0 };

    /// English comes first.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        let languages = (0..FOLDERS.len()).map(|index| Self { index });
        languages.filter(|language| !language.folder().is_pseudo)
    }

    /// English in letters of another alphabet, so that a test can tell what has not come from a message.
    #[cfg(test)]
    pub fn pseudo() -> Self {
        Self {
            index: FOLDERS.len() - 1,
        }
    }

    /// This language's wording of each message that is just `english` in English.
    #[cfg(any(test, feature = "measurements"))]
    pub fn translations_of(self, english: &str) -> Vec<&'static str> {
        let files = Self::ENGLISH.folder().files.values();
        let files = files.filter(|_| self != Self::ENGLISH);
        let ids = files.flat_map(|file| file.ids_of(english));
        ids.filter_map(|id| self.text_if_any(id)).collect()
    }

    /// The best for someone who asks for these tags or locales, the most wanted first.
    pub fn best_for(wanted: impl IntoIterator<Item: AsRef<str>>) -> Self {
        let wanted: Vec<LanguageIdentifier> = wanted
            .into_iter()
            .filter_map(|it| identifier(it.as_ref()))
            .collect();
        Self::matching(&wanted).unwrap_or(Self::ENGLISH)
    }

    /// The language of this machine's user.
    pub fn of_system() -> Self {
        Self::best_for(sys_locale::get_locales())
    }

    pub fn current() -> Self {
        CURRENT.get()
    }

    /// Makes it the language of this thread.
    pub fn adopt(self) {
        CURRENT.set(self);
    }

    /// Has `work` word its messages in this language, whatever the thread's is.
    pub fn during<T>(self, work: impl FnOnce() -> T) -> T {
        let usual = CURRENT.replace(self);
        let result = work();
        CURRENT.set(usual);
        result
    }

    pub fn tag(self) -> &'static str {
        self.folder().tag
    }

    /// What its speakers call it.
    pub fn name(self) -> &'static str {
        self.during(|| say!("language-name"))
    }

    /// The message of a thing that is named in data, such as a mission. `None` if there is no such message.
    pub fn text_if_any(self, id: &str) -> Option<&'static str> {
        self.folder()
            .text(id)
            .or_else(|| Self::ENGLISH.folder().text(id))
    }

    /// A test finds any id that has no message. A translation that lacks one falls back on English.
    pub fn text(self, id: &'static str) -> &'static str {
        self.text_if_any(id).unwrap_or(id)
    }

    pub fn text_with(self, id: &str, arguments: &[(&str, &dyn Argument)]) -> String {
        let arguments = arguments.iter().map(|&(name, it)| (name, it.to_fluent()));
        let arguments = FluentArgs::from_iter(arguments);
        let worded = |language: Self| language.folder().text_with(id, &arguments);
        worded(self)
            .or_else(|| worded(Self::ENGLISH))
            .unwrap_or_else(|| id.into())
    }

    fn tags() -> Vec<&'static str> {
        Self::all().map(Self::tag).collect()
    }

    fn matching(wanted: &[LanguageIdentifier]) -> Option<Self> {
        let offered: Vec<&LanguageIdentifier> =
            Self::all().map(|it| &it.folder().identifier).collect();
        let best =
            *negotiate_languages(wanted, &offered, None, NegotiationStrategy::Lookup).first()?;
        Self::all().find(|it| it.folder().identifier == **best)
    }

    fn folder(self) -> &'static Folder {
        &FOLDERS[self.index]
    }
}

/// The grammatical gender of a ship or a weapon that is shown by this name, for a message to choose by.
pub fn gender_of(name: &str) -> &'static str {
    let language = Language::current();
    let names = language.folder().files.get("name");
    let mut ids = names.into_iter().flat_map(|file| file.ids_of(name));
    let gender = ids.find_map(|id| language.text_if_any(&format!("{id}-gender")));
    gender.unwrap_or("other")
}

/// Reads a tag such as `pt-BR`, or a locale such as `de_DE.UTF-8`.
fn identifier(text: &str) -> Option<LanguageIdentifier> {
    text.trim().split(['.', '@']).next()?.parse().ok()
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.tag())
    }
}

/// Takes a tag or a locale in any letter case, or the language's own name.
impl FromStr for Language {
    type Err = UnknownLanguage;

    fn from_str(text: &str) -> Result<Self, UnknownLanguage> {
        let is_named =
            |language: &Self| language.name().to_lowercase() == text.trim().to_lowercase();
        let tagged = Self::matching(identifier(text).as_slice());
        tagged
            .or_else(|| Self::all().find(is_named))
            .ok_or(UnknownLanguage)
    }
}

impl<'de> serde::Deserialize<'de> for Language {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?
            .parse()
            .map_err(serde::de::Error::custom)
    }
}

#[cfg(test)]
mod tests;
