//! What can stand in front of a screen and take its input.

use super::cursor::{chooses_selection, move_selection};
use super::{Action, Context, Edit, Question};
use crate::preferences::{Command, Key};
use crate::text::strip_controls;

const MAX_TYPED_CHARS: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Popup {
    Help,
    Prompt(Prompt),
    Choice(Choice),
    /// Waiting for the key to give this command.
    Capture(Command),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prompt {
    pub question: Question,
    pub text: String,
    /// The text is a suggestion, which typing replaces.
    pub is_suggested: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    pub title: String,
    pub text: &'static str,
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

    pub(super) fn stay() -> Self {
        Self {
            label: "Stay".into(),
            action: None,
        }
    }
}

impl Choice {
    fn offers(&self, action: &Action) -> bool {
        self.options
            .iter()
            .any(|option| option.action.as_ref() == Some(action))
    }
}

impl Popup {
    pub(super) fn prompt(question: Question, suggestion: &str) -> Self {
        Self::Prompt(Prompt {
            question,
            text: suggestion.into(),
            is_suggested: !suggestion.is_empty(),
        })
    }

    pub(super) fn choice(
        title: impl Into<String>,
        text: &'static str,
        options: Vec<ChoiceOption>,
    ) -> Self {
        Self::Choice(Choice {
            title: title.into(),
            text,
            options,
            selected: 0,
        })
    }

    pub(super) fn confirm(text: &'static str, verb: &str, action: Action) -> Self {
        Self::choice(
            format!("{verb}?"),
            text,
            vec![ChoiceOption::stay(), ChoiceOption::new(verb, action)],
        )
    }

    /// Stays open by putting itself back; gives the action, if any, that goes on to the screen.
    pub(super) fn handle(self, action: Action, context: &mut Context) -> Option<Action> {
        match (self, action) {
            (_, Action::Command(Command::Back) | Action::Key(Key::Esc)) => {}
            (
                Self::Help,
                Action::Command(Command::Confirm | Command::Select | Command::Help)
                | Action::Click(_),
            ) => {}
            (Self::Help, quit @ Action::Command(Command::Quit)) => return Some(quit),
            (Self::Capture(command), Action::Key(key)) => return Some(Action::Bind(command, key)),
            (Self::Prompt(prompt), Action::Command(Command::Confirm)) => {
                return prompt.submit(context);
            }
            (Self::Prompt(mut prompt), Action::Edit(edit)) => {
                prompt.edit(edit);
                context.popup = Some(Self::Prompt(prompt));
            }
            // A second `q` means what the first did.
            (Self::Choice(choice), Action::Command(Command::Quit))
                if choice.offers(&Action::Exit) =>
            {
                return Some(Action::Exit);
            }
            (Self::Choice(mut choice), action) => {
                move_selection(&mut choice.selected, choice.options.len(), &action);
                if chooses_selection(&action) {
                    return choice.options.swap_remove(choice.selected).action;
                }
                context.popup = Some(Self::Choice(choice));
            }
            (popup, _) => context.popup = Some(popup),
        }
        None
    }
}

impl Prompt {
    /// A blank prompt just closes.
    fn submit(self, context: &mut Context) -> Option<Action> {
        if self.text.trim().is_empty() {
            return None;
        }
        let reply = Action::Reply(self.question, self.text.clone());
        context.submitted = Some(Self {
            is_suggested: true,
            ..self
        });
        Some(reply)
    }

    fn edit(&mut self, edit: Edit) {
        let replaces = std::mem::take(&mut self.is_suggested);
        match edit {
            Edit::DeletePreviousChar => {
                self.text.pop();
            }
            // A refused cell leaves its prompt open, and habit presses the key that opens it again.
            Edit::Insert(typed)
                if replaces && typed == "/" && self.question != Question::RulesFile =>
            {
                self.text.clear()
            }
            Edit::Insert(typed) => {
                let kept = if replaces { "" } else { &self.text };
                self.text = kept
                    .chars()
                    .chain(strip_controls(&typed).chars())
                    .take(MAX_TYPED_CHARS)
                    .collect();
            }
        }
    }
}
