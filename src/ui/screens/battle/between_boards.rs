//! What stands between and under two drawn boards: the fleets, the opponent's face and the moves.

use super::scene::Scene;
use crate::game::{BySide, Side};
use crate::preferences::Role;
use crate::ui::art::portrait;
use crate::ui::canvas::{Canvas, below, rows_for, top};
use crate::ui::layout::TwoBoards;
use crate::ui::roster::{self, LineUp, weapons};
use crate::ui::widgets::moves::{Columns, Highlight, ListedMove, MoveList};
use crate::words;
use ratatui::layout::{Position, Rect};
use ratatui::style::Stylize;

/// Gives the part of the panel that is left for the log.
pub fn draw(canvas: &mut Canvas, scene: &Scene, stage: &TwoBoards, mut middle: Rect) -> Rect {
    let halves = stage.by_side(scene.table.left());
    let line_ups = Side::BOTH.map(|side| {
        let area = below(stage.under(halves[side]), 1);
        LineUp::new(area, &scene.charts[side.other()], scene.known_board(side))
            .filter(|_| canvas.paints_boards())
    });
    if stage.sheet.header.y == stage.halves[0].y {
        let remarks = scene.table.remarks().join(" ");
        middle.height -= rows_for(&remarks, middle.width);
        canvas.paragraph(
            Rect {
                y: middle.bottom(),
                height: 3,
                ..middle
            },
            Role::Dim,
            &remarks,
        );
    }
    let [Some(one), Some(other)] = line_ups else {
        draw_rosters(canvas, scene, middle);
        return below(stage.panel, u16::from(stage.panel.height > 3));
    };
    one.draw(canvas);
    other.draw(canvas);
    let list = draw_portrait(canvas, scene, middle, portrait::SIZE.height)
        .map_or(middle, |rest| below(rest, 1));
    moves(scene).draw(canvas, list);
    let mut rows = one.rows() + 2;
    for side in Side::BOTH {
        let under = below(stage.under(halves[side]), one.rows() + 1);
        rows = one.rows() + 2 + weapons::draw(canvas, under, &scene.stocks(side)).y - under.y;
    }
    below(stage.panel, rows)
}

/// Draws both fleets, each under its owner's name.
fn draw_rosters(canvas: &mut Canvas, scene: &Scene, area: Rect) {
    let left = scene.table.left();
    let rest = draw_roster(canvas, scene, top(area, area.height / 2), left);
    let roster_rows = rest.y - area.y;
    let after_gap = below(area, roster_rows + 1);
    let needs_the_room =
        roster::is_tallied(&scene.charts[left], None) || scene.table.view.rules().has_shapes();
    let lower = if needs_the_room {
        draw_portrait(canvas, scene, after_gap, 2 * roster_rows).unwrap_or(after_gap)
    } else {
        draw_portrait(canvas, scene, after_gap, roster_rows).unwrap_or(below(area, area.height / 2))
    };
    draw_roster(canvas, scene, lower, left.other());
}

/// Gives the part of `area` that is left.
fn draw_roster(canvas: &mut Canvas, scene: &Scene, area: Rect, side: Side) -> Rect {
    let name = words::subject(&scene.table.view, side);
    let heading = if side == scene.table.left() {
        canvas
            .styled(Role::Accent, format!("‹ {name}"))
            .into_left_aligned_line()
    } else {
        canvas
            .styled(Role::Accent, format!("{name} ›"))
            .into_right_aligned_line()
    };
    canvas.line(area, heading.bold());
    scene.draw_fleet(canvas, below(area, 1), side)
}

/// Draws the computer's face if that leaves `rows_needed` under it. If so, gives what is left.
fn draw_portrait(canvas: &mut Canvas, scene: &Scene, area: Rect, rows_needed: u16) -> Option<Rect> {
    let fits =
        area.width >= portrait::SIZE.width && area.height >= portrait::SIZE.height + rows_needed;
    match scene.table.view.computer {
        Some(level) if fits && canvas.palette.shades() => {
            let x = area.x + (area.width - portrait::SIZE.width) / 2;
            portrait::draw(canvas, Position::new(x, area.y), level);
            Some(below(area, portrait::SIZE.height))
        }
        _ => None,
    }
}

fn moves<'a>(scene: &Scene<'a>) -> MoveList<'a> {
    let table = scene.table;
    let battle = &table.view.battle;
    MoveList {
        moves: ListedMove::all(battle, table.seen[table.viewer]),
        columns: Columns::of(battle),
        names: BySide::from_fn(|side| words::subject(&table.view, side).into()),
        selection: Highlight::Newest,
    }
}
