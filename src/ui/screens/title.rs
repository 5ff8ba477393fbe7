//! The screens that stand in front of the seascape: the menu, the lobby and the handover.

use super::seascape;
use crate::app::{Handover, Lobby, Menu, Page};
use crate::model::{Next, Seat};
use crate::preferences::{Command, Role};
use crate::ui::canvas::{Canvas, below, top};
use crate::ui::chrome::{BACK, Footer, HELP, LEFT_RIGHT, MENU, UP_DOWN, key_name};
use crate::ui::hotspots::Hotspot;
use crate::words;
use ratatui::layout::{Constraint, Rect};
use ratatui::style::Stylize;

/// Draws the backdrop, and gives the room beside the ship and the footer's place.
fn backdrop(canvas: &mut Canvas, has_ship: bool) -> (Rect, Rect) {
    let window = canvas.area();
    let room = seascape::draw(canvas, top(window, window.height - 2), has_ship);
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

pub fn menu(canvas: &mut Canvas, menu: &Menu) -> Footer {
    let (room, footer) = backdrop(canvas, true);
    let context = canvas.context;
    let (items, selected) = menu.items(context);
    let height = (items.len() as u16 + 2).min(room.height - 1);
    let inside = canvas.panel(
        top(below(room, (room.height - height) / 3), height),
        menu.page.title(),
        false,
    );
    canvas.list(
        inside,
        (items.len(), Some(selected)),
        |canvas, row, index| {
            let item = &items[index];
            let value = item.value(context).unwrap_or_default();
            let value = if item.is_adjustable() && index == selected {
                format!("‹ {value} ›")
            } else {
                value
            };
            canvas.pair(
                row,
                canvas.styled(Role::Text, item.words(context).0),
                canvas.styled(Role::Dim, value),
            );
        },
    );
    let item = &items[selected];
    let change = item.is_adjustable().then_some((LEFT_RIGHT, "change"));
    let leave = if menu.page == Page::Main {
        (&[Command::Quit][..], "quit")
    } else {
        BACK
    };
    let hints = [(UP_DOWN, "move"), (&[Command::Confirm], "choose")]
        .into_iter()
        .chain(change)
        .chain([HELP, leave]);
    Footer::new(footer, hints).saying(Role::Text, Some(item.words(context).1))
}

/// A box in the middle of the room under the name.
fn card(canvas: &mut Canvas, room: Rect, title: &str, (width, height): (u16, u16)) -> Rect {
    let room = Rect {
        x: 0,
        width: canvas.area().width,
        ..room
    };
    canvas.panel(
        top(below(room, room.height.saturating_sub(height) / 3), height)
            .centered_horizontally(Constraint::Length(width)),
        title,
        true,
    )
}

pub fn lobby(canvas: &mut Canvas, lobby: &Lobby) -> Footer {
    const MAX_ADDRESSES: usize = 5;
    let (room, footer) = backdrop(canvas, false);
    if let Seat::Guest { address } = &lobby.seat {
        let inside = card(canvas, room, "Joining", (60, 5));
        canvas.paragraph(
            below(inside, 1),
            Role::Text,
            &words::waiting_for_host(address),
        );
        return Footer::new(footer, [HELP, BACK]);
    }
    let commands: Vec<String> = lobby
        .invitation
        .iter()
        .flat_map(|invitation| invitation.commands())
        .take(MAX_ADDRESSES)
        .collect();
    let widest = commands.iter().map(String::len).max().unwrap_or(0).max(60) as u16;
    let inside = card(
        canvas,
        room,
        &format!("Hosting: {}", canvas.context.rules.rules.name()),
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
    for (row, command) in rest.rows().zip(&commands) {
        canvas.line(row, canvas.styled(Role::Accent, command).bold());
    }
    canvas.paragraph(
        below(rest, commands.len() as u16 + 1),
        Role::Dim,
        "Or type the address and code under Play a friend, Join.",
    );
    Footer::new(footer, [HELP, (&[Command::Back][..], "stop hosting")])
}

pub fn handover(canvas: &mut Canvas, handover: &Handover) -> Footer {
    let (room, footer) = backdrop(canvas, false);
    let game = &handover.table.game;
    let viewer = handover.table.viewer;
    let name = game.name(viewer);
    let other = game.name(viewer.other());
    let task = if matches!(game.next(), Next::Place(_)) {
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
