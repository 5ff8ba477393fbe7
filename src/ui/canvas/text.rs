//! Writes a page's [`Text`] in the theme's colours.

use super::{Canvas, StyledText, below, wrapped};
use crate::app::page::{Text, Tone};
use crate::preferences::Role;
use ratatui::layout::Rect;
use ratatui::style::Style;

impl From<Tone> for Role {
    fn from(tone: Tone) -> Self {
        match tone {
            Tone::Normal => Self::Text,
            Tone::Dim => Self::Dim,
            Tone::Accent => Self::Accent,
            Tone::Good => Self::Good,
            Tone::Bad => Self::Bad,
        }
    }
}

impl Canvas<'_> {
    pub fn style_of(&self, text: &Text) -> Style {
        let style = self.palette.fg(text.tone.into());
        if text.is_bold { style.bold() } else { style }
    }

    /// The first of the text's wordings that is no wider than `width`, or else the shortest.
    pub fn fitted<'t>(&self, text: &'t Text, width: u16) -> StyledText<'t> {
        StyledText::styled(text.fitting(width), self.style_of(text))
    }

    /// Writes the full wording from the top of `area`, and gives the part of `area` that is left.
    pub fn text(&mut self, mut area: Rect, text: &Text) -> Rect {
        for line in wrapped(&text.full, area.width) {
            self.line(area, StyledText::styled(line, self.style_of(text)));
            area = below(area, 1);
        }
        area
    }
}
