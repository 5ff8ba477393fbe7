//! Reads the events of a Windows console, which gives no bytes to decode.
//!
//! `sequences.rs` has the same mapping for termina's events, whose types are not crossterm's.

use crate::game::Direction;
use crate::preferences::Key;
use crate::ui::{Gesture, Input, Modifiers};
use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::Position;

/// `None` for an event that the game has no use for.
pub fn input_of(event: Event) -> Option<Input> {
    match event {
        Event::Key(press) if press.kind != KeyEventKind::Release => key_input(press),
        Event::Mouse(mouse) => {
            let at = Position::new(mouse.column, mouse.row);
            Some(Input::Pointer(gesture(mouse.kind)?, at))
        }
        Event::Paste(text) => Some(Input::Paste(text)),
        _ => None,
    }
}

fn key_input(press: KeyEvent) -> Option<Input> {
    let held = Modifiers {
        control: press.modifiers.contains(KeyModifiers::CONTROL),
        alt: press.modifiers.contains(KeyModifiers::ALT),
    };
    let key = match press.code {
        KeyCode::Char(typed) => return Input::of_character(typed, held),
        KeyCode::Esc => Key::Esc,
        KeyCode::Enter => Key::Enter,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::BackTab,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        _ => return None,
    };
    Some(Input::of_key(key, held))
}

fn gesture(kind: MouseEventKind) -> Option<Gesture> {
    Some(match kind {
        MouseEventKind::Down(MouseButton::Left) => Gesture::Press,
        MouseEventKind::Down(MouseButton::Right) => Gesture::RightPress,
        MouseEventKind::Drag(MouseButton::Left) => Gesture::Drag,
        MouseEventKind::Up(MouseButton::Left) => Gesture::Release,
        MouseEventKind::Moved | MouseEventKind::Drag(_) => Gesture::Hover,
        MouseEventKind::ScrollUp => Gesture::Scroll(Direction::Up),
        MouseEventKind::ScrollDown => Gesture::Scroll(Direction::Down),
        MouseEventKind::ScrollLeft => Gesture::Scroll(Direction::Left),
        MouseEventKind::ScrollRight => Gesture::Scroll(Direction::Right),
        MouseEventKind::Down(MouseButton::Middle) | MouseEventKind::Up(_) => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_counts_when_it_is_pressed_and_not_when_it_is_released() {
        let enter = |kind| KeyEvent::new_with_kind(KeyCode::Enter, KeyModifiers::NONE, kind);
        let press = Event::Key(enter(KeyEventKind::Press));
        assert_eq!(input_of(press), Some(Input::Key(Key::Enter)));
        assert_eq!(input_of(Event::Key(enter(KeyEventKind::Release))), None);
    }
}
