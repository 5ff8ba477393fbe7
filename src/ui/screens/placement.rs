//! Placing the fleet: the board on the left, and the dock with the ships on the right.

use super::battle::Scene;
use crate::app::Placement;
use crate::game::{Mark, Orientation};
use crate::preferences::{Command, Role};
use crate::text::sentence;
use crate::ui::canvas::{Canvas, below};
use crate::ui::chrome::{ARROWS, Footer, Hint, key_name};
use crate::ui::hotspots::Hotspot;
use crate::ui::pixels::Pixels;
use crate::ui::waters::{Hull, ShipLook, ShownShip, Waters};
use crate::words;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Stylize;

pub fn draw(canvas: &mut Canvas, placement: &Placement) -> Footer {
    let scene = Scene::new(canvas, &placement.table);
    let game = &placement.table.game;
    let viewer = placement.table.viewer;
    let stage = &scene.stage;
    let rules = game.rules();
    let board = &placement.board;
    let objection = placement.objection();
    let title = words::fleet_title(game, viewer);
    scene.draw_header(
        canvas,
        canvas.styled(
            Role::Accent,
            if placement.hand.is_some() {
                "Place your ships"
            } else {
                "Ready"
            },
        ),
    );

    let mut waters = Waters::charted(viewer, title, board.chart()).revealing(board);
    waters.is_active = true;
    waters.focus = placement.focus;
    for at in board
        .placed()
        .filter(|_| !rules.touching() && placement.hand.is_some())
        .flat_map(|(_, span)| span.margin(rules.size()))
    {
        waters.marks[at] = Mark::Clear;
    }
    if let Some(hand) = placement.hand {
        waters.title += &format!(" · {}", hand.span);
        waters.ships.push(ShownShip {
            ship: &board.ships()[hand.ship],
            span: hand.span,
            look: if objection.is_some() {
                ShipLook::Refused
            } else {
                ShipLook::Held
            },
        });
    }
    waters.draw(canvas, stage.halves[0], stage.scale);
    let inside = canvas
        .frame(stage.halves[1], "Dock", false)
        .inner(Margin::new(2, 0));
    dock(canvas, inside, placement, stage.scale.cell.width);

    let [confirm, shuffle, undo] = [Command::Confirm, Command::Shuffle, Command::Undo]
        .map(|command| key_name(canvas, command));
    let (role, advice) = match (placement.hand, objection) {
        _ if placement.is_dead_end => (
            Role::Bad,
            format!(
                "{}. Press {undo} to take one back, or {shuffle} to place them all at random.",
                words::DEAD_END
            ),
        ),
        (_, Some(objection)) => (Role::Bad, sentence(objection)),
        (Some(hand), None) => (
            Role::Text,
            format!(
                "Move the {} into place and press {confirm}, or press {shuffle} for a random fleet.",
                board.ships()[hand.ship].name()
            ),
        ),
        (None, None) => (
            Role::Good,
            format!("The fleet is ready. Press {confirm} to start."),
        ),
    };
    let mut rest = canvas.paragraph(below(stage.panel, 1), role, &advice);
    if placement.hand.is_some() {
        let [next, typed] = [Command::Next, Command::Type].map(|command| key_name(canvas, command));
        rest = canvas.paragraph(
            rest,
            Role::Dim,
            &format!("{next} takes up another ship, and {typed} lets you type a place."),
        );
    }
    let rest = canvas.paragraph(below(rest, 1), Role::Dim, &words::named_rules(rules));
    scene.draw_log(canvas, below(rest, 1));

    let hints: &[Hint] = match placement.hand {
        Some(_) => &[
            (ARROWS, "move"),
            (&[Command::Confirm], "place"),
            (&[Command::Rotate], "rotate"),
            (&[Command::Shuffle], "random"),
            (&[Command::Undo], "undo"),
            (&[Command::Next], "next"),
            (&[Command::Type], "type"),
        ],
        None => &[
            (&[Command::Confirm], "start"),
            (&[Command::Shuffle], "shuffle"),
            (&[Command::Next], "move a ship"),
            (&[Command::Undo], "undo"),
        ],
    };
    scene.footer(hints.iter().copied())
}

/// Each ship with where it lies; drawn, if there is room for pictures of them all.
fn dock(canvas: &mut Canvas, area: Rect, placement: &Placement, side: u16) {
    let board = &placement.board;
    let held = placement.hand.map(|hand| hand.ship);
    let ships = board.ships();
    let place = |ship: usize| {
        board.span(ship).map_or_else(
            || {
                if held == Some(ship) {
                    "in hand".into()
                } else {
                    String::new()
                }
            },
            |span| span.to_string(),
        )
    };
    let pitch = area.height / ships.len() as u16;
    let longest = ships
        .iter()
        .map(|ship| ship.length() as u16)
        .max()
        .unwrap_or(1);
    if side < 4 || !canvas.palette.paints() || pitch <= side / 2 || longest * side > area.width {
        let area = below(area, u16::from(usize::from(area.height) > ships.len()));
        return canvas.list(area, ships.len(), held, |canvas, row, index| {
            let ship = &ships[index];
            let role = if board.span(index).is_some() {
                Role::Dim
            } else {
                Role::Text
            };
            let hull = if ship.length() > 6 {
                format!("■ {}", ship.length())
            } else {
                "■".repeat(ship.length())
            };
            canvas.pair(
                row,
                canvas.styled(role, ship.name()),
                canvas.styled(role, format!("{hull:6} {:>7}", place(index))),
            );
        });
    }
    let pitch = pitch.min(side / 2 + 3);
    let area = below(
        area,
        (area.height - pitch * ships.len() as u16 + pitch - side / 2 - 1) / 2,
    );
    for (index, ship) in ships.iter().enumerate() {
        let berth = Rect {
            y: area.y + index as u16 * pitch,
            height: 1 + side / 2,
            ..area
        };
        let name = if held == Some(index) {
            canvas.styled(Role::Accent, ship.name()).bold()
        } else {
            canvas.styled(Role::Text, ship.name())
        };
        canvas.pair(berth, name, canvas.styled(Role::Dim, place(index)));
        let mut pixels = Pixels::new(below(berth, 1), canvas.palette[Role::Water]);
        let (look, visible) = if held == Some(index) {
            (ShipLook::Held, 1.0)
        } else {
            (
                ShipLook::Afloat,
                if board.span(index).is_some() {
                    0.5
                } else {
                    1.0
                },
            )
        };
        Hull::new(ship, Orientation::Across, side).paint(
            &mut pixels,
            canvas.palette,
            (1, 0),
            look,
            |_| visible,
        );
        pixels.draw(canvas);
        canvas.hotspots.add(berth, Hotspot::Row(index));
    }
}
