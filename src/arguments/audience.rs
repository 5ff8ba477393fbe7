//! Who reads what a command shows, which decides its language.

use crate::language::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    /// A person, with the language of their system or their SSH client.
    Terminal {
        language: Language,
        has_unicode: bool,
    },
    /// A person, with the language that their browser asks for.
    #[cfg(feature = "server")]
    Browser(Language),
    /// A script may rely on the words, so only `--language` changes them.
    Script,
}

impl Audience {
    /// The language if none is chosen.
    pub(super) fn usual_language(self) -> Language {
        match self {
            Self::Terminal { language, .. } => language,
            #[cfg(feature = "server")]
            Self::Browser(language) => language,
            Self::Script => Language::ENGLISH,
        }
    }

    /// The language on the way in, until the app has its own. `ascii` is the flag or the setting.
    pub(super) fn language(self, chosen: Option<Language>, ascii: Option<bool>) -> Language {
        match self {
            Self::Terminal { has_unicode, .. } if ascii.unwrap_or(!has_unicode) => {
                Language::ENGLISH
            }
            _ => chosen.unwrap_or(self.usual_language()),
        }
    }
}
