//! The screens that are one card in front of the seascape: connecting, a challenge, the handover.

use super::backdrop;
use crate::app::{ChallengeSet, Connecting, Handover};
use crate::game::Rules;
use crate::model::{Next, Seat};
use crate::preferences::{Command, Role};
use crate::ui::RealCursor;
use crate::ui::art::seascape::Flagship;
use crate::ui::canvas::hotspots::Hotspot;
use crate::ui::canvas::{Canvas, Focus, below, rows_for, top};
use crate::ui::layout::over_footer;
use crate::ui::widgets::chrome::{BACK, COPY, HELP, Hint, MENU, UP_DOWN, key_name};
use crate::ui::widgets::footer::Footer;
use crate::ui::widgets::list::List;
use crate::words;
use ratatui::layout::{Constraint, Rect};

/// The width of the text in a card that would like it to be `wanted`.
fn text_width(canvas: &Canvas, wanted: u16) -> u16 {
    wanted.min(canvas.area().width - 4)
}

/// Draws the backdrop and a box for so much text. Gives its inside, and the footer's place.
fn card(canvas: &mut Canvas, title: &str, width: u16, rows: u16) -> (Rect, Rect) {
    let height = rows + 2;
    let (room, footer) = backdrop(canvas, Flagship::Hidden, height);
    let whole = over_footer(canvas.area());
    let y = room.y + room.height.saturating_sub(height) / 3;
    let area = top(
        below(whole, y.min(whole.height.saturating_sub(height))),
        height,
    );
    let area = area.centered_horizontally(Constraint::Length(width + 4));
    let inside = canvas.panel(area, title, Focus::Active);
    canvas.cursor = RealCursor::Hidden(inside.as_position());
    (inside, footer)
}

/// A card of paragraphs, which scrolls if they are too long. Gives the footer's place.
fn text_card(canvas: &mut Canvas, title: &str, paragraphs: &[(Role, &str)]) -> Rect {
    let width = text_width(canvas, 66);
    let rows = paragraphs
        .iter()
        .map(|(_, text)| rows_for(text, width) + 1)
        .sum::<u16>()
        + 1;
    let (inside, footer) = card(canvas, title, width, rows);
    canvas.scrolling_paragraphs(below(inside, 1), paragraphs);
    footer
}

pub fn connecting(canvas: &mut Canvas, connecting: &Connecting, rules: &Rules) -> Footer {
    let footer = match &connecting.seat {
        _ if connecting.awaits_name => backdrop(canvas, Flagship::Hidden, 0).1,
        Seat::Guest { address } => text_card(
            canvas,
            "Joining",
            &[(Role::Text, &words::waiting_for_host(address))],
        ),
        _ => return hosting(canvas, connecting, rules),
    };
    Footer::new(footer, [HELP, BACK])
}

fn hosting(canvas: &mut Canvas, connecting: &Connecting, rules: &Rules) -> Footer {
    const OTHERWISE: &str = "Or type the address and code under Play a friend, Join.";
    let commands = connecting.lines();
    let widest = commands.iter().map(String::len).max().unwrap_or(0).max(60);
    let width = text_width(canvas, widest as u16);
    let ask = if commands.len() > 1 {
        "Have them run the first of these that reaches you:"
    } else {
        "Have them run:"
    };
    let introduction = format!("{}\n{ask}\n", words::WAITING_FOR_GUEST);
    let pitch = commands
        .iter()
        .map(|it| rows_for(it, width))
        .max()
        .unwrap_or(1);
    let closing_rows = 1 + rows_for(OTHERWISE, width);
    let rows = rows_for(&introduction, width) + pitch * commands.len() as u16 + closing_rows;
    let (inside, footer) = card(canvas, &format!("Hosting: {}", rules.name()), width, rows);
    let rest = canvas.paragraph(inside, Role::Text, &introduction);
    let area = top(rest, rest.height.saturating_sub(closing_rows));
    let selected = (commands.len() > 1).then_some(connecting.selected);
    let list = List {
        pitch,
        entry_rows: pitch,
        ..List::new(area, commands.len(), selected)
    };
    list.draw(canvas, |canvas, area, index| {
        canvas.paragraph(area, Role::Accent, &commands[index]);
    });
    canvas.paragraph(below(rest, area.height + 1), Role::Dim, OTHERWISE);
    let mut hints: Vec<Hint> = vec![COPY, HELP, (&[Command::Back], "stop hosting")];
    if selected.is_some() {
        hints.insert(0, (UP_DOWN, "choose a line"));
    }
    Footer::new(footer, hints)
}

pub fn challenge(canvas: &mut Canvas, set: &ChallengeSet) -> Footer {
    let title = format!("Your challenge: {}", set.rules.name());
    let copy = key_name(canvas, Command::Copy);
    let advice = format!("{copy} copies it. It is also printed when you quit.");
    let paragraphs = [
        (Role::Text, words::send_challenge(set.is_link)),
        (Role::Accent, &set.line),
        (Role::Dim, &advice),
    ];
    Footer::new(text_card(canvas, &title, &paragraphs), [COPY, HELP, MENU])
}

pub fn handover(canvas: &mut Canvas, handover: &Handover) -> Footer {
    let view = &handover.table.view;
    let viewer = handover.table.viewer;
    let name = view.name(viewer);
    let other = view.name(viewer.other());
    let task = if matches!(view.next, Next::Place(_)) {
        "place your fleet"
    } else {
        "take your turn"
    };
    let confirm = key_name(canvas, Command::Confirm);
    let palette = canvas.palette;
    let paragraphs = [
        (
            palette.fg(Role::Accent).bold(),
            format!("\nPass the keyboard to {name}."),
        ),
        (palette.fg(Role::Dim), format!("{other}, look away.\n")),
        (
            palette.fg(Role::Text),
            format!("{name}, press {confirm} to {task}.\n"),
        ),
    ];
    let width = text_width(canvas, 66);
    let rows = paragraphs
        .iter()
        .map(|(_, text)| rows_for(text, width))
        .sum();
    let (inside, footer) = card(canvas, "Change places", width, rows);
    let mut rest = inside;
    for (style, text) in paragraphs {
        rest = canvas.centred_paragraph(rest, style, &text);
    }
    canvas
        .hotspots
        .add(inside, Hotspot::Command(Command::Confirm));
    Footer::new(footer, [(&[Command::Confirm][..], "ready"), HELP, MENU])
}
