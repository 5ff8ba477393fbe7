//! Opens a puzzle that has been typed or pasted.

use crate::app::context::Context;
use crate::app::destination::Destination;
use crate::app::event::Question;
use crate::app::prompt::Prompt;
use crate::app::puzzle_work::PuzzleChoice;
use crate::puzzle::Puzzle;

/// Reads text as a puzzle to open, or else shows why it is not one.
pub(super) fn choice_in(text: &str, context: &mut Context) -> Option<PuzzleChoice> {
    match Puzzle::read(text) {
        Ok(puzzle) => Some(PuzzleChoice::Given(Box::new(puzzle))),
        Err(cause) => {
            context.refuse(cause);
            None
        }
    }
}

pub(in crate::app) fn open_text(text: &str, context: &mut Context) {
    if let Some(choice) = choice_in(text, context) {
        context.open(Destination::Puzzle(choice));
    }
}

/// Gives whether the text could be read. If not, it is shown in a field to be corrected.
pub(super) fn read_into_draft(text: &str, context: &mut Context) -> bool {
    let Err(cause) = context.draft.read(text) else {
        return true;
    };
    context.submitted = Some(Prompt::starting_with(Question::Puzzle, text));
    context.refuse(cause);
    false
}
