//! What a puzzle's screen says.

use super::{PuzzleScreen, Solving, Spot};
use crate::app::Context;
use crate::app::page::{Arrangement, Button, Keys, Page, Picture, Text};
use crate::language::say;
use crate::preferences::Command;
use crate::text::{capitalised, joined, sentence};
use crate::words::puzzle as words;

/// The rules, followed by how to mark a cell.
pub(super) fn help(context: &Context) -> &'static str {
    if context.medium.is_touched() {
        say!("puzzle-help-for-touch")
    } else {
        say!("puzzle-help")
    }
}

impl PuzzleScreen {
    pub(in crate::app) fn page(&self, context: &Context) -> Page<'_> {
        let Some(solving) = self.solving() else {
            return Page::new(
                Arrangement::Placeholder,
                say!("puzzle-title"),
                help(context),
            )
            .with(Text::dim(say!("puzzle-getting-ready")));
        };
        let attempt = &solving.attempt;
        let (title, status) = match (solving.practice(), attempt.day) {
            (Some(practice), _) => {
                let name = words::technique(practice.technique);
                (say!("puzzle-title-of-technique"), capitalised(name))
            }
            _ if solving.lesson().is_some() => (say!("puzzle-lesson"), words::kind(attempt)),
            (None, Some(_)) => (say!("puzzle-title-of-daily"), words::kind(attempt)),
            (None, None) => (say!("puzzle-title"), words::kind(attempt)),
        };
        Page::new(Arrangement::Boards, title, help(context))
            .with_status(Text::accent(status))
            .with(Picture::Puzzle(Box::new(solving.picture())))
            .with_all(remark(solving, context))
            .with_buttons(buttons(solving, context))
    }
}

/// The most pressing thing that there is to say.
fn remark(solving: &Solving, context: &Context) -> Option<Text> {
    let attempt = &solving.attempt;
    if attempt.is_solved() {
        let ending = match solving.practice() {
            Some(practice) => words::technique_in_short(practice.technique).into(),
            None => joined(words::ending(attempt, &context.puzzles), " "),
        };
        return Some(Text::good(format!("{} {ending}", say!("puzzle-solved"))));
    }
    let has_hint = solving.hint_left_to_tell().is_some();
    let fault = attempt.position().broken_rules().first().copied();
    let highlight = solving.highlight().map(|it| it.text);
    match (highlight, solving.lesson(), fault) {
        (Some(text), _, _) if has_hint => return Some(Text::accent(text)),
        (Some(text), Some(lesson), _) => {
            let how = lesson.how_to_mark(attempt, context.medium.is_touched());
            return Some(Text::accent(joined(
                [text.as_str()].into_iter().chain(how),
                " ",
            )));
        }
        (_, _, Some(fault)) => {
            return Some(Text::bad(sentence(words::fault(fault, &attempt.puzzle))));
        }
        (Some(text), _, _) => return Some(Text::accent(text)),
        (None, _, None) => {}
    }
    solving
        .awaits_hint()
        .then(|| Text::dim(say!("puzzle-looking-for-hint")))
}

fn buttons(solving: &Solving, context: &Context) -> Vec<Button> {
    let attempt = &solving.attempt;
    let is_practice = solving.practice().is_some();
    if attempt.is_solved() && is_practice {
        return vec![Button::new(Command::Confirm, say!("puzzle-button-done"))];
    } else if attempt.is_solved() {
        return vec![
            Button::new(Command::Copy, say!("puzzle-button-copy-result")),
            Button::new(Command::Confirm, say!("puzzle-button-next")),
        ];
    }
    let mut buttons = match solving.pencil.cursor.spot(&attempt.puzzle) {
        // A finger marks the cells and the totals themselves.
        _ if context.medium.is_touched() => Vec::new(),
        Spot::Cell(at) => {
            let is_free = !attempt.puzzle.givens.contains_key(&at);
            vec![
                Button::at_cursor(Command::Confirm, say!("puzzle-button-ship")).enabled_if(is_free),
                Button::at_cursor(Command::Select, say!("puzzle-button-water")).enabled_if(is_free),
            ]
        }
        Spot::Total(line) => {
            let unmarked = attempt.puzzle.cells_of(line) & attempt.position().unknown();
            vec![
                Button::at_cursor(Command::Confirm, say!("puzzle-button-fill"))
                    .enabled_if(!unmarked.is_empty()),
            ]
        }
    };
    match solving.hint_left_to_tell() {
        None => buttons.push(Button::new(Command::Hint, say!("puzzle-button-hint"))),
        Some(left_to_tell) => {
            buttons.splice(..0, buttons_of_hint(solving, left_to_tell));
        }
    }
    buttons.extend([
        Button::new(Command::Undo, say!("puzzle-button-undo")).enabled_if(attempt.done > 0),
        Button::new(Command::Redo, say!("puzzle-button-redo"))
            .enabled_if(attempt.done < attempt.strokes.len()),
    ]);
    buttons.extend(match attempt.guess_from {
        Some(_) => [
            Button::new(Command::Guess, say!("puzzle-button-keep-guess")),
            Button::new(Command::Discard, say!("puzzle-button-drop-guess")),
        ],
        None => [
            Button::new(Command::Guess, say!("puzzle-button-guess")),
            Button::new(Command::Discard, say!("puzzle-button-clear")),
        ],
    });
    buttons.push(Button::moving(Keys::Arrows, say!("button-move")));
    buttons
        .extend((!is_practice).then_some(Button::new(Command::Copy, say!("puzzle-button-send"))));
    if context.medium.is_browser() {
        // The buttons that come and go stand last, so that the others keep their places.
        buttons.sort_by_key(|it| (it.gives(Command::Last), it.gives(Command::Review)));
    }
    buttons
}

fn buttons_of_hint(solving: &Solving, left_to_tell: usize) -> Vec<Button> {
    let label = if left_to_tell == 0 {
        say!("puzzle-button-fill-in")
    } else {
        say!("puzzle-button-go-on")
    };
    let mut buttons = vec![Button::new(Command::Hint, label)];
    if solving.technique_to_learn().is_some() {
        buttons.push(Button::new(Command::Review, say!("puzzle-button-learn")));
    }
    if left_to_tell > 1 {
        buttons.push(Button::new(Command::Last, say!("puzzle-button-skip")));
    }
    buttons
}
