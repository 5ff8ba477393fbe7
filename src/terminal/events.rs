//! Reads one whole sequence with termina's parser. The result is one of crossterm's events, which
//! is also what a Windows console gives.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use termina::event as parsed;

/// `None` for a sequence that is malformed, or that the game has no use for.
pub fn event_of(sequence: &[u8]) -> Option<Event> {
    let mut parser = termina::Parser::default();
    parser.parse(&in_common_form(sequence), false);
    match parser.pop()? {
        parsed::Event::Key(key) if key.kind != parsed::KeyEventKind::Release => {
            let key = KeyEvent::new(key_code(key.code)?, modifiers(key.modifiers));
            Some(Event::Key(key))
        }
        parsed::Event::Mouse(mouse) => Some(Event::Mouse(MouseEvent {
            kind: mouse_kind(mouse.kind)?,
            column: mouse.column,
            row: mouse.row,
            modifiers: modifiers(mouse.modifiers),
        })),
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
    // xterm's modifyOtherKeys.
    if let Ok(text) = str::from_utf8(sequence)
        && let Some(rest) = text.strip_prefix("\x1b[27;")
        && let Some(rest) = rest.strip_suffix('~')
        && let Some((modifiers, code)) = rest.split_once(';')
    {
        return format!("\x1b[{code};{modifiers}u").into_bytes();
    }
    sequence.to_vec()
}

fn key_code(code: parsed::KeyCode) -> Option<KeyCode> {
    Some(match code {
        parsed::KeyCode::Char(character) => KeyCode::Char(character),
        parsed::KeyCode::Enter => KeyCode::Enter,
        parsed::KeyCode::Escape => KeyCode::Esc,
        parsed::KeyCode::Backspace => KeyCode::Backspace,
        parsed::KeyCode::Delete => KeyCode::Delete,
        parsed::KeyCode::Tab => KeyCode::Tab,
        parsed::KeyCode::BackTab => KeyCode::BackTab,
        parsed::KeyCode::Left => KeyCode::Left,
        parsed::KeyCode::Right => KeyCode::Right,
        parsed::KeyCode::Up => KeyCode::Up,
        parsed::KeyCode::Down => KeyCode::Down,
        parsed::KeyCode::Home => KeyCode::Home,
        parsed::KeyCode::End => KeyCode::End,
        parsed::KeyCode::PageUp => KeyCode::PageUp,
        parsed::KeyCode::PageDown => KeyCode::PageDown,
        _ => return None,
    })
}

fn modifiers(held: parsed::Modifiers) -> KeyModifiers {
    let mut modifiers = KeyModifiers::NONE;
    modifiers.set(KeyModifiers::SHIFT, held.contains(parsed::Modifiers::SHIFT));
    modifiers.set(
        KeyModifiers::CONTROL,
        held.contains(parsed::Modifiers::CONTROL),
    );
    modifiers.set(KeyModifiers::ALT, held.contains(parsed::Modifiers::ALT));
    modifiers
}

fn mouse_kind(kind: parsed::MouseEventKind) -> Option<MouseEventKind> {
    use parsed::MouseEventKind as Kind;
    Some(match kind {
        Kind::Down(parsed::MouseButton::Left) => MouseEventKind::Down(MouseButton::Left),
        Kind::Down(parsed::MouseButton::Right) => MouseEventKind::Down(MouseButton::Right),
        Kind::Moved | Kind::Drag(_) => MouseEventKind::Moved,
        Kind::ScrollUp => MouseEventKind::ScrollUp,
        Kind::ScrollDown => MouseEventKind::ScrollDown,
        Kind::ScrollLeft => MouseEventKind::ScrollLeft,
        Kind::ScrollRight => MouseEventKind::ScrollRight,
        Kind::Down(parsed::MouseButton::Middle) | Kind::Up(_) => return None,
    })
}
