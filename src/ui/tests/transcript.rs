//! A record of the text that drawing meant to show, to hold against what the frame does show.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

#[derive(Default)]
pub struct Transcript {
    written: Vec<(Rect, String)>,
    /// What has been found missing already, on a page that scrolls.
    pub lost: Vec<String>,
}

impl Transcript {
    pub fn add(&mut self, row: Rect, text: impl ToString) {
        self.written.push((row, text.to_string()));
    }

    /// The lines that were cut short, had no room, or were drawn over.
    pub fn lost_from(&self, buffer: &Buffer) -> Vec<String> {
        let squeezed = |text: &str| text.replace(' ', "");
        let is_shown = |row: Rect, text: &str| {
            let cells = row.intersection(buffer.area).positions();
            let shown: String = cells.map(|at| buffer[at].symbol()).collect();
            squeezed(&shown).contains(&squeezed(text))
        };
        let missing = self
            .written
            .iter()
            .filter(|(row, text)| !is_shown(*row, text));
        let missing = missing.map(|(_, text)| text.clone());
        self.lost.iter().cloned().chain(missing).collect()
    }
}
