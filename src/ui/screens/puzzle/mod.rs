//! The newspaper puzzle: its grid, its fleet, and what a hint or the result has to say.

mod fleet;
mod grid;
mod labels;
mod layout;
mod painted;
mod written;

use crate::app::{App, PuzzleScreen, Solving, Spot};
use crate::preferences::{Command, Role};
use crate::puzzle::{Book, Ground, Reason};
use crate::text::{joined, sentence};
use crate::ui::canvas::{Canvas, ScreenSize, below, rows_for, top};
use crate::ui::layout::Sheet;
use crate::ui::widgets::chrome::{ARROWS, BACK, HELP, Hint, header};
use crate::ui::widgets::footer::Footer;
use crate::words::puzzle as words;
use grid::PuzzleGrid;
use layout::PuzzleLayout;

const USUAL_MESSAGE_ROWS: u16 = 5;

pub fn draw(canvas: &mut Canvas, screen: &PuzzleScreen, app: &App) -> Footer {
    let Some(solving) = screen.solving() else {
        let sheet = Sheet::new(canvas.area(), ScreenSize::new(0, 12));
        canvas.placeholder(sheet.body, "Getting the puzzle ready.");
        return Footer::new(sheet.footer, [BACK]);
    };
    let attempt = &solving.attempt;
    let layout = PuzzleLayout::new(canvas, &attempt.puzzle);
    let grid = PuzzleGrid::new(solving, canvas.now);
    let title = match attempt.day {
        _ if solving.is_lesson => "Lesson",
        Some(_) => "Daily puzzle",
        None => "Puzzle",
    };
    header(
        canvas,
        layout.header,
        title,
        canvas.styled(Role::Accent, words::kind(attempt)),
    );
    let message = message(solving, &grid, app.puzzles());
    let mut footer = Footer::new(layout.footer, hints(solving));
    let message_rows = message
        .as_ref()
        .map_or(0, |(_, text)| rows_for(text, layout.aside.width));

    let mut aside = layout.aside;
    // The message has the first call on the room, and goes to the footer only where that is too little.
    let is_message_aside = message_rows <= aside.height && layout.has_room_for_a_message;
    if !is_message_aside {
        footer.status.clone_from(&message);
        aside = footer.clear_of_status(aside);
    }
    if !attempt.is_solved() {
        // The same room is kept whether or not there is a message, so that the fleet stays as it is.
        let kept_rows = if layout.has_room_for_a_message {
            message_rows.max(USUAL_MESSAGE_ROWS) + 1
        } else {
            0
        };
        let room = top(aside, aside.height.saturating_sub(kept_rows));
        match fleet::draw(canvas, room, &grid.position, layout.is_painted) {
            Some(rows) => aside = below(aside, rows + 1),
            None => footer = footer.saying(Role::Dim, Some(words::ships_left(&grid.position))),
        }
    }
    if let Some((role, text)) = message.filter(|_| is_message_aside) {
        canvas.paragraph(aside, role, &text);
    }
    let view = layout.view(
        footer.clear_of_status(layout.grid),
        &attempt.puzzle,
        solving.pencil.focus,
    );
    labels::draw(canvas, &grid, &view);
    if view.is_painted {
        painted::draw(canvas, &grid, &view);
    } else {
        written::draw(canvas, &grid, &view);
    }
    footer
}

/// The most pressing thing that there is to say.
fn message(solving: &Solving, grid: &PuzzleGrid, book: &Book) -> Option<(Role, String)> {
    let attempt = &solving.attempt;
    if attempt.is_solved() {
        return Some((
            Role::Good,
            format!("Solved! {}", joined(words::ending(attempt, book), " ")),
        ));
    }
    if let Some(highlight) = solving.highlight() {
        let guide = solving
            .guide
            .as_ref()
            .filter(|_| solving.hint_left_to_tell().is_none() && attempt.mistakes().is_empty());
        let how = match guide.map(|step| &step.ground) {
            None => "",
            Some(Ground::Technique(Reason::LineIsFull(_))) => " Choose its total to fill it in.",
            Some(_) => " Mark the lit cells. One click is water, and two are ship.",
        };
        return Some((Role::Accent, highlight.text + how));
    }
    if let Some(&fault) = grid.faults.first() {
        return Some((Role::Bad, sentence(words::fault(fault, &attempt.puzzle))));
    }
    solving
        .awaits_hint()
        .then(|| (Role::Dim, "Looking for a hint.".into()))
}

fn hints(solving: &Solving) -> Vec<Hint> {
    let attempt = &solving.attempt;
    if attempt.is_solved() {
        return vec![
            (&[Command::Copy], "copy result"),
            (&[Command::Confirm], "next puzzle"),
            HELP,
            BACK,
        ];
    }
    let mut hints: Vec<Hint> = match solving.pencil.spot(&attempt.puzzle) {
        Spot::Cell(_) => vec![(&[Command::Confirm], "ship"), (&[Command::Select], "water")],
        Spot::Total(_) => vec![(&[Command::Confirm], "fill with water")],
    };
    match solving.hint_left_to_tell() {
        None => hints.push((&[Command::Hint], "hint")),
        Some(0) => hints.insert(0, (&[Command::Hint], "fill it in")),
        Some(1) => hints.insert(0, (&[Command::Hint], "go on")),
        Some(_) => {
            hints.insert(0, (&[Command::Hint], "go on"));
            hints.insert(1, (&[Command::Last], "skip"));
        }
    }
    let guessing: [Hint; 2] = match attempt.guess_from {
        Some(_) => [
            (&[Command::Discard], "drop guess"),
            (&[Command::Guess], "keep guess"),
        ],
        None => [(&[Command::Guess], "guess"), (&[Command::Discard], "clear")],
    };
    hints.extend([
        (&[Command::Undo][..], "undo"),
        guessing[0],
        (&[Command::Redo], "redo"),
        guessing[1],
    ]);
    hints.extend([(ARROWS, "move"), (&[Command::Copy], "send"), HELP, BACK]);
    hints
}
