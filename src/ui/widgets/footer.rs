//! The foot of a screen: the newest lines of the log, a message, and the bar of buttons.

use super::bar::Bar;
use super::chrome::{Hint, SCROLL};
use crate::app::{Notice, NoticeKind};
use crate::preferences::Role;
use crate::ui::canvas::{Canvas, below, rows_for, top, wrapped};
use ratatui::layout::Rect;

const MAX_MESSAGE_ROWS: u16 = 8;
/// A player's shot and the reply to it.
const FRESH_ENTRIES: usize = 2;

/// Entries that end with the newest. They give way to a message that needs their room.
pub struct Log {
    /// Where it begins. It goes on down to the message, or to the bar.
    pub area: Rect,
    pub entries: Vec<LogEntry>,
}

pub struct LogEntry {
    pub role: Role,
    pub text: String,
    /// In fewer words, for where the last two entries do not fit whole.
    pub brief_text: String,
    /// Whether it keeps its colour as it grows old.
    pub is_chat: bool,
}

impl Log {
    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let (old, fresh) = self
            .entries
            .split_at(self.entries.len().saturating_sub(FRESH_ENTRIES));
        let whole: Vec<(Role, &str)> = fresh.iter().map(|it| (it.role, it.text.as_str())).collect();
        let brief: Vec<(Role, &str)> = fresh
            .iter()
            .map(|it| (it.role, it.brief_text.as_str()))
            .collect();
        for wording in [&whole, &brief] {
            let rows: u16 = wording
                .iter()
                .map(|(_, text)| rows_for(text, area.width))
                .sum();
            if rows <= area.height {
                let faded = |it: &LogEntry| if it.is_chat { it.role } else { Role::Dim };
                let old = old.iter().map(|it| (faded(it), it.text.as_str()));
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

/// As many of the last entries as fit whole. The popup of the log has them all.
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

/// A row for messages over the rows of the bar. It is drawn last, as a popup puts its own buttons
/// in the bar.
pub struct Footer {
    pub area: Rect,
    /// Shown when there is no notice.
    pub status: Option<(Role, String)>,
    /// Shown after a notice too, as the player must not miss it.
    pub alert: Option<String>,
    notice: Option<(Role, String)>,
    pub log: Option<Log>,
    pub hints: Vec<Hint>,
}

impl Footer {
    pub fn new(area: Rect, hints: impl IntoIterator<Item = Hint>) -> Self {
        Self {
            area,
            status: None,
            alert: None,
            notice: None,
            log: None,
            hints: hints.into_iter().collect(),
        }
    }

    /// Shows `status`, unless the footer has one already.
    pub fn saying(mut self, role: Role, status: Option<String>) -> Self {
        if self.status.is_none() {
            self.status = status.map(|text| (role, text));
        }
        self
    }

    pub fn alerting(mut self, alert: Option<String>) -> Self {
        self.alert.clone_from(&alert);
        self.saying(Role::Bad, alert)
    }

    pub fn under(mut self, log: Log) -> Self {
        self.log = Some(log);
        self
    }

    pub fn with_notice(mut self, notice: Option<&Notice>) -> Self {
        if let Some(notice) = notice {
            let role = match notice.kind {
                NoticeKind::Info => Role::Good,
                NoticeKind::Warning | NoticeKind::Refusal => Role::Bad,
            };
            let text = match (notice.kind, &self.alert) {
                (NoticeKind::Info, Some(alert)) => format!("{} {alert}", notice.text),
                _ => notice.text.clone(),
            };
            self.notice = Some((role, text));
        }
        self
    }

    /// `area` without the rows that a long status grows into.
    pub fn clear_of_status(&self, area: Rect) -> Rect {
        let rows = self
            .status
            .as_ref()
            .map_or(0, |(_, text)| rows_for(text, self.area.width));
        let first_taken = (self.area.y + 1).saturating_sub(rows);
        top(area, first_taken.saturating_sub(area.y))
    }

    pub fn draw(mut self, canvas: &mut Canvas) {
        if canvas.overflow.is_some() {
            self.hints
                .insert(self.hints.len().saturating_sub(2).min(1), SCROLL);
        }
        let bar = Bar::new(canvas, &self.hints, self.room_for_bar());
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

    /// It ends above row `y`.
    pub fn draw_log(&self, canvas: &mut Canvas, y: u16) {
        if let Some(log) = &self.log {
            let height = y.saturating_sub(log.area.y);
            log.draw(canvas, Rect { height, ..log.area });
        }
    }

    /// The log and the message, which ends just above row `y` and grows upwards if it is long.
    pub fn draw_above(&self, canvas: &mut Canvas, y: u16) {
        let message = self.notice.as_ref().or(self.status.as_ref());
        let rows = message.map_or(0, |(_, text)| {
            rows_for(text, self.area.width).min(MAX_MESSAGE_ROWS)
        });
        let area = Rect {
            y: y.saturating_sub(rows),
            height: rows,
            ..self.area
        };
        self.draw_log(canvas, area.y);
        if let Some((role, text)) = message {
            canvas.clear(area);
            canvas.paragraph(area, *role, text);
        }
    }
}
