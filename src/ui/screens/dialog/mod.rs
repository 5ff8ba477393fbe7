//! Prompts, choices and the help, in front of a screen.

pub mod help;
pub mod help_text;

use super::battle::scene::Scene;
use crate::app::{App, Choice, Popup, Prompt, Question};
use crate::preferences::{Command, Role};
use crate::ui::RealCursor;
use crate::ui::canvas::hotspots::{Hotspot, Hotspots};
use crate::ui::canvas::{Canvas, ScreenSize, below, fitting, indented, leftmost, rows_for, top};
use crate::ui::layout::{is_narrow, over_footer};
use crate::ui::widgets::bar::Buttons;
use crate::ui::widgets::chrome::{BACK, Hint, MOVE, SCROLL};
use crate::ui::widgets::footer::{Footer, LogEntry};
use crate::ui::widgets::list::List;
use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::Stylize;
use ratatui::widgets::{Block, Borders, Paragraph};
use std::borrow::Cow;
use textwrap::core::Word;

const DONE: Hint = (&[Command::Confirm], "done");

pub fn draw(canvas: &mut Canvas, popup: &Popup, app: &App, mut footer: Footer) {
    canvas.hotspots = Hotspots::default();
    canvas.overflow = None;
    footer.status = None;
    if let Popup::Prompt(prompt) = popup
        && let (label, None) = wording(prompt.question)
    {
        return draw_prompt_in_footer(canvas, prompt, label, &footer);
    }
    // The log belongs behind the dialog, and a message in front of it.
    footer.draw_log(canvas, footer.area.y + 1);
    footer.log = None;
    // A sheet's footer can stand in the middle of a tall window, where the dialog is.
    footer.area.y = over_footer(canvas.area()).bottom();
    draw_dialog(canvas, popup, app, &footer.hints);
    footer.hints = match popup {
        Popup::Choice(_) => vec![MOVE, (&[Command::Confirm], "choose"), BACK],
        Popup::Prompt(_) => vec![DONE, BACK],
        Popup::Log { .. } => vec![SCROLL, BACK],
        Popup::Copied { .. } => vec![(&[Command::Select], "select by hand"), BACK],
        Popup::Help | Popup::Buttons | Popup::Capture(_) => vec![BACK],
    };
    footer.draw(canvas);
}

/// `hints` are those of the screen behind it.
fn draw_dialog(canvas: &mut Canvas, popup: &Popup, app: &App, hints: &[Hint]) {
    match popup {
        Popup::Help => help::draw(canvas, app, hints),
        Popup::Choice(choice) => draw_choice(canvas, choice),
        Popup::Buttons => draw_buttons(canvas, hints),
        Popup::Copied { text, .. } => draw_copied(
            canvas,
            text,
            popup.time_left_to_select(canvas.now).is_some(),
        ),
        Popup::Log { selected } => {
            let table = app.state().table_with_log();
            let entries = table.map(|table| Scene::new(canvas, table).whole_log());
            draw_log(canvas, &entries.unwrap_or_default(), *selected);
        }
        Popup::Capture(command) => {
            let inside = canvas.dialog("New key", ScreenSize::new(50, 5));
            canvas.placeholder(inside, &format!("Press the key for: {}", command.meaning()));
        }
        Popup::Prompt(prompt) => {
            let (label, explanation) = wording(prompt.question);
            let explanation = explanation.unwrap_or_default();
            let width = canvas.area().width.min(60);
            let inside = canvas.dialog(
                label,
                ScreenSize::new(width, 4 + rows_for(explanation, width - 4)),
            );
            let rest = canvas.paragraph(inside, Role::Dim, explanation);
            draw_typed_text(canvas, prompt, below(rest, 1));
        }
    }
}

