//! A piece of a page's text.

use unicode_width::UnicodeWidthStr;

/// What a text's colour says of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Tone {
    Normal,
    Dim,
    Accent,
    Good,
    Bad,
}

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Text {
    pub tone: Tone,
    pub is_bold: bool,
    pub full: String,
    /// Ever shorter wordings, for where the full one has no room.
    shorter: Vec<String>,
}

impl Text {
    pub fn new(tone: Tone, full: impl Into<String>) -> Self {
        Self {
            tone,
            is_bold: false,
            full: full.into(),
            shorter: Vec::new(),
        }
    }

    pub fn normal(full: impl Into<String>) -> Self {
        Self::new(Tone::Normal, full)
    }

    pub fn dim(full: impl Into<String>) -> Self {
        Self::new(Tone::Dim, full)
    }

    pub fn accent(full: impl Into<String>) -> Self {
        Self::new(Tone::Accent, full)
    }

    pub fn good(full: impl Into<String>) -> Self {
        Self::new(Tone::Good, full)
    }

    pub fn bad(full: impl Into<String>) -> Self {
        Self::new(Tone::Bad, full)
    }

    pub fn bold(mut self) -> Self {
        self.is_bold = true;
        self
    }

    pub fn or_shorter(mut self, wording: impl Into<String>) -> Self {
        self.shorter.push(wording.into());
        self
    }

    /// Every wording, the longest first.
    pub fn wordings(&self) -> impl Iterator<Item = &str> {
        std::iter::once(&self.full)
            .chain(&self.shorter)
            .map(String::as_str)
    }

    pub fn shortest(&self) -> &str {
        self.shorter.last().unwrap_or(&self.full)
    }

    /// The first wording that is no wider than `width`, or else the shortest.
    pub fn fitting(&self, width: u16) -> &str {
        let fits = self.wordings().find(|it| it.width() <= width.into());
        fits.unwrap_or(self.shortest())
    }
}
