//! A page with its English labels, which a player may type in any language.

use super::App;
use super::page::Page;
use crate::language::Language;

impl App {
    /// The screen in front as it is in English, without its dialog. `None` if that is the player's
    /// language. A table words its rows only as they are read.
    pub fn page_in_english(&self) -> Option<Page<'_>> {
        if self.language() == Language::ENGLISH {
            return None;
        }
        Language::ENGLISH.during(|| self.screens.front.page(&self.context))
    }
}
