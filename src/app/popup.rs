//! What can stand in front of a screen and take its input.

use super::page::RowId;
use super::{Action, Prompt, Question};
use crate::club::LobbyOrder;
use crate::language::say;
use crate::preferences::Command;
use std::time::Duration;

#[derive(Clone, Debug)]
pub enum Popup {
    Help,
    /// A list of every button of the screen behind the popup.
    Buttons,
    Prompt(Prompt),
    Choice(Choice),
    /// Waits for the key that is to be bound to this command.
    Capture(Command),
    /// Text that was sent to the clipboard.
    Copied {
        text: String,
        /// Until this time the terminal has the mouse, so that the text can be selected by hand.
        selectable_until: Duration,
    },
    /// Every volley and line of chat so far.
    Log {
        selected: usize,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    pub title: String,
    pub text: String,
    pub options: Vec<ChoiceOption>,
    pub selected: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChoiceOption {
    pub label: String,
    /// What the option does. With none, it only closes the popup.
    pub(super) action: Option<Action>,
}

impl ChoiceOption {
    pub(super) fn new(label: &str, action: Action) -> Self {
        Self {
            label: label.into(),
            action: Some(action),
        }
    }

    pub(super) fn ordering(label: &str, order: LobbyOrder) -> Self {
        Self::new(label, Action::Order(order))
    }

    /// An option that only closes the popup.
    pub(super) fn nothing(label: &str) -> Self {
        Self {
            label: label.into(),
            action: None,
        }
    }
}

impl Choice {
    pub(super) fn ids(&self) -> Vec<RowId> {
        RowId::distinct(
            self.options
                .iter()
                .map(|it| RowId::of((&self.title, &it.label))),
        )
    }

    pub(super) fn offers(&self, action: &Action) -> bool {
        self.options
            .iter()
            .any(|option| option.action.as_ref() == Some(action))
    }
}

impl Popup {
    /// How long the terminal has the mouse for selecting text. The game then takes it back, or a
    /// player with no keyboard could not leave.
    pub const TIME_TO_SELECT: Duration = Duration::from_secs(20);

    /// How much longer the terminal has the mouse, or `None` if the game has it.
    pub fn time_left_to_select(&self, now: Duration) -> Option<Duration> {
        match self {
            Self::Copied {
                selectable_until, ..
            } if now < *selectable_until => Some(*selectable_until - now),
            _ => None,
        }
    }

    pub(super) fn offers(&self, action: &Action) -> bool {
        matches!(self, Self::Choice(choice) if choice.offers(action))
    }

    pub(super) fn prompt(question: Question, suggestion: &str) -> Self {
        Self::Prompt(Prompt::suggesting(question, suggestion))
    }

    pub(super) fn choice(
        title: impl Into<String>,
        text: impl Into<String>,
        options: Vec<ChoiceOption>,
    ) -> Self {
        Self::Choice(Choice {
            title: title.into(),
            text: text.into(),
            options,
            selected: 0,
        })
    }

    /// Asks before `action`. The selection starts on `refusal`, so that a stray Enter does nothing.
    pub(super) fn confirm(text: &str, refusal: &str, verb: &str, action: Action) -> Self {
        let options = vec![
            ChoiceOption::nothing(refusal),
            ChoiceOption::new(verb, action),
        ];
        Self::choice(say!("dialog-confirm-title", verb), text, options)
    }
}
