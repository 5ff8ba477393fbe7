//! Tells a shortcut from the start of a typed cell, so that `b4` needs no `/` and `h7` is H7.

use super::{Action, Context, Edit, Phase, Popup, Prompt, Question, State};
use crate::language::say;
use crate::preferences::Command;
use crate::text::plain_form;
use std::time::Duration;

/// How long after Esc cancels a cell an Enter is ignored. tmux holds an Esc back for up to half a
/// second, to send it with the next key.
const CANCEL_GUARD: Duration = Duration::from_millis(700);

#[derive(Default)]
pub(super) struct Typing {
    /// The last key, if it was a letter that worked as a shortcut.
    shortcut_letter: Option<char>,
}

impl Typing {
    /// Gives the action to go on with, unless this one opened a prompt or was held back.
    pub fn interpret(
        &mut self,
        action: Action,
        state: &State,
        context: &mut Context,
    ) -> Option<Action> {
        if matches!(action, Action::Point(_)) {
            return Some(action);
        }
        let letter = self.shortcut_letter.take();
        let question = if context.popup.is_none() {
            question_of(state)
        } else {
            None
        };
        let keys = &context.settings().keys;
        let command_for = |typed: char| keys.command_for_character(typed, state.key_set());
        let action = match (action, question) {
            (Action::Edit(Edit::Insert(pasted)), Some(question)) => {
                return open_prompt(question, &pasted, context);
            }
            (Action::Character(typed), Some(question)) => {
                if let Some(letter) = letter
                    && plain_form(typed).is_ascii_digit()
                {
                    return open_prompt(question, &format!("{letter}{typed}"), context);
                }
                match command_for(typed) {
                    Some(command)
                        if is_used(command, question, state)
                            && !names_a_row(command, typed, state) =>
                    {
                        self.shortcut_letter = typed.is_alphabetic().then_some(typed);
                        Action::Command(command)
                    }
                    _ => return open_prompt(question, &typed.to_string(), context),
                }
            }
            (Action::Character(typed), None) => match command_for(typed) {
                command if is_a_clue(command, state, context) => Action::Character(typed),
                Some(command) => Action::Command(command),
                None if is_part_of_a_late_cell(typed, state) => Action::Character(typed),
                None => return None,
            },
            (action, _) => action,
        };
        if follows_a_cancel(&action, context) {
            context.tell(say!("app-shot-cancelled"));
            return None;
        }
        Some(action)
    }
}

/// On a grid that is being entered, a key is a clue unless its command has a use there.
fn is_a_clue(command: Option<Command>, state: &State, context: &Context) -> bool {
    use Command::{Back, Confirm, Discard, Help, Quit, Select, Type, Undo};
    let is_used = |command: Command| {
        command.step().is_some()
            || matches!(
                command,
                Back | Confirm | Discard | Help | Quit | Select | Type | Undo
            )
    };
    matches!(state, State::Entering(_)) && context.popup.is_none() && !command.is_some_and(is_used)
}

/// The result takes no text, but must know of a cell so that the Enter after it answers nothing.
fn is_part_of_a_late_cell(typed: char, state: &State) -> bool {
    matches!(state, State::GameOver(_)) && plain_form(typed).is_ascii_digit()
}

/// The question that text typed on this screen would answer.
fn question_of(state: &State) -> Option<Question> {
    match state {
        _ if state.table().is_some_and(|table| !table.view.may_play()) => None,
        State::Placement(placement) if placement.hand.is_some() => Some(Question::Ship),
        State::PlayerTurn(_) | State::AiTurn(_) | State::RemoteTurn(_) | State::Firing(_) => {
            Some(Question::Cell)
        }
        State::Training(training) if matches!(training.phase, Phase::Asking { .. }) => {
            Some(Question::Cell)
        }
        State::Advisor(_) => Some(Question::Shot),
        _ => None,
    }
}

/// Whether the command does anything on a screen that takes this kind of text.
fn is_used(command: Command, question: Question, state: &State) -> bool {
    let applies = |state: &State| {
        state
            .table()
            .is_some_and(|it| command.applies_under(it.view.rules()))
    };
    match command {
        Command::Shuffle => question == Question::Ship,
        Command::Rotate => {
            question == Question::Ship
                || state.aimed_weapon().is_some_and(|it| it.heading.is_some())
        }
        Command::Mirror => question == Question::Ship && applies(state),
        Command::Weapon | Command::Note => question == Question::Cell && applies(state),
        Command::Odds => question == Question::Cell,
        Command::Chat | Command::Mute => state.table().is_some_and(|table| table.view.may_chat()),
        Command::Discard => state.table().is_some_and(|table| table.view.may_resign()),
        Command::Review | Command::Copy => false,
        _ => true,
    }
}

fn names_a_row(command: Command, typed: char, state: &State) -> bool {
    let Some(table) = state.table().filter(|_| command.yields_its_keys()) else {
        return false;
    };
    let rows = 'A'..=table.view.rules().size().last().row_letter();
    rows.contains(&plain_form(typed).to_ascii_uppercase())
}

fn open_prompt(question: Question, text: &str, context: &mut Context) -> Option<Action> {
    context.popup = Some(Popup::Prompt(Prompt::starting_with(question, text)));
    None
}

/// Whether the action would fire just after Esc cancelled a typed cell. Such a key was meant for
/// that cell, and not for the one under the cursor.
fn follows_a_cancel(action: &Action, context: &mut Context) -> bool {
    let Some(cancelled_at) = context.cancelled_at.take() else {
        return false;
    };
    let fires = matches!(action, Action::Command(Command::Confirm | Command::Select));
    fires && context.popup.is_none() && context.now < cancelled_at + CANCEL_GUARD
}