/// It is wider where the window is too low for its text otherwise.
fn draw_choice(canvas: &mut Canvas, choice: &Choice) {
    let room = over_footer(canvas.area());
    let option_rows = choice.options.len() as u16;
    let text_rows_at = |width: u16| match choice.text.as_str() {
        "" => 0,
        text => rows_for(text, width - 4) + 1,
    };
    let mut width = room.width.min(44);
    if 2 + text_rows_at(width) + option_rows > room.height {
        width = room.width.min(76);
    }
    let text_rows = text_rows_at(width).min(room.height.saturating_sub(2 + option_rows.min(3)));
    let inside = canvas.dialog(
        &choice.title,
        ScreenSize::new(width, 2 + text_rows + option_rows),
    );
    canvas.paragraph(top(inside, text_rows), Role::Text, &choice.text);
    let list = List::new(
        below(inside, text_rows),
        choice.options.len(),
        Some(choice.selected),
    );
    list.draw(canvas, |canvas, row, index| {
        canvas.line(row, canvas.styled(Role::Text, &choice.options[index].label));
    });
}

/// In two columns where the window is too low for one.
fn draw_buttons(canvas: &mut Canvas, hints: &[Hint]) {
    const COLUMN_WIDTH: u16 = 28;
    let hints: Vec<Hint> = hints
        .iter()
        .copied()
        .filter(|hint| hint.0 != [Command::Back])
        .collect();
    let count = hints.len() as u16;
    let room = over_footer(canvas.area()).height - 2;
    let pitch = 1 + u16::from(2 * count <= room);
    let rows = if count <= room {
        count
    } else {
        count.div_ceil(2)
    };
    let size = ScreenSize::new(
        4 + COLUMN_WIDTH * count.div_ceil(rows.max(1)),
        2 + pitch * rows,
    );
    let inside = canvas.dialog("More", size);
    for (index, hint) in (0..).zip(hints) {
        let column = leftmost(
            indented(inside, index / rows * COLUMN_WIDTH),
            COLUMN_WIDTH - 2,
        );
        let slot = top(below(column, index % rows * pitch), pitch);
        if let &[command] = hint.0 {
            canvas.hotspots.add(slot, Hotspot::Command(command));
        }
        Buttons::of(canvas, hint).draw(canvas, slot);
    }
}

/// With nothing at its sides, so that selecting its lines takes in no border.
fn draw_copied(canvas: &mut Canvas, text: &str, is_selectable: bool) {
    let window = canvas.area();
    let lines: Vec<Cow<str>> = text
        .lines()
        .flat_map(|line| cut_into_rows(line, window.width))
        .collect();
    let advice = if is_selectable {
        format!(
            "The terminal has the mouse for {} seconds: select the text.",
            Popup::TIME_TO_SELECT.as_secs()
        )
    } else {
        "If it does not paste, your terminal cannot copy: select it by hand.".into()
    };
    let advice_rows = rows_for(&advice, window.width);
    let inside = canvas.dialog(
        "",
        ScreenSize::new(window.width, lines.len() as u16 + 4 + advice_rows),
    );
    let band = inside.outer(Margin::new(2, 1));
    canvas.clear(band);
    let rules = Block::new()
        .borders(Borders::TOP | Borders::BOTTOM)
        .title("─ Copied ");
    canvas.render(rules.border_style(canvas.palette.fg(Role::Accent)), band);
    let room = top(below(band, 2), band.height.saturating_sub(4 + advice_rows));
    canvas.scrolling(room, lines.len() as u16, |canvas, page| {
        for (row, line) in page.rows().zip(&lines) {
            canvas.line(row, canvas.styled(Role::Text, line.as_ref()));
        }
    });
    canvas.paragraph(
        below(band, band.height - 1 - advice_rows),
        Role::Dim,
        &advice,
    );
}

/// A long code has no spaces to break at, and fills each row.
fn cut_into_rows(line: &str, width: u16) -> Vec<Cow<'_, str>> {
    let whole_line =
        textwrap::WordSeparator::Custom(|line| Box::new(std::iter::once(Word::from(line))));
    textwrap::wrap(
        line,
        textwrap::Options::new(width.into()).word_separator(whole_line),
    )
}

