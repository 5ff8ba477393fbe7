//! Turns the terminal's events into actions.

use super::hotspots::{Hotspots, UnderMouse};
use crate::app::{Action, App, Edit, Popup};
use crate::preferences::{Command, Key, latin_key_at};
use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Position;
use tui_input::InputRequest;
use tui_input::backend::crossterm::to_input_request;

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

/// What a key or the mouse asks for.
#[derive(Debug, PartialEq, Eq)]
pub enum Intent {
    Act(Action),
    /// Ctrl-C, Ctrl-Z and Ctrl-L, which in raw mode are keys like any other.
    Interrupt,
    Suspend,
    Redraw,
}

/// `hotspots` are those of the frame on show, if there is one.
pub fn intent(event: &Event, app: &App, hotspots: Option<&Hotspots>) -> Option<Intent> {
    let action = match event {
        Event::Mouse(mouse) => mouse_action(mouse, hotspots?)?,
        Event::Paste(text) => Action::Edit(Edit::Insert(text.clone())),
        // Windows reports releases too.
        Event::Key(press) if press.kind != KeyEventKind::Release => {
            let press = normalised(*press);
            match (press.modifiers, press.code) {
                (KeyModifiers::CONTROL, KeyCode::Char('c')) => return Some(Intent::Interrupt),
                (KeyModifiers::CONTROL, KeyCode::Char('z')) => return Some(Intent::Suspend),
                (KeyModifiers::CONTROL, KeyCode::Char('l')) => return Some(Intent::Redraw),
                _ => key_action(press, app)?,
            }
        }
        _ => return None,
    };
    Some(Intent::Act(action))
}

/// Ctrl with a letter means the same with Shift or Caps Lock, and on any layout.
fn normalised(press: KeyEvent) -> KeyEvent {
    let KeyCode::Char(typed) = press.code else {
        return press;
    };
    // Ctrl and Alt together are AltGr, which types.
    if press.modifiers - KeyModifiers::SHIFT != KeyModifiers::CONTROL {
        return press;
    }
    match latin_key_at(typed) {
        // What some terminals send for Backspace and Enter.
        'h' => KeyCode::Backspace.into(),
        'j' => KeyCode::Enter.into(),
        letter => KeyEvent::new(KeyCode::Char(letter), KeyModifiers::CONTROL),
    }
}

fn key_action(press: KeyEvent, app: &App) -> Option<Action> {
    match (app.popup(), key(&press), press.code) {
        (Some(Popup::Capture(_)), key, _) => key.map(Action::Key),
        (Some(Popup::Prompt(_)), Some(Key::Enter), _) => Some(Action::Command(Command::Confirm)),
        (Some(Popup::Prompt(_)), Some(Key::Esc), _) => Some(Action::Command(Command::Back)),
        (Some(Popup::Prompt(_)), _, _) => edit(press).map(Action::Edit),
        (_, Some(_), KeyCode::Char(typed)) => Some(Action::Character(typed)),
        (_, key, _) => app
            .preferences()
            .settings
            .keys
            .command(key?)
            .map(Action::Command),
    }
}

/// The keys of a shell's line editor.
fn edit(press: KeyEvent) -> Option<Edit> {
    if press == KeyEvent::new(KeyCode::Char('d'), KeyModifiers::CONTROL) {
        return Some(Edit::Request(InputRequest::DeleteNextChar));
    }
    Some(match to_input_request(&Event::Key(press))? {
        InputRequest::InsertChar(typed) => Edit::Insert(typed.into()),
        request => Edit::Request(request),
    })
}

fn key(press: &KeyEvent) -> Option<Key> {
    let control = press.modifiers.contains(KeyModifiers::CONTROL);
    let alt = press.modifiers.contains(KeyModifiers::ALT);
    Some(match press.code {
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
