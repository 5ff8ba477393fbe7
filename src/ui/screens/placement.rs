//! Placing the fleet: the board on the left, and the dock with the ships on the right.

use super::scene::Scene;
use crate::app::Placement;
use crate::game::{Mark, Ship};
use crate::preferences::{Command, Role};
use crate::text::sentence;
use crate::ui::canvas::{Canvas, Focus, ScreenSize, below, top};
use crate::ui::chrome::{ARROWS, Footer, Hint, key_name};
use crate::ui::hotspots::Hotspot;
use crate::ui::layout::Trim;
use crate::ui::pixels::Pixels;
use crate::ui::ship_art::shape_in_a_row;
use crate::ui::waters::{Hull, ShipLook, ShownShip, Waters};
use crate::words;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Stylize;

/// The columns for a ship's name, beside its picture.
const LABEL_WIDTH: u16 = 12;

pub fn draw(canvas: &mut Canvas, placement: &Placement) -> Footer {
    let mut scene = Scene::new(canvas, &placement.table);
    scene.stage = scene.stage.beside_one_board();
    let view = &placement.table.view;
    let viewer = placement.table.viewer;
    let stage = &scene.stage;
    let rules = view.rules();
    let board = &placement.board;
    let objection = placement.objection();
    let title = words::fleet_title(view, viewer);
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

    let mut waters = Waters::charted(viewer, title, board.chart()).revealing(Some(board));
    waters.is_active = true;
    waters.details.extend(scene.clock(viewer));
    waters.focus = placement.focus;
    if !rules.touching() && placement.hand.is_some() {
        for at in board
            .placed()
            .flat_map(|(_, place)| place.margin(rules.size()))
            .filter(|&at| board.chart().marks()[at] != Mark::Land)
        {
            waters.marks[at] = Mark::Clear;
        }
    }
    if let Some(hand) = placement.hand {
        waters.details.push(hand.place.to_string());
        waters.ships.push(ShownShip {
            ship: &board.ships()[hand.ship],
            place: hand.place,
            look: if objection.is_some() {
                ShipLook::Refused
            } else {
                ShipLook::Held
            },
        });
    }
    let inside = canvas
        .frame(stage.halves[1], "Dock", Focus::Inactive)
        .inner(Margin::new(2, 0));
    dock(canvas, inside, placement, stage.scale.cell);
    // After the dock's list, so that the real cursor ends on the ship in hand.
    waters.draw(canvas, stage.halves[0], stage.scale);

    let confirm = key_name(canvas, Command::Confirm);
    let shuffle = key_name(canvas, Command::Shuffle);
    let undo = key_name(canvas, Command::Undo);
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
                "Move the {} into place and press {confirm}, \
                 or press {shuffle} for a random fleet.",
                board.ships()[hand.ship].name()
            ),
        ),
        (None, None) => (
            Role::Good,
            if view.battle.is_solo() {
                format!("The fleet is ready. Press {confirm} for its code.")
            } else {
                format!("The fleet is ready. Press {confirm} to start.")
            },
        ),
    };
    let blank_rows = u16::from(stage.scale.trim == Trim::Framed);
    let mut rest = canvas.paragraph(below(stage.panel, blank_rows), role, &advice);
    if placement.hand.is_some() {
        let next = key_name(canvas, Command::Next);
        let typed = key_name(canvas, Command::Type);
        rest = canvas.paragraph(
            rest,
            Role::Dim,
            &format!("{next} takes up another ship, and {typed} lets you type a place."),
        );
    }
    let rest = canvas.paragraph(
        below(rest, blank_rows),
        Role::Dim,
        &words::named_rules(rules),
    );
    let log = scene.log(below(rest, blank_rows));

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
    let mut hints = hints.to_vec();
    if placement.hand.is_some() && rules.has_shapes() {
        hints.insert(3, (&[Command::Mirror], "mirror"));
    }
    scene.footer(hints).under(log)
}

