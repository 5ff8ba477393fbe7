//! What a popup does with the player's actions.

use super::row_id::RowId;
use super::selection::{RowAction, follow_rows};
use super::{Action, Context, Popup, Prompt, Question, Table};
use crate::preferences::{Command, Key};

impl Popup {
    /// The log, opened on its newest entry.
    pub(super) fn log(table: &Table) -> Self {
        Self::Log {
            selected: table.log_length().saturating_sub(1),
        }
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
    context.submitted = Some(match prompt.question {
        // These take long to type, so a key must not replace them as it does a suggestion.
        Question::Puzzle | Question::Clues | Question::Fleet => {
            Prompt::starting_with(prompt.question, text)
        }
        question => Prompt::suggesting(question, text),
    });
    Some(Action::Reply(prompt.question, text.to_owned()))
}
