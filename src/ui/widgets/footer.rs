//! The foot of a screen: the newest lines of the log, a message, and the bar of buttons.

use super::bar::Bar;
use crate::app::page::{Button, LogEntry, Page, Text};
use crate::preferences::Role;
use crate::ui::canvas::{Canvas, below, rows_for, top, wrapped};
use ratatui::layout::Rect;

const MAX_MESSAGE_ROWS: u16 = 8;
/// A player's shot and the reply to it keep their colours, and older entries fade.
const FRESH_ENTRIES: usize = 2;

/// The log's entries, with the newest last. They give way to a message that needs their room.
pub struct Log {
    /// The log begins at the top of this, and goes on down to the message or the bar.
    pub area: Rect,
    pub entries: Vec<LogEntry>,
}

impl Log {
    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let (old, fresh) = self
            .entries
            .split_at(self.entries.len().saturating_sub(FRESH_ENTRIES));
        let whole: Vec<(Role, &str)> = fresh
            .iter()
            .map(|it| (it.text.tone.into(), it.text.full.as_str()))
            .collect();
        let brief: Vec<(Role, &str)> = fresh
            .iter()
            .map(|it| (it.text.tone.into(), it.text.shortest()))
            .collect();
        for wording in [&whole, &brief] {
            let rows: u16 = wording
                .iter()
                .map(|(_, text)| rows_for(text, area.width))
                .sum();
            if rows <= area.height {
                let faded = |it: &LogEntry| {
                    if it.is_chat {
                        it.text.tone.into()
                    } else {
                        Role::Dim
                    }
                };
                let old = old.iter().map(|it| (faded(it), it.text.full.as_str()));
                return draw_newest(canvas, area, old.chain(wording.iter().copied()).collect());
            }
            if let [(earlier_role, earlier), (role, latest)] = wording[..] {
                let both = canvas.styled(earlier_role, format!("{earlier}  "))
                    + canvas.styled(role, latest);
                if area.height == 1 && both.width() <= area.width.into() {
                    return canvas.line(area, both);
                }
            }
        }
        draw_newest(canvas, area, brief);
    }
}

/// Draws as many of the last entries as fit whole. The log's dialog has them all.
fn draw_newest(canvas: &mut Canvas, mut area: Rect, entries: Vec<(Role, &str)>) {
    let mut rows = 0;
    let fits = |(_, text): &&(Role, &str)| {
        rows += wrapped(text, area.width).len();
        rows <= area.height.into()
    };
    let count = entries.iter().rev().take_while(fits).count();
    for &(role, text) in &entries[entries.len() - count..] {
        area = canvas.paragraph(area, role, text);
    }
}

/// A row for messages over the rows of the bar. It is drawn last, as a dialog puts its own buttons
/// in the bar.
pub struct Footer {
    pub area: Rect,
    /// The message, in the wording that suits the width. It is shown when there is no notice.
    pub message: Option<Text>,
    notice: Option<Text>,
    pub log: Option<Log>,
    pub buttons: Vec<Button>,
}

impl Footer {
    pub fn new(area: Rect, page: &Page) -> Self {
        let footer = Self {
            area,
            message: None,
            notice: page.notice.clone(),
            log: None,
            buttons: page.buttons.clone(),
        };
        footer.saying(page.message.as_ref())
    }

    /// Shows text that has no room elsewhere, unless the footer has a message already.
    pub fn saying(mut self, text: Option<&Text>) -> Self {
        if let (None, Some(text)) = (&self.message, text) {
            self.message = Some(Text::new(text.tone, text.fitting(self.area.width)));
        }
        self
    }

    /// `area` without the rows that a long message grows into.
    pub fn clear_of_message(&self, area: Rect) -> Rect {
        let rows = self
            .message
            .as_ref()
            .map_or(0, |text| rows_for(&text.full, self.area.width));
        let first_taken = (self.area.y + 1).saturating_sub(rows);
        top(area, first_taken.saturating_sub(area.y))
    }

    pub fn draw(mut self, canvas: &mut Canvas) {
        if canvas.overflow.is_some() {
            self.buttons.insert(
                self.buttons.len().saturating_sub(2).min(1),
                Button::scroll(),
            );
        }
        let bar = Bar::new(canvas, &self.buttons, self.room_for_bar());
        self.draw_above(canvas, bar.area().y);
        bar.draw(canvas);
    }

    /// The bar keeps to one row where a second would leave the log too few.
    fn room_for_bar(&self) -> Rect {
        let crowds_the_log = |log: &Log| log.area.y >= self.area.y;
        if self.log.as_ref().is_some_and(crowds_the_log) {
            below(self.area, self.area.height - 1)
        } else {
            below(self.area, 1)
        }
    }

    /// Draws the log so that it ends above row `y`.
    pub fn draw_log(&self, canvas: &mut Canvas, y: u16) {
        if let Some(log) = &self.log {
            let height = y.saturating_sub(log.area.y);
            log.draw(canvas, Rect { height, ..log.area });
        }
    }

    /// Draws the log and the message, which ends just above row `y` and grows upwards if it is long.
    pub fn draw_above(&self, canvas: &mut Canvas, y: u16) {
        let message = self.notice.as_ref().or(self.message.as_ref());
        let rows = message.map_or(0, |text| {
            rows_for(&text.full, self.area.width).min(MAX_MESSAGE_ROWS)
        });
        let area = Rect {
            y: y.saturating_sub(rows),
            height: rows,
            ..self.area
        };
        self.draw_log(canvas, area.y);
        if let Some(text) = message {
            canvas.clear(area);
            canvas.text(area, text);
        }
    }
}
