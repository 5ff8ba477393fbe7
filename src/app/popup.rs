//! What can stand in front of a screen and take its input.

use super::page::{Button, Dialog, DialogContent, List, Row, RowId};
use super::selection::{RowAction, follow_rows};
use super::{Action, Context, Prompt, Question, Table};
use crate::club::LobbyOrder;
use crate::preferences::{Command, Key};
use std::time::Duration;

#[derive(Clone, Debug)]
pub enum Popup {
    Help,
    /// Every button of the screen behind it.
    Buttons,
    Prompt(Prompt),
    Choice(Choice),
    /// Waiting for the key to give this command.
    Capture(Command),
    /// Text that was sent to the clipboard.
    Copied {
        text: String,
        /// Until then the terminal has the mouse, so that the text can be selected by hand.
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
    /// `None` only closes the popup.
    action: Option<Action>,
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

    /// One that only closes the popup.
    pub(super) fn nothing(label: &str) -> Self {
        Self {
            label: label.into(),
            action: None,
        }
    }
}

impl Choice {
    fn ids(&self) -> Vec<RowId> {
        RowId::distinct(
            self.options
                .iter()
                .map(|it| RowId::of((&self.title, &it.label))),
        )
    }

    fn list(&self) -> List {
        let row = |(option, id): (&ChoiceOption, RowId)| Row {
            id,
            label: option.label.clone(),
            ..Row::default()
        };
        List {
            rows: self.options.iter().zip(self.ids()).map(row).collect(),
            selected: Some(self.selected),
            ..List::default()
        }
    }

    fn offers(&self, action: &Action) -> bool {
        self.options
            .iter()
            .any(|option| option.action.as_ref() == Some(action))
    }
}

impl Popup {
    /// The game takes the mouse back after this, or a player with no keyboard could not leave.
    pub const TIME_TO_SELECT: Duration = Duration::from_secs(20);

    /// How much longer the terminal has the mouse, if it has.
    pub fn time_left_to_select(&self, now: Duration) -> Option<Duration> {
        match self {
            Self::Copied {
                selectable_until, ..
            } if now < *selectable_until => Some(*selectable_until - now),
            _ => None,
        }
    }

