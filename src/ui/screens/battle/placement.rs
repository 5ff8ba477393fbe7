//! Placing the fleet: the board, and the dock with the ships.

use super::dock;
use super::scene::Scene;
use crate::app::Placement;
use crate::game::{BattleKind, Mark};
use crate::preferences::{Command, Role};
use crate::text::sentence;
use crate::ui::canvas::{Canvas, below, fitting, rows_for, top};
use crate::ui::waters::{ShipLook, ShownShip, Waters};
use crate::ui::widgets::chrome::{ARROWS, Hint, key_name};
use crate::ui::widgets::footer::Footer;
use crate::words;
use ratatui::layout::Margin;

/// The dock keeps this many rows before any text is put under it.
const DOCK_ROWS: u16 = 12;

/// A campaign's `lesson` takes the place of the usual advice.
pub fn draw(canvas: &mut Canvas, placement: &Placement, lesson: Option<String>) -> Footer {
    let (scene, stage) = Scene::with_one_board(canvas, &placement.table);
    let status = if placement.hand.is_some() {
        scene.status(["Place your ships", "Placing"])
    } else {
        scene.status(["Ready", "Ready"])
    };
    scene.draw_header(canvas, canvas.styled(Role::Accent, status));
    let (role, advice) = advice(canvas, placement, stage.sheet.footer.width);
    let mut footer = scene
        .footer(hints(placement))
        .saying(Role::Accent, scene.fresh_chat())
        .saying(Role::Accent, lesson)
        .saying(role, Some(advice));
    footer.alert = footer.alert.or(scene.fresh_chat());
    let aside = footer.clear_of_status(stage.aside);

    let rules = words::named_rules(placement.board.rules());
    let text_rows = rows_for(&rules, aside.width - 2);
    let has_room_for_rules =
        aside.height >= DOCK_ROWS + text_rows && !placement.board.rules().has_shapes();
    let dock_area = top(
        aside,
        aside.height - if has_room_for_rules { text_rows } else { 0 },
    );
    dock::draw(canvas, dock_area, placement, stage.scale.cell);
    if has_room_for_rules {
        canvas.paragraph(
            below(aside, dock_area.height).inner(Margin::new(1, 0)),
            Role::Dim,
            &rules,
        );
    }
    // After the dock's list, so that the real cursor ends on the ship in hand.
    waters(placement).draw_alone(canvas, &stage);
    footer
}

fn waters(placement: &Placement) -> Waters<'_> {
    let board = &placement.board;
    let rules = board.rules();
    let viewer = placement.table.viewer;
    let title = words::fleet_title(&placement.table.view, viewer);
    let mut waters = Waters::charted(viewer, title, board.chart()).revealing(Some(board));
    waters.is_active = true;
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
        waters.details.push(dock::brief_place(hand.place));
        waters.ships.push(ShownShip {
            ship: &board.ships()[hand.ship],
            place: hand.place,
            look: if placement.objection().is_some() {
                ShipLook::Refused
            } else {
                ShipLook::Held
            },
        });
    }
    waters
}

/// What to do next, on one row of `width` where it can be.
fn advice(canvas: &Canvas, placement: &Placement, width: u16) -> (Role, String) {
    let confirm = key_name(canvas, Command::Confirm);
    let shuffle = key_name(canvas, Command::Shuffle);
    let undo = key_name(canvas, Command::Undo);
    match (placement.hand, placement.objection()) {
        _ if placement.is_dead_end => {
            let way_on =
                format!("Press {undo} to take one back, or {shuffle} to place them all at random.");
            (Role::Bad, format!("{}. {way_on}", words::DEAD_END))
        }
        (_, Some(objection)) => (Role::Bad, sentence(objection)),
        (Some(hand), None) => {
            let name = placement.board.ships()[hand.ship].name();
            let wordings = [
                format!(
                    "Move the {name} into place and press {confirm}, or {shuffle} for a random fleet."
                ),
                format!("Move the {name} into place."),
            ];
            (Role::Text, fitting(wordings, width))
        }
        (None, None) => {
            let purpose = if placement.table.view.battle.kind() == BattleKind::Hunt {
                "for its code"
            } else {
                "to start"
            };
            let wordings = [
                format!("The fleet is ready. Press {confirm} {purpose}."),
                "The fleet is ready.".into(),
            ];
            (Role::Good, fitting(wordings, width))
        }
    }
}

fn hints(placement: &Placement) -> Vec<Hint> {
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
    if placement.hand.is_some() && placement.board.rules().has_shapes() {
        hints.insert(3, (&[Command::Mirror], "mirror"));
    }
    hints
}