/// A label, and an explanation if the question gets a dialog. One about the board has none: it is
/// asked in the footer, where it covers no cell.
fn wording(question: Question) -> (&'static str, Option<&'static str>) {
    match question {
        Question::Ship => ("Place at (such as B4-B6)", None),
        Question::Cell => ("Fire at (such as B4)", None),
        Question::Shot => ("Shot (such as B4 hit)", None),
        Question::Jump => ("Go to turn", None),
        Question::Chat => ("Say", None),
        Question::Name => ("Your name", Some("What should the game call you?")),
        Question::Introduction => (
            "Your name",
            Some("Your friend will see it. You are asked only once."),
        ),
        Question::Room => (
            "Room",
            Some("A word that you and your friend have agreed on."),
        ),
        Question::Opponent => (
            "Find a player",
            Some("The name of someone on this server, who need not be here now."),
        ),
        Question::Tournament => ("New tournament", Some("What is it called?")),
        Question::Puzzle => (
            "Enter a puzzle",
            Some(
                "Paste its ID, its puzz.link address or its grid. Or type the rows with a / between them, each with its total, and then the totals of the columns. The cells are . ~ o ^ v < > and #.",
            ),
        ),
        Question::FirstPlayer => ("First player", Some("Who places and fires first?")),
        Question::SecondPlayer => ("Second player", Some("And who plays against them?")),
        Question::RulesFile => ("Rules file", Some("The name of the file, with its folder.")),
        Question::NewName => ("Name", Some("Up to 24 characters.")),
        Question::Challenge => (
            "Take a challenge",
            Some("Paste your friend's line, or type its code."),
        ),
        Question::Invitation => (
            "Join a game",
            Some("The address and the code from the host's screen."),
        ),
    }
}

/// It takes the place of the bar, so that a refusal has the row for messages and covers no cell.
fn draw_prompt_in_footer(canvas: &mut Canvas, prompt: &Prompt, label: &str, footer: &Footer) {
    let mut row = below(footer.area, footer.area.height - 1);
    footer.draw_above(canvas, row.y);
    let is_narrow = is_narrow(canvas.area());
    let hints: &[Hint] = if is_narrow { &[BACK] } else { &[BACK, DONE] };
    for &hint in hints {
        let buttons = Buttons::of(canvas, hint);
        let left = row.width.saturating_sub(buttons.width());
        buttons.draw(canvas, indented(row, left));
        row = leftmost(row, left.saturating_sub(2));
    }
    let without_example = label.split(" (").next().unwrap_or(label);
    let label = fitting([label, without_example], row.width / 2);
    canvas.line(row, canvas.styled(Role::Accent, format!("{label}:")).bold());
    draw_typed_text(canvas, prompt, indented(row, label.len() as u16 + 2));
}

fn draw_typed_text(canvas: &mut Canvas, prompt: &Prompt, row: Rect) {
    let input = &prompt.input;
    let scroll = input.visual_scroll(usize::from(row.width).saturating_sub(1));
    let mut text = canvas.styled(Role::Text, input.value());
    if prompt.is_suggested {
        text = text.underlined();
    }
    canvas.render(Paragraph::new(text).scroll((0, scroll as u16)), top(row, 1));
    let column = (input.visual_cursor() - scroll) as u16;
    canvas.cursor = RealCursor::Shown(Position::new(row.x + column, row.y));
}

/// A row for each entry, over the whole of the selected one if its row has only a part of it.
fn draw_log(canvas: &mut Canvas, entries: &[LogEntry], selected: usize) {
    let inside = canvas.dialog("Log", ScreenSize::new(76, canvas.area().height - 4));
    let Some(last) = entries.len().checked_sub(1) else {
        return canvas.placeholder(inside, "Nothing has happened yet.");
    };
    let selected = selected.min(last);
    let most_rows = entries
        .iter()
        .map(|entry| rows_for(&entry.text, inside.width))
        .max();
    let kept_rows = most_rows
        .filter(|&rows| rows > 1)
        .map_or(0, |rows| (rows + 1).min(inside.height / 2));
    let area = top(inside, inside.height - kept_rows);
    List::new(area, entries.len(), Some(selected)).draw(canvas, |canvas, row, index| {
        let LogEntry {
            role,
            text,
            brief_text,
            ..
        } = &entries[index];
        canvas.line(
            row,
            canvas.styled(*role, fitting([text, brief_text], row.width)),
        );
    });
    let LogEntry { role, text, .. } = &entries[selected];
    if rows_for(text, inside.width) > 1 {
        canvas.paragraph(below(inside, area.height + 1), *role, text);
    }
}
