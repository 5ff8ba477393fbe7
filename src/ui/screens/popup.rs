//! Prompts, choices and the help, in front of a screen.

use super::help;
use super::scene::Scene;
use crate::app::{Choice, Popup, Prompt, Question, Table};
use crate::game::Rules;
use crate::preferences::{Command, Role};
use crate::ui::RealCursor;
use crate::ui::canvas::{Canvas, ScreenSize, below, top, wrapped};
use crate::ui::chrome::{BACK, Footer, Hint, UP_DOWN};
use crate::ui::hotspots::Hotspots;
use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::Stylize;
use ratatui::widgets::{Block, Borders, Paragraph};
use std::borrow::Cow;
use textwrap::core::Word;

pub fn draw(
    canvas: &mut Canvas,
    popup: &Popup,
    rules: &Rules,
    table: Option<&Table>,
    mut footer: Footer,
) {
    canvas.hotspots = Hotspots::default();
    footer.status = None;
    if let Popup::Prompt(prompt) = popup
        && let (label, None) = wording(prompt.question)
    {
        footer.draw_message(canvas, footer.area.y - 1);
        draw_prompt_in_footer(canvas, prompt, label, footer.area);
    } else {
        // The log belongs behind the dialog, and the message in front of it.
        footer.draw_message(canvas, footer.area.y);
        draw_dialog(canvas, popup, rules, table, &footer.hints);
        footer.log = None;
        footer.draw_message(canvas, footer.area.y);
    }
    footer.hints = match popup {
        Popup::Choice(_) => vec![(UP_DOWN, "move"), (&[Command::Confirm], "choose"), BACK],
        Popup::Prompt(_) => vec![(&[Command::Confirm], "done"), BACK],
        Popup::Log { .. } => vec![(UP_DOWN, "scroll"), BACK],
        Popup::Help | Popup::Capture(_) | Popup::Copied(_) => vec![BACK],
    };
    footer.draw_bar(canvas);
}

/// `hints` are those of the screen behind it.
fn draw_dialog(
    canvas: &mut Canvas,
    popup: &Popup,
    rules: &Rules,
    table: Option<&Table>,
    hints: &[Hint],
) {
    match popup {
        Popup::Help => {
            let is_hunt = table.is_some_and(|table| table.view.battle.is_solo());
            help::draw(canvas, rules, is_hunt, hints);
        }
        Popup::Choice(choice) => draw_choice(canvas, choice),
        Popup::Copied(text) => draw_copied(canvas, text),
        Popup::Log { selected } => {
            let entries = table.map(|table| Scene::new(canvas, table).whole_log());
            draw_log(canvas, &entries.unwrap_or_default(), *selected);
        }
        Popup::Capture(command) => {
            let inside = canvas.dialog("New key", ScreenSize::new(50, 5));
            let request = format!("Press the key for: {}", command.meaning());
            canvas.line(below(inside, 1), canvas.styled(Role::Text, request));
        }
        Popup::Prompt(prompt) => {
            let (label, explanation) = wording(prompt.question);
            let inside = canvas.dialog(label, ScreenSize::new(60, 5));
            let rest = canvas.paragraph(inside, Role::Dim, explanation.unwrap_or_default());
            draw_typed_text(canvas, prompt, below(rest, 1));
        }
    }
}

fn draw_choice(canvas: &mut Canvas, choice: &Choice) {
    const WIDTH: u16 = 44;
    let text_rows = if choice.text.is_empty() {
        0
    } else {
        wrapped(choice.text, WIDTH - 4).len() as u16 + 1
    };
    let inside = canvas.dialog(
        &choice.title,
        ScreenSize::new(WIDTH, 2 + text_rows + choice.options.len() as u16),
    );
    canvas.paragraph(inside, Role::Text, choice.text);
    canvas.list(
        below(inside, text_rows),
        choice.options.len(),
        Some(choice.selected),
        |canvas, row, index| {
            canvas.line(row, canvas.styled(Role::Text, &choice.options[index].label));
        },
    );
}