/// Each ship with where it lies; drawn, if there is room for pictures of them all.
fn dock(canvas: &mut Canvas, area: Rect, placement: &Placement, cell: ScreenSize) {
    let ships = placement.board.ships();
    let rows: usize = ships.iter().map(|ship| ship.shape().height()).sum();
    let longest = ships.iter().map(|ship| ship.shape().width()).max();
    let has_room = |cell: &ScreenSize| {
        rows as u16 * cell.height <= area.height
            && LABEL_WIDTH + longest.unwrap_or(1) as u16 * cell.width + 2 <= area.width
    };
    let smaller = ScreenSize::new(cell.width.min(4), 2);
    match [cell, smaller].into_iter().find(has_room) {
        Some(fitting) if cell.height > 1 && canvas.palette.paints() => {
            painted_dock(canvas, area, placement, fitting)
        }
        _ => written_dock(canvas, area, placement),
    }
}

fn whereabouts(placement: &Placement, ship: usize) -> String {
    match (placement.board.footprint(ship), placement.hand) {
        (Some(place), _) if place.shape().is_straight() => place.to_string(),
        (Some(place), _) => format!("{}…", place.cells().next().unwrap_or_default()),
        (None, Some(hand)) if hand.ship == ship => "in hand".into(),
        (None, _) => String::new(),
    }
}

fn written_dock(canvas: &mut Canvas, area: Rect, placement: &Placement) {
    let ships = placement.board.ships();
    let held = placement.hand.map(|hand| hand.ship);
    let has_room_for_shapes = 2 * ships.len() <= usize::from(area.height) + 1;
    let pitch = 1 + u16::from(placement.board.rules().has_shapes() && has_room_for_shapes);
    let area = below(
        area,
        u16::from(area.height > pitch * (ships.len() as u16 - 1) + 1),
    );
    canvas.spaced_list(area, pitch, 0..ships.len(), held, |canvas, row, index| {
        let ship = &ships[index];
        let is_down = placement.board.footprint(index).is_some();
        let role = if is_down { Role::Dim } else { Role::Text };
        let hull = match ship.length() {
            _ if pitch > 1 => shape_in_a_row(canvas.palette, ship.shape()),
            _ if !ship.is_straight() => ship.shape().rows().join("/"),
            length @ ..=6 => "■".repeat(length),
            length => format!("■ {length}"),
        };
        let value = format!("{hull:6} {:>7}", whereabouts(placement, index));
        canvas.pair(
            row,
            canvas.styled(role, ship.name()),
            canvas.styled(role, value),
        );
    });
}

fn painted_dock(canvas: &mut Canvas, area: Rect, placement: &Placement, cell: ScreenSize) {
    let ships = placement.board.ships();
    let height_of = |ship: &Ship| ship.shape().height() as u16 * cell.height;
    let count = ships.len() as u16;
    let taken: u16 = ships.iter().map(height_of).sum();
    let gap = ((area.height - taken) / count).min(2);
    let mut rest = below(area, (area.height - taken - gap * (count - 1)) / 2);
    for (index, ship) in ships.iter().enumerate() {
        let berth = top(rest, height_of(ship));
        rest = below(rest, berth.height + gap);
        let is_held = placement.hand.is_some_and(|hand| hand.ship == index);
        let name = if is_held {
            canvas.styled(Role::Accent, ship.name()).bold()
        } else {
            canvas.styled(Role::Text, ship.name())
        };
        let label = Rect {
            width: LABEL_WIDTH - 1,
            ..berth
        };
        canvas.line(label, name);
        canvas.line(
            below(label, 1),
            canvas.styled(Role::Dim, whereabouts(placement, index)),
        );
        let look = if is_held {
            ShipLook::Held
        } else {
            ShipLook::Afloat
        };
        let is_down = placement.board.footprint(index).is_some();
        let opacity = if is_down { 0.5 } else { 1.0 };
        let water = Rect {
            x: berth.x + LABEL_WIDTH,
            width: berth.width - LABEL_WIDTH,
            ..berth
        };
        let mut pixels = Pixels::new(water, canvas.palette[Role::Water]);
        let hull = Hull::new(ship, ship.shape(), cell);
        hull.paint(&mut pixels, canvas.palette, (1, 0), look, opacity);
        pixels.draw(canvas);
        canvas.hotspots.add(berth, Hotspot::Row(index));
    }
}
