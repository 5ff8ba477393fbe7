//! Reads one whole sequence of a terminal's bytes, with termina's parser.

use crate::game::Direction;
use crate::preferences::Key;
use crate::ui::{Gesture, Input, Modifiers};
use ratatui::layout::Position;
use termina::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, MouseButton, MouseEventKind};

/// `None` for a sequence that is malformed, or that the game has no use for.
pub fn input_of(sequence: &[u8]) -> Option<Input> {
    let mut parser = termina::Parser::default();
    parser.parse(&in_common_form(sequence), false);
    match parser.pop()? {
        Event::Key(press) if press.kind != KeyEventKind::Release => key_input(press),
        Event::Mouse(mouse) => {
            let at = Position::new(mouse.column, mouse.row);
            Some(Input::Pointer(gesture(mouse.kind)?, at))
        }
        _ => None,
    }
}

/// Rewrites what a terminal sends in two modes that an earlier program may have left on, and that
/// the parser does not know.
fn in_common_form(sequence: &[u8]) -> Vec<u8> {
    // The keypad in application mode sends its character plus 64.
    if let [0x1b, b'O', key @ (b'M' | b'X' | b'j'..=b'y')] = sequence {
        return vec![if *key == b'X' { b'=' } else { key - 64 }];
    }
    // xterm's modifyOtherKeys form becomes the equivalent `CSI u` sequence.
    if let Ok(text) = str::from_utf8(sequence)
        && let Some(rest) = text.strip_prefix("\x1b[27;")
        && let Some(rest) = rest.strip_suffix('~')
        && let Some((modifiers, code)) = rest.split_once(';')
    {
        return format!("\x1b[{code};{modifiers}u").into_bytes();
    }
    sequence.to_vec()
}

fn key_input(press: KeyEvent) -> Option<Input> {
    let held = Modifiers {
        control: press.modifiers.contains(event::Modifiers::CONTROL),
        alt: press.modifiers.contains(event::Modifiers::ALT),
    };
    let key = match press.code {
        KeyCode::Char(typed) => return Input::of_character(typed, held),
        KeyCode::Escape => Key::Esc,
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
