//! Turns the terminal's events into actions.

use super::Hotspots;
use super::hotspots::UnderMouse;
use crate::app::{Action, App, Edit, Popup};
use crate::preferences::{Command, Key};
use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Position;

fn mouse_action(mouse: &MouseEvent, hotspots: &Hotspots) -> Option<Action> {
    let under = hotspots.at(Position::new(mouse.column, mouse.row));
    Some(match mouse.kind {
        MouseEventKind::Down(MouseButton::Left) => match under? {
            UnderMouse::Target(target) => Action::Click(target),
            UnderMouse::Command(command) => Action::Command(command),
        },
        MouseEventKind::Moved | MouseEventKind::Drag(_) => match under? {
            UnderMouse::Target(target) => Action::Point(target),
            UnderMouse::Command(_) => return None,
        },
        MouseEventKind::Down(MouseButton::Right) => Action::Command(Command::Rotate),
        MouseEventKind::ScrollUp => Action::Command(Command::Up),
        MouseEventKind::ScrollDown => Action::Command(Command::Down),
        MouseEventKind::ScrollLeft => Action::Command(Command::Left),
        MouseEventKind::ScrollRight => Action::Command(Command::Right),
        _ => return None,
    })
}

pub fn action(event: &Event, app: &App, hotspots: &Hotspots) -> Option<Action> {
    let popup = app.popup();
    match event {
        Event::Mouse(mouse) => mouse_action(mouse, hotspots),
        Event::Paste(text) => matches!(popup, Some(Popup::Prompt(_)))
            .then(|| Action::Edit(Edit::Insert(text.clone()))),
        // Windows reports releases too.
        Event::Key(press) if press.kind != KeyEventKind::Release => {
            match (popup, key(press)?, press.code) {
                (Some(Popup::Capture(_)), key, _) => Some(Action::Key(key)),
                (Some(Popup::Prompt(_)), Key::Enter, _) => Some(Action::Command(Command::Confirm)),
                (Some(Popup::Prompt(_)), Key::Esc, _) => Some(Action::Command(Command::Back)),
                (Some(Popup::Prompt(_)), Key::Backspace, _) => {
                    Some(Action::Edit(Edit::DeletePreviousChar))
                }
                (Some(Popup::Prompt(_)), _, KeyCode::Char(typed)) => {
                    Some(Action::Edit(Edit::Insert(typed.into())))
                }
                (_, key, _) => app
                    .preferences()
                    .settings
                    .keys
                    .command(key)
                    .map(Action::Command),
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
