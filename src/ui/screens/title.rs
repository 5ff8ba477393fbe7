//! The screens that stand in front of the seascape: the menu, connecting and the handover.

use super::seascape;
use super::seascape::Flagship;
use crate::app::{ChallengeSet, Connecting, Handover, MenuView, Page, Row};
use crate::game::Rules;
use crate::model::{Next, Seat};
use crate::preferences::{Command, Role};
use crate::ui::RealCursor;
use crate::ui::canvas::{Canvas, Focus, below, top, wrapped};
use crate::ui::chrome::{BACK, COPY, Footer, HELP, Hint, LEFT_RIGHT, MENU, UP_DOWN, key_name};
use crate::ui::hotspots::Hotspot;
use crate::ui::waters::sample;
use crate::words;
use ratatui::layout::{Constraint, Margin, Rect};
use ratatui::style::Stylize;

/// The text that a menu keeps room for under it. A longer description goes in the footer.
const DESCRIPTION_CHARS: u16 = 85;

/// Draws the backdrop, and gives the room beside the ship and the footer's place.
fn backdrop(canvas: &mut Canvas, flagship: Flagship) -> (Rect, Rect) {
    let window = canvas.area();
    let room = seascape::draw(
        canvas,
        top(window, window.height - 2),
        "battleship",
        flagship,
    );
    (
        room,
        Rect::new(
            room.x.max(2),
            window.bottom() - 2,
            window.width - room.x.max(2) - 2,
            2,
        ),
    )
}

pub fn menu(canvas: &mut Canvas, menu: &MenuView) -> Footer {
    if menu.page == Page::Rules {
        return super::rules::draw(canvas, menu);
    }
    let shows_sample = menu.page == Page::Themes;
    let flagship = if shows_sample {
        Flagship::Hidden
    } else {
        Flagship::Afloat
    };
    let (room, footer) = backdrop(canvas, flagship);
    if shows_sample {
        let beside = Rect {
            x: room.right() + 1,
            width: canvas.area().right() - room.right() - 2,
            ..room
        };
        sample::draw_board(canvas, beside);
    }
    let entries = menu.form.rows.len() as u16;
    let description_rows = DESCRIPTION_CHARS.div_ceil(room.width - 4);
    // A tall window has a blank row round each entry.
    let padding = u16::from(2 * entries + description_rows + 8 <= room.height);
    let list_rows = entries + padding * (entries - 1);
    let bare_height = list_rows + 2 + 2 * padding;
    let described_height = bare_height + 1 + padding + description_rows;
    // Most descriptions need a row less than is kept for them.
    let height = if described_height <= room.height + 1 {
        described_height.min(room.height)
    } else {
        bare_height.min(room.height)
    };
    let area = top(below(room, (room.height - height) / 3), height);
    let inside = canvas
        .panel(area, menu.page.title(), Focus::Inactive)
        .inner(Margin::new(padding, padding));
    let under_list = below(inside, list_rows + 1 + padding);
    let fits = wrapped(&menu.description, inside.width).len() <= under_list.height.into();
    if fits {
        canvas.paragraph(under_list, Role::Dim, &menu.description);
    }
    let status = (!fits).then(|| menu.description.clone());
    canvas.spaced_list(
        top(inside, list_rows),
        1 + padding,
        0..menu.form.rows.len(),
        Some(menu.form.selected),
        |canvas, area, index| {
            draw_row(
                canvas,
                area,
                &menu.form.rows[index],
                index == menu.form.selected,
            )
        },
    );
    let mut hints: Vec<Hint> = vec![(UP_DOWN, "move"), (&[Command::Confirm], "choose")];
    if menu.form.selected_row().is_adjustable {
        hints.push((LEFT_RIGHT, "change"));
    }
    hints.push(HELP);
    hints.push(if menu.page == Page::Main {
        (&[Command::Quit], "quit")
    } else {
        BACK
    });
    Footer::new(footer, hints).saying(Role::Text, status)
}

pub fn draw_row(canvas: &mut Canvas, area: Rect, row: &Row, is_selected: bool) {
    let value = if row.is_adjustable && is_selected {
        format!("‹ {} ›", row.value)
    } else {
        row.value.clone()
    };
    let label = canvas.styled(Role::Text, &row.label);
    canvas.pair(area, label, canvas.styled(Role::Dim, value));
}

