//! What each popup says, as the dialog of a page.

use super::context::Context;
use super::medium::Medium;
use super::page::{Button, Dialog, DialogContent, Field, List, Row};
use super::popup::{Choice, ChoiceOption};
use super::row_id::RowId;
use super::{Popup, Prompt, Question, Table};
use crate::language::say;
use crate::preferences::Command;
use std::time::Duration;

impl Popup {
    /// `table` is the game whose log may be read.
    pub(super) fn dialog<'a>(&'a self, table: Option<&Table>, context: &Context) -> Dialog<'a> {
        let (title, content, mut buttons) = match self {
            Self::Help => (say!("dialog-help"), DialogContent::Help, vec![]),
            Self::Buttons => (say!("dialog-more"), DialogContent::Buttons, vec![]),
            Self::Prompt(prompt) => {
                let (label, field) = prompt.label_and_field(context.medium);
                (
                    label,
                    DialogContent::Field(field),
                    vec![Button::new(Command::Confirm, say!("dialog-done"))],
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
            Self::Capture(command) => (
                say!("dialog-new-key"),
                DialogContent::KeyFor(command.meaning()),
                vec![],
            ),
            Self::Copied { text, .. } => {
                let advice = self.advice_on_copying(context.now);
                (
                    say!("dialog-copied"),
                    DialogContent::Copied { text, advice },
                    vec![Button::new(Command::Select, say!("dialog-select-by-hand"))],
                )
            }
            &Self::Log { selected } => {
                let entries = table.map_or_else(Vec::new, |table| table.log(usize::MAX));
                let scroll = Button::scroll().enabled_if(entries.len() > 1);
                (
                    say!("dialog-log"),
                    DialogContent::Log { entries, selected },
                    vec![scroll],
                )
            }
        };
        buttons.push(Button::back());
        Dialog {
            title,
            content,
            buttons,
        }
    }

    fn advice_on_copying(&self, now: Duration) -> String {
        match self.time_left_to_select(now) {
            Some(_) => say!(
                "dialog-time-to-select",
                seconds = Self::TIME_TO_SELECT.as_secs()
            ),
            None => say!("dialog-copy-advice").into(),
        }
    }
}

impl Choice {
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
}

impl Prompt {
    fn label_and_field(&self, medium: Medium) -> (&'static str, Field<'_>) {
        let bare = Field {
            explanation: None,
            example: None,
            input: &self.input,
            is_suggested: self.is_suggested,
            takes_a_grid: self.question == Question::Puzzle,
        };
        let explained = |label: &'static str, text: &'static str| {
            (
                label,
                Field {
                    explanation: Some(text),
                    ..bare
                },
            )
        };
        let such_as = |label: &'static str, text: &'static str| {
            (
                label,
                Field {
                    example: Some(text),
                    ..bare
                },
            )
        };
        match self.question {
            Question::Ship => such_as(say!("dialog-ship"), "B4-B6"),
            Question::Cell => such_as(say!("dialog-cell"), "B4"),
            Question::Shot => such_as(say!("dialog-shot"), say!("dialog-shot-example")),
            Question::Sketch => such_as(say!("dialog-sketch"), "B4"),
            Question::Jump => (say!("dialog-jump"), bare),
            Question::Chat => (say!("dialog-chat"), bare),
            Question::Name => explained(say!("dialog-name"), say!("dialog-name-explanation")),
            Question::Introduction => {
                explained(say!("dialog-name"), say!("dialog-introduction-explanation"))
            }
            Question::Room => explained(say!("dialog-room"), say!("dialog-room-explanation")),
            Question::Opponent => {
                explained(say!("dialog-opponent"), say!("dialog-opponent-explanation"))
            }
            Question::Tournament => explained(
                say!("dialog-tournament"),
                say!("dialog-tournament-explanation"),
            ),
            Question::Puzzle if medium == Medium::Lines => explained(
                say!("dialog-puzzle"),
                say!("dialog-puzzle-explanation-by-lines"),
            ),
            Question::Puzzle => explained(say!("dialog-puzzle"), say!("dialog-puzzle-explanation")),
            Question::Clues => explained(say!("dialog-clues"), say!("dialog-clues-explanation")),
            Question::Fleet => explained(say!("dialog-fleet"), say!("dialog-fleet-explanation")),
            Question::FirstPlayer => explained(
                say!("dialog-first-player"),
                say!("dialog-first-player-explanation"),
            ),
            Question::SecondPlayer => explained(
                say!("dialog-second-player"),
                say!("dialog-second-player-explanation"),
            ),
            Question::RulesFile => explained(
                say!("dialog-rules-file"),
                say!("dialog-rules-file-explanation"),
            ),
            Question::NewName => {
                explained(say!("dialog-new-name"), say!("dialog-new-name-explanation"))
            }
            Question::Challenge => explained(
                say!("dialog-challenge"),
                say!("dialog-challenge-explanation"),
            ),
            Question::Invitation => explained(
                say!("dialog-invitation"),
                say!("dialog-invitation-explanation"),
            ),
        }
    }
}
