//! A line of text being typed.

use super::event::{Edit, Question};
use crate::puzzle::{MAX_TEXT_BYTES, is_puzzle_text};
use crate::scenario::MAX_CODE_CHARS;
use crate::text::strip_controls;
use tui_input::Input;

/// The limit on ordinary typed text, which has room for the largest fleet on one line.
const MAX_TYPED_CHARS: usize = 300;

#[derive(Clone, Debug)]
pub struct Prompt {
    pub question: Question,
    pub input: Input,
    /// Whether the text is a suggestion, which typing replaces.
    pub is_suggested: bool,
}

impl Prompt {
    pub(super) fn suggesting(question: Question, suggestion: &str) -> Self {
        Self {
            question,
            input: suggestion.into(),
            is_suggested: !suggestion.is_empty(),
        }
    }

    pub(super) fn starting_with(question: Question, text: &str) -> Self {
        let mut prompt = Self::suggesting(question, "");
        prompt.insert(text);
        prompt
    }

    pub(super) fn edit(&mut self, edit: Edit) {
        let was_suggested = std::mem::take(&mut self.is_suggested);
        match edit {
            Edit::Request(request) => {
                self.input.handle(request);
            }
            Edit::Insert(typed) if was_suggested => {
                self.input.reset();
                // A refused cell leaves its prompt open, so a `/` pressed from habit is dropped.
                if typed != "/" || self.question == Question::RulesFile {
                    self.insert(&typed);
                }
            }
            Edit::Insert(typed) if !self.is_whole_puzzle(&typed) => self.insert(&typed),
            // A browser's field gets the key that opens it too, if it is open already.
            Edit::Replace(text) if self.question == Question::Cell => {
                self.input.reset();
                self.insert(text.trim_start_matches('/'));
            }
            Edit::Insert(text) | Edit::Replace(text) => {
                self.input.reset();
                self.insert(&text);
            }
        }
    }

    fn takes_puzzles(&self) -> bool {
        matches!(self.question, Question::Puzzle | Question::Clues)
    }

    fn is_whole_puzzle(&self, typed: &str) -> bool {
        self.takes_puzzles() && is_puzzle_text(typed)
    }

    /// Inserts text at the cursor. Line ends become spaces, or slashes in a puzzle's grid.
    fn insert(&mut self, text: &str) {
        let line_end = if self.takes_puzzles() { " / " } else { " " };
        let text = text.trim_end_matches(['\r', '\n']).replace("\r\n", "\n");
        let text = strip_controls(&text.replace(['\r', '\n'], line_end));
        // A code or a puzzle gets one character over its limit, so that a longer paste is refused
        // and not cut.
        let max_chars = match self.question {
            Question::Challenge => MAX_CODE_CHARS + 1,
            Question::Puzzle | Question::Clues | Question::Fleet => MAX_TEXT_BYTES + 1,
            _ => MAX_TYPED_CHARS,
        };
        let room = max_chars.saturating_sub(self.input.value().chars().count());
        let cursor = self.input.cursor();
        let mut characters: Vec<char> = self.input.value().chars().collect();
        let added: Vec<char> = text.chars().take(room).collect();
        let end = cursor + added.len();
        characters.splice(cursor..cursor, added);
        self.input = Input::new(characters.into_iter().collect()).with_cursor(end);
    }
}
