//! Turns the terminal's events into actions.

use super::layout::ScreenSize;
use crate::app::{Action, App, Edit, Popup, Target};
use crate::game::{Coord, Side};
use crate::preferences::{Command, Key};
use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::{Position, Rect};

#[derive(Clone, Copy, Debug)]
pub enum Hotspot {
    /// A board, from the cell at its top left, in cells of this size.
    Waters(Side, Coord, ScreenSize),
    Row(usize),
    Command(Command),
}

/// What was drawn where. Drawing fills it in, so the mouse can never disagree with the screen.
#[derive(Debug, Default)]
pub struct Hotspots(Vec<(Rect, Hotspot)>);

impl Hotspots {
    pub(super) fn add(&mut self, area: Rect, hotspot: Hotspot) {
        self.0.push((area, hotspot));
    }

    fn action(&self, mouse: &MouseEvent) -> Option<Action> {
        let clicks = match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => true,
            MouseEventKind::Moved | MouseEventKind::Drag(_) => false,
            MouseEventKind::Down(MouseButton::Right) => {
                return Some(Action::Command(Command::Rotate));
            }
            MouseEventKind::ScrollUp => return Some(Action::Command(Command::Up)),
            MouseEventKind::ScrollDown => return Some(Action::Command(Command::Down)),
            MouseEventKind::ScrollLeft => return Some(Action::Command(Command::Left)),
            MouseEventKind::ScrollRight => return Some(Action::Command(Command::Right)),
            _ => return None,
        };
        let &(area, hotspot) = self
            .0
            .iter()
            .rfind(|(area, _)| area.contains(Position::new(mouse.column, mouse.row)))?;
        let target = match hotspot {
            Hotspot::Command(command) => return clicks.then_some(Action::Command(command)),
            Hotspot::Row(row) => Target::Row(row),
            Hotspot::Waters(side, first, cell) => {
                let rows = (mouse.row - area.y) / cell.height;
                let columns = (mouse.column - area.x) / cell.width;
                Target::Cell(side, first.offset(rows as isize, columns as isize)?)
            }
        };
        Some(if clicks {
            Action::Click(target)
        } else {
            Action::Point(target)
        })
    }
}

pub fn action(event: &Event, app: &App, hotspots: &Hotspots) -> Option<Action> {
    let popup = app.context.popup.as_ref();
    match event {
        Event::Mouse(mouse) => hotspots.action(mouse),
        Event::Paste(text) => matches!(popup, Some(Popup::Prompt(_)))
            .then(|| Action::Edit(Edit::Insert(text.clone()))),
        // Windows reports releases too.
        Event::Key(press) if press.kind != KeyEventKind::Release => {
            match (popup, key(press)?, press.code) {
                (Some(Popup::Capture(_)), key, _) => Some(Action::Key(key)),
                (Some(Popup::Prompt(_)), Key::Enter, _) => Some(Action::Command(Command::Confirm)),
                (Some(Popup::Prompt(_)), Key::Esc, _) => Some(Action::Command(Command::Back)),
                (Some(Popup::Prompt(_)), Key::Backspace, _) => Some(Action::Edit(Edit::Erase)),
                (Some(Popup::Prompt(_)), _, KeyCode::Char(typed)) => {
                    Some(Action::Edit(Edit::Insert(typed.into())))
                }
                (_, key, _) => app.context.settings.keys.command(key).map(Action::Command),
            }
        }
        _ => None,
    }
}

fn key(press: &KeyEvent) -> Option<Key> {
    let [control, alt] = [KeyModifiers::CONTROL, KeyModifiers::ALT]
        .map(|modifier| press.modifiers.contains(modifier));
    Some(match press.code {
        // What some terminals send for Backspace and Enter.
        KeyCode::Char('h') if control => Key::Backspace,
        KeyCode::Char('j') if control => Key::Enter,
        // Both together are AltGr, which types.
        KeyCode::Char(typed) if control == alt && !typed.is_control() => Key::of_char(typed),
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::BackTab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        _ => return None,
    })
}