/// A box in the middle of the room under the name.
fn card(canvas: &mut Canvas, room: Rect, title: &str, (width, height): (u16, u16)) -> Rect {
    let room = Rect {
        x: 0,
        width: canvas.area().width,
        ..room
    };
    let area = top(below(room, room.height.saturating_sub(height) / 3), height);
    let inside = canvas.panel(
        area.centered_horizontally(Constraint::Length(width)),
        title,
        Focus::Active,
    );
    canvas.cursor = RealCursor::Hidden(inside.as_position());
    inside
}

pub fn connecting(canvas: &mut Canvas, connecting: &Connecting, rules: &Rules) -> Footer {
    let (room, footer) = backdrop(canvas, Flagship::Hidden);
    if connecting.awaits_name {
        return Footer::new(footer, [HELP, BACK]);
    }
    if let Seat::Guest { address } = &connecting.seat {
        let inside = card(canvas, room, "Joining", (60, 5));
        canvas.paragraph(
            below(inside, 1),
            Role::Text,
            &words::waiting_for_host(address),
        );
        return Footer::new(footer, [HELP, BACK]);
    }
    let commands = connecting.lines();
    let widest = commands.iter().map(String::len).max().unwrap_or(0).max(60) as u16;
    let inside = card(
        canvas,
        room,
        &format!("Hosting: {}", rules.name()),
        (widest + 4, commands.len() as u16 + 7),
    );
    let ask = if commands.len() > 1 {
        "Have them run the first of these that reaches you:"
    } else {
        "Have them run:"
    };
    let rest = canvas.paragraph(
        inside,
        Role::Text,
        &format!("{}\n{ask}\n", words::WAITING_FOR_GUEST),
    );
    let selected = (commands.len() > 1).then_some(connecting.selected);
    canvas.list(rest, commands.len(), selected, |canvas, row, index| {
        canvas.line(row, canvas.styled(Role::Accent, &commands[index]).bold());
    });
    canvas.paragraph(
        below(rest, commands.len() as u16 + 1),
        Role::Dim,
        "Or type the address and code under Play a friend, Join.",
    );
    let mut hints: Vec<Hint> = vec![COPY, HELP, (&[Command::Back], "stop hosting")];
    if selected.is_some() {
        hints.insert(0, (UP_DOWN, "choose a line"));
    }
    Footer::new(footer, hints)
}

pub fn challenge(canvas: &mut Canvas, set: &ChallengeSet) -> Footer {
    let (room, footer) = backdrop(canvas, Flagship::Hidden);
    let title = format!("Your challenge: {}", set.rules.name());
    let inside = card(canvas, room, &title, (70, 9));
    let rest = below(
        canvas.paragraph(below(inside, 1), Role::Text, words::SEND_CHALLENGE),
        1,
    );
    canvas.line(rest, canvas.styled(Role::Accent, &set.line).bold());
    let copy = key_name(canvas, Command::Copy);
    let advice = format!("{copy} copies all of it. It is also printed when you quit.");
    canvas.paragraph(below(rest, 2), Role::Dim, &advice);
    Footer::new(footer, [COPY, HELP, MENU])
}

pub fn handover(canvas: &mut Canvas, handover: &Handover) -> Footer {
    let (room, footer) = backdrop(canvas, Flagship::Hidden);
    let view = &handover.table.view;
    let viewer = handover.table.viewer;
    let name = view.name(viewer);
    let other = view.name(viewer.other());
    let task = if matches!(view.next, Next::Place(_)) {
        "place your fleet"
    } else {
        "take your turn"
    };
    let inside = card(canvas, room, "Change places", (70, 8));
    let lines = [
        canvas
            .styled(Role::Accent, format!("Pass the keyboard to {name}."))
            .bold(),
        canvas.styled(Role::Dim, format!("{other}, look away.")),
        canvas.styled(Role::Text, ""),
        canvas.styled(
            Role::Text,
            format!(
                "{name}, press {} to {task}.",
                key_name(canvas, Command::Confirm)
            ),
        ),
    ];
    for (row, line) in below(inside, 1).rows().zip(lines) {
        canvas.line(row, line.into_centered_line());
    }
    canvas
        .hotspots
        .add(inside, Hotspot::Command(Command::Confirm));
    Footer::new(footer, [(&[Command::Confirm][..], "ready"), HELP, MENU])
}
