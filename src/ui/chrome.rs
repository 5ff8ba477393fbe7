//! What every screen has: a header, a line for messages, and a bar of the keys that work now.

use super::canvas::{Canvas, StyledText, below, top, wrapped};
use super::hotspots::Hotspot;
use super::layout::MIN_CONTENT_WIDTH;
use crate::app::{Notice, NoticeKind};
use crate::preferences::{Command, Key, Role};
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

/// Some commands, and what they do here.
pub type Hint = (&'static [Command], &'static str);

pub const ARROWS: &[Command] = &[Command::Left, Command::Up, Command::Down, Command::Right];
pub const UP_DOWN: &[Command] = &[Command::Up, Command::Down];
pub const LEFT_RIGHT: &[Command] = &[Command::Left, Command::Right];
pub const HELP: Hint = (&[Command::Help], "help");
pub const COPY: Hint = (&[Command::Copy], "copy");
pub const BACK: Hint = (&[Command::Back], "back");
pub const MENU: Hint = (&[Command::Back], "menu");

const MAX_MESSAGE_ROWS: usize = 4;

/// A row that is squeezed between the boards' titles has room only for the status.
pub fn header(canvas: &mut Canvas, row: Rect, subject: &str, status: StyledText) {
    if !is_full_header(row) {
        return canvas.line(row, status.bold().into_right_aligned_line());
    }
    let title = Line::from(vec![
        canvas.styled(Role::Accent, "BATTLESHIP").bold(),
        canvas.styled(Role::Dim, format!("   {subject}")),
    ]);
    canvas.pair(row, title, status.bold());
}

pub fn is_full_header(row: Rect) -> bool {
    row.width > MIN_CONTENT_WIDTH / 2
}

/// A command's first key, as the bar shows it.
pub fn key_name(canvas: &Canvas, command: Command) -> String {
    match canvas.keys.keys(command).first() {
        Some(Key::Left) => "←".into(),
        Some(Key::Up) => "↑".into(),
        Some(Key::Down) => "↓".into(),
        Some(Key::Right) => "→".into(),
        key => key.map(Key::to_string).unwrap_or_default(),
    }
}

/// Lines that end with the newest. They give way to a message that needs their room.
pub struct Log {
    pub area: Rect,
    pub lines: Vec<(Role, String)>,
    /// `lines` in fewer words, for a single row that the last two of them do not fit in.
    pub brief_lines: Vec<(Role, String)>,
}

impl Log {
    fn draw(&self, canvas: &mut Canvas, first_taken_row: u16) {
        let area = top(self.area, first_taken_row.saturating_sub(self.area.y));
        if area.height == 1 {
            for lines in [&self.lines, &self.brief_lines] {
                if let [.., (earlier_role, earlier), (role, latest)] = lines.as_slice() {
                    let both = canvas.styled(*earlier_role, format!("{earlier}  "))
                        + canvas.styled(*role, latest);
                    if both.width() <= area.width.into() {
                        return canvas.line(area, both);
                    }
                }
            }
        }
        let newest = &self.lines[self.lines.len().saturating_sub(area.height.into())..];
        for (row, (role, line)) in area.rows().zip(newest) {
            canvas.line(row, canvas.styled(*role, line));
        }
    }
}

/// The last two rows of a screen. It is drawn last, as a popup puts its own keys in the bar.
pub struct Footer {
    pub area: Rect,
    /// Shown when there is no notice.
    pub status: Option<(Role, String)>,
    notice: Option<(Role, String)>,
    pub log: Option<Log>,
    pub hints: Vec<Hint>,
}

impl Footer {
    pub fn new(area: Rect, hints: impl IntoIterator<Item = Hint>) -> Self {
        Self {
            area,
            status: None,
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
            self.notice = Some((role, notice.text.clone()));
        }
        self
    }

    pub fn draw(mut self, canvas: &mut Canvas) {
        self.draw_message(canvas, self.area.y);
        self.draw_bar(canvas);
    }

    /// Ends on row `y`, and grows upwards if it is long.
    pub fn draw_message(&self, canvas: &mut Canvas, y: u16) {
        let message = self.notice.as_ref().or(self.status.as_ref());
        let rows = message.map_or(0, |(_, text)| {
            wrapped(text, self.area.width).len().min(MAX_MESSAGE_ROWS)
        }) as u16;
        let area = Rect {
            y: (y + 1).saturating_sub(rows),
            height: rows,
            ..self.area
        };
        if let Some(log) = &self.log {
            log.draw(canvas, area.y);
        }
        if let Some((role, text)) = message {
            canvas.clear(area);
            canvas.paragraph(area, *role, text);
        }
    }

    pub fn draw_bar(&mut self, canvas: &mut Canvas) {
        let entry = |&(commands, label): &Hint| {
            let keys: String = commands
                .iter()
                .map(|&command| key_name(canvas, command))
                .collect();
            (
                commands,
                Line::from(vec![
                    canvas.styled(Role::Accent, keys).bold(),
                    canvas.styled(Role::Dim, format!(" {label}")),
                ]),
            )
        };
        let mut entries: Vec<(&[Command], Line)> = self.hints.iter().map(entry).collect();
        let width = |entries: &[(&[Command], Line)], gap: usize| {
            entries
                .iter()
                .map(|(_, line)| line.width() + gap)
                .sum::<usize>()
        };
        // The last two, help and the way out, are always kept.
        while width(&entries, 2) > usize::from(self.area.width) + 2 && entries.len() > 2 {
            entries.remove(entries.len() - 3);
        }
        let gap = if width(&entries, 3) <= usize::from(self.area.width) + 3 {
            3
        } else {
            2
        };
        let mut area = below(self.area, 1);
        for (commands, line) in entries {
            area.width = line.width() as u16;
            canvas.line(area, line);
            if let &[command] = commands {
                canvas.hotspots.add(area, Hotspot::Command(command));
            }
            area.x += area.width + gap;
        }
    }
}
