//! What each popup says, as the dialog of a page.

use super::context::Context;
use super::medium::Medium;
use super::page::{Button, Dialog, DialogContent, Field, List, Row};
use super::popup::{Choice, ChoiceOption};
use super::row_id::RowId;
use super::{Popup, Prompt, Question, Table};
use crate::preferences::Command;
use std::time::Duration;

impl Popup {
    /// `table` is the game whose log may be read.
    pub(super) fn dialog<'a>(&'a self, table: Option<&Table>, context: &Context) -> Dialog<'a> {
        let (title, content, mut buttons) = match self {
            Self::Help => ("Help", DialogContent::Help, vec![]),
            Self::Buttons => ("More", DialogContent::Buttons, vec![]),
            Self::Prompt(prompt) => {
                let (label, field) = prompt.label_and_field(context.medium);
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
                let advice = self.advice_on_copying(context.now);
                (
                    "Copied",
                    DialogContent::Copied { text, advice },
                    vec![Button::new(Command::Select, "select by hand")],
                )
            }
            &Self::Log { selected } => {
                let entries = table.map_or_else(Vec::new, |table| table.log(usize::MAX));
                let scroll = Button::scroll().enabled_if(entries.len() > 1);
                (
                    "Log",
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
            Some(_) => format!(
                "The terminal has the mouse for {} seconds: select the text.",
                Self::TIME_TO_SELECT.as_secs()
            ),
            None => "If it does not paste, your terminal cannot copy: select it by hand.".into(),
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
            Question::Ship => such_as("Place at", "B4-B6"),
            Question::Cell => such_as("Fire at", "B4"),
            Question::Shot => such_as("Shot", "B4 hit"),
            Question::Sketch => such_as("Fill or empty", "B4"),
            Question::Jump => ("Go to turn", bare),
            Question::Chat => ("Say", bare),
            Question::Name => explained("Your name", "What should the game call you?"),
            Question::Introduction => explained(
                "Your name",
                "Your friend will see it. You are asked only once.",
            ),
            Question::Room => explained("Room", "A word that you and your friend have agreed on."),
            Question::Opponent => explained(
                "Find a player",
                "The name of someone on this server, who need not be here now.",
            ),
            Question::Tournament => explained("New tournament", "What is it called?"),
            Question::Puzzle if medium == Medium::Lines => explained(
                "Paste a puzzle",
                "Give its ID or its puzz.link address. Or give the rows, each with its total, then the totals of the columns, and then an empty line. The cells are . ~ o ^ v < > = and #.",
            ),
            Question::Puzzle => explained(
                "Paste a puzzle",
                "Paste its ID, its puzz.link address or its grid. Or type the rows with a / between them, each with its total, and then the totals of the columns. The cells are . ~ o ^ v < > = and #.",
            ),
            Question::Clues => explained(
                "Type clues",
                "Give totals, such as rows 2 0 3 or column 4 2. Or give cells and a piece, such as B4 o. The pieces are ~ o ^ v < > = and #, and . rubs one out.",
            ),
            Question::Fleet => explained("Fleet", "The length of each ship, such as 3 2 2 1 1 1."),
            Question::FirstPlayer => explained("First player", "Who places and fires first?"),
            Question::SecondPlayer => explained("Second player", "And who plays against them?"),
            Question::RulesFile => {
                explained("Rules file", "The name of the file, with its folder.")
            }
            Question::NewName => explained("Name", "Up to 24 characters."),
            Question::Challenge => explained(
                "Take a challenge",
                "Paste your friend's line, or type its code.",
            ),
            Question::Invitation => explained(
                "Join a game",
                "The address and the code from the host's screen.",
            ),
        }
    }
}