    /// `table` is the game whose log may be read.
    pub(super) fn dialog<'a>(&'a self, table: Option<&Table>, now: Duration) -> Dialog<'a> {
        let (title, content, mut buttons) = match self {
            Self::Help => ("Help", DialogContent::Help, vec![]),
            Self::Buttons => ("More", DialogContent::Buttons, vec![]),
            Self::Prompt(prompt) => {
                let (label, field) = prompt.label_and_field();
                (
                    label,
                    DialogContent::Field(field),
                    vec![Button::new(Command::Confirm, "done")],
                )
            }
            Self::Choice(choice) => {
                let options = choice.list();
                let buttons = options.buttons();
                (
                    choice.title.as_str(),
                    DialogContent::Choice {
                        text: &choice.text,
                        options,
                    },
                    buttons,
                )
            }
            Self::Capture(command) => ("New key", DialogContent::KeyFor(command.meaning()), vec![]),
            Self::Copied { text, .. } => {
                let advice = self.advice_on_copying(now);
                (
                    "Copied",
                    DialogContent::Copied { text, advice },
                    vec![Button::new(Command::Select, "select by hand")],
                )
            }
            &Self::Log { selected } => {
                let entries = table.map_or_else(Vec::new, |table| table.log(usize::MAX));
                (
                    "Log",
                    DialogContent::Log { entries, selected },
                    vec![Button::SCROLL],
                )
            }
        };
        buttons.push(Button::BACK);
        Dialog {
            title,
            content,
            buttons,
        }
    }

    fn advice_on_copying(&self, now: Duration) -> String {
        match self.time_left_to_select(now) {
            Some(_) => format!(
                "The terminal has the mouse for {} seconds: select the text.",
                Self::TIME_TO_SELECT.as_secs()
            ),
            None => "If it does not paste, your terminal cannot copy: select it by hand.".into(),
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

    /// Opens on the newest entry.
    pub(super) fn log(table: &Table) -> Self {
        Self::Log {
            selected: table.log_length().saturating_sub(1),
        }
    }

    /// The selection starts on `refusal`, so that a stray Enter does nothing.
    pub(super) fn confirm(text: &str, refusal: &str, verb: &str, action: Action) -> Self {
        let options = vec![
            ChoiceOption::nothing(refusal),
            ChoiceOption::new(verb, action),
        ];
        Self::choice(format!("{verb}?"), text, options)
    }

    /// Stays open by putting itself back; gives the action, if any, that goes on to the screen.
    pub(super) fn handle(
        self,
        action: Action,
        table: Option<&Table>,
        context: &mut Context,
    ) -> Option<Action> {
        match (self, action) {
            (Self::Prompt(prompt), Action::Command(Command::Back))
                if prompt.question == Question::Cell =>
            {
                context.cancelled_at = Some(context.now);
            }
            (Self::Prompt(prompt), back @ Action::Command(Command::Back))
                if prompt.question == Question::Introduction =>
            {
                return Some(back);
            }
            (_, Action::Command(Command::Back) | Action::Key(Key::Esc)) => {}
            (Self::Help, Action::Command(Command::Confirm | Command::Select | Command::Help)) => {}
            (Self::Buttons, chosen @ Action::Command(_)) => return Some(chosen),
            (Self::Copied { .. }, Action::Command(Command::Confirm | Command::Copy)) => {}
            (Self::Copied { text, .. }, Action::Command(Command::Select)) => {
                let selectable_until = context.now + Self::TIME_TO_SELECT;
                context.popup = Some(Self::Copied {
                    text,
                    selectable_until,
                });
            }
            (Self::Help | Self::Copied { .. }, quit @ Action::Command(Command::Quit)) => {
                return Some(quit);
            }
            (Self::Log { .. }, Action::Command(Command::Confirm | Command::Next)) => {}
            (Self::Log { .. }, quit @ Action::Command(Command::Quit)) => return Some(quit),
            (Self::Log { mut selected }, action) => {
                let ids: Vec<RowId> = (0..table.map_or(0, Table::log_length))
                    .map(RowId::of)
                    .collect();
                follow_rows(&mut selected, &ids, &action);
                context.popup = Some(Self::Log { selected });
            }
            (Self::Capture(command), Action::Key(key)) => return Some(Action::Bind(command, key)),
            (Self::Prompt(prompt), Action::Command(Command::Confirm)) => {
                return submit(prompt, context);
            }
            (Self::Prompt(mut prompt), Action::Edit(edit)) => {
                prompt.edit(edit);
                context.popup = Some(Self::Prompt(prompt));
            }
            // A second `q`, or `o`, means what the first did.
            (Self::Choice(choice), Action::Command(Command::Quit))
                if choice.offers(&Action::Exit) =>
            {
                return Some(Action::Exit);
            }
            (Self::Choice(choice), Action::Command(Command::Odds))
                if choice.offers(&Action::ShowOdds) =>
            {
                return Some(Action::ShowOdds);
            }
            (Self::Choice(mut choice), action) => {
                let ids = choice.ids();
                if follow_rows(&mut choice.selected, &ids, &action) == Some(RowAction::Choose) {
                    return choice.options.swap_remove(choice.selected).action;
                }
                context.popup = Some(Self::Choice(choice));
            }
            (popup, _) => context.popup = Some(popup),
        }
        None
    }
}

/// A blank prompt just closes, unless the screen behind it is waiting for the answer.
fn submit(prompt: Prompt, context: &mut Context) -> Option<Action> {
    let text = prompt.input.value();
    if text.trim().is_empty() && prompt.question != Question::Introduction {
        return None;
    }
    context.submitted = Some(Prompt::suggesting(prompt.question, text));
    Some(Action::Reply(prompt.question, text.to_owned()))
}
