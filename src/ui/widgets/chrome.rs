//! What every screen has: a header, and hints of the keys that work now.

use crate::preferences::{Command, Key, Role};
use crate::ui::canvas::{Canvas, StyledText};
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
pub const MOVE: Hint = (UP_DOWN, "move");
pub const SCROLL: Hint = (UP_DOWN, "scroll");

/// The game's name, the subject and the status. Where the row is short the name goes first, and
/// then the parts of the subject from its end.
pub fn header(canvas: &mut Canvas, row: Rect, subject: &str, status: StyledText) {
    let room = usize::from(row.width).saturating_sub(status.width() + 2);
    let name = canvas.styled(Role::Accent, "BATTLESHIP").bold();
    let mut titles: Vec<Line> = vec![name + canvas.styled(Role::Dim, format!("   {subject}"))];
    let ends = subject.rmatch_indices(" · ").map(|(end, _)| end);
    for end in [subject.len()].into_iter().chain(ends) {
        titles.push(canvas.styled(Role::Text, &subject[..end]).into());
    }
    let has_room_for_a_subject = row.width > 20;
    let title = titles
        .into_iter()
        .find(|title| has_room_for_a_subject && title.width() <= room);
    canvas.line(row, title.unwrap_or_default());
    canvas.line(row, status.bold().into_right_aligned_line());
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
