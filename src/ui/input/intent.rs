//! Turns input into actions.

use super::event::{Gesture, Input};
use super::pointer::Pointer;
use crate::app::{Action, App, Edit, Popup};
use crate::preferences::{Command, Key, KeySet};
use crate::ui::Frame;
use crate::ui::canvas::hotspots::Hotspot;
use std::time::Duration;
use tui_input::InputRequest;

/// What a key or the pointer asks for.
#[derive(Debug, PartialEq, Eq)]
pub enum Intent {
    Act(Action),
    /// Ctrl-C, which in raw mode arrives as a key, as Ctrl-Z and Ctrl-L do.
    Interrupt,
    Suspend,
    Redraw,
}

/// What an input asks for. `frame` is the frame on show, if any, and `now` is on any steady clock.
pub fn intents(
    input: &Input,
    app: &App,
    frame: Option<&Frame>,
    pointer: &mut Pointer,
    now: Duration,
) -> Vec<Intent> {
    let actions = match input {
        Input::Control('c') => return vec![Intent::Interrupt],
        Input::Control('z') => return vec![Intent::Suspend],
        Input::Control('l') => return vec![Intent::Redraw],
        Input::Pointer(gesture, at) => {
            let under = frame.and_then(|frame| frame.hotspots.at(*at));
            pointer_actions(*gesture, under, app, pointer, now)
        }
        _ => {
            pointer.forget_aim();
            key_action(input, app).into_iter().collect()
        }
    };
    let overflow = frame.and_then(|frame| frame.overflow);
    let intent = |action: Action| {
        let scrolled = overflow.and_then(|overflow| overflow.row_after(&action, app));
        Intent::Act(scrolled.map_or(action, Action::ScrollTo))
    };
    actions.into_iter().map(intent).collect()
}

/// `under` is what the gesture was made on.
pub fn pointer_actions(
    gesture: Gesture,
    under: Option<Hotspot>,
    app: &App,
    pointer: &mut Pointer,
    now: Duration,
) -> Vec<Action> {
    match (gesture, app.key_set(), under) {
        // A puzzle has nothing to rotate, and its second button marks a ship.
        (Gesture::RightPress, KeySet::Puzzle, Some(Hotspot::Target(target)))
            if app.popup().is_none() =>
        {
            vec![Action::Point(target), Action::Command(Command::Confirm)]
        }
        (Gesture::RightPress, KeySet::Puzzle, _) => Vec::new(),
        _ => pointer.follow(gesture, under, now),
    }
}

pub fn key_action(input: &Input, app: &App) -> Option<Action> {
    Some(match (input, app.popup()) {
        (Input::Paste(text), _) => Action::Edit(Edit::Insert(text.clone())),
        (_, Some(Popup::Prompt(_))) => prompt_action(input)?,
        (Input::Control(_) | Input::Pointer(..), _) => return None,
        (Input::Character(typed), Some(Popup::Capture(_))) => Action::Key(Key::of_char(*typed)),
        (Input::Key(key) | Input::ModifiedKey(key), Some(Popup::Capture(_))) => Action::Key(*key),
        (Input::Character(typed), _) => Action::Character(*typed),
        (Input::Key(key) | Input::ModifiedKey(key), _) => Action::Command(
            app.preferences()
                .settings
                .keys
                .command(*key, app.key_set())?,
        ),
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

/// The edit that `input` would make in a shell's line editor.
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
