//! What stands in front of a page and takes its input.

use super::button::Button;
use super::list::List;
use super::text::Text;
use crate::language::say;
use tui_input::Input;

pub struct Dialog<'a> {
    pub title: &'a str,
    pub content: DialogContent<'a>,
    pub buttons: Vec<Button>,
}

pub enum DialogContent<'a> {
    /// The page's help, and its buttons with their keys.
    Help,
    /// Every button of the page, for a bar that has no room for them all.
    Buttons,
    Choice {
        text: &'a str,
        options: List,
    },
    Field(Field<'a>),
    /// Waits for the key that is to do this.
    KeyFor(&'static str),
    /// Text that was sent to the clipboard, and what to do if it did not arrive.
    Copied {
        text: &'a str,
        advice: String,
    },
    Log {
        entries: Vec<LogEntry>,
        selected: usize,
    },
}

/// A line of text that is being typed. The dialog's title is its label.
#[derive(Clone, Copy)]
pub struct Field<'a> {
    /// `None` for a question about a board, which must be asked without covering any of it.
    pub explanation: Option<&'static str>,
    pub example: Option<&'static str>,
    pub input: &'a Input,
    /// Whether the text is a suggestion, which typing replaces.
    pub is_suggested: bool,
    /// Whether the text may be a puzzle's grid, which has several lines.
    pub takes_a_grid: bool,
}

impl Field<'_> {
    pub fn label_with_example(&self, label: &str) -> String {
        match self.example {
            Some(example) => say!("picture-field-with-example", label, example),
            None => label.into(),
        }
    }
}

/// A volley or a line of chat.
pub struct LogEntry {
    pub text: Text,
    pub is_chat: bool,
}
