//! Turns input into actions.

use super::hotspots::{Hotspots, UnderMouse};
use super::input::{Gesture, Input};
use crate::app::{Action, App, Edit, Popup};
use crate::preferences::{Command, Key};
use tui_input::InputRequest;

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
pub fn intent(input: &Input, app: &App, hotspots: Option<&Hotspots>) -> Option<Intent> {
    let action = match (input, app.popup()) {
        (Input::Control('c'), _) => return Some(Intent::Interrupt),
        (Input::Control('z'), _) => return Some(Intent::Suspend),
        (Input::Control('l'), _) => return Some(Intent::Redraw),
        (Input::Pointer(gesture, at), _) => pointer_action(*gesture, hotspots?.at(*at))?,
        (Input::Paste(text), _) => Action::Edit(Edit::Insert(text.clone())),
        (_, Some(Popup::Prompt(_))) => prompt_action(input)?,
        (Input::Control(_), _) => return None,
        (Input::Character(typed), Some(Popup::Capture(_))) => Action::Key(Key::of_char(*typed)),
        (Input::Key(key) | Input::ModifiedKey(key), Some(Popup::Capture(_))) => Action::Key(*key),
        (Input::Character(typed), _) => Action::Character(*typed),
        (Input::Key(key) | Input::ModifiedKey(key), _) => {
            Action::Command(app.preferences().settings.keys.command(*key)?)
        }
    };
    Some(Intent::Act(action))
}

fn pointer_action(gesture: Gesture, under: Option<UnderMouse>) -> Option<Action> {
    Some(match gesture {
        Gesture::Press => match under? {
            UnderMouse::Target(target) => Action::Click(target),
            UnderMouse::Command(command) => Action::Command(command),
        },
        Gesture::Move => match under? {
            UnderMouse::Target(target) => Action::Point(target),
            UnderMouse::Command(_) => return None,
        },
        Gesture::RightPress => Action::Command(Command::Rotate),
        Gesture::ScrollUp => Action::Command(Command::Up),
        Gesture::ScrollDown => Action::Command(Command::Down),
        Gesture::ScrollLeft => Action::Command(Command::Left),
        Gesture::ScrollRight => Action::Command(Command::Right),
    })
}

fn prompt_action(input: &Input) -> Option<Action> {
    Some(match input {
        Input::Key(Key::Enter) | Input::ModifiedKey(Key::Enter) => {
            Action::Command(Command::Confirm)
        }
        Input::Key(Key::Esc) | Input::ModifiedKey(Key::Esc) => Action::Command(Command::Back),
        Input::Character(typed) => Action::Edit(Edit::Insert(typed.to_string())),
        _ => Action::Edit(Edit::Request(editing_request(input)?)),
    })
}

/// The keys of a shell's line editor.
fn editing_request(input: &Input) -> Option<InputRequest> {
    Some(match input {
        Input::Key(Key::Left) | Input::Control('b') => InputRequest::GoToPrevChar,
        Input::Key(Key::Right) | Input::Control('f') => InputRequest::GoToNextChar,
        Input::ModifiedKey(Key::Left) => InputRequest::GoToPrevWord,
        Input::ModifiedKey(Key::Right) => InputRequest::GoToNextWord,
        Input::Key(Key::Home) | Input::Control('a') => InputRequest::GoToStart,
        Input::Key(Key::End) | Input::Control('e') => InputRequest::GoToEnd,
        Input::Key(Key::Backspace) => InputRequest::DeletePrevChar,
        Input::Key(Key::Delete) | Input::Control('d') => InputRequest::DeleteNextChar,
        Input::ModifiedKey(Key::Backspace) | Input::Control('w') => InputRequest::DeletePrevWord,
        Input::ModifiedKey(Key::Delete) => InputRequest::DeleteNextWord,
        Input::Control('u') => InputRequest::DeleteLine,
        Input::Control('k') => InputRequest::DeleteTillEnd,
        Input::Control('y') => InputRequest::Yank,
        _ => return None,
    })
}