/// With nothing at its sides, so that selecting its lines takes in no border.
fn draw_copied(canvas: &mut Canvas, text: &str) {
    let window = canvas.area();
    let lines: Vec<Cow<str>> = text
        .lines()
        .flat_map(|line| cut_into_rows(line, window.width))
        .collect();
    let inside = canvas.dialog("", ScreenSize::new(window.width, lines.len() as u16 + 5));
    let band = inside.outer(Margin::new(2, 1));
    canvas.clear(band);
    let rules = Block::new()
        .borders(Borders::TOP | Borders::BOTTOM)
        .title("─ Copied ");
    canvas.render(rules.border_style(canvas.palette.fg(Role::Accent)), band);
    let room = top(below(band, 2), band.height.saturating_sub(5));
    for (row, line) in room.rows().zip(&lines) {
        canvas.line(row, canvas.styled(Role::Text, line.as_ref()));
    }
    let advice = if lines.len() > room.height.into() {
        "It is longer than this window. Enlarge the window to select it by hand."
    } else {
        "If it does not paste, your terminal cannot copy: select it here by hand."
    };
    canvas.line(
        below(band, band.height - 2),
        canvas.styled(Role::Dim, advice),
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
        Question::Jump => ("Go to shot", None),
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
        Question::Opponent => ("Challenge", Some("The name of someone who is here.")),
        Question::FirstPlayer => ("First player", Some("Who places and fires first?")),
        Question::SecondPlayer => ("Second player", Some("And who plays against them?")),
        Question::RulesFile => ("Rules file", Some("The path of a TOML file of rules.")),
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

fn draw_prompt_in_footer(canvas: &mut Canvas, prompt: &Prompt, label: &str, footer: Rect) {
    canvas.line(
        footer,
        canvas.styled(Role::Accent, format!("{label}:")).bold(),
    );
    let taken = label.len() as u16 + 2;
    draw_typed_text(
        canvas,
        prompt,
        Rect {
            x: footer.x + taken,
            width: footer.width - taken,
            ..footer
        },
    );
}

fn draw_typed_text(canvas: &mut Canvas, prompt: &Prompt, row: Rect) {
    let input = &prompt.input;
    let scroll = input.visual_scroll(usize::from(row.width) - 1);
    let mut text = canvas.styled(Role::Text, input.value());
    if prompt.is_suggested {
        text = text.underlined();
    }
    canvas.render(Paragraph::new(text).scroll((0, scroll as u16)), top(row, 1));
    let column = (input.visual_cursor() - scroll) as u16;
    canvas.cursor = RealCursor::Shown(Position::new(row.x + column, row.y));
}

/// A row for each entry, over the whole of the selected one if its row cuts it short.
fn draw_log(canvas: &mut Canvas, entries: &[(Role, String)], selected: usize) {
    const WHOLE_ENTRY_ROWS: u16 = 4;
    let inside = canvas.dialog("Log", ScreenSize::new(76, canvas.area().height - 4));
    let Some(last) = entries.len().checked_sub(1) else {
        return canvas.placeholder(inside, "Nothing has happened yet.");
    };
    let selected = selected.min(last);
    let is_cut = |text: &str| wrapped(text, inside.width).len() > 1;
    let kept_rows = if entries.iter().any(|(_, text)| is_cut(text)) {
        WHOLE_ENTRY_ROWS
    } else {
        0
    };
    let list = top(inside, inside.height - kept_rows);
    canvas.list(list, entries.len(), Some(selected), |canvas, row, index| {
        let (role, text) = &entries[index];
        canvas.line(row, canvas.styled(*role, text));
    });
    let (role, text) = &entries[selected];
    if is_cut(text) {
        canvas.paragraph(below(inside, list.height), *role, text);
    }
}
