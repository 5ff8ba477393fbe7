//! Prompts, choices and the help, in front of a screen.

use super::help;
use crate::app::{Choice, Popup, Prompt, Question};
use crate::game::Rules;
use crate::preferences::{Command, Role};
use crate::ui::canvas::{Canvas, ScreenSize, StyledText, below, wrapped};
use crate::ui::chrome::{BACK, Footer, UP_DOWN};
use crate::ui::hotspots::Hotspots;
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use unicode_width::UnicodeWidthStr;

pub fn draw(canvas: &mut Canvas, popup: &Popup, rules: &Rules, mut footer: Footer) {
    canvas.hotspots = Hotspots::default();
    footer.status = None;
    footer.hints = vec![BACK];
    let mut message_row = footer.area.y;
    match popup {
        Popup::Help => help::draw(canvas, rules),
        Popup::Choice(choice) => {
            draw_choice(canvas, choice);
            footer.hints = vec![(UP_DOWN, "move"), (&[Command::Confirm], "choose"), BACK];
        }
        Popup::Capture(command) => {
            let inside = canvas.dialog("New key", ScreenSize::new(50, 5));
            canvas.line(
                below(inside, 1),
                canvas.styled(
                    Role::Text,
                    format!("Press the key for: {}", command.meaning()),
                ),
            );
        }
        Popup::Prompt(prompt) => {
            message_row -= u16::from(draw_prompt(canvas, prompt, footer.area));
            footer.hints = vec![(&[Command::Confirm], "done"), BACK];
        }
    }
    footer.draw_message(canvas, message_row);
    footer.draw_bar(canvas);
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

/// A question about the board is asked in the footer, where it covers none of it. Says if it was.
fn draw_prompt(canvas: &mut Canvas, prompt: &Prompt, footer: Rect) -> bool {
    let (label, explanation) = match prompt.question {
        Question::Ship => ("Place at (such as B4-B6)", None),
        Question::Cell => ("Fire at (such as B4)", None),
        Question::Shot => ("Shot (such as B4 hit)", None),
        Question::Jump => ("Go to shot", None),
        Question::Chat => ("Say", None),
        Question::Name => ("Your name", Some("What should the game call you?")),
        Question::FirstPlayer => ("First player", Some("Who places and fires first?")),
        Question::SecondPlayer => ("Second player", Some("And who plays against them?")),
        Question::RulesFile => ("Rules file", Some("The path of a TOML file of rules.")),
        Question::Invitation => (
            "Join a game",
            Some("The address and the code from the host's screen."),
        ),
    };
    let row = match explanation {
        Some(explanation) => {
            let inside = canvas.dialog(label, ScreenSize::new(60, 5));
            below(canvas.paragraph(inside, Role::Dim, explanation), 1)
        }
        None => {
            canvas.line(
                footer,
                canvas.styled(Role::Accent, format!("{label}:")).bold(),
            );
            let taken = label.len() as u16 + 2;
            Rect {
                x: footer.x + taken,
                width: footer.width - taken,
                ..footer
            }
        }
    };
    // The end of a long text is the part being typed.
    let mut tails = prompt
        .text
        .char_indices()
        .map(|(start, _)| &prompt.text[start..]);
    let shown = canvas.styled(
        Role::Text,
        tails
            .find(|tail| tail.width() < row.width.into())
            .unwrap_or_default(),
    );
    canvas.line(
        row,
        if prompt.is_suggested {
            shown.underlined()
        } else {
            shown
        } + StyledText::styled(" ", Style::new().reversed()),
    );
    explanation.is_none()
}
